"""Copies of the whole database. Copying a live file can lose commits, so these use SQLite's backup API."""

import time
from pathlib import Path

from twinboard.storage import schema
from twinboard.storage.database import (
    FILE_NAME,
    SUFFIXES,
    Reader,
    connect,
    create_private,
    database_in,
    explained,
    in_data_folder,
    is_database,
    locked,
)
from twinboard.storage.errors import StorageError
from twinboard.storage.verify import check_file


async def back_up(folder: Path, target: Path, *, overwrite: bool) -> None:
    check_output(folder, target, overwrite)
    (await _copy(database_in(folder), target)).replace(target)


async def restore(backup: Path, folder: Path, *, overwrite: bool) -> Path | None:
    """Make a backup the folder's database. Returns where the one that it replaced was put aside."""
    source, target = database_in(backup), folder / FILE_NAME
    if not is_database(source):
        raise StorageError(
            "no_data", f"{source} is not a database. Only a file from 'twinboard backup' can be restored."
        )
    with explained(target), locked(folder):
        _check_target(source, target, overwrite)
        partial = await _copy(source, target)
        aside = _put_aside(target)
        partial.replace(target)
    return aside


def check_output(folder: Path, target: Path, overwrite: bool) -> None:
    """Refuse a file for a backup or an export of `folder` if writing it would lose something."""
    if in_data_folder(target):
        raise StorageError("exists", f"{target} is part of a data folder. Name another file.")
    _check_target(database_in(folder), target, overwrite)


def _check_target(source: Path, target: Path, overwrite: bool) -> None:
    if target.is_dir():
        raise StorageError("exists", f"{target} is a folder. Name a file.")
    if target.exists() and target.samefile(source):
        raise StorageError("exists", f"{target} is the database that would be copied.")
    if target.exists() and not overwrite:
        raise StorageError("exists", f"{target} already exists. Add --force to replace it.")


async def _copy(source: Path, target: Path) -> Path:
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
                await check_file(Reader(copy))
    except BaseException:
        partial.unlink()
        raise
    return partial


def _put_aside(database: Path) -> Path | None:
    aside = database.with_name(f"replaced-{time.time_ns()}.sqlite3")
    for suffix in SUFFIXES:
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{aside}{suffix}")
    return aside if aside.exists() else None
