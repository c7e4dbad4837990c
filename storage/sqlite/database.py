"""Opening a data folder: one locked writer, and read-only connections for everything else."""

import os
import sqlite3
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

import aiosqlite
import filelock
import platformdirs

from twinboard.storage.errors import StorageError
from twinboard.storage.sql.database import Statement, Values
from twinboard.storage.sqlite import schema
from twinboard.storage.sqlite.transactions import WRITING_SETTINGS, writing_connection
from twinboard.storage.sqlite.writer import Writer

FILE_NAME = "twinboard.sqlite3"
SUFFIXES = ("", "-wal", "-shm")
_LOCK_NAME = "twinboard.lock"
# Reading all of a larger file would make every restart slow. `twinboard verify` checks those.
CHECKED_ON_OPENING = 100 * 2**20

# For upserts with no conflict target.
OLDEST_SQLITE = (3, 35)
_WAL_MODE = b"\x02\x02"


def default_folder() -> Path:
    return platformdirs.user_data_path("twinboard", appauthor=False)


class FileReader:
    """A `Reader` on read-only connections."""

    def __init__(
        self, connection: aiosqlite.Connection, for_sums: aiosqlite.Connection | None = None
    ) -> None:
        self._connection = connection
        self._for_sums = for_sums or connection

    async def rows(self, sql: str, values: Values = ()) -> list[Any]:
        return await _fetch(self._connection, sql, values)

    async def summed_rows(self, sql: str, values: Values) -> list[Any]:
        return await _fetch(self._for_sums, sql, values)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[None]:
        await self.rows("BEGIN")
        # The other connection would see a later moment.
        for_sums, self._for_sums = self._for_sums, self._connection
        try:
            yield
        finally:
            self._for_sums = for_sums
            await self.rows("ROLLBACK")


async def _fetch(connection: aiosqlite.Connection, sql: str, values: Values) -> list[Any]:
    try:
        return list(await connection.execute_fetchall(sql, values))
    except sqlite3.DatabaseError as error:
        raise StorageError("unreadable", f"The database could not be read ({error}).") from error


class Database(FileReader):
    """A reader with the folder's one writer beside it."""

    def __init__(
        self, connection: aiosqlite.Connection, writer: Writer, for_sums: aiosqlite.Connection | None = None
    ) -> None:
        super().__init__(connection, for_sums)
        self.writer = writer

    async def write(self, *statements: Statement) -> None:
        await self.writer.write(*statements)


@asynccontextmanager
async def open_database(folder: Path) -> AsyncIterator[Database]:
    """Lock the folder, then create or upgrade its database."""
    path = folder / FILE_NAME
    async with AsyncExitStack() as stack:
        with explained(path):
            stack.enter_context(locked(folder))
            create_private(path)
            async with connect(path, "ro") as probe:
                version = await schema.version_of(probe, path)
                await _refuse_if_damaged(probe)
            async with connect(path, "rw") as upgrading:
                await upgrading.executescript(f"PRAGMA journal_mode = WAL; {WRITING_SETTINGS}")
                await schema.migrate(upgrading, version)
            writing = stack.enter_context(writing_connection(_address(path, "rw")))
            reading = await stack.enter_async_context(connect(path, "ro"))
            for_sums = await stack.enter_async_context(connect(path, "ro"))
        writer = Writer(writing)
        stack.push_async_callback(writer.close)
        yield Database(reading, writer, for_sums)


@asynccontextmanager
async def open_reader(source: Path) -> AsyncIterator[FileReader]:
    """Read a data folder or a backup without changing it, whether or not its server is running."""
    path = database_in(source)
    async with AsyncExitStack() as stack:
        with explained(path):
            connection = await stack.enter_async_context(connect(path, "ro"))
            if (version := await schema.version_of(connection, path)) < len(schema.MIGRATIONS):
                # An empty name is a private temporary file, so only a copy is upgraded.
                original, connection = connection, await stack.enter_async_context(aiosqlite.connect(""))
                await original.backup(connection)
                await schema.migrate(connection, version)
                for_sums = connection
            else:
                for_sums = await stack.enter_async_context(connect(path, "ro"))
        # Closing would otherwise wait for a long query that nobody wants any more.
        stack.push_async_callback(for_sums.interrupt)
        yield FileReader(connection, for_sums)


def database_in(source: Path) -> Path:
    if not holds_data(source):
        raise StorageError("no_data", f"There is no Twinboard data at {source}.")
    return source if source.is_file() else source / FILE_NAME


def holds_data(source: Path) -> bool:
    return source.is_file() or (source / FILE_NAME).is_file()


def is_database(file: Path) -> bool:
    with file.open("rb") as content:
        return content.read(16) == b"SQLite format 3\0"


def in_data_folder(file: Path) -> bool:
    """Whether this is one of the files that a server keeps.

    A backup may share a name, but is not in WAL mode. The lock alone would not tell, since Windows deletes it.
    """
    if file.name.lower() not in (_LOCK_NAME, *(FILE_NAME + suffix for suffix in SUFFIXES)):
        return False
    if file.with_name(_LOCK_NAME).exists():
        return True
    with suppress(OSError), file.with_name(FILE_NAME).open("rb") as database:
        return database.read(20)[18:] == _WAL_MODE
    return False


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    # The folder holds signing keys and the seeds of hands in play.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = filelock.FileLock(folder / _LOCK_NAME)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        message = (
            f"Another Twinboard server is using {folder}. Stop it, or choose another folder with --data."
        )
        raise StorageError("folder_locked", message) from None
    try:
        yield
    finally:
        _hand_back(folder)
        lock.release()


def _hand_back(folder: Path) -> None:
    """Files that root makes in a service's folder, by a restore or a move, must open for the service."""
    if sys.platform != "win32" and os.geteuid() == 0:
        for name in (FILE_NAME, _LOCK_NAME):
            with suppress(OSError):
                owner = folder.stat()
                os.lchown(folder / name, owner.st_uid, owner.st_gid)


async def _refuse_if_damaged(connection: aiosqlite.Connection) -> None:
    ((size,),) = await connection.execute_fetchall(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    )
    if size <= CHECKED_ON_OPENING:
        ((verdict,),) = await connection.execute_fetchall("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise sqlite3.DatabaseError("the file is damaged")


def create_private(path: Path) -> None:
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def connect(path: Path, mode: str) -> aiosqlite.Connection:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            "old_sqlite",
            f"Twinboard needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Install a newer Python or SQLite. Your data was left untouched.",
        )
    return aiosqlite.connect(_address(path, mode), uri=True, isolation_level=None)


def _address(path: Path, mode: str) -> str:
    return f"{uri_of(path.resolve())}?mode={mode}"


def uri_of(path: PurePath) -> str:
    """Unlike `Path.as_uri`, this keeps a Windows share's server out of the authority, where SQLite refuses it."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError("bad_folder", f"Cannot use the folder {path.parent}: {cause}.") from error
    except sqlite3.DatabaseError as error:
        denied = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY"))
        advice = (
            "check that this user may read and write it" if denied else "restore a backup if it is damaged"
        )
        raise StorageError(
            "unreadable", f"Cannot open {path}: {error}. It was left untouched; {advice}."
        ) from error
