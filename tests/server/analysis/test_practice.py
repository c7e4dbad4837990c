import random

import pytest

from tests.engine.test_notation import DEAL, TEXT
from tests.support import refused
from twinboard.engine.deal import Deal, Rows
from twinboard.engine.errors import NotationError, TwinboardError
from twinboard.engine.games import profile
from twinboard.engine.notation import NamedDeal, format_deal
from twinboard.engine.position import parse_position
from twinboard.engine.practice import fill, format_typed, read_typed
from twinboard.engine.strategy.grading import grade_scale, rank_moves

MEI = "Mei: 2s / 9c 9d / Ah Kh Qh Jh"
SECOND_STREET = "Me: Qs / 7h 7s / Ad Jd\nRival: Ks / 4c 5c / 8d 8s\nhand: 2c 2h 9d"


def played_at_a_table(seed):
    """A hand under random house rules, and its result."""
    rng = random.Random(seed)
    game = rng.choice(["taiwanese", "taiwanese-jokers", "taiwanese-single", "taiwanese-wsop"])
    options = {
        "boards": rng.randint(1, 2),
        "row_points": [rng.randint(1, 9) for _ in range(3)],
        "settlement": rng.choice(["pairwise", "best-hand"]),
    }
    rules, players = profile(game, options), rng.randint(2, 6)
    button = rng.randrange(players)
    hand = rules.start(tuple(rng.sample(rules.deck, len(rules.deck))), players, button)
    deal = Deal(tuple(map(rules.quick_set, hand.hands)), hand.boards, button)
    return NamedDeal(game, tuple("ABCDEF"[:players]), deal, options), rules.score(deal)


def test_a_typed_deal_scores_at_the_desk_as_it_did_at_the_table():
    for seed in range(60):
        named, result = played_at_a_table(seed)
        typed = read_typed(format_deal(named), "taiwanese", {})
        filled = fill(typed, len(named.names), (), seed)
        at_desk = Deal((typed.played, *filled.opponents), filled.boards, filled.button)
        assert read_typed(format_typed(typed), named.game, named.options) == typed
        assert (typed.rules, filled.unset) == (named.rules, ())
        assert typed.rules.score(at_desk).nets == named.score().nets == result.nets


@pytest.mark.parametrize("kept", [0, 1, 2])
async def test_typed_boards_are_kept_and_the_rest_is_dealt_from_the_seed(hall, kept):
    boards = [list(board) for board in DEAL.deal.boards[:kept]]
    text = "\n".join([MEI, *(f"board: {' '.join(board)}" for board in boards)])
    desk = await hall.stranger()
    two, five = [await desk.request("practice", cards=text, dead="Ks Kd", players=n, seed=7) for n in (2, 5)]
    assert two["boards"][:kept] == boards
    assert (five["boards"], five["opponents"][:1]) == (two["boards"], two["opponents"])
    sets = [Rows(**rows).cards for rows in five["opponents"]]
    assert (
        len({card for cards in (five["cards"], five["dead"], *five["boards"], *sets) for card in cards}) == 47
    )


def test_the_first_player_needs_no_name_but_the_others_do():
    nameless = read_typed(TEXT.replace("Mei: ", ""), "taiwanese", {})
    assert nameless == read_typed(TEXT, "taiwanese", {})
    with pytest.raises(NotationError, match=r"line 3: .* needs a name"):
        read_typed(TEXT.replace("Ben: ", ""), "taiwanese", {})


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("[21:15] Mei: Ad Kh Qh Jh 9c 9d 2s\n[21:16] Ben: no idea", "Ad Kh Qh Jh 9c 9d 2s"),
        (f"[21:15] {MEI}", "2s / 9c 9d / Ah Kh Qh Jh"),
        ("Mei: top 2s middle 9c 9d bottom Ah Kh Qh Jh", "2s / 9c 9d / Ah Kh Qh Jh"),
        (
            "board: 2c 3c 4c 5c 6c\nMei: Ad Kh Qh Jh 9c 9d 2s",
            "Me: Ad Kh Qh Jh 9c 9d 2s\nboard: 2c 3c 4c 5c 6c",
        ),
        (
            "Mei: 2s 9c 9d Ah Kh Qh Jh\nMe: 2c 3c 4c 5c 6c 7c 8c",
            "Me2: 2s / 9c 9d / Ah Kh Qh Jh\nMe: 2c / 3c 4c / 5c 6c 7c 8c",
        ),
    ],
)
def test_only_the_deal_is_kept_of_pasted_text_and_a_lone_hand_without_rows_is_unset(pasted, kept):
    typed = read_typed(pasted, "taiwanese", {})
    assert format_typed(typed) == kept
    assert read_typed(kept, "taiwanese", {}) == typed


async def test_only_rules_chosen_afterwards_may_leave_a_typed_board_out(hall):
    desk = await hall.stranger()
    with refused("wrong_boards"):
        await desk.request("practice", cards=TEXT, options={"boards": 1})
    dealt = await desk.request("practice", cards=TEXT, game="taiwanese-wsop", override=True)
    assert (dealt["game"], dealt["boards"]) == ("taiwanese-wsop", [list(DEAL.deal.boards[0])])
    with refused("too_many_dead"):
        await desk.request("practice", players=5, dead="As Ks Qs Js Ts 9s 8s 7s")
    with pytest.raises(TwinboardError, match="none can be dead"):
        await desk.request("practice", players=6, dead="As")


async def test_a_position_keeps_its_house_options(hall):
    desk = await hall.stranger()
    dealt = await desk.request("position", text=f"{SECOND_STREET}\noptions: progressive=true")
    assert parse_position(dealt["text"]).rules == profile("pineapple", {"progressive": True})


def test_grades_grow_with_the_seats_and_the_stakes():
    doubled = profile("taiwanese", {"row_points": [2, 4, 6], "sweep_bonus": 16})
    assert [grade_scale(profile("taiwanese"), 2), grade_scale(doubled, 2), grade_scale(doubled, 6)] == [
        1,
        2,
        10,
    ]


def test_a_pineapple_grade_has_an_interval_and_no_moves_that_differ_by_an_idle_suit():
    position = parse_position(SECOND_STREET)
    ranked = rank_moves(position.rules, position.view, Rows(top=("2c", "2h")))
    ranks = {tuple("".join(sorted(card[0] for card in row)) for row in move.rows) for move in ranked.moves}
    assert len(ranks) == len(ranked.moves) == 5
    assert 0 < ranked.margin < ranked.moves[0].ev - ranked.played.ev
