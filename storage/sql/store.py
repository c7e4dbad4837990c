"""The part of the store protocol that is the same on every SQL database."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from twinboard.storage.clubs import ClubCounts, ClubRow
from twinboard.storage.ledger.audit import Audit, Progress, SavedReceipts
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.sql.clubs import SqlMembership, SqlTables, count_clubs, read_clubs
from twinboard.storage.sql.database import Reader, Statement
from twinboard.storage.sql.ledger import SqlLedger
from twinboard.storage.sql.reviews import SqlReviews
from twinboard.storage.sql.statements import statements_of
from twinboard.storage.store import Health, MembershipReader, ReviewReader, TableReader, Write

# An import has thousands, and others need the event loop meanwhile.
_WRITES_A_TURN = 50


class SqlClub(ABC):
    """A `ClubStore`."""

    def __init__(self, db: Reader, health: Health, club_id: str) -> None:
        self.id = club_id
        self.health = health
        self.membership: MembershipReader = SqlMembership(db, club_id)
        self.tables: TableReader = SqlTables(db, club_id)
        self.ledger: LedgerReader = SqlLedger(db, club_id)
        self.reviews: ReviewReader = SqlReviews(db, club_id)

    async def commit(self, *writes: Write) -> None:
        statements = []
        for number, write in enumerate(writes, start=1):
            statements += statements_of(self.id, write)
            if number % _WRITES_A_TURN == 0:
                await asyncio.sleep(0)
        await self.write(*statements)

    @abstractmethod
    async def write(self, *statements: Statement) -> None:
        """As `commit`, for SQL about this club."""

    @abstractmethod
    async def claim(self, on_lost: Callable[[], None] | None = None) -> None: ...

    @abstractmethod
    async def confirm(self) -> None: ...

    @abstractmethod
    def release(self) -> None: ...


class SqlStore(ABC):
    """A `Store`."""

    is_shared: bool

    def __init__(self, db: Reader, health: Health) -> None:
        self.db = db
        self.health = health

    async def clubs(self) -> list[ClubRow]:
        return await read_clubs(self.db)

    async def count_clubs(self) -> ClubCounts:
        return await count_clubs(self.db)

    async def clubs_due(self, now: int) -> list[str]:
        rows = await self.db.rows(
            "SELECT club FROM tables WHERE due <= ? AND club NOT IN (SELECT club FROM moves) ORDER BY due",
            [now],
        )
        return list(dict.fromkeys(club for (club,) in rows))

    async def token_is_taken(self, token_hash: bytes) -> bool:
        return bool(await self.db.rows("SELECT 1 FROM devices WHERE token_hash = ?", [token_hash]))

    def snapshot(self) -> AbstractAsyncContextManager[None]:
        return self.db.snapshot()

    @abstractmethod
    def club(self, club_id: str) -> SqlClub: ...

    @abstractmethod
    async def is_elsewhere(self, club_id: str) -> bool: ...

    @abstractmethod
    async def audit(self, saved: SavedReceipts | None, progress: Progress) -> list[Audit]: ...
