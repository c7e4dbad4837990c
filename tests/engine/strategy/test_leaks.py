import random
from collections import Counter
from functools import cache, partial
from itertools import combinations

import pytest

from twinboard.engine import profile
from twinboard.engine.cards import JOKERS, RANK_OF
from twinboard.engine.deal import Rows
from twinboard.engine.notation import parse_set
from twinboard.engine.strategy.drills import COSTLY, TOPICS, deal_drill
from twinboard.engine.strategy.guide import sets_allowed
from twinboard.engine.strategy.leaks import leak_of
from twinboard.engine.strategy.taiwanese import solve


@pytest.mark.parametrize(
    ("leak", "played", "best"),
    [
        ("joker", "Ah / Kd Qd / X1 8c 5s 2h", "Ah / X1 Kd / Qd 8c 5s 2h"),
        ("split_pair", "7c / Ac 5c / 8s 8d 6d 5s", "Ac / 5s 5c / 8s 8d 7c 6d"),
        ("buried_pair", "Kd / 9c 4c / As Ad 7s 6s", "Kd / As Ad / 9c 7s 6s 4c"),
        ("buried_pair", "9h / Js Jd / Kh Kd 6s 2h", "9h / Kh Kd / Js Jd 6s 2h"),
        ("wasted_pair", "Qc / 3s 3d / Jc Tc 4s 2d", "Qc / Jc Tc / 4s 3s 3d 2d"),
        ("weak_top", "Ks / 9s 9c / Ac Ts 7h 5h", "Ac / 9s 9c / Ks Ts 7h 5h"),
        ("greedy_top", "6h / 8h 8d / Qh Jc 7s 2h", "2h / 8h 8d / Qh Jc 7s 6h"),
        ("weak_middle", "Ac / Qh 2d / Kd 9c 8d 4c", "Ac / Kd Qh / 9c 8d 4c 2d"),
        ("broken_suits", "6h / Ts Td / Th 7d 7c 3c", "6h / Ts Th / Td 7d 7c 3c"),
        ("weak_bottom", "Ah / Jd 7d / Th 6s 5s 3h", "Ah / 6s 5s / Jd Th 7d 3h"),
        ("other", "As / Jh 5d / Kh Tc 6c 3h", "As / Kh 3h / Jh Tc 6c 5d"),
    ],
)
def test_a_mistake_is_named(leak, played, best):
    assert leak_of(parse_set(played), parse_set(best)) == leak


def rows_of(ranked):
    return Rows(ranked.top, ranked.middle, ranked.bottom)


def pairs_in(row):
    return sorted(RANK_OF[a] for a, b in combinations(row, 2) if a[0] == b[0])


def is_otherwise_right(rows, best):
    return rows.top == best.top and list(map(pairs_in, rows)) == list(map(pairs_in, best))


# What each bot wants most of a set. Otherwise it plays as well as it can.
HABITS = {
    "weak_top": lambda rows, best: -RANK_OF[rows.top[0]],
    "split_pair": lambda rows, best: not pairs_in(rows.middle) and not pairs_in(rows.bottom),
    "buried_pair": lambda rows, best: max(pairs_in(rows.bottom), default=0),
    "wasted_pair": lambda rows, best: bool(pairs_in(rows.middle)),
    "broken_suits": lambda rows, best: (
        is_otherwise_right(rows, best),
        len({suit for _, suit in rows.bottom}),
    ),
    "joker": lambda rows, best: sum(card in JOKERS for card in rows.top),
}


@cache
def solved_hands(game):
    rules, shuffler = profile(game), random.Random(1)
    return [solve(shuffler.sample(rules.deck, 7), rules, samples=1000) for _ in range(40)]


@pytest.mark.parametrize("habit", HABITS)
def test_a_planted_habit_is_the_top_leak(habit):
    costs = Counter()
    for solution in solved_hands(TOPICS[habit].game):
        sets = list(map(rows_of, solution.sets))
        grade = solution.grade(max(sets, key=partial(HABITS[habit], best=sets[0])))
        costs[leak_of(grade.played, grade.best)] += grade.loss
    assert costs.most_common(1)[0][0] == habit, costs


@pytest.mark.parametrize("name", TOPICS)
def test_a_drill_deals_a_hand_whose_lure_is_costly(name):
    topic, cards = TOPICS[name], deal_drill(name, seed=1)
    solution = solve(cards, profile(topic.game), samples=20_000, seed=1)
    assert max(solution.grade(lure).loss for lure in topic.lures(rows_of(solution.sets[0]))) > COSTLY / 2
    if name.startswith("guide-"):
        assert any(map(rows_of(solution.sets[0]).same_as, sets_allowed(cards)))


def test_a_hand_whose_best_set_nearly_keeps_the_guide_is_not_drilled():
    cards = parse_set("Ah / 8h 2d / Qc 7c 6s 3s").cards
    solutions = [solve(cards, profile("taiwanese"), samples=6000, seed=seed) for seed in range(10)]
    assert not any(map(TOPICS["guide-two_suits"].is_fair, solutions))
