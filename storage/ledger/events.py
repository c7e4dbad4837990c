"""What a ledger record can say. These shapes are signed and kept for good: add to them, never change them."""

from datetime import date
from hashlib import sha256
from typing import TypeAlias

import msgspec
from msgspec import UNSET, Struct, UnsetType

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Deal
from twinboard.engine.entrants import Entrant, carry_of, is_bot, state_of
from twinboard.engine.games import HandState, Rules
from twinboard.engine.settlement import Pair, row_totals


class Tagged(Struct, frozen=True, tag_field="kind"):
    """An event. Its `kind` says which shape it has."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def once(self) -> str | None:
        """Names what the ledger must not hold twice."""
        return None


class Scored(Tagged, frozen=True):
    """A settled hand. Its pairs name players by their place in `players`."""

    game: str
    rules: Rules
    players: tuple[Entrant, ...]
    boards: tuple[Cards, ...]
    pairs: tuple[Pair, ...]
    button: int

    @property
    def deal(self) -> Deal:
        return Deal(
            tuple([entrant.rows for entrant in self.players]),
            self.boards,
            self.button,
            carry_of(self.players),
        )

    @property
    def cards_digest(self) -> str:
        """The same for the same sets and boards, in any order and whoever held them."""
        sets = sorted([sorted(row) for row in entrant.rows] for entrant in self.players)
        return sha256(msgspec.json.encode([sets, sorted(map(sorted, self.boards))])).hexdigest()[:24]


class HandPlayed(Scored, frozen=True, tag="hand"):
    """A hand that the server dealt, with the seed from which it can be played again."""

    table: str
    hand: int
    seed: str

    @property
    def once(self) -> str:
        return hand_key(self.table, self.hand)

    def replayed(self) -> HandState:
        return state_of(self.rules, self.seed, self.players, self.button)


class HandBooked(Scored, frozen=True, tag="booked"):
    """A hand played with real cards. `attempt` rises each time the same cards are booked after a void.

    `restores` is the voided record whose cards it brings back. `replaces` is the one that it corrects.
    """

    by: str
    attempt: int = 1
    restores: int | UnsetType = UNSET
    replaces: int | UnsetType = UNSET

    @property
    def once(self) -> str:
        return booking_key(self.cards_digest, self.attempt)


class Entry(Struct, frozen=True, array_like=True):
    """What `player` won from `opponent`, in all and by row.

    `hands` is set on one of a player's entries against people in a hand, and on one against bots.
    """

    player: str
    opponent: str
    points: int
    top: int = 0
    middle: int = 0
    bottom: int = 0
    sweeps: int = 0
    hands: int = 0

    @property
    def figures(self) -> tuple[int, ...]:
        return self.points, self.top, self.middle, self.bottom, self.sweeps, self.hands

    @property
    def with_bot(self) -> bool:
        return is_bot(self.player) or is_bot(self.opponent)

    def reversed(self) -> "Entry":
        return Entry(self.player, self.opponent, *(-figure for figure in self.figures))


class Correction(Tagged, frozen=True):
    """A change to what the ledger said, with its reason."""

    by: str
    reason: str


class Void(Correction, frozen=True, tag="void"):
    """Takes back record `target`, with the opposite of each of its entries."""

    target: int
    entries: tuple[Entry, ...]

    @property
    def once(self) -> str:
        return void_key(self.target)


class Adjustment(Correction, frozen=True, tag="adjustment"):
    """`player` gains `points` from `opponent`. `key` is the sender's own, to make a repeat harmless."""

    player: str
    opponent: str
    points: int
    key: str

    @property
    def once(self) -> str:
        return f"adjustment:{self.key}"


class Merge(Correction, frozen=True, tag="merge"):
    """From now on `player` is read as `into`, or with `None` as themselves again. No entry changes."""

    player: str
    into: str | None


class Closing(Tagged, frozen=True, tag="closing"):
    """The end of a period, after which the tables' standings start from zero. It was made `on` this night."""

    by: str
    name: str
    on: date | UnsetType = UNSET


class Results(Tagged, frozen=True, tag="results", omit_defaults=True):
    """Each player's points in one game whose cards were not kept, best first. It counts in its own `night`.

    `key` makes a repeat harmless. `imported` is the record of its import, and `source` stands for its row in the file.
    """

    by: str
    night: date
    nets: tuple[tuple[str, int], ...]
    key: str
    imported: int = 0
    source: str = ""

    @property
    def once(self) -> str:
        return results_key(self.key)


class ResultsVoid(Correction, frozen=True, tag="results_void"):
    """Takes back the results of record `target`, in the night that they were for."""

    target: int
    night: date
    nets: tuple[tuple[str, int], ...]

    @property
    def once(self) -> str:
        return void_key(self.target)


class Import(Tagged, frozen=True, tag="import"):
    """The next `games` records are results from a file.

    `names` has each name as the file wrote it, with the player that it meant. The import `added` some of them.
    """

    by: str
    file: str
    key: str
    games: int
    names: tuple[tuple[str, str], ...]
    added: tuple[str, ...]

    @property
    def once(self) -> str:
        return import_key(self.key)


Dated: TypeAlias = Results | ResultsVoid
# The club is told of each of these.
Announced: TypeAlias = Void | Adjustment | Merge | Closing | Import | Dated
Event: TypeAlias = HandPlayed | HandBooked | Announced


def hand_key(table: str, hand: int) -> str:
    return f"hand:{table}:{hand}"


def booking_key(cards_digest: str, attempt: int) -> str:
    return f"cards:{cards_digest}:{attempt}"


def void_key(target: int) -> str:
    return f"void:{target}"


def results_key(key: str) -> str:
    return f"results:{key}"


def import_key(key: str) -> str:
    return f"import:{key}"


def entries_of(event: Tagged) -> list[Entry]:
    """Two opposite entries for each pair, zeros included."""
    match event:
        case Scored():
            return _entries_of_hand(event)
        case Void():
            return list(event.entries)
        case Adjustment(player=player, opponent=opponent, points=points):
            return [Entry(player, opponent, points), Entry(opponent, player, -points)]
        case Results():
            return _balancing(event.nets)
        case ResultsVoid():
            return [entry.reversed() for entry in _balancing(event.nets)]
    return []


def _balancing(nets: tuple[tuple[str, int], ...]) -> list[Entry]:
    """Nobody knows who won from whom, so everyone is paired with the first."""
    (first, _), *others = nets
    return [
        entry for player, net in others for entry in (Entry(player, first, net), Entry(first, player, -net))
    ]


def _entries_of_hand(event: Scored) -> list[Entry]:
    ids = [entrant.player for entrant in event.players]
    bots = list(map(is_bot, ids))
    entries: list[Entry] = []
    # What `hands` is in each seat's next entry against a person, and against a bot.
    uncounted = [1] * len(ids), [1] * len(ids)
    for pair in event.pairs:
        a, b, points = pair.a, pair.b, pair.points
        top, middle, bottom, swept = row_totals(pair.rows)
        hands = uncounted[bots[a] or bots[b]]
        entries.append(Entry(ids[a], ids[b], points, top, middle, bottom, 1 if swept > 0 else 0, hands[a]))
        hands[a] = 0
        entries.append(
            Entry(ids[b], ids[a], -points, -top, -middle, -bottom, 1 if swept < 0 else 0, hands[b])
        )
        hands[b] = 0
    return entries
