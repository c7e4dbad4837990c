"""A shuffle that anyone can repeat once the seed is out. docs/proof.md specifies it byte for byte."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import chain, count

from twinboard.engine.cards import Cards

_LABEL = b"twinboard-shuffle-1"


def commitment(seed: str) -> str:
    """What the server publishes of a seed (64 hex digits) before it hears any player's entropy."""
    return sha256(bytes.fromhex(seed)).hexdigest()


def shuffled(deck: Cards, seed: str, entropies: Iterable[str]) -> Cards:
    """The deck in the order fixed by the server's seed and the players' entropy, in seat order."""
    shares = b"".join([sha256(entropy.encode()).digest() for entropy in entropies])
    stream = chain.from_iterable(_blocks(sha256(_LABEL + bytes.fromhex(seed) + shares).digest()))
    cards = list(deck)
    for last in range(len(cards) - 1, 0, -1):
        choices = last + 1
        # The highest bytes would favour the first positions, so they are skipped.
        while (byte := next(stream)) >= 256 - 256 % choices:
            pass
        other = byte % choices
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def shuffled_by_number(deck: Cards, *numbers: int) -> Cards:
    """For practice and for trials, where the same numbers must give the same deal and nothing is secret."""
    return shuffled(deck, "", map(str, numbers))


def _blocks(key: bytes) -> Iterator[bytes]:
    for block in count():
        yield sha256(key + block.to_bytes(4, "big")).digest()
