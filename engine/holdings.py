"""The best five cards that a row makes with a board."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from twinboard.engine.cards import JOKERS, Card, Cards
from twinboard.engine.jokers import best_wild_strength, resolved, wild_tally
from twinboard.engine.ranking import (
    LOW_CEILING,
    Category,
    in_reading_order,
    low_name_of,
    low_strength,
    name_of,
    strength_of_tally,
)

_JOKERS = frozenset(JOKERS)
_CATEGORIES = [category.name.lower() for category in Category]


class Holding(Struct, frozen=True):
    """The exact cards that count, most significant first, what they make, and what each joker became."""

    five: Cards
    strength: int
    category: str
    name: str
    jokers: dict[Card, Card] = {}
    royalty: int = 0


def holding_of(cards: Cards, value: int) -> Holding:
    jokers = {} if _JOKERS.isdisjoint(cards) else resolved(cards, value)
    five = in_reading_order(cards, value, jokers)
    return Holding(five, value, _CATEGORIES[value >> 20], name_of(value), jokers)


def low_holding(cards: Cards) -> Holding:
    """A deuce-to-seven hand. Its strength is turned over, so that as everywhere the higher wins."""
    value = low_strength(cards)
    return Holding(
        in_reading_order(cards, value, {}),
        LOW_CEILING - value,
        _CATEGORIES[value >> 20],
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
        own, shared = _parts(private, count), _parts(board, size - count)
        # Most fives hold no joker and no flush. They are all ranked by counts alone, and the few others again.
        values = [_UNSUITED[mine + theirs] for mine in own.counts for theirs in shared.counts]
        if values and (value := max(values)) > best:
            first, second = divmod(values.index(value), len(shared.counts))
            best, chosen = value, own.cards[first] + shared.cards[second]
        if own.wild or shared.wild:
            special = [(a, b) for a in own.tallies for b in shared.tallies]
        else:
            special = [(a, b) for b in shared.suited for a in own.suited if a[1] & b[1]]
        for (own_counts, own_suit, own_wilds, own_cards), (counts, suit, wilds, cards) in special:
            value = best_wild_strength(own_counts + counts, own_suit & suit != 0, own_wilds + wilds)
            if value > best:
                best, chosen = value, own_cards + cards
    return best, chosen


class _Parts(NamedTuple):
    """Every way to take some of a few cards. `counts` and `cards` leave out the ways that take a joker."""

    tallies: list[tuple[int, int, int, Cards]]
    suited: list[tuple[int, int, int, Cards]]
    counts: list[int]
    cards: list[Cards]
    wild: bool


class _Unsuited(dict[int, int]):
    def __missing__(self, counts: int) -> int:
        return self.setdefault(counts, strength_of_tally(counts, False))


_UNSUITED = _Unsuited()


# Every player meets the same boards and every row meets both, so a deal asks for the same parts often.
@lru_cache(maxsize=128)
def _parts(cards: Cards, size: int) -> _Parts:
    tallies = [(*wild_tally(part), part) for part in combinations(cards, size)]
    plain = [each for each in tallies if not each[2]]
    suited = [each for each in plain if each[1]]
    return _Parts(
        tallies, suited, [each[0] for each in plain], [each[3] for each in plain], len(plain) < len(tallies)
    )
