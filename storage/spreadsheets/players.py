"""Which columns of a grid of nights are players.

A heading alone cannot tell, since a friend may be called Win and a column of figures anything at all. What tells
is that the players of a game sum to zero.
"""

from decimal import Decimal
from itertools import combinations, pairwise

from twinboard.storage.spreadsheets import refusals, remarks
from twinboard.storage.spreadsheets.amounts import is_absence, is_amount, is_balanced, is_figure
from twinboard.storage.spreadsheets.draft import Draft, Result, name_in
from twinboard.storage.spreadsheets.grid import Cell, Row, has_digit, is_formula
from twinboard.storage.spreadsheets.vocabulary import Role, role_of

_MOST_DOUBTFUL = 5
_SUMS = (Role.TOTAL, Role.NET, Role.AMOUNT, Role.CHECK)


def players_of(headings: dict[int, Cell], games: list[Row], draft: Draft) -> dict[int, str]:
    """The players' names by column. Every other column that could have been one gets a remark."""
    grid = _Grid(games, draft)
    unworded = {column for column in grid.columns if column in headings and role_of(headings[column]) is None}
    players = {column for column in unworded if grid.is_mostly_amounts(column)}
    worded = [column for column in grid.columns if column in headings and column not in unworded]
    doubtful = [
        column for column in worded if role_of(headings[column]) is not Role.CHECK and grid.has_points(column)
    ]
    for column in grid.needed_to_balance(players, doubtful):
        players.add(column)
        draft.remarks.append(remarks.taken_as_player(headings[column]))
    players -= grid.only_upsets_balance(players)
    balanced = grid.balanced_games(players)
    sums = grid.sums(players)
    for column, cells in grid.columns.items():
        if column in players or (column not in unworded and counts_up(list(cells.values()))):
            continue
        heading = headings.get(column)
        figures = [game for game, cell in cells.items() if has_digit(cell) or cell.text.startswith("#")]
        is_missed = 2 * sum(game not in balanced for game in figures) > len(figures)
        if column in unworded and is_missed:
            players.add(column)
        elif heading and role_of(heading) in _SUMS:
            _compare_sums(heading, cells, sums, draft)
        elif heading is None and grid.repeats(column, sums):
            continue
        elif heading is None and is_missed and grid.has_points(column):
            raise refusals.no_name(cells[figures[0]])
        elif role_of(heading) is None or is_missed or grid.has_points(column):
            draft.remarks.append(remarks.left_out(heading or next(iter(cells.values()))))
    return {column: name_in(headings[column]) for column in sorted(players)}


def results_by_name(cells: dict[int, Cell], players: dict[int, str], draft: Draft) -> dict[str, Result]:
    """One game's results, from its cells and the players' names, both by column."""
    results = {}
    for column, cell in cells.items():
        if column in players and not is_absence(cell):
            if players[column] in results:
                raise refusals.name_twice(players[column], cell.line)
            results[players[column]] = Result(draft.amounts.read(cell), cell)
    return results


class _Grid:
    """The cells of each column by game, and the amounts of each game by column."""

    def __init__(self, games: list[Row], draft: Draft) -> None:
        self.columns: dict[int, dict[int, Cell]] = {}
        self._amounts: list[dict[int, Decimal]] = [{} for _ in games]
        for game, row in enumerate(games):
            for column, cell in row.cells.items():
                if not is_absence(cell):
                    self.columns.setdefault(column, {})[game] = cell
                if (amount := draft.amounts.peek(cell)) is not None:
                    self._amounts[game][column] = amount

    def is_mostly_amounts(self, column: int) -> bool:
        cells = self.columns[column].values()
        return 2 * sum(map(is_amount, cells)) >= len(cells)

    def has_points(self, column: int) -> bool:
        return any(self._amounts[game].get(column) for game in self.columns[column])

    def sums(self, columns: set[int]) -> list[Decimal]:
        return [sum(amounts, Decimal()) for amounts in self._amounts_in(columns)]

    def balanced_games(self, columns: set[int]) -> set[int]:
        return {game for game, amounts in enumerate(self._amounts_in(columns)) if is_balanced(amounts)}

    def repeats(self, column: int, sums: list[Decimal]) -> bool:
        cells = self.columns[column].items()
        return all(is_formula(cell) or self._amounts[game].get(column) == sums[game] for game, cell in cells)

    def needed_to_balance(self, players: set[int], doubtful: list[int]) -> tuple[int, ...]:
        """The fewest of the doubtful columns with which the most games sum to zero."""
        sums = self.sums(players)
        # Counts and ranks are never negative, so they are the least likely to be a player.
        doubtful = sorted(doubtful, key=lambda column: not self._has_loss(column))[:_MOST_DOUBTFUL]

        def games_balanced_with(columns: tuple[int, ...]) -> int:
            return sum(
                total + sum(amounts.get(column, 0) for column in columns) == 0
                and len(amounts) - sum(column in amounts for column in doubtful if column not in columns) > 1
                for total, amounts in zip(sums, self._amounts, strict=True)
            )

        choices = (choice for size in range(len(doubtful) + 1) for choice in combinations(doubtful, size))
        return max(choices, key=games_balanced_with)

    def only_upsets_balance(self, players: set[int]) -> set[int]:
        """A column without which nearly all of several games sum to zero, as a count of hands would be."""
        sums = self.sums(players)
        if len(players) < 3 or len(sums) < 2:
            return set()
        for column in sorted(players):
            upset = sum(0 != sums[game] == self._amounts[game].get(column) for game in self.columns[column])
            if upset >= 0.9 * len(sums):
                return {column}
        return set()

    def _has_loss(self, column: int) -> bool:
        return any(self._amounts[game].get(column, 0) < 0 for game in self.columns[column])

    def _amounts_in(self, columns: set[int]) -> list[list[Decimal]]:
        return [[amount for column, amount in game.items() if column in columns] for game in self._amounts]


def counts_up(cells: list[Cell]) -> bool:
    """Whether the cells number their rows."""
    if not all(cell.text.isascii() and cell.text.isdigit() for cell in cells):
        return False
    numbers = [int(cell.text) for cell in cells]
    return len(numbers) > 1 and {later - earlier for earlier, later in pairwise(numbers)} in ({1}, {-1})


def _compare_sums(heading: Cell, cells: dict[int, Cell], sums: list[Decimal], draft: Draft) -> None:
    stated = {
        game: amount for game, cell in cells.items() if (amount := draft.amounts.peek(cell)) is not None
    }
    wrong = [game for game, amount in stated.items() if abs(amount) != abs(sums[game])]
    is_something_else = 2 * len(wrong) > len(stated)
    if is_something_else or any(stated.values()) or not all(map(is_figure, cells.values())):
        draft.remarks.append(remarks.left_out(heading))
    if not is_something_else:
        draft.remarks += [remarks.line_sum_differs(cells[game], sums[game]) for game in wrong]
