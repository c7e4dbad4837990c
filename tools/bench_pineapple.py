"""Measures the Pineapple bot on seeded deals, played and scored by the game itself.

OPENBLAS_NUM_THREADS=1 python -m tools.bench_pineapple hard
OPENBLAS_NUM_THREADS=1 python -m tools.bench_pineapple hard medium --hands 300
OPENBLAS_NUM_THREADS=1 python -m tools.bench_pineapple hard hard@095217e --hands 300
"""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import cast, get_args
from zlib import crc32

import numpy as np

from tools.figures import mean_with_margin
from tools.pineapple_luck import first_seats_luck
from tools.pineapple_revision import TimedChoice, timed_choice, timed_choice_at
from twinboard.engine.deal import Rows
from twinboard.engine.games import PROFILES, Rules, SeatView
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.strategy.arena import Estimate, mirrored_deals, play
from twinboard.engine.strategy.pineapple import warm_up
from twinboard.engine.strategy.pineapple.outcomes import FANTASYLAND_POINTS
from twinboard.engine.strategy.suggestion import Level

GAMES = {name: rules for name, rules in PROFILES.items() if isinstance(rules, Pineapple)}


@dataclass
class Player:
    """A bot that keeps its times, and adds what it sees to a list that both players share."""

    level: Level
    choose: TimedChoice
    views: list[SeatView]
    times: list[float] = field(default_factory=list)

    def __call__(self, rules: Rules, view: SeatView) -> Rows:
        assert isinstance(rules, Pineapple)
        # The seed comes from the cards, so that like bots make like moves, which cancel.
        move, ms = self.choose(rules, view, self.level, crc32("".join(view.cards).encode()))
        self.views.append(view)
        self.times.append(ms)
        return move


def solo(rules: Pineapple, player: Player, hands: int, seed: int) -> None:
    rng = np.random.default_rng(seed)
    decks = (tuple(rng.permutation(rules.deck).tolist()) for _ in range(hands))
    marks = [play([player], rules, deck).marks[0] for deck in decks]
    print("fouls", mean_with_margin([mark["foul"] for mark in marks], ".1%"))
    print("Fantasyland", mean_with_margin([mark["fantasyland"] > 0 for mark in marks], ".1%"))
    print("royalties", mean_with_margin([mark["royalties"] for mark in marks], ".2f"))


def duel(rules: Pineapple, first: Player, second: Player, deals: int, seed: int) -> None:
    scored: list[tuple[float, float]] = []
    lucks, views = [], first.views
    for figures in mirrored_deals(first, second, rules, deals, seed):
        hands = views[: len(views) // 2], views[len(views) // 2 :]
        there, back = (first_seats_luck(rules, hand, seed * deals + len(scored)) for hand in hands)
        scored.append(figures)
        lucks.append((there - back) / 2)
        views.clear()
    for title, samples in (
        ("as scored", np.array(scored)),
        ("less the draws' luck", np.subtract(scored, lucks)),
    ):
        points, both = (Estimate.of((samples @ (1, entry)).tolist()) for entry in (0, FANTASYLAND_POINTS))
        print(f"{title}: {points} points a hand, and {both} with Fantasyland at {FANTASYLAND_POINTS}")


def choices_of(
    names: Sequence[str], parser: argparse.ArgumentParser, stack: ExitStack
) -> list[tuple[Level, TimedChoice]]:
    """The bots of these names. `stack` ends the processes of those from other revisions."""
    bots = []
    for name in names:
        level, _, revision = name.partition("@")
        if level not in get_args(Level):
            parser.error(f"a bot is one of {', '.join(get_args(Level))}")
        choose = stack.enter_context(timed_choice_at(revision)) if revision else timed_choice
        bots.append((cast(Level, level), choose))
    return bots


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+", metavar="LEVEL[@REVISION]", help="one plays solo, two duel")
    parser.add_argument("--game", choices=GAMES, default="pineapple")
    parser.add_argument("--hands", type=int, default=2000, help="in a duel, each is played twice")
    parser.add_argument("--seed", type=int, default=1, help="training deals from 0")
    args = parser.parse_args()
    if len(args.bots) > 2:
        parser.error("name one bot or two")
    if args.hands < 2 or args.seed < 0:
        parser.error("--hands must be at least 2, and --seed at least 0")
    rules = GAMES[args.game]
    views: list[SeatView] = []
    with ExitStack() as stack:
        players = [Player(level, choose, views) for level, choose in choices_of(args.bots, parser, stack)]
        warm_up(rules)
        if len(players) == 1:
            solo(rules, players[0], args.hands, args.seed)
        else:
            duel(rules, players[0], players[1], args.hands, args.seed)
    for name, player in zip(args.bots, players, strict=True):
        mean, high, most = np.mean(player.times), np.quantile(player.times, 0.99), max(player.times)
        print(f"{name}, ms a move: mean {mean:.1f}, 99% {high:.1f}, most {most:.1f}")


if __name__ == "__main__":
    main()
