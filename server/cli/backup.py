"""`twinboard backup` and `twinboard restore`"""

import asyncio
import sys
from pathlib import Path
from typing import Annotated

import typer

from twinboard.engine.errors import TwinboardError
from twinboard.server.cli.options import DatabaseOption, DataOption, ForceOption, chosen_location
from twinboard.server.cli.terminal import printable
from twinboard.storage.location import Location, names_a_database
from twinboard.storage.sqlite import backup as copies

BackupFile = Annotated[Path, typer.Argument(metavar="FILE", help="The backup file.")]


def backup(
    context: typer.Context,
    file: BackupFile,
    data: DataOption = None,
    database: DatabaseOption = None,
    force: ForceOption = False,
) -> None:
    """Copy a data folder's whole database to a file. The server may be running."""
    folder = _require_folder(chosen_location(context, data, database), file, "pg_dump")
    clubs = asyncio.run(copies.back_up(folder, file, overwrite=force))
    print(f"Backed up to {file}. It holds signing keys, so keep it private.")
    if clubs.moved and not clubs.live:
        print(
            "Every club has been moved away from this folder. Back them up where they are now.",
            file=sys.stderr,
        )


def restore(
    context: typer.Context,
    file: BackupFile,
    data: DataOption = None,
    database: DatabaseOption = None,
    force: ForceOption = False,
) -> None:
    """Put a backup into a data folder. The server must be stopped."""
    folder = _require_folder(chosen_location(context, data, database), file, "pg_restore")
    aside, moved_clubs, missing_clubs = asyncio.run(copies.restore(file, folder, overwrite=force))
    print(
        f"Restored into {folder}." + (f" The database that was there is now {aside.name}." if aside else "")
    )
    for name in missing_clubs:
        print(printable(f"{name} is not in this backup, so it is now only in that file."))
    for name in moved_clubs:
        print(printable(f"{name} has been moved away from this folder, so it stays closed here."))


def _require_folder(location: Location, file: Path, program: str) -> Path:
    if isinstance(location, Path) and not names_a_database(str(file)):
        return location
    raise TwinboardError(
        "bad_database", f"PostgreSQL has backups of its own: use {program}. For a data folder, add --data."
    )
