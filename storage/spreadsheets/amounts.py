"""Amounts as people write them."""

import re
from collections.abc import Iterable
from decimal import Context, Decimal
from functools import lru_cache

from twinboard.storage.spreadsheets import refusals
from twinboard.storage.spreadsheets.grid import Cell, is_formula, plain
from twinboard.storage.spreadsheets.sheet import Question

_ABSENCES = frozenset(
    [
        "x",
        "×",
        "✗",
        "✕",
        "/",
        "\\",
        ".",
        "n/a",
        "n.a.",
        "na",
        "absent",
        "away",
        "out",
        "dnp",
        "none",
        "null",
        "缺席",
        "缺",
        "未到",
        "沒來",
        "没来",
        "沒玩",
        "没玩",
        "請假",
        "请假",
        "未參加",
        "未参加",
        "無",
        "无",
        "休",
    ]
)
_UNIT = re.compile(
    r"(?:nt|us|hk|ca|au|nz|mx|[acrs])?\$|[€£¥￥￡₩₹₱฿]|新[台臺]幣|[台臺港]幣|人民币|[元圓圆塊块分點点]|points?|pts?\.?|chips"
    r"|ntd?|twd|usd|eur|gbp|cny|rmb|hkd|mop|jpy|krw|sgd|myr|rm|php|thb|inr|aud|cad|nzd|chf|sek|nok|dkk|kr|pln|zł| "
)
_AMOUNT = re.compile(r"'?([^\d.,]*)([\d.,](?:[\d.,' ]*\d)?\.?)(e[+-]?\d{1,2})?(\D*)", re.ASCII)
_POSITIVE = {"#", "+#", "#+", "贏#", "赢#"}
_NEGATIVE = {"-#", "#-", "(#)", "(-#)", "輸#", "输#", "負#", "负#"}
_NUMBERS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(\d*))?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?"),
}
_LONGEST_AMOUNT = 40
# Spreadsheets calculate in binary, which leaves noise beyond these digits: 0.1 + 0.2 - 0.3 is 5.55e-17.
_SIGNIFICANT = Context(prec=15)
_DECIMALS = 9


class AmountReader:
    """Reads one table's amounts. Whether 1,250 is a thousand or one is told by its other cells, or else asked."""

    def __init__(self, cells: Iterable[Cell], answer: str | None) -> None:
        self.question: Question | None = None
        self._answer = answer
        texts = {cell.text for cell in cells if not cell.is_number}
        shown = {mark for text in texts if len(readings := _readings(text)) == 1 for mark in readings}
        self._mark = answer or (shown.pop() if len(shown) == 1 else None)

    def read(self, cell: Cell) -> Decimal:
        amount = self.peek(cell)
        if amount is None:
            raise refusals.formula(cell) if is_formula(cell) else refusals.bad_amount(cell)
        if cell.is_number:
            return amount
        readings = _readings(cell.text)
        if self._answer and self._answer not in readings:
            raise refusals.other_decimal_mark(cell, self._answer)
        if not self._mark and not self.question and len(set(readings.values())) > 1:
            self.question = Question("decimal_mark", cell.line, cell.text, (".", ","))
        return amount

    def peek(self, cell: Cell | None) -> Decimal | None:
        """What a cell would be worth, without refusing or asking anything."""
        readings = _readings(cell.text) if cell else None
        if not cell or not readings:
            return None
        mark = "." if cell.is_number else self._mark
        return readings[mark] if mark in readings else max(readings.values(), key=abs)


def is_amount(cell: Cell) -> bool:
    return bool(_readings(cell.text))


def is_figure(cell: Cell) -> bool:
    return is_amount(cell) or is_formula(cell)


def is_absence(cell: Cell) -> bool:
    return _is_absence(cell.text)


def is_unit(cell: Cell) -> bool:
    return not _UNIT.sub("", plain(cell.text)).strip("()[]")


def is_balanced(amounts: list[Decimal]) -> bool:
    return len(amounts) > 1 and sum(amounts) == 0


@lru_cache(maxsize=2**16)
def _is_absence(text: str) -> bool:
    simple = plain(text)
    # The accounting format writes `$ -`, and a Markdown table's rule is `:---`.
    return simple in _ABSENCES or ("-" in simple and not _UNIT.sub("", simple).strip("-:"))


@lru_cache(maxsize=2**16)
def _readings(text: str) -> dict[str, Decimal]:
    """The value under each decimal mark that makes a number of the text."""
    found = _AMOUNT.fullmatch(plain(text)) if len(text) <= _LONGEST_AMOUNT else None
    if not found:
        return {}
    before, digits, exponent, after = found.groups("")
    signs = f"{_UNIT.sub('', before)}#{_UNIT.sub('', after)}"
    if signs not in _POSITIVE and signs not in _NEGATIVE:
        return {}
    readings = {}
    for mark, pattern in _NUMBERS.items():
        if (number := pattern.fullmatch(digits)) and any(number.groups()):
            whole = re.sub(r"\D", "", number[1])
            size = _without_noise(Decimal(f"0{whole}.{number[2] or ''}{exponent}"))
            readings[mark] = -size if signs in _NEGATIVE else size
    return readings


def _without_noise(size: Decimal) -> Decimal:
    size = _SIGNIFICANT.plus(size)
    return size if size == size.to_integral_value() else round(size, _DECIMALS)
