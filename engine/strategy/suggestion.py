"""A move with its worth, as every Chinese and Pineapple search reports it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows

Level: TypeAlias = Literal["easy", "medium", "hard"]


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
