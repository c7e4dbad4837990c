"""The strength of rows on many boards at once."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.strategy.taiwanese.codes import FIRST_JOKER, Codes, Indexes, ranks_of
from twinboard.engine.strategy.taiwanese.layout import BOTTOMS, PAIRS
from twinboard.engine.strategy.taiwanese.tables import ANY, BLANK, BOTH, Strengths, column, tables

_BLOCK = 256
_NO_CARD = np.uint8(BLANK)
_SUITS = np.arange(4, dtype=np.uint8)[:, None]
_PAIRS_OF_BOTTOMS = np.array([[PAIRS.index(pair) for pair in combinations(four, 2)] for four in BOTTOMS]).T


class _Flushes(NamedTuple):
    """Boards on which a flush is possible, each at most once, with the suit and the board's class in it."""

    where: Indexes
    suits: Codes
    classes: Indexes


class Boards:
    """Five-card boards, reduced to the table rows that they need."""

    def __init__(self, cards: Codes) -> None:
        self.classes = tables().class_of(ranks_of(cards))
        self.flushes: list[_Flushes] = []
        matches = _in_suit(cards[:, None], _SUITS).view(np.uint8).sum(axis=0, dtype=np.uint8)
        open_suits = ((matches >= 3).view(np.uint8) * (1 << _SUITS)).sum(axis=0, dtype=np.uint8)
        # Only a joker on the board opens a second or third suit.
        while len(where := np.flatnonzero(open_suits > 0)):
            others = open_suits & open_suits - 1
            suits = np.bitwise_count((open_suits - others).take(where) - 1)
            classes = tables().class_of(_suited(cards.take(where, axis=1), suits))
            self.flushes.append(_Flushes(where, suits, classes))
            open_suits = others


def set_strengths(sets: Codes, boards: Boards) -> Strengths:
    """From cards by place, seat and board, to strengths by row, seat and board."""
    found = _look_up(tables().ranks, boards.classes, ranks_of(sets))
    for where, suits, classes in boards.flushes:
        flushes = _look_up(tables().flushes, classes, _suited(sets.take(where, axis=-1), suits))
        for line, better in zip(
            found.reshape(-1, found.shape[-1]), flushes.reshape(-1, len(where)), strict=True
        ):
            line[where] = np.maximum(line.take(where), better)
    return found


class HandTable:
    """One hand's 63 holdings on every class of board, so that a board costs one or two look-ups."""

    def __init__(self, hand: Codes) -> None:
        self._ranks = _holdings(tables().ranks, ranks_of(hand))
        self._flushes = np.vstack([_holdings(tables().flushes, _suited(hand, suit)) for suit in _SUITS])

    def strengths(self, boards: Boards) -> Strengths:
        """By holding and board."""
        found = self._ranks.take(boards.classes, axis=0)
        for where, suits, classes in boards.flushes:
            flushes = self._flushes.take(suits * np.intp(len(self._ranks)) + classes, axis=0)
            found[where] = np.maximum(found.take(where, axis=0), flushes, out=flushes)
        # Turning it a cache-sized block at a time is twice as quick as all at once.
        turned = np.empty(found.shape[::-1], np.int16)
        for start in range(0, len(found), _BLOCK):
            turned[:, start : start + _BLOCK] = found[start : start + _BLOCK].T
        return turned


def _in_suit(cards: Codes, suits: Codes) -> NDArray[np.bool_]:
    matches: NDArray[np.bool_] = (cards & 3 == suits) | (cards >= FIRST_JOKER)
    return matches


def _suited(cards: Codes, suits: Codes) -> Codes:
    """Symbols for the flush table. Arithmetic is quicker here than `np.where`."""
    symbols: Codes = np.maximum(ranks_of(cards), (~_in_suit(cards, suits)).view(np.uint8) * _NO_CARD)
    return symbols


def _look_up(table: Strengths, classes: Indexes, symbols: Codes) -> Strengths:
    flat, lines = table.ravel(), classes * table[0].size
    found = np.zeros((3, *symbols.shape[1:]), np.int16)
    found[0] = flat.take(lines + column(symbols[0], _NO_CARD))
    found[1] = flat.take(lines + column(symbols[1], symbols[2]))
    lines += BOTH * table.shape[-1]
    for a, b in combinations(range(3, 7), 2):
        np.maximum(found[2], flat.take(lines + column(symbols[a], symbols[b])), out=found[2])
    return found


def _holdings(table: Strengths, symbols: Codes) -> Strengths:
    tops, pairs = column(symbols, _NO_CARD), column(*symbols[np.array(PAIRS).T])
    bottoms = table[:, BOTH, pairs].T[_PAIRS_OF_BOTTOMS].max(axis=0).T
    return np.ascontiguousarray(np.hstack([table[:, ANY, tops], table[:, ANY, pairs], bottoms]))
