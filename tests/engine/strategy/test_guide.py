import random
import re
from statistics import mean

import pytest

from tests.support import ROOT
from tools.bench_guide import try_guide
from twinboard.engine.cards import DECK, parse_cards
from twinboard.engine.deal import Rows
from twinboard.engine.strategy.guide import RULES, guide_set, sets_ruled_out
from twinboard.engine.strategy.taiwanese import solve

NEARLY_BEST = 0.05
PAGE = (ROOT / "client_web/screens/desk/guide-rules.js").read_text()
EXAMPLES = {
    rule: re.findall(r'"(.+?)"', sets)
    for rule, sets in re.findall(r'name: "(\w+)".*?examples: \[(.*?)\]', PAGE, re.DOTALL)
}


def rows_of(text):
    return Rows(*map(parse_cards, text.split("/")))


def check_guide_and_solver_play(rows):
    assert guide_set(rows.cards).same_as(rows)
    assert solve(rows.cards, samples=30_000).grade(rows).loss < NEARLY_BEST


def test_the_page_has_the_rules_in_their_order():
    assert list(EXAMPLES) == list(RULES)


def test_the_page_and_the_manual_give_one_cost_and_the_same_examples():
    manual = (ROOT / "docs/guide.md").read_text()
    points, margin = re.search(r"points: ([\d.]+), margin: ([\d.]+)", PAGE).groups()
    assert f"**{points} ± {margin} points a hand**" in manual
    assert re.findall(r"\| `(.+)` \|", manual) == [sets[0] for sets in EXAMPLES.values()]


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_decides_its_examples_and_the_solver_agrees(rule):
    assert EXAMPLES[rule]
    for rows in map(rows_of, EXAMPLES[rule]):
        assert sets_ruled_out(rule, rows.cards)
        check_guide_and_solver_play(rows)


def test_the_lessons_and_the_rules_card_show_what_the_guide_and_the_solver_play():
    lessons = re.findall(r'dealOf\(\s*\["(.+?)"', (ROOT / "client_web/screens/desk/lessons.js").read_text())
    card = re.search(
        r"SPLITTING = .*?groups: \[(.*?)\] }", (ROOT / "client_web/games/taiwanese.js").read_text(), re.DOTALL
    )
    assert len(lessons) == 3
    for text in [*lessons, card[1].replace("], [", "/").replace('"', "")]:
        check_guide_and_solver_play(rows_of(text))


@pytest.mark.parametrize(
    "text",
    [
        "Ad / 5s 5h / 8c 7d 5c 4c",
        "As / Ah Ac / Jc 7s 3s 2c",
        "Kd / As Ah / Ad Ac 7d 2c",
        "5s / Js Jd / 5h 5c 9h 2c",
        "Ah / Js Jd / 5s 5h 5c 2c",
        "4s / 9s 9h / 4h 4d 2h 2d",
        "Ks / Qs Js / 9s 7s 4s 2s",
    ],
)
def test_rare_hands_are_set_as_the_words_say(text):
    rows = rows_of(text)
    assert guide_set(rows.cards).same_as(rows)


def test_any_hand_in_any_order_leads_to_one_set():
    shuffler = random.Random(1)
    # Few ranks make the many ties of three and four of a kind.
    for deck in (DECK, DECK[-8:], DECK[-12:], DECK[:16]):
        for _ in range(30):
            cards = tuple(shuffler.sample(deck, 7))
            assert guide_set(cards).same_as(guide_set(cards[::-1]))


def test_the_guide_gives_up_under_a_quarter_of_a_point():
    shuffler = random.Random(2)
    trials = [try_guide(tuple(shuffler.sample(DECK, 7)), 3000, seed) for seed in range(40)]
    assert mean(trial.grade.loss for trial in trials) < 0.25
