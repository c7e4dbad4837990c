"""The strength of a high poker hand, as one integer.

The top bits hold the category. Below them come five ranks, a hex digit each, most significant first:
kings and nines with a four is 0x2DD994. Fewer than five cards rank the same way, padded with zeros.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache

from twinboard.engine.cards import DECK, RANK_OF, SUITS, Card, Cards
from twinboard.engine.errors import TwinboardError


class Category(IntEnum):
    """The kinds of high hand, weakest first."""

    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


_BY_REPEATS: dict[tuple[int, ...], Category] = {
    (): Category.HIGH_CARD,
    (2,): Category.ONE_PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.FOUR_OF_A_KIND,
}
_NAMES = {
    Category.HIGH_CARD: "{0} high",
    Category.ONE_PAIR: "pair of {0}s",
    Category.TWO_PAIR: "two pair, {0}s and {2}s",
    Category.THREE_OF_A_KIND: "three {0}s",
    Category.STRAIGHT: "{0}-high straight",
    Category.FLUSH: "{0}-high flush",
    Category.FULL_HOUSE: "{0}s full of {3}s",
    Category.FOUR_OF_A_KIND: "four {0}s",
    Category.STRAIGHT_FLUSH: "{0}-high straight flush",
}
_TWO_RANKS_NAMED = frozenset((Category.TWO_PAIR, Category.FULL_HOUSE))
_WORDS = (
    *("", "ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king", "ace"),
)
_DIGITS = {card: f"{rank:x}" for card, rank in RANK_OF.items()}
# A strength is its category, and below that five ranks of four bits each.
CATEGORY_SHIFT = 20
# Above every strength.
LOW_CEILING = len(Category) << CATEGORY_SHIFT
CODES = {card: (1 << 3 * RANK_OF[card], 1 << SUITS.index(card[1])) for card in DECK}


def tally(cards: Sequence[Card]) -> tuple[int, int]:
    """Rank counts, three bits a rank, and a mask of the suit that all the cards share.

    Two tallies combine by adding the counts and and-ing the masks, which makes trying many fives cheap.
    """
    counts, suit = 0, 0b1111
    for card in cards:
        count, mask = CODES[card]
        counts += count
        suit &= mask
    return counts, suit


@cache
def strength_of_tally(counts: int, suited: bool, wheel: bool = True) -> int:
    groups = sorted(((n, rank) for rank in range(2, 15) if (n := counts >> 3 * rank & 7)), reverse=True)
    ranks = [rank for n, rank in groups for _ in range(n)]
    category = _BY_REPEATS[tuple(n for n, _ in groups if n > 1)]
    if wheel and ranks == [14, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    if len(groups) == 5:
        if ranks[0] - ranks[4] == 4:
            category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
        elif suited:
            category = Category.FLUSH
    return category << CATEGORY_SHIFT | sum(rank << 16 - 4 * place for place, rank in enumerate(ranks))


def strength(cards: Sequence[Card]) -> int:
    """The strength of up to five distinct cards, none of them a joker. Higher wins, and equal hands tie."""
    try:
        counts, suit = tally(cards)
    except KeyError as error:
        raise TwinboardError("bad_card", f"{error} has no rank and suit, so it has no strength.") from None
    return strength_of_tally(counts, suit != 0)


def low_strength(cards: Sequence[Card]) -> int:
    """For deuce-to-seven, where the least wins: the strength with the ace always high."""
    counts, suit = tally(cards)
    return strength_of_tally(counts, suit != 0, False)


def low_name_of(value: int) -> str:
    ranks = [_WORDS[rank] for rank in _ranks_of(value)[:2] if rank]
    return (
        f"{'-'.join(ranks)} low".capitalize()
        if ranks and category_of(value) is Category.HIGH_CARD
        else name_of(value)
    )


def high_rank_of(value: int) -> int:
    """The most significant rank: that of the pair, the trips, or the highest card. The ace is 14."""
    return value >> 16 & 15


def is_royal(value: int) -> bool:
    return category_of(value) is Category.STRAIGHT_FLUSH and high_rank_of(value) == 14


def category_of(value: int) -> Category:
    return Category(value >> CATEGORY_SHIFT)


def name_of(value: int) -> str:
    """The hand as players say it, without kickers: `Two pair, kings and nines`."""
    # Without the ranks that are not named, a few hundred names serve every hand.
    return _name(value & (0xFF0FF0 if value >> CATEGORY_SHIFT in _TWO_RANKS_NAMED else 0xFF0000))


@cache
def _name(value: int) -> str:
    category, ranks = category_of(value), _ranks_of(value)
    if not value:
        return ""
    if category is Category.STRAIGHT_FLUSH and ranks[0] == 14:
        return "Royal flush"
    return _NAMES[category].format(*(_WORDS[rank] for rank in ranks)).replace("sixs", "sixes").capitalize()


def in_reading_order(cards: Sequence[Card], value: int, jokers: Mapping[Card, Card]) -> Cards:
    """The cards of a hand of this strength, most significant first; the ace ends a five-high straight."""
    # The last digit finds a place for an ace that counts as a one.
    digits = f"{value & 0xFFFFF:05x}e"
    return tuple(sorted(cards, key=lambda card: digits.index(_DIGITS[jokers.get(card, card)])))


def card_ranks_of(value: int) -> list[int]:
    """The ranks of the five cards that have this strength, most significant first. The ace is always 14."""
    return [14 if rank == 1 else rank for rank in _ranks_of(value)]


def reading_places(value: int) -> tuple[int, ...]:
    """Where each card of `in_reading_order` is among the five of this strength when they ascend by rank."""
    ranks = card_ranks_of(value)
    ascending = sorted(ranks)
    return tuple(ascending.index(rank) + ranks[:place].count(rank) for place, rank in enumerate(ranks))


def _ranks_of(value: int) -> list[int]:
    return [value >> shift & 15 for shift in (16, 12, 8, 4, 0)]
