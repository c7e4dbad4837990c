"""The store protocol over a PostgreSQL database."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from typing import NamedTuple

import asyncpg

from twinboard.storage.errors import ClubElsewhereError
from twinboard.storage.ledger.audit import Audit, Progress, SavedReceipts
from twinboard.storage.location import DatabaseUrl
from twinboard.storage.postgres import schema
from twinboard.storage.postgres.connections import Connector, explained
from twinboard.storage.postgres.guard_checks import check_guards
from twinboard.storage.postgres.lease import Claim, Lease
from twinboard.storage.postgres.reader import PostgresReader
from twinboard.storage.postgres.writer import PostgresWriter
from twinboard.storage.sql.database import Reader, Statement
from twinboard.storage.sql.store import SqlClub, SqlStore
from twinboard.storage.sql.verify import check_strays, verify_clubs
from twinboard.storage.store import Health

# A server gives up on a query after this long. A command waits, since an audit may need more.
_QUERY_SECONDS = 30
_HELD_BY = """
SELECT server FROM claims JOIN servers ON name = server WHERE club = ? AND leased_until >= clock_timestamp()
"""


class _Writing(NamedTuple):
    name: str
    lease: Lease
    writer: PostgresWriter


class PostgresStore(SqlStore):
    """Without `writing`, it can only be read."""

    is_shared = True

    def __init__(self, db: Reader, health: Health, writing: _Writing | None = None) -> None:
        super().__init__(db, health)
        self._writing = writing

    @property
    def writing(self) -> _Writing:
        assert self._writing, "This store was opened only to be read."
        return self._writing

    def club(self, club_id: str) -> SqlClub:
        return _PostgresClub(self, club_id)

    async def is_elsewhere(self, club_id: str) -> bool:
        name, lease, _ = self.writing
        await lease.confirm()
        if club_id in lease.claims:
            return False
        return any(holder != name for (holder,) in await self.db.rows(_HELD_BY, [club_id]))

    async def audit(self, saved: SavedReceipts | None, progress: Progress) -> list[Audit]:
        audits = await verify_clubs(self.db, saved, progress)
        await check_strays(self.db)
        await check_guards(self.db)
        return audits


class _PostgresClub(SqlClub):
    def __init__(self, store: PostgresStore, club_id: str) -> None:
        super().__init__(store.db, store.health, club_id)
        self._store = store
        self._claim: Claim | None = None

    async def claim(self, on_lost: Callable[[], None] | None = None) -> None:
        (await self._standing_claim()).on_lost = on_lost

    async def confirm(self) -> None:
        await self._store.writing.lease.confirm()
        await self._standing_claim()

    def release(self) -> None:
        if self._claim:
            self._store.writing.lease.release(self._claim)

    async def write(self, *statements: Statement) -> None:
        await self._store.writing.writer.write(await self._standing_claim(), statements)

    async def _standing_claim(self) -> Claim:
        self._claim = self._claim or await self._store.writing.lease.claim(self.id)
        if not self._claim.stands:
            raise ClubElsewhereError
        return self._claim


@asynccontextmanager
async def open_store(url: DatabaseUrl) -> AsyncIterator[SqlStore]:
    """Create or upgrade the schema, and join the servers that share it."""
    connector, health = Connector(url, f"twinboard {secrets.token_hex(8)}"), Health()
    await _prepare(connector, schema.migrate)
    async with AsyncExitStack() as stack:
        lease = Lease(connector, health)
        stack.push_async_callback(lease.resign)
        with explained(url):
            await lease.start()
        writer = PostgresWriter(connector, health, lease)
        stack.push_async_callback(writer.close)
        reader = stack.enter_context(closing(PostgresReader(connector, health, _QUERY_SECONDS)))
        yield PostgresStore(reader, health, _Writing(connector.name, lease, writer))


@asynccontextmanager
async def read_store(url: DatabaseUrl) -> AsyncIterator[SqlStore]:
    connector, health = Connector(url, "twinboard reader"), Health()
    await _prepare(connector, schema.require_current)
    with closing(PostgresReader(connector, health, query_seconds=None)) as reader:
        yield PostgresStore(reader, health)


async def _prepare(
    connector: Connector, step: Callable[[asyncpg.Connection, DatabaseUrl], Awaitable[None]]
) -> None:
    with explained(connector.url):
        connection = await connector.connect()
        try:
            await step(connection, connector.url)
        finally:
            connection.terminate()
