import random
from functools import cache
from itertools import combinations

import pytest

from twinboard.engine import DECK, Deal, parse_cards
from twinboard.engine.cards import JOKERS
from twinboard.engine.deal import Rows
from twinboard.engine.errors import RulesError
from twinboard.engine.games.open_face import check_move
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.games.royalties import QUALIFYING_LOW, royalty
from twinboard.engine.jokers import strengths_of
from twinboard.engine.ranking import LOW_CEILING, low_strength
from twinboard.engine.strategy.thirteen import choose, suggest, warm_up

PLAIN, LOW, WILD = Pineapple(), Pineapple(low_middle=True), Pineapple(jokers=2)


def view_of(cards):
    return SeatView(parse_cards(cards) if isinstance(cards, str) else cards, Rows(), 13)


def rows_of(text):
    return Rows(*map(parse_cards, text.split("/")))


def dealt(seed, count, jokers=0, deck=DECK):
    return tuple(random.Random(seed).sample(deck, count - jokers)) + JOKERS[:jokers]


def brute_force(rules, cards):
    """The best total over every bottom, middle and top, with nothing pruned but fouls."""
    options = cache(strengths_of)

    @cache
    def under(row, limit):
        return next((value for value in options(row) if value <= limit), None)

    found = set()
    for row in combinations(cards, 5):
        rest = [card for card in cards if card not in row]
        low = rules.low_middle and LOW_CEILING - low_strength(row)
        if rules.low_middle and low < QUALIFYING_LOW:
            continue
        for five in combinations(rest, 5):
            bottom = options(five)[0]
            if middle := low or under(row, bottom):
                for three in combinations([card for card in rest if card not in five], 3):
                    if top := under(three, bottom if rules.low_middle else middle):
                        found.add((top, middle, bottom))
    earns = cache(lambda row, value: royalty(row, value, rules.low_middle))
    return max(
        sum(map(earns, range(3), strengths)) + 10 * (rules.fantasyland(strengths, staying=True) > 0)
        for strengths in found
    )


def scored(rules, rows):
    marks = rules.score(Deal((rows,), carry=(14,))).marks[0]
    stays = marks["fantasyland"] > 0
    return marks["royalties"] + 10 * stays, marks["foul"], stays


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        (PLAIN, dealt(1, 14)),
        (PLAIN, dealt(3, 14, deck=DECK[24:])),
        (Pineapple(middle_stay=False), dealt(4, 14, deck=DECK[28:])),
        (LOW, dealt(5, 14)),
        (LOW, dealt(6, 15)),
        (LOW, dealt(7, 17, deck=DECK[:20:3] + DECK[28:])),
        (WILD, dealt(8, 14, jokers=1)),
        (WILD, dealt(9, 14, jokers=2)),
    ],
)
def test_the_solver_equals_brute_force(rules, cards):
    assert suggest(rules, view_of(cards))[0].ev == brute_force(rules, cards)


@pytest.mark.parametrize("count", [15, 16, 17])
@pytest.mark.parametrize("rules", [PLAIN, WILD])
def test_a_hand_too_big_for_brute_force_equals_its_best_with_one_card_fewer(rules, count):
    cards = dealt(count, count, rules.jokers)
    smaller = (suggest(rules, view_of(fewer))[0].ev for fewer in combinations(cards, count - 1))
    assert suggest(rules, view_of(cards))[0].ev == max(smaller)


@pytest.mark.parametrize("count", [14, 15, 16, 17])
@pytest.mark.parametrize("rules", [PLAIN, LOW, WILD])
def test_every_suggestion_is_legal_and_worth_what_the_game_pays(rules, count):
    warm_up(rules)
    view = view_of(dealt(count, count, rules.jokers))
    found = suggest(rules, view)
    assert [each.ev for each in found] == sorted((each.ev for each in found), reverse=True)
    assert choose(rules, view, "easy", 1) == found[0].rows
    for each in found:
        check_move(view, each.rows)
        assert sorted(each.rows.cards + each.discard) == sorted(view.cards)
        assert (each.ev, each.foul, each.fantasyland) == scored(rules, each.rows)


def test_the_middle_stays_only_if_the_house_allows():
    view = view_of("Ah Ad Ac Kh Kd 9h 9d 9c 4h 4d 2s 3c 7s Js")
    assert suggest(PLAIN, view)[0].fantasyland == 1
    middle_only = rows_of("2s 7s Js/9h 9d 9c 4h 4d/Ah Ad Ac Kh Kd")
    for rules, total in [(PLAIN, 28), (Pineapple(middle_stay=False), 18)]:
        assert [
            each.ev for each in suggest(rules, view, include=middle_only) if each.rows == middle_only
        ] == [total]


def test_a_joker_on_top_steps_down_to_stay_clean():
    rows = rows_of("X1 Ah Kd/2c 2d 5h 7s 9c/3c 3d 4h 4s Jc")
    found = suggest(WILD, view_of((*rows.cards, "8d")), include=rows)
    assert [(each.ev, each.foul) for each in found if each.rows == rows] == [(0, 0)]


def test_equal_totals_go_to_the_stronger_rows():
    best = suggest(PLAIN, view_of("2h 5h 7h 9h Jh 3s 4s 8s Ts Qs Ad Kc 6d 2c"))[0]
    assert (best.top, best.discard) == (("Ad", "Kc", "6d"), ("2c",))


def test_a_hand_with_no_low_still_gets_a_legal_move():
    view = view_of("Ah Ad Ac Kh Kd Kc Qh Qd Qc Jh Jd 2c 3c 4c")
    check_move(view, choose(LOW, view, "hard", 0))
    assert [(each.ev, each.foul, each.fantasyland) for each in suggest(LOW, view)] == [(0, 1, 0)]


def test_a_fouled_set_is_valued_last():
    rows = rows_of("Ah Ad Ac/2c 3d 5h 7s 9c/Kc Kd 4h 4s Jc")
    last = suggest(PLAIN, view_of((*rows.cards, "8d")), include=rows)[-1]
    assert (last.rows, last.discard, last.ev, last.foul, last.fantasyland) == (rows, ("8d",), 0, 1, 0)


@pytest.mark.parametrize("cards", [DECK[:13], DECK[:18], (*DECK[:13], "X1"), (*DECK[:13], "2c")])
def test_impossible_hands_are_refused(cards):
    with pytest.raises(RulesError):
        suggest(PLAIN, view_of(cards))
