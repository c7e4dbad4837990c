"""Chinese poker sets by their expected points against the field."""

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.games.chinese import Chinese
from twinboard.engine.games.thirteen import holdings_of
from twinboard.engine.ranking import CATEGORY_SHIFT, Category
from twinboard.engine.strategy.suggestion import Level, Suggestion
from twinboard.engine.strategy.thirteen.field import trained_field
from twinboard.engine.strategy.thirteen.frontier import Frontier
from twinboard.engine.strategy.thirteen.subsets import Ints

# The weaker bots think of only a few of the hands that they might face.
_IMAGINED = {"easy": 3, "medium": 20}


def points(rules: Chinese, sets: Ints, others: Ints) -> NDArray[np.int8]:
    """What each of `sets` (sets by rows) wins from each of `others` (rows by hands)."""
    lead = np.zeros((len(sets), others.shape[1]), np.int8)
    for mine, theirs in zip(sets.T.astype(others.dtype)[:, :, None], others, strict=True):
        lead += mine > theirs
        lead -= mine < theirs
    bonus = np.sign(lead) if rules.scoring == "2-4" else lead * (np.abs(lead) == 3)
    totals = np.asarray(lead + bonus)
    if rules.royalties:
        for row, (mine, theirs) in enumerate(zip(sets.T[:, :, None], others, strict=True)):
            totals += (mine > theirs) * _extra(rules, row, mine) - (mine < theirs) * _extra(
                rules, row, theirs
            )
    return totals


def _extra(rules: Chinese, row: int, strengths: Ints) -> NDArray[np.int8]:
    """What winning the row pays beyond its one point."""
    by_category = np.array([rules.price(row, category) - 1 for category in Category], np.int8)
    # A low's strength is turned over, and can be past the last category. It earns nothing in any.
    return by_category.take(strengths >> CATEGORY_SHIFT, mode="clip")


def expected_points(rules: Chinese, cards: Cards, sets: Ints) -> NDArray[np.float64]:
    field = trained_field(rules.low_middle)
    weights = field.fits(cards)
    possible = np.flatnonzero(weights)
    totals = points(rules, sets, field.strengths[:, possible]) @ weights[possible]
    return np.asarray(totals / weights.sum())


def pick(rules: Chinese, sets: Frontier, level: Level, seed: int) -> Rows:
    if level == "hard":
        return sets.rows(int(expected_points(rules, sets.cards, sets.strengths).argmax()))
    field = trained_field(rules.low_middle)
    weights = field.fits(sets.cards)
    drawn = np.random.default_rng(abs(seed)).choice(len(weights), _IMAGINED[level], p=weights / weights.sum())
    return sets.rows(int(points(rules, sets.strengths, field.strengths[:, drawn]).sum(axis=1).argmax()))


def ranked(rules: Chinese, sets: Frontier, most: int) -> list[Suggestion]:
    values = expected_points(rules, sets.cards, sets.strengths)
    order = np.argsort(-values, kind="stable")[:most].tolist()
    return [_suggestion(sets.rows(index), values[index]) for index in order]


def valued(rules: Chinese, rows: Rows) -> Suggestion:
    if rules.appraise(rows).problem:
        # A mis-set hand pays as if scooped.
        return _suggestion(rows, expected_points(rules, rows.cards, np.zeros((1, 3), np.int64))[0])
    strengths = np.array([[holding.strength for holding in holdings_of(rows, rules.low_middle)]])
    return _suggestion(rows, expected_points(rules, rows.cards, strengths)[0])


def _suggestion(rows: Rows, ev: float) -> Suggestion:
    return Suggestion(rows.top, rows.middle, rows.bottom, (), float(ev))
