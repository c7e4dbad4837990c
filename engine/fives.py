"""The best five cards that rows make with boards.

Every settled Taiwanese hand could play a thousand fives, which is too many to try. Strengths by rank are read from the
tables of `streets`, for all seats at once. Only flushes, which are few, and hands with jokers are tried one by one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from math import prod
from operator import itemgetter, mul
from typing import Any, NamedTuple, TypeAlias

from twinboard.engine.cards import DECK, JOKERS, RANK_OF, SUITS, Card, Cards
from twinboard.engine.ranking import card_ranks_of, strength
from twinboard.engine.streets import COLUMNS, PRIMES, STREETS, Street, flop_of, river_of, turn_of
from twinboard.engine.wild_fives import best_wild_five

# The best five on the river, the row's cards first, and the best strength on each street.
BestFive: TypeAlias = tuple[Cards, tuple[int, ...]]
# Takes the items at some fixed places of a sequence.
_Picker: TypeAlias = Callable[[Any], Any]

_JOKERS = frozenset(JOKERS)
_SUITS = [frozenset(card for card in DECK if card[1] == suit) for suit in SUITS]
_PRIME_OF_RANK = {RANK_OF[card]: PRIMES[card] for card in DECK}
_prime_of, _column_of = PRIMES.__getitem__, COLUMNS.__getitem__


class _PlainBoard(NamedTuple):
    """A board with no joker. If it allows a flush, `suit` has all that suit's cards, and `suited` the board's."""

    river: Street
    suit: frozenset[Card] = frozenset()
    suited: Cards = ()


def best_fives(rows: Sequence[Cards], boards: Sequence[Cards], uses: tuple[int, ...]) -> list[list[BestFive]]:
    """By board and row, for rows of one size that play exactly two of their cards, or any number up to two.

    Of equal fives, the one with the latest board cards is taken, and then the one with the row's earliest.
    """
    plain = _PlainRows(rows, uses)
    by_board = []
    for cards in boards:
        if not (board := _plain_board(cards)):
            by_board.append([best_wild_five(row, cards, uses) for row in rows])
            continue
        streets = *_early_streets(cards), board.river
        found = plain.fives(cards, zip(*map(plain.strengths, streets), strict=True))
        for seat, flush in plain.flushes(board):
            found[seat] = _with_flush(found[seat], flush, cards)
        for seat in plain.wild_seats:
            found[seat] = best_wild_five(rows[seat], cards, uses)
        by_board.append(found)
    return by_board


def best_strengths(rows: Sequence[Cards], boards: Sequence[Cards], uses: tuple[int, ...]) -> list[list[int]]:
    """Only the strengths on the river of `best_fives`."""
    plain = _PlainRows(rows, uses)
    by_board = []
    for cards in boards:
        if not (board := _plain_board(cards)):
            by_board.append([best_wild_five(row, cards, uses)[1][-1] for row in rows])
            continue
        found = plain.strengths(board.river)
        for seat, flush in plain.flushes(board):
            found[seat] = max(found[seat], strength(flush))
        for seat in plain.wild_seats:
            found[seat] = best_wild_five(rows[seat], cards, uses)[1][-1]
        by_board.append(found)
    return by_board


class _PlainRows:
    """Rows as if there were no jokers. What it says of the `wild_seats`, which have one, is to be ignored."""

    def __init__(self, rows: Sequence[Cards], uses: tuple[int, ...]) -> None:
        size = len(rows[0])
        self.wild_seats = [seat for seat, row in enumerate(rows) if not _JOKERS.isdisjoint(row)]
        self._rows, self._uses = list(rows), uses
        for seat in self.wild_seats:
            self._rows[seat] = DECK[:size]
        primes = [list(map(_prime_of, cards)) for cards in zip(*self._rows, strict=True)]
        self._parts = _playable_parts(size, uses)
        # For each of those parts, the product of its ranks in each row.
        self._products: list[list[int]] = []
        self._singles: list[_Picker] = []
        self._pairs: list[_Picker] = []
        for places, _ in self._parts:
            if len(places) == 2:
                products = list(map(mul, primes[places[0]], primes[places[1]]))
                self._pairs.append(_picker(list(map(_column_of, products))))
            elif places:
                products = primes[places[0]]
                self._singles.append(_picker(list(map(_column_of, products))))
            else:
                products = [1] * len(rows)
            self._products.append(products)

    def strengths(self, street: Street) -> list[int]:
        """Each row's best, flushes aside."""
        choices = [pick(table) for table in street.with_two for pick in self._pairs]
        for pick in self._singles:
            choices.append(pick(street.with_one))
        return list(map(max, *choices) if len(choices) > 1 else choices[0])

    def fives(self, board: Cards, by_street: Iterable[tuple[int, ...]]) -> list[BestFive]:
        """The cards that have each row's last strength: a part of the row, and the rest from the board."""
        board_parts, found = _parts_by_product(board), []
        by_row = zip(*self._products, strict=True)
        for row, products, strengths in zip(self._rows, by_row, by_street, strict=True):
            wanted = _product_in(strengths[-1])
            latest = chosen = 0
            for own in products:
                if not wanted % own and (shared := board_parts.get(wanted // own, 0)) > latest:
                    latest, chosen = shared, own
            _, pick_own = self._parts[products.index(chosen)]
            found.append((pick_own(row) + _PICK_PART[latest](board), strengths))
        return found

    def flushes(self, board: _PlainBoard) -> Iterator[tuple[int, Cards]]:
        """Every five of one suit, with its row's seat."""
        if board.suited:
            needed = max(5 - len(board.suited), min(self._uses))
            for seat, row in enumerate(self._rows):
                if len(board.suit.intersection(row)) >= needed:
                    suited = [card for card in row if card in board.suit]
                    for count in self._uses:
                        for own, shared in product(
                            combinations(suited, count), combinations(board.suited, 5 - count)
                        ):
                            yield seat, own + shared


def _with_flush(best: BestFive, flush: Cards, board: Cards) -> BestFive:
    """A flush counts from the street that shows its last card."""
    (five, by_street), value, last = best, strength(flush), board.index(flush[-1])
    streets = zip(STREETS, by_street, strict=True)
    strengths = tuple([value if last < shown and value > before else before for shown, before in streets])
    return flush if value > by_street[-1] else five, strengths


# The top, middle and bottom meet the same boards, so this and the next two keep the last of them.
@lru_cache(maxsize=2)
def _plain_board(cards: Cards) -> _PlainBoard | None:
    if not _JOKERS.isdisjoint(cards):
        return None
    for suit in _SUITS:
        if len(suit.intersection(cards)) >= 3:
            return _PlainBoard(river_of(cards), suit, tuple([card for card in cards if card in suit]))
    return _PlainBoard(river_of(cards))


@lru_cache(maxsize=2)
def _early_streets(board: Cards) -> tuple[Street, Street]:
    return flop_of(board), turn_of(board)


@lru_cache(maxsize=2)
def _parts_by_product(board: Cards) -> dict[int, int]:
    """From a product of ranks to the latest cards that have it, as a bit mask."""
    products = [1]
    for prime in map(_prime_of, board):
        products += [each * prime for each in products]
    return dict(zip(products, range(len(products)), strict=True))


@cache
def _product_in(value: int) -> int:
    return prod(_PRIME_OF_RANK[rank] for rank in card_ranks_of(value))


@cache
def _playable_parts(size: int, uses: tuple[int, ...]) -> list[tuple[list[int], _Picker]]:
    return [(_places(mask), _PICK_PART[mask]) for mask in range(1 << size) if mask.bit_count() in uses]


def _places(mask: int) -> list[int]:
    return [place for place in range(mask.bit_length()) if mask >> place & 1]


def _picker(places: list[int]) -> _Picker:
    """Like `itemgetter`, but the answer is a sequence even for one place or none."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


_PICK_PART = [_picker(_places(mask)) for mask in range(1 << 5)]
