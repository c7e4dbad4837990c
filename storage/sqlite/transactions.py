"""The writing connection, which runs a whole transaction in one visit to its thread."""

import asyncio
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import NamedTuple

WRITING_SETTINGS = """
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA foreign_keys = ON;
PRAGMA recursive_triggers = ON;
"""


class Statement(NamedTuple):
    """SQL, and the values of its placeholders."""

    sql: str
    values: Sequence[object]


class WritingConnection:
    """aiosqlite would make a round trip to its thread for each statement, which costs more than most of them."""

    def __init__(self, connection: sqlite3.Connection, thread: ThreadPoolExecutor) -> None:
        self._connection = connection
        self._thread = thread

    async def commit(self, statements: Sequence[Statement]) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, statements)

    def _commit(self, statements: Sequence[Statement]) -> None:
        # This commits, or rolls back if a statement or the commit fails.
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._connection.execute(sql, values)


@contextmanager
def writing_connection(uri: str) -> Iterator[WritingConnection]:
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    with closing(connection), ThreadPoolExecutor(1) as thread:
        connection.executescript(WRITING_SETTINGS)
        yield WritingConnection(connection, thread)
