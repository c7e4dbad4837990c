"""What the solver refuses."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from twinboard.engine.cards import JOKERS, Card
from twinboard.engine.errors import RulesError
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.taiwanese.codes import Codes, encode

# More than any house options can pay.
_MOST_POINTS = 40_000


def check_modelled(rules: object) -> Taiwanese:
    """The rules, if the solver can follow them."""
    if not isinstance(rules, Taiwanese):
        raise _cannot_model("a game other than Taiwanese poker")
    if rules.boards not in (1, 2):
        raise _cannot_model(f"{rules.boards} boards")
    if not 0 <= rules.jokers <= len(JOKERS):
        raise _cannot_model(f"{rules.jokers} jokers")
    if min(*rules.row_points, rules.sweep_bonus, *chain(*rules.bonus_table or ())) < 0:
        raise _cannot_model("negative points")
    if most_points(rules, rules.max_players) > _MOST_POINTS:
        raise _cannot_model("points this large")
    return rules


def most_points(rules: Taiwanese, players: int) -> int:
    a_board = sum(rules.row_points) + sum(map(max, rules.bonus_table or ()))
    return (players - 1) * (rules.boards * a_board + rules.sweep_bonus)


def checked_hand(cards: Sequence[Card], rules: Taiwanese) -> Codes:
    """The hand in ascending order, so that no result depends on the order in which it was typed."""
    rules.check_hand(cards)
    return np.sort(encode(cards))


def _cannot_model(what: str) -> RulesError:
    return RulesError("cannot_model", f"The solver cannot model {what}.")
