"""What the network is told of an unfinished board: each row as it stands, its outs, and the race between rows."""

from functools import cache

import numpy as np

from twinboard.engine.ranking import CATEGORY_SHIFT
from twinboard.engine.strategy.pineapple.boards import (
    ANY_SUIT,
    RANK_COUNT,
    SUIT_STATES,
    WILD,
    Floats,
    Ints,
    grown_shapes,
    shapes,
)
from twinboard.engine.strategy.pineapple.strengths import strengths

_FIXED, _OUTS = 44, 4
# Each pair of rows that must end in order, upper first.
_ORDERS = ((0, 1), (1, 2), (0, 2))
FEATURES = 3 * (_FIXED + _OUTS + 1) + 3 * len(_ORDERS) + RANK_COUNT + 1


def features_of(boards: Ints, live: Floats, low_middle: bool) -> Floats:
    """`live` is a tally of the unseen cards for each board."""
    tables, count = strengths(), len(boards)
    kinds, shape = tables.kinds.take(boards), boards // SUIT_STATES
    unseen = live[:, :RANK_COUNT] @ np.ones((RANK_COUNT, 1), np.float32)
    # Scaled so that a rank with all its cards live is near 1.
    chances = live * (10 / unseen)
    ranks = chances[:, :RANK_COUNT]
    masks = _out_masks(low_middle).take(shape + np.arange(3) * len(shapes()), axis=0)
    outs = np.einsum("nkr,nr->nk", masks.reshape(count, -1, RANK_COUNT), ranks)
    suits = boards % SUIT_STATES
    suited = chances.take(np.arange(count)[:, None] * live.shape[1] + RANK_COUNT + suits % ANY_SUIT)
    grades, grown = tables.best.take(kinds).astype(np.int16), _grown_grades().take(shape.T, axis=0)
    races = np.empty((3 * len(_ORDERS), count), np.float32)
    for at, (upper, lower) in enumerate(_ORDERS):
        ahead = grades[:, upper] > grades[:, lower]
        races[3 * at] = ahead
        races[3 * at + 1] = ahead * np.einsum("nr,nr->n", grown[lower] >= grades[:, upper, None], ranks)
        races[3 * at + 2] = ~ahead * np.einsum("nr,nr->n", grown[upper] > grades[:, lower, None], ranks) / 2
    fixed = _fixed().take(kinds, axis=0).reshape(count, -1)
    return np.hstack(
        [fixed, outs, suited * (suits < ANY_SUIT) / 2, races.T, 2 * ranks - 1.5, unseen / 20 - 1.5]
    )


@cache
def _counts() -> Floats:
    counts = np.zeros((len(shapes()), RANK_COUNT), np.float32)
    for at, ranks in enumerate(shapes()):
        for rank in ranks:
            counts[at, rank] += 1
    return counts


@cache
def _straights() -> tuple[Floats, Floats]:
    """For each shape, how many straights it can still make, and how many of those want each rank."""
    runs = np.zeros((10, RANK_COUNT), np.float32)
    for low, run in enumerate(runs):
        run[np.arange(low - 1, low + 4) % WILD] = 1
    held = _counts()[:, :WILD]
    possible = (np.minimum(held, 1) @ runs[:, :WILD].T == held.sum(axis=1, keepdims=True)).astype(np.float32)
    return possible.sum(axis=1), possible @ runs * (_counts() == 0)


@cache
def _fixed() -> Floats:
    """The features of each kind of row that no other card changes."""
    tables = strengths()
    counts, straights = _counts().repeat(2, axis=0), _straights()[0].repeat(2)
    value, size = tables.values[tables.best], counts.sum(axis=1)
    category, high, suited = value >> CATEGORY_SHIFT, value >> 16 & 15, np.arange(len(counts)) % 2
    columns = [
        counts,
        size[:, None] > np.arange(5),
        category[:, None] > np.arange(8),
        (high[:, None] > np.arange(2, 14)) * (category[:, None] > 0) / 2,
        high / 14 * (category == 0),
        suited * (size >= 3),
        suited * (size >= 4),
        (straights > 0) * np.maximum(size - 2, 0) / 2,
        (category == 0) & (high <= 10),
    ]
    return np.column_stack(columns).astype(np.float32)


@cache
def _out_masks(low_middle: bool) -> Floats:
    """For the top, middle and bottom of each shape in turn, the ranks that help it in each of four ways."""
    counts = _counts()
    size = counts.sum(axis=1)[:, None]
    straight = np.minimum(_straights()[1], 1) * (size >= 3) * (size - 2) / 4
    high = np.stack([(counts == 1) / 2, counts == 2, 2 * (counts == 3), straight], axis=1)
    top, middle = high.copy(), high
    top[:, 3] = (counts == 1) * (np.arange(RANK_COUNT) >= 10)
    if low_middle:
        lows = [(counts == 0) * (np.arange(RANK_COUNT) + 2 <= highest) / 3 for highest in (7, 8, 10)]
        middle = np.stack([*lows, straight], axis=1)
    room = size[:, None] < 5
    return np.concatenate([top * (size[:, None] < 3), middle * room, high * room]).astype(np.float32)


@cache
def _grown_grades() -> Ints:
    """The grade of each shape after one more card of each rank, flushes aside."""
    return strengths().best[2 * grown_shapes()].astype(np.int16)
