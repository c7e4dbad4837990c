"""Checking that the stored slices, from which nights and seasons are read, are those of the signed records."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from twinboard.engine.entrants import is_bot
from twinboard.storage.ledger.audit import Audit
from twinboard.storage.ledger.calendar import HOUR
from twinboard.storage.ledger.events import Dated, Entry, Results
from twinboard.storage.ledger.record_checks import Contents
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sql.database import Reader

_SLICES = """
SELECT through, after, first_at, last_at, night, hands, bot_hands FROM slices
WHERE club = ? AND through > ? AND through <= ?
"""
_SUMS = """
SELECT through, bots, player, points, hands, sweeps, results, best_hand FROM slice_sums
WHERE club = ? AND bots IN (false, true) AND through > ? AND through <= ?
"""


class ExpectedSlice(NamedTuple):
    """What the two queries above should give for a slice. One that `is_dated` ends with its own record."""

    span: Span
    is_dated: bool
    rows: set[tuple[Any, ...]]


class SliceCheck:
    """Is given the slices of each span, and then told of each record that the audit has passed."""

    def __init__(self, db: Reader, audit: Audit) -> None:
        self._db = db
        self._audit = audit
        self._waiting: deque[tuple[ExpectedSlice, bool]] = deque()
        self._checked_through = 0

    async def compare(self, span: Span, slices: Sequence[ExpectedSlice]) -> None:
        by_through: dict[int, set[tuple[Any, ...]]] = {}
        for query in (_SLICES, _SUMS):
            for row in await self._db.rows(query, [self._audit.header.club, *span]):
                by_through.setdefault(row[0], set()).add(row)
        for expected in slices:
            after, through = expected.span
            has_strays = not by_through.keys().isdisjoint(range(after + 1, through))
            self._waiting.append((expected, by_through.get(through) == expected.rows and not has_strays))

    def passed(self, seq: int) -> None:
        """Only a slice that has ended is stored."""
        while self._waiting:
            expected, holds = self._waiting[0]
            through = expected.span.through
            if seq < (through if expected.is_dated else through + 1):
                return
            if not holds:
                raise self._audit.fault(
                    "the stored totals of its night are not those of the records", through
                )
            self._waiting.popleft()
            self._checked_through = through

    async def check_end(self) -> None:
        """A later slice is in order only if a record has come since the audit began, and ended it."""
        if await self._db.rows(
            "SELECT 1 FROM slices WHERE club = :club AND (through < 1 OR through > :checked AND"
            " (through < :last OR :last = (SELECT coalesce(max(seq), 0) FROM records WHERE club = :club)))"
            " UNION ALL SELECT 1 FROM slice_sums WHERE club = :club AND bots NOT IN (false, true) LIMIT 1",
            {"club": self._audit.header.club, "checked": self._checked_through, "last": self._audit.head.seq},
        ):
            raise self._audit.fault("it has stored totals for nights that are not in its ledger")


def expected_slices(records: Sequence[Contents]) -> list[ExpectedSlice]:
    """For the records between two multiples of 128, which no slice crosses."""
    return list(map(_expected_slice, _runs(records)))


def _runs(records: Sequence[Contents]) -> Iterator[Sequence[Contents]]:
    start = 0
    for place in range(1, len(records)):
        before, body = records[place - 1].body, records[place].body
        if (
            before.at // HOUR != body.at // HOUR
            or isinstance(before.event, Dated)
            or isinstance(body.event, Dated)
        ):
            yield records[start:place]
            start = place
    if records:
        yield records[start:]


def _expected_slice(records: Sequence[Contents]) -> ExpectedSlice:
    first, last = records[0].body, records[-1].body
    night, results = None, 0
    if isinstance(last.event, Dated):
        night, results = last.event.night.isoformat(), 1 if isinstance(last.event, Results) else -1
    hands = {False: 0, True: 0}
    sums: dict[tuple[bool, str], tuple[int, int, int, int]] = {}
    for record in records:
        counts_as_hand = set()
        for key, (points, is_hand, sweeps) in _shares(record.entries).items():
            all_points, all_hands, all_sweeps, best = sums.get(key, (0, 0, 0, 0))
            if is_hand:
                counts_as_hand.add(key[0])
                all_hands, best = all_hands + 1, max(best, points)
            sums[key] = all_points + points, all_hands, all_sweeps + sweeps, best
        for bots in counts_as_hand:
            hands[bots] += 1
    rows: set[tuple[Any, ...]] = {
        (last.seq, *key, *figures, results, best) for key, (*figures, best) in sums.items()
    }
    rows.add((last.seq, first.seq - 1, first.at, last.at, night, hands[False], hands[True]))
    return ExpectedSlice(Span(first.seq - 1, last.seq), night is not None, rows)


def _shares(entries: Sequence[Entry]) -> dict[tuple[bool, str], list[int]]:
    """Each player's points, hands and sweeps in one record, by whether they were against bots."""
    bots = set(filter(is_bot, {entry.player for entry in entries}))
    shares: dict[tuple[bool, str], list[int]] = {}
    for entry in entries:
        key = entry.player in bots or entry.opponent in bots, entry.player
        if not (share := shares.get(key)):
            share = shares[key] = [0, 0, 0]
        share[0] += entry.points
        # A void takes back only points.
        if entry.hands > 0:
            share[1] = 1
        if entry.sweeps > 0:
            share[2] += 1
    return shares
