"""One row on one board, found by trying every five, to check the quicker ways against."""

from twinboard.engine.cards import Cards
from twinboard.engine.holdings import Holding, holding_of
from twinboard.engine.wild_fives import best_wild_five


def best_holding(private: Cards, board: Cards, uses: tuple[int, ...]) -> Holding:
    """The strongest five that takes one of the counts in `uses` from `private` and the rest from `board`."""
    five, by_street = best_wild_five(private, board, uses)
    return holding_of(five, by_street[-1], by_street)
