"""The learned part: a small network that predicts the outcome of an unfinished board under good play."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.thirteen import SET_SIZE
from twinboard.engine.strategy.pineapple.boards import Floats, Ints, best_of, expand, size_of, tally_of
from twinboard.engine.strategy.pineapple.features import features_of
from twinboard.engine.strategy.pineapple.outcomes import EXTRA_CARDS, ROYALTIES, WIDTH, finish
from twinboard.engine.strategy.pineapple.sieve import Sieve

# Every output is a logistic curve from 0 to its ceiling.
CEILINGS = np.ones(WIDTH, np.float32)
CEILINGS[[EXTRA_CARDS, ROYALTIES]] = 3, 64
# Few enough boards that a layer stays in the processor's cache.
_CHUNK = 768
# By cards dealt: how many plays of an imagined draw pass the sieve.
_SIFTED = {5: 24, 3: 4}


class Network(NamedTuple):
    """`typical` is the average outcome of a board that this network plays."""

    weights: list[Floats]
    biases: list[Floats]
    sieve: Sieve
    typical: Floats

    def layers(self, features: Floats) -> list[Floats]:
        """The input and every layer's output; the last is an outcome as shares of the ceilings."""
        layers = [features]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layer = layers[-1] @ weights
            layer += biases
            if len(layers) < len(self.weights):
                layers.append(np.maximum(layer, 0, out=layer))
            else:
                layers.append(np.asarray(np.tanh(layer / 2) / 2 + 0.5, np.float32))
        return layers

    def outcomes(self, rules: Pineapple, boards: Ints, live: Floats) -> Floats:
        """How boards are expected to end, given a tally of the unseen cards for each. Exact for full ones."""
        if size_of(boards) == SET_SIZE:
            return finish(rules, boards)[1]
        outcomes = np.empty((len(boards), WIDTH), np.float32)
        for start in range(0, len(boards), _CHUNK):
            part = slice(start, start + _CHUNK)
            outcomes[part] = (
                self.layers(features_of(boards[part], live[part], rules.low_middle))[-1] * CEILINGS
            )
        return outcomes

    def play(
        self, rules: Pineapple, boards: Ints, draws: Ints, live: Floats, weights: Floats
    ) -> tuple[Ints, Floats]:
        """Each board after the best play of its draw, and its outcome. `live` still counts the draw."""
        parent, _, children = expand(boards, draws)
        if size_of(children) == SET_SIZE:
            outcomes = finish(rules, children)[1]
        else:
            parent, children = self.sieve.sift(parent, children, _SIFTED[draws.shape[1]])
            outcomes = self.outcomes(rules, children, (live - tally_of(draws)).take(parent, axis=0))
        best = best_of(parent, outcomes @ weights)
        return children[best], outcomes[best]


def file_name(rules: Pineapple) -> str:
    return f"{'low' if rules.low_middle else 'jokers' if rules.jokers else 'high'}.npz"


@cache
def shipped(name: str) -> Network:
    with files(__package__).joinpath(name).open("rb") as file, np.load(file) as stored:
        arrays = [stored[key].astype(np.float32) for key in stored.files]
    return Network(arrays[0:-3:2], arrays[1:-3:2], Sieve(*arrays[-3:-1]), arrays[-1])
