"""The store protocol over a data folder."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path

from twinboard.storage.clubs import ClubRow
from twinboard.storage.ledger.audit import Audit, Progress, SavedReceipts
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.sqlite.clubs import SqliteMembership, SqliteTables, read_clubs
from twinboard.storage.sqlite.database import Database, Reader, open_database, open_reader
from twinboard.storage.sqlite.ledger import SqliteLedger
from twinboard.storage.sqlite.reviews import SqliteReviews
from twinboard.storage.sqlite.statements import statements_of
from twinboard.storage.sqlite.verify import verify_file
from twinboard.storage.store import (
    ClubStore,
    Health,
    MembershipReader,
    ReviewReader,
    Store,
    TableReader,
    Write,
)

# An import has thousands, and others need the event loop meanwhile.
_WRITES_A_TURN = 50


class SqliteStore:
    """A `Store`. It can commit only if `db` is a `Database`."""

    def __init__(self, db: Reader) -> None:
        self.db = db
        self.health = db.writer.health if isinstance(db, Database) else Health()

    def club(self, club_id: str) -> ClubStore:
        return _SqliteClub(self.db, self.health, club_id)

    async def clubs(self) -> list[ClubRow]:
        return await read_clubs(self.db)

    async def clubs_due(self, now: int) -> list[str]:
        rows = await self.db.rows(
            "SELECT club FROM tables WHERE due <= ? AND club NOT IN (SELECT club FROM moves) ORDER BY due",
            [now],
        )
        return list(dict.fromkeys(club for (club,) in rows))

    async def token_is_taken(self, token_hash: bytes) -> bool:
        return bool(await self.db.rows("SELECT 1 FROM devices WHERE token_hash = ?", [token_hash]))

    async def audit(self, saved: SavedReceipts | None, progress: Progress) -> list[Audit]:
        return await verify_file(self.db, saved, progress)

    def snapshot(self) -> AbstractAsyncContextManager[None]:
        return self.db.snapshot()


class _SqliteClub:
    def __init__(self, db: Reader, health: Health, club_id: str) -> None:
        self.id = club_id
        self.health = health
        self.membership: MembershipReader = SqliteMembership(db, club_id)
        self.tables: TableReader = SqliteTables(db, club_id)
        self.ledger: LedgerReader = SqliteLedger(db, club_id)
        self.reviews: ReviewReader = SqliteReviews(db, club_id)
        self._db = db

    async def commit(self, *writes: Write) -> None:
        assert isinstance(self._db, Database), "This store was opened only to be read."
        statements = []
        for number, write in enumerate(writes, start=1):
            statements += statements_of(self.id, write)
            if number % _WRITES_A_TURN == 0:
                await asyncio.sleep(0)
        await self._db.write(*statements)


@asynccontextmanager
async def open_store(folder: Path) -> AsyncIterator[Store]:
    """Lock the folder, then create or upgrade its database."""
    async with open_database(folder) as db:
        yield SqliteStore(db)


@asynccontextmanager
async def read_store(source: Path) -> AsyncIterator[Store]:
    """Read a data folder or a backup without changing it, whether or not its server is running."""
    async with open_reader(source) as db:
        yield SqliteStore(db)
