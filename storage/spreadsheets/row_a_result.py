"""A list in which each row is one player's result."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import TypeAlias

from msgspec import Struct

from twinboard.storage.spreadsheets import headers, refusals, remarks
from twinboard.storage.spreadsheets.amounts import is_absence, is_amount
from twinboard.storage.spreadsheets.dates import written_date
from twinboard.storage.spreadsheets.draft import Draft, Game, Result, name_in
from twinboard.storage.spreadsheets.grid import Cell, Row, cells_by_column, has_digit, is_formula
from twinboard.storage.spreadsheets.nets import NetColumns
from twinboard.storage.spreadsheets.nights import nights_of, undated_night
from twinboard.storage.spreadsheets.players import counts_up
from twinboard.storage.spreadsheets.tables import Table, lone_date
from twinboard.storage.spreadsheets.vocabulary import Role, is_only_total, role_of

_GameKey: TypeAlias = tuple[str, str]


class _Entry(Struct, frozen=True):
    """A row with a net. One whose name is missing or is a word such as Total is `doubtful`."""

    name: Cell | None
    result: Result
    date: Cell | None
    game: str
    is_doubtful: bool


def read_a_row_a_result(tables: list[Table], draft: Draft) -> list[Game]:
    lister = _Lister(draft)
    for table in tables:
        lister.read(table)
    entries = _without_totals(lister.entries, draft)
    if not entries:
        raise refusals.no_results()
    groups: dict[tuple[date, str], list[tuple[str, Result]]] = defaultdict(list)
    for night, (name, entry) in zip(_nights(entries, draft), entries, strict=True):
        groups[night, entry.game].append((name_in(name), entry.result))
    return [_game(night, part, draft) for (night, _), group in groups.items() for part in _games_in(group)]


class _Lister:
    """Collects entries. A date or a game's number holds until the next, also from one table to the next."""

    def __init__(self, draft: Draft) -> None:
        self.entries: list[_Entry] = []
        self._draft = draft
        self._date: Cell | None = None
        self._game = ""
        self._is_under_totals = False

    def read(self, table: Table) -> None:
        rows = [row for row in table.rows if not lone_date(row)]
        names = headers.name_column(table.header, rows)
        dates = headers.date_column(table.header, rows)
        games = _game_column(table.header, rows, dates)
        nets = NetColumns(table, self._draft)
        self._remark_on_columns(table.header, rows, {names, dates, games, *nets.used})
        dated = sum(dates in row.cells for row in rows)
        for row in table.rows:
            if heading := lone_date(row):
                self._date, self._game, self._is_under_totals = heading, "", False
                continue
            is_date_missed = dates is not None and dates not in row.cells and 2 * dated > len(rows)
            self._read_row(row, row.at(names), row.at(dates), row.text_at(games), nets, is_date_missed)

    def _read_row(
        self,
        row: Row,
        name: Cell | None,
        date: Cell | None,
        game: str,
        nets: NetColumns,
        is_date_missed: bool,
    ) -> None:
        written = written_date(date) if date else None
        if date and written and (self._date is None or date.text != self._date.text):
            self._date, self._game = date, written.game
        self._game = game or self._game
        self._is_under_totals &= date is None
        is_summary = role_of(date) in (Role.TOTAL, Role.STATISTIC)
        if name is None or is_summary or role_of(name) in (Role.TOTAL, Role.STATISTIC, Role.CHECK):
            self._read_doubtful(row, date if is_summary else name, nets)
        elif self._is_under_totals:
            self._draft.remarks.append(remarks.line_left_out(row))
        elif result := nets.read(row, name):
            if date and not written and date.text not in ('"', "〃", "同上"):
                self._date = date
            if is_date_missed and self._date:
                self._draft.remarks.append(remarks.date_carried(row.line, self._date))
            self.entries.append(_Entry(name, result, date if written else self._date, self._game, False))
        elif not any(map(is_absence, nets.cells_of(row))):
            self._draft.remarks.append(remarks.line_left_out(row))

    def _read_doubtful(self, row: Row, label: Cell | None, nets: NetColumns) -> None:
        label = label or next((cell for cell in row.cells.values() if role_of(cell) is Role.TOTAL), None)
        if result := nets.peek(row):
            self.entries.append(_Entry(label, result, self._date, self._game, True))
        elif typos := [cell for cell in nets.cells_of(row) if has_digit(cell) and not is_formula(cell)]:
            raise refusals.bad_amount(typos[0])
        elif label is None:
            self._draft.remarks.append(remarks.line_left_out(row))
        elif len(row.cells) == 1 and self._date:
            self._is_under_totals = True

    def _remark_on_columns(self, header: Row, rows: list[Row], used: set[int | None]) -> None:
        for column, cells in cells_by_column(rows).items():
            heading = header.at(column)
            if (
                column in used
                or counts_up(cells)
                or role_of(heading) in (Role.NOTE, Role.STATISTIC, Role.TIME)
            ):
                continue
            if heading is None and any(map(is_amount, cells)) and 2 * len(cells) < len(rows):
                # A comma that was typed inside a number pushes its end into a column of its own.
                raise refusals.no_name(next(filter(is_amount, cells)))
            if heading or any(map(has_digit, cells)):
                self._draft.remarks.append(remarks.left_out(heading or cells[0]))


def _game_column(header: Row, rows: list[Row], dates: int | None) -> int | None:
    """One that has a new value on each row numbers the rows, or counts each player's games."""
    columns = cells_by_column(rows)
    for column in headers.columns_with(header, Role.GAME):
        texts = {cell.text for cell in columns.get(column, [])}
        if column != dates and 0 < len(texts) < len(rows):
            return column
    return None


def _without_totals(entries: list[_Entry], draft: Draft) -> list[tuple[Cell, _Entry]]:
    sums = _sums_by_game(entry for entry in entries if not entry.is_doubtful)
    whole = sum(sums.values(), Decimal())
    players = _doubtful_players(entries, sums, draft)
    kept = []
    since_last_total = Decimal()
    for entry in entries:
        if entry.name and (not entry.is_doubtful or entry.name.text in players):
            kept.append((entry.name, entry))
            since_last_total += entry.result.amount
        else:
            _check_total(entry, [since_last_total, sums.get(_game_key(entry), whole), whole], draft)
            since_last_total = Decimal()
    return kept


def _doubtful_players(entries: list[_Entry], sums: dict[_GameKey, Decimal], draft: Draft) -> set[str]:
    """A word such as Sum is a player's name if its figure makes a game sum to zero, alone or with its like."""
    doubtful = [entry for entry in entries if entry.is_doubtful and role_of(entry.name) is not Role.CHECK]
    together = _sums_by_game(doubtful)
    players: dict[str, Cell] = {}
    for entry in doubtful:
        amount, game = entry.result.amount, _game_key(entry)
        others = sums.get(game)
        if entry.name and amount and others != 0 and -(others or 0) in (amount, together[game]):
            players.setdefault(entry.name.text, entry.name)
    draft.remarks += map(remarks.taken_as_player, players.values())
    return set(players)


def _sums_by_game(entries: Iterable[_Entry]) -> dict[_GameKey, Decimal]:
    sums: dict[_GameKey, Decimal] = defaultdict(Decimal)
    for entry in entries:
        sums[_game_key(entry)] += entry.result.amount
    return sums


def _game_key(entry: _Entry) -> _GameKey:
    return entry.date.text if entry.date else "", entry.game


def _check_total(entry: _Entry, sums: list[Decimal], draft: Draft) -> None:
    result = entry.result
    if entry.name is None:
        if result.amount not in sums:
            raise refusals.no_name(result.cell)
        draft.remarks.append(remarks.taken_as_total(result.cell))
    elif role_of(entry.name) is not Role.TOTAL or not (result.amount in sums or is_only_total(entry.name)):
        draft.remarks.append(remarks.left_out(entry.name))
    elif result.amount not in sums:
        draft.remarks.append(remarks.total_differs(result.cell, entry.name.text, sums[0]))


def _nights(entries: list[tuple[Cell, _Entry]], draft: Draft) -> list[date]:
    dates = [entry.date for _, entry in entries if entry.date]
    first_name = entries[0][0]
    if not dates:
        return [undated_night(first_name, draft)] * len(entries)
    if len(dates) < len(entries):
        raise refusals.no_date(first_name.line)
    nights = nights_of(dates, draft)
    names = [name.text for name, _ in entries]
    is_by_name = 1 < len(list(groupby(names))) == len(set(names)) < len(names)
    if is_by_name and min(nights).year != max(nights).year:
        # Going back to the next player's first night looks just like a new year.
        for cell in dates:
            if (written := written_date(cell)) and any(day.year is None for day in written.days.values()):
                raise refusals.sorted_by_name(cell)
    return nights


def _games_in(group: list[tuple[str, Result]]) -> list[list[tuple[str, Result]]]:
    """A night's rows are one game, unless a name comes again after they have summed to zero."""
    runs: list[list[tuple[str, Result]]] = []
    total = Decimal()
    names: set[str] = set()
    for name, result in group:
        if not runs or (total == 0 and (result.amount or name in names)):
            runs.append([])
            names = set()
        runs[-1].append((name, result))
        names.add(name)
        total += result.amount
    games: list[list[tuple[str, Result]]] = []
    for run in runs:
        if not games or not names.isdisjoint(name for name, _ in run):
            games.append([])
            names = set()
        games[-1] += run
        names.update(name for name, _ in run)
    return games


def _game(night: date, entries: list[tuple[str, Result]], draft: Draft) -> Game:
    results: dict[str, Result] = {}
    for name, result in entries:
        if earlier := results.get(name):
            draft.remarks.append(remarks.added_up(name, result.cell.line))
        results[name] = Result(earlier.amount + result.amount, result.cell) if earlier else result
    return Game(night, entries[0][1].cell.line, results)
