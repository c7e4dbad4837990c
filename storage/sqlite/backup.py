"""Copies of the whole database. Copying a live file can lose commits, so these use SQLite's backup API."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from twinboard.storage.clubs import ClubCounts, ClubRow
from twinboard.storage.errors import StorageError
from twinboard.storage.location import Location
from twinboard.storage.sql.clubs import count_clubs, read_clubs
from twinboard.storage.sql.moving import Move, read_moves, save_move
from twinboard.storage.sqlite import schema
from twinboard.storage.sqlite.database import (
    FILE_NAME,
    SUFFIXES,
    FileReader,
    connect,
    create_private,
    database_in,
    explained,
    in_data_folder,
    is_database,
    locked,
    open_reader,
)
from twinboard.storage.sqlite.file_checks import check_pages

# For a club that was backed up in mid-move. That move may have been finished since, so its ticket must not work again.
_NEVER_ARRIVED = Move("spent", arriving=True)


class Restored(NamedTuple):
    """Where the old database has been put, the clubs that stay closed, and those that the backup lacks."""

    aside: Path | None
    moved_clubs: list[str]
    missing_clubs: list[str]


async def back_up(folder: Path, target: Path, *, overwrite: bool) -> ClubCounts:
    """Returns how many clubs the backup holds."""
    check_output(folder, target, overwrite)
    async with _copy(database_in(folder), target) as (_, partial):
        pass
    partial.replace(target)
    async with open_reader(target) as db:
        return await count_clubs(db)


async def restore(backup: Path, folder: Path, *, overwrite: bool) -> Restored:
    """Make a backup the folder's database."""
    source, target = database_in(backup), folder / FILE_NAME
    if not is_database(source):
        raise StorageError(
            "no_data", f"{source} is not a database. Only a file from 'twinboard backup' can be restored."
        )
    with explained(target), locked(folder):
        _check_target(source, target, overwrite)
        replaced_clubs, moves = await _contents_of(target)
        live = [club for club in replaced_clubs if club.id not in moves]
        async with _copy(source, target) as (copy, partial):
            await schema.migrate(copy, await schema.version_of(copy, source))
            await _keep_moves(copy, live, moves)
            clubs, moves = await read_clubs(FileReader(copy)), await read_moves(FileReader(copy))
            await copy.executescript("PRAGMA journal_mode = WAL")
        aside = _put_aside(target)
        partial.replace(target)
    restored = {club.id for club in clubs}
    return Restored(
        aside,
        moved_clubs=[club.name for club in clubs if club.id in moves],
        missing_clubs=[club.name for club in live if club.id not in restored],
    )


def check_output(source: Location, target: Path, overwrite: bool) -> None:
    """Refuse a file for a backup or an export of `source` if writing it would lose something."""
    if in_data_folder(target):
        raise StorageError("exists", f"{target} is part of a data folder. Name another file.")
    _check_target(database_in(source) if isinstance(source, Path) else None, target, overwrite)


def _check_target(source: Path | None, target: Path, overwrite: bool) -> None:
    if target.is_dir():
        raise StorageError("exists", f"{target} is a folder. Name a file.")
    if source and target.exists() and target.samefile(source):
        raise StorageError("exists", f"{target} is the database that would be copied.")
    if target.exists() and not overwrite:
        raise StorageError("exists", f"{target} already exists. Add --force to replace it.")


@asynccontextmanager
async def _copy(source: Path, target: Path) -> AsyncIterator[tuple[aiosqlite.Connection, Path]]:
    """A checked copy beside the target, so that a failure leaves no half-written file under the real name."""
    partial = target.with_name(f"{target.name}.{time.time_ns()}.partial")
    with explained(partial):
        create_private(partial)
    try:
        with explained(source):
            async with connect(source, "ro") as original, connect(partial, "rw") as copy:
                if not await schema.version_of(original, source):
                    raise StorageError("no_data", f"{source} is empty.")
                await original.backup(copy)
                await copy.executescript("PRAGMA journal_mode = DELETE")
                await check_pages(FileReader(copy))
                yield copy, partial
    except BaseException:
        partial.unlink()
        raise


async def _contents_of(database: Path) -> tuple[list[ClubRow], dict[str, Move]]:
    """A database that is missing or damaged has nothing to tell."""
    with suppress(StorageError):
        async with open_reader(database) as db:
            return await read_clubs(db), await read_moves(db)
    return [], {}


async def _keep_moves(copy: aiosqlite.Connection, live: list[ClubRow], moves: dict[str, Move]) -> None:
    """A backup turns back a club's history, but not where it lives."""
    whereabouts: dict[str, Move | None] = {club.id: None for club in live}
    whereabouts.update(moves)
    for club, move in (await read_moves(FileReader(copy))).items():
        if move.arriving:
            whereabouts[club] = _NEVER_ARRIVED
    for club, whereabout in whereabouts.items():
        await copy.execute(*save_move(club, whereabout))


def _put_aside(database: Path) -> Path | None:
    aside = database.with_name(f"replaced-{time.time_ns()}.sqlite3")
    for suffix in SUFFIXES:
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{aside}{suffix}")
    return aside if aside.exists() else None
