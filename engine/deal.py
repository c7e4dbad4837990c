"""Cards as they lie on the table."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from twinboard.engine.cards import Card, Cards
from twinboard.engine.errors import RulesError, quoted

ROW_NAMES = ("top", "middle", "bottom")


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
    """A finished hand, face up: all that scoring needs."""

    sets: tuple[Rows, ...]
    boards: tuple[Cards, ...] = ()

    @property
    def cards(self) -> Cards:
        return tuple(card for cards in (*(rows.cards for rows in self.sets), *self.boards) for card in cards)


def check_sizes(rows: Rows, sizes: tuple[int, int, int]) -> None:
    for name, row, size in zip(ROW_NAMES, rows, sizes, strict=True):
        if len(row) != size:
            plural = "s" if size > 1 else ""
            raise RulesError("wrong_row_size", f"The {name} row takes {size} card{plural}, not {len(row)}.")


def check_drawn_from(cards: Iterable[Card], source: Cards, place: str) -> None:
    """Each card must come from `source`, once. `place` names the source in the message."""
    seen: set[Card] = set()
    for card in cards:
        if card not in source:
            raise RulesError("card_not_held", f"{quoted(card)} is not in {place}.")
        if card in seen:
            raise RulesError("duplicate_card", f"{card} is used twice.")
        seen.add(card)
