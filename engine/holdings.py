"""What a row makes, as a result shows it."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import starmap
from operator import itemgetter

from msgspec import Struct

from twinboard.engine.cards import JOKERS, RANK_OF, Card, Cards
from twinboard.engine.deal import Rows
from twinboard.engine.fives import best_fives
from twinboard.engine.jokers import resolved
from twinboard.engine.ranking import (
    CATEGORY_SHIFT,
    LOW_CEILING,
    Category,
    in_reading_order,
    low_name_of,
    low_strength,
    name_of,
    reading_places,
)

_JOKERS = frozenset(JOKERS)
_rank_of = RANK_OF.__getitem__
_CATEGORIES = [category.name.lower() for category in Category]


class Holding(Struct, frozen=True):
    """The exact cards that count, most significant first, what they make, and what each joker became.

    Where there is a board, `by_street` is the row's strength on its flop, turn and river. A `low` one is played
    as deuce-to-seven.
    """

    five: Cards
    strength: int
    category: str
    name: str
    jokers: dict[Card, Card] = {}
    royalty: int = 0
    by_street: tuple[int, ...] = ()
    low: bool = False

    @property
    def ranks(self) -> tuple[int, ...]:
        """Those of `five`, with the ace as 14. A joker has the rank that it became, or else 0."""
        if len(self.five) == 5 and _JOKERS.isdisjoint(self.five):
            a, b, c, d, e = self.five
            return RANK_OF[a], RANK_OF[b], RANK_OF[c], RANK_OF[d], RANK_OF[e]
        return tuple([RANK_OF.get(self.jokers.get(card, card), 0) for card in self.five])


def holding_of(cards: Cards, value: int, by_street: tuple[int, ...] = ()) -> Holding:
    jokers = {} if _JOKERS.isdisjoint(cards) else resolved(cards, value)
    five = in_reading_order(cards, value, jokers)
    return Holding(five, value, _CATEGORIES[value >> CATEGORY_SHIFT], name_of(value), jokers, 0, by_street)


def low_holding(cards: Cards) -> Holding:
    """A deuce-to-seven hand. Its strength is turned over, so that as everywhere the higher wins."""
    value = low_strength(cards)
    return Holding(
        in_reading_order(cards, value, {}),
        LOW_CEILING - value,
        _CATEGORIES[value >> CATEGORY_SHIFT],
        low_name_of(value),
        low=True,
    )


def best_holdings(sets: Sequence[Rows], boards: Sequence[Cards]) -> list[list[tuple[Holding, ...]]]:
    """The strongest five that each row of these Taiwanese sets makes, by board, seat and row."""
    return [[tuple(starmap(_holding_on_board, rows)) for rows in seats] for seats in best_fives(sets, boards)]


def _holding_on_board(five: Cards, by_street: tuple[int, ...]) -> Holding:
    value = by_street[-1]
    if not _JOKERS.isdisjoint(five):
        return holding_of(five, value, by_street)
    category, name, reorder = _described(value)
    return Holding(reorder(sorted(five, key=_rank_of)), value, category, name, {}, 0, by_street)


@cache
def _described(value: int) -> tuple[str, str, Callable[[list[Card]], Cards]]:
    """A strength's category and name, and what puts its five cards in reading order once they ascend by rank."""
    return _CATEGORIES[value >> CATEGORY_SHIFT], name_of(value), _reorder(reading_places(value))


# Thousands of strengths share a dozen orders.
@cache
def _reorder(places: tuple[int, ...]) -> Callable[[list[Card]], Cards]:
    return itemgetter(*places)
