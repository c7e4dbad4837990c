"""What the network is told of an unfinished board: each row as it stands, its outs, and the race between rows."""

from functools import cache
from math import comb

import numpy as np

from twinboard.engine.games.thirteen import SET_SIZE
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
_DRAWING = 10
FEATURES = 3 * (_FIXED + _OUTS + 1) + 3 * len(_ORDERS) + RANK_COUNT + 1 + _DRAWING
GLANCE = 3 * _FIXED + len(_ORDERS) + 1
_QUEEN, _KING = 10, 11
# The ranks of each straight, from the wheel up.
_RUNS = np.array(
    [np.isin(range(RANK_COUNT), np.arange(low - 1, low + 4) % WILD) for low in range(10)], np.float32
)
# A suit's share of the unseen cards is rounded to one part in this many.
_SHARES = 200


def glance_at(boards: Ints) -> Floats:
    """The features that are cheap: each row as it stands, which rows are out of order, and a constant."""
    kinds = strengths().kinds.take(boards)
    grades = strengths().best.take(kinds)
    glance = np.ones((len(boards), GLANCE), np.float32)
    glance[:, : 3 * _FIXED] = _fixed().take(kinds, axis=0).reshape(len(boards), -1)
    for at, (upper, lower) in enumerate(_ORDERS):
        glance[:, 3 * _FIXED + at] = grades[:, upper] > grades[:, lower]
    return glance


def features_of(boards: Ints, live: Floats, low_middle: bool) -> Floats:
    """`live` is a tally of the unseen cards for each board."""
    tables, count = strengths(), len(boards)
    kinds, shape = tables.kinds.take(boards), boards // SUIT_STATES
    unseen = live[:, :RANK_COUNT] @ np.ones((RANK_COUNT, 1), np.float32)
    # Scaled so that a rank with all its cards live is near 1.
    chances = np.asarray(live * (10 / unseen), np.float32)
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
    suited *= suits < ANY_SUIT
    drawing = _drawing(shape, suits, suited, ranks)
    return np.hstack([fixed, outs, suited / 2, races.T, 2 * ranks - 1.5, unseen / 20 - 1.5, drawing.T])


def _drawing(shape: Ints, suits: Ints, suited: Floats, ranks: Floats) -> Floats:
    """How live the flushes, straights and high pairs are: products, which a small network learns badly."""
    held = _counts().take(shape.T, axis=0)
    sizes = _sizes().take(shape.T)
    streets = (SET_SIZE - sizes.sum(axis=0)) // 2
    logs = np.log(ranks + ranks[:, WILD:] + 0.01)
    in_runs = logs @ _RUNS.T
    drawing = np.empty((_DRAWING, len(shape)), np.float32)
    for at, row in enumerate((1, 2)):
        needed = 5 - sizes[row]
        share = ((suited[:, row] + ranks[:, WILD]) * (_SHARES / 10)).astype(np.intp)
        drawing[at] = 2 * _flush_chances()[streets, needed, share] * (suits[:, row] < ANY_SUIT)
        missing = np.exp(in_runs - np.einsum("nr,nr->n", held[row], logs)[:, None])
        ways = np.einsum("nk,nk->n", missing, _open_runs().take(shape[:, row], axis=0))
        drawing[2 + at] = np.sqrt(ways) / (1 + needed) * (needed < 4)
    drawing[4] = (suits[:, 1] == suits[:, 2]) & (suits[:, 1] < ANY_SUIT)
    drawing[5:8] = ((held[0, :, _QUEEN:WILD] == 1) * ranks[:, _QUEEN:WILD]).T * (sizes[0] < 3)
    drawing[8:] = ((held[1, :, _KING:WILD] == 1) * ranks[:, _KING:WILD]).T * (sizes[1] < 5)
    return drawing


@cache
def _flush_chances() -> Floats:
    """By streets left, cards needed and the suit's share of the unseen cards: the chance that enough come."""
    share = np.linspace(0, 1, _SHARES + 1)
    chances = np.zeros((5, 6, len(share)), np.float32)
    for streets, by_need in enumerate(chances):
        dealt = 3 * streets
        for hits in range(dealt + 1):
            by_need[: hits + 1] += comb(dealt, hits) * share**hits * (1 - share) ** (dealt - hits)
    return chances


@cache
def _sizes() -> Ints:
    return np.array([len(ranks) for ranks in shapes()])


@cache
def _counts() -> Floats:
    counts = np.zeros((len(shapes()), RANK_COUNT), np.float32)
    for at, ranks in enumerate(shapes()):
        for rank in ranks:
            counts[at, rank] += 1
    return counts


@cache
def _open_runs() -> Floats:
    """For each shape, which straights it can still make."""
    held = _counts()[:, :WILD]
    possible = np.minimum(held, 1) @ _RUNS[:, :WILD].T == held.sum(axis=1, keepdims=True)
    return np.asarray(possible, np.float32)


@cache
def _fixed() -> Floats:
    """The features of each kind of row that no other card changes."""
    tables = strengths()
    counts, straights = _counts().repeat(2, axis=0), _open_runs().sum(axis=1).repeat(2)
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
    straight = np.minimum(_open_runs() @ _RUNS, 1) * (counts == 0) * (size >= 3) * (size - 2) / 4
    high = np.stack([(counts == 1) / 2, counts == 2, 2 * (counts == 3), straight], axis=1)
    top, middle = high.copy(), high
    top[:, 3] = (counts == 1) * (np.arange(RANK_COUNT) >= _QUEEN)
    if low_middle:
        lows = [(counts == 0) * (np.arange(RANK_COUNT) + 2 <= highest) / 3 for highest in (7, 8, 10)]
        middle = np.stack([*lows, straight], axis=1)
    room = size[:, None] < 5
    return np.concatenate([top * (size[:, None] < 3), middle * room, high * room]).astype(np.float32)


@cache
def _grown_grades() -> Ints:
    """The grade of each shape after one more card of each rank, flushes aside."""
    return strengths().best[2 * grown_shapes()].astype(np.int16)
