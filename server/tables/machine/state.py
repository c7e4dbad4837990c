"""All that is saved of a table. Times are milliseconds since 1970."""

from bisect import insort
from collections.abc import Callable
from operator import attrgetter
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from twinboard.engine.deal import Rows
from twinboard.engine.entrants import is_built_in
from twinboard.engine.games import Rules
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables.machine.hand import Hand

SOLO_CREDITS = 1000
CREDITS_A_POINT = 10


class Wait(Struct, frozen=True, omit_defaults=True):
    """The table is waiting for a seat. `graced` is set once a reconnect has bought it extra time."""

    since: int
    deadline: int | None = None
    graced: bool = False
    draft: Rows | None = None


class Seat(Struct, frozen=True, omit_defaults=True):
    """A seat is ready for the next hand once it has given `entropy`, even the empty string. A bot always is.

    `ready_at` is when it last gave any. `carry` is owed to it in its next hand, and `points` is its running
    total since it was taken. `seen_at` is about when the table last changed with its player connected.
    A seat that sits out though its player did not ask to is `timed_out`, or `absent` if they had gone while ready.
    """

    position: int
    player: str
    name: str
    entropy: str | None = None
    sitting_out: bool = False
    timed_out: bool = False
    wait: Wait | None = None
    carry: int = 0
    points: int = 0
    ready_at: int = 0
    seen_at: int = 0
    absent: bool = False

    @property
    def ready(self) -> bool:
        return self.entropy is not None or is_built_in(self.player)


class AutoPlayed(Struct, frozen=True):
    """A hand in which the server moved for a player, and what it came to for them."""

    hand: int
    net: int


class Said(Struct, frozen=True):
    """A line of chat."""

    player: str
    text: str
    at: int


class Table(Struct, frozen=True):
    """`button` is the position of the last hand's dealer. Only a solo table has `credits`.

    `auto_played` is kept for each player, seated or not, until they are next ready, and `unseated_by` until
    they sit again. A `slow` table deals hand after hand whether or not anyone is connected, unless it is `paused`.
    Its players are seldom there together, so it alone saves its `chat`.
    """

    id: str
    number: int
    game: str
    rules: Rules
    timer: int
    next_seed: str
    version: int = 0
    seats: tuple[Seat, ...] = ()
    hand: Hand | None = None
    closed: bool = False
    button: int = -1
    credits: int | None = None
    auto_played: dict[str, AutoPlayed] = {}
    unseated_by: dict[str, str] = {}
    slow: bool = False
    paused: bool = False
    chat: tuple[Said, ...] = ()

    @property
    def live_hand(self) -> Hand | None:
        return self.hand if self.hand and self.hand.to_act else None

    @property
    def settled_hand(self) -> Hand | None:
        return self.hand if self.hand and not self.hand.to_act else None

    @property
    def has_quorum(self) -> bool:
        """Whether two are ready, and not both bots."""
        ready = [seat.player for seat in self.seats if seat.ready]
        return len(ready) >= 2 and not all(map(is_built_in, ready))

    @property
    def can_deal(self) -> bool:
        """Whether nothing is left to wait for, if those who are ready are still there."""
        if self.live_hand or self.paused:
            return False
        return all(seat.ready or seat.sitting_out for seat in self.seats) and self.has_quorum

    def seat_of(self, player: str) -> Seat | None:
        for seat in self.seats:
            if seat.player == player:
                return seat
        return None

    def require_seat(self, player: str) -> Seat:
        if not (seat := self.seat_of(player)):
            raise RefusedError("not_seated", "That needs a seat at this table.")
        return seat

    def with_seat(self, seat: Seat) -> "Table":
        seats = list(self.seats)
        for index, other in enumerate(seats):
            if other.position == seat.position:
                seats[index] = seat
                break
        else:
            insort(seats, seat, key=attrgetter("position"))
        return replace(self, seats=tuple(seats))


Command: TypeAlias = Callable[[Table], Table]
