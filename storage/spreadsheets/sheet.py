"""What a file of results says, and what it can leave open."""

from datetime import date
from typing import Literal, TypeAlias

from msgspec import Struct

from twinboard.engine.errors import TwinboardError

LARGEST_FILE = 4 * 2**20
MOST_GAMES = 10_000
MOST_RESULTS = 100_000
MOST_NAMES = 200
MOST_POINTS = 1_000_000_000
EARLIEST_NIGHT = date(1970, 1, 2)
LONGEST_NAME = 100
MOST_CELLS = 500_000
MOST_LINES = 150_000
MOST_COLUMNS = 16_384
MOST_TABS = 100
LARGEST_UNPACKED = 32 * 2**20

Shape: TypeAlias = Literal["row_a_night", "row_a_player", "row_a_result", "splitwise", "pokernow"]
Topic: TypeAlias = Literal["date_order", "year", "night", "decimal_mark", "scale", "tab"]
Scale: TypeAlias = Literal["0.01", "0.1", "1", "10", "100", "1000"]


class SheetError(TwinboardError):
    """A file that cannot be read as results. Its code is `bad_file`."""


class Answers(Struct, frozen=True):
    """What a file may leave open. `year` is that of its first night, and `night` dates a file that has no dates.

    Amounts are multiplied by `scale`. `tab` is a sheet of a workbook, and `zone` the time zone of moments in UTC.
    """

    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    year: int | None = None
    night: date | None = None
    decimal_mark: Literal[".", ","] | None = None
    scale: Scale | None = None
    tab: str | None = None
    zone: str | None = None


class Question(Struct, frozen=True):
    """A field of `Answers` that is needed, because of the `text` on this `line`. A year or a night has no `choices`."""

    topic: Topic
    line: int
    text: str
    choices: tuple[str, ...] = ()


class Remark(Struct, frozen=True):
    """Something that was left out or assumed, for whoever imports. `message` is English, and `values` fill it."""

    kind: str
    message: str
    values: dict[str, str | int] = {}


class SheetGame(Struct, frozen=True):
    """One game, which starts on this `line`, with the points of each name as written. They may not sum to zero."""

    night: date
    line: int
    points: dict[str, int]


class Sheet(Struct, frozen=True):
    """The games are in the order of their nights. There are none while any question is open."""

    shape: Shape | None
    games: list[SheetGame]
    questions: list[Question] = []
    remarks: list[Remark] = []
