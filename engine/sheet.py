"""The labelled lines that deals and positions are typed in."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import msgspec
from msgspec import Struct

from twinboard.engine.cards import Card, Cards, parse_cards, plain
from twinboard.engine.deal import Rows
from twinboard.engine.errors import NotationError, TwinboardError, quoted
from twinboard.engine.games import profile

_SEPARATOR = re.compile(r"[-‐-―−─_=\s]{2,}|[–—―]")
_LABELLED = re.compile(r"(.*)[:：﹕︰∶](.*)")
_ROW_BREAK = re.compile(r"[/|\\⁄∕]")
_QUOTED = re.compile(r'["“](.+)["”]')
_MARKED = re.compile(r"(.+?) ?([(（][^()（）]*[)）])")
_MARKS = {"(fantasyland)": "fantasyland", "(fl)": "fantasyland", "(button)": "button"}


class Line(Struct):
    number: int
    label: str
    value: str

    def sets(self, setting: str) -> bool:
        """A player may be called Game, but a player's line has rows."""
        return plain(self.label).lower() == setting and not _ROW_BREAK.search(plain(self.value))


class Player(Struct):
    name: str
    rows: Rows
    fantasyland: bool = False
    button: bool = False


def split_deals(text: str) -> list[list[Line]]:
    deals: list[list[Line]] = [[]]
    for number, raw in enumerate(re.split(r"\r\n|[\r\n\u2028]", text), start=1):
        tidy = plain(raw)
        if _SEPARATOR.fullmatch(tidy):
            deals.append([])
        elif tidy and not tidy.startswith("#"):
            found = _LABELLED.fullmatch(raw)
            if not found or not plain(found[1]):
                raise NotationError(
                    "no_label", f"line {number}: {quoted(tidy)} needs a name or 'board', then a colon"
                )
            deals[-1].append(Line(number, " ".join(found[1].strip("\ufeff\u200b").split()), found[2]))
    if not any(deals):
        raise NotationError(
            "no_deal", "there is no deal here; a player's line is like 'Mei: 2s / 9c 9d / Ah Kh Qh Jh'"
        )
    return [lines for lines in deals if lines]


class Sheet:
    """One deal's lines: its settings are read at once, and the rest are left in `lines`."""

    def __init__(self, lines: list[Line], game: str, options: Mapping[str, object] | None = None) -> None:
        self.first_line = lines[0].number
        self.game, self.options = game, dict(options or {})
        self.lines = [line for line in lines if not line.sets("game") and not line.sets("options")]
        self.players: list[Player] = []
        self._seen: dict[Card, int] = {}
        for count, line in enumerate(line for line in lines if line.sets("game")):
            with on_line(line.number):
                if count:
                    raise NotationError("second_game", "a second 'game:' line; put '---' between deals")
                named = re.sub(r"[\s_‐-―]+", "-", plain(line.value).lower()).strip(".,;。")
                self.game, self.options = named, self.options if named == game else {}
                profile(named)
        for line in (line for line in lines if line.sets("options")):
            with on_line(line.number):
                self.options |= _options_in(line.value)
                profile(self.game, self.options)
        self.rules = profile(self.game, self.options)

    def cards_on(self, line: Line) -> list[Cards]:
        """The line's groups of cards, each of which must be in the deck and on no earlier line."""
        groups = [parse_cards(group) for group in _ROW_BREAK.split(plain(line.value))]
        for card in (card for group in groups for card in group):
            if card not in self.rules.deck:
                raise NotationError("unknown_card", f"{card} is not in this game's deck")
            if card in self._seen:
                where = "this line" if self._seen[card] == line.number else f"line {self._seen[card]}"
                raise NotationError("duplicate_card", f"duplicate card {card}, already on {where}")
            self._seen[card] = line.number
        return groups

    def add_player(self, line: Line, groups: list[Cards]) -> Player:
        if len(groups) != 3:
            raise NotationError(
                "wrong_rows", f"a player needs 3 rows, top / middle / bottom, not {len(groups)}"
            )
        name, marks = _unmarked(line.label)
        name = found[1] if (found := _QUOTED.fullmatch(name)) else name
        if any(player.name == name for player in self.players):
            raise NotationError(
                "duplicate_name", f"{quoted(name)} is in this deal twice; put '---' between deals"
            )
        self.players.append(Player(name, Rows(*groups), **dict.fromkeys(marks, True)))
        return self.players[-1]


def quoted_name(name: str) -> str:
    """The name, in quotes if it would otherwise be read as something else."""
    return (
        f'"{name}"' if plain(name).startswith("#") or _QUOTED.fullmatch(name) or _unmarked(name)[1] else name
    )


@contextmanager
def on_line(number: int, where: str = "line") -> Iterator[None]:
    try:
        yield
    except TwinboardError as error:
        cause = error.message[0].lower() + error.message[1:] if error.message[1].islower() else error.message
        raise NotationError(error.code, f"{where} {number}: {cause}") from error


def _unmarked(label: str) -> tuple[str, list[str]]:
    marks = []
    while (found := _MARKED.fullmatch(label)) and (
        mark := _MARKS.get(plain(found[2]).lower().replace(" ", ""))
    ):
        label = found[1]
        marks.append(mark)
    return label, marks


def _options_in(text: str) -> dict[str, object]:
    """`key=value` pairs, where a value is JSON or a bare word."""
    stray, *parts = re.split(r"(\w+) ?= ?", plain(text).lower())
    if stray.strip():
        raise NotationError("bad_option", f"write {quoted(stray)} as name=value")
    options: dict[str, object] = {}
    for key, typed in zip(parts[::2], parts[1::2], strict=True):
        try:
            options[key] = msgspec.json.decode(typed.strip(" ,;"))
        except (msgspec.DecodeError, RecursionError):
            options[key] = typed.strip(" ,;")
    return options
