"""A Taiwanese deal for practice: whatever was typed, and the rest from a shuffle."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from twinboard.engine.cards import Cards, parse_cards
from twinboard.engine.deal import BOARD_SIZE, Deal, Rows, check_drawn_from, check_shape, format_rows, packets
from twinboard.engine.errors import NotationError
from twinboard.engine.games import SeatView, profile
from twinboard.engine.games.taiwanese import HAND_SIZE, ROW_SIZES, Taiwanese
from twinboard.engine.notation import parse_unfinished_deal, written_name
from twinboard.engine.reading.entries import only_deal
from twinboard.engine.reading.rows import show_rows
from twinboard.engine.sheet import Sheet
from twinboard.engine.shuffle import shuffled_by_number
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
    typed = _read(text, game, options)
    if override:
        return replace(typed, game=game, rules=only_taiwanese(profile(game, options)))
    if len(typed.boards) > typed.rules.boards:
        typed.rules.check_deal(Deal((typed.rules.quick_set(typed.cards), *typed.opponents), typed.boards))
    return typed


def format_typed(typed: TypedDeal) -> str:
    """Text that `read_typed` reads back under the same rules. It has cards and opponents' names, and nothing else."""
    mine = format_rows(typed.played) if typed.played else " ".join(typed.cards)
    if not typed.opponents and not typed.boards:
        return mine
    me = _ME
    while me in typed.names:
        me += "2"
    seats = zip((me, *typed.names), (mine, *map(format_rows, typed.opponents)), strict=True)
    lines = [
        f"{written_name(name)}{' (button)' * (seat == typed.button)}: {cards}"
        for seat, (name, cards) in enumerate(seats)
    ]
    return "\n".join([*lines, *(f"board: {' '.join(board)}" for board in typed.boards)])


def fill(typed: TypedDeal, players: int, dead: Cards, seed: int) -> FilledDeal:
    """Typed opponents and boards are left out if the table has no room for them.

    One seed keeps the hand and the boards as they are when the number of players changes.
    """
    rules, opponents, boards = typed.rules, typed.opponents[: players - 1], typed.boards[: typed.rules.boards]
    known = (*typed.cards, *(card for rows in opponents for card in rows.cards), *sum(boards, ()), *dead)
    check_drawn_from(known, rules.deck, "this game's deck")
    rest = tuple(card for card in shuffled_by_number(rules.deck, seed) if card not in known)
    cards, rest = (typed.cards, rest) if typed.cards else (rest[:HAND_SIZE], rest[HAND_SIZE:])
    rules.check_dead(cards, dead, players)
    missing = rules.boards - len(boards)
    unset = packets(rest[missing * BOARD_SIZE :], players - 1 - len(opponents), HAND_SIZE)
    button = typed.button if 0 <= typed.button < players else players - 1
    return FilledDeal(cards, opponents, unset, boards + packets(rest, missing, BOARD_SIZE), button)


def medium_sets(rules: Taiwanese, hands: tuple[Cards, ...], players: int) -> list[Rows]:
    """How the medium bot sets each hand."""
    return [bot_move(rules, SeatView(hand, to_place=HAND_SIZE), "medium", 0, players) for hand in hands]


def _read(text: str, game: str, options: Mapping[str, object]) -> TypedDeal:
    with suppress(NotationError):
        cards, rules = parse_cards(text), only_taiwanese(profile(game, options))
        if text.strip():
            rules.check_hand(cards)
        return TypedDeal(game, rules, cards)
    try:
        named = parse_unfinished_deal(text, game, options, _ME)
    except NotationError as error:
        if error.code == "no_deal":
            # Text too short to be taken for a deal is best answered with the card that is mistyped.
            parse_cards(text)
        raise
    rules, deal = only_taiwanese(named.rules), named.deal
    # Its boards are checked by whoever knows how many the table takes.
    check_shape(deal, rules.deck, rules.max_players, ROW_SIZES, len(deal.boards))
    mine, *others = deal.sets
    # Among other players, seven cards in a line are a set from the top down, as they are when a deal is scored.
    played = mine if others or _shows_rows(text, game, options, mine) else None
    return TypedDeal(
        named.game, rules, mine.cards, played, named.names[1:], tuple(others), deal.boards, deal.button
    )


def _shows_rows(text: str, game: str, options: Mapping[str, object], mine: Rows) -> bool:
    sheet = Sheet(only_deal(text, "deal", nameless=_ME), game, options)
    lines = ((sheet.cards_of(entry).groups, entry) for entry in sheet.entries)
    return any(
        show_rows(groups, entry.lines[0].order)
        for groups, entry in lines
        if any(mine.top[0] in group.cards for group in groups)
    )
