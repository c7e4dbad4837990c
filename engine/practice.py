"""A Taiwanese deal for practice: whatever was typed, and the rest from a shuffle."""

import random
from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from twinboard.engine.cards import DECK, Cards, parse_cards
from twinboard.engine.deal import BOARD_SIZE, Rows, check_drawn_from, packets
from twinboard.engine.errors import NotationError
from twinboard.engine.games import SeatView, profile
from twinboard.engine.games.taiwanese import HAND_SIZE, Taiwanese
from twinboard.engine.notation import NamedDeal, parse_deal
from twinboard.engine.strategy.advice import bot_move, only_taiwanese

_ME = "Me"


class TypedDeal(Struct, frozen=True):
    """As much of a deal as was typed. `cards` and `played` are the first player's, and `names` the others'."""

    game: str
    rules: Taiwanese
    cards: Cards = ()
    played: Rows | None = None
    names: tuple[str, ...] = ()
    opponents: tuple[Rows, ...] = ()
    boards: tuple[Cards, ...] = ()
    button: int = -1


class FilledDeal(Struct, frozen=True):
    """`unset` are the hands of the opponents who were not typed, and follow those who were."""

    cards: Cards
    opponents: tuple[Rows, ...]
    unset: tuple[Cards, ...]
    boards: tuple[Cards, ...]
    button: int


def read_typed(text: str, game: str, options: Mapping[str, object], *, override: bool = False) -> TypedDeal:
    """Nothing, seven cards, one set, or a deal whose boards may be missing.

    With `override`, the game and options replace any that the text names.
    """
    try:
        typed = _read(text, game, options, allow_spare_board=override)
    except NotationError as error:
        if error.code == "no_deal":
            # Text too short to be taken for a deal is best answered with the card that is mistyped.
            parse_cards(text)
        if error.code != "no_label":
            raise
        typed = _read(_with_name(text, error), game, options, allow_spare_board=override)
        if _ME in typed.names:
            raise
    return replace(typed, game=game, rules=only_taiwanese(profile(game, options))) if override else typed


def fill(typed: TypedDeal, players: int, dead: Cards, seed: int | None) -> FilledDeal:
    """Typed opponents and boards are left out if the table has no room for them.

    One seed keeps the hand and the boards as they are when the number of players changes.
    """
    rules, opponents, boards = typed.rules, typed.opponents[: players - 1], typed.boards[: typed.rules.boards]
    known = (*typed.cards, *(card for rows in opponents for card in rows.cards), *sum(boards, ()), *dead)
    check_drawn_from(known, rules.deck, "this game's deck")
    shuffled = random.Random(seed).sample(rules.deck, len(rules.deck))
    rest = tuple(card for card in shuffled if card not in known)
    cards, rest = (typed.cards, rest) if typed.cards else (rest[:HAND_SIZE], rest[HAND_SIZE:])
    rules.check_dead(cards, dead, players)
    missing = rules.boards - len(boards)
    unset = packets(rest[missing * BOARD_SIZE :], players - 1 - len(opponents), HAND_SIZE)
    button = typed.button if 0 <= typed.button < players else players - 1
    return FilledDeal(cards, opponents, unset, boards + packets(rest, missing, BOARD_SIZE), button)


def medium_sets(rules: Taiwanese, hands: tuple[Cards, ...], players: int) -> list[Rows]:
    """How the medium bot sets each hand."""
    return [bot_move(rules, SeatView(hand, to_place=HAND_SIZE), "medium", 0, players) for hand in hands]


def _with_name(text: str, error: NotationError) -> str:
    """The text with a name on the line that lacks one, since the first player needs none here."""
    lines = text.splitlines()
    at = int(error.values.get("line", 1)) - 1
    return "\n".join(f"{_ME}: {line}" if number == at else line for number, line in enumerate(lines))


def _read(text: str, game: str, options: Mapping[str, object], allow_spare_board: bool) -> TypedDeal:
    with suppress(NotationError):
        cards, rules = parse_cards(text), only_taiwanese(profile(game, options))
        if text.strip():
            rules.check_hand(cards)
        return TypedDeal(game, rules, cards)
    try:
        named = parse_deal(text, game, options)
        rules, boards = only_taiwanese(named.rules), named.deal.boards
    except NotationError as error:
        if error.code != "wrong_boards" or error.why:
            raise
        given, wanted = int(error.values["given"]), error.values["count"]
        if not wanted or given > (2 if allow_spare_board else 1):
            raise
        named = _parse_with_boards(text, game, options, given)
        rules = only_taiwanese(profile(named.game, named.options | {"boards": wanted}))
        boards = named.deal.boards[:given]
    mine, *others = named.deal.sets
    return TypedDeal(
        named.game, rules, mine.cards, mine, named.names[1:], tuple(others), boards, named.deal.button
    )


def _parse_with_boards(text: str, game: str, options: Mapping[str, object], boards: int) -> NamedDeal:
    """The deal as a game of so many boards. There is no game of none, so any five unused cards stand in."""
    # After a closing `---`, the added lines would be a deal of their own.
    text = text.rstrip("-\r\n ")
    if boards:
        return parse_deal(f"{text}\noptions: boards={boards}", game, options)
    unused = list(DECK)
    while True:
        try:
            return parse_deal(
                f"{text}\noptions: boards=1\nboard: {' '.join(unused[:BOARD_SIZE])}", game, options
            )
        except NotationError as error:
            if error.code != "duplicate_card":
                raise
            unused.remove(str(error.values["card"]))
