"""Which of a player's groups of cards is which row."""

from collections.abc import Sequence
from itertools import islice

from twinboard.engine.cards import Cards
from twinboard.engine.deal import ROW_NAMES, Rows
from twinboard.engine.errors import NotationError
from twinboard.engine.games import Rules
from twinboard.engine.games.taiwanese import ROW_SIZES as TAIWANESE_SIZES
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.games.thirteen import ROW_SIZES as THIRTEEN_SIZES
from twinboard.engine.games.thirteen import disorder, holdings_of
from twinboard.engine.reading.groups import Group, split_at_pauses


def finished_rows(groups: list[Group], order: Sequence[int], rules: Rules) -> Rows:
    """A whole set. `order` is that of the rows in a header above it, if there is one."""
    rows = _whole_set(groups, order, rules)
    found, is_taiwanese = tuple(map(len, rows)), isinstance(rules, Taiwanese)
    if is_taiwanese and found == THIRTEEN_SIZES:
        message = "this is a set for Chinese poker or Pineapple, but the game is Taiwanese poker"
        raise NotationError("wrong_row_size", message, why="thirteen_set")
    if not is_taiwanese and found == TAIWANESE_SIZES:
        message = "this is a set for Taiwanese poker, but the game is Chinese poker or Pineapple"
        raise NotationError("wrong_row_size", message, why="taiwanese_set")
    return rows


def _whole_set(groups: list[Group], order: Sequence[int], rules: Rules) -> Rows:
    sizes = TAIWANESE_SIZES if isinstance(rules, Taiwanese) else THIRTEEN_SIZES
    if _are_labelled(groups):
        return _by_label(groups)
    parts = _parts(groups)
    if len(parts) == 1:
        return _cut(parts[0], order, sizes, rules)
    if not order and tuple(map(len, parts)) == sizes[::-1]:
        order = (2, 1, 0)
    return _in_order(parts, order)


def unfinished_rows(groups: list[Group], order: Sequence[int]) -> Rows:
    """Rows of any size, so only labels and row breaks can tell them apart."""
    return _by_label(groups) if _are_labelled(groups) else _in_order(_parts(groups), order)


def show_rows(groups: list[Group], order: Sequence[int]) -> bool:
    """Whether a header, labels or breaks say where a player's rows are."""
    return bool(order) or _are_labelled(groups) or len(_parts(groups)) > 1


def _are_labelled(groups: list[Group]) -> bool:
    return any(group.row is not None for group in groups)


def _parts(groups: list[Group]) -> list[Cards]:
    parts = split_at_pauses(groups[0]) if len(groups) == 1 else [tuple(group.cards) for group in groups]
    # A table's line has bars at its ends too.
    filled = [part for part in parts if part]
    return filled if len(parts) > len(filled) == len(ROW_NAMES) else parts


def _by_label(groups: list[Group]) -> Rows:
    rows: dict[str, Cards] = {}
    for group in groups:
        if group.row is None:
            cards = " ".join(group.cards)
            message = f"the row {cards} has no label; label all of a player's rows, or none"
            raise NotationError("wrong_rows", message, why="unlabelled", cards=cards)
        if (row := ROW_NAMES[group.row]) in rows:
            message = f"the {row} row is given twice; each player needs a name"
            raise NotationError("wrong_rows", message, why="twice", row=row)
        rows[row] = tuple(group.cards)
    return Rows(**rows)


def _in_order(parts: list[Cards], order: Sequence[int]) -> Rows:
    if len(parts) != len(ROW_NAMES):
        message = f"a player needs 3 rows, top / middle / bottom, not {len(parts)}"
        raise NotationError("wrong_rows", message, given=len(parts))
    return Rows(**{ROW_NAMES[row]: part for row, part in zip(order or range(3), parts, strict=True)})


def _cut(cards: Cards, order: Sequence[int], sizes: Sequence[int], rules: Rules) -> Rows:
    """Rows from cards with nothing between them."""

    def cut_in(order: Sequence[int]) -> Rows:
        rest = iter(cards)
        return _in_order([tuple(islice(rest, sizes[row])) for row in order], order)

    if len(cards) != sum(sizes):
        message = f"a player has {sum(sizes)} cards in this game, not {len(cards)}"
        raise NotationError("wrong_rows", message, why="cards", wanted=sum(sizes), given=len(cards))
    rows = cut_in(order or (0, 1, 2))
    if not order and _fouls(rows, rules) and not _fouls(cut_in((2, 1, 0)), rules):
        message = "these cards foul if the top row is first, but not if it is last; put / between the rows"
        raise NotationError("wrong_rows", message, why="direction")
    return rows


def _fouls(rows: Rows, rules: Rules) -> bool:
    if isinstance(rules, Taiwanese):
        return False
    return disorder(holdings_of(rows, rules.low_middle), rules.low_middle) is not None
