"""`twinboard history`"""

import asyncio
from datetime import datetime
from typing import Annotated, NamedTuple
from zoneinfo import ZoneInfo

import msgspec
import typer
from rich.table import Column, Table

from twinboard.engine.errors import TwinboardError, quoted
from twinboard.server.cli.options import ClubOption, DatabaseOption, DataOption, chosen_location, club_to_read
from twinboard.server.cli.periods import SeasonOption, SinceOption, UntilOption, nights_between
from twinboard.server.cli.terminal import console, print_json, printable, signed
from twinboard.server.clubs.names import Roster
from twinboard.server.clubs.summaries import summary
from twinboard.server.protocol.replies import Summary
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import Filter
from twinboard.storage.ledger.report import Line, read_sums
from twinboard.storage.ledger.timeline import Period, Timeline
from twinboard.storage.location import Location
from twinboard.storage.opening import read_store


class _History(NamedTuple):
    club: str
    calendar: Calendar
    names: dict[str, str]
    lines: list[Line]
    records: list[Summary]


def history(
    context: typer.Context,
    data: DataOption = None,
    database: DatabaseOption = None,
    club: ClubOption = None,
    since: SinceOption = None,
    until: UntilOption = None,
    season: SeasonOption = None,
    player: Annotated[str | None, typer.Option(help="List only this player's hands.")] = None,
    limit: Annotated[int, typer.Option(min=0, max=10_000, help="How many records to list.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each record.")] = False,
) -> None:
    """Print a club's standings and latest hands. The server may be running."""
    location = chosen_location(context, data, database)
    found = asyncio.run(_read(location, club, nights_between(since, until), season, player, limit))
    if as_json:
        for record in found.records:
            print_json(_as_json(record, found))
        return
    out = console()
    out.print(printable(found.club), style="bold")
    out.print(_standings(found) if found.lines else "No hands in this period.")
    if found.records:
        out.print()
        out.print(_records(found))


async def _read(
    location: Location, wanted: str | None, period: Period, season: str | None, name: str | None, limit: int
) -> _History:
    async with read_store(location) as store:
        club = await club_to_read(store, wanted)
        stored = store.club(club.id)
        timeline = Timeline(stored.ledger, await stored.membership.calendar())
        selection = await timeline.select(await timeline.in_season(period, season))
        players = (await stored.membership.players()).values()
        player = Roster(players).player_named(name or "")
        if name and not player:
            raise TwinboardError("unknown_player", f"Nobody in this club is called {quoted(name)}.")
        people = await Identities.load(stored.ledger)
        sums = await read_sums(stored.ledger, people, selection, bots=False)
        records = await timeline.history_page(
            selection, Filter(people.ids_of(player.id if player else None)), limit
        )
        voids = await stored.ledger.voids_of([record.body.seq for record in records])
    summaries = [summary(record, selection, people, voids.get(record.body.seq)) for record in records]
    return _History(
        club.name, timeline.calendar, {each.id: each.name for each in players}, sums.lines, summaries
    )


def _as_json(record: Summary, found: _History) -> dict[str, object]:
    return {
        "record": record.seq,
        "kind": record.kind,
        "time": _time_of(record, found).isoformat(timespec="seconds"),
        "date": record.night,
        "season": found.calendar.season_of(record.night).name,
        "players": [
            {"name": found.names[player], "net": net, "id": player} for player, net in _best_first(record)
        ],
        "voided_by": record.voided_by,
        "details": msgspec.to_builtins(record.details),
    }


def _standings(found: _History) -> Table:
    figures = (
        "Net",
        "Hands",
        "Top",
        "Middle",
        "Bottom",
        "Home Runs",
        "Against",
        "Bonuses",
        "Adjusted",
        "Entered",
    )
    table = Table("Player", *(Column(title, justify="right") for title in figures), box=None, pad_edge=False)
    for line in found.lines:
        table.add_row(
            printable(found.names[line.player]),
            signed(line.net),
            str(line.hands),
            *map(signed, (line.top, line.middle, line.bottom)),
            str(line.sweeps),
            str(line.swept),
            *map(signed, (line.bonus, line.adjusted, line.entered)),
        )
    return table


def _records(found: _History) -> Table:
    table = Table(Column("Record", justify="right"), "Time", "What", "Points", box=None, pad_edge=False)
    for record in found.records:
        table.add_row(
            str(record.seq),
            _time_of(record, found).strftime("%Y-%m-%d %H:%M"),
            printable(_description(record)),
            printable(
                ", ".join(f"{found.names[player]} {signed(net)}" for player, net in _best_first(record))
            ),
        )
    return table


def _description(record: Summary) -> str:
    details = record.details
    what = f"{record.kind} {details.target or ''}".strip()
    what += f": {details.game or details.reason or details.name or details.file or record.night}"
    if record.kind == "results_void":
        what += f", for {record.night}"
    elif details.replaces:
        what += f", correcting {details.replaces}"
    elif details.restores:
        what += f", bringing back {details.restores}"
    return what + (" (voided)" if record.voided_by else "")


def _best_first(record: Summary) -> list[tuple[str, int]]:
    return sorted(record.nets.items(), key=lambda each: -each[1])


def _time_of(record: Summary, found: _History) -> datetime:
    return datetime.fromtimestamp(record.at / 1000, ZoneInfo(found.calendar.zone))
