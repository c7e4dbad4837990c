"""The settings, cards and players of one typed deal or position."""

import re
from collections.abc import Callable, Mapping, Sequence

import msgspec
from msgspec import Struct

from twinboard.engine.cards import Card
from twinboard.engine.deal import ROW_NAMES, Rows
from twinboard.engine.errors import NotationError, quoted, shortened
from twinboard.engine.games import profile
from twinboard.engine.reading.entries import Entry, no_label
from twinboard.engine.reading.glance import holds_set
from twinboard.engine.reading.groups import Group, Groups, groups_in
from twinboard.engine.reading.labels import name_in
from twinboard.engine.reading.lines import on_line
from twinboard.engine.reading.titles import profile_called
from twinboard.engine.reading.words import BOARD, GAME, OPTIONS

_NUMBERS = re.compile(r"\d++(?:, ?\d++){2,}+")
_OPTION_NAME = re.compile(r"\b(\w++) ?= ?")


class Player(Struct):
    """A player's rows, with the marks that followed the name."""

    name: str
    rows: Rows
    fantasyland: bool = False
    button: bool = False


class Sheet:
    """One deal's entries: its settings are read at once, and the rest are left in `entries`."""

    def __init__(self, entries: list[Entry], game: str, options: Mapping[str, object] | None = None) -> None:
        self.first_line = entries[0].number
        self.game, self.options = game, dict(options or {})
        settings = [entry for entry in entries if _is_setting(entry)]
        self.entries = [entry for entry in entries if not _is_setting(entry)]
        self.players: list[Player] = []
        self._names: set[str] = set()
        self._seen: dict[Card, int] = {}
        for count, entry in enumerate(entry for entry in settings if entry.sets(GAME)):
            with on_line(entry.number):
                if count:
                    raise NotationError("second_game", "a second 'game:' line; put '---' between deals")
                named = profile_called(entry.value) or entry.value.lower()
                self.game, self.options = named, self.options if named == game else {}
                profile(named)
        for entry in (entry for entry in settings if entry.sets(OPTIONS)):
            with on_line(entry.number):
                self.options |= options_in(entry.value)
                profile(self.game, self.options)
        self.rules = profile(self.game, self.options)

    def cards_of(self, entry: Entry) -> Groups:
        """The groups on all its lines. Each card must be in the deck and on no earlier line."""
        found = Groups([], [])
        for line in entry.lines:
            with on_line(line.number):
                on_this_line = groups_in(line.text)
                for card in (card for group in on_this_line.groups for card in group.cards):
                    self._take(card, line.number)
            groups = on_this_line.groups
            if len(entry.lines) > 1:
                groups = [group for group in groups if group.cards or group.row is not None]
            if len(found.groups) == len(ROW_NAMES) and groups and not BOARD.fullmatch(entry.keyword):
                raise no_label(line)
            found.groups += groups
            found.marks += on_this_line.marks
        return found

    def add_player(
        self, entry: Entry, found: Groups, rows_of: Callable[[list[Group], Sequence[int]], Rows]
    ) -> Player:
        name, marks = name_in(entry.label)
        if not found.groups:
            raise NotationError(
                "wrong_rows", f"{quoted(name)} has no cards", why="no_cards", name=shortened(name)
            )
        if name in self._names:
            raise NotationError(
                "duplicate_name",
                f"{quoted(name)} is in this deal twice; put '---' between deals",
                name=shortened(name),
            )
        self._names.add(name)
        rows = rows_of(found.groups, entry.lines[0].order)
        self.players.append(Player(name, rows, **dict.fromkeys(marks + found.marks, True)))
        return self.players[-1]

    def _take(self, card: Card, number: int) -> None:
        if card not in self.rules.deck:
            raise NotationError(
                "unknown_card", f"{card} is not in this game's deck", why="not_in_deck", card=card
            )
        if card in self._seen:
            where = "this line" if self._seen[card] == number else f"line {self._seen[card]}"
            raise NotationError(
                "duplicate_card",
                f"duplicate card {card}, already on {where}",
                why="earlier_line",
                card=card,
                earlier=self._seen[card],
            )
        self._seen[card] = number


def _is_setting(entry: Entry) -> bool:
    return (entry.sets(GAME) or entry.sets(OPTIONS)) and not holds_set(entry.value)


def options_in(text: str) -> dict[str, object]:
    """`key=value` pairs, where a value is JSON, a bare word, or numbers with commas between them."""
    stray, *parts = _OPTION_NAME.split(text.lower())
    if stray.strip():
        raise NotationError(
            "bad_option", f"write {quoted(stray)} as name=value", why="no_value", text=shortened(stray)
        )
    options: dict[str, object] = {}
    for key, typed in zip(parts[::2], parts[1::2], strict=True):
        value = typed.strip(" ,;")
        try:
            options[key] = msgspec.json.decode(f"[{value}]" if _NUMBERS.fullmatch(value) else value)
        except (msgspec.DecodeError, RecursionError):
            options[key] = value
    return options
