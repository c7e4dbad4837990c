"""What one or two more ranks make with a flop, turn or river, suits aside.

Cards are named by the product of their ranks' primes, so that two groups combine with one multiplication. Rank counts
would do too, but their low bits are nearly all alike, and so hash badly. The tables of flops and turns are made as they
are met, and all of them take about 2 MB. There are too many rivers to keep, so a river is read from its turns.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement, repeat
from math import prod
from typing import NamedTuple

from twinboard.engine.cards import DECK, JOKERS, RANKS, Cards
from twinboard.engine.ranking import strength_of_tally, tally

# How many of a board's cards are showing on the flop, turn and river.
STREETS = (3, 4, 5)

_RANK_PRIMES = (3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43)
_JOKER_PRIME = 47
PRIMES = {card: _RANK_PRIMES[RANKS.index(card[0])] for card in DECK} | dict.fromkeys(JOKERS, _JOKER_PRIME)

_SINGLES = DECK[::4]
_PAIRS = list(combinations_with_replacement(_SINGLES, 2))
_SINGLE_COUNTS = [tally([card])[0] for card in _SINGLES]
_PAIR_COUNTS = [tally(pair)[0] for pair in _PAIRS]
# From the product of one or two ranks to its place in a table.
COLUMNS = {PRIMES[card]: column for column, card in enumerate(_SINGLES)}
COLUMNS |= {PRIMES[a] * PRIMES[b]: column for column, (a, b) in enumerate(_PAIRS)}


class Street(NamedTuple):
    """By column, a flop's or turn's best strength with at most one more card, and with exactly two."""

    with_one: Sequence[int]
    with_two: Sequence[int]


class River(NamedTuple):
    """As a `Street`, but the strength with two more cards is the best of four tables."""

    with_one: Sequence[int]
    with_two: list[Sequence[int]]


def flop_of(board: Cards) -> Street:
    return _flop(product_of(board[:3]))


def turn_of(board: Cards) -> Street:
    return _turn(product_of(board[:4]))


def river_of(board: Cards) -> River:
    ranks = product_of(board)
    turns = [_turn(ranks // PRIMES[card]) for card in board]
    (a, _), (b, two_b), (c, two_c), (d, two_d), (e, two_e) = turns
    with_one = list(map(max, repeat(_strength(tally(board)[0])), a, b, c, d, e))
    # Any three of the five cards are in two of these turns, so one turn can be left out.
    return River(with_one, [two_b, two_c, two_d, two_e])


def product_of(cards: Cards) -> int:
    return prod(map(PRIMES.__getitem__, cards))


def cards_of(ranks: int) -> Cards:
    """Cards with this product, of any suit."""
    cards = []
    for card in (*_SINGLES, JOKERS[0]):
        while not ranks % PRIMES[card]:
            ranks //= PRIMES[card]
            cards.append(card)
    return tuple(cards)


@cache
def _flop(ranks: int) -> Street:
    """One card and a flop make a hand of four."""
    return Street(_completed(ranks, _SINGLE_COUNTS), _completed(ranks, _PAIR_COUNTS))


@cache
def _turn(ranks: int) -> Street:
    flops = [_flop(ranks // PRIMES[card]).with_two for card in cards_of(ranks)]
    return Street(_completed(ranks, _SINGLE_COUNTS), array("I", map(max, *flops)))


def _completed(ranks: int, additions: list[int]) -> Sequence[int]:
    counts, _ = tally(cards_of(ranks))
    return array("I", [_strength(counts + addition) for addition in additions])


def _strength(counts: int) -> int:
    return 0 if counts in _FIVES_OF_A_KIND else strength_of_tally(counts, False)


# The tables have places for these, though no deck can deal them.
_FIVES_OF_A_KIND = frozenset(5 * counts for counts in _SINGLE_COUNTS)
