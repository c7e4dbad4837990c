"""What the server pushes. Every field here is one that its receiver is allowed to see."""

from typing import Literal, TypeAlias

from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.games import Rules
from twinboard.engine.games.protocol import OpenSeat
from twinboard.engine.settlement import Leaders, RowPoints
from twinboard.storage.clubs import Notice
from twinboard.storage.ledger.records import Receipt

# The fields of a table's rules that differ from its profile's.
HouseOptions: TypeAlias = dict[str, bool | int | str | list[int | list[int]] | None]
Revocation: TypeAlias = Literal["removed", "signed_out", "invite_replaced"]
ReturnStatus: TypeAlias = Literal["waiting", "allowed", "refused"]
TunnelName: TypeAlias = Literal["cloudflared", "tailscale"]


class ShownHolding(Struct, frozen=True, omit_defaults=True):
    """The cards that count in a row, most significant first. `jokers` maps each to the card that it became.

    `name` is English. `category`, such as `two_pair`, and the cards' `ranks`, with the ace as 14, say the same.
    A `low` hand is played as deuce-to-seven.
    """

    five: Cards
    name: str
    jokers: dict[str, str] = {}
    royalty: int = 0
    category: str = ""
    ranks: tuple[int, ...] = ()
    low: bool = False


class ShownPlayer(Struct, frozen=True, omit_defaults=True):
    """`moves` is there if the rows took several. `carry` is the Fantasyland that this hand was played in."""

    player: str
    name: str
    top: Cards
    middle: Cards
    bottom: Cards
    net: int
    holdings: list[list[ShownHolding]]
    entropy: str
    auto: bool
    marks: dict[str, bool | int] = {}
    moves: tuple[Rows, ...] = ()
    carry: int = 0


class ShownPair(Struct, frozen=True):
    """What player `a` wins from `b`: `points` is the sum of `rows`, by board and row, and `bonuses`."""

    a: str
    b: str
    points: int
    rows: RowPoints
    bonuses: dict[str, int]


class ShownResult(Struct, frozen=True):
    """A scored hand, all face up. Only a dealt hand has a table and a seed, and only a recorded one a receipt."""

    game: str
    rules: Rules
    boards: tuple[Cards, ...]
    players: list[ShownPlayer]
    pairs: list[ShownPair]
    leaders: tuple[Leaders, ...]
    table: str = ""
    hand: int = 0
    seed: str = ""
    at: int = 0
    receipt: Receipt | None = None


class ShownSeat(Struct, frozen=True, omit_defaults=True):
    """`since` is when the table began to wait for this seat, and `deadline` when it will stop."""

    player: str
    name: str
    committed: bool
    position: int
    playing: bool = False
    ready: bool = False
    sitting_out: bool = False
    timed_out: bool = False
    absent: bool = False
    since: int | None = None
    deadline: int | None = None
    open: OpenSeat | None = None
    button: bool = False
    carry: int = 0
    points: int = 0


class ShownAutoPlay(Struct, frozen=True):
    """A hand in which the server moved for the receiver, and what it came to for them once it was settled."""

    hand: int
    net: int | None


class Standing(Struct, frozen=True):
    """`net` is for all time, and `period` since the last closing. Both leave out `bots`, the net against bots."""

    player: str
    name: str
    net: int
    period: int
    bots: int


class OwnView(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """The part of a table's view that is for one player alone. `unseated_by` is who freed their seat."""

    cards: Cards
    placed: Rows | None = None
    to_place: int = 0
    turn: int = 0
    discards: Cards = ()
    draft: Rows | None = None
    auto_played: ShownAutoPlay | None = None
    unseated_by: str | None = None


class TableView(OwnView, frozen=True, kw_only=True, tag="table"):
    """A table as one watcher may see it, whole. `commitment` is the hash of the next deal's seed.

    A lean watcher gets each `result` once, and the `standings` that have changed since its last view.
    """

    table: str
    version: int
    hand: int
    phase: Literal["waiting", "playing", "settled"]
    game: str
    rules: Rules
    timer: int
    commitment: str
    seats: list[ShownSeat]
    left: list[ShownSeat] = []
    options: HouseOptions = {}
    result: ShownResult | None = None
    standings: list[Standing] | None = None
    closed: bool = False
    credits: int | None = None
    slow: bool = False
    paused: bool = False
    # The default keeps it out of the public part, which is encoded without the fields of `OwnView`.
    cards: Cards = ()


class RevealOdds(Struct, frozen=True, tag="odds"):
    """Each row's chance to win in a hand that has just ended, by street, board, row and seat."""

    table: str
    hand: int
    chances: list[list[list[list[float]]]]


class ClubPlayer(Struct, frozen=True):
    """A `guest` was added by name, and has no device yet. A `deputy` has the host's tools."""

    player: str
    name: str
    online: bool
    removed: bool
    guest: bool
    merged_into: str | None
    deputy: bool = False


class ClubTable(Struct, frozen=True):
    """`present` lists the players who have this table on a screen in front of them.

    `free_at` is when anyone seated may free the seat of each player who is gone. Only a `slow` table lists
    `deadlines`, and the players whose Ready it is awaiting because another person has given theirs.
    """

    table: str
    number: int
    game: str
    seats: list[str]
    solo: bool
    max_players: int
    present: list[str]
    playing: list[str]
    to_act: tuple[str, ...]
    credits: int | None = None
    slow: bool = False
    deadlines: dict[str, int] = {}
    paused: bool = False
    missed_deadline: list[str] = []
    awaiting_ready: list[str] = []
    free_at: dict[str, int] = {}


class ClubFacts(Struct, frozen=True, kw_only=True):
    """All of a club's view but its players and tables. `revision` rises with each booking and correction.

    While the club has its default name, `named_after` is the player's name in it. `zone` is null until one is chosen.
    """

    name: str
    host: str
    invite: str
    public_key: str
    notices: list[Notice]
    period_start: int
    revision: int
    named_after: str | None = None
    zone: str | None = None


class ClubView(ClubFacts, frozen=True, kw_only=True, tag="club"):
    """A club as its followers see it."""

    players: list[ClubPlayer]
    tables: list[ClubTable]


class ClubChange(Struct, frozen=True, tag="club_change"):
    """What differs from the receiver's last view of the club. Each player or table replaces its namesake, or is new.

    `closed` has the ids of the tables that are gone. `facts` is null if they are as they were.
    """

    facts: ClubFacts | None
    players: list[ClubPlayer]
    tables: list[ClubTable]
    closed: list[str]


class LedgerChanged(Struct, frozen=True, tag="ledger"):
    """The ledger now has so many `records`, or its time zone or seasons have changed."""

    records: int


class Addresses(Struct, frozen=True):
    """Where friends can reach the server, unless it is `loopback_only`. A `tunnel` with no `public_address` is down."""

    loopback_only: bool
    lan_address: str | None
    other_lan_addresses: list[str]
    public_address: str | None
    tunnel: TunnelName | None


class SiteChanged(Addresses, frozen=True, tag="site"):
    """Sent to a club's followers when the tunnel goes down or comes up."""


class ChatLine(Struct, frozen=True, tag="chat"):
    """A line of chat. A `reaction` is shown for a moment, and is not kept."""

    table: str
    player: str
    text: str
    at: int
    reaction: bool


class ShownReturn(Struct, frozen=True):
    """A device asks to be let in as `player`. With `needs_player`, the receiver can only turn it away."""

    request: str
    player: str
    code: str
    device: str
    expires: int
    needs_player: bool


class ReturnRequests(Struct, frozen=True, tag="returns"):
    """All the requests that its receiver may answer."""

    requests: list[ShownReturn]


class ReturnAnswered(Struct, frozen=True, tag="return_answered"):
    """Sent to the socket that asked."""

    request: str
    status: ReturnStatus


class Pulse(Struct, frozen=True, tag="pulse"):
    """The server is running. Unless it is `working`, it cannot reach its database."""

    working: bool


class Revoked(Struct, frozen=True, tag="revoked"):
    """The last push to a socket that has lost its right to be here."""

    why: Revocation


Push: TypeAlias = (
    TableView
    | RevealOdds
    | ClubView
    | ClubChange
    | LedgerChanged
    | SiteChanged
    | ChatLine
    | ReturnRequests
    | ReturnAnswered
    | Pulse
    | Revoked
)
