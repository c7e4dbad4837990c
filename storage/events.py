"""What a ledger record can say. These shapes are signed and kept for good: add to them, never change them."""

from typing import TypeAlias

from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Deal, Rows
from twinboard.engine.games import Rules
from twinboard.engine.settlement import Pair


class Entrant(Struct, frozen=True, omit_defaults=True):
    """A player's part in a hand. `auto` marks a move that the server made for them."""

    player: str
    name: str
    entropy: str = ""
    moves: tuple[Rows, ...] = ()
    auto: bool = False

    @property
    def rows(self) -> Rows:
        return sum(self.moves, Rows())


class HandPlayed(Struct, frozen=True, tag="hand", tag_field="kind"):
    """A settled hand. Its pairs name players by their place in `players`."""

    table: str
    hand: int
    game: str
    rules: Rules
    seed: str
    players: tuple[Entrant, ...]
    boards: tuple[Cards, ...]
    pairs: tuple[Pair, ...]

    @property
    def deal(self) -> Deal:
        return Deal(tuple(entrant.rows for entrant in self.players), self.boards)


Event: TypeAlias = HandPlayed


class Entry(Struct, frozen=True):
    """What `player` won from `opponent`."""

    player: str
    opponent: str
    points: int


def entries_of(event: Event) -> list[Entry]:
    """Two opposite entries for each pair, zeros included."""
    ids = [entrant.player for entrant in event.players]
    return [
        entry
        for pair in event.pairs
        for entry in (
            Entry(ids[pair.a], ids[pair.b], pair.points),
            Entry(ids[pair.b], ids[pair.a], -pair.points),
        )
    ]
