"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from twinboard.storage.clubs import ClubRow
from twinboard.storage.finding import club_named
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
ClubOption = Annotated[
    str | None, typer.Option("--club", help="The club's name or id. Needed if there are several clubs.")
]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace what is already there.")]


def data_folder(data: Path | None) -> Path:
    return data.expanduser() if data else default_folder()


async def chosen_club(store: Store, wanted: str | None) -> ClubRow:
    return await club_named(store, wanted, "--club")


async def club_to_read(store: Store, wanted: str | None) -> ClubRow:
    """As `chosen_club`, with a warning if all that is here is the copy left by a move."""
    club = await chosen_club(store, wanted)
    if await store.club(club.id).membership.has_moved():
        print(
            "This club has been moved to another data folder. This is the copy left behind.", file=sys.stderr
        )
    return club
