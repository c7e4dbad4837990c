"""Everything that the reader can leave out or assume, in words for whoever imports."""

from collections import Counter
from datetime import date
from decimal import Decimal

from twinboard.engine.errors import quoted, shortened
from twinboard.storage.spreadsheets.grid import Cell, Row
from twinboard.storage.spreadsheets.sheet import Remark

MOST_OF_A_KIND = 10


def abridged(remarks: list[Remark]) -> list[Remark]:
    """The first few of each kind, and a count of the others."""
    kept: dict[str, Remark] = {}
    seen: Counter[str] = Counter()
    distinct = {remark.message: remark for remark in remarks}
    for message, remark in distinct.items():
        seen[remark.kind] += 1
        if seen[remark.kind] <= MOST_OF_A_KIND:
            kept[message] = remark
    if count := len(distinct) - len(kept):
        return [*kept.values(), Remark("more", f"More remarks like these: {count}.", {"count": count})]
    return list(kept.values())


def encoding(name: str) -> Remark:
    message = f"The file was read as {name} text. If the names look wrong, save it as CSV UTF-8."
    return Remark("encoding", message, {"encoding": name})


def tab_left_out(name: str) -> Remark:
    return Remark("tab_left_out", f"The tab {quoted(name)} was not read.", {"text": shortened(name)})


def table_left_out(line: int) -> Remark:
    message = f"Line {line} starts a table of another kind, which was not read."
    return Remark("table_left_out", message, {"line": line})


def line_left_out(row: Row) -> Remark:
    text = ", ".join(cell.text for cell in row.cells.values())
    message = f"Line {row.line} was not read as a result: {quoted(text)}."
    return Remark("line_left_out", message, {"line": row.line, "text": shortened(text)})


def left_out(cell: Cell) -> Remark:
    """`cell` is the heading of a row or column, or its first cell if it has none."""
    message = f"Line {cell.line}: {quoted(cell.text)} and the cells that go with it were not read as results."
    return Remark("left_out", message, {"line": cell.line, "text": shortened(cell.text)})


def taken_as_player(cell: Cell) -> Remark:
    message = (
        f"Line {cell.line}: {quoted(cell.text)} was read as a player, since that makes games sum to zero."
    )
    return Remark("taken_as_player", message, {"line": cell.line, "text": shortened(cell.text)})


def taken_as_total(cell: Cell) -> Remark:
    message = f"Line {cell.line}: the figures that start with {quoted(cell.text)} were read as totals, not as a game."
    return Remark("taken_as_total", message, {"line": cell.line, "text": shortened(cell.text)})


def total_differs(cell: Cell, name: str, found: Decimal) -> Remark:
    stated, added = shortened(cell.text), _figure(found)
    message = (
        f"Line {cell.line}: the file gives {stated} as the total for {quoted(name)}, "
        f"but the results make {added}."
    )
    return Remark(
        "total_differs",
        message,
        {
            "line": cell.line,
            "name": shortened(name),
            "stated": stated,
            "found": added,
        },
    )


def line_sum_differs(cell: Cell, found: Decimal) -> Remark:
    stated, added = shortened(cell.text), _figure(found)
    message = f"Line {cell.line}: the file gives {stated} as this line's sum, but its results make {added}."
    return Remark("line_sum_differs", message, {"line": cell.line, "stated": stated, "found": added})


def net_differs(cell: Cell, found: Decimal) -> Remark:
    stated, worked_out = shortened(cell.text), _figure(found)
    message = (
        f"Line {cell.line}: the net is {stated}, but the other columns make {worked_out}. The net was used."
    )
    return Remark("net_differs", message, {"line": cell.line, "stated": stated, "found": worked_out})


def no_cash_out(name: Cell) -> Remark:
    message = f"Line {name.line}: {quoted(name.text)} has no closing amount, so it was read as 0."
    return Remark("no_cash_out", message, {"line": name.line, "text": shortened(name.text)})


def added_up(name: str, line: int) -> Remark:
    message = f"Line {line}: {quoted(name)} is in this game more than once, and the results were added up."
    return Remark("added_up", message, {"line": line, "text": shortened(name)})


def date_carried(line: int, earlier: Cell) -> Remark:
    message = f"Line {line}: results without a date were given the one before them, {quoted(earlier.text)}."
    return Remark("date_carried", message, {"line": line, "text": shortened(earlier.text)})


def date_only(cell: Cell, night: date) -> Remark:
    message = f"Line {cell.line}: {quoted(cell.text, 40)} was read as the night of {night}."
    return Remark(
        "date_only", message, {"line": cell.line, "text": shortened(cell.text, 40), "night": str(night)}
    )


def mixed_dates(cell: Cell) -> Remark:
    message = (
        f"Line {cell.line}: {quoted(cell.text)} is written unlike other dates. "
        "Check that a spreadsheet has not swapped the day and month of those."
    )
    return Remark("mixed_dates", message, {"line": cell.line, "text": shortened(cell.text)})


def years(first: date, last: date) -> Remark:
    message = f"Missing years were worked out from the order of the dates, so the nights run from {first} to {last}."
    return Remark("years", message, {"first": str(first), "last": str(last)})


def zone(name: str, night: date) -> Remark:
    message = f"In the time zone {name}, this game started on the night of {night}."
    return Remark("zone", message, {"zone": name, "night": str(night)})


def hundredths() -> Remark:
    return Remark(
        "hundredths", "PokerNow sometimes counts in hundredths. If 750 means 7.50, the scale is 0.01."
    )


def payment(line: int, description: str) -> Remark:
    message = f"Line {line} settles up and is not a result, so it was left out: {quoted(description)}."
    return Remark("payment", message, {"line": line, "text": shortened(description)})


def translated_payments() -> Remark:
    message = "This Splitwise file is not in English. Check that no line that settles up was read as a game."
    return Remark("translated_payments", message)


def currencies(codes: list[str]) -> Remark:
    text = shortened(", ".join(codes))
    message = f"The file has several units ({text}). All were read as points, one for one."
    return Remark("currencies", message, {"text": text})


def _figure(amount: Decimal) -> str:
    return shortened(f"{amount.normalize():f}")
