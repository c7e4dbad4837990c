"""The best five cards of a row and a board, found by trying every five, as jokers need.

A part of a row or board is a bit mask of its cards.
"""

from functools import cache, lru_cache
from itertools import compress

from twinboard.engine.cards import DECK, JOKERS, Cards
from twinboard.engine.jokers import best_wild_strength, wild_tally
from twinboard.engine.streets import PRIMES, STREETS, cards_of

_FLOP, _BOARD = 0b00111, 0b11111
_CODES = {card: (PRIMES[card], wild_tally((card,))[1]) for card in DECK + JOKERS}


def best_wild_five(private: Cards, board: Cards, uses: tuple[int, ...]) -> tuple[Cards, tuple[int, ...]]:
    """The best five on the river, and the best strength on each street. Of equal fives, the board's is taken."""
    (own, own_suits), (shared, shared_suits) = _parts(private), _parts(board)
    fives, turn, flop = _fives(len(private), uses)
    values = [
        (_SUITED if own_suits[a] & shared_suits[b] else _UNSUITED)[own[a] * shared[b]] for a, b in fives
    ]
    best = max(values)
    a, b = fives[values.index(best)]
    five = (*compress(private, _BITS[a]), *compress(board, _BITS[b]))
    return five, (max(values[flop:]), max(values[turn:]), best)


class _Strengths(dict[int, int]):
    """From a product of primes to the strength of those ranks, filled as they are met."""

    def __init__(self, suited: bool) -> None:
        self._suited = suited

    def __missing__(self, product: int) -> int:
        counts, _, wilds = wild_tally(cards_of(product))
        return self.setdefault(product, best_wild_strength(counts, self._suited, wilds))


_SUITED, _UNSUITED = _Strengths(True), _Strengths(False)
_BITS = [[mask >> place & 1 for place in range(5)] for mask in range(_BOARD + 1)]


# Every player meets the same boards, and every row meets both.
@lru_cache(maxsize=32)
def _parts(cards: Cards) -> tuple[list[int], list[int]]:
    """For each part of these cards, the product of its ranks and a mask of the suit that it all shares."""
    products, suits = [1], [0b1111]
    for prime, suit in map(_CODES.__getitem__, cards):
        products += [product * prime for product in products]
        suits += [shared & suit for shared in suits]
    return products, suits


@cache
def _fives(size: int, uses: tuple[int, ...]) -> tuple[list[tuple[int, int]], int, int]:
    """Each five that a row may play, latest board cards first, and where the turn's and the flop's begin."""
    fives = [
        (a, b)
        for b in range(_BOARD, 0, -1)
        for a in range(1 << size)
        # One card and a flop make a hand of four.
        if a.bit_count() in uses and a.bit_count() + b.bit_count() == (min(5, size + 3) if b == _FLOP else 5)
    ]
    flop, turn, _ = (sum(b >= 1 << shown for _, b in fives) for shown in STREETS)
    return fives, turn, flop
