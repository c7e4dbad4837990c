"""From a run's sums to means, standard errors and paired gaps."""

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.suggestion import Z_95, RankedSet, Solution
from twinboard.engine.strategy.taiwanese.checks import most_points
from twinboard.engine.strategy.taiwanese.codes import Codes
from twinboard.engine.strategy.taiwanese.layout import SET_HOLDINGS, rows_of
from twinboard.engine.strategy.taiwanese.rollout import Tally


def summarise(
    tally: Tally, hand: Codes, rules: Taiwanese, players: int, samples: int, choice: int
) -> Solution:
    """The best set must be among the tally's anchors."""
    rows, means = tally.row_points[SET_HOLDINGS], tally.points(rules) / samples
    order = np.argsort(-means, kind="stable").tolist()
    best = order[0]
    gaps = means[best] - means
    gap_squares = tally.squares + tally.squares[best] - 2 * tally.products[tally.anchors.index(best)]
    widest = most_points(rules, players)
    errors = _errors(means, tally.squares, samples, widest)
    gap_errors = _errors(gaps, gap_squares, samples, 2 * widest)
    gap_errors[best] = 0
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
            sd=float(errors[number] * samples**0.5),
            row_wins=tuple((tally.wins[SET_HOLDINGS[:, number]] / (samples * rules.boards)).tolist()),
        )

    return Solution(samples, tuple(map(ranked, order)))


def contenders(tally: Tally, rules: Taiwanese, players: int, samples: int) -> tuple[int, ...]:
    """The sets that a longer run could well find best."""
    means = tally.points(rules) / samples
    errors = _errors(means, tally.squares, samples, most_points(rules, players))
    return tuple(np.flatnonzero(means + 3 * errors >= means.max()).tolist())


def _errors(
    means: NDArray[np.float64], squares: NDArray[np.float64], samples: int, widest: int
) -> NDArray[np.float64]:
    if samples == 1:
        # One deal says nothing of the spread, so it is taken to be as wide as the game allows.
        return np.full_like(means, widest)
    errors: NDArray[np.float64] = np.sqrt((squares / samples - means**2).clip(0) / (samples - 1))
    return errors
