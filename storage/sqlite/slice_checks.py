"""Checking that the stored slices, from which nights and seasons are read, are those of the signed records."""

from twinboard.storage.ledger.audit import Audit
from twinboard.storage.ledger.calendar import HOUR
from twinboard.storage.ledger.events import Dated, Entry, Results
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.records import Body
from twinboard.storage.ledger.slices import Slice, sums_of
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sqlite.database import Reader
from twinboard.storage.sqlite.totals import CHECKPOINT_EVERY


class SliceCheck:
    """Is given each record in turn, once the audit has passed it."""

    def __init__(self, db: Reader, ledger: LedgerReader, audit: Audit) -> None:
        self._db = db
        self._ledger = ledger
        self._audit = audit
        self._bodies: list[Body] = []
        self._entries: dict[int, list[Entry]] = {}
        self._checked_through = 0

    async def check(self, body: Body, entries: list[Entry]) -> None:
        is_dated = isinstance(body.event, Dated)
        if self._bodies and (
            is_dated or body.seq % CHECKPOINT_EVERY == 1 or body.at // HOUR != self._bodies[-1].at // HOUR
        ):
            await self._end_slice()
        self._bodies.append(body)
        self._entries[body.seq] = entries
        if is_dated:
            await self._end_slice()

    async def check_end(self) -> None:
        """A later slice is in order only if a record has come since the audit began, and ended it."""
        if await self._db.rows(
            "SELECT 1 FROM slices WHERE club = :club AND (through < 1 OR through > :checked AND"
            " (through < :last OR :last = (SELECT coalesce(max(seq), 0) FROM records WHERE club = :club)))"
            " UNION ALL SELECT 1 FROM slice_sums WHERE club = :club AND bots NOT IN (0, 1) LIMIT 1",
            {"club": self._audit.header.club, "checked": self._checked_through, "last": self._audit.head.seq},
        ):
            raise self._audit.fault("it has stored totals for nights that are not in its ledger")

    async def _end_slice(self) -> None:
        first, last = self._bodies[0], self._bodies[-1]
        span, night, results = Span(first.seq - 1, last.seq), None, 0
        if isinstance(last.event, Dated):
            night, results = last.event.night, 1 if isinstance(last.event, Results) else -1
        try:
            holds = await self._ledger.slices(span.after, 1) == [Slice(span, first.at, last.at, night)]
        except ValueError:
            holds = False
        for bots in (False, True):
            holds &= await self._ledger.slice_sums([span], bots) == {
                span: sums_of(self._entries, bots, results)
            }
        if not holds:
            raise self._audit.fault("the stored totals of its night are not those of the records", last.seq)
        self._bodies, self._entries, self._checked_through = [], {}, last.seq
