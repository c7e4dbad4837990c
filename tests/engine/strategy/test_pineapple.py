"""The Pineapple bot, against the game's own scoring and on positions with a clear answer."""

from itertools import combinations, pairwise

import numpy as np
import pytest
from msgspec.structs import replace

from twinboard.engine.cards import JOKERS, parse_cards
from twinboard.engine.deal import Deal, Rows
from twinboard.engine.games.open_face import PACKET, legal_moves
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import OpenSeat, SeatView
from twinboard.engine.games.thirteen import greedy_set
from twinboard.engine.strategy.pineapple import choose, suggest
from twinboard.engine.strategy.pineapple.boards import EMPTY, best_of, board_of, expand, numbers_of, tally_of
from twinboard.engine.strategy.pineapple.network import file_name, shipped
from twinboard.engine.strategy.pineapple.outcomes import (
    EXTRA_CARD_POINTS,
    FANTASYLAND_POINTS,
    FOULED,
    ROYALTIES,
    exact_points,
    finish,
    worth,
)
from twinboard.engine.strategy.pineapple.search import Search

HIGH, LOW, WILD = Pineapple(), Pineapple(low_middle=True), Pineapple(jokers=2)
variants = pytest.mark.parametrize("rules", [HIGH, LOW, WILD], ids=["high", "low", "jokers"])


def rows_of(text):
    return Rows(*map(parse_cards, text.split("/")))


def position(placed, cards, *others, discards=""):
    table = tuple(OpenSeat(rows_of(rows)) for rows in (placed, *others))
    return SeatView(parse_cards(cards), rows_of(placed), 2, parse_cards(discards), 0, table)


def shuffled(cards, seed):
    return tuple(np.random.default_rng(seed).permutation(cards).tolist())


def points_of(rules, rows, other):
    result = rules.score(Deal((rows, other)))
    mine, theirs = (cards and FANTASYLAND_POINTS + EXTRA_CARD_POINTS * (cards - 14) for cards in result.carry)
    return result.pairs[0].points + mine - theirs


@pytest.mark.parametrize("rules", [HIGH, LOW, WILD, Pineapple(jokers=2, progressive=True)])
def test_fast_scoring_equals_the_games(rules):
    fouls = 0
    for seed in range(200):
        # Half the decks are short of ranks, for big hands and close kickers.
        deck = shuffled(rules.deck[-30:] if seed % 2 else rules.deck, seed)
        other, cards = greedy_set(deck[:13], rules.low_middle), deck[13:26]
        rows = greedy_set(cards, rules.low_middle) if seed % 3 else Rows(cards[:3], cards[3:8], cards[8:])
        marks, outcome = rules.score(Deal((rows,))).marks[0], finish(rules, board_of(rows))[1][0]
        assert (outcome[FOULED], outcome[ROYALTIES]) == (marks["foul"], marks["royalties"])
        assert exact_points(rules, board_of(rows), board_of(other))[0] == points_of(rules, rows, other)
        fouls += marks["foul"]
    assert 0 < fouls < 200


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (LOW, "Ks Kh 2d / 7c 5d 4c 3c 2c / As Ah 9d 9c 8s"),
        (LOW, "Qs Qh 2d / 7c 5c 4c 3c 2c / As Ah 9d 9c 8s"),
        (LOW, "Qs Qh 2d / Ac 5d 4c 3c 2c / As Ah 9d 9c 8s"),
        (WILD, "As X1 2d / Kc Kd 4c 3c X2 / Qs Qh 9d 9c 8s"),
        (WILD, "As X1 X2 / Kc Kd 4c 4d 2c / Qs Qh 9d 9c 9s"),
        (WILD, "As 3d 2d / 5c 6c 7c 8c X1 / Qs Js Ts 9d 8s"),
    ],
)
def test_fast_scoring_of_rare_boards(rules, text):
    rows, other = rows_of(text), rows_of("2h 3h 4h / Th 8h 7d 6d 5h / Jh Jd Jc 6s 5s")
    assert exact_points(rules, board_of(rows), board_of(other))[0] == points_of(rules, rows, other)


def test_what_one_outcome_wins_the_other_loses():
    boards = [board_of(greedy_set(shuffled(HIGH.deck, seed)[:13], False)) for seed in range(6)]
    boards.append(board_of(rows_of("As Ah 2d / Kc Kd 4c 3c 2c / Qs Qh 9d 8c 7s")))
    for one, other in combinations(finish(HIGH, np.concatenate(boards))[1], 2):
        (weights, constant), (other_weights, other_constant) = worth(HIGH, other), worth(HIGH, one)
        assert one @ weights + constant == pytest.approx(-(other @ other_weights + other_constant))


@variants
def test_every_legal_move_is_suggested_best_first(rules):
    hand = rules.start(shuffled(rules.deck, 1), 3)
    while hand.to_act:
        view = hand.view(hand.to_act[0])
        moves = suggest(rules, view, ms=10)
        assert len(moves) == len(list(legal_moves(view)))
        assert {move.rows for move in moves} == set(legal_moves(view))
        assert [move.ev for move in moves] == sorted((move.ev for move in moves), reverse=True)
        for move in moves:
            assert sorted(move.rows.cards + move.discard) == sorted(view.cards)
            assert 0 <= move.foul <= 1
            assert 0 <= move.fantasyland <= 1 - move.foul + 1e-6
        hand = hand.play(view.seat, moves[0].rows)


@variants
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_move_does_not_change_with_cards_that_the_bot_cannot_see(rules, level):
    """Seat 1 plays in the open and seat 2 is in Fantasyland. All that seat 0 has not seen is dealt again."""
    deck = shuffled(rules.deck, 2)
    hand = rules.start(deck, 3, carry=(0, 0, 14))
    while hand.to_act:
        seat = hand.to_act[0]
        move = hand.fallback(seat)
        if seat == 0:
            view = hand.view(0)
            seen = {*view.cards, *view.discards, *view.placed.cards, *view.table[1].rows.cards}
            hidden = [card for card in deck if card not in seen]
            swap = dict(zip(hidden, shuffled(hidden, 3), strict=True))
            twin = rules.start(tuple(swap.get(card, card) for card in deck), 3, carry=hand.carry)
            while twin.to_act != (0,) or len(twin.moves[0]) < len(hand.moves[0]):
                turn = twin.to_act[0]
                played = twin.fallback(2) if turn == 2 else hand.moves[turn][len(twin.moves[turn])]
                twin = twin.play(turn, played)
            assert twin.packets[1][PACKET - 3 :] != hand.packets[1][PACKET - 3 :]
            assert twin.packets[2] != hand.packets[2]
            move = choose(rules, view, level, seed=4)
            assert choose(rules, twin.view(0), level, seed=4) == move
        hand = hand.play(seat, move)


def test_the_last_street_is_exact_and_averages_over_the_boards_faced():
    others = "2h 3h 4h / Th 8h 7d 6d 5h / Jh Jd Jc 6s 5s", "6c 6h 2s / 7h 7s 3d 3s 8d / Ac Tc 8c 7c 5c"
    view = position("Qs 2d / Kc Kd 4c 3c / As Ah 9d 9c 8s", "Qh 4d Ad", *others)
    moves = suggest(HIGH, view)
    assert (moves[0].top, moves[0].middle, moves[0].foul, moves[0].fantasyland) == (("Qh",), ("4d",), 0, 1)
    for move in moves:
        assert move.ev == np.mean(
            [points_of(HIGH, view.placed + move.rows, rows_of(each)) for each in others]
        )


def test_dead_outs_change_the_chance_of_a_foul():
    """The bottom needs a spade."""

    def fouls(discards):
        view = position("2d / Kc Kd 4c 4d / As 9s 8s 3s", "7h 6h 2c", discards=discards)
        return next(move.foul for move in suggest(HIGH, view) if move.top == ("7h", "6h"))

    assert fouls("Jd Td") + 0.05 < fouls("Js Ts")


def test_progressive_entry_makes_aces_worth_more():
    other = "2h 3h 4h / Th 8h 7h 6d 5h / Jh Jd Jc 6s 5s"
    view = position("As 2d / Kc Kd 4c 4d / Qs Qh Qd 9c 8s", "Ah 3c 7d", other)
    assert suggest(replace(HIGH, progressive=True), view)[0].ev == pytest.approx(
        suggest(HIGH, view)[0].ev + 2 * EXTRA_CARD_POINTS
    )


@pytest.mark.parametrize("ms", [1, 50])
def test_a_bare_view_is_enough_and_a_seed_fixes_the_answer(ms):
    view = SeatView(parse_cards("Ah Kh Qh Jh Th"), to_place=5)
    moves = suggest(HIGH, view, 7, ms)
    assert moves[0].bottom == view.cards
    assert moves == suggest(HIGH, view, 7, ms)


def test_a_hidden_empty_or_absent_opponent_is_a_typical_one():
    view = position("Qs / 5c 5d / 9h 9d", f"Qh {JOKERS[0]} 2c")
    for other in (OpenSeat(Rows()), OpenSeat(Rows(), hidden=True)):
        assert suggest(WILD, replace(view, table=(*view.table, other)), ms=10) == suggest(WILD, view, ms=10)


@variants
def test_the_shipped_network_plays_well(rules):
    marks = []
    for seed in range(60):
        hand = rules.start(shuffled(rules.deck, seed), 1)
        while hand.to_act:
            hand = hand.play(0, suggest(rules, hand.view(0), ms=1)[0].rows)
        marks.append(rules.score(hand.showdown()).marks[0])
    assert np.mean([mark["foul"] for mark in marks]) < 0.45
    assert np.mean([mark["royalties"] for mark in marks]) > 3.5


@variants
def test_the_sieve_keeps_the_moves_that_the_network_favours(rules):
    net, decks = (
        shipped(file_name(rules)),
        np.array([numbers_of(shuffled(rules.deck, seed)) for seed in range(100)]),
    )
    weights, _ = worth(rules, net.typical)
    boards = EMPTY.repeat(len(decks), axis=0)
    for start, end in pairwise((0, 5, 8, 11, 14)):
        draws = decks[:, start:end]
        parent, _, children = expand(boards, draws)
        points = net.outcomes(rules, children, tally_of(decks[:, end:])[parent]) @ weights
        boards, outcomes = net.play(rules, boards, draws, tally_of(decks[:, start:]), weights)
        assert -0.001 < np.mean(points[best_of(parent, points)] - outcomes @ weights) < 0.15


def test_two_streets_from_the_end_the_chance_of_a_foul_is_played_out():
    """No cards can lift this bottom over four kings."""
    rows = rows_of("2d 3d / Kc Kd Ks Kh / 9s 8h 2c")
    unseen = numbers_of(card for card in HIGH.deck if card not in rows.cards)
    _, (outcome,) = Search(HIGH, unseen, [], np.random.default_rng(0)).appraise(board_of(rows), ms=200)
    assert outcome[[FOULED, ROYALTIES]] == pytest.approx([1, 0], abs=0.02)
