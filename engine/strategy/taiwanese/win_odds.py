"""Each row's chance to win as the boards come.

The ways to finish every street of every board are looked up together, since with so few the cost is in NumPy's calls.
"""

from functools import cache
from itertools import accumulate, combinations
from math import comb

import numpy as np

from twinboard.engine.deal import BOARD_SIZE, Deal
from twinboard.engine.games.taiwanese import HAND_SIZE, Taiwanese
from twinboard.engine.strategy.taiwanese.codes import CARDS, FIRST_JOKER, Codes, Indexes, encode, ranks_of
from twinboard.engine.strategy.taiwanese.evaluation import Boards
from twinboard.engine.strategy.taiwanese.tables import ANY, BLANK, BOTH, Strengths, column, tables
from twinboard.engine.streets import STREETS

# With no more ways than this to finish a board, all are counted. Otherwise this many are sampled.
_RUNOUTS = 2003
# The sample is a Korobov lattice, which covers the boards more evenly than random ones. Of a hundred numbers tried,
# this one gave the least error.
_LATTICE_STEP = 343

# The places in a set of each two cards that can play together: the top alone, the middle, and the bottom's six.
_NO_PLACE = HAND_SIZE
_FIRST, _SECOND = np.array([(0, _NO_PLACE), (1, 2), *combinations(range(3, 7), 2)]).T
_WAYS = np.array([ANY, ANY, *[BOTH] * 6])[:, None]


def row_chances(deal: Deal, rules: Taiwanese) -> list[list[list[list[float]]]]:
    """The chance to end with the best hand, ties split, by street, board, row and seat.

    The streets are before the flop, flop, turn and river. Cards shown on either board cannot come again. Only the
    chances before the flop are ever sampled, and only with fewer than six seats.
    """
    rules.check_deal(deal)
    sets = encode(deal.cards[: HAND_SIZE * len(deal.sets)]).reshape(-1, HAND_SIZE).T
    groups = _finished_boards(deal, rules, sets)
    strengths = _row_strengths(sets, Boards(np.concatenate(groups, axis=1)))
    best = strengths == strengths.max(axis=1, keepdims=True)
    shares = best * (1 / best.sum(axis=1, keepdims=True, dtype=np.uint8))
    sizes = [group.shape[1] for group in groups]
    means = np.add.reduceat(shares, [0, *accumulate(sizes[:-1])], axis=2) / sizes
    # Before the flop, one group serves every board.
    by_board = [0] * (rules.boards - 1) + list(range(len(groups)))
    by_street = means.transpose(2, 0, 1)[by_board].reshape(-1, rules.boards, 3, len(deal.sets))
    chances: list[list[list[list[float]]]] = by_street.tolist()
    return chances


def _finished_boards(deal: Deal, rules: Taiwanese, sets: Codes) -> list[Codes]:
    """The ways to deal a whole board, and then for each street and board the ways to finish it."""
    boards = np.array([encode(board) for board in deal.boards])
    unseen = np.ones(len(rules.deck), np.bool_)
    unseen[sets] = False
    left = unseen.nonzero()[0].astype(np.uint8)
    groups = [left.take(_runouts(len(left), BOARD_SIZE))]
    for shown in STREETS:
        unseen[boards[:, :shown]] = False
        left = unseen.nonzero()[0].astype(np.uint8)
        runouts = left.take(_runouts(len(left), BOARD_SIZE - shown))
        for board in boards:
            group = np.empty((BOARD_SIZE, runouts.shape[1]), np.uint8)
            group[:shown], group[shown:] = board[:shown, None], runouts
            groups.append(group)
    return groups


@cache
def _runouts(left: int, missing: int) -> Indexes:
    """Places among the cards that are left, by card and runout."""
    if comb(left, missing) <= _RUNOUTS:
        return np.array(list(combinations(range(left), missing)), np.intp).T
    steps = [pow(_LATTICE_STEP, card, _RUNOUTS) for card in range(missing)]
    points = np.outer(steps, range(_RUNOUTS)) % _RUNOUTS
    places: Indexes = (2 * points + 1) * (left - np.arange(missing)[:, None]) // (2 * _RUNOUTS)
    # Each place counts among the cards then left, so it steps over the earlier ones.
    for card in range(missing - 2, -1, -1):
        places[card + 1 :] += places[card + 1 :] >= places[card]
    return places


def _row_strengths(sets: Codes, boards: Boards) -> Strengths:
    """From cards by place and seat, to strengths by row, seat and board."""
    ranks, flushes = tables().ranks, tables().flushes
    symbols = np.full((len(_SYMBOLS), _NO_PLACE + 1, sets.shape[1]), BLANK, np.uint8)
    symbols[:, :_NO_PLACE] = _SYMBOLS[:, sets]
    # By suit and then by rank alone, where each pair of each seat is in a board's line of a table.
    columns = (_WAYS * ranks.shape[-1] + column(symbols[:, _FIRST], symbols[:, _SECOND])).reshape(
        len(_SYMBOLS), -1
    )
    found = ranks.reshape(len(ranks), -1).take(boards.classes, axis=0).take(columns[-1], axis=1)
    for where, suits, classes in boards.flushes:
        places = columns.take(suits, axis=0) + (classes * flushes[0].size)[:, None]
        found[where] = np.maximum(found.take(where, axis=0), flushes.take(places))
    by_pair = np.ascontiguousarray(found.T).reshape(len(_FIRST), sets.shape[1], -1)
    by_pair[2] = by_pair[2:].max(axis=0)
    return by_pair[:3]


def _symbols() -> Codes:
    """Each card as the flush table sees it in each suit, and last as the rank table does."""
    cards = encode(CARDS)
    in_suits = [
        np.where((cards & 3 == suit) | (cards >= FIRST_JOKER), ranks_of(cards), BLANK) for suit in range(4)
    ]
    return np.array([*in_suits, ranks_of(cards)], np.uint8)


_SYMBOLS = _symbols()
