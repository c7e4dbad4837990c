"""The 105 sets of seven places, and the 63 holdings that they are made from: 7 tops, 21 middles, 35 bottoms."""

from itertools import combinations

import numpy as np

from twinboard.engine.deal import Rows
from twinboard.engine.games.taiwanese import HAND_SIZE
from twinboard.engine.strategy.taiwanese.codes import CARDS, Codes

PLACES = range(HAND_SIZE)
PAIRS = list(combinations(PLACES, 2))
BOTTOMS = list(combinations(PLACES, 4))
# The three places that each bottom leaves for the top and the middle.
UPPERS = [tuple(place for place in PLACES if place not in bottom) for bottom in BOTTOMS]
HOLDINGS: list[tuple[int, ...]] = [*combinations(PLACES, 1), *PAIRS, *BOTTOMS]
ROW_SPANS = (slice(0, 7), slice(7, 28), slice(28, 63))

# Set 3b + t has bottom b, and on top the card t of those left.
_SETS = [
    ((top,), tuple(place for place in upper if place != top), bottom)
    for upper, bottom in zip(UPPERS, BOTTOMS, strict=True)
    for top in upper
]
SET_COUNT = len(_SETS)
# By place in the set (top, middle, bottom), then by set.
SET_PLACES = np.array([top + middle + bottom for top, middle, bottom in _SETS]).T.copy()
# By row, then by set.
SET_HOLDINGS = np.array([[HOLDINGS.index(row) for row in rows] for rows in _SETS]).T.copy()


def rows_of(hand: Codes, number: int) -> Rows:
    """One set of an ascending hand, with each row's highest card first."""
    return Rows(*(tuple(CARDS[hand[place]] for place in reversed(row)) for row in _SETS[number]))
