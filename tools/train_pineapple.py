"""Train a Pineapple network by fitted value iteration on its own play.

OPENBLAS_NUM_THREADS=1 python -m tools.train_pineapple high --rounds 2500
"""

import argparse
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.strategy import pineapple
from twinboard.engine.strategy.pineapple.boards import EMPTY, Floats, Ints, best_of, expand, tally_of
from twinboard.engine.strategy.pineapple.features import FEATURES, features_of
from twinboard.engine.strategy.pineapple.network import CEILINGS, Network, file_name, shipped
from twinboard.engine.strategy.pineapple.outcomes import FANTASY, FOULED, ROYALTIES, WIDTH, worth

VARIANTS = {"high": Pineapple(), "low": Pineapple(low_middle=True), "jokers": Pineapple(jokers=2)}
HIDDEN = (160, 96)
# A round plays each of its first five cards in several ways, since ranking all 232 is the dearest step.
DEALS, OPENINGS = 48, 12
BATCH, STEPS, MEMORY = 512, 28, 300_000
# The outputs that decide most moves count for most in the loss.
EMPHASIS = np.full(WIDTH, 0.15, np.float32)
EMPHASIS[[FOULED, FANTASY, ROYALTIES]] = 1.5, 1.5, 12


def untrained(rng: np.random.Generator) -> Network:
    sizes = (FEATURES, *HIDDEN, WIDTH)
    weights = [rng.normal(0, inputs**-0.5, (inputs, n)).astype(np.float32) for inputs, n in pairwise(sizes)]
    biases = [np.zeros(n, np.float32) for n in sizes[1:]]
    biases[-1] -= 2
    return Network(weights, biases, np.zeros(WIDTH, np.float32))


def lessons(rules: Pineapple, net: Network, rng: np.random.Generator) -> Iterator[tuple[Floats, Floats]]:
    """For each street of a round of hands, the boards' features and the outcomes of their best next moves."""
    weights, _ = worth(rules, net.typical)
    # Opponents matter here only as cards that can no longer come.
    opponents = int(rng.integers(3))
    unseen: Ints = rng.permuted(np.tile(np.arange(len(rules.deck)), (DEALS, 1)), axis=1)
    draws, unseen = unseen[:, :5], unseen[:, 5 + 5 * rng.integers(opponents + 1) :]
    parent, _, children = expand(EMPTY.repeat(DEALS, axis=0), draws)
    values = (net.outcomes(rules, children, tally_of(unseen)[parent]) @ weights).reshape(DEALS, 1, -1)
    noise = wander(rng, (DEALS, OPENINGS, 1)) * rng.gumbel(size=(DEALS, OPENINGS, values.shape[2]))
    chosen = (values + noise).argmax(axis=2)
    boards = children.reshape(DEALS, -1, 3)[np.arange(DEALS)[:, None], chosen].reshape(-1, 3)
    unseen = rng.permuted(unseen.repeat(OPENINGS, axis=0), axis=1)
    for placed in (5, 7, 9):
        features = features_of(boards, tally_of(unseen), rules.low_middle)
        gone = len(rules.deck) - unseen.shape[1] - (placed + (placed - 5) // 2)
        shown = max(0, opponents * (placed + int(rng.integers(3))) - gone)
        draws, unseen = unseen[:, :3], unseen[:, 3 + shown :]
        parent, _, children = expand(boards, draws)
        outcomes = net.outcomes(rules, children, tally_of(unseen)[parent])
        values = outcomes @ weights
        yield features, outcomes[best_of(parent, values)]
        noise = wander(rng, (len(boards),))[parent] * rng.gumbel(size=len(parent))
        boards = children[best_of(parent, values + noise)]
    # The last street is scored exactly and cheaply, so every unseen card gets dealt.
    live, count = tally_of(unseen), unseen.shape[1] // 3
    draws = unseen[:, : 3 * count].reshape(-1, 3)
    _, outcomes = net.play(rules, boards.repeat(count, axis=0), draws, live.repeat(count, axis=0), weights)
    yield features_of(boards, live, rules.low_middle), outcomes.reshape(len(boards), count, -1).mean(axis=1)


def wander(rng: np.random.Generator, shape: tuple[int, ...]) -> Floats:
    """How many points of noise to choose moves with: mostly few, but poor moves need values too."""
    return rng.choice(np.array([0.3, 0.7, 1.5, 4], np.float32), shape, p=[0.35, 0.35, 0.22, 0.08])


def greedy_outcome(rules: Pineapple, net: Network, rng: np.random.Generator, hands: int) -> Floats:
    """The average outcome of solo boards played by the network alone."""
    weights, _ = worth(rules, net.typical)
    unseen = rng.permuted(np.tile(np.arange(len(rules.deck)), (hands, 1)), axis=1)
    boards = EMPTY.repeat(hands, axis=0)
    for dealt in (5, 3, 3, 3, 3):
        boards, outcomes = net.play(rules, boards, unseen[:, :dealt], tally_of(unseen), weights)
        unseen = unseen[:, dealt:]
    average: Floats = outcomes.mean(axis=0)
    return average


class Adam:
    def __init__(self, net: Network) -> None:
        self.net = net
        self.parameters = net.weights + net.biases
        self.means = [np.zeros_like(each) for each in self.parameters]
        self.squares = [np.zeros_like(each) for each in self.parameters]

    def step(self, features: Floats, targets: Floats, rate: float) -> None:
        """One step down the cross-entropy."""
        layers = self.net.layers(features)
        errors = [(layers[-1] - targets / CEILINGS) * EMPHASIS]
        for at in range(len(self.net.weights) - 1, 0, -1):
            errors.insert(0, errors[0] @ self.net.weights[at].T * (layers[at] > 0))
        slopes = [layer.T @ error for layer, error in zip(layers[:-1], errors, strict=True)]
        slopes += [error.sum(axis=0) for error in errors]
        for parameter, slope, mean, square in zip(
            self.parameters, slopes, self.means, self.squares, strict=True
        ):
            # The small addition keeps the averages of idle units from decaying into slow subnormal numbers.
            slope += 1e-12
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-4)


def train(rules: Pineapple, net: Network, rounds: int, rng: np.random.Generator) -> None:
    optimiser, stored = Adam(net), 0
    features, targets = np.zeros((MEMORY, FEATURES), np.float32), np.zeros((MEMORY, WIDTH), np.float32)
    for done in range(1, rounds + 1):
        for seen, target in lessons(rules, net, rng):
            places = (stored + np.arange(len(seen))) % MEMORY
            features[places], targets[places] = seen, target
            stored += len(seen)
        # Early lessons come from a poor teacher, so they are forgotten sooner.
        recent = min(MEMORY, max(stored // 4, 4 * DEALS * OPENINGS))
        for _ in range(STEPS):
            batch = (stored - 1 - rng.integers(recent, size=BATCH)) % MEMORY
            optimiser.step(features[batch], targets[batch], 3e-3 * (1.01 - done / rounds))
        if done % (rounds // 10) == 0:
            net.typical[:] = greedy_outcome(rules, net, rng, 4000 if done == rounds else 1000)
            fouls, fantasy, royalties = net.typical[[FOULED, FANTASY, ROYALTIES]]
            figures = f"{fouls:.1%} fouls, {fantasy:.1%} Fantasyland, {royalties:.2f} royalties"
            print(f"round {done}, {time.process_time():.0f} s: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--start", choices=VARIANTS, help="begin from this variant's network")
    args = parser.parse_args()
    rules, rng = VARIANTS[args.variant], np.random.default_rng(0)
    net = shipped(file_name(VARIANTS[args.start])) if args.start else untrained(rng)
    train(rules, net, args.rounds, rng)
    arrays = [array for layer in zip(net.weights, net.biases, strict=True) for array in layer]
    path = Path(pineapple.__file__).with_name(file_name(rules))
    np.savez_compressed(path, *(array.astype(np.float16) for array in (*arrays, net.typical)))


if __name__ == "__main__":
    main()
