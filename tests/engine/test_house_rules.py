import pytest
from msgspec.structs import replace

from tests.engine.one_row import best_holding
from tests.engine.test_taiwanese import EXAMPLES, example_deal
from tests.engine.test_thirteen import FIVES
from tests.support import refused, rows
from twinboard.engine import Deal, parse_cards, parse_deals, profile

SINGLE = profile("taiwanese-single")


def single(board, *sets, button=-1):
    return SINGLE.score(Deal(tuple(map(rows, sets)), (parse_cards(board),), button))


@pytest.mark.parametrize(
    ("row", "prices"),
    [(0, [1, 2, 3, 4, 4, 5, 7, 13]), (1, [2, 2, 3, 4, 4, 5, 7, 12]), (2, [3, 3, 3, 3, 3, 5, 7, 11])],
)
def test_every_cell_of_the_bonus_table(row, prices):
    loser, *winners = (
        best_holding((), parse_cards(five), (0,)).strength
        for five in ["7c 5d 4h 3s 2c", "Ac Ad 9h 8s 2c", "Ac Ad Kh Ks Qc", *FIVES[:-1]]
    )
    assert [SINGLE._price(row, winner, loser) for winner in winners] == prices
    assert {SINGLE._price(row, winner, winner) for winner in winners} == {row + 1}


def test_only_the_best_hand_collects_and_a_scoop_adds_three():
    result = single(
        "Kc Kd 9h 5s 2c", "Ks / 9c 9d / Kh 5c 3d 4d", "5d / Ac Ad / Qc Qd 7h 8h", "3c / 2d 2h / Jc Td 6s 7s"
    )
    assert [(pair.rows[0], pair.bonuses) for pair in result.pairs] == [
        ((3, 5, 5), {"scoop": 3}),
        ((3, 2, 5), {"scoop": 3}),
        ((0, 0, 0), {}),
    ]


@pytest.mark.parametrize(("button", "shares"), [(-1, (2, 1)), (0, (1, 2)), (1, (2, 1))])
def test_tied_winners_share_and_the_odd_point_goes_left_of_the_button(button, shares):
    result = single(
        "Kc 9d 7h 4s 2c",
        "Qc / 3c 3d / Ac Ad 6h 5s",
        "Jc / 8c 8d / Ah As 6c 5d",
        "Tc / 5c 5h / Qd Qh 6d 6s",
        button=button,
    )
    assert [pair.rows[0][2] for pair in result.pairs] == [0, *shares]


def test_options_change_the_points_and_are_read_from_text():
    deal = example_deal(EXAMPLES[3])
    assert profile("taiwanese", {"sweep_bonus": 12}).score(deal).nets == (24, -24)
    assert (
        profile("taiwanese", {"boards": 1, "row_points": [2, 2, 2]})
        .score(replace(deal, boards=deal.boards[:1]))
        .nets[0]
        == 14
    )
    (typed,) = parse_deals(
        "Options: row_points = [1, 1, 1], boards=1\nMei: As/AhAd/KsKdQsQd\nboard: Ac Kh Qc Jh 9s"
    )
    assert (typed.rules.row_points, typed.rules.boards) == ((1, 1, 1), 1)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("taiwanese", {"boards": 3}),
        ("taiwanese", {"row_points": [1, 2]}),
        ("taiwanese", {"sweep_bonus": -1}),
        ("taiwanese", {"bonus_table": [[1]]}),
        ("taiwanese", {"progressive": True}),
        ("chinese", {"family": "pineapple"}),
        ("chinese", {"scoring": "3-5"}),
        ("pineapple-27", {"middle_stay": True}),
    ],
)
def test_a_bad_option_is_refused(game, options):
    with refused("bad_option"):
        profile(game, options)


def test_taiwanese_has_no_fantasyland():
    with refused("no_fantasyland"):
        parse_deals("Mei (fantasyland): As/AhAd/KsKdQsQd\nboard: Ac Kh Qc Jh 9s\nboard: 2c 3c 4c 5c 6c")
