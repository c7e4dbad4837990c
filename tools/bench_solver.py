"""Times `twinboard solve` beside the same rollout written plainly on phevaluator. Needs a Unix.

python -m tools.bench_solver [ROUNDS]
"""

import json
import os
import random
import subprocess
import sys
import time
from itertools import combinations
from statistics import median
from typing import NamedTuple

from phevaluator import Card, evaluate_cards, evaluate_omaha_cards  # type: ignore[import-untyped]

from tools.figures import median_with_range
from tools.harness import COMMAND
from twinboard.engine import DECK, Deal, parse_cards, profile
from twinboard.engine.games.taiwanese import all_sets
from twinboard.engine.strategy import taiwanese


class Run(NamedTuple):
    name: str
    seats: int
    samples: int
    options: str = ""


HAND = parse_cards("Ah Kh Qh Jh 9c 9d 2s")
PLAIN_SAMPLES = 5000
# The usual game is the first at each table size.
RUNS = [
    Run("usual", 2, 3_000_000),
    Run("two workers", 2, 6_000_000, "--workers 2"),
    Run("jokers", 2, 2_000_000, "--game taiwanese-jokers"),
    Run("one board, with bonuses", 2, 2_000_000, "--game taiwanese-single"),
    Run("WSOP", 2, 2_000_000, "--game taiwanese-wsop"),
    Run(
        "WSOP on two boards, dead cards",
        2,
        1_000_000,
        "--game taiwanese-wsop --options boards=2 --dead 3c,4d",
    ),
    Run("usual", 6, 1_000_000),
    Run("best hand collects", 6, 1_000_000, "--options settlement=best-hand"),
    Run("one board, with bonuses", 6, 1_000_000, "--game taiwanese-single"),
    Run("WSOP", 6, 1_000_000, "--game taiwanese-wsop"),
]


def plain_rollout(samples: int) -> list[float]:
    """Each set's mean. The opponent sets at random and no spread is kept, which only flatters this side."""
    rng, hand = random.Random(0), [Card.to_id(card) for card in HAND]
    rest = [Card.to_id(card) for card in DECK if card not in HAND]
    holdings = [held for size in (1, 2, 4) for held in combinations(hand, size)]
    sets = [[holdings.index(tuple(map(Card.to_id, row))) for row in rows] for rows in all_sets(HAND)]
    totals = [0] * len(sets)
    for _ in range(samples):
        cards = rng.sample(rest, 17)
        wins = [0] * len(holdings)
        for board in (cards[7:12], cards[12:]):
            theirs = {
                1: evaluate_cards(*board, cards[0]),
                2: evaluate_cards(*board, *cards[1:3]),
                4: evaluate_omaha_cards(*board, *cards[3:7]),
            }
            for number, held in enumerate(holdings):
                mine = (
                    evaluate_omaha_cards(*board, *held) if len(held) == 4 else evaluate_cards(*board, *held)
                )
                other = theirs[len(held)]
                wins[number] += (mine < other) - (mine > other)
        for number, (top, middle, bottom) in enumerate(sets):
            a, b, c = wins[top], wins[middle], wins[bottom]
            totals[number] += a + 2 * b + 3 * c + 8 * ((a + b + c == 6) - (a + b + c == -6))
    return [total / samples for total in totals]


def plain_rate() -> float:
    start = time.perf_counter()
    plain_rollout(PLAIN_SAMPLES)
    return PLAIN_SAMPLES / (time.perf_counter() - start)


def run_solver(run: Run) -> tuple[float, float]:
    """Samples a second, and the peak megabytes of the largest process."""
    options = f"--players {run.seats} --samples {run.samples} {run.options}".split()
    with subprocess.Popen([*COMMAND, "solve", *HAND, "--json", *options], stdout=subprocess.PIPE) as process:
        assert process.stdout
        answer = json.load(process.stdout)
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return answer["samples"] / answer["seconds"], peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def report_latencies() -> None:
    rules, rng = taiwanese.check_modelled(profile("taiwanese")), random.Random(0)
    start = time.perf_counter()
    taiwanese.warm_up(rules)
    print(f"warm_up: {(time.perf_counter() - start) * 1000:.0f} ms")
    solving, chances = [], []
    for _ in range(20):
        hand = rules.start(tuple(rng.sample(DECK, len(DECK))), 2)
        deal = Deal((hand.fallback(0), hand.fallback(1)), hand.boards)
        start = time.perf_counter()
        taiwanese.solve(hand.hands[0], samples=20_000)
        solved = time.perf_counter()
        taiwanese.row_chances(deal, rules)
        solving.append(solved - start)
        chances.append(time.perf_counter() - solved)
    print(f"a new hand, 20,000 samples: {median(solving) * 1000:.0f} ms")
    print(f"row_chances, heads-up: {median(chances) * 1000:.1f} ms")


def main(rounds: int) -> None:
    # Taking turns spreads other load on the machine evenly over the contenders.
    plain, runs = [], []
    for _ in range(rounds):
        plain.append(plain_rate())
        runs.append([run_solver(run) for run in RUNS])
    print(f"Samples a second: the median of {rounds} rounds, and their range.")
    print(f"phevaluator: {median_with_range(plain)}")
    usual: dict[int, float] = {}
    for run, results in zip(RUNS, zip(*runs, strict=True), strict=True):
        rates, peaks = zip(*results, strict=True)
        usual.setdefault(run.seats, median(rates))
        print(
            f"{run.seats} seats, {run.name}: {median_with_range(rates)}, "
            f"{median(rates) / median(plain):.0f} times phevaluator, "
            f"{median(rates) / usual[run.seats]:.2f} of the usual game, {max(peaks):.0f} MB"
        )
    report_latencies()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
