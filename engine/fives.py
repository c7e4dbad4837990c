"""The best five cards that each row of a Taiwanese set makes with each board.

A settled hand could play a thousand fives, which is too many to try. Strengths by rank are read from the tables of
`streets`, and the cards are then found from the strength. Only flushes, which are few, and jokers are tried one by one.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import prod
from operator import itemgetter
from typing import TypeAlias

from twinboard.engine.cards import DECK, JOKERS, RANK_OF, SUITS, Card, Cards
from twinboard.engine.deal import BOARD_SIZE, Rows
from twinboard.engine.ranking import card_ranks_of, strength
from twinboard.engine.streets import COLUMNS, PRIMES, STREETS, River, Street, flop_of, river_of, turn_of
from twinboard.engine.wild_fives import best_wild_five

# How many of its private cards each row may play.
ROW_USES = ((0, 1), (0, 1, 2), (2,))
# The best five on the river, the row's cards first, and the best strength on each street.
BestFive: TypeAlias = tuple[Cards, tuple[int, ...]]
# Cards of a row that can play together, after the product of their ranks.
_Part: TypeAlias = tuple[int, Cards]

_JOKERS = frozenset(JOKERS)
_SUITS = [frozenset(card for card in DECK if card[1] == suit) for suit in SUITS]
_PRIME_OF_RANK = {RANK_OF[card]: PRIMES[card] for card in DECK}
# By bit mask, what takes those three or more cards from a board.
_PICK_FROM_BOARD = {
    sum(1 << place for place in places): itemgetter(*places)
    for count in (3, 4, 5)
    for places in combinations(range(BOARD_SIZE), count)
}


def best_fives(sets: Sequence[Rows], boards: Sequence[Cards]) -> list[list[list[BestFive]]]:
    """By board, seat and row.

    Of equal fives, the one with the latest board cards is taken, and then the one with the row's earliest.
    """
    seats = [_PlainSet(rows) if _JOKERS.isdisjoint(rows.cards) else None for rows in sets]
    parts_by_seat = [seat.parts() if seat else [] for seat in seats]
    by_board = []
    for board in boards:
        if not _JOKERS.isdisjoint(board):
            by_board.append([_wild_fives(rows, board) for rows in sets])
            continue
        flop, turn, river, masks = flop_of(board), turn_of(board), river_of(board), _masks_by_product(board)
        by_seat = []
        for rows, seat, parts in zip(sets, seats, parts_by_seat, strict=True):
            if not seat:
                by_seat.append(_wild_fives(rows, board))
                continue
            by_row = zip(parts, seat.on_street(flop), seat.on_street(turn), seat.on_river(river), strict=True)
            by_seat.append(
                [
                    (_five_of(last, own, board, masks), (first, second, last))
                    for own, first, second, last in by_row
                ]
            )
        for place, row, flush in _flushes(sets, board):
            by_seat[place][row] = _with_flush(by_seat[place][row], flush, board)
        by_board.append(by_seat)
    return by_board


def best_strengths(sets: Sequence[Rows], boards: Sequence[Cards]) -> list[list[list[int]]]:
    """Only the strengths on the river of `best_fives`."""
    seats = [_PlainSet(rows) if _JOKERS.isdisjoint(rows.cards) else None for rows in sets]
    by_board = []
    for board in boards:
        river = river_of(board) if _JOKERS.isdisjoint(board) else None
        by_seat = [
            seat.on_river(river) if seat and river else [values[-1] for _, values in _wild_fives(rows, board)]
            for rows, seat in zip(sets, seats, strict=True)
        ]
        for place, row, flush in _flushes(sets, board):
            by_seat[place][row] = max(by_seat[place][row], strength(flush))
        by_board.append(by_seat)
    return by_board


class _PlainSet:
    """A set with no joker, as columns of the streets' tables. Its strengths are by row, flushes aside."""

    __slots__ = ("_first", "_middle", "_pick_bottom", "_products", "_rows", "_second", "_top")

    def __init__(self, rows: Rows) -> None:
        top, first, second, a, b, c, d = map(PRIMES.__getitem__, rows.cards)
        bottom = a * b, a * c, b * c, a * d, b * d, c * d
        self._rows, self._products = rows, (top, first, second, bottom)
        self._top, self._first, self._second = COLUMNS[top], COLUMNS[first], COLUMNS[second]
        self._middle = COLUMNS[first * second]
        self._pick_bottom = itemgetter(*map(COLUMNS.__getitem__, bottom))

    def on_street(self, street: Street) -> list[int]:
        one, two = street
        middle = max(one[self._first], one[self._second], two[self._middle])
        return [one[self._top], middle, max(self._pick_bottom(two))]

    def on_river(self, river: River) -> list[int]:
        one, (a, b, c, d) = river
        both, pick = self._middle, self._pick_bottom
        middle = max(one[self._first], one[self._second], a[both], b[both], c[both], d[both])
        return [one[self._top], middle, max(pick(a) + pick(b) + pick(c) + pick(d))]

    def parts(self) -> list[list[_Part]]:
        """By row, with the earliest cards first."""
        rows, (top, first, second, bottom) = self._rows, self._products
        a, b, c, d = rows.bottom
        return [
            [(1, ()), (top, rows.top)],
            [(1, ()), (first, rows.middle[:1]), (second, rows.middle[1:]), (first * second, rows.middle)],
            list(zip(bottom, ((a, b), (a, c), (b, c), (a, d), (b, d), (c, d)), strict=True)),
        ]


def _wild_fives(rows: Rows, board: Cards) -> list[BestFive]:
    return [best_wild_five(row, board, uses) for row, uses in zip(rows, ROW_USES, strict=True)]


def _five_of(value: int, parts: list[_Part], board: Cards, masks: dict[int, int]) -> Cards:
    """The cards that have this strength's ranks: one of a row's parts, and the rest from the board."""
    wanted, latest = _product_in(value), 0
    for ranks, cards in parts:
        if not wanted % ranks and (mask := masks.get(wanted // ranks, 0)) > latest:
            latest, own = mask, cards
    shared: Cards = _PICK_FROM_BOARD[latest](board)
    return (*own, *shared)


def _masks_by_product(board: Cards) -> dict[int, int]:
    """From a product of ranks to the latest cards that have it, as a bit mask."""
    products = [1]
    for card in board:
        prime = PRIMES[card]
        products += [each * prime for each in products]
    return dict(zip(products, range(len(products)), strict=True))


@cache
def _product_in(value: int) -> int:
    return prod(_PRIME_OF_RANK[rank] for rank in card_ranks_of(value))


def _flushes(sets: Sequence[Rows], board: Cards) -> Iterator[tuple[int, int, Cards]]:
    """Every five of one suit that needs no joker, after its seat and row."""
    suit = next((suit for suit in _SUITS if len(suit.intersection(board)) >= 3), None)
    if not suit:
        return
    shared = _of_suit(board, suit)
    for seat, rows in enumerate(sets):
        if len(shared) + len(suit.intersection(rows.cards)) < 5:
            continue
        for row, cards in enumerate(rows):
            if len(shared) + len(suit.intersection(cards)) >= 5:
                for five in _fives(_of_suit(cards, suit), shared, ROW_USES[row]):
                    yield seat, row, five


def _of_suit(cards: Cards, suit: frozenset[Card]) -> list[Card]:
    return [card for card in cards if card in suit]


def _fives(own: list[Card], shared: list[Card], uses: tuple[int, ...]) -> list[Cards]:
    return [
        a + b for count in uses for a, b in product(combinations(own, count), combinations(shared, 5 - count))
    ]


def _with_flush(best: BestFive, flush: Cards, board: Cards) -> BestFive:
    """A flush counts from the street that shows its last card."""
    (five, by_street), value, last = best, strength(flush), board.index(flush[-1])
    streets = zip(STREETS, by_street, strict=True)
    strengths = tuple([value if last < shown and value > before else before for shown, before in streets])
    return flush if value > by_street[-1] else five, strengths
