"""The field: a stored sample of hands as a trained player sets them, which stands in for an opponent."""

from functools import cache
from importlib.resources import files
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.cards import RANK_OF, SUITS, Cards
from twinboard.engine.strategy.thirteen.subsets import Ints

FILE = "field.npz"


class Field:
    """`hands` is suits by hands, each a mask of ranks, and `strengths` is rows by hands."""

    def __init__(self, hands: NDArray[np.uint16], strengths: Ints) -> None:
        self.hands, self.strengths = hands, strengths
        self._ordered = np.sort(strengths)

    def fits(self, cards: Cards) -> Ints:
        """For each hand, how many of the 24 ways to rename its suits avoid these cards.

        Suits never break a tie, so with these weights the field is a fair sample of the cards that are left.
        """
        clear = [self.hands & mine == 0 for mine in suit_masks(cards)]
        ways = [
            clear[0][a] & clear[1][b] & clear[2][c] & clear[3][d] for a, b, c, d in permutations(range(4))
        ]
        return np.asarray(np.sum(ways, axis=0))

    def rows_beaten(self, strengths: Ints) -> Ints:
        """For each set, how many of the field's rows lose to the same row of it."""
        beaten = [np.searchsorted(self._ordered[row], strengths[:, row]) for row in range(3)]
        return np.asarray(np.sum(beaten, axis=0))


def suit_masks(cards: Cards) -> list[int]:
    return [sum(1 << RANK_OF[card] for card in cards if card[1] == suit) for suit in SUITS]


@cache
def trained_field(low_middle: bool) -> Field:
    with files(__package__).joinpath(FILE).open("rb") as file, np.load(file) as data:
        return Field(data["hands"], data["low" if low_middle else "high"])
