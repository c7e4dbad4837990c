"""The nights of a file's dates, which are read together: one order of day and month, and years that follow on."""

from datetime import date
from itertools import pairwise

from twinboard.engine.errors import shortened
from twinboard.storage.spreadsheets import refusals, remarks
from twinboard.storage.spreadsheets.dates import LEAP_YEAR, ORDERS, Day, WrittenDate, written_date
from twinboard.storage.spreadsheets.draft import Draft
from twinboard.storage.spreadsheets.grid import Cell, is_formula
from twinboard.storage.spreadsheets.sheet import EARLIEST_NIGHT, Question

_YEAR = 366
# A date this many days out of order was entered late. Any further, and a year has turned.
_LATE_ENTRY = 60


def undated_night(first: Cell, draft: Draft) -> date:
    if draft.answers.night is None:
        draft.questions.append(Question("night", first.line, shortened(first.text)))
    return draft.answers.night or EARLIEST_NIGHT


def nights_of(cells: list[Cell], draft: Draft) -> list[date]:
    written = [_written(cell) for cell in cells]
    asked = len(draft.questions)
    order = _order(cells, written, draft)
    days = [each.days[order] for each in written]
    lacks_years = any(day.year is None for day in days)
    if lacks_years:
        days = _with_years(days, cells[0], draft)
    if len(draft.questions) > asked:
        return [date(LEAP_YEAR, day.month, day.day) for day in days]
    nights = [_night(day, cell) for day, cell in zip(days, cells, strict=True)]
    if lacks_years and {night.year for night in nights} != {draft.answers.year}:
        draft.remarks.append(remarks.years(min(nights), max(nights)))
    _remark_on_mixed_forms(cells, written, draft)
    for cell, each, night in zip(cells, written, nights, strict=True):
        if each.says_more:
            draft.remarks.append(remarks.date_only(cell, night))
    return nights


def _written(cell: Cell) -> WrittenDate:
    if written := written_date(cell):
        return written
    raise refusals.formula(cell) if is_formula(cell) else refusals.bad_date(cell)


def _order(cells: list[Cell], written: list[WrittenDate], draft: Draft) -> str:
    orders: list[str] = [draft.answers.date_order] if draft.answers.date_order else list(ORDERS)
    for cell, each in zip(cells, written, strict=True):
        orders = [order for order in orders if order in each.days]
        if not orders:
            raise refusals.other_date_order(cell)
    readings: dict[tuple[Day, ...], str] = {}
    for order in orders:
        readings.setdefault(tuple(each.days[order] for each in written), order)
    if len(readings) > 1:
        cell = next(cell for cell, *days in zip(cells, *readings, strict=True) if len(set(days)) > 1)
        draft.questions.append(
            Question("date_order", cell.line, shortened(cell.text), tuple(readings.values()))
        )
    return orders[0]


def _remark_on_mixed_forms(cells: list[Cell], written: list[WrittenDate], draft: Draft) -> None:
    """A spreadsheet that expects the other order turns 6/3 into the third of June, and leaves 13/3 as it is."""
    converted = [each.days["ymd"] for each in written if each.is_fixed]
    left = [cell for cell, each in zip(cells, written, strict=True) if not each.is_fixed]
    if converted and left and all(day.day <= 12 for day in converted):
        draft.remarks.append(remarks.mixed_dates(left[0]))


def _with_years(days: list[Day], first: Cell, draft: Draft) -> list[Day]:
    """A date without a year follows on from the nearest before it that has one, or else from the answer."""
    turns = _turns_of_the_year(days)
    starts = (day.year - turn for day, turn in zip(days, turns, strict=True) if day.year is not None)
    start = next(starts, None)
    if start is None:
        if draft.answers.year is None:
            draft.questions.append(Question("year", first.line, shortened(first.text)))
            return days
        start = draft.answers.year - min(turns)
    dated = []
    for day, turn in zip(days, turns, strict=True):
        if day.year is not None:
            start = day.year - turn
        dated.append(Day(start + turn, day.month, day.day))
    return dated


def _turns_of_the_year(days: list[Day]) -> list[int]:
    """How many years each date lies after the first in the file, which may be the oldest or the newest."""
    places = [date(LEAP_YEAR, day.month, day.day).toordinal() for day in days]
    steps = [later - earlier for earlier, later in pairwise(places)]
    is_oldest_first = sum(step % _YEAR for step in steps) <= sum(-step % _YEAR for step in steps)
    direction = 1 if is_oldest_first else -1
    turns = [0]
    for step in steps:
        onward = step * direction
        turn = (onward < -_LATE_ENTRY) - (onward >= _YEAR - _LATE_ENTRY)
        turns.append(turns[-1] + turn * direction)
    return turns


def _night(day: Day, cell: Cell) -> date:
    try:
        night = date(day.year or 0, day.month, day.day)
    except (ValueError, OverflowError) as error:
        raise refusals.bad_date(cell) from error
    if night < EARLIEST_NIGHT:
        raise refusals.bad_date(cell)
    return night
