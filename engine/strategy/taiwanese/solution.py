"""From a run's sums to means, standard errors and paired gaps."""

import numpy as np
from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.taiwanese.checks import most_points
from twinboard.engine.strategy.taiwanese.codes import Codes
from twinboard.engine.strategy.taiwanese.layout import SET_HOLDINGS, rows_of
from twinboard.engine.strategy.taiwanese.rollout import Tally

# Standard errors on each side of a 95% interval.
Z_95 = 1.96


class RankedSet(Struct, frozen=True):
    """Points are means against all the opponents together. Home Run chances are against any one of them.

    `too_close` says that the run cannot tell this set from the best, and is false on the best itself.
    """

    top: Cards
    middle: Cards
    bottom: Cards
    ev: float
    stderr: float
    gap: float
    gap_stderr: float
    too_close: bool
    rows: tuple[float, float, float]
    home_run_for: float
    home_run_against: float
    policy_choice: bool


class Solution(Struct, frozen=True):
    """All 105 sets, best first."""

    samples: int
    sets: tuple[RankedSet, ...]


def summarise(
    tally: Tally, hand: Codes, rules: Taiwanese, players: int, samples: int, choice: int
) -> Solution:
    rows = tally.net_wins[SET_HOLDINGS] * np.array(rules.row_points)[:, None]
    means = (rows.sum(axis=0) + rules.sweep_bonus * (tally.home_runs_for - tally.home_runs_against)) / samples
    order = np.argsort(-means, kind="stable").tolist()
    best = order[0]
    if samples > 1:
        covariances = (tally.products / samples - np.outer(means, means)) / (samples - 1)
    else:
        # One deal says nothing of the spread, so it is taken to be as wide as the game allows.
        covariances = np.eye(len(means)) * most_points(rules, players) ** 2
    variances = covariances.diagonal()
    errors = np.sqrt(variances.clip(0))
    gaps = means[best] - means
    gap_errors = np.sqrt((variances + variances[best] - 2 * covariances[best]).clip(0))
    meetings = samples * (players - 1)

    def ranked(number: int) -> RankedSet:
        cards = rows_of(hand, number)
        return RankedSet(
            cards.top,
            cards.middle,
            cards.bottom,
            ev=float(means[number]),
            stderr=float(errors[number]),
            gap=float(gaps[number]),
            gap_stderr=float(gap_errors[number]),
            too_close=number != best and bool(gaps[number] <= Z_95 * gap_errors[number]),
            rows=tuple((rows[:, number] / samples).tolist()),
            home_run_for=float(tally.home_runs_for[number] / meetings),
            home_run_against=float(tally.home_runs_against[number] / meetings),
            policy_choice=number == choice,
        )

    return Solution(samples, tuple(map(ranked, order)))
