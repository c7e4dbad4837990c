"""What can be asked of one club's ledger."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.records import Head, Record
from twinboard.storage.ledger.slices import Slice, SliceSums
from twinboard.storage.ledger.totals import LineTotal, PackedTotals, Span


class Filter(Struct, frozen=True):
    """Which records a page of history holds. `player` and `opponent` are all of one person's ids, the main one first.

    `sweep` keeps Home Runs and scoops: those by `player`, those against them, or any of theirs.
    `bots` keeps hands with a bot, or if false leaves out those of one person alone with bots.
    """

    player: Sequence[str] = ()
    opponent: Sequence[str] = ()
    table: str | None = None
    game: str | None = None
    kind: Literal["hand", "booked", "results", "correction"] | None = None
    sweep: Literal["for", "against", "any"] | None = None
    bots: bool | None = None


class SumWithoutCards(NamedTuple):
    """The entries of one pair in so many `records` of one kind, added up."""

    kind: str
    records: int
    entry: Entry


class PlayerTotal(NamedTuple):
    """A player's points and hands, among people or against `bots`."""

    player: str
    bots: bool
    points: int
    hands: int


class LedgerReader(Protocol):
    """Sums take a time that may grow with the club's pairs of players, but not with its ledger."""

    async def head(self) -> Head:
        """Where the chain ends."""

    async def record(self, seq: int) -> Record | None:
        """The record with this number."""

    async def record_for(self, once: str) -> Record | None:
        """The record whose event has this `once` key."""

    async def records(self, span: Span) -> list[Record]:
        """All the records of a short span, in order."""

    async def corrections(self, kind: str) -> list[Record]:
        """All the voids, adjustments, merges, closings or imports, in order."""

    async def next_closing(self, after: int) -> int | None:
        """The number of the first closing after this record."""

    async def history_page(self, span: Span, wanted: Filter, limit: int) -> list[Record]:
        """The span's newest records that match, newest first."""

    async def dealt_hands_with(self, entry: Entry, limit: int) -> list[Record]:
        """The newest dealt hands in which these two players had this entry's points, in all and by row."""

    async def voided(self, through: int, kind: Literal["void", "results_void"] = "void") -> dict[int, int]:
        """The hands, or the results, that had been voided by then, each with its void, in the order of those."""

    async def voids_of(self, seqs: Sequence[int]) -> dict[int, int]:
        """The record that voids each of these, where there is one."""

    async def hashes(self, seqs: Sequence[int]) -> list[str | None]:
        """Each record's hash, or `None` where there is no such record."""

    async def times_of(self, seqs: Sequence[int]) -> dict[int, int]:
        """When each of these records was made, if it exists."""

    async def last_before(self, at: int) -> int:
        """The number of the last record made before this time, or 0."""

    async def entries(self, span: Span) -> dict[int, list[Entry]]:
        """The stored entries of each record in a short span."""

    async def current_totals(self) -> tuple[int, list[Entry]]:
        """The number of the last record and the sums that go with it, read at one instant. It is for audits."""

    async def totals_at(self, seq: int) -> PackedTotals:
        """The sums of every pair that has met, up to and including a record."""

    async def totals_over(
        self, span: Span, players: Sequence[str] | None = None, opponents: Sequence[str] | None = None
    ) -> PackedTotals:
        """The sums for each pair that has anything to show in the span, of everyone or of these ids."""

    async def line_totals(self, span: Span, bots: bool) -> list[LineTotal]:
        """Against people or `bots`, in the order of the players' ids, without those that are all zero."""

    async def gains_along(self, span: Span, bots: bool) -> dict[int, dict[str, int]]:
        """Each player's points since the span's start, against people or `bots`, at up to 100 records within it."""

    async def totals_without_cards(self, span: Span) -> list[SumWithoutCards]:
        """The part of the span's sums that adjustments, results and their voids made."""

    async def slices(self, after: int, limit: int) -> list[Slice]:
        """Those that follow this record, in order. All records are in one."""

    async def slice_sums(self, spans: Sequence[Span], bots: bool) -> dict[Span, SliceSums]:
        """The sums over each of these spans, which must be made of whole slices that have ended."""

    async def player_totals(self) -> list[PlayerTotal]:
        """Over the whole ledger."""

    async def nets_at(self, seq: int) -> dict[str, int]:
        """Each player's points among people, up to and including a record."""

    async def backdated_nets(self, after: int, before: date) -> dict[str, int]:
        """Each player's points from results that were entered after a record, and are dated before a night."""
