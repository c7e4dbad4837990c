"""Committing to a file whose disk may fail."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence

from twinboard.storage.errors import StorageError
from twinboard.storage.sql.database import Statement
from twinboard.storage.sql.writer import Group, GroupWriter, not_saved
from twinboard.storage.sqlite import schema
from twinboard.storage.sqlite.transactions import WritingConnection
from twinboard.storage.store import Health

log = logging.getLogger(__name__)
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


class Writer(GroupWriter[Sequence[Statement]]):
    """A commit whose flush fails can stay in SQLite's log, unseen until a crash brings it back.

    While that is possible the writer is `in_doubt`, and writes nothing but the commit that overwrites it.
    """

    def __init__(self, connection: WritingConnection) -> None:
        super().__init__(Health())
        self._connection = connection
        self._retry: asyncio.TimerHandle | None = None
        self.in_doubt = False

    async def write(self, *statements: Statement) -> None:
        """All or nothing, as `ClubStore.commit` says."""
        await self._submit(statements)

    async def close(self) -> None:
        await super().close()
        if self._retry:
            self._retry.cancel()

    async def _drain(self) -> None:
        if self.in_doubt:
            await self._end_doubt()
        await super()._drain()
        if self.in_doubt:
            if self._retry:
                self._retry.cancel()
            self._retry = self._loop.call_later(DOUBT_RETRY_SECONDS, self._start)

    async def _settle(self, group: Group[Sequence[Statement]]) -> None:
        if self.in_doubt:
            self._fail(group, not_saved("its disk is failing"))
            return
        try:
            await self._connection.commit([statement for write in group.values() for statement in write])
        except Exception as error:
            await self._recover(group, error)
        else:
            self.health.working = True
            self._succeed(group)

    async def _recover(self, group: Group[Sequence[Statement]], error: Exception) -> None:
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
        else:
            await self._fail_only_the_culprit(group, not_saved(str(error)))

    async def _end_doubt(self) -> None:
        """The next commit takes the failed one's place in the log, so once one is flushed that can never return."""
        try:
            await self._connection.commit([_HARMLESS_WRITE])
        except sqlite3.Error:
            return
        self.in_doubt = False
        self.health.working = True
