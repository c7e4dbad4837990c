"""A text's lines, deal by deal, without its comments and with its tables rewritten."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from msgspec import Struct

from twinboard.engine.characters import folded, plain
from twinboard.engine.errors import NotationError, TwinboardError, quoted, shortened
from twinboard.engine.reading import glance
from twinboard.engine.reading.labels import split_at_cards, split_at_colon
from twinboard.engine.reading.tables import Table, players_in_columns, row_order, table_under
from twinboard.engine.reading.words import BOARD, NAME, REMARK, ROW

# A line is measured before anything else is done to it, which bounds what each pattern can cost.
LINE_LENGTH = 500

_LINE_BREAK = re.compile(r"\r\n|[\r\n\u2028]")
_SPACES = re.compile(r"[^\S\t]+")
_SEPARATOR = re.compile(r"[-‐-―−─_=\s]{2,}|[–—―]")
_TABLE_RULE = re.compile(r"(?=.*--)(?=.*[|+])[-|+:=\s]+")
_NUMBERED = re.compile(r"#\d")
_NUMBER_COLUMN = re.compile(r"#(?:[\t,;]| ?\|)")
_WHOLE_CELL = re.compile(r'"([^"]*[:：][^"]*)"[,;\t]*')


class Line(Struct):
    """`text` is as typed, with its tabs. `order` is that of the rows in the last header above it."""

    number: int
    text: str
    order: tuple[int, ...] = ()


def lines_by_deal(text: str, most_lines: int | None = None) -> list[list[Line]]:
    lines = list(_measured(text))
    if most_lines and sum(not line.text.startswith("# ") for line in lines) > most_lines:
        message = f"Enter one at a time, in at most {most_lines} lines."
        raise NotationError("many_deals", message, why="lines", most=most_lines)
    deals: list[list[Line]] = [[]]
    table: Table | None = None
    order: tuple[int, ...] = ()
    lines = list(_with_upright_tables_turned(lines))
    for line, below in zip_longest(lines, lines[1:]):
        start = plain(line.text)
        if _SEPARATOR.fullmatch(start):
            deals.append([])
            continue
        is_hashed = start.startswith("#")
        may_be_header = not is_hashed or _NUMBER_COLUMN.match(line.text)
        if may_be_header and (named := row_order(line.text)):
            headed = table_under(line.text)
            if headed or _is_bare_header(start):
                table, order = headed, named
                continue
        with on_line(line.number):
            in_table = table and (not is_hashed or start[1:2] not in " #")
            if table and in_table and (rewritten := table.rewritten(line.text)) is not None:
                line.text = rewritten
            elif is_hashed and _is_comment(start, below):
                continue
        cell = _WHOLE_CELL.fullmatch(line.text)
        deals[-1].append(Line(line.number, cell[1] if cell else line.text, order))
    return deals


@contextmanager
def on_line(number: int, whole: str | None = None) -> Iterator[None]:
    """Adds a line's number to any error. With `whole`, the fault is in the deal or position that starts there."""
    try:
        yield
    except TwinboardError as error:
        cause = error.message[0].lower() + error.message[1:] if error.message[1].islower() else error.message
        where, place = (f"the {whole} from line", "from_line") if whole else ("line", "line")
        values = error.values | {place: number}
        raise NotationError(error.code, f"{where} {number}: {cause}", error.why, **values) from error


def _measured(text: str) -> Iterator[Line]:
    for number, raw in enumerate(_LINE_BREAK.split(text), start=1):
        typed = " ".join(raw.split())
        start = plain(typed[:LINE_LENGTH])
        if len(typed) <= LINE_LENGTH:
            if start and not _TABLE_RULE.fullmatch(start):
                tabbed = _SPACES.sub(" ", raw).strip(" \ufeff\u200b\u200e")
                yield Line(number, tabbed if len(tabbed) <= LINE_LENGTH else typed)
        elif _SEPARATOR.fullmatch(typed):
            yield Line(number, start)
        elif not start.startswith("#"):
            raise NotationError(
                "line_too_long",
                f"line {number}: a line can have at most {LINE_LENGTH} characters, not {len(typed):,}",
                line=number,
                most=LINE_LENGTH,
                given=len(typed),
            )


def _with_upright_tables_turned(lines: list[Line]) -> Iterator[Line]:
    """For a table with a column for each player, and a header that was copied from a page as a cell a line."""
    at = 0
    while at < len(lines):
        block = [line.text for line in lines[at : at + 4]]
        if players := list(players_in_columns(block)):
            texts, used = players, 4
        elif all(ROW.fullmatch(plain(text)) for text in block[:3]) and row_order(" ".join(block[:3])):
            texts, used = [" ".join(block[:3])], 3
        else:
            texts, used = block[:1], 1
        yield from (Line(lines[at].number, text) for text in texts)
        at += used


def _is_bare_header(text: str) -> bool:
    """Rows' names with only spaces or slashes between them, unlike a remark on who won each row."""
    others = re.findall(r"[^\W\d]+", text)
    return all(ROW.fullmatch(word) or NAME.fullmatch(word) or REMARK.fullmatch(word) for word in others)


def _is_comment(text: str, below: Line | None) -> bool:
    """`# Ben: …` is a player commented out, and `#2 Ben: …` one in a list. `#Ben: …` could be either."""
    if text[1:2] in " #":
        return True
    label, value = split_at_colon(text) or split_at_cards(text)
    if _NUMBERED.match(text):
        starts_rows = glance.opens_with_cards(value) and ROW.match(value.strip())
        return not (glance.holds_set(value) or starts_rows or (below and _is_unnamed_row(below.text)))
    if glance.holds_set(value) and label[1:] and not BOARD.fullmatch(label[1:]):
        raise NotationError(
            "no_label",
            f"{quoted(label)} may be a player or a comment; put the name in double quotes, or a space after #",
            why="hash",
            text=shortened(label),
        )
    return True


def _is_unnamed_row(text: str) -> bool:
    label, _ = split_at_colon(text) or ("", "")
    return not label and glance.opens_with_cards(folded(text))
