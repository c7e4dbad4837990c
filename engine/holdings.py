"""The best five cards that a row makes with a board."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from twinboard.engine.cards import Card, Cards
from twinboard.engine.jokers import best_wild_strength, resolved, wild_tally
from twinboard.engine.ranking import (
    LOW_CEILING,
    category_of,
    in_reading_order,
    low_name_of,
    low_strength,
    name_of,
    strength_of_tally,
)


class Holding(Struct, frozen=True):
    """The exact cards that count, most significant first, what they make, and what each joker became."""

    five: Cards
    strength: int
    category: str
    name: str
    jokers: dict[Card, Card] = {}
    royalty: int = 0


def holding_of(cards: Cards, value: int) -> Holding:
    jokers = resolved(cards, value)
    five = in_reading_order(cards, value, jokers)
    return Holding(five, value, category_of(value).name.lower(), name_of(value), jokers)


def low_holding(cards: Cards) -> Holding:
    """A deuce-to-seven hand. Its strength is turned over, so that as everywhere the higher wins."""
    value = low_strength(cards)
    return Holding(
        in_reading_order(cards, value, {}),
        LOW_CEILING - value,
        category_of(value).name.lower(),
        low_name_of(value),
    )


def best_holding(private: Cards, board: Cards, uses: Sequence[int]) -> Holding:
    """The strongest five that takes one of the counts in `uses` from `private` and the rest from `board`."""
    value, five = best_five(private, board, uses)
    return holding_of(five, value)


def best_five(private: Cards, board: Cards, uses: Sequence[int]) -> tuple[int, Cards]:
    """As `best_holding`, but only the strength and the cards. One card and a flop make a hand of four."""
    size = min(5, len(private) + len(board))
    best, chosen = -1, private
    for count in uses:
        shared_parts = _parts(board, size - count)
        for own_counts, own_suit, own_wilds, own in _parts(private, count):
            for counts, suit, wilds, shared in shared_parts:
                if own_wilds or wilds:
                    value = best_wild_strength(own_counts + counts, own_suit & suit != 0, own_wilds + wilds)
                else:
                    value = strength_of_tally(own_counts + counts, own_suit & suit != 0)
                if value > best:
                    best, chosen = value, own + shared
    return best, chosen


# Every player meets the same boards and every row meets both, so a deal asks for the same parts often.
@lru_cache(maxsize=128)
def _parts(cards: Cards, size: int) -> list[tuple[int, int, int, Cards]]:
    return [(*wild_tally(part), part) for part in combinations(cards, size)]
