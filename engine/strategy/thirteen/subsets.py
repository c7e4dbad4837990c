"""Every three or five of a hand's cards, each ranked once. A subset is a mask of places in the hand."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.cards import JOKERS, Cards
from twinboard.engine.jokers import wild_strengths, wild_tally
from twinboard.engine.ranking import LOW_CEILING, strength_of_tally

Ints: TypeAlias = NDArray[np.int64]

# A strength fits in this many bits, which leaves the rest of an integer for whose it is.
STRENGTH_BITS = LOW_CEILING.bit_length()
NO_FIT = -1


@cache
def places(cards: int, size: int) -> Ints:
    return np.array(list(combinations(range(cards), size)))


@cache
def masks(cards: int, size: int) -> Ints:
    return np.asarray((1 << places(cards, size)).sum(axis=1))


class Subsets:
    """The subsets of one size, in the order of `masks`. Those that tally alike are of one kind."""

    def __init__(self, cards: Cards, size: int) -> None:
        tallies = np.array([wild_tally((card,)) for card in cards]).T
        counts, suits, wilds = tallies[:, places(len(cards), size).T]
        suited = (np.bitwise_and.reduce(suits) != 0) & (size == 5)
        codes, self._kind = np.unique(
            counts.sum(axis=0) << 3 | wilds.sum(axis=0) << 1 | suited, return_inverse=True
        )
        self._kinds = [(code >> 3, bool(code & 1), code >> 1 & 3) for code in codes.tolist()]
        self._wild = any(card in JOKERS for card in cards)
        self.best: Ints = np.array(
            [
                max(wild_strengths(counts, flush, wilds)) if wilds else strength_of_tally(counts, flush)
                for counts, flush, wilds in self._kinds
            ]
        )[self._kind]

    def lows(self) -> Ints:
        """Deuce-to-seven strengths, turned over so that the higher wins."""
        values = np.array([strength_of_tally(counts, flush, False) for counts, flush, _ in self._kinds])
        return np.asarray(LOW_CEILING - values[self._kind])

    def under(self, which: Ints, limits: Ints) -> Ints:
        """The most that each of these subsets can be without beating its limit, or `NO_FIT`."""
        values = self.best[which]
        over = np.flatnonzero(values > limits)
        values[over] = NO_FIT
        if self._wild:
            over = over[limits[over] != NO_FIT]
            options, floor = self._options(), self._kind[which[over]] << STRENGTH_BITS
            found = options[np.searchsorted(options, floor | limits[over], side="right") - 1]
            values[over] = np.maximum(found - floor, NO_FIT)
        return values

    def _options(self) -> Ints:
        """Every strength that jokers can give each kind, sorted by kind and then strength."""
        options = [
            kind << STRENGTH_BITS | value
            for kind, (counts, flush, wilds) in enumerate(self._kinds)
            if wilds
            for value in wild_strengths(counts, flush, wilds)
        ]
        return np.sort([NO_FIT, *options])


def fill_caches(low: bool, jokers: int) -> None:
    """Rank every five that a deck can hold, so that no later hand pays for it."""
    for wilds in range(jokers + 1):
        for ranks in combinations_with_replacement(range(2, 15), 5 - wilds):
            if len(ranks) == 5 and ranks[0] == ranks[4]:
                continue
            counts = sum(1 << 3 * rank for rank in ranks)
            for flush in (False, True) if len(set(ranks)) == len(ranks) else (False,):
                if wilds:
                    wild_strengths(counts, flush, wilds)
                else:
                    strength_of_tally(counts, flush)
                if low:
                    strength_of_tally(counts, flush, False)
