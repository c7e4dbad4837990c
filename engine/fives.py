"""The best five cards that a row makes with a board. Every settled Taiwanese hand tries a thousand fives.

A part of a row or board is a bit mask of its cards. Its ranks are a product of primes, so that two parts combine
with one multiplication. Rank counts would do too, but their low bits are nearly all alike, and so hash badly.

Most rows have no joker and cannot make a flush, so only ranks matter. Each part of the board then has a *line*: its
strength with every choice of ranks that could complete it. A row's part is a *column* of that line, and all the
row's fives are read with no loop in Python. Lines are made as they are met, and all of them take about 2 MB.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import getitem, itemgetter
from typing import Any, NamedTuple, TypeAlias

from twinboard.engine.cards import DECK, JOKERS, RANKS, SUITS, Cards
from twinboard.engine.jokers import best_wild_strength, wild_tally
from twinboard.engine.ranking import strength_of_tally, tally

STREETS = (3, 4, 5)
_FLOP, _BOARD = 0b00111, 0b11111
_PRIMES = dict(zip(RANKS + "X", (3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47), strict=True))
_CODES = {card: (_PRIMES[card[0]], wild_tally((card,))[1]) for card in DECK + JOKERS}
_RANK_INDEXES = {card: RANKS.index(card[0]) for card in DECK}
_JOKERS = frozenset(JOKERS)
_ONE_OF_EACH_RANK = DECK[::4]
# A line has columns for these, though no deck can deal them.
_FIVES_OF_A_KIND = frozenset(tally([card] * 5)[0] for card in _ONE_OF_EACH_RANK)
_CARDS_OF_SUIT = {suit: frozenset(card for card in DECK if card[1] == suit) for suit in SUITS}

# The best five on the river, the row's cards first, and the best strength on each street.
BestFive: TypeAlias = tuple[Cards, tuple[int, int, int]]
# Takes the items at some fixed places of a sequence.
_Picker: TypeAlias = Callable[[Sequence[Any]], tuple[Any, ...]]


def best_fives(rows: Sequence[Cards], boards: Sequence[Cards], uses: tuple[int, ...]) -> list[list[BestFive]]:
    """By board and row, for rows of one size that play one of the counts in `uses`, each at most two.

    Of equal fives, the one with the latest board cards is taken, and then the one with the row's earliest.
    """
    fives = _fives(len(rows[0]), uses)
    columns_by_row = [_columns(row, fives) for row in rows]
    pick_cards, turn, flop = fives.pick_cards, fives.turn, fives.flop
    one_on_flop = flop == len(pick_cards) - 1
    by_board = []
    for board in boards:
        lines, flush_cards, flush_needs = _read(board)
        lines_by_five = fives.pick_lines(lines) if lines else None
        flush_needs = max(flush_needs, min(uses))
        found = []
        for row, columns in zip(rows, columns_by_row, strict=True):
            may_flush = flush_cards and len(flush_cards.intersection(row)) >= flush_needs
            if lines_by_five and columns and not may_flush:
                values = list(map(getitem, lines_by_five, columns))
            else:
                values = _strengths_with_suits(row, board, fives)
            best = max(values)
            place = values.index(best)
            on_turn = best if place >= turn else max(values[turn:])
            on_flop = values[-1] if one_on_flop else max(values[flop:])
            found.append((pick_cards[place](row + board), (on_flop, on_turn, best)))
        by_board.append(found)
    return by_board


class _Fives(NamedTuple):
    """Each five that a row may play, latest board cards first. The turn's and the flop's begin at `turn` and `flop`."""

    # Each five's part of the row and part of the board.
    parts: list[tuple[int, int]]
    turn: int
    flop: int
    # The places of the two cards in each part of the row. A place past the row's end stands for no card.
    row_places: list[tuple[int, int]]
    # From the columns of those parts, and from a board's lines, to one for each five.
    pick_columns: _Picker
    pick_lines: _Picker
    # For each five, from the row and then the board to its cards.
    pick_cards: list[_Picker]


class _Board(NamedTuple):
    """`lines` follow `_BOARD_PARTS`, and are missing with a joker. A flush needs so many of the `flush_cards`."""

    lines: list[tuple[int, ...]] | None
    flush_cards: frozenset[str] = frozenset()
    flush_needs: int = 0


class _Strengths(dict[int, int]):
    """From a product of primes to the strength of those ranks, filled as they are met."""

    def __init__(self, suited: bool) -> None:
        self._suited = suited

    def __missing__(self, ranks: int) -> int:
        counts, wilds = _tally_of(ranks)
        return self.setdefault(ranks, best_wild_strength(counts, self._suited, wilds))


class _Lines(dict[int, tuple[int, ...]]):
    """From a product of primes to its strength with each choice of so many more ranks, filled as they are met."""

    def __init__(self, more: int) -> None:
        self._choices = [tally(cards)[0] for cards in product(_ONE_OF_EACH_RANK, repeat=more)]

    def __missing__(self, ranks: int) -> tuple[int, ...]:
        counts, _ = _tally_of(ranks)
        tallies = [counts + choice for choice in self._choices]
        line = [0 if each in _FIVES_OF_A_KIND else strength_of_tally(each, False) for each in tallies]
        return self.setdefault(ranks, tuple(line))


def _tally_of(ranks: int) -> tuple[int, int]:
    """From a product of primes to rank counts and the number of jokers."""
    cards = []
    for card, prime in zip((*_ONE_OF_EACH_RANK, JOKERS[0]), _PRIMES.values(), strict=True):
        while not ranks % prime:
            ranks //= prime
            cards.append(card)
    counts, _, wilds = wild_tally(tuple(cards))
    return counts, wilds


_SUITED, _UNSUITED = _Strengths(True), _Strengths(False)
_LINES = [_Lines(more) for more in range(3)]
# Each part of a board that can play, and how many of a row's cards join it. One card and a flop make a hand of four.
_BOARD_PARTS = [(part, 5 - part.bit_count()) for part in range(_BOARD, 0, -1) if part.bit_count() >= 3]
_BOARD_PARTS += [(_FLOP, 1), (_FLOP, 0)]


# Every row meets the same boards.
@lru_cache(maxsize=2)
def _read(board: Cards) -> _Board:
    if not _JOKERS.isdisjoint(board):
        return _Board(None)
    products = [1]
    for card in board:
        prime = _PRIMES[card[0]]
        products += [ranks * prime for ranks in products]
    lines = [_LINES[more][products[part]] for part, more in _BOARD_PARTS]
    for cards in _CARDS_OF_SUIT.values():
        if (suited := len(cards.intersection(board))) >= 3:
            return _Board(lines, cards, 5 - suited)
    return _Board(lines)


def _columns(row: Cards, fives: _Fives) -> tuple[int, ...] | None:
    """For each five, the ranks that it takes from the row, as the digits of one number. A joker has no column."""
    if not _JOKERS.isdisjoint(row):
        return None
    ranks = [*map(_RANK_INDEXES.__getitem__, row), 0]
    return fives.pick_columns([ranks[first] * 13 + ranks[second] for first, second in fives.row_places])


def _strengths_with_suits(row: Cards, board: Cards, fives: _Fives) -> list[int]:
    (own, own_suits), (shared, shared_suits) = _parts(row), _parts(board)
    return [
        (_SUITED if own_suits[a] & shared_suits[b] else _UNSUITED)[own[a] * shared[b]] for a, b in fives.parts
    ]


@lru_cache(maxsize=32)
def _parts(cards: Cards) -> tuple[list[int], list[int]]:
    """For each part of these cards, the product of its ranks and a mask of the suit that it all shares."""
    products, suits = [1], [0b1111]
    for prime, suit in map(_CODES.__getitem__, cards):
        products += [ranks * prime for ranks in products]
        suits += [shared & suit for shared in suits]
    return products, suits


@cache
def _fives(size: int, uses: tuple[int, ...]) -> _Fives:
    row_parts = [part for part in range(1 << size) if part.bit_count() in uses]
    parts = [
        (a, b)
        for b in range(_BOARD, 0, -1)
        for a in row_parts
        if a.bit_count() + b.bit_count() == (min(5, size + 3) if b == _FLOP else 5)
    ]
    flop, turn, _ = (sum(b >= 1 << shown for _, b in parts) for shown in STREETS)
    padded = [[size, size, *_places(part)] for part in row_parts]
    return _Fives(
        parts,
        turn,
        flop,
        row_places=[(places[-2], places[-1]) for places in padded],
        pick_columns=itemgetter(*(row_parts.index(a) for a, _ in parts)),
        pick_lines=itemgetter(*(_BOARD_PARTS.index((b, a.bit_count())) for a, b in parts)),
        pick_cards=[itemgetter(*_places(a | b << size)) for a, b in parts],
    )


def _places(part: int) -> list[int]:
    return [place for place in range(part.bit_length()) if part >> place & 1]
