"""One way in to every family's strategy. All of it works from a seat's view, and so from nothing hidden.

The searches are imported on first use and answer in plain data, so that a process which only hands these
functions to its workers never loads NumPy.
"""

import msgspec
from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Deal, Rows
from twinboard.engine.errors import RulesError
from twinboard.engine.games import Rules, SeatView
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.suggestion import Level

SAMPLES = 30_000


class Verdict(Struct, frozen=True):
    """A move beside the best one. `value` is what the best is worth, and `lost` what this one gave up."""

    played: Rows
    best: Rows
    value: float
    lost: float
    too_close: bool


def solve(
    cards: Cards, rules: Rules, players: int, policy: str, samples: int, seed: int
) -> dict[str, object]:
    from twinboard.engine.strategy import taiwanese

    solution = taiwanese.solve(
        cards, only_taiwanese(rules), players=players, policy=policy, samples=samples, seed=seed
    )
    return dict(msgspec.to_builtins(solution))


def row_chances(deal: Deal, rules: Rules) -> list[list[list[list[float]]]]:
    from twinboard.engine.strategy import taiwanese

    return taiwanese.row_chances(deal, only_taiwanese(rules))


def bot_move(rules: Rules, view: SeatView, level: Level, seed: int) -> Rows:
    from twinboard.engine.strategy import taiwanese

    # Best-hand payments and bonuses are not modelled, and the plain game's set is a good guess at them.
    rules = msgspec.structs.replace(only_taiwanese(rules), settlement="pairwise", bonus_table=None)
    if level == "hard":
        best = taiwanese.solve(view.cards, rules, samples=SAMPLES, seed=seed).sets[0]
        return Rows(best.top, best.middle, best.bottom)
    return taiwanese.choose_set(view.cards, rules, "balanced" if level == "medium" else "bottom-heavy", seed)


def judge(rules: Rules, view: SeatView, played: Rows) -> Verdict:
    """Figures are points a hand against one opponent."""
    from twinboard.engine.strategy import taiwanese

    sets = taiwanese.solve(view.cards, only_taiwanese(rules), samples=SAMPLES).sets
    best, *_ = rows = [Rows(each.top, each.middle, each.bottom) for each in sets]
    mine = next(each for each, its in zip(sets, rows, strict=True) if its.same_as(played))
    return Verdict(played, best, sets[0].ev, mine.gap, mine.too_close)


def only_taiwanese(rules: Rules) -> Taiwanese:
    if not isinstance(rules, Taiwanese):
        raise RulesError("cannot_model", "That is for the Taiwanese games only.")
    return rules
