"""Cells and rows, whatever kind of file they came from."""

import re
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

# No date, amount or name is this long, so the rest of a cell is never looked at.
LONGEST_CELL = 200
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\0"
_NARROW = (
    {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "−–—‐‑‒―﹣"), "-")
    | dict.fromkeys(map(ord, _INVISIBLE), "")
    | {ord("’"): "'"}
)
_FORMULA = re.compile(r"=.*(?:\d|\w\(|\[)", re.DOTALL)


class Cell(Struct, frozen=True, gc=False):
    """`is_number` marks a workbook's own number, whose point can only be a decimal point."""

    text: str
    line: int
    is_number: bool = False


class Row(Struct, frozen=True):
    """Only the cells that hold something, by column."""

    line: int
    cells: dict[int, Cell]

    def text_at(self, column: int | None) -> str:
        cell = self.at(column)
        return cell.text if cell else ""

    def at(self, column: int | None) -> Cell | None:
        return None if column is None else self.cells.get(column)


def trimmed(text: str) -> str:
    text = text.strip().strip(_INVISIBLE).strip()
    return text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + "…"


def plain(text: str) -> str:
    """In lower case, with narrow characters, one kind of minus and single spaces.

    Unicode's own normal form would also turn 12² into 122.
    """
    return " ".join(text.translate(_NARROW).lower().split())


def is_formula(cell: Cell) -> bool:
    """Whether the cell holds a formula in place of its value."""
    return bool(_FORMULA.match(cell.text))


def has_digit(cell: Cell) -> bool:
    return any(map(str.isdigit, cell.text))


def cells_by_column(rows: Iterable[Row]) -> dict[int, list[Cell]]:
    columns: dict[int, list[Cell]] = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            columns[column].append(cell)
    return dict(columns)
