"""The dates that one cell may mean."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from twinboard.storage.spreadsheets.amounts import is_amount
from twinboard.storage.spreadsheets.grid import Cell, plain

ORDERS = ("dmy", "mdy", "ymd")
LEAP_YEAR = 2000

_MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
_MONTH_NUMBERS = {name[:length]: number for number, name in enumerate(_MONTHS, 1) for length in (3, 9)} | {
    "sept": 9
}
_MONTH = rf"(?P<month>{'|'.join(sorted(_MONTH_NUMBERS, key=len, reverse=True))})(?![a-z])\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:(?:, ?|[ /-])'?(?P<year>\d{4}|\d\d)(?![\d:]| ?[ap]m))?"
_FIXED_FORMS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(?:西元|公元|(?P<era>(?:中華)?民[國国]))? ?(?:(?P<year>\d{2,4}) ?年 ?)?"
        r"(?P<month>\d\d?) ?月 ?(?P<day>\d\d?)(?: ?[日號号])?",
        r"(?P<era>民[國国]) ?(?P<year>\d{2,3})[/.-](?P<month>\d\d?)[/.-](?P<day>\d\d?)",
        r"(?P<year>\d{3,4}) ?[/.年-] ?(?P<month>\d\d?) ?[/.-] ?(?P<day>\d\d?)",
        r"(?P<year>(?:19|20)\d\d|1[01]\d)(?P<month>\d\d)(?P<day>\d\d)",
        rf"(?P<year>\d{{4}})[ /-]{_MONTH}[ /-]{_DAY}",
        rf"{_DAY}(?: of |\. ?|[ /-])?{_MONTH}{_YEAR}",
        rf"{_MONTH}[ /-]?{_DAY}{_YEAR}",
    )
]
_NUMERIC = re.compile(r"(\d\d?)([/.-])(\d\d?)(?:(?:\2|,? (?=\d{4}))(\d{4}|\d\d?))?", re.ASCII)
_SERIAL = re.compile(r"([2-7]\d{4})(?:[.,]\d+)?", re.ASCII)
_SERIAL_ZERO = date(1899, 12, 30)
_REPUBLIC_ZERO = 1911
_WEEKDAY = re.compile(
    r"\(?(?:\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?"
    r"|(?:星期|禮拜|礼拜|週|周)[一二三四五六日天])\)?,?|\([一二三四五六日]\)"
)
# What follows a date must stand apart from it, so that 3/6/202 and 3/61 are no dates.
_REST = re.compile(r"$|\.$|[ (#_]|, |t\d|-\d$|[a-d]$|[^\x00-\x7f]")
_EVENING = re.compile(
    r"t?(?:(?:0?[6-9]|1\d|2[0-3]):\d\d(?::[\d.]+)?|0?0:00(?::[0.]+)?|12:00(?::00)? ?am"
    r"|[\d:]+ ?pm|(?:下午|晚上) ?[\d:]+)|\.?"
)
_GAME_NUMBER = re.compile(r"[(#_ -]*(?:game ?|g|第)?(?:\d\d?|[a-d一二三四五六])[場场局]?\)?")


class Day(NamedTuple):
    year: int | None
    month: int
    day: int


class WrittenDate(NamedTuple):
    """`days` has a reading for each order that gives one. It `is_fixed` if its form shows the order.

    `game` tells apart the games of a date. `says_more` is set when the rest of the cell might bear on the
    night, as a time after midnight does.
    """

    days: dict[str, Day]
    is_fixed: bool
    game: str = ""
    says_more: bool = False


def written_date(cell: Cell) -> WrittenDate | None:
    # As a number, the tenth of March and the first are both 3.1.
    is_short_decimal = cell.is_number and "." in cell.text[:3]
    return None if is_short_decimal else _written_date(cell.text)


def is_date(cell: Cell) -> bool:
    """Whether it is a date wherever it stands. 46087 and 6.3 are dates only under a heading that says so."""
    return not is_amount(cell) and written_date(cell) is not None


@lru_cache(maxsize=2**15)
def _written_date(text: str) -> WrittenDate | None:
    if not any(map(str.isdigit, text)):
        return None
    simple = " ".join(_WEEKDAY.sub(" ", plain(text)).split()).lstrip("'")
    if serial := _SERIAL.fullmatch(simple):
        day = _SERIAL_ZERO + timedelta(int(serial[1]))
        return WrittenDate(dict.fromkeys(ORDERS, Day(day.year, day.month, day.day)), is_fixed=True)
    if found := next(filter(None, (form.match(simple) for form in _FIXED_FORMS)), None):
        days = dict.fromkeys(ORDERS, _fixed_day(found.groupdict()))
    elif found := _NUMERIC.match(simple):
        days = _numeric_days(found[1], found[3], found[4])
    else:
        return None
    days = {order: day for order, day in days.items() if _exists(day)}
    if not days or not _REST.match(simple, found.end()):
        return None
    rest = simple[found.end() :].strip(" ,")
    is_fixed = found.re is not _NUMERIC
    if _GAME_NUMBER.fullmatch(rest):
        return WrittenDate(days, is_fixed, game=rest)
    return WrittenDate(days, is_fixed, says_more=not _EVENING.fullmatch(rest))


def _fixed_day(parts: dict[str, str | None]) -> Day:
    month, year = str(parts["month"]), parts["year"]
    full_year = int(year) + _REPUBLIC_ZERO if year and parts.get("era") else _full_year(year)
    return Day(full_year, _MONTH_NUMBERS.get(month) or int(month), int(str(parts["day"])))


def _numeric_days(first: str, second: str, third: str | None) -> dict[str, Day]:
    year = _full_year(third)
    days = {"dmy": Day(year, int(second), int(first)), "mdy": Day(year, int(first), int(second))}
    if third is None:
        days["ymd"] = days["mdy"]
    elif len(first) == 2 and len(third) <= 2:
        days["ymd"] = Day(_full_year(first), int(second), int(third))
    return days


def _full_year(digits: str | None) -> int | None:
    """0, which no date has, for digits that are no year."""
    if digits is None:
        return None
    year = int(digits)
    if len(digits) == 3:
        # Taiwan's calendar. Any other year of three digits is a slip of the finger.
        return year + _REPUBLIC_ZERO if 80 <= year < 150 else 0
    if len(digits) == 2:
        return year + (1900 if year >= 70 else 2000)
    return year if len(digits) == 4 else 0


def _exists(day: Day) -> bool:
    try:
        date(LEAP_YEAR if day.year is None else day.year, day.month, day.day)
    except ValueError:
        return False
    return True
