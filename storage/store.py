"""What the server may ask of a store. tests/storage/test_store.py holds each store to it.

Any read may raise `StorageError`.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from msgspec import Struct

from twinboard.storage.clubs import (
    ClubCounts,
    ClubRow,
    Device,
    Notice,
    Passphrase,
    Player,
    Subscription,
    TableRow,
)
from twinboard.storage.ledger.audit import Audit, Progress, SavedReceipts
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.records import Record
from twinboard.storage.ledger.totals import Span
from twinboard.storage.reviews import CachedReview, ChosenSet, SkillRow, SkillSum


class AddClub(Struct, frozen=True):
    """Fails if the club exists."""

    club: ClubRow


class UpdateClub(Struct, frozen=True):
    """Saves its name, host and invite."""

    club: ClubRow


class SaveCalendar(Struct, frozen=True):
    """Replaces the club's time zone and seasons."""

    calendar: Calendar


class SavePlayer(Struct, frozen=True):
    """Adds the player, or saves their name and whether they are removed or a guest."""

    player: Player


class SaveDeputy(Struct, frozen=True):
    """Saves whether a player is a deputy."""

    player: str
    deputy: bool


class SavePassphrase(Struct, frozen=True):
    """Replaces a player's passphrase, or with `None` removes it."""

    player: str
    passphrase: Passphrase | None


class AddDevice(Struct, frozen=True):
    """Fails if its token or its link has been used."""

    device: Device


class SaveSubscription(Struct, frozen=True):
    """Replaces a device's subscription, or with `None` removes it."""

    token_hash: bytes
    subscription: Subscription | None


class SignOutDevice(Struct, frozen=True):
    """Marks a device as signed out, and removes its subscription. Its token and its link stay used."""

    token_hash: bytes


class SignOutDevicesSince(Struct, frozen=True):
    """As `SignOutDevice`, for each device of a player that was added at this time or later."""

    player: str
    added: int


class AddNotice(Struct, frozen=True):
    """Tells the club, for good."""

    notice: Notice


class SaveTable(Struct, frozen=True):
    """Adds the table after all the others, or replaces it where it is."""

    table: TableRow


class AppendRecord(Struct, frozen=True):
    """Adds the record and its entries. Fails unless it is the next in number, and its event's `once` key is new."""

    record: Record


class SaveReview(Struct, frozen=True):
    """Caches the solver's opinion of a hand. The store does not read `review`."""

    seq: int
    review: bytes
    skill: Sequence[SkillRow]


Write: TypeAlias = (
    AddClub
    | UpdateClub
    | SaveCalendar
    | SavePlayer
    | SaveDeputy
    | SavePassphrase
    | AddDevice
    | SaveSubscription
    | SignOutDevice
    | SignOutDevicesSince
    | AddNotice
    | SaveTable
    | AppendRecord
    | SaveReview
)


@dataclass
class Health:
    """How a store's writes have gone.

    `working` is false from a failure of the disk or the connection until a write succeeds. `reconnected_at` is when
    a database last came back, in milliseconds since 1970.
    """

    commits: int = 0
    failures: int = 0
    working: bool = True
    reconnected_at: int = 0


class MembershipReader(Protocol):
    """Who belongs to one club."""

    async def club(self) -> ClubRow | None:
        """The club, if it exists."""

    async def has_moved(self) -> bool:
        """Whether the club lives elsewhere, and must not be opened here."""

    async def is_arriving(self) -> bool:
        """Whether it `has_moved` only in that its move to here is not finished. Records may be missing."""

    async def calendar(self) -> Calendar:
        """The club's time zone and seasons, which are empty until they are saved."""

    async def players(self) -> dict[str, Player]:
        """Everyone who ever belonged, by id, in the order that they joined."""

    async def deputies(self) -> set[str]:
        """The players who share the host's tools."""

    async def passphrase(self, player: str) -> Passphrase | None:
        """The player's passphrase, if they have one."""

    async def device(self, token_hash: bytes) -> Device | None:
        """The device that was given this token, even if it has been signed out."""

    async def devices_of(self, player: str, limit: int) -> list[Device]:
        """The player's latest devices that are signed in, oldest first."""

    async def subscribed_devices(self) -> list[Device]:
        """Those that have a subscription."""

    async def sign_outs(self, player: str) -> int:
        """How many of the player's devices have been signed out."""

    async def link_is_spent(self, link: str) -> bool:
        """Whether a device was signed in by this link."""

    async def notices(self, limit: int) -> list[Notice]:
        """The latest notices, oldest first."""

    async def handover_times(self) -> list[int]:
        """When the club changed its host or its deputies."""


class TableReader(Protocol):
    """One club's tables, always in the order that they were opened."""

    async def ids(self) -> list[str]:
        """Every table that the club has had. A table's number is its place in this list, from 1."""

    async def saved(self, *, closed_too: bool = False) -> list[TableRow]:
        """The tables as they were last saved."""


class ReviewReader(Protocol):
    """The solver's cached opinions of one club's hands."""

    async def review(self, seq: int) -> bytes | None:
        """A hand's review, as it was saved."""

    async def cached(self, span: Span) -> dict[int, CachedReview]:
        """All that is cached on each of these records, for the audit."""

    async def reviewed(self) -> list[int]:
        """The records on which anything is cached, in order."""

    async def unreviewed(self, span: Span, games: Sequence[str], limit: int) -> list[int]:
        """Hands of these games that have no review yet, newest first."""

    async def skill(self, span: Span, bots: bool, without: Sequence[int]) -> list[SkillSum]:
        """Each player's rows that are `split`, added up, leaving out these records."""

    async def sums_agree(self) -> bool:
        """Whether any sums that the store keeps for `skill` are those of the rows."""

    async def worst_hands(self, players: Sequence[str], limit: int) -> list[tuple[int, str]]:
        """The records in which these players gave up most, with the id that they played under. None is voided."""

    async def chosen_sets(self, players: Sequence[str], limit: int) -> list[ChosenSet]:
        """These players' latest rows that have a `leak_cost`, newest first and one to a hand. None is voided."""


class ClubStore(Protocol):
    """One club's part of a store. The club may not exist yet."""

    id: str
    health: Health
    membership: MembershipReader
    tables: TableReader
    ledger: LedgerReader
    reviews: ReviewReader

    async def claim(self, on_lost: Callable[[], None] | None = None) -> None:
        """Become the club's only writer, or raise `ClubElsewhereError`. Do it before reading what a commit builds on.

        If another server takes the club, `on_lost` is called, and this handle never commits again.
        """

    async def confirm(self) -> None:
        """Raise `StorageError` unless the claim is known to stand. It seldom waits."""

    def release(self) -> None:
        """Let another server claim the club. This handle is of no more use."""

    async def commit(self, *writes: Write) -> None:
        """Return once all the writes are durable, or raise `StorageError` with none of them applied.

        The error's code is `not_saved`, or `outcome_unknown` if they may yet turn out to have been kept.
        A commit claims the club if need be. Without a claim that stands, it raises `ClubElsewhereError`.
        """


class Store(Protocol):
    """Every club that a server keeps. One that `is_shared` may have other servers too."""

    health: Health
    is_shared: bool

    def club(self, club_id: str) -> ClubStore:
        """This reads nothing yet."""

    async def is_elsewhere(self, club_id: str) -> bool:
        """Whether another server has a claim on the club."""

    async def clubs(self) -> list[ClubRow]:
        """Oldest first, with those that have moved."""

    async def count_clubs(self) -> ClubCounts:
        """How many clubs there are, by where they live."""

    async def clubs_due(self, now: int) -> list[str]:
        """The clubs that have a table which is due by now, without those that have moved."""

    async def token_is_taken(self, token_hash: bytes) -> bool:
        """Whether a device of any club was ever given this token."""

    async def audit(self, saved: SavedReceipts | None, progress: Progress) -> list[Audit]:
        """Check each ledger, and all that the store keeps to answer for it. Raises `AuditError` at the first fault."""

    def snapshot(self) -> AbstractAsyncContextManager[None]:
        """Reads in the block see one moment. It is brief, and only for a store that no other task is using."""
