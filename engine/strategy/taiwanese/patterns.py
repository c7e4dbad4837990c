"""Numbers for what a whole ascending hand looks like: the spacing of its ranks, and which cards share a suit."""

from functools import cache
from itertools import combinations

import numpy as np

from twinboard.engine.cards import JOKERS
from twinboard.engine.games.taiwanese import HAND_SIZE
from twinboard.engine.strategy.taiwanese.codes import FIRST_JOKER, Codes, Indexes, ranks_of
from twinboard.engine.strategy.taiwanese.shapes import numbered

# From one card to the next, the rank is the same, one higher, or further off.
_STEPS = 3
# Jokers are a suit of their own.
_JOKER_SUIT, _SUITS = 4, 5


def spacings_of(hands: Codes) -> Indexes:
    ranks = ranks_of(hands)
    steps = ranks[1:] - ranks[:-1]
    return _number((steps > 0).view(np.uint8) + (steps > 1).view(np.uint8), _STEPS)


def suitings_of(hands: Codes) -> Indexes:
    suits = hands & np.uint8(3)
    suits[-len(JOKERS) :][hands[-len(JOKERS) :] >= FIRST_JOKER] = _JOKER_SUIT
    return _suitings().take(_number(suits, _SUITS))


def every_spacing() -> Codes:
    """The steps between ranks, by place and spacing."""
    return _digits(_STEPS, HAND_SIZE - 1)


def every_suiting() -> Codes:
    """An example of the suits, by place and suiting."""
    return _digits(_SUITS, HAND_SIZE)[:, np.unique(_suitings(), return_index=True)[1]]


@cache
def _suitings() -> Indexes:
    """Numbers each run of seven suits, alike where only the names of the suits differ."""
    pairs = combinations(_digits(_SUITS, HAND_SIZE), 2)
    return numbered(np.sum([(one == other) * (1 << bit) for bit, (one, other) in enumerate(pairs)], axis=0))


def _digits(base: int, count: int) -> Codes:
    return np.indices((base,) * count, np.uint8).reshape(count, -1)


def _number(digits: Codes, base: int) -> Indexes:
    # The suits of a hand fit in 16 bits, since its lowest card is never a joker.
    number = np.zeros(digits.shape[1], np.uint16)
    for digit in digits:
        number *= base
        number += digit
    return number.astype(np.intp)
