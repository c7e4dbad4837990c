"""Text as rows: CSV, TSV, pasted cells, or a typed list of names and points."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from twinboard.storage.spreadsheets import refusals
from twinboard.storage.spreadsheets.amounts import is_amount
from twinboard.storage.spreadsheets.dates import is_date
from twinboard.storage.spreadsheets.grid import LONGEST_CELL, Cell, Row, trimmed
from twinboard.storage.spreadsheets.sheet import MOST_CELLS, MOST_COLUMNS, MOST_LINES, SheetError
from twinboard.storage.spreadsheets.vocabulary import role_of

# Where two split a file equally well the earlier wins, because commas also stand inside numbers.
_SEPARATORS = " \t;|,，"
_LIST = " "
_DECLARED = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_LISTED = re.compile(
    r"([^\t,;|，]*[^\s\d,;|，:：+-]\d*)(?:[ \u3000]*[:：][ \u3000]*|[ \u3000]+|(?=[+-]))([^\s;|]+)"
)
_SAMPLE_CHARACTERS = 200_000
_SAMPLE_ROWS = 200
_SAMPLE_CELLS = 20


def rows_of(text: str) -> list[Row]:
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        sample = text.strip()[:_SAMPLE_CHARACTERS]
        separator = max(_SEPARATORS, key=lambda each: _rows_that_make_sense(sample, each))
    rows: list[Row] = []
    cells = 0
    for row in _split(text, separator):
        cells += len(row.cells)
        if cells > MOST_CELLS or len(rows) >= MOST_LINES or max(row.cells) >= MOST_COLUMNS:
            raise refusals.too_many_cells()
        rows.append(row)
    return rows


def _rows_that_make_sense(sample: str, separator: str) -> int:
    count = 0
    with suppress(SheetError):
        for row in islice(_split(sample, separator), _SAMPLE_ROWS):
            cells = list(islice(row.cells.values(), _SAMPLE_CELLS))
            count += len(cells) > 1 and any(
                is_amount(cell) or is_date(cell) or role_of(cell) for cell in cells
            )
    return count


def _split(text: str, separator: str) -> Iterator[Row]:
    for line, fields in _listed(text) if separator == _LIST else _records(text, separator):
        if len(fields) > MOST_CELLS:
            raise refusals.too_many_cells()
        texts = ((column, trimmed(field)) for column, field in enumerate(fields) if field)
        if cells := {column: Cell(each, line) for column, each in texts if each}:
            yield Row(line, cells)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for fields in reader:
            if reader.line_num > line and _swallows_rows(fields, separator):
                raise refusals.open_quote(line)
            if fields:
                yield line, fields
            line = reader.line_num + 1
    except csv.Error as error:
        # The one thing that a lenient reader refuses is a field that never ends.
        raise (refusals.open_quote(line) if '"' in text else refusals.not_a_sheet()) from error


def _swallows_rows(fields: list[str], separator: str) -> bool:
    """A note may have several lines, but not lines as wide as the table."""
    later_lines = (line for field in fields for line in field.split("\n")[1:])
    return any(line.count(separator) >= max(1, len(fields) - 1) for line in later_lines)


def _listed(text: str) -> Iterator[tuple[int, list[str]]]:
    """Lines such as `Ann +12`, as they are typed into a chat."""
    for line, content in enumerate(io.StringIO(text, newline=None), 1):
        if content := trimmed(content):
            found = _LISTED.fullmatch(content) if len(content) <= LONGEST_CELL else None
            is_result = found and not is_date(Cell(content, line)) and any(map(str.isdigit, found[2]))
            yield line, list(found.groups()) if found and is_result else [content]
