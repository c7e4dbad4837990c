"""Moves with their worth, as the searches report them. Reading these takes no NumPy."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.errors import TwinboardError

Level: TypeAlias = Literal["easy", "medium", "hard"]
# Standard errors on each side of a 95% interval.
Z_95 = 1.96


def check_level(level: Level) -> None:
    """A mistyped one would otherwise play as another."""
    if level not in get_args(Level):
        levels = ", ".join(get_args(Level))
        raise TwinboardError("unknown_level", f"There is no bot called {level!r}. Choose from: {levels}.")


class Suggestion(Struct, frozen=True):
    """The cards that a move adds, and its expected points against one opponent, Fantasyland included.

    `foul` and `fantasyland` are the chances that the hand ends so, in games that have them.
    """

    top: Cards
    middle: Cards
    bottom: Cards
    discard: Cards
    ev: float
    foul: float | None = None
    fantasyland: float | None = None

    @property
    def rows(self) -> Rows:
        return Rows(self.top, self.middle, self.bottom)


class RankedSet(Struct, frozen=True):
    """Points are means against all the opponents together. Home Run chances are against any one of them.

    `too_close` says that the run cannot tell this set from the best, and is false on the best itself.
    `sd` is the spread of one hand's points. `row_wins` are each row's chance to beat one opponent on one board.
    """

    top: Cards
    middle: Cards
    bottom: Cards
    ev: float
    stderr: float
    gap: float
    gap_stderr: float
    too_close: bool
    rows: tuple[float, float, float]
    home_run_for: float
    home_run_against: float
    policy_choice: bool
    sd: float = 0.0
    row_wins: tuple[float, float, float] = (0.0, 0.0, 0.0)

    def as_rows(self) -> Rows:
        return Rows(self.top, self.middle, self.bottom)


class Grade(Struct, frozen=True):
    """A set beside the best of its hand. `loss` is the points that it gives up, and `rank` its place among the 105."""

    loss: float
    rank: int
    best: Rows
    played: Rows
    too_close: bool


class Solution(Struct, frozen=True):
    """All 105 sets, best first."""

    samples: int
    sets: tuple[RankedSet, ...]

    def grade(self, played: Rows) -> Grade:
        """`played` must be a set of this hand."""
        sets = [each.as_rows() for each in self.sets]
        place = next(place for place, rows in enumerate(sets) if rows.same_as(played))
        return Grade(self.sets[place].gap, place + 1, sets[0], played, self.sets[place].too_close)
