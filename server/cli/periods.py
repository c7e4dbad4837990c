"""The options that choose part of a ledger."""

from datetime import datetime
from typing import Annotated

import typer

from twinboard.storage.ledger.timeline import Period

SinceOption = Annotated[
    datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The first night, in the club's time zone.")
]
UntilOption = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The last night.")]
SeasonOption = Annotated[str | None, typer.Option(metavar="NAME", help="A season, or a year that has none.")]


def nights_between(since: datetime | None, until: datetime | None) -> Period:
    return Period(first_night=since.date() if since else None, last_night=until.date() if until else None)
