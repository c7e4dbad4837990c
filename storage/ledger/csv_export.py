"""A period of the ledger as a file for a spreadsheet, written in pieces as a signed export is."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal, TypeAlias

from twinboard.storage.clubs import Player
from twinboard.storage.ledger.export import PIECE
from twinboard.storage.ledger.rows import EntryRow, HandRow, RowReader
from twinboard.storage.ledger.timeline import Selection, Timeline
from twinboard.storage.ledger.totals import Span
from twinboard.storage.turns import Turns

# `csv` has a row for each entry, and `hands` one for each player of each hand.
Table: TypeAlias = Literal["csv", "hands"]
_PEOPLES_TEXT = {"player", "opponent", "reason", "season", "period"}
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
)
_FORMULA = "[=+\\-@＝＋－＠]"
_NUMBER_OR_DATE = rf"(?=\D*+\d)(?:{_MONTH}|[ap]m|[\d\s.,:/%$()e年月日-])*+$"
_MISREAD = re.compile(f"{_FORMULA}|{_NUMBER_OR_DATE}|(?:true|false)$", re.IGNORECASE)
_ROWS_A_CELL = 3


async def next_csv_piece(
    table: Table, timeline: Timeline, rest: Selection, players: Mapping[str, Player], *, first: bool
) -> tuple[str, int]:
    """The text for the first records of `rest`, and the number of the last of them."""
    columns = EntryRow._fields if table == "csv" else HandRow._fields
    out = io.StringIO()
    writer = csv.writer(out)
    if first:
        # The byte-order mark is how Excel knows that the file is UTF-8.
        out.write("\ufeff")
        writer.writerow(columns)
    if not rest.spans:
        return out.getvalue(), rest.bounds.through
    after, through = rest.spans[0]
    span, reader = Span(after, min(after + PIECE, through)), await RowReader.open(timeline, rest, players)
    rows: Sequence[tuple[object, ...]] = await (
        reader.entries(span) if table == "csv" else reader.hands(span)
    )
    turns = Turns()
    for row in rows:
        writer.writerow(map(_cell, columns, row))
        await turns.count(_ROWS_A_CELL * len(row))
    return out.getvalue(), span.through


def _cell(column: str, value: object) -> object:
    match value:
        case bool():
            return int(value)
        case datetime():
            return value.strftime("%Y-%m-%d %H:%M:%S")
        case str() if column in _PEOPLES_TEXT and not (
            column == "season" and re.fullmatch("[12][0-9]{3}", value)
        ):
            return as_text(value)
    return value


def as_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula, or turn into a number or a date."""
    # Where the list separator is a semicolon, one inside a name starts a new cell.
    return ("'" if _MISREAD.match(text) else "") + re.sub(r";(?=[\s\"]*[=+\-@])", ";'", text)
