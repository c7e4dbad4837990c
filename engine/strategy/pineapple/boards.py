"""Open-face boards as arrays, so that thousands of moves are tried at once.

A card is its place in the deck. A row is one number: its shape (the ranks in it) times six, plus its suit.
A board is three of those, top first.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.cards import DECK, JOKERS, Card
from twinboard.engine.deal import Rows
from twinboard.engine.games.open_face import places_of
from twinboard.engine.games.thirteen import ROW_SIZES

Ints: TypeAlias = NDArray[np.signedinteger[Any]]
Floats: TypeAlias = NDArray[np.float32]

CARDS = DECK + JOKERS
# Ranks count from 0 for a deuce, and a joker is one more rank.
WILD, RANK_COUNT = 13, 14
# After the four suits: a row that could still be of any suit, and one that has two.
ANY_SUIT, MIXED, SUIT_STATES = 4, 5, 6
EMPTY = np.full((1, 3), ANY_SUIT, np.int32)

_NUMBERS = {card: number for number, card in enumerate(CARDS)}
_RANKS = np.arange(len(CARDS)) // 4
_SUITS = np.where(_RANKS == WILD, ANY_SUIT, np.arange(len(CARDS)) % 4)
_TALLIES = np.hstack([np.eye(RANK_COUNT)[_RANKS], np.eye(ANY_SUIT + 1)[_SUITS, :ANY_SUIT]], dtype=np.float32)


@cache
def shapes() -> tuple[tuple[int, ...], ...]:
    """Every multiset of ranks that a row can hold, shortest first."""
    return tuple(
        ranks
        for size in range(6)
        for ranks in combinations_with_replacement(range(RANK_COUNT), size)
        if ranks.count(WILD) <= len(JOKERS) and (size < 5 or ranks[0] != ranks[4])
    )


@cache
def grown_shapes() -> Ints:
    """The shape after one more card of each rank. Where no such card fits, it is the same shape."""
    index = {ranks: at for at, ranks in enumerate(shapes())}
    grown = np.repeat(np.arange(len(index))[:, None], RANK_COUNT, axis=1)
    for ranks, at in index.items():
        if len(ranks) < 5:
            grown[at] = [index.get(tuple(sorted((*ranks, rank))), at) for rank in range(RANK_COUNT)]
    return grown


def numbers_of(cards: Iterable[Card]) -> Ints:
    return np.array([_NUMBERS[card] for card in cards], np.int32)


def board_of(rows: Rows) -> Ints:
    """A batch of one board."""
    board = EMPTY.copy()
    for row, cards in enumerate(rows):
        for card in numbers_of(cards):
            board[0, row] = _steps()[board[0, row], card]
    return board


def tally_of(cards: Ints) -> Floats:
    """How many cards of each rank, and then of each suit, lie along the last axis."""
    tally: Floats = _TALLIES[cards].sum(axis=-2)
    return tally


@cache
def patterns(dealt: int) -> tuple[Ints, Ints]:
    """Every way to play so many cards on an empty board: which of them are kept, and the row of each."""
    count = places_of(dealt)
    ways = [
        (kept, rows)
        for kept in combinations(range(dealt), count)
        for rows in product(range(3), repeat=count)
        if rows.count(0) <= ROW_SIZES[0]
    ]
    return np.array([kept for kept, _ in ways]), np.array([rows for _, rows in ways])


def expand(boards: Ints, draws: Ints) -> tuple[Ints, Ints, Ints]:
    """Every legal play of each draw on its board: the board's index, the pattern, and the board that results."""
    kept, rows = patterns(draws.shape[1])
    room = np.array(ROW_SIZES) - _sizes()[boards]
    parent, pattern = np.nonzero(_fits(draws.shape[1])[room[:, 0], room[:, 1], room[:, 2]])
    children = boards.take(parent, axis=0)
    flat, starts = children.reshape(-1), 3 * np.arange(len(parent))
    for place in range(kept.shape[1]):
        at = starts + rows[:, place].take(pattern)
        cards = draws.take(parent * draws.shape[1] + kept[:, place].take(pattern))
        flat[at] = _steps().take(flat.take(at) * len(CARDS) + cards)
    return parent, pattern, children


def size_of(boards: Ints) -> int:
    """How many cards each board holds: all the boards of a batch are on one street."""
    return int(_sizes()[boards[0]].sum())


def best_of(parent: Ints, values: NDArray[np.floating[Any]]) -> Ints:
    """The index of each parent's most valuable child."""
    parents = np.arange(parent[-1] + 1)
    best = np.flatnonzero(values == np.maximum.reduceat(values, parent.searchsorted(parents))[parent])
    return best[parent[best].searchsorted(parents)]


def places_of_children(parent: Ints) -> Ints:
    """Where each child stands among those of its parent, from 0."""
    counts = np.bincount(parent)
    places: Ints = np.arange(len(parent)) - (counts.cumsum() - counts).take(parent)
    return places


@cache
def _fits(dealt: int) -> NDArray[np.bool_]:
    """Which patterns fit, by the room in the top, the middle and the bottom."""
    needs = np.eye(3)[patterns(dealt)[1]].sum(axis=1)
    rooms = np.moveaxis(np.indices([size + 1 for size in ROW_SIZES]), 0, -1)
    return np.asarray((rooms[..., None, :] >= needs).all(axis=-1))


@cache
def _sizes() -> Ints:
    return np.repeat([len(ranks) for ranks in shapes()], SUIT_STATES).astype(np.int8)


@cache
def _steps() -> Ints:
    """Each unfinished row after each card."""
    suit = np.arange(SUIT_STATES)[:, None]
    suits = np.where((_SUITS == ANY_SUIT) | (suit == _SUITS), suit, np.where(suit == ANY_SUIT, _SUITS, MIXED))
    grown = grown_shapes()[_sizes()[::SUIT_STATES] < 5]
    steps: Ints = (grown[:, None, _RANKS] * SUIT_STATES + suits).astype(np.int32)
    return steps.reshape(-1, len(CARDS))
