"""Chinese poker and Pineapple."""

import random
from itertools import pairwise, permutations

import pytest
from pokerkit import StandardHighHand, StandardLowHand

from tests.support import refused, rows
from twinboard.engine import DECK, Deal, Rows, parse_cards, parse_deals, profile, strength
from twinboard.engine.games.open_face import legal_moves
from twinboard.engine.games.royalties import royalty
from twinboard.engine.holdings import low_holding

FIVES = [
    "7c 7d 7h 3s 2c",
    "5c 6d 7h 8s 9c",
    "2h 5h 9h Jh Kh",
    "3c 3d 3h 2s 2c",
    "4c 4d 4h 4s 2c",
    "Ac 2c 3c 4c 5c",
    "Ts Js Qs Ks As",
]


def value(text):
    return strength(parse_cards(text))


def marks(text, game="pineapple", carry=(), **options):
    return profile(game, options).score(Deal((rows(text),), carry=carry)).marks[0]


def pair(game, first, second, **options):
    (found,) = profile(game, options).score(Deal((rows(first), rows(second)))).pairs
    return found


@pytest.mark.parametrize(
    ("ours", "theirs"), [(strength, StandardHighHand), (lambda c: low_holding(c).strength, StandardLowHand)]
)
def test_high_and_low_rankings_agree_with_pokerkit(ours, theirs):
    rng = random.Random(6)
    hands = [tuple(rng.sample(rng.choice([DECK, DECK[:24] + DECK[-4:], DECK[::4]]), 5)) for _ in range(2500)]
    for a, b in pairwise(sorted(hands, key=ours)):
        first, second = theirs("".join(a)), theirs("".join(b))
        assert first < second if ours(a) < ours(b) else first == second


def test_ace_to_five_is_a_straight_high_and_ace_high_low():
    lows = [
        "7c 5d 4h 3s 2c",
        "Kc Qd Jh Ts 8c",
        "Ac 2d 3h 4s 5c",
        "Ac 6d 4h 3s 2c",
        "2c 2d 3h 4s 5c",
        "6c 5d 4h 3s 2c",
        "7c 5c 4c 3c 2c",
    ]
    held = [low_holding(parse_cards(text)) for text in lows]
    assert all(better.strength > worse.strength for better, worse in pairwise(held))
    assert [holding.name for holding in held[:3]] == ["Seven-five low", "King-queen low", "Ace-five low"]


@pytest.mark.parametrize(("row", "expected"), [(1, [2, 4, 8, 12, 20, 30, 50]), (2, [0, 2, 4, 6, 10, 15, 25])])
def test_every_middle_and_bottom_royalty(row, expected):
    assert [royalty(row, value(five)) for five in ["Ac Ad Kh Ks Qc", *FIVES]] == [0, *expected]


def test_every_top_royalty():
    assert [royalty(0, value(f"{r}c {r}d")) for r in "23456789TJQKA"] == [0, 0, 0, 0, *range(1, 10)]
    assert [royalty(0, value(f"{r}c {r}d {r}h")) for r in "23456789TJQKA"] == list(range(10, 23))
    assert royalty(0, value("Ac Kd Qh")) == 0


@pytest.mark.parametrize(
    ("middle", "points"),
    [
        *[
            ("7c 5d 4h 3s 2c", 8),
            ("7c 6d 4h 3s 2c", 4),
            ("8c 7d 6h 5s 3c", 2),
            ("9c 5d 4h 3s 2c", 1),
            ("Tc 9d 8h 7s 5c", 0),
        ],
        *[
            (middle, None)
            for middle in (
                "Jc 5d 4h 3s 2c",
                "Ac 5d 4h 3s 2c",
                "7c 6d 5h 4s 3c",
                "7c 5c 4c 3c 2c",
                "2c 2d 4h 3s 5c",
            )
        ],
    ],
)
def test_every_low_royalty_and_the_ten_low_qualifier(middle, points):
    found = marks(f"Qd Jd 9h / {middle} / Kc Kd Kh As Qs", "pineapple-27")
    assert (found["foul"], found["royalties"]) == (points is None, points or 0)


@pytest.mark.parametrize(
    ("text", "foul"),
    [
        ("Qh Qs Ad / Qc Qd Js 9c 3d / Kc Kd Kh 2s 4c", True),
        ("Qh Qs Jd / Qc Qd Js 9c 3d / Kc Kd Kh 2s 4c", False),
        ("2h 3s 4d / Ac Kd 9h 8s 7c / Ad Kh 9s 8c 7d", False),
        ("2h 3s 4d / Ac Kd 9h 8s 7c / Ad Kh 9s 8c 6d", True),
        ("2h 3h 4h / Ac Kd 9h 8s 7c / Ad As 9s 8c 6d", False),
    ],
)
@pytest.mark.parametrize("game", ["chinese", "pineapple"])
def test_rows_may_be_equal_and_kickers_count(game, text, foul):
    assert marks(text, game)["foul"] is foul


STRONG, WEAK = "Kc 7d 2s / 9c 9d 4h 5s 3c / Ah Ad As 8c 6d", "Qd 7h 2c / 8d 8h 4c 5d 3d / Qh Qc Js Jc 6h"
MIS_SET = "Ks Kh 2d / Jd Jh 4s 6s 3h / 7c 7s Tc Td Th", "Kd Kc 2h / Ac Qs 4d 6c 3s / 5c 5h 8s 9s Ts"


@pytest.mark.parametrize(
    ("other", "two_four", "one_six"),
    [
        (WEAK, 4, 6),
        (WEAK.replace("Qd", "Ac"), 2, 1),
        (WEAK.replace("Qd", "Kd"), 3, 2),
        ("Kd 7h 2c / 9h 9s 4c 5d 3d / Qh Qc Js Jc 6h", 2, 1),
        ("Kd 7h 2c / Th Ts 4c 5d 3d / Qh Qc Js Jc 6h", 0, 0),
        (MIS_SET[0], 4, 6),
    ],
)
def test_chinese_scoring(other, two_four, one_six):
    assert (pair("chinese", STRONG, other).points, pair("chinese", other, STRONG, scoring="1-6").points) == (
        two_four,
        -one_six,
    )


@pytest.mark.parametrize("game", ["chinese", "pineapple"])
def test_two_fouls_score_nothing(game):
    assert (pair(game, *MIS_SET).points, pair(game, *MIS_SET).bonuses) == (0, {})


def test_a_foul_pays_six_and_the_royalties_and_a_lost_row_still_earns_them():
    flush = "Qd 7h 2c / 8d 8h 4c 5d 3d / Qs Js 8s 9s Ts"
    assert pair("pineapple", flush, MIS_SET[0]).bonuses == {"foul": 6, "royalties": 15}
    found = pair(
        "pineapple",
        "Kc 7d 2s / 9c 9d 4h 5s 3c / Ah Ad As 6c 6d",
        "Qd 7h 2c / 8d 8h 4c 5d 3d / Qs Js 8s 4s 3s",
    )
    assert (found.rows, found.bonuses) == (((1, 1, 1),), {"scoop": 3, "royalties": 2})


def test_the_low_middle_is_free_of_the_order_and_the_lowest_wins():
    found = pair(
        "chinese-27",
        "Kc Kd 2s / 7c 5d 4h 3s 2c / Ah Ad 9s 8c 6d",
        "Qd 7h 2d / Jc Jd Js Jh 3d / Qh Qc 9c 8d 6h",
    )
    assert found.points == 4
    assert marks("Ah Ad 2s / 7c 5d 4h 3s 2c / Kc Kd 9s 8c 6d", "chinese-27")["foul"]


def test_the_table_refuses_a_mis_set_and_names_the_rows():
    cards = rows(MIS_SET[0]).cards
    with refused("mis_set") as caught:
        profile("chinese").start(cards + DECK, 2).play(0, rows(MIS_SET[0]))
    assert caught.value.message == "The top (pair of kings) beats the middle (pair of jacks)."


UNDER = "3c 3d 3h 4s 5c / 9c 9d 9h 6s 7c"
LOW, WHEEL = "8c 5d 4h 3s 2c / 9c 9d 9h 6s Tc", "7c 5d 4h 3s 2c / 9c 9d 9h 6s Tc"


@pytest.mark.parametrize(
    ("game", "text", "entry", "progressive", "stay"),
    [
        ("pineapple", f"Jc Jd Ah / {UNDER}", 0, 0, 0),
        ("pineapple", f"Qc Qd 2h / {UNDER}", 14, 14, 0),
        ("pineapple", f"Kc Kd 2h / {UNDER}", 14, 15, 0),
        ("pineapple", f"Ac Ad 2h / {UNDER}", 14, 16, 0),
        ("pineapple", f"2c 2d 2h / {UNDER}", 14, 17, 14),
        ("pineapple", f"Ac Ad Ah / {UNDER}", 0, 0, 0),
        ("pineapple", "2c 7d Jh / 3c 3d 3h 4s 4c / 9c 9d 9h 6s 6c", 0, 0, 14),
        ("pineapple", "2c 7d Jh / 3s 5s 7s 8s Ks / 9c 9d 9h 6s 6c", 0, 0, 0),
        ("pineapple", "2c 7d Jh / 3c 3d 8h 4s 5c / 9c 9d 9h 9s 6c", 0, 0, 14),
        ("pineapple-27", f"Qc Qd Ah / {LOW}", 0, None, 0),
        ("pineapple-27", f"Kc Kd Ah / {LOW}", 14, None, 0),
        ("pineapple-27", f"Qc Jd Ah / {WHEEL}", 14, None, 14),
        ("pineapple-27", f"Kc Kd Ah / {WHEEL}", 15, None, 14),
        ("pineapple-27", f"6c 6d 6h / {LOW}", 14, None, 14),
        ("pineapple-27", f"Qc Jd Ah / {LOW.replace('6s', '9s')}", 0, None, 14),
    ],
)
def test_every_way_into_fantasyland_and_to_stay(game, text, entry, progressive, stay):
    assert (marks(text, game)["fantasyland"], marks(text, game, (14,))["fantasyland"]) == (entry, stay)
    if progressive is not None:
        assert marks(text, game, progressive=True)["fantasyland"] == progressive
        assert marks(text, game, (17,), progressive=True)["fantasyland"] == stay


def test_the_middle_stay_can_be_turned_off_and_a_marked_player_must_stay():
    text = "Qc Qd Jh / 3c 3d 3h 4s 4c / 9c 9d 9h 6s 6c"
    (deal,) = parse_deals(f"game: pineapple\noptions: middle_stay=false\nMei （Fantasyland）： {text}")
    assert (deal.names, deal.score().carry) == (("Mei",), (0,))


def test_a_joker_is_as_strong_as_the_row_below_allows():
    (held,) = (
        profile("pineapple-jokers")
        .score(Deal((rows("X1 As Kd / X2 9c 9d 5h 4s / Jc Jd 8h 8s 2c"),)))
        .holdings[0]
    )
    assert [holding.name for holding in held] == [
        "Pair of aces",
        "Two pair, nines and fives",
        "Two pair, jacks and eights",
    ]
    (held,) = (
        profile("pineapple-jokers")
        .score(Deal((rows("X1 As Kd / Qc Qd 9d 5h 4s / Jc Jd 8h 8s 2c"),)))
        .holdings[0]
    )
    assert (held[0].name, held[0].jokers["X1"][0]) == ("Ace high", "Q")
    assert marks("X1 As Ad / Qc Qd 9d 5h 4s / Jc Jd 8h 8s 2c", "pineapple-jokers")["foul"]


def test_turns_start_left_of_the_button_and_fantasyland_moves_once():
    hand, order = profile("pineapple").start(DECK, 3, button=0, carry=(0, 0, 15)), []
    assert len(hand.view(2).cards) == 15
    while hand.to_act:
        order += hand.to_act
        hand = hand.play(order[-1], hand.fallback(order[-1]))
    assert order == [1, 2, 0, *[1, 0] * 4]
    assert [len(hand.view(seat).discards) for seat in range(3)] == [4, 4, 2]


@pytest.mark.parametrize("game", ["pineapple", "pineapple-27", "pineapple-jokers"])
def test_a_foul_is_called_certain_only_if_no_cards_can_save_it(game):
    rules, rng, warned, doomed = profile(game), random.Random(2), 0, 0
    for _ in range(60):
        cards = tuple(rng.sample(rules.deck, 24))
        whole = (
            rules.start(cards, 1, carry=(14,)).fallback(0)
            if rng.random() < 0.3
            else Rows(cards[:3], cards[3:8], cards[8:13])
        )
        lifted, live = rng.sample(whole.cards, 2), cards[14:]
        partial = Rows(*(tuple(card for card in row if card not in lifted) for row in whole))
        endings = (
            Rows(*(tuple(dict(zip(lifted, new, strict=True)).get(c, c) for c in row) for row in whole))
            for new in permutations(live, 2)
        )
        hopeless = all(rules.appraise(ending).problem for ending in endings)
        warning = rules.appraise(partial, tuple(card for card in rules.deck if card not in live)).problem
        assert hopeless or not warning
        warned, doomed = warned + bool(warning), doomed + hopeless
    assert warned >= 0.9 * doomed > 0


@pytest.mark.parametrize("game", ["pineapple", "pineapple-27", "pineapple-jokers"])
def test_a_timeout_move_fouls_only_when_every_last_move_would(game):
    rules, rng = profile(game), random.Random(3)
    for _ in range(25):
        hand = rules.start(tuple(rng.sample(rules.deck, 17)), 1)
        for _ in range(4):
            hand = hand.play(0, hand.fallback(0))
        view = hand.view(0)
        if rules.appraise(view.placed + hand.fallback(0)).problem:
            assert all(rules.appraise(view.placed + move).problem for move in legal_moves(view))
