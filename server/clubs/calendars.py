"""The host's changes to a club's time zone and seasons."""

from datetime import date
from itertools import pairwise

from msgspec.structs import replace

from twinboard.engine.errors import quoted, shortened
from twinboard.server.clubs import names
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.ledger.calendar import Calendar, Season, is_known_zone

_EARLIEST, _LATEST = date(1970, 1, 1), date(2999, 12, 31)


def checked_zone(zone: str) -> str:
    if not is_known_zone(zone):
        raise RefusedError(
            "unknown_zone",
            f"{quoted(zone, 40)} is not a time zone, such as Asia/Taipei.",
            zone=shortened(zone, 40),
        )
    return zone


def with_season(calendar: Calendar, season: Season) -> Calendar:
    """It takes the place of the season with its id."""
    season = replace(season, name=names.clean(season.name, "name", limits.NAME_LENGTH))
    if not _EARLIEST <= season.first <= (season.last or season.first) <= _LATEST:
        raise RefusedError(
            "bad_season",
            "A season must start in 1970 or later, and cannot end before it starts.",
            why="dates",
        )
    others = without_season(calendar, season.id).seasons
    if len(others) >= limits.SEASONS:
        raise RefusedError(
            "bad_season", f"A club can have {limits.SEASONS} seasons.", why="many", most=limits.SEASONS
        )
    if any(other.name.casefold() == season.name.casefold() for other in others):
        raise RefusedError("bad_season", "Another season has that name.", why="name")
    seasons = tuple(sorted((*others, season), key=lambda each: each.first))
    for earlier, later in pairwise(seasons):
        if (earlier.last or earlier.first) >= later.first:
            other = later if earlier is season else earlier
            raise RefusedError(
                "bad_season", f"Those dates overlap {other.name}.", why="overlap", name=other.name
            )
    return replace(calendar, seasons=seasons)


def without_season(calendar: Calendar, season: str) -> Calendar:
    return replace(calendar, seasons=tuple(each for each in calendar.seasons if each.id != season))
