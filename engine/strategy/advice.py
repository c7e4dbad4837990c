"""One way in to every family's strategy. All of it works from a seat's view, and so from nothing hidden."""

from typing import Literal, TypeAlias

from msgspec import Struct

from twinboard.engine.deal import Rows
from twinboard.engine.games import Rules, SeatView
from twinboard.engine.strategy import taiwanese

Level: TypeAlias = Literal["easy", "medium", "hard"]
SAMPLES = 30_000


class Verdict(Struct, frozen=True):
    """A move beside the best one. `value` is what the best is worth, and `lost` what this one gave up."""

    played: Rows
    best: Rows
    value: float
    lost: float
    too_close: bool


def bot_move(rules: Rules, view: SeatView, level: Level, seed: int) -> Rows:
    if level == "hard":
        best = taiwanese.solve(view.cards, rules, samples=SAMPLES, seed=seed).sets[0]
        return Rows(best.top, best.middle, best.bottom)
    return taiwanese.choose_set(view.cards, rules, "balanced" if level == "medium" else "bottom-heavy", seed)


def judge(rules: Rules, view: SeatView, played: Rows) -> Verdict:
    """Figures are points a hand against one opponent."""
    sets = taiwanese.solve(view.cards, rules, samples=SAMPLES).sets
    best, *_ = rows = [Rows(each.top, each.middle, each.bottom) for each in sets]
    mine = next(each for each, its in zip(sets, rows, strict=True) if its.same_as(played))
    return Verdict(played, best, sets[0].ev, mine.gap, mine.too_close)
