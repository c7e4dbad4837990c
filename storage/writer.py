"""The one task that owns every transaction."""

import asyncio
import logging
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import aiosqlite

from twinboard.storage.errors import StorageError

log = logging.getLogger(__name__)
GATHERING_SECONDS = 0.008


class Statement(NamedTuple):
    sql: str
    values: Sequence[object]


_BEGIN = Statement("BEGIN IMMEDIATE", ())


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class Writer:
    """Writes that arrive during one commit share the next, so a busy server pays for few disk flushes."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Write] = []
        self._task: asyncio.Task[None] | None = None
        self.commits = self.failures = 0
        self.healthy = True

    async def write(self, *statements: Statement) -> None:
        """Return once all the statements are on disk, or raise `StorageError` with none of them applied."""
        done = self._loop.create_future()
        self._waiting.append(_Write(statements, done))
        if not self._task or self._task.done():
            self._task = self._loop.create_task(self._drain())
        await done

    async def flush(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._settle(group)
            if len(group) > 1:
                # Writes are crowding each other, so a short wait saves many flushes. A quiet server never waits.
                await asyncio.sleep(GATHERING_SECONDS)

    async def _settle(self, group: list[_Write]) -> None:
        try:
            await self._commit([statement for write in group for statement in write.statements])
        except Exception as error:
            if len(group) > 1:
                # One bad write must not fail its neighbours.
                for write in group:
                    await self._settle([write])
                return
            self.failures += 1
            self.healthy = False
            log.error("A write failed: %s", error)
            failure = StorageError(
                "not_saved", f"The server could not save that ({error}), so it did not happen."
            )
            if not group[0].done.cancelled():
                group[0].done.set_exception(failure)
        else:
            for write in group:
                if not write.done.cancelled():
                    write.done.set_result(None)

    async def _commit(self, statements: list[Statement]) -> None:
        # Each call is a round trip to aiosqlite's thread, and a lone statement is a transaction by itself.
        alone = len(statements) == 1
        try:
            for sql, run in groupby(
                statements if alone else [_BEGIN, *statements], key=lambda each: each.sql
            ):
                first, *rest = [statement.values for statement in run]
                await (
                    self._connection.executemany(sql, [first, *rest])
                    if rest
                    else self._connection.execute(sql, first)
                )
            if not alone:
                await self._connection.commit()
        except Exception:
            await self._connection.rollback()
            raise
        self.commits += 1
        self.healthy = True
