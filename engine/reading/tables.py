"""Tables from Markdown, a page or a spreadsheet, rewritten as a line for each player."""

import csv
import re
from collections.abc import Iterator

from msgspec import Struct

from twinboard.engine.characters import folded, plain
from twinboard.engine.deal import ROW_NAMES
from twinboard.engine.errors import NotationError, quoted, shortened
from twinboard.engine.reading import glance, words
from twinboard.engine.reading.labels import name_in, split_at_colon

_DELIMITERS = "\t|,;，"
_NOTE = re.compile(r" ?\([^()]*\)$")
_YES = re.compile("y|yes|true|1|x|✓|✔|✅|是", re.IGNORECASE)
_NOT_PLAYERS = (words.BOARD, words.GAME, words.OPTIONS, words.HAND, words.DEAD, words.REMARK)
_NUMBERING = re.compile(r"#|no\.?|seat|座位", re.IGNORECASE)


class Table(Struct):
    """A table with a line for each player. `rows` has the column of each row."""

    delimiter: str
    headings: list[str]
    rows: list[int]

    def rewritten(self, text: str) -> str | None:
        """The line in the usual form, or None if it is not one of this table's."""
        cells = cells_in(text, self.delimiter)
        filled = [cell for cell in cells if cell]
        if len(cells) < 2 or not filled:
            return None
        if len(filled) == 1 and ":" in folded(filled[0]):
            return filled[0]
        if (labelled := split_at_colon(filled[0])) and glance.opens_with_cards(labelled[1]):
            return None
        for cell in (*cells[self._name_column() or 0 :][:1], filled[0]):
            keyword = _heading(cell)
            if any(word.fullmatch(keyword) for word in _NOT_PLAYERS) and not self._is_a_set(cells):
                return f"{keyword}: {' '.join(other for other in filled if other != cell)}"
        if len(cells) <= max(self.rows) and not glance.count_cards(folded(text)):
            return None
        return self._player(cells + [""] * (len(self.headings) - len(cells)))

    def _is_a_set(self, cells: list[str]) -> bool:
        rows = [plain(cell) for column, cell in enumerate(cells) if column in self.rows]
        return all(rows) and glance.count_cards(" ".join(rows)) in (7, 13)

    def _player(self, cells: list[str]) -> str:
        name_column = self._name_column()
        name, marks = "", ""
        for column, cell in enumerate(cells):
            heading = self.headings[column] if column < len(self.headings) else ""
            if column == name_column:
                name = cell.strip("*").rstrip(":：") if cell.startswith("**") else cell.rstrip(":：")
            elif heading in words.MARKS and _YES.fullmatch(plain(cell)):
                marks += f" ({heading})"
            elif column not in self.rows and cell and self._loses_cards(heading, plain(cell)):
                message = f"{quoted(cell)} is not under top, middle or bottom; give a board a line of its own"
                raise NotationError("wrong_rows", message, why="column", text=shortened(cell))
        rows = " / ".join(f"{row}: {cells[column]}" for row, column in zip(ROW_NAMES, self.rows, strict=True))
        if not name:
            return rows if any(cells[column] for column in self.rows) else ""
        return f"{_protected(name)}{marks}: {rows}"

    def _name_column(self) -> int | None:
        others = [column for column in range(len(self.headings)) if column not in self.rows]
        named = [column for column in others if words.NAME.fullmatch(self.headings[column])]
        unnumbered = [column for column in others if not _NUMBERING.fullmatch(self.headings[column])]
        unknown = [column for column in unnumbered if not words.REMARK.fullmatch(self.headings[column])]
        return next(iter(named + unknown + others), None)

    @staticmethod
    def _loses_cards(heading: str, cell: str) -> bool:
        return (
            not words.REMARK.fullmatch(heading)
            and glance.is_only_cards(cell)
            and glance.count_cards(cell) > 0
        )


def table_under(text: str) -> Table | None:
    """The table whose header this is."""
    if not row_order(text):
        return None
    for delimiter in (mark for mark in _DELIMITERS if mark in text):
        headings = [_heading(cell) for cell in cells_in(text, delimiter)]
        found = [(words.ROW.fullmatch(heading), column) for column, heading in enumerate(headings)]
        rows = sorted((words.row_of(row), column) for row, column in found if row)
        if [row for row, _ in rows] == [0, 1, 2]:
            return Table(delimiter, headings, [column for _, column in rows])
    return None


def row_order(text: str) -> tuple[int, ...]:
    """The order of the rows, if the line names each once and holds no cards."""
    narrow = folded(text)
    found = (row for row in words.ROW.finditer(narrow) if not narrow[row.start() - 1 : row.start()].isalpha())
    order = tuple(map(words.row_of, found))
    return order if sorted(order) == [0, 1, 2] and not glance.count_cards(narrow) else ()


def players_in_columns(lines: list[str]) -> Iterator[str]:
    """A line for each player, if these four lines are names above a line for each row."""
    if len(lines) != 4 or not all(words.ROW.match(folded(line).lstrip('|*" ')) for line in lines[1:]):
        return
    for delimiter in (mark for mark in _DELIMITERS if mark in lines[0]):
        names, *rows = (cells_in(line, delimiter) for line in lines)
        if (
            len(names) < 2
            or any(len(row) != len(names) for row in rows)
            or glance.holds_set(folded(lines[0]))
        ):
            continue
        if all(words.ROW.fullmatch(_heading(row[0])) for row in rows):
            for column, name in enumerate(names[1:], start=1):
                cards = " / ".join(f"{_heading(row[0])}: {row[column]}" for row in rows)
                if name or any(row[column] for row in rows):
                    yield f"{_protected(name)}: {cards}"
            return


def cells_in(text: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        cells = text.strip().removeprefix("|").removesuffix("|").split("|")
    else:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _heading(cell: str) -> str:
    return _NOTE.sub("", plain(cell).lower().strip("*_`:"))


def _protected(cell: str) -> str:
    """A cell is all name, whatever it starts with, but for its marks."""
    name, marks = name_in(cell)
    return " ".join([f'"{name}"', *(f"({mark})" for mark in marks)]) if name else ""
