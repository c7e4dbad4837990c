"""The undominated sets of a hand: those in order that no other set matches in every row and beats in one.

Points, royalties and staying in Fantasyland never fall as a row gets stronger, so a best set is among them.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from twinboard.engine.cards import RANK_OF, Cards
from twinboard.engine.deal import Rows
from twinboard.engine.strategy.thirteen.subsets import NO_FIT, Ints, Subsets, masks

_PLACE_BITS = 32
_PLACE = (1 << _PLACE_BITS) - 1


class Frontier(NamedTuple):
    """One set for each undominated triple of strengths. Both arrays are sets by rows, top first."""

    cards: Cards
    masks: Ints
    strengths: Ints

    def rows(self, index: int) -> Rows:
        return Rows(
            *(
                tuple(card for place, card in enumerate(self.cards) if mask >> place & 1)
                for mask in self.masks[index].tolist()
            )
        )


def frontier(cards: Cards, low_middle: bool) -> Frontier:
    """Only tops and middles are tried: the bottom is always best made of the strongest five left."""
    # Sorted, so that the order in which the cards came cannot change the answer.
    cards = tuple(sorted(cards, key=lambda card: (-RANK_OF.get(card, 15), card)))
    count = len(cards)
    threes, fives = Subsets(cards, 3), Subsets(cards, 5)
    tops, middles, rests = splits(count)
    best_five = _best_within(count, fives.best)
    bottom = (best_five >> _PLACE_BITS)[rests]
    middle = fives.lows()[middles] if low_middle else fives.under(middles, bottom)
    top = threes.under(tops, bottom if low_middle else middle)
    kept = np.flatnonzero(top != NO_FIT)
    kept = kept[_undominated(top[kept], middle[kept], bottom[kept])]
    chosen = (masks(count, 3)[tops[kept]], masks(count, 5)[middles[kept]], best_five[rests[kept]] & _PLACE)
    return Frontier(
        cards, np.stack(chosen, axis=1), np.stack((top[kept], middle[kept], bottom[kept]), axis=1)
    )


@cache
def splits(count: int) -> tuple[Ints, Ints, Ints]:
    """Every top and middle that share no card, by their numbers, and the mask of the cards left."""
    threes, fives = masks(count, 3), masks(count, 5)
    tops, middles = np.divmod(np.flatnonzero(threes[:, None] & fives == 0), len(fives))
    return tops, middles, (1 << count) - 1 - threes[tops] - fives[middles]


def _best_within(count: int, strengths: Ints) -> Ints:
    """For every mask, the strongest five within it: its strength, and below that its own mask."""
    best = np.zeros(1 << count, np.int64)
    best[masks(count, 5)] = strengths << _PLACE_BITS | masks(count, 5)
    for place in range(count):
        halves = best.reshape(-1, 2, 1 << place)
        np.maximum(halves[:, 1], halves[:, 0], out=halves[:, 1])
    return best


def _undominated(top: Ints, middle: Ints, bottom: Ints) -> Ints:
    """Lay the best bottom on a grid of tops by middles; it survives if it beats all that lie beyond it."""
    across, down = _places_from_best(top), _places_from_best(middle)
    # The first line each way stays empty, so that every cell has neighbours to beat.
    grid = np.zeros((across.max() + 1, down.max() + 1), np.int32)
    cells = across * grid.shape[1] + down
    np.maximum.at(grid.ravel(), cells, bottom.astype(np.int32))
    beyond = np.maximum.accumulate(np.maximum.accumulate(grid, axis=0), axis=1)
    grid[1:, 1:] *= grid[1:, 1:] > np.maximum(beyond[:-1, 1:], beyond[1:, :-1])
    survivors = np.flatnonzero(grid.ravel()[cells] == bottom)
    return survivors[np.unique(cells[survivors], return_index=True)[1]]


def _places_from_best(values: Ints) -> Ints:
    """1 for the greatest value, 2 for the next, and so on."""
    ordered = np.sort(values.astype(np.int32))
    distinct = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    # Only the entries written are ever read, which makes so wide a table cheaper than a search.
    table = np.empty(distinct[-1] + 1, np.int16)
    table[distinct] = np.arange(len(distinct), 0, -1)
    return table[values].astype(np.int64)
