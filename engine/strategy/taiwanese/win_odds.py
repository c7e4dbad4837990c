"""Each row's chance to win as the boards come."""

from itertools import combinations
from math import comb

import numpy as np

from twinboard.engine.deal import BOARD_SIZE, Deal
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.taiwanese.codes import Codes, draw, encode, generator
from twinboard.engine.strategy.taiwanese.evaluation import Boards, set_strengths
from twinboard.engine.streets import STREETS

# With no more ways than this to finish a board, all are counted. Otherwise this many are sampled.
_RUNOUTS = 20_000


def row_chances(deal: Deal, rules: Taiwanese) -> list[list[list[list[float]]]]:
    """The chance to end with the best hand, ties split, by street, board, row and seat.

    The streets are before the flop, flop, turn and river. Cards shown on either board cannot come again.
    """
    rules.check_deal(deal)
    sets = np.stack([encode(rows.cards) for rows in deal.sets], axis=1)
    boards = np.array([encode(board) for board in deal.boards])
    streets = []
    for shown in (0, *STREETS):
        dead = np.sort(np.append(sets, boards[:, :shown]))
        runouts = _runouts(len(rules.deck), dead, BOARD_SIZE - shown)
        streets.append([_shares(sets, board[:shown], runouts) for board in boards])
    return streets


def _runouts(deck_size: int, dead: Codes, missing: int) -> Codes:
    left = sorted(set(range(deck_size)) - set(dead.tolist()))
    if comb(len(left), missing) > _RUNOUTS:
        return draw(generator(0), deck_size, dead, missing, _RUNOUTS)
    return np.array(list(combinations(left, missing)), np.uint8).T


def _shares(sets: Codes, shown: Codes, runouts: Codes) -> list[list[float]]:
    count = runouts.shape[1]
    boards = Boards(np.vstack([shown[:, None].repeat(count, axis=1), runouts]))
    strengths = set_strengths(sets[:, :, None].repeat(count, axis=2), boards)
    best = strengths == strengths.max(axis=1, keepdims=True)
    shares: list[list[float]] = (best / best.sum(axis=1, keepdims=True)).mean(axis=2).tolist()
    return shares
