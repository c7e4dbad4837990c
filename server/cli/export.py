"""`twinboard export`"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO, Literal, TypeAlias

import typer
from msgspec.structs import replace

from twinboard.server.cli.options import (
    ClubOption,
    DatabaseOption,
    DataOption,
    ForceOption,
    chosen_location,
    club_to_read,
)
from twinboard.server.cli.periods import SeasonOption, SinceOption, UntilOption, nights_between
from twinboard.server.cli.terminal import progress_bar
from twinboard.storage.clubs import ClubRow, Player
from twinboard.storage.ledger.csv_export import Table, next_csv_piece
from twinboard.storage.ledger.export import Exporter
from twinboard.storage.ledger.timeline import Period, Timeline
from twinboard.storage.ledger.totals import Span
from twinboard.storage.location import Location, names_a_database
from twinboard.storage.opening import read_store
from twinboard.storage.sqlite.backup import check_output

# Each piece's text, and the records that are left after it.
_Pieces: TypeAlias = AsyncIterator[tuple[str, Span]]


def export(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, standard output.")
    ] = None,
    form: Annotated[
        Literal["csv", "hands", "jsonl"] | None,
        typer.Option("--format", help="By default csv for a .csv file, else jsonl."),
    ] = None,
    since: SinceOption = None,
    until: UntilOption = None,
    season: SeasonOption = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    club: ClubOption = None,
    force: ForceOption = False,
) -> None:
    """Write a club's ledger as JSON Lines for `verify`, or its entries or hands as CSV. The server may be running."""
    form = form or ("csv" if file and file.suffix.lower() == ".csv" else "jsonl")
    if form == "jsonl" and (since or until or season):
        raise typer.BadParameter("A signed export is the whole ledger. Export a period with --format csv.")
    if names_a_database(str(file)):
        raise typer.BadParameter(
            "It is the file to write. For PostgreSQL, use --database.", param_hint="FILE"
        )
    location = chosen_location(context, data, database)

    async def write(out: BinaryIO) -> None:
        async with read_store(location) as store:
            row = await club_to_read(store, club)
            stored = store.club(row.id)
            timeline = Timeline(stored.ledger, await stored.membership.calendar())
            period = await timeline.in_season(nights_between(since, until), season)
            period = replace(period, through=(await stored.ledger.head()).seq)
            players = await stored.membership.players()
            if form == "jsonl":
                await _write(out, _signed_pieces(timeline, row, players, period.through or 0))
            else:
                await _write(out, _csv_pieces(form, timeline, players, period))

    with _output(location, file, force) as out:
        asyncio.run(write(out))


async def _write(out: BinaryIO, pieces: _Pieces) -> None:
    with progress_bar("Exporting") as progress:
        async for text, done in pieces:
            out.write(text.encode())
            progress(*done)


async def _signed_pieces(
    timeline: Timeline, club: ClubRow, players: dict[str, Player], through: int
) -> _Pieces:
    exporter, after = Exporter(timeline, club, players, through), -1
    while after < through:
        text, after = await exporter.next_piece(Span(max(after, 0), through))
        yield text, Span(after, through)


async def _csv_pieces(
    table: Table, timeline: Timeline, players: dict[str, Player], period: Period
) -> _Pieces:
    while True:
        rest = await timeline.select(period)
        text, after = await next_csv_piece(table, timeline, rest, players, first=period.after == 0)
        yield text, Span(after, rest.bounds.through)
        if after == rest.bounds.through:
            return
        period = replace(period, after=after)


@contextmanager
def _output(location: Location, file: Path | None, force: bool) -> Iterator[BinaryIO]:
    if not file or str(file) == "-":
        yield sys.stdout.buffer
        return
    check_output(location, file, force)
    partial = file.with_name(f"{file.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as out:
            yield out
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
