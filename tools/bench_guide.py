"""Measures what the strategy guide gives up against the best set: `python -m tools.bench_guide`."""

import random
from collections import Counter
from statistics import mean
from typing import NamedTuple

import typer

from tools.figures import mean_with_margin
from twinboard.engine.cards import DECK, Cards
from twinboard.engine.deal import format_rows
from twinboard.engine.games.taiwanese import HAND_SIZE
from twinboard.engine.strategy.guide import RULES, guide_set, sets_ruled_out
from twinboard.engine.strategy.suggestion import Grade
from twinboard.engine.strategy.taiwanese import solve


class Trial(NamedTuple):
    """`savings` has each rule that decides the hand, with the further points that skipping it would give up."""

    cards: Cards
    grade: Grade
    savings: dict[str, float]


def try_guide(cards: Cards, samples: int, seed: int) -> Trial:
    solution = solve(cards, samples=samples, seed=seed)
    grade = solution.grade(guide_set(cards))
    savings = {}
    for rule in RULES:
        if others := sets_ruled_out(rule, cards):
            savings[rule] = mean(solution.grade(rows).loss for rows in others) - grade.loss
    return Trial(cards, grade, savings)


def kind_of(cards: Cards) -> str:
    ranks = Counter(card[0] for card in cards)
    pairs = sum(count > 1 for count in ranks.values())
    if pairs:
        return "One pair" if pairs == 1 else "Two or three pairs"
    return "No pair, an ace" if "A" in ranks else "No pair, no ace"


def print_overall(trials: list[Trial]) -> None:
    losses = [trial.grade.loss for trial in trials]
    best = mean(trial.grade.rank == 1 or trial.grade.too_close for trial in trials)
    worst = max(trials, key=lambda trial: trial.grade.loss).grade
    print(f"The guide gives up {mean_with_margin(losses, '.3f')} points a hand.")
    print(f"Its set is the best, or too close to call, in {best:.0%} of hands.")
    print(f"It gives up more than half a point in {mean(loss > 0.5 for loss in losses):.0%}.")
    played, better = format_rows(worst.played), format_rows(worst.best)
    print(f"Its worst is {played}, which is {worst.loss:.2f} behind {better}.")


def print_by_rule(trials: list[Trial]) -> None:
    print("\n| Rule | Decides | Given up in those hands | Saved in those hands |\n|---|---|---|---|")
    for rule in RULES:
        decided = [trial for trial in trials if rule in trial.savings]
        given_up = mean_with_margin([trial.grade.loss for trial in decided], ".3f")
        saved = mean_with_margin([trial.savings[rule] for trial in decided], ".3f")
        print(f"| {rule} | {len(decided) / len(trials):.0%} | {given_up} | {saved} |")


def print_by_kind(trials: list[Trial]) -> None:
    print("\n| Hand | Share | Given up |\n|---|---|---|")
    for kind in sorted({kind_of(trial.cards) for trial in trials}):
        losses = [trial.grade.loss for trial in trials if kind_of(trial.cards) == kind]
        print(f"| {kind} | {len(losses) / len(trials):.0%} | {mean_with_margin(losses, '.3f')} |")


def main(hands: int = 3000, samples: int = 20_000, seed: int = 1) -> None:
    """The best set is picked and valued on the same deals, so noise only raises the cost."""
    shuffler = random.Random(seed)
    trials = [try_guide(tuple(shuffler.sample(DECK, HAND_SIZE)), samples, number) for number in range(hands)]
    print_overall(trials)
    print_by_rule(trials)
    print_by_kind(trials)


if __name__ == "__main__":
    typer.run(main)
