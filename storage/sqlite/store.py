"""The store protocol over a data folder."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from twinboard.storage.ledger.audit import Audit, Progress, SavedReceipts
from twinboard.storage.sql.database import Reader, Statement
from twinboard.storage.sql.store import SqlClub, SqlStore
from twinboard.storage.sql.verify import check_strays, verify_clubs
from twinboard.storage.sqlite import file_checks
from twinboard.storage.sqlite.database import Database, open_database, open_reader
from twinboard.storage.store import Health


class SqliteStore(SqlStore):
    """It can commit only if `db` is a `Database`."""

    is_shared = False

    def __init__(self, db: Reader) -> None:
        super().__init__(db, db.writer.health if isinstance(db, Database) else Health())

    def club(self, club_id: str) -> SqlClub:
        return _SqliteClub(self.db, self.health, club_id)

    async def is_elsewhere(self, club_id: str) -> bool:
        return False

    async def audit(self, saved: SavedReceipts | None, progress: Progress) -> list[Audit]:
        pages = asyncio.create_task(file_checks.check_pages(self.db))
        try:
            await file_checks.check_types(self.db)
            await file_checks.check_indexes(self.db)
            audits = await verify_clubs(self.db, saved, progress)
            # A ledger's fault is told first, because it names a record.
            await pages
        finally:
            pages.cancel()
        await check_strays(self.db)
        await file_checks.check_guards(self.db)
        return audits


class _SqliteClub(SqlClub):
    def __init__(self, db: Reader, health: Health, club_id: str) -> None:
        super().__init__(db, health, club_id)
        self._db = db

    async def write(self, *statements: Statement) -> None:
        assert isinstance(self._db, Database), "This store was opened only to be read."
        await self._db.write(*statements)

    async def claim(self, on_lost: Callable[[], None] | None = None) -> None:
        """The lock on the folder is a claim on all its clubs."""

    async def confirm(self) -> None:
        """That lock cannot be lost."""

    def release(self) -> None:
        """It is let go when the store is closed."""


@asynccontextmanager
async def open_store(folder: Path) -> AsyncIterator[SqlStore]:
    """Lock the folder, then create or upgrade its database."""
    async with open_database(folder) as db:
        yield SqliteStore(db)


@asynccontextmanager
async def read_store(source: Path) -> AsyncIterator[SqlStore]:
    """Read a data folder or a backup without changing it, whether or not its server is running."""
    async with open_reader(source) as db:
        yield SqliteStore(db)
