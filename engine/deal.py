"""Cards as they lie on the table."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import Struct

from twinboard.engine.cards import Card, Cards
from twinboard.engine.errors import RulesError, quoted, shortened

ROW_NAMES = ("top", "middle", "bottom")
BOARD_SIZE = 5


class Rows(Struct, frozen=True):
    """A player's set, or the cards that one move adds to it."""

    top: Cards = ()
    middle: Cards = ()
    bottom: Cards = ()

    def __iter__(self) -> Iterator[Cards]:
        return iter((self.top, self.middle, self.bottom))

    def __add__(self, other: "Rows") -> "Rows":
        return Rows(self.top + other.top, self.middle + other.middle, self.bottom + other.bottom)

    @property
    def cards(self) -> Cards:
        return self.top + self.middle + self.bottom

    def same_as(self, other: "Rows") -> bool:
        """Order within a row means nothing."""
        return all(sorted(mine) == sorted(theirs) for mine, theirs in zip(self, other, strict=True))


class Deal(Struct, frozen=True):
    """A finished hand, face up: all that scoring needs.

    `button` is the dealer's seat, by default the last. `carry` is what each seat brought from its last hand.
    """

    sets: tuple[Rows, ...]
    boards: tuple[Cards, ...] = ()
    button: int = -1
    carry: tuple[int, ...] = ()

    @property
    def cards(self) -> Cards:
        return tuple(chain(*[rows.cards for rows in self.sets], *self.boards))


def format_rows(rows: Rows) -> str:
    """As in the notation: `2s / 9c 9d / Ah Kh Qh Jh`."""
    return " / ".join(map(" ".join, rows))


def packets(deck: Cards, count: int, size: int) -> tuple[Cards, ...]:
    return tuple([deck[start : start + size] for start in range(0, count * size, size)])


def check_players(players: int, most: int) -> None:
    if not 1 <= players <= most:
        raise RulesError(
            "wrong_players",
            f"This game takes 1 to {most} players, not {players}.",
            most=most,
            players=players,
        )


def check_shape(
    deal: Deal, deck: Cards, most_players: int, sizes: tuple[int, int, int], boards: int = 0
) -> None:
    check_players(len(deal.sets), most_players)
    for rows in deal.sets:
        check_sizes(rows, sizes)
    if len(deal.boards) != boards:
        raise RulesError(
            "wrong_boards",
            f"This game takes {boards} board{'s' * (boards != 1)}, not {len(deal.boards)}.",
            count=boards,
            given=len(deal.boards),
        )
    if any(len(board) != BOARD_SIZE for board in deal.boards):
        raise RulesError("wrong_boards", f"A board takes {BOARD_SIZE} cards.", why="size", size=BOARD_SIZE)
    if any(deal.carry):
        raise RulesError("no_fantasyland", "This game has no Fantasyland.")
    check_drawn_from(deal.cards, deck, "this game's deck")


def check_sizes(rows: Rows, sizes: tuple[int, int, int]) -> None:
    if (len(rows.top), len(rows.middle), len(rows.bottom)) == sizes:
        return
    for name, row, size in zip(ROW_NAMES, rows, sizes, strict=True):
        if len(row) != size:
            plural = "s" if size > 1 else ""
            raise RulesError(
                "wrong_row_size",
                f"The {name} row takes {size} card{plural}, not {len(row)}.",
                row=name,
                count=size,
                given=len(row),
            )


def check_drawn_from(cards: Sequence[Card], source: Cards, place: str) -> None:
    """Each card must come from `source`, once. `place` names the source in the message."""
    held = set(source)
    if len(held.intersection(cards)) == len(cards):
        return
    seen: set[Card] = set()
    for card in cards:
        if card not in held:
            raise RulesError("card_not_held", f"{quoted(card)} is not in {place}.", card=shortened(card))
        if card in seen:
            raise RulesError("duplicate_card", f"{card} is used twice.", card=card)
        seen.add(card)
