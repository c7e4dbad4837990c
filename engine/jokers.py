"""What a wild card can become: any card that is not already in its hand. There is no five of a kind."""

from functools import lru_cache
from itertools import combinations_with_replacement

from twinboard.engine.cards import JOKERS, RANKS, SUITS, Card, Cards
from twinboard.engine.ranking import CODES, strength_of_tally


@lru_cache(maxsize=4096)
def wild_strengths(counts: int, suited: bool, wilds: int) -> dict[int, tuple[tuple[int, ...], bool]]:
    """Every strength that jokers can give some tallied cards, with the ranks they take and whether it is suited."""
    found: dict[int, tuple[tuple[int, ...], bool]] = {}
    for ranks in combinations_with_replacement(range(14, 1, -1), wilds):
        total = counts + sum(1 << 3 * rank for rank in ranks)
        if all(total >> 3 * rank & 7 <= 4 for rank in ranks):
            # Only a joker can choose not to follow suit.
            for flush in (False, True) if suited and wilds else (suited,):
                found.setdefault(strength_of_tally(total, flush), (ranks, flush))
    return found


@lru_cache(maxsize=16384)
def best_wild_strength(counts: int, suited: bool, wilds: int) -> int:
    return (
        max(wild_strengths.__wrapped__(counts, suited, wilds)) if wilds else strength_of_tally(counts, suited)
    )


def best_strength(cards: Cards) -> int:
    counts, suit, wilds = wild_tally(cards)
    return best_wild_strength(counts, suit != 0, wilds)


def strengths_of(cards: Cards) -> list[int]:
    """Every strength that these cards can have, strongest first."""
    counts, suit, wilds = wild_tally(cards)
    return sorted(wild_strengths(counts, suit != 0, wilds), reverse=True)


def resolved(cards: Cards, value: int) -> dict[Card, Card]:
    """The card that each joker stands for in a hand of this strength."""
    counts, suit, wilds = wild_tally(cards)
    if not wilds:
        return {}
    ranks, flush = wild_strengths(counts, suit != 0, wilds)[value]
    shared = [each for index, each in enumerate(SUITS) if suit >> index & 1]
    # Unless a flush is wanted, the suit that the others share is tried last.
    order = sorted("shdc", key=lambda each: (each in shared) != flush)
    taken: dict[Card, Card] = {}
    for joker, rank in zip((card for card in cards if card in JOKERS), ranks, strict=True):
        choices = (RANKS[rank - 2] + each for each in order)
        taken[joker] = next(card for card in choices if card not in cards and card not in taken.values())
    return taken


def wild_tally(cards: Cards) -> tuple[int, int, int]:
    """The tally of the ordinary cards, and the number of jokers."""
    counts, suit, wilds = 0, 0b1111, 0
    for card in cards:
        if code := CODES.get(card):
            counts += code[0]
            suit &= code[1]
        else:
            wilds += 1
    return counts, suit, wilds
