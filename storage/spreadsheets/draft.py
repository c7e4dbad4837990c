"""What the readers of the five shapes work with, and what they make."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from msgspec import Struct

from twinboard.storage.spreadsheets import refusals
from twinboard.storage.spreadsheets.amounts import AmountReader
from twinboard.storage.spreadsheets.grid import Cell, is_formula
from twinboard.storage.spreadsheets.sheet import LONGEST_NAME, Answers, Question, Remark


class Result(Struct, frozen=True):
    """An amount before any scale, and the cell to cite for it."""

    amount: Decimal
    cell: Cell


class Game(Struct, frozen=True):
    night: date
    line: int
    results: dict[str, Result]


@dataclass
class Draft:
    """One reading of a file. It goes on past a question with a stand-in, to find the other questions and any error."""

    answers: Answers
    amounts: AmountReader
    questions: list[Question] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)


def name_in(cell: Cell) -> str:
    if len(cell.text) > LONGEST_NAME:
        raise refusals.long_name(cell)
    if is_formula(cell):
        raise refusals.formula(cell)
    return cell.text
