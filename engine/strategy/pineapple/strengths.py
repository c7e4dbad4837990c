"""The strength of every row, as its grade: its place among all the strengths that there are."""

from functools import cache

import numpy as np

from twinboard.engine.jokers import wild_strengths
from twinboard.engine.ranking import strength_of_tally
from twinboard.engine.strategy.pineapple.boards import MIXED, SUIT_STATES, WILD, Ints, shapes


class Strengths:
    """Tables by kind of row: twice its shape, plus one if its cards share a suit."""

    def __init__(self) -> None:
        options, lows = [], []
        for ranks in shapes():
            counts = sum(1 << 3 * (rank + 2) for rank in ranks if rank != WILD)
            for suited in (False, len(ranks) == 5):
                options.append(sorted(wild_strengths.__wrapped__(counts, suited, ranks.count(WILD))))
                lows.append(strength_of_tally(counts, suited, False))
        every = np.array([value for values in options for value in values])
        lengths = np.array([len(values) for values in options])
        rows = np.arange(len(shapes()) * SUIT_STATES)
        self.values: Ints = np.union1d(every, lows)
        self.kinds: Ints = rows // SUIT_STATES * 2 + (rows % SUIT_STATES != MIXED)
        self.low: Ints = self.values.searchsorted(lows)
        self._options = self.values.searchsorted(every)
        self.best: Ints = self._options[lengths.cumsum() - 1]
        self._least = self._options[lengths.cumsum() - lengths]
        self._keys = np.repeat(np.arange(len(options)), lengths) * len(self.values) + self._options

    def under(self, kinds: Ints, ceilings: Ints) -> Ints:
        """The best grade that jokers can give each row without passing its ceiling, or else the least."""
        grades, least = self.best.take(kinds), self._least.take(kinds)
        over = np.flatnonzero((grades > ceilings) & (least < grades))
        wanted = kinds[over] * len(self.values) + np.maximum(ceilings[over], least[over])
        grades[over] = self._options[self._keys.searchsorted(wanted, side="right") - 1]
        return grades


@cache
def strengths() -> Strengths:
    return Strengths()
