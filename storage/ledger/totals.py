"""Entries added up."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import msgspec

from twinboard.storage.ledger.events import Entry

_decode_entries = msgspec.json.Decoder(list[Entry]).decode


class Span(NamedTuple):
    """The records numbered above `after`, up to and including `through`."""

    after: int
    through: int

    def in_pieces(self, size: int) -> Iterator["Span"]:
        return (
            Span(after, min(after + size, self.through)) for after in range(self.after, self.through, size)
        )


class Totals:
    """Entries added up by player and opponent."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._sums: dict[tuple[str, str], tuple[int, ...]] = {}
        self.add(entries)

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            key, figures = (entry.player, entry.opponent), entry.figures
            so_far = self._sums.get(key)
            self._sums[key] = tuple(map(int.__add__, so_far, figures)) if so_far else figures

    def __iter__(self) -> Iterator[Entry]:
        return (Entry(*key, *figures) for key, figures in sorted(self._sums.items()))


class PackedTotals:
    """Sums by player and opponent, as a JSON array of entries for each player.

    A large club has 100,000 and more, and making or freeing so many objects at once would hold the event loop.
    """

    def __init__(self, by_player: Mapping[str, str]) -> None:
        self._by_player = by_player
        self.players = sorted(by_player)

    def of(self, player: str) -> list[Entry]:
        """In the order of the opponents' ids."""
        return sorted(_decode_entries(self._by_player.get(player, "[]")), key=lambda entry: entry.opponent)

    def __iter__(self) -> Iterator[Entry]:
        return (entry for player in self.players for entry in self.of(player))


class LineTotal(NamedTuple):
    """One player's entries added up. `swept` counts their opponents' sweeps against them."""

    player: str
    points: int
    top: int
    middle: int
    bottom: int
    sweeps: int
    hands: int
    swept: int


def nets_in(entries: Iterable[Entry]) -> dict[str, int]:
    nets: dict[str, int] = {}
    for entry in entries:
        nets[entry.player] = nets.get(entry.player, 0) + entry.points
    return nets
