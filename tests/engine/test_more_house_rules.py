"""The WSOP's table, the royal column, Chinese royalties and progressive deuce-to-seven."""

import numpy as np
import pytest

from tests.support import refused, rows
from twinboard.engine import Deal, parse_cards, profile
from twinboard.engine.games import SeatView
from twinboard.engine.games.thirteen import holdings_of
from twinboard.engine.strategy import advice
from twinboard.engine.strategy.thirteen.chinese import points

ROYAL_BOARD = (parse_cards("Ks Qs Js Ts 4c"),)
SEVEN = [[1, 2, 2, 2, 3, 4, 5], [0, 1, 1, 1, 2, 3, 4], [0, 0, 0, 0, 1, 2, 3]]


@pytest.mark.parametrize(
    ("their_top", "options", "top"),
    [("6h", {}, 7), ("6h", {"bonus_table": SEVEN}, 6), ("9s", {}, 1)],
    ids=["royal", "with seven columns", "against a straight flush"],
)
def test_a_royal_pays_the_eighth_column(their_top, options, top):
    sets = rows("As / 3h 3d / 2c 5c 7d 8d"), rows(f"{their_top} / 7c 7h / 2h 5h 7s 8h")
    (pair,) = profile("taiwanese-wsop", options).score(Deal(sets, ROYAL_BOARD)).pairs
    assert (pair.rows, pair.bonuses) == (((top, -2, 0),), {})


def test_a_bonus_table_has_rows_of_one_length():
    with refused("bad_option"):
        profile("taiwanese", {"bonus_table": [*SEVEN[:2], [0] * 8]})


WEAK = "2c 3d 7h / Tc Td 4h 6d 8s / As Qs Js 7s 3s"
CHINESE = [
    ("5c 5d 5h / 9c 9d 9h 2s 3c / Kc Kd Kh 4s 6c", (3, 1, -1)),
    ("2d 4c 5d / 9c 9d 9h 6c 6h / Kc Kd Kh Ks 2h", (-1, 2, 4)),
    ("2d 2h 4c / 5c 5d 5h 5s 3c / 9h Th Jh Qh Kh", (1, 8, 5)),
    ("2d 2h 2s / 4c 5c 6c 7c 8c / 9h Th Jh Qh Kh", (3, 10, 5)),
]


@pytest.mark.parametrize(("mine", "paid"), CHINESE)
@pytest.mark.parametrize("scoring", ["2-4", "1-6"])
def test_a_chinese_royalty_replaces_the_rows_point(mine, paid, scoring):
    rules = profile("chinese", {"royalties": True, "scoring": scoring})
    bonus = 1 if scoring == "2-4" else 3 * (min(paid) > 0)
    sets = rows(mine), rows(WEAK)
    assert rules.score(Deal(sets)).pairs[0].rows == (paid,)
    assert rules.score(Deal(sets[::-1])).nets[1] == sum(paid) + bonus
    strengths = np.array([[held.strength for held in holdings_of(each, False)] for each in sets])
    assert points(rules, strengths, strengths.T).tolist() == [[0, sum(paid) + bonus], [-sum(paid) - bonus, 0]]


def test_a_mis_set_hand_pays_the_royalties_too_and_a_low_middle_has_none():
    mis_set = rows("Ac Ad 7h / Tc Td 4h 6d 8s / As Qs Js 7s 3s")
    assert profile("chinese", {"royalties": True}).score(Deal((mis_set, rows(CHINESE[1][0])))).nets == (-8, 8)
    sets = rows(CHINESE[1][0]), rows("2c 3d 7h / Tc Td Th Ts 8s / As Qs Js 7s 3s")
    assert profile("chinese-27", {"royalties": True}).score(Deal(sets)).pairs[0].rows == ((-1, 1, 4),)


def test_the_chinese_bot_keeps_quads_together_for_their_royalty():
    view = SeatView(parse_cards("9c 9d 9h 9s Ac Kd Qh Js Tc 8d 7h 6s 5c"), to_place=13)
    for royalties in (False, True):
        bottom = advice.bot_move(profile("chinese", {"royalties": royalties}), view, "hard", 0).bottom
        assert (sum(card[0] == "9" for card in bottom) == 4) == royalties


@pytest.mark.parametrize(
    ("top", "middle", "plain", "progressive"),
    [
        ("Qc Qd 9h", "8c 5d 4h 3s 2c", 0, 0),
        ("Kc Kd 9h", "8c 5d 4h 3s 2c", 14, 15),
        ("Ac Ad 9h", "8c 5d 4h 3s 2c", 14, 16),
        ("9c 9d 9h", "8c 5d 4h 3s 2c", 14, 17),
        ("Qc Qd 9h", "7c 5d 4h 3s 2c", 14, 14),
        ("Kc Kd 9h", "7c 5d 4h 3s 2c", 15, 16),
        ("9c 9d 9h", "7c 5d 4h 3s 2c", 15, 17),
    ],
)
def test_progressive_deuce_to_seven(top, middle, plain, progressive):
    deal = Deal((rows(f"{top} / {middle} / As Qs Js 8s 6s"),))
    earned = [profile("pineapple-27", {"progressive": flag}).score(deal).carry for flag in (False, True)]
    assert earned == [(plain,), (progressive,)]
