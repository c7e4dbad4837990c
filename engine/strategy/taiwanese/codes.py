"""Cards as bytes, dealt and sorted for many deals at once.

A card's code is its place in the deck: four times its rank plus its suit, with the jokers last.
In every array of this package the deals run along the last axis, where NumPy's loops are fastest.
"""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.cards import DECK, JOKERS, Card

Codes: TypeAlias = NDArray[np.uint8]
Indexes: TypeAlias = NDArray[np.intp]

CARDS = DECK + JOKERS
FIRST_JOKER = len(DECK)
_CODE_OF = {card: code for code, card in enumerate(CARDS)}


def encode(cards: Iterable[Card]) -> Codes:
    return np.array([_CODE_OF[card] for card in cards], np.uint8)


def ranks_of(cards: Codes) -> Codes:
    """A joker's rank comes after the ace's."""
    return cards >> np.uint8(2)


def generator(seed: int, stream: int = 0) -> np.random.Generator:
    """Streams of one seed are independent of each other."""
    return np.random.default_rng(np.random.SeedSequence(seed % 2**128, spawn_key=(stream,)))


def draw(rng: np.random.Generator, deck_size: int, dead: Codes, count: int, deals: int) -> Codes:
    """`count` cards for each deal, in random order, avoiding `dead`, which ascends along its first axis."""
    # Dividing 32 raw bits is quicker than `rng.integers`, and even to a part in a million.
    raw = rng.bit_generator.random_raw((count * deals + 1) // 2).view(np.uint32)
    cards = np.empty((count, deals), np.uint8)
    for place, bits in enumerate(raw[: count * deals].reshape(count, deals)):
        left = deck_size - len(dead) - place
        cards[place] = bits // (2**32 // left + 1) if left > 1 else 0
    # Each draw counts among the cards then left. Stepping over the earlier ones needs no deck in memory.
    for place in range(count - 2, -1, -1):
        later = cards[place + 1 :]
        later += (later >= cards[place]).view(np.uint8)
    for card in dead:
        cards += (cards >= card).view(np.uint8)
    return cards


def ascending(cards: Codes) -> Codes:
    """Sorted along the first axis. For so few rows, a fixed network is far quicker than `np.sort`."""
    rows = list(cards)
    for end in range(1, len(rows)):
        for at in range(end, 0, -1):
            low, high = rows[at - 1], rows[at]
            rows[at - 1], rows[at] = np.minimum(low, high), np.maximum(low, high)
    return np.array(rows)
