"""A club's dates: which night a moment belongs to, and which season a night."""

from datetime import date, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import tzlocal
from msgspec import Struct
from msgspec.structs import replace

HOUR = 3_600_000
_DAY = timedelta(days=1)
_NIGHT_STARTS = timedelta(hours=6)
# Play goes on being last night's until it pauses for this long, or until noon.
_PAUSE = 2 * HOUR
_NOON = time(12)
_EVENING = time(18)


class Season(Struct, frozen=True):
    """The nights from `first` to `last`, or with no `last` until the next season begins.

    Nights that are in none of the host's seasons fall into one for their year, which is not `named`.
    """

    id: str
    name: str
    first: date
    last: date | None = None
    named: bool = True


class Calendar(Struct, frozen=True):
    """The `seasons` are in order, and do not overlap. Until a zone has been chosen, this machine's is used."""

    chosen_zone: str | None = None
    seasons: tuple[Season, ...] = ()

    @property
    def zone(self) -> str:
        return self.chosen_zone or machine_zone()

    def season_of(self, night: date) -> Season:
        """It has no `last` only if it is the latest of the host's, and has no end yet."""
        current = next((season for season in reversed(self.seasons) if season.first <= night), None)
        eve_of_next = next((season.first - _DAY for season in self.seasons if season.first > night), None)
        if current and (current.last is None or night <= current.last):
            return replace(current, last=current.last or eve_of_next)
        first = max(date(night.year, 1, 1), current.last + _DAY if current and current.last else date.min)
        last = min(date(night.year, 12, 31), eve_of_next or date.max)
        return Season(first.isoformat(), str(night.year), first, last, named=False)


class Dater(Struct, frozen=True):
    """Dates a ledger's records in their order. `night` and `last_at` are those of the latest one."""

    zone: str
    night: date | None = None
    last_at: int = 0

    def night_at(self, at: int) -> date:
        """The night of the next record, if it is made at this time."""
        if self.night and abs(at - self.last_at) < _PAUSE:
            # Records of one hour are summed together, so they never part.
            same_hour = at // HOUR == self.last_at // HOUR
            if same_hour or _wall_time(at, self.zone) < datetime.combine(self.night + _DAY, _NOON):
                return self.night
        return night_of(at, self.zone)


def night_of(at: int, zone: str) -> date:
    """The night of play that begins at this time. A night starts at 6 in the morning."""
    return (_wall_time(at, zone) - _NIGHT_STARTS).date()


def evening_of(night: date, zone: str) -> int:
    """The time that stands for results that have only a date."""
    return int(datetime.combine(night, _EVENING, ZoneInfo(zone)).timestamp() * 1000)


def is_known_zone(zone: str) -> bool:
    """Only names that mean the same on every machine, unlike `localtime` or a path."""
    return zone in _zone_names()


@cache
def machine_zone() -> str:
    try:
        zone = tzlocal.get_localzone_name()
    except (ZoneInfoNotFoundError, ValueError):
        return "UTC"
    return zone if is_known_zone(zone) else "UTC"


@cache
def _zone_names() -> frozenset[str]:
    return frozenset((files("tzdata") / "zones").read_text("ascii").split()) - {"Factory"}


def _wall_time(at: int, zone: str) -> datetime:
    return datetime.fromtimestamp(at / 1000, ZoneInfo(zone)).replace(tzinfo=None)
