"""Whether a row is a header, and of which shape of table."""

import re
from itertools import takewhile
from string import digits

from twinboard.storage.spreadsheets.amounts import AmountReader, is_absence, is_amount, is_balanced, is_figure
from twinboard.storage.spreadsheets.dates import is_date, written_date
from twinboard.storage.spreadsheets.grid import Cell, Row, cells_by_column
from twinboard.storage.spreadsheets.sheet import Shape
from twinboard.storage.spreadsheets.vocabulary import Role, key_of, role_of

SPLITWISE_HEADINGS = ("date", "description", "category", "cost", "currency")
SPLITWISE_SIGNS = {"category", "cost", "currency"}
_CURRENCY_CODE = re.compile(r"[A-Z]{3}")
_KEY_ROLES = (Role.DATE, Role.NAME)
_DATE_HEADINGS = (Role.DATE, Role.GAME, Role.TIME)


def may_be_header(row: Row) -> bool:
    """A quick test, which nearly every row of results fails."""
    cells = row.cells.values()
    if len(cells) < 2:
        return all(map(is_date, cells)) and min(row.cells) > 0
    return has_key_word(row) or not any(map(is_figure, cells))


def has_key_word(row: Row) -> bool:
    return any(role_of(cell) in _KEY_ROLES for cell in row.cells.values() if cell.text[-1] not in digits)


def shape_under(header: Row, below: list[Row]) -> Shape | None:
    keys = {key_of(cell.text) for cell in header.cells.values()}
    if "playernickname" in keys or {"playerid", "sessionstartat"} <= keys:
        return "pokernow"
    if keys >= SPLITWISE_SIGNS or _is_translated_splitwise(header, below):
        return "splitwise"
    body = list(takewhile(lambda row: not _is_better_header(row, header), below))
    if _heads_a_row_a_player(header, body):
        return "row_a_player"
    if _heads_a_row_a_result(header, body):
        return "row_a_result"
    return "row_a_night" if _heads_a_row_a_night(header, body) else None


def columns_with(header: Row, *roles: Role) -> list[int]:
    """In the order of `roles`."""
    return [column for role in roles for column, cell in header.cells.items() if role_of(cell) is role]


def date_column(header: Row, rows: list[Row]) -> int | None:
    columns = cells_by_column(rows)
    for column in columns_with(header, *_DATE_HEADINGS):
        if any(map(written_date, columns.get(column, []))):
            return column
    for column, cells in sorted(columns.items()):
        dates = sum(map(is_date, cells))
        if column not in header.cells and all(cell.text.isdigit() and written_date(cell) for cell in cells):
            return column
        if dates and 2 * dates >= len(cells) and role_of(header.at(column)) not in (Role.NAME, Role.NOTE):
            return column
    return next((column for column in columns_with(header, Role.DATE) if column in columns), None)


def name_column(header: Row, rows: list[Row]) -> int | None:
    """The column that is headed as such, or else the one with the most different texts."""
    columns = cells_by_column(rows)
    for column in columns_with(header, Role.NAME):
        if any(map(_is_text, columns.get(column, []))):
            return column
    variety = {}
    for column, cells in sorted(columns.items()):
        texts = [cell.text for cell in cells if _is_text(cell)]
        if 2 * len(texts) > len(cells) and _may_head_names(header.at(column)):
            variety[column] = len(set(texts))
    return max(variety, key=variety.__getitem__, default=None)


def _may_head_names(heading: Cell | None) -> bool:
    return heading is None or (not is_date(heading) and role_of(heading) in (None, Role.DATE, Role.GAME))


def _is_text(cell: Cell) -> bool:
    return not (is_figure(cell) or is_absence(cell) or is_date(cell))


def _is_better_header(row: Row, header: Row) -> bool:
    """Titles and the names of groups of columns come before the real header."""
    if len(row.cells) < 2 or any(map(is_figure, row.cells.values())):
        return False
    if has_key_word(row):
        return True
    is_as_wide = len(row.cells) >= len(header.cells) and not any(map(is_absence, row.cells.values()))
    is_like = any(map(is_date, row.cells.values())) == any(map(is_date, header.cells.values()))
    return is_as_wide and is_like and not has_key_word(header)


def _is_translated_splitwise(header: Row, below: list[Row]) -> bool:
    if len(header.cells) < 7 or not below:
        return False
    first = min(header.cells)
    date, category, cost = (below[0].at(first + offset) for offset in (0, 2, 3))
    is_expense = date and category and cost and written_date(date) and _is_text(category) and is_amount(cost)
    return bool(is_expense and _CURRENCY_CODE.fullmatch(below[0].text_at(first + 4)))


def _heads_a_row_a_player(header: Row, body: list[Row]) -> bool:
    is_night = written_date if has_key_word(header) else is_date
    nights = {column for column, cell in header.cells.items() if is_night(cell)}
    if not nights or (names := name_column(header, body)) is None:
        return False
    players = [
        row
        for row in body
        if (name := row.at(names))
        and _is_text(name)
        and any(column in nights and is_figure(cell) for column, cell in row.cells.items())
    ]
    is_headed = role_of(header.at(names)) is Role.NAME
    return len(players) >= (1 if is_headed else 2) and 2 * len(players) >= sum(map(_has_figure, body))


def _heads_a_row_a_result(header: Row, body: list[Row]) -> bool:
    roles = {role_of(cell) for cell in header.cells.values()}
    has_net = Role.NET in roles or {Role.BUY_IN, Role.CASH_OUT} <= roles or {Role.WON, Role.LOST} <= roles
    if not (has_net or roles & {Role.AMOUNT, Role.TOTAL}) or not any(map(_has_figure, body)):
        return False
    names = name_column(header, body)
    if names is None or any(_balances(header, row) for row in body):
        return False
    others = {column for row in body for column in _figures_under_names(header, row)}
    if role_of(header.at(names)) is Role.NAME:
        return has_net or len(others) < 2
    nets = columns_with(header, Role.NET, Role.AMOUNT, Role.TOTAL, Role.WON)
    return not others and not any(
        _sum_to_zero([row.cells[at] for at in nets if at in row.cells]) for row in body
    )


def _heads_a_row_a_night(header: Row, body: list[Row]) -> bool:
    dates = date_column(header, body)
    if dates is None:
        return all(map(_is_text, header.cells.values())) and any(_balances(header, row) for row in body)
    is_headed = role_of(header.at(dates)) in _DATE_HEADINGS
    if len(header.cells) < 2 or not (is_headed or all(map(_is_text, header.cells.values()))):
        return False
    return any(dates in row.cells and len(row.cells) > 1 and _has_figure(row) for row in body)


def _has_figure(row: Row) -> bool:
    return any(map(is_figure, row.cells.values()))


def _figures_under_names(header: Row, row: Row) -> dict[int, Cell]:
    return {
        column: cell
        for column, cell in row.cells.items()
        if is_amount(cell) and column in header.cells and role_of(header.cells[column]) is None
    }


def _balances(header: Row, row: Row) -> bool:
    return _sum_to_zero(list(_figures_under_names(header, row).values()))


def _sum_to_zero(cells: list[Cell]) -> bool:
    reader = AmountReader(cells, None)
    return is_balanced([amount for cell in cells if (amount := reader.peek(cell))])
