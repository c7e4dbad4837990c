"""Times the Fantasyland solver, and plays the strengths of the Chinese bot against each other.

python -m tools.bench_thirteen fantasyland [--hands N]
python -m tools.bench_thirteen chinese [--deals N]
"""

import random
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import combinations
from statistics import mean
from time import process_time

import typer

from tools.bench_pineapple import GAMES
from tools.figures import mean_with_margin, median_and_worst
from twinboard.engine.cards import DECK
from twinboard.engine.deal import Deal, Rows
from twinboard.engine.games.chinese import Chinese
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.games.thirteen import SET_SIZE
from twinboard.engine.strategy.suggestion import Level
from twinboard.engine.strategy.thirteen import choose, suggest, warm_up
from twinboard.engine.strategy.thirteen.chinese import pick
from twinboard.engine.strategy.thirteen.frontier import Frontier, frontier

LEVELS: tuple[Level, ...] = ("hard", "medium", "easy")
TIMED_HANDS = 100

app = typer.Typer()


def milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


@app.command()
def fantasyland(hands: int = 40) -> None:
    """CPU time a hand. Joker hands hold both jokers, which is the slowest case."""
    rng = random.Random("fantasyland")
    for name, rules in GAMES.items():
        print(f"{name}: warm-up {milliseconds(partial(warm_up, rules)):.0f} ms")
        jokers = rules.deck[len(DECK) :]
        for count in range(14, 18):
            views = [SeatView((*rng.sample(DECK, count - len(jokers)), *jokers)) for _ in range(hands)]
            times = [milliseconds(partial(suggest, rules, view)) for view in views]
            print(f"  {count} cards: {median_and_worst(times)}")


@app.command()
def chinese(deals: int = 2000) -> None:
    """Points a hand, with 95% intervals. Each deal is played twice, with the hands exchanged."""
    for name, low in (("chinese", False), ("chinese-27", True)):
        rng = random.Random("mirrored")
        games = Chinese(low, "2-4"), Chinese(low, "1-6")
        warm_up(games[0])
        views = [SeatView(tuple(rng.sample(DECK, SET_SIZE))) for _ in range(TIMED_HANDS)]
        times = [milliseconds(partial(choose, games[0], view, "hard", 0)) for view in views]
        print(f"{name}: a hard move, {median_and_worst(times)}")
        results = defaultdict(list)
        for _ in range(deals):
            cards = tuple(rng.sample(DECK, 2 * SET_SIZE))
            hands = frontier(cards[:SET_SIZE], low), frontier(cards[SET_SIZE:], low)
            for rules in games:
                first, second = (moves(rules, sets, rng) for sets in hands)
                for a, b in combinations(LEVELS, 2):
                    mirrored = won(rules, first[a], second[b]), won(rules, second[a], first[b])
                    results[f"{rules.scoring}, {a} against {b}"].append(mean(mirrored))
        for match, values in results.items():
            print(f"  {match}: {mean_with_margin(values, '+.3f')}", flush=True)


def moves(rules: Chinese, sets: Frontier, rng: random.Random) -> dict[Level, Rows]:
    return {level: pick(rules, sets, level, rng.getrandbits(32)) for level in LEVELS}


def won(rules: Chinese, mine: Rows, theirs: Rows) -> float:
    return rules.score(Deal((mine, theirs))).pairs[0].points


if __name__ == "__main__":
    app()
