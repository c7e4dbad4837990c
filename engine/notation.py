"""Deals as text: read generously, written one way. docs/notation.md describes the format."""

import re
from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from twinboard.engine.cards import Cards, plain
from twinboard.engine.deal import BOARD_SIZE, Deal, Rows
from twinboard.engine.errors import NotationError
from twinboard.engine.games import DEFAULT_PROFILE, Rules, profile
from twinboard.engine.games.pineapple import FANTASYLAND
from twinboard.engine.settlement import Result
from twinboard.engine.sheet import Sheet, groups_in, on_line, only_deal, quoted_name, split_deals

_BOARD = re.compile(r"(boards?|公共牌) ?#?[12ab]?")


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
    return [_parse_deal(Sheet(lines, game, options)) for lines in split_deals(text)]


def parse_deal(
    text: str, game: str = DEFAULT_PROFILE, options: Mapping[str, object] | None = None
) -> NamedDeal:
    """As `parse_deals`, for a text that must hold exactly one."""
    return _parse_deal(Sheet(only_deal(text, "deal"), game, options))


def parse_set(text: str) -> Rows:
    """One player's rows, as `top / middle / bottom`, with or without a name before them."""
    groups = groups_in(plain(text).rpartition(":")[2])
    if len(groups) != 3:
        raise NotationError(
            "wrong_rows", f"a set needs 3 rows, top / middle / bottom, not {len(groups)}", given=len(groups)
        )
    return Rows(*groups)


def format_deal(named: NamedDeal) -> str:
    """Text that `parse_deals` reads back."""
    deal, lines = named.deal, [f"game: {named.game}"]
    if named.options:
        values = {key: msgspec.json.encode(value).decode().strip('"') for key, value in named.options.items()}
        lines.append("options: " + " ".join(f"{key}={value}" for key, value in values.items()))
    button_matters = named.score() != named.rules.score(replace(deal, button=-1))
    for seat, (name, rows) in enumerate(zip(named.names, deal.sets, strict=True)):
        label = quoted_name(name)
        if deal.carry and deal.carry[seat]:
            label += " (fantasyland)"
        if button_matters and seat == deal.button:
            label += " (button)"
        lines.append(f"{label}: {' / '.join(map(' '.join, rows))}")
    lines += [f"board: {' '.join(board)}" for board in deal.boards]
    return "\n".join(lines) + "\n"


def _parse_deal(sheet: Sheet) -> NamedDeal:
    boards: list[Cards] = []
    for line in sheet.lines:
        with on_line(line.number):
            groups = sheet.cards_on(line)
            # A player may be called Board: three rows and more cards than a board tell them apart.
            if _BOARD.fullmatch(line.keyword) and (len(groups) != 3 or sum(map(len, groups)) <= BOARD_SIZE):
                boards += _boards_of(groups)
            else:
                sheet.rules.check_set(sheet.add_player(line, groups).rows)
    players = sheet.players
    carry = tuple(FANTASYLAND * player.fantasyland for player in players)
    button = next((seat for seat, player in enumerate(players) if player.button), -1)
    deal = Deal(tuple(player.rows for player in players), tuple(boards), button, carry if any(carry) else ())
    with on_line(sheet.first_line, "deal"):
        sheet.rules.check_deal(deal)
    return NamedDeal(sheet.game, tuple(player.name for player in players), deal, sheet.options)


def _boards_of(groups: list[Cards]) -> list[Cards]:
    if all(len(group) == BOARD_SIZE for group in groups):
        return groups
    cards = tuple(card for group in groups for card in group)
    if len(cards) != BOARD_SIZE:
        raise NotationError(
            "wrong_boards",
            f"a board takes {BOARD_SIZE} cards, not {len(cards)}",
            why="typed",
            size=BOARD_SIZE,
            given=len(cards),
        )
    return [cards]
