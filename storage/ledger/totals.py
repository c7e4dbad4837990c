"""Entries added up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twinboard.storage.ledger.events import Entry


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


def nets_in(entries: Iterable[Entry]) -> dict[str, int]:
    nets: dict[str, int] = {}
    for entry in entries:
        nets[entry.player] = nets.get(entry.player, 0) + entry.points
    return nets
