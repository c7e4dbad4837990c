"""The one task that owns every transaction."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from twinboard.storage.errors import StorageError
from twinboard.storage.sqlite import schema
from twinboard.storage.sqlite.transactions import Statement, WritingConnection
from twinboard.storage.store import Health

log = logging.getLogger(__name__)
GATHERING_SECONDS = 0.008
DOUBT_RETRY_SECONDS = 1.0

# These come before a commit has reached the log whole. After any other, such as a failed flush, it may be there.
_CERTAIN_FAILURES = (
    "SQLITE_BUSY",
    "SQLITE_CONSTRAINT",
    "SQLITE_ERROR",
    "SQLITE_FULL",
    "SQLITE_IOERR_WRITE",
    "SQLITE_READONLY",
)
_HARMLESS_WRITE = Statement(f"PRAGMA user_version = {len(schema.MIGRATIONS)}", ())


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class Writer:
    """Writes that arrive during one commit share the next, so a busy server pays for few disk flushes.

    A commit whose flush fails can stay in SQLite's log, unseen until a crash brings it back. While that is
    possible the writer is `in_doubt`, and writes nothing but the commit that overwrites it.
    """

    def __init__(self, connection: WritingConnection) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Write] = []
        self._task: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self.health = Health()
        self.in_doubt = False

    async def write(self, *statements: Statement) -> None:
        """All or nothing, as `ClubStore.commit` says."""
        done = self._loop.create_future()
        self._waiting.append(_Write(statements, done))
        self._start()
        await done

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        if self._task:
            await self._task
        if self._retry:
            self._retry.cancel()

    def _start(self) -> None:
        if not self._task or self._task.done():
            self._task = self._loop.create_task(self._drain())

    async def _drain(self) -> None:
        if self.in_doubt:
            await self._end_doubt()
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._settle(group)
            if len(group) > 1:
                # Writes are crowding each other, so a short wait saves many flushes. A quiet server never waits.
                await asyncio.sleep(GATHERING_SECONDS)
        if self.in_doubt:
            if self._retry:
                self._retry.cancel()
            self._retry = self._loop.call_later(DOUBT_RETRY_SECONDS, self._start)

    async def _settle(self, group: list[_Write]) -> None:
        if self.in_doubt:
            self._fail(group, _not_saved("its disk is failing"))
            return
        try:
            await self._connection.commit([statement for write in group for statement in write.statements])
        except Exception as error:
            await self._recover(group, error)
        else:
            self.health.commits += 1
            self.health.working = True
            for write in group:
                if not write.done.cancelled():
                    write.done.set_result(None)

    async def _recover(self, group: list[_Write], error: Exception) -> None:
        log.error("A write failed: %s", error)
        # A broken constraint is the fault of that write, and says nothing about the disk.
        if not isinstance(error, sqlite3.IntegrityError):
            self.health.working = False
        self.in_doubt = not getattr(error, "sqlite_errorname", "").startswith(_CERTAIN_FAILURES)
        if self.in_doubt:
            await self._end_doubt()
        if self.in_doubt:
            message = (
                f"The server's disk failed while saving that ({error}), so it may or may not have been kept. "
                "Look again once the server is working."
            )
            self._fail(group, StorageError("outcome_unknown", message))
        elif len(group) == 1:
            self._fail(group, _not_saved(str(error)))
        else:
            # One bad write must not fail its neighbours.
            for write in group:
                await self._settle([write])

    def _fail(self, group: list[_Write], error: StorageError) -> None:
        self.health.failures += len(group)
        for write in group:
            if not write.done.cancelled():
                write.done.set_exception(error)

    async def _end_doubt(self) -> None:
        """The next commit takes the failed one's place in the log, so once one is flushed that can never return."""
        try:
            await self._connection.commit([_HARMLESS_WRITE])
        except sqlite3.Error:
            return
        self.in_doubt = False
        self.health.working = True


def _not_saved(cause: str) -> StorageError:
    return StorageError("not_saved", f"The server could not save that ({cause}), so it did not happen.")
