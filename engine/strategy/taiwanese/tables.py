"""The strength of any two private cards on any board, as tables that are built on first use.

A card is seen as a symbol: its rank, a joker, or a blank that cannot play. The rank table ignores suits. The
flush table looks at one suit, in which the cards of other suits are blanks. A hand is the better of the two.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.cards import JOKERS, RANKS
from twinboard.engine.deal import BOARD_SIZE
from twinboard.engine.jokers import best_wild_strength
from twinboard.engine.ranking import CATEGORY_SHIFT, tally
from twinboard.engine.strategy.taiwanese.codes import Codes, Indexes, ascending

# The order of the engine's strengths in two bytes. Zero is no hand.
Strengths: TypeAlias = NDArray[np.int16]

JOKER, BLANK, SYMBOLS = 13, 14, 15
# The two ways to play two private cards: as many as help (top and middle), or both (bottom).
ANY, BOTH = 0, 1


class Tables(NamedTuple):
    """`ranks` and `flushes` go by board class, `ANY` or `BOTH`, and the `column` of two private symbols.

    The last three go by strength: the engine's number for it, the weakest of its category, and that of the next.
    """

    classes: NDArray[np.int16]
    ranks: Strengths
    flushes: Strengths
    values: NDArray[np.int64]
    kinds: Strengths
    next_kinds: Strengths

    def class_of(self, boards: Codes) -> Indexes:
        return self.classes.take(_number(boards)).astype(np.intp)


@cache
def tables() -> Tables:
    fives = list(combinations_with_replacement(range(SYMBOLS), BOARD_SIZE))
    boards = np.array(fives, np.uint8).T
    sorted_classes = np.zeros(SYMBOLS**BOARD_SIZE, np.int16)
    sorted_classes[_number(boards)] = np.arange(len(fives))
    every_order = np.indices((SYMBOLS,) * BOARD_SIZE, np.uint8).reshape(BOARD_SIZE, -1)
    classes = sorted_classes[_number(ascending(every_order))]
    values = np.array([[_strength(five, suited) for five in fives] for suited in (False, True)])
    distinct = np.unique(values)
    dense = np.searchsorted(distinct, values).astype(np.int16)
    ranks, flushes = (
        _with_two_cards(strengths[classes].reshape((SYMBOLS,) * BOARD_SIZE), boards) for strengths in dense
    )
    categories = distinct >> CATEGORY_SHIFT
    kinds, next_kinds = (np.searchsorted(categories, categories + step).astype(np.int16) for step in (0, 1))
    return Tables(classes, ranks, flushes, distinct, kinds, next_kinds)


def column(a: Codes, b: Codes | np.uint8) -> Codes:
    """Two symbols in either order share a column, which keeps twice as much of a table in the cache."""
    high = np.maximum(a, b)
    columns: Codes = high * (high + np.uint8(1)) // np.uint8(2) + np.minimum(a, b)
    return columns


def _number(symbols: Codes) -> NDArray[np.int32]:
    """Five symbols as the digits of one number. Two digits still fit a byte."""
    a, b, c, d, e = symbols
    four = (a * SYMBOLS + b).astype(np.int32) * SYMBOLS**2 + (c * SYMBOLS + d)
    number: NDArray[np.int32] = four * SYMBOLS + e
    return number


def _strength(five: tuple[int, ...], suited: bool) -> int:
    wilds = five.count(JOKER)
    if BLANK in five or wilds > len(JOKERS) or five[0] == five[-1]:
        return 0
    ranks = five[: BOARD_SIZE - wilds]
    if suited and len(set(ranks)) < len(ranks):
        return 0
    counts, _ = tally([RANKS[rank] + "s" for rank in ranks])
    return best_wild_strength(counts, suited, wilds)


def _with_two_cards(fives: Strengths, boards: Codes) -> Strengths:
    def best(shared: int) -> Strengths:
        first, *others = combinations(boards, shared)
        found: Strengths = fives[first]
        for part in others:
            np.maximum(found, fives[part], out=found)
        return found

    high, low = np.tril_indices(SYMBOLS)
    both = best(3)[:, high, low]
    one = np.maximum(best(4), best(5)[:, None])
    return np.ascontiguousarray(
        np.stack([np.maximum(both, np.maximum(one[:, high], one[:, low])), both], axis=1)
    )
