"""What a host decides about a file of results, and what they are shown of it before it is imported."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from twinboard.storage.spreadsheets.sheet import MOST_POINTS, Answers

Points = Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
# Only `new` games are imported. While any is `unbalanced`, `alone`, `future` or a `clash`, none is.
GameStatus: TypeAlias = Literal["new", "duplicate", "skipped", "unbalanced", "alone", "future", "clash"]
PROBLEMS: tuple[GameStatus, ...] = ("unbalanced", "alone", "future", "clash")
# The club has other `results` or dealt `hands` on that night, or the game was imported before and then `voided`.
Clash: TypeAlias = Literal["results", "hands", "voided"]
Match: TypeAlias = Literal["name", "remembered", "chosen", "new"]


class Who(Struct, frozen=True, omit_defaults=True):
    """Whom a name in a file means: a `player`, whoever has or is given this `name`, or the `same_as` another in it."""

    player: str | None = None
    name: str | None = None
    same_as: str | None = None


class GameChange(Struct, frozen=True):
    """Corrects the game with this `index`. Null `points` take a name out of it. To `add` overrules a clash."""

    index: int
    night: date | None = None
    points: dict[str, Points | None] = {}
    action: Literal["add", "skip"] | None = None


class ImportChoices(Struct, frozen=True):
    """`names` is by the name in the file. The last two apply to every game that has no `action` of its own."""

    answers: Answers = Answers()
    names: dict[str, Who] = {}
    changes: tuple[GameChange, ...] = ()
    on_clash: Literal["ask", "add", "skip"] = "ask"
    skip_unbalanced: bool = False


class ImportedName(Struct, frozen=True):
    """A name as `written`, in so many `games`, and the `name` of whom it means. A newcomer has no `player` yet.

    A newcomer may be a misspelling of `similar`, who is in no game with them.
    """

    written: str
    games: int
    name: str
    player: str | None
    match: Match
    similar: Who | None = None


class PlannedGame(Struct, frozen=True):
    """A game with its changes made. `points` is by the names as written, and sums to `off`."""

    index: int
    line: int
    night: date
    points: dict[str, int]
    off: int
    status: GameStatus
    clash: Clash | None


class ImportedTotal(Struct, frozen=True):
    """What the new games come to for one player."""

    name: str
    player: str | None
    games: int
    net: int
