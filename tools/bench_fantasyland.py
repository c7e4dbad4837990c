"""Measures what an entry to Fantasyland is worth in Pineapple for two.

OPENBLAS_NUM_THREADS=1 python -m tools.bench_fantasyland --hands 4000
"""

import argparse

import numpy as np

from tools.bench_pineapple import GAMES
from twinboard.engine.deal import Rows
from twinboard.engine.games import SeatView
from twinboard.engine.games.pineapple import FANTASYLAND, Pineapple
from twinboard.engine.strategy import pineapple
from twinboard.engine.strategy.advice import bot_move
from twinboard.engine.strategy.arena import Estimate
from twinboard.engine.strategy.pineapple.outcomes import FANTASYLAND_POINTS


def one_hand(rules: Pineapple, rng: np.random.Generator) -> tuple[int, bool, bool]:
    """What a seat in Fantasyland wins from one in the open, whether it stays, and whether the other enters."""
    hand = rules.start(tuple(rng.permutation(rules.deck).tolist()), 2, carry=(FANTASYLAND, 0))
    while hand.to_act:
        seat = hand.to_act[0]
        hand = hand.play(seat, move_of(rules, hand.view(seat)))
    result = rules.score(hand.showdown())
    return result.nets[0], result.carry[0] > 0, result.carry[1] > 0


def move_of(rules: Pineapple, view: SeatView) -> Rows:
    if len(view.cards) == FANTASYLAND:
        return bot_move(rules, view, "hard", 0, 2)
    return pineapple.suggest(rules, view, ms=0)[0].rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="pineapple")
    parser.add_argument("--hands", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.hands < 2 or args.seed < 0:
        parser.error("--hands must be at least 2, and --seed at least 0")
    rng = np.random.default_rng(args.seed)
    points, stays, entries = np.array([one_hand(GAMES[args.game], rng) for _ in range(args.hands)]).T
    print(f"{Estimate.of(points.tolist())} points, {stays.mean():.1%} stays, {entries.mean():.1%} entries")
    # Two seats in the same state are even, so: worth = points + worth * (stays - entries).
    scale = 1 - (stays - entries).mean()
    worth = points.mean() / scale
    margin = Estimate.of((points + worth * (stays - entries)).tolist()).margin / scale
    print(f"An entry is worth {Estimate(worth, margin)} points. The bot counts {FANTASYLAND_POINTS}.")


if __name__ == "__main__":
    main()
