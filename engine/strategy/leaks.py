"""Names the kind of a mistake in a Taiwanese set, from how it differs from the best set."""

from collections import Counter
from collections.abc import Callable
from typing import Literal, TypeAlias

from twinboard.engine.cards import JOKERS, RANK_OF, Cards
from twinboard.engine.deal import Rows
from twinboard.engine.strategy.suggestion import Solution

Leak: TypeAlias = Literal[
    "joker",
    "split_pair",
    "buried_pair",
    "wasted_pair",
    "weak_top",
    "greedy_top",
    "weak_middle",
    "broken_suits",
    "weak_bottom",
    "other",
]

# A top or a middle that is fewer ranks than this from the best is seldom what went wrong.
_CLEAR_GAP = 3
_KING = 13


def leak_of(played: Rows, best: Rows) -> Leak:
    """Both are sets of one hand. Where several things are wrong, the one that usually costs most is named."""
    return next((leak for leak, is_shown in _SIGNS if is_shown(played, best)), "other")


def leaks_in(solution: Solution) -> list[Leak | None]:
    """The kind of each set, or `None` for the best and for those too close to it to call."""
    sets = [each.as_rows() for each in solution.sets]
    return [
        leak_of(rows, sets[0]) if each.gap and not each.too_close else None
        for rows, each in zip(sets, solution.sets, strict=True)
    ]


def _misplaces_joker(played: Rows, best: Rows) -> bool:
    return _jokers_by_row(played) != _jokers_by_row(best)


def _splits_pair(played: Rows, best: Rows) -> bool:
    return sorted(_paired(played), reverse=True) < sorted(_paired(best), reverse=True)


def _buries_pair(played: Rows, best: Rows) -> bool:
    return bool(_pairs(best.middle) & _pairs(played.bottom) - _pairs(played.middle))


def _wastes_pair(played: Rows, best: Rows) -> bool:
    return bool(_pairs(played.middle) - _pairs(best.middle))


def _has_far_weaker_top(played: Rows, best: Rows) -> bool:
    """An ace or a king wins the top so often that even the next card down is far weaker."""
    wanted = _height(best.top)
    return wanted - _height(played.top) >= (1 if wanted >= _KING else _CLEAR_GAP)


def _has_weaker_top(played: Rows, best: Rows) -> bool:
    return _height(played.top) < _height(best.top)


def _has_stronger_top(played: Rows, best: Rows) -> bool:
    return _height(played.top) > _height(best.top)


def _has_far_weaker_middle(played: Rows, best: Rows) -> bool:
    return _height(best.middle) - _height(played.middle) >= _CLEAR_GAP


def _has_weaker_middle(played: Rows, best: Rows) -> bool:
    return _height(played.middle) < _height(best.middle)


def _breaks_suits(played: Rows, best: Rows) -> bool:
    return _flush_draws(played.bottom) < _flush_draws(best.bottom)


def _has_weaker_bottom(played: Rows, best: Rows) -> bool:
    return _height(played.bottom) < _height(best.bottom)


_SIGNS: tuple[tuple[Leak, Callable[[Rows, Rows], bool]], ...] = (
    ("joker", _misplaces_joker),
    ("split_pair", _splits_pair),
    ("buried_pair", _buries_pair),
    ("weak_top", _has_far_weaker_top),
    ("wasted_pair", _wastes_pair),
    ("weak_middle", _has_far_weaker_middle),
    ("broken_suits", _breaks_suits),
    ("weak_top", _has_weaker_top),
    ("greedy_top", _has_stronger_top),
    ("weak_middle", _has_weaker_middle),
    ("weak_bottom", _has_weaker_bottom),
)


def _jokers_by_row(rows: Rows) -> list[int]:
    return [sum(card in JOKERS for card in row) for row in rows]


def _ranks(row: Cards) -> list[int]:
    return [RANK_OF[card] for card in row if card not in JOKERS]


def _height(row: Cards) -> int:
    return sum(_ranks(row))


def _pairs(row: Cards) -> set[int]:
    return {rank for rank, count in Counter(_ranks(row)).items() if count > 1}


def _paired(rows: Rows) -> set[int]:
    return _pairs(rows.middle) | _pairs(rows.bottom)


def _flush_draws(row: Cards) -> int:
    """The bottom plays exactly two cards, so a third of a suit adds no draw."""
    suits = Counter(card[1] for card in row if card not in JOKERS)
    return sum(count > 1 for count in suits.values())
