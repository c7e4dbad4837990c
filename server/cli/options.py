"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from twinboard.storage.clubs import ClubRow
from twinboard.storage.finding import club_named, why_not_live
from twinboard.storage.location import DatabaseUrl, Location, names_a_database
from twinboard.storage.sqlite.database import default_folder
from twinboard.storage.store import Store

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="TWINBOARD_DATA",
        help="The data folder. By default, your user data folder.",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="TWINBOARD_DATABASE",
        help="A PostgreSQL database to use in place of a data folder.",
    ),
]
ClubOption = Annotated[
    str | None, typer.Option("--club", help="The club's name or id. Needed if there are several clubs.")
]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace what is already there.")]


def chosen_location(context: typer.Context, data: Path | None, database: str | None) -> Location:
    """A flag beats a variable. Of two variables the database wins, since the container's image sets the other."""
    if _is_flag(context, "data") and _is_flag(context, "database"):
        raise typer.BadParameter("It takes the place of --data, so give only one.", param_hint="--database")
    if database is not None and not _is_flag(context, "data"):
        return DatabaseUrl(database)
    if data and names_a_database(str(data)):
        raise typer.BadParameter("It takes a folder. For PostgreSQL, use --database.", param_hint="--data")
    return data.expanduser() if data else default_folder()


def _is_flag(context: typer.Context, parameter: str) -> bool:
    source = context.get_parameter_source(parameter)
    return source is not None and source.name == "COMMANDLINE"


async def chosen_club(store: Store, wanted: str | None) -> ClubRow:
    return await club_named(store, wanted, "--club")


async def club_to_read(store: Store, wanted: str | None) -> ClubRow:
    """As `chosen_club`, with a warning if the club does not live here."""
    club = await chosen_club(store, wanted)
    if warning := await why_not_live(store.club(club.id).membership):
        print(warning, file=sys.stderr)
    return club
