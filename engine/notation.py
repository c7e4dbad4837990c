"""Deals as text: read generously, written one way. docs/notation.md describes the format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from twinboard.engine.cards import Card, Cards, parse_cards, plain
from twinboard.engine.deal import Deal, Rows
from twinboard.engine.errors import NotationError, TwinboardError, quoted
from twinboard.engine.games import DEFAULT_PROFILE, profile
from twinboard.engine.settlement import Result

_SEPARATOR = re.compile(r"[-‐-―−─_=\s]{2,}|[–—―]")
_LABELLED = re.compile(r"(.*)[:：﹕︰∶](.*)")
_BOARD = re.compile(r"boards? ?#?[12ab]?", re.IGNORECASE)
_ROW_BREAK = re.compile(r"[/|\\⁄∕]")
_QUOTED = re.compile(r'["“](.+)["”]')


class NamedDeal(Struct, frozen=True):
    """A deal with its profile and its players' names, in seat order."""

    game: str
    names: tuple[str, ...]
    deal: Deal

    def score(self) -> Result:
        return profile(self.game).score(self.deal)


class _Line(Struct):
    number: int
    label: str
    value: str

    @property
    def names_game(self) -> bool:
        return plain(self.label).lower() == "game" and not _ROW_BREAK.search(plain(self.value))


def parse_deals(text: str, game: str = DEFAULT_PROFILE) -> list[NamedDeal]:
    """Every deal in the text, as `game` unless it says otherwise.

    Raises `NotationError`, naming the line, at the first fault.
    """
    deals = [_parse_deal(lines, game) for lines in _split(text) if lines]
    if not deals:
        raise NotationError(
            "no_deal", "there is no deal here; a player's line is like 'Mei: 2s / 9c 9d / Ah Kh Qh Jh'"
        )
    return deals


def format_deal(named: NamedDeal) -> str:
    """Text that `parse_deals` reads back."""
    lines = [f"game: {named.game}"]
    for name, rows in zip(named.names, named.deal.sets, strict=True):
        label = f'"{name}"' if plain(name).startswith("#") or _QUOTED.fullmatch(name) else name
        lines.append(f"{label}: {' / '.join(map(' '.join, rows))}")
    lines += [f"board: {' '.join(board)}" for board in named.deal.boards]
    return "\n".join(lines) + "\n"


def _split(text: str) -> Iterator[list[_Line]]:
    lines: list[_Line] = []
    for number, raw in enumerate(re.split(r"\r\n|[\r\n\u2028]", text), start=1):
        tidy = plain(raw)
        if _SEPARATOR.fullmatch(tidy):
            yield lines
            lines = []
        elif tidy and not tidy.startswith("#"):
            with _on_line(number):
                found = _LABELLED.fullmatch(raw)
                if not found or not plain(found[1]):
                    raise NotationError("no_label", f"{quoted(tidy)} needs a name or 'board', then a colon")
            lines.append(_Line(number, " ".join(found[1].strip("\ufeff\u200b").split()), found[2]))
    yield lines


def _parse_deal(lines: list[_Line], usual_game: str) -> NamedDeal:
    game = _game_of(lines, usual_game)
    rules = profile(game)
    sets: dict[str, Rows] = {}
    boards: list[Cards] = []
    seen: dict[Card, int] = {}
    for line in lines:
        if line.names_game:
            continue
        with _on_line(line.number):
            groups = [parse_cards(group) for group in _ROW_BREAK.split(plain(line.value))]
            cards = tuple(card for group in groups for card in group)
            _note_cards(cards, line.number, seen, rules.deck)
            # A player may be called Board: three rows and more cards than a board tell them apart.
            if _BOARD.fullmatch(plain(line.label)) and (len(groups) != 3 or len(cards) <= 5):
                boards += _boards_of(groups, cards)
            else:
                name = _name_of(line, sets)
                sets[name] = _rows_of(groups)
                rules.check_set(sets[name])
    deal = Deal(tuple(sets.values()), tuple(boards))
    with _on_line(lines[0].number, "the deal from line"):
        rules.check_deal(deal)
    return NamedDeal(game, tuple(sets), deal)


def _game_of(lines: list[_Line], game: str) -> str:
    for count, line in enumerate(line for line in lines if line.names_game):
        with _on_line(line.number):
            if count:
                raise NotationError("second_game", "a second 'game:' line; put '---' between deals")
            game = re.sub(r"[\s_‐-―]+", "-", plain(line.value).lower()).strip(".,;。")
            profile(game)
    return game


def _note_cards(cards: Cards, number: int, seen: dict[Card, int], deck: Cards) -> None:
    for card in cards:
        if card not in deck:
            raise NotationError("unknown_card", f"{card} is not in this game's deck")
        if card in seen:
            where = "this line" if seen[card] == number else f"line {seen[card]}"
            raise NotationError("duplicate_card", f"duplicate card {card}, already on {where}")
        seen[card] = number


def _boards_of(groups: list[Cards], cards: Cards) -> list[Cards]:
    if all(len(group) == 5 for group in groups):
        return groups
    if len(cards) != 5:
        raise NotationError("wrong_boards", f"a board takes 5 cards, not {len(cards)}")
    return [cards]


def _name_of(line: _Line, sets: dict[str, Rows]) -> str:
    name = found[1] if (found := _QUOTED.fullmatch(line.label)) else line.label
    if name in sets:
        raise NotationError(
            "duplicate_name", f"{quoted(name)} is in this deal twice; put '---' between deals"
        )
    return name


def _rows_of(groups: list[Cards]) -> Rows:
    if len(groups) != 3:
        raise NotationError("wrong_rows", f"a player needs 3 rows, top / middle / bottom, not {len(groups)}")
    return Rows(*groups)


@contextmanager
def _on_line(number: int, where: str = "line") -> Iterator[None]:
    try:
        yield
    except TwinboardError as error:
        cause = error.message[0].lower() + error.message[1:] if error.message[1].islower() else error.message
        raise NotationError(error.code, f"{where} {number}: {cause}") from error
