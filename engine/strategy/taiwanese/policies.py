"""How opponents set their cards. A trained policy adds stored worths for the parts of each set."""

from functools import cache
from importlib.resources import files
from itertools import combinations
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.errors import RulesError, quoted
from twinboard.engine.games.taiwanese import HAND_SIZE
from twinboard.engine.strategy.taiwanese.codes import Codes, Indexes, ascending, ranks_of
from twinboard.engine.strategy.taiwanese.layout import BOTTOMS, SET_COUNT, SET_PLACES, UPPERS
from twinboard.engine.strategy.taiwanese.shapes import TERMS, shapes

POLICIES = ("balanced", "home-run", "bottom-heavy", "random")
PAIRINGS = 2 ** (HAND_SIZE - 1)
# A worth carries its choice of top in its low bits, so one maximum finds both.
_TOP_BITS, _TOP_MASK = 2, 0b11
# Few enough hands that their indexes stay in the processor's cache.
_BLOCK = 8192
_FIRST_SETS = np.arange(0, SET_COUNT, 3, dtype=np.int16)[:, None]


class Policy(Protocol):
    """How an opponent sets their cards."""

    def choose(self, hands: Codes, rng: np.random.Generator) -> Indexes:
        """The number of the set to play for each ascending hand."""


class RandomPolicy:
    """Any of the 105 sets, with equal chances."""

    def choose(self, hands: Codes, rng: np.random.Generator) -> Indexes:
        return rng.integers(SET_COUNT, size=(hands.shape[1],))


class TrainedPolicy:
    """The set that a trained model values most."""

    def __init__(
        self, bottoms: NDArray[np.int16], uppers: NDArray[np.int16], pairings: NDArray[np.int16]
    ) -> None:
        """Takes the worth of each shape, and of each bottom's places under each of `pairings_of`.

        The last sees what shapes cannot: that a card in one row is an out that another row lacks.
        """
        self._bottoms = (bottoms << _TOP_BITS)[shapes().bottoms]
        by_top = (uppers << _TOP_BITS)[shapes().uppers]
        # The best top of three cards does not depend on the other four, so 105 sets become 35.
        self._uppers = (by_top + np.arange(3, dtype=np.int16)[:, None]).max(axis=0)
        self._pairings = pairings << _TOP_BITS

    def choose(self, hands: Codes, rng: np.random.Generator) -> Indexes:
        starts = range(0, hands.shape[1], _BLOCK)
        return np.concatenate([self._best(hands[:, at : at + _BLOCK]) for at in starts], dtype=np.intp)

    def _best(self, hands: Codes) -> NDArray[np.int16]:
        codes = hands.astype(np.intp)
        first, second, third, fourth = codes, *(terms.take(codes) for terms in TERMS[1:])
        low = {(a, b): first[a] + second[b] for a, b in combinations(range(6), 2)}
        high = {(c, d): third[c] + fourth[d] for c, d in combinations(range(2, 7), 2)}
        # No index is out of range, and wrapping is NumPy's quickest way not to check.
        worths = self._pairings.take(pairings_of(hands), axis=1, mode="wrap")
        for worth, (a, b, c, d), (x, y, z) in zip(worths, BOTTOMS, UPPERS, strict=True):
            worth += self._bottoms.take(low[a, b] + high[c, d], mode="wrap")
            worth += self._uppers.take(low[x, y] + third[z], mode="wrap")
        # Down the first axis, this is far quicker than `argmax`. Of equal sets, the last is played.
        is_best = worths >= worths.max(axis=0) & ~_TOP_MASK
        numbers: NDArray[np.int16] = (is_best * (_FIRST_SETS + (worths & _TOP_MASK))).max(axis=0)
        return numbers


def pairings_of(hands: Codes) -> Indexes:
    """A number for each ascending hand, with a bit for each card that has the rank of the next."""
    ranks = ranks_of(hands)
    bits = (ranks[:-1] == ranks[1:]) * (1 << np.arange(HAND_SIZE - 1, dtype=np.uint8))[:, None]
    pairings: Indexes = bits.sum(axis=0, dtype=np.uint8).astype(np.intp)
    return pairings


def check_policy(name: str) -> None:
    if name not in POLICIES:
        raise RulesError(
            "unknown_policy", f"There is no policy {quoted(name)}. Choose from: {', '.join(POLICIES)}."
        )


def policy_named(name: str, jokers: int) -> Policy:
    check_policy(name)
    if name == "random":
        return RandomPolicy()
    return _load("balanced-jokers" if name == "balanced" and jokers else name)


def arranged(hands: Codes, numbers: Indexes) -> Codes:
    """Ascending hands laid out as top, middle and bottom. `numbers` may give each hand several sets."""
    count = hands.shape[1]
    sets: Codes = hands.take((SET_PLACES * count).take(numbers, axis=1) + np.arange(count))
    return sets


def played(policy: Policy, cards: Codes, rng: np.random.Generator) -> Codes:
    """Hands in any order, laid out as the policy sets them."""
    hands = ascending(cards)
    return arranged(hands, policy.choose(hands, rng))


@cache
def _load(name: str) -> TrainedPolicy:
    with (files(__package__) / f"{name}.npz").open("rb") as file, np.load(file) as worths:
        return TrainedPolicy(worths["bottoms"], worths["uppers"], worths["pairings"])
