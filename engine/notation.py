"""Deals as text: read generously, written one way. docs/notation.md describes the format."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from twinboard.engine.cards import Cards
from twinboard.engine.deal import BOARD_SIZE, Deal, Rows, format_rows
from twinboard.engine.errors import NotationError
from twinboard.engine.games import DEFAULT_PROFILE, Rules, profile
from twinboard.engine.games.pineapple import FANTASYLAND
from twinboard.engine.reading.entries import entries_by_deal, only_deal
from twinboard.engine.reading.glance import holds_set
from twinboard.engine.reading.groups import Group, groups_in, split_at_pauses
from twinboard.engine.reading.labels import name_in
from twinboard.engine.reading.lines import on_line
from twinboard.engine.reading.rows import finished_rows
from twinboard.engine.reading.words import BOARD, DEAD
from twinboard.engine.settlement import Result
from twinboard.engine.sheet import Sheet

_ANY_SET = "2s / 9c 9d / Ah Kh Qh Jh"


class NamedDeal(Struct, frozen=True):
    """A deal with its profile, its players' names in seat order, and any house options."""

    game: str
    names: tuple[str, ...]
    deal: Deal
    options: dict[str, object] = {}

    @property
    def rules(self) -> Rules:
        return profile(self.game, self.options)

    def score(self) -> Result:
        return self.rules.score(self.deal)


def parse_deals(
    text: str, game: str = DEFAULT_PROFILE, options: Mapping[str, object] | None = None
) -> list[NamedDeal]:
    """Every deal in the text, as `game` with `options` unless it names a game of its own.

    Raises `NotationError`, naming the line, at the first fault.
    """
    return [_parse_deal(Sheet(entries, game, options)) for entries in entries_by_deal(text)]


def parse_deal(
    text: str, game: str = DEFAULT_PROFILE, options: Mapping[str, object] | None = None
) -> NamedDeal:
    """As `parse_deals`, for a text that must hold exactly one."""
    return _parse_deal(Sheet(only_deal(text, "deal"), game, options))


def parse_unfinished_deal(text: str, game: str, options: Mapping[str, object], first_name: str) -> NamedDeal:
    """As `parse_deal`, with any number of boards. A first player who has no name gets this one."""
    return _read_deal(Sheet(only_deal(text, "deal", nameless=first_name), game, options))


def parse_set(text: str) -> Rows:
    """One player's Taiwanese rows, in any form that a deal takes, with or without a name before them."""
    entry, *others = only_deal(text, "set", nameless="Me")
    if others:
        raise NotationError("many_deals", "Enter one set at a time.")
    groups = [group for line in entry.lines for group in groups_in(line.text).groups]
    order = entry.lines[0].order if entry.lines else ()
    return finished_rows(groups, order, profile(DEFAULT_PROFILE))


def format_deal(named: NamedDeal) -> str:
    """Text that `parse_deals` reads back."""
    deal, lines = named.deal, [f"game: {named.game}"]
    if named.options:
        values = {key: msgspec.json.encode(value).decode().strip('"') for key, value in named.options.items()}
        lines.append("options: " + " ".join(f"{key}={value}" for key, value in values.items()))
    button_matters = named.score() != named.rules.score(replace(deal, button=-1))
    for seat, (name, rows) in enumerate(zip(named.names, deal.sets, strict=True)):
        label = written_name(name)
        if deal.carry and deal.carry[seat]:
            label += " (fantasyland)"
        if button_matters and seat == deal.button:
            label += " (button)"
        lines.append(f"{label}: {format_rows(rows)}")
    lines += [f"board: {' '.join(board)}" for board in deal.boards]
    return "\n".join(lines) + "\n"


def written_name(name: str) -> str:
    """The name, in quotes if it would otherwise be read as something else."""
    with suppress(NotationError):
        first, *others = only_deal(f"{name}: {_ANY_SET}", "deal")
        if not others and first.value == _ANY_SET and name_in(first.label) == (name, []):
            return name
    return f'"{name}"'


def _parse_deal(sheet: Sheet) -> NamedDeal:
    named = _read_deal(sheet)
    with on_line(sheet.first_line, "deal"):
        sheet.rules.check_deal(named.deal)
    return named


def _read_deal(sheet: Sheet) -> NamedDeal:
    boards: list[Cards] = []
    for entry in sheet.entries:
        found = sheet.cards_of(entry)
        with on_line(entry.number):
            if BOARD.fullmatch(entry.keyword) and not _is_a_set(found.groups):
                boards += _boards_of(found.groups)
            elif entry.sets(DEAD) and not holds_set(entry.value):
                message = "a deal has no dead cards; the solver takes them under Rules, or with --dead"
                raise NotationError("wrong_rows", message, why="dead")
            else:
                player = sheet.add_player(entry, found, partial(finished_rows, rules=sheet.rules))
                sheet.rules.check_set(player.rows)
    players = sheet.players
    carry = tuple(FANTASYLAND * player.fantasyland for player in players)
    button = next((seat for seat, player in enumerate(players) if player.button), -1)
    deal = Deal(tuple(player.rows for player in players), tuple(boards), button, carry if any(carry) else ())
    return NamedDeal(sheet.game, tuple(player.name for player in players), deal, sheet.options)


def _is_a_set(groups: list[Group]) -> bool:
    """A player may be called Board: three rows and more cards than a board tell them apart."""
    sizes = [len(group.cards) for group in groups]
    return len(sizes) == 3 and sum(sizes) > BOARD_SIZE and 0 not in sizes


def _boards_of(groups: list[Group]) -> list[Cards]:
    filled = [group for group in groups if group.cards]
    parts = split_at_pauses(filled[0]) if len(filled) == 1 else [tuple(group.cards) for group in filled]
    if parts and all(len(part) == BOARD_SIZE for part in parts):
        return parts
    cards = tuple(card for part in parts for card in part)
    if len(cards) != BOARD_SIZE:
        raise NotationError(
            "wrong_boards",
            f"a board takes {BOARD_SIZE} cards, not {len(cards)}",
            why="typed",
            size=BOARD_SIZE,
            given=len(cards),
        )
    return [cards]
