"""How opponents set their cards. A trained policy adds stored worths for the parts of each set."""

from functools import cache
from importlib.resources import files
from itertools import combinations
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.errors import RulesError, quoted
from twinboard.engine.strategy.taiwanese.codes import Codes, Indexes, ascending
from twinboard.engine.strategy.taiwanese.layout import BOTTOMS, PLACES, SET_COUNT, SET_PLACES, UPPERS
from twinboard.engine.strategy.taiwanese.patterns import spacings_of, suitings_of
from twinboard.engine.strategy.taiwanese.shapes import TERMS, shapes

POLICIES = ("balanced", "home-run", "bottom-heavy", "random")
# No pattern is worth more than this either way, so that two add up within a byte.
PATTERN_LIMIT = 63
# A worth carries its choice of top in its low bits, so one maximum finds both.
_TOP_BITS, _TOP_MASK = 2, 0b11
# Few enough hands that their indexes stay in the processor's cache.
_BLOCK = 16_384


class Policy(Protocol):
    """How an opponent sets their cards."""

    def choose(self, hands: Codes, rng: np.random.Generator) -> Indexes:
        """The number of the set to play for each ascending hand."""


class RandomPolicy:
    """Any of the 105 sets, with equal chances."""

    def choose(self, hands: Codes, rng: np.random.Generator) -> Indexes:
        return rng.integers(SET_COUNT, size=(hands.shape[1],))


class Worths(NamedTuple):
    """The first two are by shape. The others are by the bottom's places and the whole hand's pattern.

    Patterns see what shapes cannot: that a card in one row is an out that another row lacks.
    """

    bottoms: NDArray[np.int16]
    uppers: NDArray[np.int16]
    spacings: NDArray[np.int16]
    suitings: NDArray[np.int16]


class TrainedPolicy:
    """The set that a trained model values most. A split is a choice of four places for the bottom."""

    def __init__(self, worths: Worths, splits: Indexes) -> None:
        """It looks only at `splits`, which are numbers of `BOTTOMS`."""
        self._bottoms = (worths.bottoms << _TOP_BITS)[shapes().bottoms]
        by_top = (worths.uppers << _TOP_BITS)[shapes().uppers]
        # The best top of three cards does not depend on the other four, so 105 sets become 35.
        self._uppers = (by_top + np.arange(3, dtype=np.int16)[:, None]).max(axis=0)
        self._spacings = _by_pattern(worths.spacings[splits])
        self._suitings = _by_pattern(worths.suitings[splits])
        self._has_patterns = self._spacings.any() or self._suitings.any()
        self._first_sets = 3 * splits.astype(np.uint8)[:, None]
        self._rows = {part[split]: row for part in (BOTTOMS, UPPERS) for row, split in enumerate(splits)}

    def choose(self, hands: Codes, rng: np.random.Generator) -> Indexes:
        starts = range(0, hands.shape[1], _BLOCK)
        return np.concatenate([self._best(hands[:, at : at + _BLOCK]) for at in starts], dtype=np.intp)

    def _best(self, hands: Codes) -> NDArray[np.uint8]:
        worths = self._pattern_worths(hands)
        self._add_shapes(hands.astype(np.intp), worths)
        # Down the first axis, this is far quicker than `argmax`. Of equal sets, the last is played.
        is_best = worths >= worths.max(axis=0) & ~_TOP_MASK
        numbers = self._first_sets + (worths.astype(np.uint8) & _TOP_MASK)
        chosen: NDArray[np.uint8] = (numbers * is_best.view(np.uint8)).max(axis=0)
        return chosen

    def _pattern_worths(self, hands: Codes) -> NDArray[np.int16]:
        """By split and hand."""
        if not self._has_patterns:
            return np.zeros((len(self._first_sets), hands.shape[1]), np.int16)
        # No index is out of range, and wrapping is NumPy's quickest way not to check.
        patterns = self._spacings.take(spacings_of(hands), axis=0, mode="wrap")
        patterns += self._suitings.take(suitings_of(hands), axis=0, mode="wrap")
        worths = patterns.T[: len(self._first_sets)].copy().astype(np.int16)
        worths *= 1 << _TOP_BITS
        return worths

    def _add_shapes(self, codes: Indexes, worths: NDArray[np.int16]) -> None:
        """A group's number is built up a card at a time, so groups with the same low cards share the work."""
        seconds, thirds, fourths = (
            {at: TERMS[term].take(codes[at], mode="wrap") for at in PLACES[term : term + 5]}
            for term in (1, 2, 3)
        )
        for a, b in combinations(PLACES[:-1], 2):
            two = codes[a] + seconds[b]
            for c in PLACES[b + 1 :]:
                three = two + thirds[c]
                if (row := self._rows.get((a, b, c))) is not None:
                    worths[row] += self._uppers.take(three, mode="wrap")
                for d in PLACES[c + 1 :]:
                    if (row := self._rows.get((a, b, c, d))) is not None:
                        worths[row] += self._bottoms.take(three + fourths[d], mode="wrap")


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


def _by_pattern(worths: NDArray[np.int16]) -> NDArray[np.int8]:
    """A row of bytes for each pattern, so that one look-up serves every split. NumPy copies 32 bytes quickest."""
    return np.pad(worths.T, ((0, 0), (0, -len(worths) % 32))).astype(np.int8, order="C")


@cache
def _load(name: str) -> TrainedPolicy:
    with (files(__package__) / f"{name}.npz").open("rb") as file, np.load(file) as stored:
        return TrainedPolicy(Worths(*(stored[table] for table in Worths._fields)), stored["splits"])
