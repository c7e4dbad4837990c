"""The tabs of an xlsx workbook as rows."""

import warnings
from collections.abc import Iterator
from datetime import datetime, time

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet.formula import ArrayFormula

from twinboard.storage.spreadsheets import refusals
from twinboard.storage.spreadsheets.archive import Archive
from twinboard.storage.spreadsheets.grid import Cell, Row, trimmed
from twinboard.storage.spreadsheets.sheet import MOST_CELLS, SheetError

# Openpyxl fills the gaps between cells and between rows, so a few far-flung cells can stand for billions.
_MOST_PLACES = 10 * MOST_CELLS
_ROW_COST = 4


def tabs_of(data: bytes) -> dict[str, list[Row]]:
    archive = Archive(data)
    try:
        # Openpyxl warns of each feature that it would lose in saving.
        with warnings.catch_warnings(action="ignore"):
            return _read(archive)
    except SheetError:
        raise
    except Exception as error:
        # It has no error of its own for malformed parts, and raises whatever their content leads to.
        raise refusals.damaged() from error


def _read(archive: Archive) -> dict[str, list[Row]]:
    tabs: dict[str, dict[int, dict[int, Cell]]] = {}
    valueless = set()

    def keep(tab: str, cell: ReadOnlyCell) -> None:
        if text := trimmed(_text_of(cell.value)):
            line = tabs.setdefault(tab, {}).setdefault(cell.row, {})
            line[cell.column] = Cell(text, cell.row, is_number=cell.data_type == "n")

    for tab, cell in _cells(archive, formulas=False):
        if cell.value is not None:
            keep(tab, cell)
        elif cell.data_type != "str":  # That would be a formula whose value is an empty text.
            valueless.add((tab, cell.row, cell.column))
    if valueless and archive.has_formulas:
        for tab, cell in _cells(archive, formulas=True):
            if cell.data_type == "f" and (tab, cell.row, cell.column) in valueless:
                keep(tab, cell)
    return {
        tab: [Row(line, dict(sorted(cells.items()))) for line, cells in sorted(lines.items())]
        for tab, lines in tabs.items()
    }


def _cells(archive: Archive, formulas: bool) -> Iterator[tuple[str, ReadOnlyCell]]:
    book = openpyxl.load_workbook(archive.file(), read_only=True, data_only=not formulas, keep_links=False)
    places = count = 0
    for tab in book.worksheets:
        # Programs write the size of a tab wrongly, and rows beyond it would be dropped.
        tab.reset_dimensions()
        for row in tab.iter_rows():
            cells = _without_gaps(row)
            places += len(row) + _ROW_COST
            count += len(cells)
            if places > _MOST_PLACES or count > MOST_CELLS:
                raise refusals.workbook_too_large()
            yield from ((tab.title, cell) for cell in cells)


def _without_gaps(row: tuple[object, ...]) -> list[ReadOnlyCell]:
    return [cell for cell in row if isinstance(cell, ReadOnlyCell)]


def _text_of(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if isinstance(value, ArrayFormula):
        return str(value.text)
    return str(value)
