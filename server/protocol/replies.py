"""What each request's `ok` adds, and the error that can come in its place."""

from datetime import date

from msgspec import UNSET, Struct, UnsetType

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.fairness import Measure
from twinboard.engine.games import Rules, SeatView
from twinboard.engine.games.options import HouseOption
from twinboard.engine.games.protocol import Appraisal, Layout
from twinboard.engine.settlement import SweepName
from twinboard.engine.strategy.advice import Verdict
from twinboard.engine.strategy.leaks import Leak
from twinboard.engine.strategy.suggestion import RankedSet, Suggestion
from twinboard.server.protocol.imports import GameStatus, ImportedName, ImportedTotal, PlannedGame
from twinboard.server.protocol.pushes import (
    Addresses,
    ChatLine,
    HouseOptions,
    ReturnStatus,
    ShownResult,
    Standing,
)
from twinboard.storage.clubs import WayIn
from twinboard.storage.ledger.calendar import Season
from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.nights import Feat, Night
from twinboard.storage.ledger.records import Receipt
from twinboard.storage.ledger.report import ChartPoint, Report
from twinboard.storage.ledger.seasons import ClubRecords, NightPoint, Rival, SeasonLine
from twinboard.storage.ledger.skill import Skill
from twinboard.storage.spreadsheets.sheet import Question, Remark, Shape


class ErrorReply(Struct, frozen=True, tag="error"):
    """`id` is null if the frame had none that could be read. `why` and `values` are as in `TwinboardError`."""

    id: int | None
    code: str
    message: str
    why: str = ""
    values: dict[str, str | int] = {}


class Reply(Struct, frozen=True):
    """The fields that follow `type` and `id` in an `ok`. By itself, it adds none."""


# Signing in


class Pong(Reply, frozen=True):
    """The server's time, and the build of the web client that it serves."""

    now: int
    build: str


class Created(Reply, frozen=True):
    """The sender is the new club's host."""

    player: str
    token: str
    invite: str


class Joined(Reply, frozen=True):
    """`name` is as it was stored, with a number after it if it looked like another."""

    player: str
    token: str
    name: str


class Resumed(Reply, frozen=True):
    """Who the token belongs to."""

    player: str


class Claimed(Reply, frozen=True):
    """`table` is one where the player has a seat."""

    player: str
    token: str
    table: str | None


class ReturnAsked(Reply, frozen=True):
    """`code` is also shown to whoever can answer. Once `status` is `allowed`, `resume` with the token.

    With `needs_player`, the player is at a table, and only they can allow it. `passphrase` is whether they have one.
    """

    status: ReturnStatus
    request: str = ""
    code: str = ""
    expires: int = 0
    needs_player: bool = False
    passphrase: bool = False


class ShownDevice(Struct, frozen=True):
    """`added` is 0, and `way` null, if they were not recorded. `current` marks the device that asked."""

    device: str
    label: str
    added: int
    way: WayIn | None
    online: bool
    current: bool


class DeviceList(Reply, frozen=True):
    """Oldest first. `passphrase` is whether their player has one."""

    devices: list[ShownDevice]
    passphrase: bool


class NotificationSetup(Reply, frozen=True):
    """`key` is the club's `applicationServerKey`, in base64url. `endpoint` is this device's, if it has subscribed."""

    key: str
    endpoint: str | None


# The club


class Following(Addresses, Reply, frozen=True):
    """How friends can reach the server."""


class ListedClub(Struct, frozen=True):
    """`people` leaves out bots and the removed."""

    club: str
    name: str
    named_after: str | None
    host_name: str
    people: int
    created: int


class ClubList(Reply, frozen=True):
    """The newest first, with clubs of one person after the rest. With `more`, some are left out."""

    clubs: list[ListedClub]
    more: bool


class QrCode(Reply, frozen=True):
    """Each row is a string of 0 and 1."""

    rows: list[str]


class PlayerFound(Reply, frozen=True):
    """Null if the name means nobody."""

    player: str | None


class PlayerAdded(Reply, frozen=True):
    """The new guest, with the name as it was stored."""

    player: str
    name: str


class Renamed(Reply, frozen=True):
    """The name as it was stored."""

    name: str


class SignInCode(Reply, frozen=True):
    """A one-use code for `claim`."""

    code: str


class NewInvite(Reply, frozen=True):
    """The invite that has replaced the old one."""

    invite: str


# Tables


class TableOpened(Reply, frozen=True):
    """The new table's id."""

    table: str


class Readied(Reply, frozen=True):
    """`entropy_used` is false if another of the player's devices was first."""

    entropy_used: bool


class BotSeated(Reply, frozen=True):
    """The bot's id."""

    player: str


class RecentChat(Reply, frozen=True):
    """Oldest first, without reactions."""

    lines: list[ChatLine]


class HandResult(Reply, frozen=True):
    """A scored hand."""

    result: ShownResult


# The ledger


class Details(Struct, frozen=True):
    """An event's own short fields. Which are present depends on its kind."""

    game: str | UnsetType = UNSET
    table: str | UnsetType = UNSET
    hand: int | UnsetType = UNSET
    by: str | UnsetType = UNSET
    reason: str | UnsetType = UNSET
    target: int | UnsetType = UNSET
    player: str | UnsetType = UNSET
    opponent: str | UnsetType = UNSET
    points: int | UnsetType = UNSET
    into: str | UnsetType | None = UNSET
    name: str | UnsetType = UNSET
    restores: int | UnsetType = UNSET
    imported: int | UnsetType = UNSET
    file: str | UnsetType = UNSET
    games: int | UnsetType = UNSET
    replaces: int | UnsetType = UNSET


class Summary(Struct, frozen=True):
    """A record as one line of the history. `share` is the filtered player's part: all, top, middle and bottom.

    `sweep` says what the `sweepers` won, if there are any. `night` is the one that it counts in.
    A hand has `house_rules` if it was not played by its game's usual ones.
    """

    seq: int
    at: int
    kind: str
    nets: dict[str, int]
    sweepers: list[str]
    auto: list[str]
    voided_by: int | None
    share: list[int] | None
    details: Details
    sweep: SweepName | None
    night: date
    house_rules: bool


class Recorded(Reply, frozen=True):
    """The number of the record that was written, or of the one that a repeat found."""

    seq: int


class Booked(Reply, frozen=True):
    """`new` is false if the cards were in the ledger already. That record then `differs` if its players or rules do."""

    seq: int
    new: bool
    differs: bool = False


class ResultsEntered(Reply, frozen=True):
    """`new` is false if the ledger had them already. It is then `resent` if this very `key` put them there."""

    seq: int
    new: bool
    resent: bool = False


class NightsReport(Reply, frozen=True):
    """`nights` is one page of those `listed`, newest first. All the rest is over the whole period.

    `played` leaves out dates with only corrections. `earlier` and `later` are the nights around the dates asked.
    `chart_by_time` is empty unless the period has exactly one night.
    """

    nights: list[Night]
    listed: int
    played: int
    hands: int
    first_night: date | None
    last_night: date | None
    lines: list[SeasonLine]
    records: ClubRecords
    biggest_hand: Feat | None
    chart: list[NightPoint]
    chart_by_time: list[ChartPoint]
    rivals: list[Rival]
    earlier: date | None
    later: date | None


class Uploaded(Reply, frozen=True):
    """How many bytes of the file the server has."""

    received: int


class ImportPreview(Reply, frozen=True):
    """`games` is one page of those `listed`, and `counts` is of them all. There are none while there are `questions`.

    `totals`, the two nights and `digest` are of the new games.
    """

    shape: Shape | None
    questions: list[Question]
    remarks: list[Remark]
    names: list[ImportedName]
    games: list[PlannedGame]
    listed: int
    counts: dict[GameStatus, int]
    totals: list[ImportedTotal]
    first_night: date | None
    last_night: date | None
    digest: str


class Imported(Reply, frozen=True):
    """The import's record, or null if the file had no new games."""

    seq: int | None
    games: int


class ListedImport(Struct, frozen=True):
    """Of its `games`, so many are still `standing`."""

    seq: int
    at: int
    by: str
    file: str
    games: int
    standing: int
    first_night: date
    last_night: date


class ImportList(Reply, frozen=True):
    """Newest first."""

    imports: list[ListedImport]


class ImportUndone(Reply, frozen=True):
    """How many games this request voided."""

    games: int


class CurrentStandings(Reply, frozen=True):
    """Best first."""

    standings: list[Standing]


class SpanReport(Reply, frozen=True):
    """Who is up over a span, and from whom."""

    report: Report


class PeriodList(Reply, frozen=True):
    """`tables` has the id of every table that the club has had, in the order of their numbers.

    `seasons` is oldest first. `latest_night` is the last up to `tonight` on which people played.
    Results that are dated before `period_from` count in no period.
    `open_ended` has the ids of the seasons with no end of their own, whose `last` is the eve of the next.
    """

    closings: list[Summary]
    tables: list[str]
    zone: str
    tonight: date
    latest_night: date | None
    seasons: list[Season]
    period_from: date | None
    open_ended: list[str]


class HistoryPage(Reply, frozen=True):
    """Newest first. With `more`, lower `through` for the next page."""

    records: list[Summary]
    more: bool


class OpenedRecord(Reply, frozen=True):
    """`may_void` is whether the sender could void it now.

    Only a hand has the last five. `text` is the deal in notation, with today's names.
    """

    record: Summary
    entries: list[Entry]
    receipt: Receipt
    may_void: bool
    result: ShownResult | UnsetType = UNSET
    restored_by: int | UnsetType | None = UNSET
    replaced_by: int | UnsetType | None = UNSET
    text: str | UnsetType = UNSET
    options: HouseOptions | UnsetType = UNSET


class RecordHashes(Reply, frozen=True):
    """In the order asked, with null where there is no record."""

    hashes: list[str | None]


class ExportPiece(Reply, frozen=True):
    """Send `after` and `through` back for the next piece, until they are equal."""

    text: str
    after: int
    through: int


class CardsDealt(Struct, frozen=True):
    """What one player was dealt, beside what chance gives."""

    player: str
    hands: int
    measures: list[Measure]


class FairnessReport(Reply, frozen=True):
    """Over the latest dealt hands."""

    hands: int
    players: list[CardsDealt]


# The solver


class Profile(Struct, frozen=True):
    """`options` names the fields of `rules` that a host may change, and `house_options` describes them."""

    rules: Rules
    max_players: int
    options: tuple[str, ...]
    title: str
    house_options: tuple[HouseOption, ...]


class Profiles(Reply, frozen=True):
    """`games` is by name, and `families` by the `family` in their rules. `default` is played if none is named."""

    games: dict[str, Profile]
    families: dict[str, Layout]
    default: str


class Appraised(Reply, frozen=True):
    """What the rows make so far."""

    appraisal: Appraisal


class Solved(Reply, frozen=True):
    """All 105 sets, best first, and in the same order the kind of mistake that each is."""

    samples: int
    sets: tuple[RankedSet, ...]
    leaks: list[Leak | None]


class PracticeDeal(Reply, frozen=True):
    """Seven cards, with the opponents' sets and the boards. `played` is how the cards were set, if that was typed.

    `names` are those of the opponents who were typed. `button` is a seat, where the player's is 0.
    A loss is divided by `grade_scale` before it is graded. `text` is what was typed, without its rules or any talk.
    """

    rules: Rules
    cards: Cards
    opponents: list[Rows]
    boards: tuple[Cards, ...]
    game: str
    options: HouseOptions
    played: Rows | None
    names: tuple[str, ...]
    button: int
    dead: Cards
    grade_scale: float
    text: str


class DrillHand(Reply, frozen=True):
    """Seven cards, and the game to set them in."""

    game: str
    cards: Cards


class WinOdds(Reply, frozen=True):
    """Indexed by street (from before the flop), board, row and seat."""

    chances: list[list[list[list[float]]]]


class PracticePosition(Reply, frozen=True):
    """What the player to act sees, and the same as text."""

    game: str
    rules: Rules
    view: SeatView
    text: str
    options: HouseOptions


class Suggested(Reply, frozen=True):
    """Best first."""

    moves: list[Suggestion]


class Ranked(Reply, frozen=True):
    """The best moves, and the value of the one that was played.

    `margin` is the uncertainty in what that move gives up, where the search draws cards at random.
    """

    moves: list[Suggestion]
    played: Suggestion | None
    margin: float | None


class Decision(Struct, frozen=True):
    """A verdict, the rows that its move was added to, and the text that sets it again at the practice desk."""

    verdict: Verdict
    placed: Rows
    text: str


class Review(Struct, frozen=True):
    """Each player's moves with the solver's verdicts, or the reason that there are none. It is also what is cached.

    `problem` is the message of a `cannot_model` error, and `why` is that error's. In Taiwanese,
    `expected` has what each of the result's pairs was worth once the cards were set, before the boards came.
    `auto` lists the players for whom the server moved.
    """

    game: str
    decisions: dict[str, list[Decision]]
    problem: str | None = None
    why: str = ""
    expected: list[float] = []
    options: HouseOptions = {}
    auto: list[str] = []


class Reviewed(Reply, frozen=True):
    """The solver's verdicts on one hand."""

    review: Review


class SkillReport(Reply, frozen=True):
    """`pending` is how many hands are still to be reviewed, up to a batch."""

    pending: int
    players: list[Skill]


class Mistake(Struct, frozen=True):
    """The worst move of one hand: its position as text, and the points that it gave up."""

    seq: int
    game: str
    text: str
    lost: float
    options: HouseOptions
    players: int


class WorstMistakes(Reply, frozen=True):
    """Costliest first."""

    pending: int
    mistakes: list[Mistake]


class GradedHand(Struct, frozen=True):
    """A set that the player chose. `cost` is what it gave up, in points of the usual game heads-up."""

    at: int
    leak: Leak | None
    cost: float


class LeakExample(Struct, frozen=True):
    """The costliest set of one kind. `cost` is on the grades' scale, and `lost` is what it gave up to its table."""

    leak: Leak
    cost: float
    lost: float
    game: str
    options: HouseOptions
    players: int
    played: Rows
    best: Rows


class LeakReport(Reply, frozen=True):
    """`hands` are oldest first. `pending` is how many are still to be reviewed, up to a batch."""

    pending: int
    hands: list[GradedHand]
    examples: list[LeakExample]
