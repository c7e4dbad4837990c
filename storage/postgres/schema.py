"""The schema's version, and the migrations that bring an older one up to it."""

from importlib.resources import files

import asyncpg

from twinboard.storage.errors import StorageError
from twinboard.storage.location import DatabaseUrl

# For `pg_current_xact_id`.
OLDEST_POSTGRES = 13
_MIGRATION_LOCK = int.from_bytes(b"TwBd")

# A schema at version N has had the first N scripts. A released script is never edited.
MIGRATIONS = [
    script.read_text("utf-8")
    for script in sorted(
        (files("twinboard.storage.postgres") / "migrations").iterdir(), key=lambda file: file.name
    )
]


async def migrate(connection: asyncpg.Connection, url: DatabaseUrl) -> None:
    """Run the missing scripts in one transaction. Servers that start together take turns."""
    _check_server(connection, url)
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
        version = await _version_of(connection, url)
        if not version:
            await _create(connection, url)
        elif version < len(MIGRATIONS):
            await _require_no_servers(connection, url)
        if version < len(MIGRATIONS):
            await connection.execute("".join(MIGRATIONS[version:]))
            await connection.execute("UPDATE format SET version = $1", len(MIGRATIONS))


async def require_current(connection: asyncpg.Connection, url: DatabaseUrl) -> None:
    """For a reader, which changes nothing."""
    version = await _version_of(connection, url)
    if not version:
        raise StorageError("no_data", f"There is no Twinboard data at {url}.")
    if version < len(MIGRATIONS):
        raise StorageError("older_format", f"{url} has an older format. Start a server on it to upgrade it.")


def _check_server(connection: asyncpg.Connection, url: DatabaseUrl) -> None:
    if (major := connection.get_server_version().major) < OLDEST_POSTGRES:
        raise StorageError(
            "bad_database", f"Twinboard needs PostgreSQL {OLDEST_POSTGRES} or later, and {url} is {major}."
        )
    if (encoding := connection.get_settings().server_encoding) != "UTF8":
        raise StorageError(
            "bad_database", f"{url} is in {encoding}, and names need a database made with ENCODING 'UTF8'."
        )


async def _require_no_servers(connection: asyncpg.Connection, url: DatabaseUrl) -> None:
    """One that is running would go on writing in the older format."""
    if await connection.fetch("SELECT FROM servers WHERE leased_until > clock_timestamp()"):
        raise StorageError(
            "older_format",
            f"An older Twinboard is still running on {url}. Stop every server there, and then start this one.",
        )


async def _version_of(connection: asyncpg.Connection, url: DatabaseUrl) -> int:
    """0 if there is none yet. Refuses a newer Twinboard's."""
    # A query of the catalogue sees what another server made while this one waited. `to_regclass` may not.
    if not await connection.fetch(
        "SELECT FROM pg_tables WHERE schemaname = 'twinboard' AND tablename = 'format'"
    ):
        return 0
    version: int = await connection.fetchval("SELECT version FROM twinboard.format")
    if version > len(MIGRATIONS):
        raise StorageError(
            "newer_format",
            f"{url} was written by a newer Twinboard (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade Twinboard to open it. It was left untouched.",
        )
    return version


async def _create(connection: asyncpg.Connection, url: DatabaseUrl) -> None:
    if await connection.fetch("SELECT FROM pg_tables WHERE schemaname = 'twinboard'"):
        raise StorageError(
            "not_twinboard", f"The schema 'twinboard' of {url} holds other tables. It was left untouched."
        )
    # IF NOT EXISTS would ask for the right to create one, even where an administrator has made it already.
    if not await connection.fetch("SELECT FROM pg_namespace WHERE nspname = 'twinboard'"):
        await connection.execute("CREATE SCHEMA twinboard")
    await connection.execute("CREATE TABLE twinboard.format AS SELECT 0 AS version")
