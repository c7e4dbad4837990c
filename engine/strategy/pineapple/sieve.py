"""A tiny network that throws out hopeless moves, so that the real one is asked only about the rest."""

from typing import NamedTuple

import numpy as np

from twinboard.engine.strategy.pineapple.boards import Floats, Ints, places_of_children
from twinboard.engine.strategy.pineapple.features import glance_at

# Few enough boards that their features stay in the processor's cache.
_CHUNK = 768


class Sieve(NamedTuple):
    """One hidden layer over the rows as they stand. It knows nothing of the unseen cards or the opponents."""

    hidden: Floats
    output: Floats

    def scores(self, boards: Ints) -> Floats:
        parts = (boards[start : start + _CHUNK] for start in range(0, len(boards), _CHUNK))
        return np.concatenate(
            [np.maximum(glance_at(part) @ self.hidden, 0) @ self.output[:, 0] for part in parts]
        )

    def sift(self, parent: Ints, children: Ints, keep: int) -> tuple[Ints, Ints]:
        """The `keep` likeliest children of each parent, and their parents."""
        order = np.argsort(1000 * parent - self.scores(children))
        kept = order[places_of_children(parent) < keep]
        return parent.take(kept), children.take(kept, axis=0)
