"""Measures the Pineapple bot on seeded deals, played and scored by the game itself.

OPENBLAS_NUM_THREADS=1 python -m tools.bench_pineapple hard
OPENBLAS_NUM_THREADS=1 python -m tools.bench_pineapple hard medium --hands 300
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from typing import get_args

import numpy as np

from twinboard.engine.cards import Cards
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.settlement import Result
from twinboard.engine.strategy.pineapple import choose, warm_up
from twinboard.engine.strategy.pineapple.outcomes import FANTASYLAND_POINTS
from twinboard.engine.strategy.suggestion import Level

GAMES = {
    "pineapple": Pineapple(),
    "pineapple-27": Pineapple(low_middle=True),
    "pineapple-jokers": Pineapple(jokers=2),
}


def decks(rules: Pineapple, hands: int, seed: int) -> Iterator[Cards]:
    rng = np.random.default_rng(seed)
    return (tuple(rng.permutation(rules.deck).tolist()) for _ in range(hands))


def play(rules: Pineapple, deck: Cards, levels: Sequence[Level], seed: int, times: list[float]) -> Result:
    """One hand, with a seat for each level. Adds the milliseconds of processor time of each move to `times`."""
    hand = rules.start(deck, len(levels))
    while hand.to_act:
        seat = hand.to_act[0]
        view, started = hand.view(seat), time.process_time()
        move = choose(rules, view, levels[seat], seed + len(times))
        times.append(1000 * (time.process_time() - started))
        hand = hand.play(seat, move)
    return rules.score(hand.showdown())


def interval(values: Sequence[float], form: str) -> str:
    """The mean, and half the width of its 95% interval."""
    return f"{np.mean(values):{form}} ± {1.96 * np.std(values, ddof=1) / len(values) ** 0.5:{form}}"


def solo(rules: Pineapple, level: Level, hands: int, seed: int) -> None:
    times: list[float] = []
    marks = [play(rules, deck, [level], seed, times).marks[0] for deck in decks(rules, hands, seed)]
    print("fouls", interval([mark["foul"] for mark in marks], ".1%"))
    print("Fantasyland", interval([mark["fantasyland"] > 0 for mark in marks], ".1%"))
    print("royalties", interval([mark["royalties"] for mark in marks], ".2f"))
    print(f"ms a move: mean {np.mean(times):.1f}, 99% {np.quantile(times, 0.99):.1f}, most {max(times):.1f}")


def duel(rules: Pineapple, levels: Sequence[Level], hands: int, seed: int) -> None:
    """Each deal is played twice with the bots' seats swapped, and the two hands are one sample."""
    times: list[float] = []
    points, entries = [], []
    for deck in decks(rules, hands, seed):
        first, second = (play(rules, deck, order, seed, times) for order in (levels, levels[::-1]))
        points.append((first.pairs[0].points - second.pairs[0].points) / 2)
        earned = np.sign(first.carry) - np.sign(second.carry)
        entries.append((earned[0] - earned[1]) / 2)
    both = [won + FANTASYLAND_POINTS * entered for won, entered in zip(points, entries, strict=True)]
    print(f"{levels[0]} against {levels[1]}, points a hand", interval(points, ".2f"))
    print(f"with Fantasyland at {FANTASYLAND_POINTS}", interval(both, ".2f"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", choices=get_args(Level), help="one plays solo, two duel")
    parser.add_argument("--game", choices=GAMES, default="pineapple")
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1, help="training deals from 0")
    args = parser.parse_args()
    if len(args.levels) > 2:
        parser.error("name one level or two")
    rules = GAMES[args.game]
    warm_up(rules)
    if len(args.levels) == 1:
        solo(rules, args.levels[0], args.hands, args.seed)
    else:
        duel(rules, args.levels, args.hands, args.seed)


if __name__ == "__main__":
    main()
