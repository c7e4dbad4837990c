"""Teaches a Pineapple network's sieve to favour the moves that the network favours."""

import numpy as np

from tools.soap import Soap
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.strategy.pineapple.boards import EMPTY, Floats, Ints, best_of, expand, tally_of
from twinboard.engine.strategy.pineapple.features import GLANCE, glance_at
from twinboard.engine.strategy.pineapple.network import Network
from twinboard.engine.strategy.pineapple.outcomes import worth
from twinboard.engine.strategy.pineapple.sieve import Sieve

HIDDEN = 64
ROUNDS, PASSES, RATE = 150, 5, 1e-2
DEALS, OPENINGS = 4, 12
# A move that is worse by this many points is favoured e times less.
TEMPERATURE = 1.5


def untrained_sieve(rng: np.random.Generator) -> Sieve:
    hidden, output = rng.normal(0, 0.1, (GLANCE, HIDDEN)), rng.normal(0, 0.1, (HIDDEN, 1))
    return Sieve(hidden.astype(np.float32), output.astype(np.float32))


def shares(parent: Ints, scores: Floats) -> Floats:
    """The softmax over each parent's children."""
    powers = np.exp(scores - scores[best_of(parent, scores)][parent])
    return np.asarray(powers / np.bincount(parent, powers)[parent], np.float32)


def decisions(rules: Pineapple, net: Network, rng: np.random.Generator) -> tuple[Ints, Ints, Floats]:
    """Every move of the first four streets of some hands: its decision's number, its board and its share."""
    weights, _ = worth(rules, net.typical)
    unseen = rng.permuted(np.tile(np.arange(len(rules.deck)), (DEALS, 1)), axis=1)
    boards, streets, decided = EMPTY.repeat(DEALS, axis=0), [], 0
    for dealt, branches in ((5, OPENINGS), (3, 1), (3, 1), (3, 1)):
        parent, _, children = expand(boards, unseen[:, :dealt])
        unseen = unseen[:, dealt:]
        scores = net.outcomes(rules, children, tally_of(unseen)[parent]) @ weights / TEMPERATURE
        streets.append((decided + parent, children, shares(parent, scores)))
        decided += len(boards)
        chosen = [best_of(parent, scores + 0.6 * rng.gumbel(size=len(parent))) for _ in range(branches)]
        boards = children[np.concatenate(chosen)]
        unseen = rng.permuted(np.tile(unseen, (branches, 1)), axis=1)
    parent, children, wanted = map(np.concatenate, zip(*streets, strict=True))
    return parent, children, wanted


def train_sieve(rules: Pineapple, net: Network, rng: np.random.Generator) -> None:
    hidden, output = net.sieve
    optimisers = Soap(*hidden.shape), Soap(*output.shape)
    batches = [decisions(rules, net, rng) for _ in range(ROUNDS)] * PASSES
    for done, (parent, children, wanted) in enumerate(batches):
        seen = glance_at(children)
        layer = np.maximum(seen @ hidden, 0)
        error = (shares(parent, layer @ output[:, 0]) - wanted)[:, None]
        slopes = seen.T @ (error * output.T * (layer > 0)), layer.T @ error
        for weights, optimiser, slope in zip(net.sieve, optimisers, slopes, strict=True):
            weights -= RATE * (1 - done / len(batches)) * optimiser.direction(slope)
