"""Reviews a club's hands in the background, once somebody has asked to see them."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import msgspec
from msgspec import Struct

from twinboard.engine.errors import RulesError, TwinboardError
from twinboard.engine.games import PROFILES, SeatView
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.advice import Verdict, judge
from twinboard.server.errors import RefusedError
from twinboard.server.workers import Urgency, Workers
from twinboard.storage import reviews
from twinboard.storage.database import Database
from twinboard.storage.events import Scored, entries_of
from twinboard.storage.ledger import read_record
from twinboard.storage.totals import Span
from twinboard.storage.writer import Statement

# Only these have one decision a hand whose value is the whole of a player's expectation.
SPLIT_GAMES = [name for name, rules in PROFILES.items() if isinstance(rules, Taiwanese)]
BATCH = 200


class Review(Struct, frozen=True):
    """Each player's moves with the solver's verdicts, or the reason that there are none."""

    game: str
    verdicts: dict[str, list[Verdict]]
    problem: str | None = None


def review_of(event: Scored) -> Review:
    """This runs in a worker."""
    try:
        verdicts = {p.player: [judge(event.rules, SeatView(p.rows.cards), p.rows)] for p in event.players}
    except RulesError as error:
        return Review(event.game, {}, error.message)
    return Review(event.game, verdicts)


class Reviewer:
    def __init__(self, db: Database, club: str, workers: Workers) -> None:
        self._db = db
        self._club = club
        self._workers = workers
        self._task: asyncio.Task[None] | None = None

    async def review(self, seq: int, urgency: Urgency = Urgency.PLAYER) -> Review:
        if cached := await reviews.read_review(self._db, self._club, seq):
            return msgspec.json.decode(cached, type=Review)
        record = await read_record(self._db, self._club, seq)
        if not record or not isinstance(event := record.body.event, Scored):
            raise RefusedError("unknown_hand", "There is no such settled hand.")
        review = await self._workers.run(urgency, partial(review_of, event))
        saved = reviews.save_review(self._club, seq, msgspec.json.encode(review))
        await self._db.write(saved, *self._skill(seq, event, review))
        return review

    async def catch_up(self, span: Span) -> int:
        """Start on the span's unreviewed hands, and return how many there are, up to a batch."""
        waiting = await reviews.unreviewed(self._db, self._club, span, SPLIT_GAMES, BATCH)
        if waiting and (not self._task or self._task.done()):
            self._task = asyncio.create_task(self._work_through(waiting))
        return len(waiting)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _work_through(self, seqs: list[int]) -> None:
        # The next request starts again from wherever a busy solver or a full disk stopped this one.
        with suppress(TwinboardError):
            for seq in seqs:
                await self.review(seq, Urgency.BACKGROUND)

    def _skill(self, seq: int, event: Scored, review: Review) -> Iterator[Statement]:
        entries = entries_of(event)
        for player, verdicts in review.verdicts.items() if event.game in SPLIT_GAMES else ():
            value, lost = verdicts[0].value, verdicts[0].lost
            for bots in (False, True):
                mine = [e.points for e in entries if e.player == player and e.with_bot == bots]
                if mine:
                    skill = reviews.Skill(player, 1, value * len(mine), -lost * len(mine), sum(mine))
                    yield reviews.save_skill(
                        self._club, seq, bots, skill, 0 if verdicts[0].too_close else lost
                    )
