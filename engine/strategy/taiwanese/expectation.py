"""What a deal's sets were worth before its boards came."""

import numpy as np

from twinboard.engine.deal import BOARD_SIZE, Deal
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.taiwanese.codes import draw, encode, generator
from twinboard.engine.strategy.taiwanese.evaluation import Boards, set_strengths
from twinboard.engine.strategy.taiwanese.tables import tables

# The error that is left has no bias, and is a twentieth of the boards' own luck.
_RUNOUTS = 400


def expected_points(deal: Deal, rules: Taiwanese, seed: int = 0) -> list[float]:
    """Each pair's mean points over boards from the rest of the deck, in the order of a result's pairs."""
    sets = np.stack([encode(rows.cards) for rows in deal.sets], axis=1)
    cards = draw(generator(seed), len(rules.deck), np.sort(sets.ravel()), BOARD_SIZE * rules.boards, _RUNOUTS)
    boards = Boards(cards.reshape(BOARD_SIZE, -1))
    strengths = set_strengths(sets[:, :, None].repeat(rules.boards * _RUNOUTS, axis=2), boards)
    values = tables().values[strengths].reshape(3, len(deal.sets), rules.boards, _RUNOUTS)
    runouts = values.transpose(3, 1, 2, 0).tolist()
    points = [[pair.points for pair in rules.settle(seats, deal.button)] for seats in runouts]
    means: list[float] = np.mean(points, axis=0).tolist()
    return means
