"""PokerNow's ledger of one game, in which a row is one sitting of a player."""

from collections import defaultdict
from datetime import UTC, date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from msgspec import Struct

from twinboard.storage.ledger.calendar import night_of
from twinboard.storage.spreadsheets import refusals, remarks
from twinboard.storage.spreadsheets.amounts import is_absence
from twinboard.storage.spreadsheets.draft import Draft, Game, Result, name_in
from twinboard.storage.spreadsheets.grid import Cell, Row, is_formula
from twinboard.storage.spreadsheets.nights import undated_night
from twinboard.storage.spreadsheets.sheet import EARLIEST_NIGHT, MOST_RESULTS
from twinboard.storage.spreadsheets.tables import Table
from twinboard.storage.spreadsheets.vocabulary import Role, key_of, role_of

_LAST_YEAR = 9998


class _Sitting(Struct, frozen=True):
    """`times` are its start and end, as far as they are known."""

    player: str
    name: Cell | None
    times: list[datetime]
    net: Result


def read_pokernow(tables: list[Table], draft: Draft) -> list[Game]:
    if sum(len(table.rows) for table in tables) > MOST_RESULTS:
        raise refusals.too_many_results()
    ledgers = [sittings for table in tables if (sittings := _sittings(table, draft))]
    if not ledgers:
        raise refusals.no_results()
    sittings = [sitting for ledger in ledgers for sitting in ledger]
    if draft.answers.scale is None:
        draft.remarks.append(remarks.hundredths())
    if len(ledgers) > 1 and all(sum(sitting.net.amount for sitting in ledger) == 0 for ledger in ledgers):
        # Whole ledgers, pasted one under another.
        return [_game(ledger, draft) for ledger in ledgers]
    return [_game(sittings, draft)]


def _game(sittings: list[_Sitting], draft: Draft) -> Game:
    return Game(_night(sittings, draft), sittings[0].net.cell.line, _results(sittings, draft))


def _sittings(table: Table, draft: Draft) -> list[_Sitting]:
    columns = {key_of(cell.text): column for column, cell in table.header.cells.items()}
    sittings, totals = [], []
    for row in table.rows:
        name, player = row.at(columns.get("playernickname")), row.at(columns.get("playerid"))
        times = [row.at(columns.get(key)) for key in ("sessionstartat", "sessionendat")]
        label = name or player
        if not (name and player) and not any(times) and (label is None or role_of(label) is Role.TOTAL):
            totals.append(row.at(columns.get("net")))
        elif len(row.cells) == 1:
            draft.remarks.append(remarks.line_left_out(row))
        else:
            moments = [_moment(cell) for cell in times if cell and not is_absence(cell)]
            identity = player or name
            sittings.append(
                _Sitting(identity.text if identity else "", name, moments, _net(row, columns, draft))
            )
    found = sum((sitting.net.amount for sitting in sittings), Decimal())
    for cell in totals:
        if cell and draft.amounts.peek(cell) not in (None, found):
            draft.remarks.append(remarks.total_differs(cell, "net", found))
    return sittings


def _net(row: Row, columns: dict[str, int], draft: Draft) -> Result:
    net, buy_in, *outs = (row.at(columns.get(key)) for key in ("net", "buyin", "buyout", "stack"))
    if net and not is_formula(net):
        result = Result(draft.amounts.read(net), net)
        parts = (buy_in, *outs, row.at(columns.get("nitescrow")))
        spent, taken, stack, escrow = (draft.amounts.peek(cell) or Decimal() for cell in parts)
        found = taken + stack - spent
        if buy_in and any(outs) and result.amount not in (found, found + escrow):
            draft.remarks.append(remarks.net_differs(net, found))
        return result
    if buy_in is None or not any(outs):
        raise refusals.no_amount(next(iter(row.cells.values())))
    left_with = sum(draft.amounts.read(cell) for cell in outs if cell)
    return Result(left_with - draft.amounts.read(buy_in), buy_in)


def _moment(cell: Cell) -> datetime:
    try:
        moment = datetime.fromisoformat(cell.text)
    except ValueError as error:
        raise refusals.bad_time(cell) from error
    if not EARLIEST_NIGHT.year < moment.year <= _LAST_YEAR:
        raise refusals.bad_time(cell)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _night(sittings: list[_Sitting], draft: Draft) -> date:
    start = min((time for sitting in sittings for time in sitting.times), default=None)
    if start is None:
        return undated_night(sittings[0].name or sittings[0].net.cell, draft)
    zone = draft.answers.zone or "UTC"
    try:
        ZoneInfo(zone)
    except (LookupError, ValueError, OSError) as error:
        raise refusals.unknown_zone(zone) from error
    night = night_of(int(start.timestamp() * 1000), zone)
    draft.remarks.append(remarks.zone(zone, night))
    return night


def _results(sittings: list[_Sitting], draft: Draft) -> dict[str, Result]:
    by_player: dict[str, list[_Sitting]] = defaultdict(list)
    for sitting in sittings:
        by_player[sitting.player].append(sitting)
    results: dict[str, Result] = {}
    for own in by_player.values():
        # The sort is stable, and PokerNow lists the newest first.
        names = [
            sitting.name for sitting in sorted(own, key=lambda each: each.times, reverse=True) if sitting.name
        ]
        cell = own[0].net.cell
        if not names:
            raise refusals.no_name(cell)
        name = name_in(names[0])
        amount = sum((sitting.net.amount for sitting in own), Decimal())
        if name in results:
            draft.remarks.append(remarks.added_up(name, cell.line))
            amount += results[name].amount
        results[name] = Result(amount, cell)
    return results
