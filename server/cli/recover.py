"""`twinboard recover`"""

import asyncio
from typing import Annotated

import typer

from twinboard.server.cli.options import ClubOption, DatabaseOption, DataOption, chosen_location, club_to_read
from twinboard.server.cli.terminal import printable
from twinboard.server.clubs import device_links
from twinboard.server.settings import DEFAULT_PORT
from twinboard.storage.location import Location
from twinboard.storage.opening import read_store


def recover(
    context: typer.Context,
    data: DataOption = None,
    database: DatabaseOption = None,
    club: ClubOption = None,
    url: Annotated[
        str, typer.Option(envvar="TWINBOARD_PUBLIC_URL", help="The address that players open.")
    ] = f"http://127.0.0.1:{DEFAULT_PORT}",
) -> None:
    """Print a sign-in link for a host who has lost their device. The server may be running."""
    if not url.startswith(("http://", "https://")):
        raise typer.BadParameter("It must start with http:// or https://.", param_hint="--url")
    asyncio.run(_recover(chosen_location(context, data, database), club, url.rstrip("/")))


async def _recover(location: Location, wanted: str | None, url: str) -> None:
    async with read_store(location) as store:
        club = await club_to_read(store, wanted)
        membership = store.club(club.id).membership
        host = (await membership.players())[club.host]
        code = await device_links.issue(membership, club, host.id, "console")
    print(printable(f"This link signs in {host.name}, host of {club.name}."), end=" ")
    print(f"It works once, within {device_links.LIFETIME_HOURS} hours.\n{url}/#/claim/{club.id}/{code}")
