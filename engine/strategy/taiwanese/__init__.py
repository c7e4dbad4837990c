"""The Taiwanese solver. docs/solver.md describes the method."""

from twinboard.engine.strategy.suggestion import RankedSet, Solution
from twinboard.engine.strategy.taiwanese.checks import check_modelled
from twinboard.engine.strategy.taiwanese.expectation import expected_points
from twinboard.engine.strategy.taiwanese.policies import POLICIES
from twinboard.engine.strategy.taiwanese.solver import choose_set, solve, warm_up
from twinboard.engine.strategy.taiwanese.win_odds import row_chances

__all__ = [
    "POLICIES",
    "RankedSet",
    "Solution",
    "check_modelled",
    "choose_set",
    "expected_points",
    "row_chances",
    "solve",
    "warm_up",
]
