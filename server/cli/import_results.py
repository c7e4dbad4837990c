"""`twinboard import`"""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from datetime import date, datetime
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import typer
from msgspec.structs import replace
from rich.table import Column, Table

from twinboard.engine.errors import TwinboardError, quoted
from twinboard.server import clock, randomness
from twinboard.server.cli.options import ClubOption, DatabaseOption, DataOption, chosen_club, chosen_location
from twinboard.server.cli.terminal import console, print_json, printable, signed
from twinboard.server.clubs.bookkeeping import Bookkeeping
from twinboard.server.clubs.calendars import checked_zone
from twinboard.server.clubs.importing.importer import Importer
from twinboard.server.clubs.importing.matching import KnownPeople
from twinboard.server.clubs.importing.plan import KnownNights, Plan, plan_import
from twinboard.server.clubs.members import Members
from twinboard.server.protocol.imports import ImportChoices, PlannedGame, Who
from twinboard.storage.chain import Chain
from twinboard.storage.change import Change
from twinboard.storage.errors import ClubElsewhereError, StorageError
from twinboard.storage.finding import why_not_live
from twinboard.storage.ledger.calendar import machine_zone, night_of
from twinboard.storage.location import DatabaseUrl, Location
from twinboard.storage.opening import open_store, read_store
from twinboard.storage.spreadsheets.sheet import LARGEST_FILE, Answers, Question, Scale
from twinboard.storage.sqlite.database import holds_data
from twinboard.storage.store import Store

_QUESTIONS = {
    "date_order": "the order of day and month in {text} is not clear",
    "year": "the date {text} has no year, so that of the first night is needed",
    "night": "the file has no dates",
    "decimal_mark": "the mark in {text} could be a decimal point or a thousands separator",
    "scale": "{text} is not a whole number of points",
    "tab": "several tabs hold results",
}
_EXAMPLES = {"year": "YYYY", "night": "YYYY-MM-DD"}
_CLASHES = {
    "results": "the club already has other results",
    "hands": "the club has hands that were played",
    "voided": "this game was imported before, and then voided",
}


class _Job(NamedTuple):
    file: str
    data: bytes
    choices: ImportChoices

    def plan(self, people: KnownPeople, nights: KnownNights, zone: str) -> Plan:
        """Refuses a file that has anything open."""
        answers = replace(self.choices.answers, zone=checked_zone(self.choices.answers.zone or zone))
        plan = plan_import(self.data, replace(self.choices, answers=answers), people, nights)
        if plan.sheet.questions:
            raise TwinboardError("bad_import", " ".join(map(_question_text, plan.sheet.questions)))
        if unused := self.choices.names.keys() - plan.meant.keys():
            raise TwinboardError("bad_import", f"--name: nobody in the file is called {quoted(min(unused))}.")
        if problems := plan.problems:
            others = f" {len(problems) - 1} more games have a problem." if len(problems) > 1 else ""
            raise TwinboardError("bad_import", _problem_text(problems[0]) + others)
        return plan


def import_results(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help="CSV, TSV or xlsx. - reads standard input.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    club: ClubOption = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Change nothing. It needs no data folder.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each night.")] = False,
    date_order: Annotated[
        Literal["dmy", "mdy", "ymd"] | None, typer.Option(help="For dates like 3/6/26.")
    ] = None,
    year: Annotated[
        int | None, typer.Option(min=1970, max=2999, help="That of the file's first night.")
    ] = None,
    night: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The date of a file that has none.")
    ] = None,
    time_zone: Annotated[
        str | None, typer.Option(help="Such as Asia/Taipei, for times in UTC. By default, the club's.")
    ] = None,
    scale: Annotated[Scale | None, typer.Option(help="Multiplies each amount, to make whole points.")] = None,
    decimal_mark: Annotated[Literal[".", ","] | None, typer.Option(help="For amounts like 1.234.")] = None,
    tab: Annotated[str | None, typer.Option(help="The sheet of a workbook.")] = None,
    name: Annotated[
        list[str] | None,
        typer.Option(metavar="WRITTEN=PLAYER", help="Whom a name in the file means. Repeatable."),
    ] = None,
    on_clash: Annotated[
        Literal["add", "skip"] | None,
        typer.Option(help="For a night on which the club has other results or hands."),
    ] = None,
    skip_unbalanced: Annotated[
        bool, typer.Option("--skip-unbalanced", help="Leave out games that do not sum to zero.")
    ] = False,
) -> None:
    """Import nights' results from a spreadsheet, all or nothing. Games that the club already has are left out."""
    answers = Answers(date_order, year, night.date() if night else None, decimal_mark, scale, tab, time_zone)
    choices = ImportChoices(answers, dict(map(_who, name or ())), (), on_clash or "ask", skip_unbalanced)
    job, location = _Job(Path(file).name, _read(file), choices), chosen_location(context, data, database)
    plan = asyncio.run(_rehearse(job, location, club) if dry_run else _import(job, location, club))
    for note in _notes(plan):
        print(printable(note), file=sys.stderr)
    if as_json:
        _print_nights(plan)
    else:
        _print_totals(plan, dry_run)


def _who(option: str) -> tuple[str, Who]:
    written, _, player = option.partition("=")
    if not player.strip():
        raise typer.BadParameter('Write it as --name "Adda=Ada".', param_hint="--name")
    return written.strip(), Who(name=player.strip())


def _read(source: str) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    with nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as file:
        return file.read(LARGEST_FILE + 1)


async def _rehearse(job: _Job, location: Location, club: str | None) -> Plan:
    if club or isinstance(location, DatabaseUrl) or holds_data(location):
        async with read_store(location) as store:
            if club or await store.clubs():
                return await _import_into(store, job, club, write=False)
    zone = machine_zone()
    return job.plan(KnownPeople(), KnownNights(night_of(clock.now(), zone)), zone)


async def _import(job: _Job, location: Location, club: str | None) -> Plan:
    # Opening it to write would create it, which a mistyped name should not.
    async with read_store(location) as store:
        await chosen_club(store, club)
    try:
        async with open_store(location) as store:
            return await _import_into(store, job, club, write=True)
    except ClubElsewhereError as error:
        advice = "A server has this club open. Import on the ledger's page, under Tools, or once everyone has left."
        raise StorageError(error.code, advice) from error
    except StorageError as error:
        if error.code != "folder_locked":
            raise
        advice = "The server is running. Import on the ledger's page, under Tools, or stop the server first."
        raise StorageError(error.code, advice) from error


async def _import_into(store: Store, job: _Job, wanted: str | None, *, write: bool) -> Plan:
    row = await chosen_club(store, wanted)
    club = store.club(row.id)
    if write:
        await club.claim()
    if cause := await why_not_live(club.membership):
        raise TwinboardError("club_moved", f"{cause} Import where the club is live.")
    members, calendar = await Members.load(club.membership), await club.membership.calendar()
    assert members
    bookkeeping = Bookkeeping(
        club.ledger, Chain(row.id, row.private_key, await club.ledger.head()), members, calendar
    )
    await bookkeeping.load()
    importer = Importer(club.ledger, members, bookkeeping)
    known = await importer.known()
    plan = job.plan(known.people, known.nights, calendar.zone)
    if write and plan.new:
        async with Change(club) as change:
            await importer.write(change, row.host, job.file, randomness.new_id(), plan, known)
    return plan


def _question_text(question: Question) -> str:
    cause = _QUESTIONS[question.topic].format(text=quoted(question.text))
    values = " or ".join(question.choices) or _EXAMPLES[question.topic]
    opening = f"Line {question.line}: {cause}" if question.line else cause.capitalize()
    return f"{opening}. Add --{question.topic.replace('_', '-')} {values}."


def _problem_text(game: PlannedGame) -> str:
    where = f"Line {game.line}, {game.night}"
    if game.status == "future":
        return f"{where}: that night is in the future. Correct the date, or check --year and --date-order."
    if game.clash and game.status == "clash":
        return f"{where}: {_CLASHES[game.clash]} on that night. Add --on-clash add or --on-clash skip."
    cause = (
        "it has fewer than two players"
        if game.status == "alone"
        else f"it sums to {signed(game.off)}, not to zero"
    )
    return f"{where}: {cause}. Correct the file, or leave such games out with --skip-unbalanced."


def _notes(plan: Plan) -> Iterator[str]:
    yield from (remark.message for remark in plan.sheet.remarks)
    for each in plan.names:
        if each.name != each.written and each.match != "chosen":
            yield f"{quoted(each.written, 40)} is read as {each.name}."
        elif each.similar:
            similar = each.similar.same_as or each.similar.name
            yield f'{each.name} is a new player. If it is {similar}, add --name "{each.written}={similar}".'
    for game in plan.games:
        if game.status == "skipped":
            yield f"Line {game.line}, {game.night}: left out."
    if known := sum(game.status == "duplicate" for game in plan.games):
        yield f"Games in the ledger already: {known} of the file's {len(plan.games)}."


def _print_nights(plan: Plan) -> None:
    names = {player.id: player.name for player in plan.meant.values()}
    for night, of_night in groupby(plan.new, key=lambda game: game.night):
        games, nets = list(of_night), Counter[str]()
        for game in games:
            nets.update(game.nets)
        players = [{"name": names[player], "net": net} for player, net in nets.items()]
        print_json({"date": night, "players": players, "games": len(games)})


def _print_totals(plan: Plan, dry_run: bool) -> None:
    out = console()
    if not plan.new:
        out.print("There is nothing new to import.")
        return
    table = Table(
        "Player",
        Column("Games", justify="right"),
        Column("Net", justify="right"),
        "",
        box=None,
        pad_edge=False,
    )
    for total in plan.totals:
        table.add_row(
            printable(total.name), str(total.games), signed(total.net), "" if total.player else "new"
        )
    out.print(table)
    out.print(f"{'Would import' if dry_run else 'Imported'} {_extent([game.night for game in plan.new])}.")


def _extent(nights: list[date]) -> str:
    games = f"{len(nights):,} game{'s' * (len(nights) > 1)}"
    if nights[0] == nights[-1]:
        return f"{games} on {nights[0]}"
    return f"{games} on {len(set(nights)):,} nights, from {nights[0]} to {nights[-1]}"
