"""Numbers for groups of cards, and their shapes: what is left when the names of the suits are forgotten."""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.strategy.taiwanese.codes import CARDS, FIRST_JOKER, Codes, Indexes

# Ascending cards a, b, c, … are group number TERMS[0][a] + TERMS[1][b] + TERMS[2][c] + …
TERMS = np.array([[comb(code, size) for code in range(len(CARDS))] for size in range(1, 5)], np.intp)


class Shapes(NamedTuple):
    """A shape's number for each four cards, and for each three cards by which of them is on top."""

    bottoms: Indexes
    uppers: Indexes


@cache
def shapes() -> Shapes:
    threes = groups(3)
    uppers = np.array([_signature(threes, top) << 4 | top >> 2 for top in threes])
    return Shapes(numbered(_signature(groups(4))), numbered(uppers))


def groups(size: int) -> Codes:
    """Every group of this many cards, by place and group number."""
    found = np.arange(len(CARDS), dtype=np.uint8)[None]
    for below in range(1, size):
        counts = TERMS[below - 1]
        highest = np.repeat(np.arange(len(CARDS), dtype=np.uint8), counts)
        found = np.vstack([np.hstack([found[:, :count] for count in counts]), highest])
    return found


def numbered(keys: NDArray[np.int64]) -> Indexes:
    """Equal keys get equal numbers, counted from zero."""
    return np.unique(keys, return_inverse=True)[1].reshape(keys.shape)


def _signature(cards: Codes, top: Codes | None = None) -> NDArray[np.int64]:
    """The ranks held in each suit, sorted, with a mark on the top card's suit. Jokers are the cards missing."""
    codes = np.arange(len(CARDS))
    lanes = np.where(codes < FIRST_JOKER, 1 << 16 * (codes & 3), 0)
    masks = (lanes << (codes >> 2))[cards].sum(axis=0)
    if top is not None:
        masks += lanes[top] << 13
    suits = np.sort(masks.view(np.uint16).reshape(-1, 4), axis=1)
    signature: NDArray[np.int64] = suits @ (1 << 14 * np.arange(4))
    return signature
