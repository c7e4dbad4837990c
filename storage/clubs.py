"""What is kept of a club beside its ledger."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

# How a device got its token. `guest` took over a line that was added by name.
WayIn: TypeAlias = Literal["create", "join", "guest", "link", "approval", "passphrase"]


class ClubRow(Struct, frozen=True):
    """`host` is a player's id, and `private_key` signs the ledger."""

    id: str
    name: str
    host: str
    invite: str
    private_key: bytes
    created: int


class Player(Struct, frozen=True):
    """A guest was added by name, and has not yet claimed their line from a device."""

    id: str
    name: str
    joined: int
    removed: bool = False
    guest: bool = False


class Subscription(Struct, frozen=True):
    """A browser's address and keys for Web Push, and the `origin` of the page that asked for them."""

    endpoint: str
    p256dh: str
    auth: str
    origin: str


class Device(Struct, frozen=True):
    """A browser or program that holds a player's token. `link` names the sign-in link that was spent on it."""

    token_hash: bytes
    player: str
    link: str | None = None
    way: WayIn | None = None
    label: str = ""
    added: int = 0
    signed_out: bool = False
    subscription: Subscription | None = None


class Passphrase(Struct, frozen=True):
    """`hash` names its own function, costs and salt."""

    hash: str
    set_at: int


class Notice(Struct, frozen=True):
    """Something done to `player`'s membership by `actor`, or with no actor from the server's console."""

    at: int
    kind: str
    actor: str | None
    player: str


class ClubCounts(NamedTuple):
    """A club is in only one: it is live here, has `moved` away, or is `arriving` by a move that is not finished."""

    live: int
    moved: int
    arriving: int


class TableRow(NamedTuple):
    """The store does not read `state`. `due` is when the club must be woken for this table, if ever."""

    id: str
    closed: bool
    state: bytes
    due: int | None = None
