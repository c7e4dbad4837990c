"""Every reason for which a file cannot be read, each with its fix."""

from twinboard.engine.errors import quoted, shortened
from twinboard.storage.spreadsheets import sheet
from twinboard.storage.spreadsheets.grid import Cell
from twinboard.storage.spreadsheets.sheet import SheetError

_MEBIBYTE = 2**20


def too_large() -> SheetError:
    most = sheet.LARGEST_FILE // _MEBIBYTE
    message = f"The file is larger than {most} MiB. Split it, or save only the results as CSV."
    return SheetError("bad_file", message, why="too_large", most=most)


def workbook_too_large() -> SheetError:
    message = "The workbook holds too much to read. Save only the tab with the results as CSV."
    return SheetError("bad_file", message, why="workbook_too_large")


def too_many_cells() -> SheetError:
    lines, columns, cells = sheet.MOST_LINES, sheet.MOST_COLUMNS, sheet.MOST_CELLS
    message = f"A file can have {lines:,} lines, {columns:,} columns and {cells:,} cells. Split it into smaller files."
    return SheetError("bad_file", message, why="too_many_cells", lines=lines, columns=columns, cells=cells)


def too_many_games() -> SheetError:
    message = f"The file has more than {sheet.MOST_GAMES:,} games. Split it into smaller files."
    return SheetError("bad_file", message, why="too_many_games", most=sheet.MOST_GAMES)


def too_many_results() -> SheetError:
    message = f"The file has more than {sheet.MOST_RESULTS:,} results. Split it into smaller files."
    return SheetError("bad_file", message, why="too_many_results", most=sheet.MOST_RESULTS)


def too_many_names() -> SheetError:
    message = f"The file has more than {sheet.MOST_NAMES} names. Split it into smaller files."
    return SheetError("bad_file", message, why="too_many_names", most=sheet.MOST_NAMES)


def old_excel() -> SheetError:
    message = (
        "This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV, with no password."
    )
    return SheetError("bad_file", message, why="old_excel")


def other_spreadsheet(ending: str) -> SheetError:
    message = f"Spreadsheets saved as {ending} cannot be read. Export it as .xlsx or CSV, or paste its cells."
    return SheetError("bad_file", message, why="other_spreadsheet", ending=ending)


def pdf() -> SheetError:
    message = "This is a PDF. Use the spreadsheet that it was made from, as .xlsx or CSV."
    return SheetError("bad_file", message, why="pdf")


def picture() -> SheetError:
    message = "This is a picture. Use the spreadsheet itself, as .xlsx or CSV, or paste its cells."
    return SheetError("bad_file", message, why="picture")


def own_export() -> SheetError:
    message = (
        "This is an export of a Twinboard ledger, which cannot be imported. To move a club, restore a backup."
    )
    return SheetError("bad_file", message, why="own_export")


def not_a_sheet() -> SheetError:
    message = "This is not a spreadsheet. Use an .xlsx, CSV or TSV file, or paste the cells."
    return SheetError("bad_file", message, why="not_a_sheet")


def damaged() -> SheetError:
    message = "The workbook is damaged or incomplete. Open it and save it again, as .xlsx or CSV."
    return SheetError("bad_file", message, why="damaged")


def empty() -> SheetError:
    return SheetError("bad_file", "The file is empty.", why="empty")


def no_results() -> SheetError:
    message = (
        "No results were found. A sheet needs a header such as 'Date, Ann, Ben', 'Player, 2026-03-06, 2026-03-13' "
        "or 'Date, Name, Net', with points below it."
    )
    return SheetError("bad_file", message, why="no_results")


def unknown_zone(zone: str) -> SheetError:
    message = f"{quoted(zone)} is not a time zone. Use a name such as Asia/Taipei."
    return SheetError("bad_file", message, why="unknown_zone", text=shortened(zone))


def open_quote(line: int) -> SheetError:
    message = f"Line {line} opens a quotation mark that runs on over other lines. Close it or remove it."
    return SheetError("bad_file", message, why="open_quote", line=line)


def bad_amount(cell: Cell) -> SheetError:
    message = (
        f"Line {cell.line}: {quoted(cell.text)} is not a number. Correct it, or clear it for an absence."
    )
    return SheetError("bad_file", message, why="bad_amount", line=cell.line, text=shortened(cell.text))


def no_amount(name: Cell) -> SheetError:
    message = f"Line {name.line}: the result of {quoted(name.text)} is incomplete. Fill in the net."
    return SheetError("bad_file", message, why="no_amount", line=name.line, text=shortened(name.text))


def other_decimal_mark(cell: Cell, mark: str) -> SheetError:
    message = (
        f"Line {cell.line}: {quoted(cell.text)} is not a number if '{mark}' is the decimal mark. "
        "Correct it, or choose the other mark."
    )
    text = shortened(cell.text)
    return SheetError("bad_file", message, why="other_decimal_mark", line=cell.line, text=text, mark=mark)


def formula(cell: Cell) -> SheetError:
    message = (
        f"Line {cell.line}: the formula {quoted(cell.text)} was saved without its value. "
        "Open the file in a spreadsheet and save it again."
    )
    return SheetError("bad_file", message, why="formula", line=cell.line, text=shortened(cell.text))


def fraction(cell: Cell) -> SheetError:
    message = f"Line {cell.line}: {quoted(cell.text)} has more than three decimals. Round it in the file."
    return SheetError("bad_file", message, why="fraction", line=cell.line, text=shortened(cell.text))


def too_many_points(cell: Cell) -> SheetError:
    most = sheet.MOST_POINTS
    message = (
        f"Line {cell.line}: {quoted(cell.text)} makes more than {most:,} points. Correct it, or the scale."
    )
    text = shortened(cell.text)
    return SheetError("bad_file", message, why="too_many_points", line=cell.line, text=text, most=most)


def rebuys(cell: Cell) -> SheetError:
    message = f"Line {cell.line}: {quoted(cell.text)} may be a count or an amount. Add a column named Net."
    return SheetError("bad_file", message, why="rebuys", line=cell.line, text=shortened(cell.text))


def bad_date(cell: Cell) -> SheetError:
    message = (
        f"Line {cell.line}: {quoted(cell.text)} is not a date after 1 January 1970. "
        "Write it like 2026-03-06, or remove its results."
    )
    return SheetError("bad_file", message, why="bad_date", line=cell.line, text=shortened(cell.text))


def other_date_order(cell: Cell) -> SheetError:
    message = (
        f"Line {cell.line}: {quoted(cell.text)} does not have its day and month in the order that was chosen, "
        "or that other dates have. Write it like 2026-03-06."
    )
    return SheetError("bad_file", message, why="other_date_order", line=cell.line, text=shortened(cell.text))


def sorted_by_name(cell: Cell) -> SheetError:
    message = (
        f"Line {cell.line}: {quoted(cell.text)} has no year, and the list is sorted by name. "
        "Sort it by date, or add the years."
    )
    return SheetError("bad_file", message, why="sorted_by_name", line=cell.line, text=shortened(cell.text))


def bad_time(cell: Cell) -> SheetError:
    message = f"Line {cell.line}: {quoted(cell.text)} is not a time as PokerNow writes it. Download the ledger again."
    return SheetError("bad_file", message, why="bad_time", line=cell.line, text=shortened(cell.text))


def no_date(line: int) -> SheetError:
    message = f"Line {line} has results without a date. Add the date."
    return SheetError("bad_file", message, why="no_date", line=line)


def no_name(cell: Cell) -> SheetError:
    message = f"Line {cell.line}: {quoted(cell.text)} has no player's name. Add the name, or clear the cell."
    return SheetError("bad_file", message, why="no_name", line=cell.line, text=shortened(cell.text))


def long_name(cell: Cell) -> SheetError:
    most, text = sheet.LONGEST_NAME, shortened(cell.text)
    message = (
        f"Line {cell.line}: {quoted(cell.text)} is too long for a name. Shorten it to {most} characters."
    )
    return SheetError("bad_file", message, why="long_name", line=cell.line, text=text, most=most)


def name_twice(name: str, line: int) -> SheetError:
    message = (
        f"Line {line}: {quoted(name)} has two results in one game. Give each player a name of their own."
    )
    return SheetError("bad_file", message, why="name_twice", line=line, text=shortened(name))
