"""Reading, on a few connections that are made when they are first needed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from twinboard.storage.errors import StorageError
from twinboard.storage.postgres.connections import (
    FAILURES,
    Connector,
    Reconnecting,
    cause_of,
    database_away,
    is_refusal,
)
from twinboard.storage.postgres.dialect import translated
from twinboard.storage.sql.database import Values
from twinboard.storage.store import Health

log = logging.getLogger(__name__)
_CONNECTIONS = 3
# Most queries are about one club, and clubs differ too much in size to share a plan.
_SETTINGS = {"default_transaction_read_only": "on", "plan_cache_mode": "force_custom_plan"}


class PostgresReader:
    """A `Reader`. While `health` says that the database is away, it does not try."""

    def __init__(self, connector: Connector, health: Health, query_seconds: float | None) -> None:
        self._health = health
        self._connections = [Reconnecting(connector, query_seconds, **_SETTINGS) for _ in range(_CONNECTIONS)]
        self._idle = asyncio.LifoQueue[Reconnecting]()
        for connection in self._connections:
            self._idle.put_nowait(connection)
        self._summing = asyncio.Lock()
        self._in_snapshot: Reconnecting | None = None

    async def rows(self, sql: str, values: Values = ()) -> list[Any]:
        if self._in_snapshot:
            return await self._fetch(self._in_snapshot, sql, values)
        connection = await self._idle.get()
        try:
            return await self._fetch(connection, sql, values)
        finally:
            self._idle.put_nowait(connection)

    async def summed_rows(self, sql: str, values: Values) -> list[Any]:
        async with self._summing:
            return await self.rows(sql, values)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[None]:
        connection = self._in_snapshot = await self._idle.get()
        try:
            await self.rows("BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield
            await self.rows("ROLLBACK")
        except BaseException:
            connection.drop()
            raise
        finally:
            self._in_snapshot = None
            self._idle.put_nowait(connection)

    def close(self) -> None:
        for connection in self._connections:
            connection.drop()

    async def _fetch(self, connection: Reconnecting, sql: str, values: Values) -> list[Any]:
        if not self._health.working:
            raise database_away("unreadable")
        text, arguments = translated(sql, values)
        with _unreadable_on_failure(connection):
            return list(map(tuple, await (await connection.get()).fetch(text, *arguments)))


@contextmanager
def _unreadable_on_failure(connection: Reconnecting) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        if is_refusal(error):
            raise StorageError(
                "unreadable", f"The database could not be read ({cause_of(error)})."
            ) from error
        log.error("A read failed: %s", cause_of(error))
        connection.drop()
        raise database_away("unreadable") from error
