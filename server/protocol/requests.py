"""What a client may ask. A class's name in snake case is its `type` on the wire."""

import re
from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from twinboard.engine.deal import Rows
from twinboard.engine.games import DEFAULT_PROFILE, Rules
from twinboard.engine.strategy.suggestion import Level
from twinboard.server.protocol import limits
from twinboard.server.protocol.imports import ImportChoices, Points

Key = Annotated[str, Meta(max_length=limits.KEY_LENGTH)]
Token = Annotated[str, Meta(min_length=limits.SHORTEST_TOKEN, max_length=limits.KEY_LENGTH)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Seconds = Annotated[int, Meta(ge=0, le=7 * 24 * 3600)]
DealText = Annotated[str, Meta(max_length=limits.DEAL_LENGTH)]
Options = dict[Key, Any]
Row = Annotated[tuple[Key, ...], Meta(max_length=54)]


def _snake_case(name: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", name).lower()


class Request(Struct, frozen=True, tag=_snake_case):
    """Anything that a client may send, without its `id`."""


class Ping(Request, frozen=True):
    """Asks the time, and shows that the socket works."""


class Enrolment(Request, frozen=True, kw_only=True):
    """Gives a device a token: `new_token` if the sender has picked one, which makes a repeat harmless.

    `device` is what to call it in its player's list, such as "iPhone · Safari".
    """

    new_token: Token | None = None
    device: Key = ""


class Create(Enrolment, frozen=True):
    """Founds the club, with the sender as its host. `key` is the server's, or a member's: `CLUB.TOKEN`.

    `zone` becomes the club's time zone, if the server knows it.
    """

    name: str
    key: Key = ""
    zone: Key = ""


class Join(Enrolment, frozen=True):
    """Adds a player, or takes over the line of `guest`. Points against a new player who is a `bot` stay apart."""

    name: str
    invite: Key
    guest: Key | None = None
    bot: bool = False


class Resume(Request, frozen=True):
    """Signs in as the player who holds this token."""

    token: Key


class Claim(Enrolment, frozen=True):
    """Spends a sign-in code."""

    code: Key


class AskToReturn(Request, frozen=True):
    """Asks that `new_token` be made a device of `player`. A repeat tells how the same request stands."""

    invite: Key
    player: Key
    new_token: Token
    device: Key = ""


class WithdrawReturn(Request, frozen=True):
    """Takes back the `ask_to_return` that was made with this token, if it is still waiting."""

    new_token: Token


class ReturnWithPassphrase(Enrolment, frozen=True):
    """Signs in as `player`, with nobody's approval."""

    invite: Key
    player: Key
    passphrase: Key


class Screen(Request, frozen=True):
    """Signs in as a shared screen, which is nobody's seat."""

    invite: Key


class ShowKeys(Request, frozen=True):
    """Opens an invite-only server's solver to this socket. One of `keys` is as for `create`."""

    keys: Annotated[tuple[Key, ...], Meta(min_length=1, max_length=limits.KEYS_SHOWN)]


class ListClubs(Request, frozen=True):
    """Asks for the server's clubs. `key` is from the owner's link."""

    key: Key


class RecoverHost(Request, frozen=True):
    """Asks for a sign-in code for the host of `club`. `key` is from the owner's link."""

    key: Key
    club: Key


class Follow(Request, frozen=True):
    """Starts views of the club. With `changes`, only the first is whole."""

    changes: bool = False


class Standings(Request, frozen=True):
    """Asks for everyone's points."""


class FindPlayer(Request, frozen=True):
    """Asks whom a typed name means."""

    name: str


class Rename(Request, frozen=True):
    """Renames the sender, or as the host another player."""

    name: str
    player: Key | None = None


class RenameClub(Request, frozen=True):
    """Host only."""

    name: str


class LinkDevice(Request, frozen=True):
    """Asks for a sign-in code: for the sender, or as the host for another player."""

    player: Key | None = None


class AnswerReturn(Request, frozen=True):
    """Lets in the device that asked, or turns it away."""

    request: Key
    allow: bool


class SetPassphrase(Request, frozen=True):
    """Sets the sender's passphrase, or with null removes it."""

    passphrase: Key | None


class Devices(Request, frozen=True):
    """Asks for the sender's devices, or as the host another player's."""

    player: Key | None = None


class SignOut(Request, frozen=True):
    """Ends one device's sign-in."""

    device: Key


class UndoClaim(Request, frozen=True):
    """Signs out a device that was let in by mistake, with all that its player has added since."""

    device: Key


class Notifications(Request, frozen=True):
    """Asks for the key to subscribe with, and whether this device has."""


class Subscribe(Request, frozen=True):
    """Starts Web Push to this device, with a browser's subscription. `origin` is that of the page."""

    endpoint: Annotated[str, Meta(max_length=limits.ENDPOINT_LENGTH)]
    p256dh: Key
    auth: Key
    origin: Key


class Unsubscribe(Request, frozen=True):
    """Stops Web Push to this device."""


class SetDeputy(Request, frozen=True):
    """Gives a player the host's tools, or takes them back."""

    player: Key
    deputy: bool


class Remove(Request, frozen=True):
    """Signs a player out for good, and replaces the invite."""

    player: Key


class MakeHost(Request, frozen=True):
    """Hands the club to a player who has a device."""

    player: Key


class RotateInvite(Request, frozen=True):
    """Replaces the invite, and disconnects shared screens."""


class Qr(Request, frozen=True):
    """Asks for the QR code of a link."""

    text: Annotated[str, Meta(min_length=1, max_length=400)]


class Away(Request, frozen=True):
    """Says whether this socket's page is hidden."""

    away: bool


class OpenTable(Request, frozen=True):
    """`timer` is seconds a move, or 0 for none. A `solo` table is for one person and bots, with credits.

    A `slow` table needs a timer of an hour or more, and deals whether or not anyone is connected.
    """

    game: Key = DEFAULT_PROFILE
    timer: Seconds = 0
    solo: bool = False
    options: Options = {}
    slow: bool = False


class AtTable(Request, frozen=True):
    """A request about one table."""

    table: Key


class Watching(AtTable, frozen=True):
    """With `lean`, a result is sent once, and several changes may come in one view.

    With `odds`, a Taiwanese result is followed by the odds for its reveal.
    """

    lean: bool = False
    odds: bool = False


class Watch(Watching, frozen=True):
    """Starts the table's views and chat."""


class Unwatch(AtTable, frozen=True):
    """Stops the table's views and chat."""


class Sit(Watching, frozen=True):
    """Takes a seat, or ends sitting out, and watches."""


class SitOut(AtTable, frozen=True):
    """Keeps the seat, but skips hands."""


class Leave(AtTable, frozen=True):
    """Frees the seat. A hand in play still counts."""


class Ready(AtTable, frozen=True):
    """Asks for the next deal, and adds `entropy` to its shuffle, if its `commitment` is still the one seen."""

    entropy: Key | None = None
    commitment: Key | None = None


class Placement(AtTable, frozen=True):
    """Cards for the rows of one hand."""

    hand: Count
    top: Row = ()
    middle: Row = ()
    bottom: Row = ()


class Move(Placement, frozen=True):
    """Commits cards. `turn` is how many moves the sender has made, which guards against a late repeat."""

    turn: Count | None = None


class Draft(Placement, frozen=True):
    """Saves a move to play if time runs out, or with no cards forgets it."""


class Result(AtTable, frozen=True):
    """Asks for a settled hand."""

    hand: Count


class Chat(AtTable, frozen=True):
    """Says something to the table's watchers."""

    text: str
    reaction: bool = False


class ChatLog(AtTable, frozen=True):
    """Asks for the recent chat."""


class Countdown(AtTable, frozen=True):
    """Hurries a player whom the table is waiting for."""

    player: Key


class Unseat(AtTable, frozen=True):
    """Frees another player's seat."""

    player: Key


class AddBot(AtTable, frozen=True):
    """Seats a bot."""

    level: Level = "medium"


class SetGame(AtTable, frozen=True):
    """Changes the game between hands."""

    game: Key
    options: Options = {}


class SetTimer(AtTable, frozen=True):
    """Changes the move timer between hands, and whether the table is `slow` unless that is null."""

    timer: Seconds
    slow: bool | None = None


class Pause(AtTable, frozen=True):
    """Stops a slow table from dealing once this hand is over, or lets it go on."""

    paused: bool


class CloseTable(AtTable, frozen=True):
    """Closes the table between hands."""


class Spanned(Request, frozen=True, kw_only=True):
    """Part of the ledger, by record number (`after`, `through`), time (`since`, `until`), nights, or `period`.

    A period is named by the number of the closing that began it, or 0. Each field that is given narrows the part.
    """

    after: Count = 0
    through: Count | None = None
    since: Count | None = None
    until: Count | None = None
    first_night: date | None = None
    last_night: date | None = None
    period: Count | None = None


class Report(Spanned, frozen=True):
    """Asks for sums among people, or with `bots` only those against bots.

    `featured` keeps the pairs and the chart to so many from the two ends of the standings, and the sender.
    With a `player`, the pairs are all of theirs instead.
    """

    bots: bool = False
    featured: Count | None = None
    player: Key | None = None
    chart: bool = True


class Skill(Spanned, frozen=True):
    """Asks for points split by their cause."""

    bots: bool = False


class Nights(Spanned, frozen=True):
    """Asks for points night by night, and what they come to. With a `player`, only their nights are listed.

    `featured` keeps the charts to so many from the two ends of the standings, the sender and the `player`.
    """

    bots: bool = False
    player: Key | None = None
    offset: Count = 0
    limit: Annotated[int, Meta(ge=0, le=400)] = 100
    featured: Count | None = None
    lines: bool = True


class FollowLedger(Request, frozen=True):
    """Starts or stops a push each time that the ledger grows."""

    on: bool = True


class History(Spanned, frozen=True):
    """Asks for the newest records that match every filter given."""

    player: Key | None = None
    opponent: Key | None = None
    table: Key | None = None
    game: Key | None = None
    kind: Literal["hand", "booked", "results", "correction"] | None = None
    sweep: Literal["for", "against", "any"] | None = None
    bots: bool | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 25


class Export(Spanned, frozen=True):
    """Asks for the next piece of an export: entries as `csv`, a CSV of `hands` with their cards, or signed `jsonl`."""

    format: Literal["csv", "hands", "jsonl"]


class Periods(Request, frozen=True):
    """Asks for the closings, the seasons, tonight's date, and the ids of all tables."""


class Record(Request, frozen=True):
    """Asks for one record, whole."""

    seq: Count


class Hashes(Request, frozen=True):
    """Asks for these records' hashes, to hold receipts against."""

    seqs: Annotated[tuple[Count, ...], Meta(max_length=500)]


class Fairness(Request, frozen=True):
    """Asks what each player was dealt, beside what chance gives."""


class Score(Request, frozen=True):
    """Scores a typed deal, as `game` with `options` unless it names its own."""

    text: DealText
    game: Key = DEFAULT_PROFILE
    options: Options = {}


class Book(Score, frozen=True):
    """Records a typed deal. With `add`, unknown names become guests.

    The hand that it `replaces` is voided with it, for this `reason`.
    """

    add: bool = False
    replaces: Count | None = None
    reason: str = "Entered by mistake"


class EnteredNet(Struct, frozen=True):
    """The points of a `player`, or else of whoever has this `name`, who becomes a guest if nobody does."""

    points: Points
    player: Key | None = None
    name: Key = ""


class EnterResults(Request, frozen=True):
    """Records a game's totals under its own date. A repeat with the same `key` is harmless.

    Totals that the night already has are entered only `again`. Those that it `replaces` are voided, for this `reason`.
    """

    night: date
    nets: Annotated[tuple[EnteredNet, ...], Meta(max_length=limits.PLAYERS_IN_RESULTS)]
    key: Key
    again: bool = False
    replaces: Count | None = None
    reason: str = "Entered by mistake"


class SetZone(Request, frozen=True):
    """Chooses the club's time zone. With `unless_chosen`, only if it has none."""

    zone: Key
    unless_chosen: bool = False


class SaveSeason(Request, frozen=True):
    """Adds or changes the `season` with this id, which the sender picks. With no `last`, it runs until the next."""

    season: Annotated[str, Meta(pattern="^[a-zA-Z][a-zA-Z0-9_-]{0,39}$")]
    name: str
    first: date
    last: date | None = None


class RemoveSeason(Request, frozen=True):
    """Its nights stay."""

    season: Key


class Upload(Request, frozen=True):
    """Sends the piece of a file that starts at `offset`, in base64. `file` is an id that the sender picks."""

    file: Key
    size: Count
    offset: Count
    data: bytes


class AboutUpload(Request, frozen=True, kw_only=True):
    """A request about the sender's latest upload."""

    file: Key
    choices: ImportChoices = ImportChoices()


class PreviewImport(AboutUpload, frozen=True):
    """Asks what importing it would do, with one page of its games."""

    problems_only: bool = False
    offset: Count = 0
    limit: Annotated[int, Meta(ge=0, le=200)] = 50


class ImportResults(AboutUpload, frozen=True):
    """Imports its new games, if they still have the preview's `digest`. A repeat with the same `key` is harmless."""

    key: Key
    name: str = ""
    digest: Key | None = None


class Imports(Request, frozen=True):
    """Asks for the club's imports."""


class UndoImport(Request, frozen=True):
    """Voids all that is left of the import whose record this is."""

    seq: Count
    reason: str


class AddPlayer(Request, frozen=True):
    """Adds a guest."""

    name: str


class Void(Request, frozen=True):
    """Takes back the points of a hand, or of results without cards."""

    seq: Count
    reason: str


class Adjust(Request, frozen=True):
    """Gives `player` points from `opponent`. A repeat with the same `key` is harmless."""

    player: Key
    opponent: Key
    points: Annotated[int, Meta(ge=1, le=1_000_000)]
    reason: str
    key: Key | None = None


class Merge(Request, frozen=True):
    """Reads `player` as `into` from now on, or with null as themselves again."""

    player: Key
    into: Key | None
    reason: str


class ClosePeriod(Request, frozen=True):
    """Ends the period, so that the tables' standings start from zero."""

    name: str


class Appraise(Request, frozen=True):
    """Asks what unfinished rows make. `gone` are cards known to be elsewhere."""

    rules: Rules
    rows: Rows
    gone: Row = ()


class Games(Request, frozen=True):
    """Asks for the profiles."""


class Solve(Request, frozen=True):
    """Ranks the sets of a Taiwanese hand. Nobody can be dealt the `dead` cards."""

    cards: Row
    game: Key = DEFAULT_PROFILE
    rules: Rules | None = None
    players: Annotated[int, Meta(ge=2, le=6)] = 2
    policy: Key = "balanced"
    samples: Annotated[int, Meta(ge=2, le=limits.SOLVER_SAMPLES)] = 20_000
    seed: Count = 0
    dead: Row = ()


class Practice(Request, frozen=True):
    """Deals whatever `cards` leaves open. It may be empty, seven cards, a set, or a deal with or without its boards.

    A `game:` or `options:` line in it is obeyed, unless `override` is set. `players` defaults to those typed, or two.
    The same `seed` deals the same cards.
    """

    game: Key = DEFAULT_PROFILE
    cards: DealText = ""
    options: Options = {}
    override: bool = False
    players: Annotated[int, Meta(ge=2, le=6)] | None = None
    dead: Key = ""
    seed: Count | None = None


class Drill(Request, frozen=True):
    """Deals seven cards that test one topic. The same `seed` deals the same cards."""

    topic: Key
    seed: Count | None = None


class Chances(Request, frozen=True):
    """Asks for each row's odds, street by street."""

    rules: Rules
    sets: tuple[Rows, ...]
    boards: tuple[Row, ...]


class Review(Request, frozen=True):
    """Asks for the solver's verdicts on a hand."""

    seq: Count


class Mistakes(Request, frozen=True):
    """Asks for the sender's costliest recent moves."""


class Leaks(Request, frozen=True):
    """Asks for the sender's latest Taiwanese sets, each with its kind of mistake."""


class Suggest(AtTable, frozen=True):
    """Asks for the sender's best moves at a table of bots."""


class Position(Request, frozen=True):
    """Reads a typed position, or makes a random one under these house `options`."""

    game: Key = "pineapple"
    text: DealText = ""
    options: Options = {}


class Rank(Request, frozen=True):
    """Ranks a position's moves, with `played` among them."""

    text: DealText
    played: Rows | None = None
