"""Train a Pineapple network by fitted value iteration on its own play.

OPENBLAS_NUM_THREADS=1 python -m tools.train_pineapple high --rounds 4000 --start high
"""

import argparse
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from tools.soap import Soap
from tools.train_pineapple_sieve import train_sieve, untrained_sieve
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.strategy import pineapple
from twinboard.engine.strategy.pineapple.boards import EMPTY, Floats, Ints, best_of, expand, tally_of
from twinboard.engine.strategy.pineapple.features import FEATURES, features_of
from twinboard.engine.strategy.pineapple.network import CEILINGS, Network, file_name, shipped
from twinboard.engine.strategy.pineapple.outcomes import FANTASY, FOULED, ROYALTIES, WIDTH, finish, worth

VARIANTS = {"high": Pineapple(), "low": Pineapple(low_middle=True), "jokers": Pineapple(jokers=2)}
HIDDEN = (256, 160, 128)
# A round plays each of its first five cards in several ways, since sifting all 232 is dear.
DEALS, OPENINGS = 80, 2
# A lesson is this many rival moves from one position. They meet the same draws, so luck cancels between them.
RIVALS = 4
# How often the hand goes on from each of them, best first.
FOLLOWED = (0.55, 0.25, 0.12, 0.08)
# How many moves pass the sieve, on the first street and on the others.
SIFTED_OPENINGS, SIFTED = 24, 5
# Counted in lessons.
BATCH, MEMORY = 512, 150_000
STEPS = 3
# The sieve and the typical outcome catch up with the network after this many rounds.
REVIEW_ROUNDS = 1000
# The outputs that decide most moves count for most in the loss.
EMPHASIS = np.full(WIDTH, 0.15, np.float32)
EMPHASIS[[FOULED, FANTASY, ROYALTIES]] = 1.5, 1.5, 12
# What a squared point of error in the gaps between rivals counts for, beside the cross-entropy.
GAP_EMPHASIS = 0.08


def untrained(rng: np.random.Generator) -> Network:
    sizes = (FEATURES, *HIDDEN, WIDTH)
    weights = [rng.normal(0, inputs**-0.5, (inputs, n)).astype(np.float32) for inputs, n in pairwise(sizes)]
    biases = [np.zeros(n, np.float32) for n in sizes[1:]]
    biases[-1] -= 2
    return Network(weights, biases, untrained_sieve(rng), np.zeros(WIDTH, np.float32))


def widened(net: Network, rng: np.random.Generator) -> Network:
    """A copy with room for all of `FEATURES` and `HIDDEN`. It predicts the same until it is trained."""
    wide, layers = untrained(rng), list(zip(net.weights, net.biases, strict=True))
    while len(layers) < len(wide.weights):
        # Hidden outputs are never negative, so this layer passes them on unchanged.
        size = len(net.weights[-1])
        layers.insert(-1, (np.eye(size, dtype=np.float32), np.zeros(size, np.float32)))
    for weights, biases, (known, known_biases) in zip(wide.weights, wide.biases, layers, strict=True):
        inputs, outputs = known.shape
        weights[:, :outputs] = 0
        weights[:inputs, :outputs] = known
        biases[:outputs] = known_biases
    return wide._replace(sieve=net.sieve, typical=net.typical)


def lessons(rules: Pineapple, net: Network, rng: np.random.Generator) -> Iterator[tuple[Floats, Floats]]:
    """For each street of a round of hands, rival boards' features and the outcomes of their best next moves."""
    weights, _ = worth(rules, net.typical)
    # Opponents matter here only as cards that can no longer come.
    opponents = int(rng.choice(3, p=[0.15, 0.6, 0.25]))
    unseen: Ints = rng.permuted(np.tile(np.arange(len(rules.deck)), (DEALS, 1)), axis=1)
    draws, unseen = unseen[:, :5], unseen[:, 5 + 5 * rng.integers(opponents + 1) :]
    parent, _, children = expand(EMPTY.repeat(DEALS, axis=0), draws)
    parent, children = net.sieve.sift(parent, children, SIFTED_OPENINGS)
    values = net.outcomes(rules, children, tally_of(unseen)[parent]) @ weights
    boards = np.concatenate([children[rivals(parent, values, rng)] for _ in range(OPENINGS)])
    unseen = rng.permuted(np.tile(unseen, (OPENINGS, 1)), axis=1)
    for placed in (5, 7, 9):
        features = features_of(boards, tally_of(unseen).repeat(RIVALS, axis=0), rules.low_middle)
        gone = len(rules.deck) - unseen.shape[1] - (placed + (placed - 5) // 2)
        shown = max(0, opponents * (placed + 2 * int(rng.integers(2))) - gone)
        draws, unseen = unseen[:, :3], unseen[:, 3 + shown :]
        parent, _, children = expand(boards, draws.repeat(RIVALS, axis=0))
        parent, children = net.sieve.sift(parent, children, SIFTED)
        outcomes = net.outcomes(rules, children, tally_of(unseen)[parent // RIVALS])
        values = outcomes @ weights
        yield features, outcomes[best_of(parent, values)]
        followed = parent % RIVALS == rng.choice(RIVALS, len(unseen), p=FOLLOWED)[parent // RIVALS]
        boards = children[followed][rivals(parent[followed] // RIVALS, values[followed], rng)]
    # The last street is scored exactly and cheaply, so every unseen card gets dealt.
    unseen = unseen.repeat(RIVALS, axis=0)
    live, count = tally_of(unseen), unseen.shape[1] // 3
    draws = unseen[:, : 3 * count].reshape(-1, 3)
    parent, _, children = expand(boards.repeat(count, axis=0), draws)
    outcomes = finish(rules, children)[1]
    endings = outcomes[best_of(parent, outcomes @ weights)].reshape(len(boards), count, -1)
    yield features_of(boards, live, rules.low_middle), endings.mean(axis=1)


def rivals(parent: Ints, values: Floats, rng: np.random.Generator) -> Ints:
    """The indices of each parent's best few children, judged with noise. The last repeats if there are too few."""
    counts = np.bincount(parent)
    noise = wander(rng, counts.shape)[parent] * rng.gumbel(size=len(parent))
    order = np.argsort(1000 * parent - values - noise)
    places = np.minimum(np.arange(RIVALS), counts[:, None] - 1)
    chosen: Ints = order[(counts.cumsum() - counts)[:, None] + places]
    return chosen.reshape(-1)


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


def slopes(net: Network, features: Floats, targets: Floats, points: Floats) -> list[Floats]:
    """The loss's gradient for each layer, with the biases as its last row. `points` is the worth of each output."""
    layers = net.layers(features)
    shares = layers[-1]
    misses = shares - targets / CEILINGS
    gaps = (misses @ (points * CEILINGS)).reshape(-1, RIVALS)
    gaps -= gaps.mean(axis=1, keepdims=True)
    errors = [misses * EMPHASIS + GAP_EMPHASIS * np.outer(gaps, points * CEILINGS) * shares * (1 - shares)]
    for at in range(len(net.weights) - 1, 0, -1):
        errors.insert(0, errors[0] @ net.weights[at].T * (layers[at] > 0))
    return [
        np.vstack([layer.T @ error, error.sum(axis=0)])
        for layer, error in zip(layers[:-1], errors, strict=True)
    ]


def train(rules: Pineapple, net: Network, rounds: int, rate: float, rng: np.random.Generator) -> None:
    optimisers, stored = [Soap(len(weights) + 1, weights.shape[1]) for weights in net.weights], 0
    features = np.zeros((MEMORY, RIVALS, FEATURES), np.float32)
    targets = np.zeros((MEMORY, RIVALS, WIDTH), np.float32)
    for done in range(1, rounds + 1):
        for seen, target in lessons(rules, net, rng):
            places = (stored + np.arange(DEALS * OPENINGS)) % MEMORY
            features[places] = seen.reshape(-1, RIVALS, FEATURES)
            targets[places] = target.reshape(-1, RIVALS, WIDTH)
            stored += len(places)
        points, _ = worth(rules, net.typical)
        # The rate rises while the memory fills, and then falls to nothing.
        pace = rate * min(1, done / 100) * (1.005 - done / rounds)
        for _ in range(STEPS):
            batch = rng.integers(min(stored, MEMORY), size=BATCH)
            found = slopes(
                net, features[batch].reshape(-1, FEATURES), targets[batch].reshape(-1, WIDTH), points
            )
            for weights, biases, optimiser, slope in zip(
                net.weights, net.biases, optimisers, found, strict=True
            ):
                step = pace * optimiser.direction(slope)
                weights -= step[:-1]
                biases -= step[-1]
        if done % REVIEW_ROUNDS == 0 or done == rounds:
            train_sieve(rules, net, rng)
            net.typical[:] = greedy_outcome(rules, net, rng, 6000)
            fouls, fantasy, royalties = net.typical[[FOULED, FANTASY, ROYALTIES]]
            figures = f"{fouls:.1%} fouls, {fantasy:.1%} Fantasyland, {royalties:.2f} royalties"
            print(f"round {done}, {time.process_time():.0f} s: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--rate", type=float, default=1.5e-3, help="the highest learning rate")
    parser.add_argument("--start", choices=VARIANTS, help="begin from this variant's network")
    args = parser.parse_args()
    rules, rng = VARIANTS[args.variant], np.random.default_rng(0)
    net = widened(shipped(file_name(VARIANTS[args.start])), rng) if args.start else untrained(rng)
    train_sieve(rules, net, rng)
    train(rules, net, args.rounds, args.rate, rng)
    arrays = [array for layer in zip(net.weights, net.biases, strict=True) for array in layer]
    path = Path(pineapple.__file__).with_name(file_name(rules))
    np.savez_compressed(path, *(array.astype(np.float16) for array in (*arrays, *net.sieve, net.typical)))


if __name__ == "__main__":
    main()
