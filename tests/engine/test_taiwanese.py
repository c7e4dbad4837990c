import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import as_dealt, refused, rows
from twinboard.engine import DECK, Deal, Rows, parse_cards, profile, strength
from twinboard.engine.games.replay import replay
from twinboard.engine.games.taiwanese import all_sets

GAME = profile("taiwanese")
EXAMPLES = json.loads(Path(__file__).with_name("example_deals.json").read_text())


def example_deal(example):
    return Deal(tuple(map(rows, example["players"])), tuple(map(parse_cards, example.get("boards", ()))))


@st.composite
def deals(draw):
    hand = GAME.start(tuple(draw(st.permutations(DECK))), draw(st.integers(2, 6)))
    return Deal(tuple(map(as_dealt, hand.hands)), hand.boards)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: f"{example['game']} {example['net']}")
def test_worked_examples(example):
    result = profile(example["game"]).score(example_deal(example))
    assert list(result.nets) == example["net"]
    for mark in {"foul", "royalties", "fantasyland"} & set(example):
        assert [marks[mark] for marks in result.marks] == example[mark]
    if "categories" in example:
        assert [[[row.category for row in board] for board in held] for held in result.holdings] == example[
            "categories"
        ]


def test_six_outright_wins_are_a_home_run_and_one_tie_blocks_it():
    (swept,), (blocked,) = (GAME.score(example_deal(example)).pairs for example in EXAMPLES[3:5])
    assert (swept.rows, swept.bonuses) == (((1, 2, 3), (1, 2, 3)), {"home_run": 8})
    assert (blocked.rows, blocked.bonuses) == (((0, 2, 3), (0, 2, 3)), {})


def test_leaders_follow_the_flop_turn_and_river():
    sets = rows("Ad / Ah Ac / 2c 2d 7h 8h"), rows("3d / 9s 9c / Kd Kc 4s 5s")
    deal = Deal(sets, (parse_cards("Qh Jh 3c 9d 4h"), parse_cards("2h 2s Th Td 6c")))
    assert [street[0] for street in GAME.score(deal).leaders] == [
        ((1,), (0,), (1,)),
        ((1,), (1,), (1,)),
        ((1,), (1,), (0,)),
    ]


@given(deals())
def test_nets_sum_to_zero_and_pairs_stay_in_range(deal):
    result = GAME.score(deal)
    assert sum(result.nets) == 0
    assert len(result.pairs) == len(deal.sets) * (len(deal.sets) - 1) // 2
    assert all(abs(pair.points) <= 11 or abs(pair.points) == 20 for pair in result.pairs)


@given(deals())
def test_a_pair_does_not_depend_on_the_other_players(deal):
    for pair in GAME.score(deal).pairs:
        alone = GAME.score(Deal((deal.sets[pair.b], deal.sets[pair.a]), deal.boards))
        assert alone.nets == (-pair.points, pair.points)


@given(deals(), st.randoms())
def test_seat_order_does_not_matter(deal, rng):
    order = rng.sample(range(len(deal.sets)), len(deal.sets))
    nets = GAME.score(deal).nets
    assert GAME.score(Deal(tuple(deal.sets[seat] for seat in order), deal.boards)).nets == tuple(
        nets[s] for s in order
    )


@given(deals(), st.permutations("cdhs"))
def test_suit_names_do_not_matter(deal, suits):
    def renamed(cards):
        return tuple(card[0] + suits["cdhs".index(card[1])] for card in cards)

    other = Deal(tuple(Rows(*map(renamed, each)) for each in deal.sets), tuple(map(renamed, deal.boards)))
    assert GAME.score(other).pairs == GAME.score(deal).pairs


@given(deals())
def test_the_five_cards_shown_are_legal_for_their_row(deal):
    for player, held in zip(deal.sets, GAME.score(deal).holdings, strict=True):
        for board, holdings in zip(deal.boards, held, strict=True):
            for row, holding in zip(player, holdings, strict=True):
                assert len(set(holding.five)) == 5
                assert set(holding.five) <= {*row, *board}
                assert strength(holding.five) == holding.strength
            assert len(set(holdings[2].five) & set(player.bottom)) == 2


def test_the_five_cards_read_most_significant_first():
    deal = Deal(
        (rows("Ah / 9c 9d / 2c 3d Js Jc"),), (parse_cards("2h 3h 4s 5d 9h"), parse_cards("Kh Ks 7c 7d Qs"))
    )
    first, second = GAME.score(deal).holdings[0]
    assert first[0].five == parse_cards("5d 4s 3h 2h Ah")
    assert second[1].five == parse_cards("Kh Ks 9c 9d Qs")


def test_six_seats_and_two_boards_use_the_whole_deck():
    hand = GAME.start(DECK, 6)
    assert Counter(card for cards in hand.hands + hand.boards for card in cards) == Counter(DECK)


def test_seven_cards_have_105_sets():
    assert len(set(all_sets(DECK[:7]))) == 105


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("2c 2d / 2h / 2s 3c 3d 3h", "wrong_row_size"),
        ("As / 2d 2h / 2s 3c 3d 3h", "card_not_held"),
        ("2d / 2d 2h / 2s 3c 3d 3h", "duplicate_card"),
    ],
)
def test_an_illegal_set_is_refused(move, code):
    with refused(code):
        GAME.start(DECK, 2).play(0, rows(move))


def test_a_commit_is_final_and_the_boards_wait_for_the_last():
    hand = GAME.start(DECK, 2).play(0, as_dealt(DECK[:7]))
    with refused("already_committed"):
        hand.play(0, as_dealt(DECK[6::-1]))
    with refused("hand_in_play"):
        hand.showdown()


def test_a_replay_refuses_a_move_too_many():
    with refused("out_of_turn"):
        replay(GAME, DECK, [[as_dealt(DECK[:7])] * 2, []])


def test_the_fallback_keeps_a_pair_in_the_middle_and_a_high_card_on_top():
    hand = GAME.start(parse_cards("4c Qh 9s Qd As 8s 7c") + DECK[:17], 2)
    assert hand.fallback(0).same_as(rows("As / Qh Qd / 4c 9s 8s 7c"))
