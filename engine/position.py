"""A decision in Chinese poker or Pineapple, as text. docs/notation.md describes the format."""

from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.characters import plain
from twinboard.engine.deal import Rows, check_players, format_rows
from twinboard.engine.errors import NotationError
from twinboard.engine.games import Rules, SeatView
from twinboard.engine.games.chinese import Chinese
from twinboard.engine.games.open_face import PACKET, places_of
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import OpenSeat
from twinboard.engine.games.thirteen import SET_SIZE, check_room
from twinboard.engine.reading.entries import entries_by_deal, only_deal
from twinboard.engine.reading.glance import has_row_label
from twinboard.engine.reading.labels import without_shortcodes
from twinboard.engine.reading.lines import LINE_LENGTH, on_line
from twinboard.engine.reading.rows import unfinished_rows
from twinboard.engine.reading.words import DEAD, HAND
from twinboard.engine.sheet import Sheet

_HELD = {"hand": HAND, "dead": DEAD}


class Position(Struct, frozen=True):
    """What the player to act can see."""

    game: str
    rules: Rules
    view: SeatView


def parse_positions(text: str, game: str = "pineapple") -> list[Position]:
    return [_parse(Sheet(entries, game)) for entries in entries_by_deal(text)]


def parse_position(text: str, game: str = "pineapple") -> Position:
    """Exactly one position. Cards with no label, alone or under settings, are a hand to place."""
    one_line = " ".join(text.split())
    is_short = len(one_line) <= LINE_LENGTH
    labelled = f"hand: {one_line}" if is_short and not _has_label(one_line) else text
    nameless = "hand" if is_short and not HAND.search(labelled) else ""
    return _parse(Sheet(only_deal(labelled, "position", nameless), game))


def format_position(game: str, view: SeatView) -> str:
    others = [seat for index, seat in enumerate(view.table) if index != view.seat]
    lines = [f"game: {game}", f"Me: {format_rows(view.placed or Rows())}"]
    for number, seat in enumerate(others, start=1):
        mark = " (fantasyland)" if seat.hidden else ""
        lines.append(f"Rival {number}{mark}: {format_rows(seat.rows)}")
    lines += [
        f"{label}: {' '.join(cards)}"
        for label, cards in (("hand", view.cards), ("dead", view.discards))
        if cards
    ]
    return "\n".join(lines) + "\n"


def _has_label(text: str) -> bool:
    narrow = without_shortcodes(plain(text))
    return ":" in narrow or has_row_label(narrow) or bool(HAND.search(narrow))


def _parse(sheet: Sheet) -> Position:
    rules, held = sheet.rules, dict[str, Cards](hand=(), dead=())
    is_played_out = isinstance(rules, Chinese) and not any(entry.sets(HAND) for entry in sheet.entries)
    for entry in sheet.entries:
        found = sheet.cards_of(entry)
        cards = tuple(card for group in found.groups for card in group.cards)
        with on_line(entry.number):
            if label := next((label for label, word in _HELD.items() if entry.sets(word)), None):
                held[label] += cards
            elif is_played_out:
                # The decision was how to set the first player's cards, without seeing the others'.
                held["hand"] = held["hand"] or cards
            else:
                check_room(sheet.add_player(entry, found, unfinished_rows).rows)
    with on_line(sheet.first_line, "position"):
        if not isinstance(rules, Chinese | Pineapple):
            raise NotationError(
                "cannot_model",
                "positions are for Chinese and Pineapple; for Taiwanese use solve",
                why="position",
            )
        seats = [(player.rows, player.fantasyland) for player in sheet.players] or [(Rows(), False)]
        check_players(len(seats), rules.max_players)
        placed, cards = seats[0][0], held["hand"]
        _check_street(rules, len(placed.cards), len(cards), len(held["dead"]))
    face_up = (
        [OpenSeat(rows, rules.royalties(rows), hidden) for rows, hidden in seats]
        if isinstance(rules, Pineapple)
        else []
    )
    return Position(
        sheet.game, rules, SeatView(cards, placed, places_of(len(cards)), held["dead"], 0, tuple(face_up))
    )


def _check_street(rules: Chinese | Pineapple, placed: int, dealt: int, dead: int) -> None:
    if isinstance(rules, Chinese):
        if (placed, dealt) != (0, SET_SIZE):
            raise NotationError(
                "wrong_hand_size",
                f"a Chinese position is empty rows and a 'hand:' of 13 cards, not {dealt}",
                why="chinese",
                given=dealt,
            )
    elif placed not in (0, 5, 7, 9, 11):
        raise NotationError(
            "wrong_row_size",
            f"the first player needs 0, 5, 7, 9 or 11 cards placed, not {placed}",
            why="placed",
            given=placed,
        )
    elif placed and dealt != 3:
        message = f"with {placed} placed, 'hand:' takes 3 cards, not {dealt}"
        raise NotationError("wrong_hand_size", message, why="later_street", placed=placed, given=dealt)
    elif not placed and dealt not in (5, *range(SET_SIZE + 1, PACKET + 1)):
        message = f"with 0 placed, 'hand:' takes 5 cards, or 14 to 17 in Fantasyland, not {dealt}"
        raise NotationError("wrong_hand_size", message, why="first_street", given=dealt)
    elif dead > 4:
        raise NotationError(
            "wrong_hand_size",
            f"'dead:' is the player's own discards, so it cannot have {dead} cards",
            why="dead",
            given=dead,
        )
