"""The strategy guide for `taiwanese`: rules of thumb that lead to one set. docs/guide.md has them in words.

Each rule keeps those that it likes most of the sets that the earlier rules left. So a rule that cannot be
followed likes them all alike, and changes nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeAlias

from twinboard.engine.cards import RANK_OF, SUITS, Cards
from twinboard.engine.deal import Rows
from twinboard.engine.games.taiwanese import all_sets

# Higher is better, and a later number only breaks a tie in the earlier ones.
Liking: TypeAlias = tuple[int, ...]


def _odd_ace_on_top(rows: Rows) -> Liking:
    aces = [card for card in rows.cards if card[0] == "A"]
    return (len(aces) in (1, 3) and rows.top[0] in aces,)


def _highest_pair_in_the_middle(rows: Rows) -> Liking:
    low, high = _ranks(rows.middle)
    return (high if low == high else 0,)


def _other_pairs_on_the_bottom(rows: Rows) -> Liking:
    cards_of_each_rank = Counter(_ranks(rows.bottom)).values()
    return (sum(count == 2 for count in cards_of_each_rank),)


def _two_and_two_on_the_bottom(rows: Rows) -> Liking:
    return (_suit_lengths(rows.bottom) == [2, 2],)


def _a_suit_on_the_bottom(rows: Rows) -> Liking:
    return (max(_suit_lengths(rows.bottom)) >= 2,)


def _highest_card_on_top(rows: Rows) -> Liking:
    return (RANK_OF[rows.top[0]],)


def _closest_cards_in_the_middle(rows: Rows) -> Liking:
    low, high = _ranks(rows.middle)
    return (-(high - low), high)


def _higher_suits_in_higher_rows(rows: Rows) -> Liking:
    top, middle = (
        sorted((SUITS.index(card[1]) for card in row), reverse=True) for row in (rows.top, rows.middle)
    )
    return (*top, *middle)


RULES: dict[str, Callable[[Rows], Liking]] = {
    "ace": _odd_ace_on_top,
    "pair": _highest_pair_in_the_middle,
    "more_pairs": _other_pairs_on_the_bottom,
    "two_suits": _two_and_two_on_the_bottom,
    "one_suit": _a_suit_on_the_bottom,
    "top": _highest_card_on_top,
    "middle": _closest_cards_in_the_middle,
}


def guide_set(cards: Cards) -> Rows:
    """The set that the rules lead to, for seven cards without jokers."""
    # The sets that the rules leave differ only in their suits.
    return max(sets_allowed(cards), key=_higher_suits_in_higher_rows)


def sets_allowed(cards: Cards) -> list[Rows]:
    """The sets that keep every rule."""
    return _sets_left(cards, RULES)


def sets_ruled_out(rule: str, cards: Cards) -> list[Rows]:
    """The other sets that someone who skipped this rule could end with. If there are any, it decides the hand."""
    allowed = sets_allowed(cards)
    without_it = _sets_left(cards, (name for name in RULES if name != rule))
    return [rows for rows in without_it if rows not in allowed]


def _sets_left(cards: Cards, rules: Iterable[str]) -> list[Rows]:
    sets = list(all_sets(cards))
    for name in rules:
        likings = [RULES[name](rows) for rows in sets]
        most = max(likings)
        sets = [rows for rows, liking in zip(sets, likings, strict=True) if liking == most]
    return sets


def _ranks(cards: Cards) -> list[int]:
    return sorted(RANK_OF[card] for card in cards)


def _suit_lengths(cards: Cards) -> list[int]:
    return list(Counter(card[1] for card in cards).values())
