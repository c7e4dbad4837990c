"""A club's ledger as rows for analysis. Nothing here can change it, and the server may be running."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from os import PathLike, fspath
from typing import NamedTuple, TypedDict, TypeVar, Unpack

from twinboard.storage.clubs import Player
from twinboard.storage.finding import club_named
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.nights import NightReader
from twinboard.storage.ledger.report import read_sums
from twinboard.storage.ledger.rows import EntryRow, HandRow, RowReader
from twinboard.storage.ledger.timeline import Period, Selection, Timeline
from twinboard.storage.ledger.totals import Span
from twinboard.storage.location import location_named
from twinboard.storage.opening import read_store
from twinboard.storage.sqlite.database import default_folder

__all__ = ["EntryRow", "HandRow", "Ledger", "NightRow", "StandingRow"]

_Row = TypeVar("_Row")
_RECORDS_A_READ = 500


class StandingRow(NamedTuple):
    """`net` is the three rows, `bonus`, what was `adjusted`, and results `entered` without cards."""

    player: str
    player_id: str
    net: int
    hands: int
    top: int
    middle: int
    bottom: int
    bonus: int
    adjusted: int
    entered: int
    sweeps: int
    swept: int


class NightRow(NamedTuple):
    """One player's night. Someone who is not `present` had only a correction on that date."""

    night: date
    season: str
    player: str
    player_id: str
    net: int
    present: bool
    won: bool


class _When(TypedDict, total=False):
    since: date | str
    until: date | str
    season: str


class _Opened(NamedTuple):
    timeline: Timeline
    selection: Selection
    players: dict[str, Player]
    people: Identities


class Ledger:
    """One club in a data folder, a backup or a `postgresql://` database. With several, `club` is its name or id.

    Each method reads afresh, and takes the first and last night as `since` and `until`, or a `season` by name.
    """

    def __init__(self, source: str | PathLike[str] | None = None, club: str | None = None) -> None:
        self._source = location_named(fspath(source)) if source else default_folder()
        self._club = club

    def standings(self, **when: Unpack[_When]) -> list[StandingRow]:
        """Among people, best first."""
        return self._read(_standings, when)

    def nights(self, **when: Unpack[_When]) -> list[NightRow]:
        """Among people, oldest first."""
        return self._read(_nights, when)

    def entries(self, **when: Unpack[_When]) -> list[EntryRow]:
        """The rows of the CSV export."""
        return self._read(lambda opened: _rows(opened, RowReader.entries), when)

    def hands(self, **when: Unpack[_When]) -> list[HandRow]:
        """The rows of the export of hands."""
        return self._read(lambda opened: _rows(opened, RowReader.hands), when)

    def _read(self, rows_of: Callable[[_Opened], Awaitable[list[_Row]]], when: _When) -> list[_Row]:
        if unknown := when.keys() - _When.__optional_keys__:
            raise TypeError(f"Unknown argument {min(unknown)!r}. Use since, until or season.")
        period = Period(first_night=_night(when.get("since")), last_night=_night(when.get("until")))

        async def read() -> list[_Row]:
            async with read_store(self._source) as store:
                club = store.club((await club_named(store, self._club, "club=")).id)
                timeline = Timeline(club.ledger, await club.membership.calendar())
                selection = await timeline.select(await timeline.in_season(period, when.get("season")))
                people = await Identities.load(club.ledger)
                return await rows_of(_Opened(timeline, selection, await club.membership.players(), people))

        # A notebook already has an event loop in this thread.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, read()).result()


def _night(given: date | str | None) -> date | None:
    if isinstance(given, str):
        return date.fromisoformat(given)
    # A datetime, as pandas gives, cannot be compared with a date.
    return date(given.year, given.month, given.day) if given else None


async def _standings(opened: _Opened) -> list[StandingRow]:
    sums = await read_sums(opened.timeline.ledger, opened.people, opened.selection, bots=False)
    figures = StandingRow._fields[2:]
    return [
        StandingRow(opened.players[line.player].name, line.player, *(getattr(line, name) for name in figures))
        for line in sums.lines
    ]


async def _nights(opened: _Opened) -> list[NightRow]:
    timeline, selection, players, people = opened
    return [
        NightRow(
            night=night.night,
            season=timeline.calendar.season_of(night.night).name,
            player=players[player].name,
            player_id=player,
            net=net,
            present=player in night.present,
            won=player in night.winners,
        )
        for night in await NightReader(timeline, people, selection, bots=False).nights()
        for player, net in night.nets.items()
    ]


async def _rows(opened: _Opened, read: Callable[[RowReader, Span], Awaitable[list[_Row]]]) -> list[_Row]:
    reader, rows = await RowReader.open(opened.timeline, opened.selection, opened.players), list[_Row]()
    for span in opened.selection.spans:
        for piece in span.in_pieces(_RECORDS_A_READ):
            rows += await read(reader, piece)
    return rows
