"""Opening whichever store a location names."""

import sys
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from pathlib import Path

from twinboard.storage.errors import StorageError
from twinboard.storage.location import DatabaseUrl, Location
from twinboard.storage.sql.store import SqlStore
from twinboard.storage.sqlite import store as sqlite


def open_store(location: Location) -> AbstractAsyncContextManager[SqlStore]:
    """To read and write. It is created or upgraded first."""
    if isinstance(location, Path):
        return sqlite.open_store(location)
    return _on_postgres(location, writing=True)


def read_store(location: Location) -> AbstractAsyncContextManager[SqlStore]:
    """To read without changing it, whether or not a server is running."""
    if isinstance(location, Path):
        return sqlite.read_store(location)
    return _on_postgres(location, writing=False)


def _on_postgres(url: DatabaseUrl, *, writing: bool) -> AbstractAsyncContextManager[SqlStore]:
    if not find_spec("asyncpg"):
        raise StorageError(
            "missing_extra",
            f"PostgreSQL needs Twinboard's 'postgres' extra. Add it with: {sys.executable} -m pip install asyncpg",
        )
    from twinboard.storage.postgres import store as postgres

    return postgres.open_store(url) if writing else postgres.read_store(url)
