"""What the shared SQL needs of a database.

That SQL is what both databases understand, but for SQLite's placeholders, planner hints and a few function names.
postgres/dialect.py translates those.
"""

from collections.abc import Mapping, Sequence, Sized
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple, Protocol, TypeAlias

Values: TypeAlias = Sequence[object] | Mapping[str, object]


class Statement(NamedTuple):
    """SQL, and the values of its placeholders."""

    sql: str
    values: Sequence[object]


class Reader(Protocol):
    """Each query is fetched whole, as tuples, so none holds a snapshot open by itself."""

    async def rows(self, sql: str, values: Values = ()) -> list[Any]:
        """For a query that is quick."""

    async def summed_rows(self, sql: str, values: Values) -> list[Any]:
        """For a query that may read for a large part of a second, so that no sign-in or move waits behind it."""

    def snapshot(self) -> AbstractAsyncContextManager[None]:
        """Queries in the block see one moment. It is brief, and only for a reader that no other task uses."""


class ClubQueries:
    """A base for queries about one club, whose id fills the first placeholder of each."""

    def __init__(self, db: Reader, club: str) -> None:
        self._db = db
        self._club = club

    async def _rows(self, sql: str, *values: object) -> list[Any]:
        return await self._db.rows(sql, (self._club, *values))


def placeholders(values: Sized) -> str:
    """PostgreSQL has no empty list, and nothing is `IN (NULL)`."""
    return ", ".join("?" * len(values)) or "NULL"
