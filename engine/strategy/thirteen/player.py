"""Advice and moves for a seat that sets all its cards at once. Only the seat's own cards are read."""

from twinboard.engine.deal import Rows, check_drawn_from
from twinboard.engine.errors import RulesError
from twinboard.engine.games.chinese import Chinese
from twinboard.engine.games.open_face import PACKET
from twinboard.engine.games.pineapple import FANTASYLAND, Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.games.thirteen import SET_SIZE, holdings_of
from twinboard.engine.strategy.suggestion import Level, Suggestion, check_level
from twinboard.engine.strategy.thirteen import chinese, fantasyland
from twinboard.engine.strategy.thirteen.field import trained_field
from twinboard.engine.strategy.thirteen.frontier import Frontier, frontier, splits
from twinboard.engine.strategy.thirteen.subsets import fill_caches

MOST_SUGGESTIONS = 20


def suggest(
    rules: Chinese | Pineapple, view: SeatView, seed: int = 0, ms: int = 50, include: Rows | None = None
) -> list[Suggestion]:
    """The best undominated sets, best first, and `include` wherever it ranks.

    The search is complete and draws nothing, so `seed` and `ms`, which every adviser takes, change nothing.
    """
    sets = _sets(rules, view)
    if isinstance(rules, Chinese):
        found = chinese.ranked(rules, sets, MOST_SUGGESTIONS)
    else:
        found = fantasyland.ranked(rules, sets, MOST_SUGGESTIONS)
    if include is None:
        return found
    rules.check_set(include)
    check_drawn_from(include.cards, view.cards, "your hand")
    if isinstance(rules, Chinese):
        own = chinese.valued(rules, include)
    else:
        own = fantasyland.valued(rules, sets.cards, include)
    # A listed set that differs only in suits is the same advice, and gives up its place.
    listed, wanted = [_strengths(rules, each.rows) for each in found], _strengths(rules, include)
    if wanted in listed:
        found[listed.index(wanted)] = own
        return found
    return sorted([*found, own], key=lambda each: -each.ev)


def choose(rules: Chinese | Pineapple, view: SeatView, level: Level, seed: int) -> Rows:
    """A legal set, clean if any is. Every level plays Fantasyland exactly."""
    check_level(level)
    sets = _sets(rules, view)
    if isinstance(rules, Chinese):
        return chinese.pick(rules, sets, level, seed)
    return fantasyland.ranked(rules, sets, 1)[0].rows


def warm_up(rules: Chinese | Pineapple) -> None:
    trained_field(rules.low_middle)
    splits(_hand_sizes(rules)[0])
    fill_caches(rules.low_middle, rules.jokers if isinstance(rules, Pineapple) else 0)


def _sets(rules: Chinese | Pineapple, view: SeatView) -> Frontier:
    sizes = _hand_sizes(rules)
    if len(view.cards) not in sizes:
        wanted = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise RulesError(
            "wrong_hand_size",
            f"This hand takes {wanted} cards, not {len(view.cards)}.",
            wanted=wanted,
            given=len(view.cards),
        )
    check_drawn_from(view.cards, rules.deck, "the deck")
    return frontier(view.cards, rules.low_middle)


def _hand_sizes(rules: Chinese | Pineapple) -> range:
    return range(SET_SIZE, SET_SIZE + 1) if isinstance(rules, Chinese) else range(FANTASYLAND, PACKET + 1)


def _strengths(rules: Chinese | Pineapple, rows: Rows) -> list[int]:
    return [holding.strength for holding in holdings_of(rows, rules.low_middle)]
