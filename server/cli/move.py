"""`twinboard move`"""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from twinboard.engine.errors import TwinboardError
from twinboard.server.cli.options import ClubOption, DatabaseOption, DataOption, chosen_club, chosen_location
from twinboard.server.cli.terminal import printable, progress_bar
from twinboard.storage.clubs import ClubRow
from twinboard.storage.errors import ClubElsewhereError
from twinboard.storage.location import Location, location_named
from twinboard.storage.opening import open_store, read_store
from twinboard.storage.sql.moving import clubs_to_move, move_club
from twinboard.storage.sql.store import SqlStore
from twinboard.storage.sqlite.database import FILE_NAME, database_in


def move(
    context: typer.Context,
    to: Annotated[
        str,
        typer.Argument(metavar="FOLDER|URL", help="The data folder or PostgreSQL database to move it to."),
    ],
    data: DataOption = None,
    database: DatabaseOption = None,
    club: ClubOption = None,
    every: Annotated[bool, typer.Option("--all", help="Move every club.")] = False,
    revive: Annotated[
        bool, typer.Option("--revive", help="Move the copy that an earlier move left behind.")
    ] = False,
) -> None:
    """Move a club to another data folder, or into or out of PostgreSQL. A folder's server must be stopped."""
    if every and (club or revive):
        raise typer.BadParameter("It does not go with --club or --revive.", param_hint="--all")
    if not to.strip():
        raise typer.BadParameter(
            "It is empty. If you gave a variable, set it first.", param_hint="FOLDER|URL"
        )
    source, target = chosen_location(context, data, database), location_named(to)
    if isinstance(source, Path):
        source = _folder_of(source)
    if _resolved(source) == _resolved(target):
        raise TwinboardError(
            "bad_folder",
            f"That would move from {source} to itself. Name the source with --data or --database.",
        )
    asyncio.run(_move(source, target, club, every=every, revive=revive))


def _folder_of(source: Path) -> Path:
    database = database_in(source)
    if database.name != FILE_NAME:
        raise TwinboardError(
            "bad_folder", f"{database} is not a data folder. A backup must be restored first."
        )
    return database.parent


def _resolved(location: Location) -> str:
    return str(location.resolve() if isinstance(location, Path) else location)


async def _move(origin: Location, to: Location, wanted: str | None, *, every: bool, revive: bool) -> None:
    is_new = isinstance(to, Path) and not (to / FILE_NAME).exists()
    # Opening either to write would create it, which a mistyped name should not.
    async with read_store(origin) as store:
        chosen = None if every else await chosen_club(store, wanted)
    async with open_store(origin) as source, open_store(to) as target:
        clubs = [chosen] if chosen else await clubs_to_move(source, target)
        for done, club in enumerate(clubs):
            try:
                records = await _move_one(source, target, club, revive)
            except TwinboardError:
                if every:
                    print(f"Clubs still to move: {len(clubs) - done}. Run this again to go on.")
                raise
            except asyncio.CancelledError:
                print(printable(f"The move of {club.name} was cut short. Run this again to finish it."))
                raise
            size = "1 record" if records == 1 else f"{records} records"
            where = f"a new data folder, {to}" if is_new and done == 0 else to
            print(printable(f"Moved {club.name}, with {size}, to {where}."), flush=True)
    if not clubs:
        print(f"There is no club left to move: none is live in {origin}.")
    elif not isinstance(origin, Path):
        print(
            "Take a new dump of the database: restoring an older one would reopen there what has just left."
        )
    elif not isinstance(to, Path):
        print("From now on, back up the database with pg_dump. 'twinboard backup' copies only a folder.")


async def _move_one(source: SqlStore, target: SqlStore, club: ClubRow, revive: bool) -> int:
    try:
        with progress_bar("Moving") as progress:
            return await move_club(source, target, club.id, revive=revive, progress=progress)
    except ClubElsewhereError as error:
        advice = (
            f"A server has {club.name} open, or has a page that asks for it. "
            "It lets go a minute after the last one has left, or when it is stopped."
        )
        raise TwinboardError(error.code, advice) from error
    except TwinboardError as error:
        raise TwinboardError(error.code, f"{club.name} was not moved. {error.message}") from error
