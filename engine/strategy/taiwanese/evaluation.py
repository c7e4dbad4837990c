"""The strength of rows on many boards at once.

No look-up is out of range, and `mode="wrap"` is NumPy's quickest way not to check.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.strategy.taiwanese.codes import FIRST_JOKER, Codes, Indexes, ranks_of
from twinboard.engine.strategy.taiwanese.layout import BOTTOMS, HOLDINGS, PAIRS
from twinboard.engine.strategy.taiwanese.tables import ANY, BLANK, BOTH, Strengths, column, tables

# NumPy copies 16 bytes as quickly as two, so a look-up fetches this many holdings.
_BUNDLE = 8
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
        flushes = [_holdings(tables().flushes, _suited(hand, suit)) for suit in _SUITS]
        no_flush = np.zeros((1, len(HOLDINGS)), np.int16)
        self._ranks = _bundled(_holdings(tables().ranks, ranks_of(hand)))
        self._flushes = _bundled(np.vstack([*flushes, no_flush]))

    def strengths(self, boards: Boards) -> Strengths:
        """By holding and board."""
        flush_lines = [self._lines_of(flushes, len(boards.classes)) for flushes in boards.flushes]
        found = np.empty((len(self._ranks), _BUNDLE, len(boards.classes)), np.int16)
        for of_bundle, ranks, flushes in zip(found, self._ranks, self._flushes, strict=True):
            best = ranks.take(boards.classes, axis=0, mode="wrap")
            for lines in flush_lines:
                np.maximum(best, flushes.take(lines, axis=0, mode="wrap"), out=best)
            of_bundle[:] = best.T
        return found.reshape(-1, len(boards.classes))[: len(HOLDINGS)]

    def _lines_of(self, flushes: _Flushes, boards: int) -> Indexes:
        """Each board's line of the flush table. The last line is for those without a flush."""
        lines = np.full(boards, self._flushes.shape[1] - 1)
        lines[flushes.where] = flushes.suits * np.intp(self._ranks.shape[1]) + flushes.classes
        return lines


def _bundled(table: Strengths) -> Strengths:
    """From line and holding, to bundle, line and place in the bundle."""
    padded = np.pad(table, ((0, 0), (0, -len(HOLDINGS) % _BUNDLE)))
    return np.ascontiguousarray(padded.reshape(len(table), -1, _BUNDLE).transpose(1, 0, 2))


def _in_suit(cards: Codes, suits: Codes) -> NDArray[np.bool_]:
    matches: NDArray[np.bool_] = (cards & 3 == suits) | (cards >= FIRST_JOKER)
    return matches


def _suited(cards: Codes, suits: Codes) -> Codes:
    """Symbols for the flush table. Arithmetic is quicker here than `np.where`."""
    symbols: Codes = np.maximum(ranks_of(cards), (~_in_suit(cards, suits)).view(np.uint8) * _NO_CARD)
    return symbols


def _look_up(table: Strengths, classes: Indexes, symbols: Codes) -> Strengths:
    # Narrow numbers make the sums quicker.
    flat, lines = table.ravel(), (classes * table[0].size).astype(np.int32)
    found = np.zeros((3, *symbols.shape[1:]), np.int16)
    found[0] = flat.take(lines + column(symbols[0], _NO_CARD), mode="wrap")
    found[1] = flat.take(lines + column(symbols[1], symbols[2]), mode="wrap")
    lines += BOTH * table.shape[-1]
    for a, b in combinations(range(3, 7), 2):
        np.maximum(found[2], flat.take(lines + column(symbols[a], symbols[b]), mode="wrap"), out=found[2])
    return found


def _holdings(table: Strengths, symbols: Codes) -> Strengths:
    tops, pairs = column(symbols, _NO_CARD), column(*symbols[np.array(PAIRS).T])
    bottoms = table[:, BOTH, pairs].T[_PAIRS_OF_BOTTOMS].max(axis=0).T
    return np.hstack([table[:, ANY, tops], table[:, ANY, pairs], bottoms])
