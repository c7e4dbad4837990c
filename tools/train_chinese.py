"""Builds the field that the Chinese bot plays against, by repeated best response.

python -m tools.train_chinese [--hands N]
"""

import random
from pathlib import Path

import numpy as np
import typer
from numpy.typing import NDArray

from twinboard.engine.cards import DECK, Cards
from twinboard.engine.games.chinese import Chinese
from twinboard.engine.games.thirteen import SET_SIZE
from twinboard.engine.strategy.thirteen import field
from twinboard.engine.strategy.thirteen.chinese import points
from twinboard.engine.strategy.thirteen.frontier import frontier
from twinboard.engine.strategy.thirteen.subsets import Ints

# Rounds that only count rows won are nearly free, and leave the rounds under real scoring little to move.
ROW_ROUNDS, POINT_ROUNDS = 3, 3
# If every hand answered the same field at once, they would all swing back and forth together.
BATCHES = 20
SHORTLIST = 6


def train(rules: Chinese, deals: list[Cards], hands: NDArray[np.uint16]) -> Ints:
    """The strengths with which each deal ends up set, as rows by hands."""
    options = [frontier(cards, rules.low_middle).strengths.astype(np.int32) for cards in deals]
    chosen = np.array([sets[len(sets) // 2] for sets in options])
    for turn in range(ROW_ROUNDS + POINT_ROUNDS):
        before = chosen.copy()
        for batch in np.array_split(np.arange(len(deals)), BATCHES):
            others = field.Field(hands, chosen.T.copy())
            for index in batch:
                sets = options[index]
                best = sets[np.argsort(-others.rows_beaten(sets), kind="stable")[:SHORTLIST]]
                if turn < ROW_ROUNDS:
                    chosen[index] = best[0]
                else:
                    chosen[index] = best[points(rules, best, others.strengths).sum(axis=1).argmax()]
        changed = (chosen != before).any(axis=1).mean()
        print(f"low middle {rules.low_middle}, round {turn + 1}: {changed:.1%} of sets changed", flush=True)
    return chosen.T.copy()


def main(hands: int = 12_000) -> None:
    rng = random.Random("field")
    deals = [tuple(rng.sample(DECK, SET_SIZE)) for _ in range(hands)]
    suits = np.array([field.suit_masks(cards) for cards in deals], np.uint16).T.copy()
    np.savez_compressed(
        Path(field.__file__).with_name(field.FILE),
        hands=suits,
        high=train(Chinese(), deals, suits),
        low=train(Chinese(low_middle=True), deals, suits),
    )


if __name__ == "__main__":
    typer.run(main)
