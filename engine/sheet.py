"""The labelled lines that deals and positions are typed in."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import msgspec
from msgspec import Struct

from twinboard.engine.cards import Card, Cards, parse_cards, plain
from twinboard.engine.deal import Rows
from twinboard.engine.errors import NotationError, TwinboardError, quoted, shortened
from twinboard.engine.games import profile

# One character can normalise to eighteen, so a line is measured before anything else is done to it.
LINE_LENGTH = 500

_LINE_BREAK = re.compile(r"\r\n|[\r\n\u2028]")
_SEPARATOR = re.compile(r"[-‐-―−─_=\s]{2,}|[–—―]")
_COLONS = ":：﹕︰∶"
_LABELLED = re.compile(rf"(.*)[{_COLONS}](.*)")
_ROW_BREAK = re.compile(r"[/|\\⁄∕]")
_QUOTED = re.compile(r'["“](.+)["”]')
_OPTION_NAME = re.compile(r"\b(\w++) ?= ?")
_MARKS = {"(fantasyland)": "fantasyland", "(fl)": "fantasyland", "(button)": "button"}
_LONGEST_MARK = 40


class Line(Struct):
    """`label` is as it was typed. `keyword` is its plain, lower-case form, and `value` is plain too."""

    number: int
    label: str
    keyword: str
    value: str

    def sets(self, setting: str) -> bool:
        """A player may be called Game, but a player's line has rows."""
        return self.keyword == setting and not _ROW_BREAK.search(self.value)


class Player(Struct):
    """A player's line, with the marks that followed the name."""

    name: str
    rows: Rows
    fantasyland: bool = False
    button: bool = False


def split_deals(text: str) -> list[list[Line]]:
    deals: list[list[Line]] = [[]]
    for number, raw in enumerate(_LINE_BREAK.split(text), start=1):
        typed = " ".join(raw.split())
        start = plain(typed[:LINE_LENGTH])
        if start.startswith("#"):
            continue
        if len(typed) > LINE_LENGTH and not _SEPARATOR.fullmatch(typed):
            raise NotationError(
                "line_too_long",
                f"line {number}: a line can have at most {LINE_LENGTH} characters, not {len(typed):,}",
                line=number,
                most=LINE_LENGTH,
                given=len(typed),
            )
        if _SEPARATOR.fullmatch(start):
            deals.append([])
        elif start:
            deals[-1].append(_labelled(number, typed))
    if not any(deals):
        raise NotationError(
            "no_deal", "there is no deal here; a player's line is like 'Mei: 2s / 9c 9d / Ah Kh Qh Jh'"
        )
    return [lines for lines in deals if lines]


def only_deal(text: str, what: str) -> list[Line]:
    """The lines of a text that may hold just one. `what` names it in the error."""
    first, *others = split_deals(text)
    if others:
        raise NotationError("many_deals", f"Enter one {what} at a time.")
    return first


class Sheet:
    """One deal's lines: its settings are read at once, and the rest are left in `lines`."""

    def __init__(self, lines: list[Line], game: str, options: Mapping[str, object] | None = None) -> None:
        self.first_line = lines[0].number
        self.game, self.options = game, dict(options or {})
        self.lines = [line for line in lines if not line.sets("game") and not line.sets("options")]
        self.players: list[Player] = []
        self._names: set[str] = set()
        self._seen: dict[Card, int] = {}
        for count, line in enumerate(line for line in lines if line.sets("game")):
            with on_line(line.number):
                if count:
                    raise NotationError("second_game", "a second 'game:' line; put '---' between deals")
                named = re.sub(r"[\s_‐-―]+", "-", line.value.lower()).strip(".,;。")
                self.game, self.options = named, self.options if named == game else {}
                profile(named)
        for line in (line for line in lines if line.sets("options")):
            with on_line(line.number):
                self.options |= options_in(line.value)
                profile(self.game, self.options)
        self.rules = profile(self.game, self.options)

    def cards_on(self, line: Line) -> list[Cards]:
        """The line's groups of cards, each of which must be in the deck and on no earlier line."""
        groups = groups_in(line.value)
        for card in (card for group in groups for card in group):
            if card not in self.rules.deck:
                raise NotationError(
                    "unknown_card", f"{card} is not in this game's deck", why="not_in_deck", card=card
                )
            if card in self._seen:
                where = "this line" if self._seen[card] == line.number else f"line {self._seen[card]}"
                raise NotationError(
                    "duplicate_card",
                    f"duplicate card {card}, already on {where}",
                    why="earlier_line",
                    card=card,
                    earlier=self._seen[card],
                )
            self._seen[card] = line.number
        return groups

    def add_player(self, line: Line, groups: list[Cards]) -> Player:
        if len(groups) != 3:
            raise NotationError(
                "wrong_rows",
                f"a player needs 3 rows, top / middle / bottom, not {len(groups)}",
                given=len(groups),
            )
        name, marks = _unmarked(line.label)
        name = found[1] if (found := _QUOTED.fullmatch(name)) else name
        if name in self._names:
            raise NotationError(
                "duplicate_name",
                f"{quoted(name)} is in this deal twice; put '---' between deals",
                name=shortened(name),
            )
        self._names.add(name)
        self.players.append(Player(name, Rows(*groups), **dict.fromkeys(marks, True)))
        return self.players[-1]


def groups_in(text: str) -> list[Cards]:
    return [parse_cards(group) for group in _ROW_BREAK.split(text)]


def has_label(text: str) -> bool:
    return any(colon in text for colon in _COLONS)


def quoted_name(name: str) -> str:
    """The name, in quotes if it would otherwise be read as something else."""
    return (
        f'"{name}"' if plain(name).startswith("#") or _QUOTED.fullmatch(name) or _unmarked(name)[1] else name
    )


@contextmanager
def on_line(number: int, whole: str | None = None) -> Iterator[None]:
    """Adds a line's number to any error. With `whole`, the fault is in the deal or position that starts there."""
    try:
        yield
    except TwinboardError as error:
        cause = error.message[0].lower() + error.message[1:] if error.message[1].islower() else error.message
        where, place = (f"the {whole} from line", "from_line") if whole else ("line", "line")
        values = error.values | {place: number}
        raise NotationError(error.code, f"{where} {number}: {cause}", error.why, **values) from error


def _labelled(number: int, typed: str) -> Line:
    found = _LABELLED.fullmatch(typed)
    if not found or not (keyword := plain(found[1]).lower()):
        raise NotationError(
            "no_label",
            f"line {number}: {quoted(plain(typed))} needs a name or 'board', then a colon",
            line=number,
            text=shortened(plain(typed)),
        )
    return Line(number, found[1].strip("\ufeff\u200b").strip(), keyword, plain(found[2]))


def _unmarked(label: str) -> tuple[str, list[str]]:
    """The name, and the marks in brackets that followed it."""
    marks, end = [], len(label)
    while (start := max(label.rfind(bracket, max(1, end - _LONGEST_MARK), end) for bracket in "(（")) > 0:
        if not (mark := _MARKS.get(plain(label[start:end]).lower().replace(" ", ""))):
            break
        marks.append(mark)
        end = start - 1 if label[start - 1] == " " else start
    return label[:end], marks


def options_in(text: str) -> dict[str, object]:
    """`key=value` pairs, where a value is JSON or a bare word."""
    stray, *parts = _OPTION_NAME.split(text.lower())
    if stray.strip():
        raise NotationError(
            "bad_option", f"write {quoted(stray)} as name=value", why="no_value", text=shortened(stray)
        )
    options: dict[str, object] = {}
    for key, typed in zip(parts[::2], parts[1::2], strict=True):
        try:
            options[key] = msgspec.json.decode(typed.strip(" ,;"))
        except (msgspec.DecodeError, RecursionError):
            options[key] = typed.strip(" ,;")
    return options
