"""Finding the tables of results among a sheet's rows."""

from collections import Counter

from msgspec import Struct

from twinboard.storage.spreadsheets import headers, refusals, remarks
from twinboard.storage.spreadsheets.amounts import is_absence, is_amount, is_unit
from twinboard.storage.spreadsheets.dates import is_date
from twinboard.storage.spreadsheets.grid import Cell, Row, cells_by_column, has_digit
from twinboard.storage.spreadsheets.sheet import MOST_GAMES, Remark, Shape
from twinboard.storage.spreadsheets.vocabulary import Role, role_of

# A row is judged by this many after it.
_ROWS_BELOW = 12
# Each costs far more than a row of results does. Once this many have proved to be no header, no more are sought.
_MOST_FALSE_HEADERS = 200


class Table(Struct, frozen=True):
    shape: Shape
    header: Row
    rows: list[Row]


class Layout(Struct, frozen=True):
    """Tables of one shape, as a header may be repeated or changed further down, and what else the sheet holds."""

    tables: list[Table]
    is_dated: bool
    remarks: list[Remark]


def layout_of(rows: list[Row]) -> Layout | None:
    rows = [row for row in rows if not _is_filler(row)]
    above, tables = _split_at_headers(rows)
    if not tables:
        return _bare_list(rows)
    kinds = [(_is_dated(table), table.shape) for table in tables]
    sizes: Counter[tuple[bool, Shape]] = Counter()
    for kind, table in zip(kinds, tables, strict=True):
        sizes[kind] += sum(len(row.cells) for row in table.rows)
    main = max(sizes, key=lambda kind: (kind[0], sizes[kind]))
    kept = [table for kind, table in zip(kinds, tables, strict=True) if kind == main]
    noted = [
        remarks.table_left_out(table.header.line)
        for kind, table in zip(kinds, tables, strict=True)
        if kind != main
    ]
    is_dated, shape = main
    if shape == "row_a_result" and not is_dated and above and lone_date(above[-1]):
        kept[0].rows.insert(0, above.pop())
    skipped = [row for row in above if len(row.cells) > 1 and any(map(has_digit, row.cells.values()))]
    return Layout(kept, is_dated, [*map(remarks.line_left_out, skipped), *noted])


def lone_date(row: Row) -> Cell | None:
    """The date of a row that holds nothing else, and so heads the rows below it."""
    first, *others = row.cells.values()
    return first if not others and is_date(first) else None


def _is_filler(row: Row) -> bool:
    """A rule of dashes, a row of units, or the fence around pasted text."""
    cells = row.cells.values()
    return all(
        not is_amount(cell) and (is_absence(cell) or is_unit(cell) or cell.text[:3] == "```")
        for cell in cells
    )


def _split_at_headers(rows: list[Row]) -> tuple[list[Row], list[Table]]:
    above: list[Row] = []
    tables: list[Table] = []
    false_headers = 0
    for index, row in enumerate(rows):
        last = tables[-1] if tables else None
        if len(tables) > MOST_GAMES:
            raise refusals.too_many_games()
        if last and _repeats(row, last.header):
            tables.append(Table(last.shape, row, []))
            continue
        if last and last.header is rows[index - 1] and _continues_header(row, last):
            tables[-1] = Table(last.shape, Row(row.line, last.header.cells | row.cells), [])
            continue
        if false_headers < _MOST_FALSE_HEADERS and headers.may_be_header(row):
            shape = headers.shape_under(row, rows[index + 1 : index + 1 + _ROWS_BELOW])
            if shape and (last is None or _starts_anew(row, shape, last)):
                tables.append(Table(shape, row, []))
                continue
            false_headers += 1
        (last.rows if last else above).append(row)
    return above, tables


def _repeats(row: Row, header: Row) -> bool:
    is_as_wide = len(row.cells) == len(header.cells)
    return is_as_wide and all(cell.text == header.text_at(column) for column, cell in row.cells.items())


def _continues_header(row: Row, table: Table) -> bool:
    """Names under a heading such as `Players` that is merged across them, with `Date` merged down beside them."""
    cells = row.cells.values()
    is_text = not any(is_amount(cell) or is_date(cell) for cell in cells)
    fills_gaps = not row.cells.keys() <= table.header.cells.keys()
    is_beside_date = row.cells.keys().isdisjoint(headers.columns_with(table.header, Role.DATE))
    return table.shape == "row_a_night" and len(cells) > 1 and is_text and fills_gaps and is_beside_date


def _starts_anew(row: Row, shape: Shape, last: Table) -> bool:
    """A line of remarks between two nights also has nights below it, but shares no names with their header."""
    if shape != "row_a_night" or headers.has_key_word(row):
        return True
    shared = {cell.text for cell in row.cells.values()} & {cell.text for cell in last.header.cells.values()}
    corner = min(row.cells.keys() | last.header.cells.keys())
    return bool(shared) and row.text_at(corner) == last.header.text_at(corner)


def _is_dated(table: Table) -> bool:
    if table.shape in ("row_a_night", "row_a_result"):
        has_heading = bool(headers.columns_with(table.header, Role.DATE))
        rows = [row for row in table.rows if not lone_date(row)]
        return has_heading or headers.date_column(table.header, rows) is not None
    return True


def _bare_list(rows: list[Row]) -> Layout | None:
    """Names and points, perhaps with dates, under no header at all."""
    headings = {}
    for column, cells in cells_by_column(row for row in rows if len(row.cells) > 1).items():
        kinds = Counter("Net" if is_amount(cell) else "Date" if is_date(cell) else "Name" for cell in cells)
        headings[column] = Cell(kinds.most_common(1)[0][0], rows[0].line)
    roles = Counter(map(role_of, headings.values()))
    if roles[Role.NAME] != 1 or roles[Role.NET] != 1 or roles[Role.DATE] > 1:
        return None
    return Layout([Table("row_a_result", Row(rows[0].line, headings), rows)], Role.DATE in roles, [])
