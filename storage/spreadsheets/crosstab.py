"""A grid of nights and players, with a row a night or, turned on its side, a row a player."""

from msgspec import Struct

from twinboard.storage.spreadsheets import headers, refusals, remarks
from twinboard.storage.spreadsheets.amounts import is_absence, is_amount, is_balanced
from twinboard.storage.spreadsheets.dates import written_date
from twinboard.storage.spreadsheets.draft import Draft, Game, Result
from twinboard.storage.spreadsheets.grid import Cell, Row, has_digit, is_formula
from twinboard.storage.spreadsheets.nights import nights_of, undated_night
from twinboard.storage.spreadsheets.players import counts_up, players_of, results_by_name
from twinboard.storage.spreadsheets.sheet import MOST_GAMES, MOST_NAMES
from twinboard.storage.spreadsheets.tables import Table
from twinboard.storage.spreadsheets.totals import RunningTotals
from twinboard.storage.spreadsheets.vocabulary import Role, is_only_total, role_of

_TOTALS = (Role.TOTAL, Role.NET, Role.AMOUNT)
_ASIDES = (Role.STATISTIC, Role.NOTE, Role.CHECK, Role.TIME)


class _Line(Struct, frozen=True):
    """A row or column that crosses the players. Its `label` stands where a date would."""

    label: Cell | None
    row: Row


class _Stated(Struct, frozen=True):
    """Figures that are, or may be, the totals of the games on one side of the first `place` games."""

    line: _Line
    figures: dict[str, Result]
    place: int
    table: int
    is_labelled: bool


def read_a_row_a_night(tables: list[Table], draft: Draft) -> list[Game]:
    columns = [headers.date_column(table.header, table.rows) for table in tables]
    reader = _Reader(draft, is_dated=any(column is not None for column in columns))
    for table, dates in zip(tables, columns, strict=True):
        lines = [_Line(row.at(dates), Row(row.line, _without(row, dates))) for row in table.rows]
        reader.read(_without(table.header, dates), lines)
    return reader.games()


def read_a_row_a_player(tables: list[Table], draft: Draft) -> list[Game]:
    reader = _Reader(draft, is_dated=True)
    for table in tables:
        names = headers.name_column(table.header, table.rows)
        columns: dict[int, dict[int, Cell]] = {}
        for row in table.rows:
            for column, cell in _without(row, names).items():
                columns.setdefault(column, {})[row.line] = cell
        # A date with no results of its own may still be merged across the next column.
        every = sorted(columns.keys() | _without(table.header, names).keys())
        lines = [
            _Line(table.header.at(column), Row(table.header.line, columns.get(column, {})))
            for column in every
        ]
        reader.read({row.line: name for row in table.rows if (name := row.at(names))}, lines)
    return reader.games()


def _without(row: Row, left_out: int | None) -> dict[int, Cell]:
    return {column: cell for column, cell in row.cells.items() if column != left_out}


class _Reader:
    def __init__(self, draft: Draft, is_dated: bool) -> None:
        self._draft = draft
        self._is_dated = is_dated
        self._games: list[tuple[Cell, int, dict[str, Result]]] = []
        self._totals = RunningTotals()
        self._stated: list[_Stated] = []
        self._table_starts: list[int] = []

    def read(self, headings: dict[int, Cell], lines: list[_Line]) -> None:
        self._table_starts.append(len(self._games))
        games = [line.row for line in lines if _may_be_a_game(line)]
        if len(games) > MOST_GAMES:
            raise refusals.too_many_games()
        if len(headings) > 2 * MOST_NAMES:
            raise refusals.too_many_names()
        players = players_of(headings, games, self._draft)
        date: Cell | None = None
        for line in lines:
            date = self._read_line(line, players, date, is_last=line is lines[-1])

    def games(self) -> list[Game]:
        if not self._games:
            raise refusals.no_results()
        self._compare_totals()
        cells = [cell for cell, _, _ in self._games]
        if self._is_dated:
            nights = nights_of(cells, self._draft)
        else:
            nights = [undated_night(cells[0], self._draft)] * len(cells)
        return [
            Game(night, line, results) for night, (_, line, results) in zip(nights, self._games, strict=True)
        ]

    def _read_line(
        self, line: _Line, players: dict[int, str], date: Cell | None, is_last: bool
    ) -> Cell | None:
        """Returns the date that a next line without one would take."""
        label = line.label
        cells = {
            column: cell
            for column, cell in line.row.cells.items()
            if column in players and not is_absence(cell)
        }
        has_date = label is not None and written_date(label) is not None
        if _says_total(line):
            self._state(line, self._figures(cells, players), is_labelled=True)
            return None
        if not any(has_digit(cell) or cell.text.startswith("#") for cell in cells.values()):
            if cells and role_of(label) is None:
                self._draft.remarks.append(remarks.left_out(label or next(iter(cells.values()))))
            return label if has_date else date
        if label and has_date:
            self._add_game(label, line, cells, players)
            return label
        if role_of(label) in _ASIDES or (label is None and counts_up(list(cells.values()))):
            return None
        if label is None and any(role_of(cell) is Role.STATISTIC for cell in line.row.cells.values()):
            self._draft.remarks.append(remarks.line_left_out(line.row))
            return None
        if label is None and all(map(is_formula, cells.values())) and self._is_dated:
            self._draft.remarks.append(remarks.taken_as_total(next(iter(cells.values()))))
            return None
        figures = self._figures(cells, players)
        if label or (self._is_dated and date is None) or self._repeats_totals(figures, is_last):
            self._state(line, figures, is_labelled=False)
            return None
        if date:
            self._draft.remarks.append(remarks.date_carried(line.row.line, date))
        self._add_game(date or next(iter(cells.values())), line, cells, players)
        return date

    def _add_game(self, date: Cell, line: _Line, cells: dict[int, Cell], players: dict[int, str]) -> None:
        results = results_by_name(cells, players, self._draft)
        self._games.append((date, line.row.line, results))
        self._totals.add(results)
        if len(self._games) > MOST_GAMES:
            raise refusals.too_many_games()

    def _figures(self, cells: dict[int, Cell], players: dict[int, str]) -> dict[str, Result]:
        amounts = ((column, self._draft.amounts.peek(cell)) for column, cell in cells.items())
        return {
            players[column]: Result(amount, cells[column]) for column, amount in amounts if amount is not None
        }

    def _state(self, line: _Line, figures: dict[str, Result], is_labelled: bool) -> None:
        self._stated.append(
            _Stated(line, figures, len(self._games), len(self._table_starts) - 1, is_labelled)
        )

    def _repeats_totals(self, figures: dict[str, Result], is_last: bool) -> bool:
        place = len(self._games)
        starts = (0, self._table_starts[-1], self._stated[-1].place if self._stated else 0)
        runs = [range(start, place) for start in starts if place - start > (0 if is_last else 1)]
        return bool(runs and figures) and not self._totals.differences(figures, runs)

    def _compare_totals(self) -> None:
        count = len(self._games)
        tables = [*self._table_starts, count]
        places = [0, *(stated.place for stated in self._stated), count]
        for before, stated, after in zip(places, self._stated, places[2:], strict=False):
            table = range(tables[stated.table], tables[stated.table + 1])
            runs = [
                table,
                range(count),
                range(stated.place),
                range(before, stated.place),
                range(stated.place, after),
            ]
            if stated.line.label and not stated.is_labelled:
                # Under a word of its own, one game's figures over again are more likely another game.
                runs = [run for run in runs if len(run) > 1]
            differences = self._totals.differences(stated.figures, runs)
            if not stated.is_labelled:
                self._judge_unlabelled(stated, is_total=bool(stated.figures) and not differences)
                continue
            for name, found in differences.items():
                self._draft.remarks.append(remarks.total_differs(stated.figures[name].cell, name, found))

    def _judge_unlabelled(self, stated: _Stated, is_total: bool) -> None:
        label, row = stated.line.label, stated.line.row
        first = label or next(iter(row.cells.values()))
        is_like_a_game = is_balanced([result.amount for result in stated.figures.values()])
        if is_total and not (label and has_digit(label) and not label.text.isdigit()):
            self._draft.remarks.append(remarks.taken_as_total(first))
        elif label and (is_like_a_game or has_digit(label)):
            raise refusals.formula(label) if is_formula(label) else refusals.bad_date(label)
        elif is_like_a_game:
            raise refusals.no_date(first.line)
        else:
            self._draft.remarks.append(remarks.left_out(first))


def _says_total(line: _Line) -> bool:
    """Beside a date, a note that mentions a total does not make one."""
    texts = [cell for cell in line.row.cells.values() if not is_amount(cell)]
    if role_of(line.label) in _TOTALS or any(map(is_only_total, texts)):
        return True
    return line.label is None and any(role_of(cell) is Role.TOTAL for cell in texts)


def _may_be_a_game(line: _Line) -> bool:
    is_labelled_otherwise = role_of(line.label) is not None or _says_total(line)
    return not is_labelled_otherwise and any(map(has_digit, line.row.cells.values()))
