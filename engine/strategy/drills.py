"""Hands for drilling one topic. A topic is an entry in `TOPICS`."""

from collections.abc import Callable, Iterable
from functools import partial
from heapq import nlargest
from typing import NamedTuple, get_args

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.errors import RulesError, quoted
from twinboard.engine.games import DEFAULT_PROFILE, profile
from twinboard.engine.games.taiwanese import HAND_SIZE, all_sets, rule_of_thumb
from twinboard.engine.strategy.advice import only_taiwanese
from twinboard.engine.strategy.guide import RULES, guide_set, sets_allowed, sets_ruled_out
from twinboard.engine.strategy.leaks import Leak, leak_of
from twinboard.engine.strategy.suggestion import Solution

COSTLY = 0.3
_SAMPLES = 6000
_MOST_DEALT, _MOST_SOLVED = 3000, 12
# How many of the sets that a rule of thumb likes best are taken to tempt a player.
_TEMPTING = 3
# A set is clearly behind by this many points, and by this many standard errors.
_CLEAR_GAP, _CLEAR_ERRORS = 0.1, 3


class Topic(NamedTuple):
    """`lures` is given a hand's best set. It names the tempting wrong ones, or none if the hand does not suit.

    `is_fair` is a further test of the solved hand, which every hand that is dealt must pass.
    """

    lures: Callable[[Rows], Iterable[Rows]]
    game: str = DEFAULT_PROFILE
    is_fair: Callable[[Solution], bool] = lambda solution: True


def _lures_into(leak: Leak, best: Rows) -> list[Rows]:
    tempting = nlargest(_TEMPTING, all_sets(best.cards), key=rule_of_thumb)
    return [rows for rows in tempting if leak_of(rows, best) == leak]


def _lures_from_rule(rule: str, best: Rows) -> list[Rows]:
    """Only where the guide is right, so that following it is never marked down."""
    return sets_ruled_out(rule, best.cards) if guide_set(best.cards).same_as(best) else []


def _guide_clearly_leads(solution: Solution) -> bool:
    """The desk solves the hand again, more sharply, and must not find a best set that breaks a rule."""
    sets = [each.as_rows() for each in solution.sets]
    allowed = sets_allowed(sets[0].cards)
    return all(
        each.gap >= max(_CLEAR_GAP, _CLEAR_ERRORS * each.gap_stderr) or any(map(rows.same_as, allowed))
        for rows, each in zip(sets, solution.sets, strict=True)
    )


TOPICS: dict[str, Topic] = {
    leak: Topic(partial(_lures_into, leak), "taiwanese-jokers" if leak == "joker" else DEFAULT_PROFILE)
    for leak in get_args(Leak)
    if leak != "other"
} | {f"guide-{rule}": Topic(partial(_lures_from_rule, rule), is_fair=_guide_clearly_leads) for rule in RULES}


def topic_named(name: str) -> Topic:
    if name not in TOPICS:
        raise RulesError(
            "unknown_topic", f"There is no drill {quoted(name)}. Choose from: {', '.join(TOPICS)}."
        )
    return TOPICS[name]


def deal_drill(name: str, seed: int) -> Cards:
    """A hand in which a lure gives up `COSTLY` points or more, or failing that the nearest of those tried."""
    from twinboard.engine.strategy import taiwanese
    from twinboard.engine.strategy.taiwanese.codes import generator

    topic = topic_named(name)
    rules = only_taiwanese(profile(topic.game))
    costs: dict[Cards, float] = {}
    shuffler = generator(seed)
    for _ in range(_MOST_DEALT):
        cards: Cards = tuple(shuffler.permutation(rules.deck)[:HAND_SIZE].tolist())
        # The policy rules out most hands in a fraction of the solver's time.
        if any(topic.lures(taiwanese.choose_set(cards, rules, "balanced"))):
            solution = taiwanese.solve(cards, rules, samples=_SAMPLES)
            if not topic.is_fair(solution):
                continue
            lures = topic.lures(solution.sets[0].as_rows())
            costs[cards] = max((solution.grade(lure).loss for lure in lures), default=0)
            if costs[cards] >= COSTLY or len(costs) == _MOST_SOLVED:
                break
    return max(costs, key=costs.__getitem__, default=cards)
