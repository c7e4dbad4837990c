"""The writing connection, which runs a whole transaction in one visit to its thread."""

import asyncio
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from twinboard.storage.sql.database import Statement

WRITING_SETTINGS = """
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA foreign_keys = ON;
PRAGMA recursive_triggers = ON;
"""


class _Job(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class WritingConnection:
    """aiosqlite makes a round trip to its thread for each statement, and an executor's round trips are dearer."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    async def commit(self, statements: Sequence[Statement]) -> None:
        done = self._loop.create_future()
        self._jobs.put(_Job(statements, done))
        await done

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _serve(self) -> None:
        while job := self._jobs.get():
            try:
                self._run(job.statements)
            except Exception as error:
                self._loop.call_soon_threadsafe(_finish, job.done, error)
            else:
                self._loop.call_soon_threadsafe(_finish, job.done, None)

    def _run(self, statements: Sequence[Statement]) -> None:
        # This commits, or rolls back if a statement or the commit fails.
        with self._connection:
            # A lone statement is a transaction by itself.
            if len(statements) > 1:
                self._connection.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._connection.execute(sql, values)


@contextmanager
def writing_connection(uri: str) -> Iterator[WritingConnection]:
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)) as connection:
        connection.executescript(WRITING_SETTINGS)
        with closing(WritingConnection(connection)) as writing:
            yield writing


def _finish(done: asyncio.Future[None], error: Exception | None) -> None:
    if done.cancelled():
        return
    if error:
        done.set_exception(error)
    else:
        done.set_result(None)
