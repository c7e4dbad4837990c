"""The solver's estimates are not signed. The hands and points that Skill shows beside them must be the ledger's."""

from collections.abc import AsyncIterator
from itertools import groupby
from typing import NamedTuple

import msgspec

from twinboard.server.analysis.reviewer import skill_rows
from twinboard.server.protocol.replies import Review
from twinboard.storage.ledger.audit import Audit, Progress
from twinboard.storage.ledger.events import Scored
from twinboard.storage.ledger.processes import Processes, workers_for
from twinboard.storage.ledger.records import unseal
from twinboard.storage.ledger.totals import Span
from twinboard.storage.reviews import CachedReview
from twinboard.storage.store import Store

_ONLY_A_CACHE = (
    "They are only a cache, so it is safe to empty the tables 'reviews', 'skill' and then 'skill_sums'"
)
_READ_AT_ONCE = 128
_decode_review = msgspec.json.Decoder(Review).decode


class _Reviewed(NamedTuple):
    """`text` is the record's body, if there is such a record."""

    seq: int
    text: bytes | None
    cached: CachedReview


async def check_reviews(store: Store, audit: Audit, progress: Progress) -> None:
    club = store.club(audit.header.club)
    reviewed, done = await club.reviews.reviewed(), 0
    with Processes(workers_for(len(reviewed))) as processes:
        async for batch, wrong in processes.results_async(_wrong_in, _batches(store, club.id, reviewed)):
            if wrong:
                raise audit.fault(f"the solver's notes on it do not match it. {_ONLY_A_CACHE}", wrong[0])
            done += len(batch)
            progress(done, len(reviewed))
    if not await club.reviews.sums_agree():
        raise audit.fault(f"the sums of the solver's notes are not those of the notes. {_ONLY_A_CACHE}")


async def _batches(store: Store, club_id: str, reviewed: list[int]) -> AsyncIterator[list[_Reviewed]]:
    club = store.club(club_id)
    for _, near in groupby(reviewed, key=lambda seq: seq // _READ_AT_ONCE):
        seqs = list(near)
        span = Span(max(seqs[0] - 1, 0), seqs[-1])
        async with store.snapshot():
            records, cached = await club.ledger.records(span), await club.reviews.cached(span)
        texts = {record.body.seq: record.text for record in records}
        yield [_Reviewed(seq, texts.get(seq), cached.get(seq, CachedReview(None, []))) for seq in seqs]


def _wrong_in(batch: list[_Reviewed]) -> list[int]:
    return [each.seq for each in batch if not _agrees(each)]


def _agrees(reviewed: _Reviewed) -> bool:
    event = unseal(reviewed.text, "", "").body.event if reviewed.text else None
    if not isinstance(event, Scored) or not reviewed.cached.review:
        return False
    try:
        review = _decode_review(reviewed.cached.review)
    except msgspec.DecodeError:
        return False
    judged = {
        player: tuple(each.verdict.played for each in moves) for player, moves in review.decisions.items()
    }
    played = {} if review.problem else {entrant.player: entrant.moves for entrant in event.players}
    return judged == played and sorted(skill_rows(event, review)) == sorted(reviewed.cached.rows)
