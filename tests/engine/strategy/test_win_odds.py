import random
from itertools import combinations

import numpy as np
import pytest

from tests.engine.one_row import best_holding
from twinboard.engine import Deal, Rows
from twinboard.engine.fives import ROW_USES
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.taiwanese import row_chances
from twinboard.engine.strategy.taiwanese.codes import encode
from twinboard.engine.strategy.taiwanese.evaluation import Boards, set_strengths


def dealt(rules, players):
    hand = rules.start(tuple(random.Random(players).sample(rules.deck, len(rules.deck))), players)
    return Deal(tuple(Rows(cards[:1], cards[1:3], cards[3:]) for cards in hand.hands), hand.boards)


def shares(deal, board):
    rows = zip(zip(*deal.sets, strict=True), ROW_USES, strict=True)
    values = np.array([[best_holding(cards, board, uses).strength for cards in row] for row, uses in rows])
    best = values == values.max(axis=1, keepdims=True)
    return best / best.sum(axis=1, keepdims=True)


def unseen(rules, deal, shown):
    seen = Deal(deal.sets, tuple(board[:shown] for board in deal.boards)).cards
    return [card for card in rules.deck if card not in seen]


@pytest.mark.parametrize("rules", [Taiwanese(), Taiwanese(jokers=2), Taiwanese(boards=1)])
def test_few_runouts_are_counted_exactly(rules):
    deal = dealt(rules, 6)
    for shown, street in zip((0, 3, 4, 5), row_chances(deal, rules), strict=True):
        for board, chances in zip(deal.boards, street, strict=True):
            runouts = combinations(unseen(rules, deal, shown), 5 - shown)
            expected = np.mean([shares(deal, board[:shown] + cards) for cards in runouts], axis=0)
            assert np.array(chances) == pytest.approx(expected)


def test_many_runouts_are_sampled_and_repeat():
    rules, rng = Taiwanese(), random.Random(1)
    deal = dealt(rules, 2)
    boards = (tuple(rng.sample(unseen(rules, deal, 0), 5)) for _ in range(2000))
    expected = np.mean([shares(deal, board) for board in boards], axis=0)
    chances = row_chances(deal, rules)
    assert np.array(chances[0][1]) == pytest.approx(expected, abs=0.04)
    assert chances == row_chances(deal, rules)


@pytest.mark.parametrize("rules", [Taiwanese(), Taiwanese(jokers=2)])
def test_the_sample_is_close_to_counting_every_board(rules):
    deal = dealt(rules, 5)
    boards = np.array(list(combinations(encode(unseen(rules, deal, 0)), 5))).T
    sets = np.stack([encode(rows.cards) for rows in deal.sets], axis=1)
    values = set_strengths(sets[:, :, None].repeat(boards.shape[1], axis=2), Boards(boards))
    best = values == values.max(axis=1, keepdims=True)
    exact = (best / best.sum(axis=1, keepdims=True)).mean(axis=2)
    assert np.array(row_chances(deal, rules)[0][0]) == pytest.approx(exact, abs=0.02)


@pytest.mark.parametrize("players", [1, 2])
def test_the_flop_is_exact_however_few_play(players):
    rules = Taiwanese(boards=1, jokers=2)
    deal = dealt(rules, players)
    runouts = combinations(unseen(rules, deal, 3), 2)
    expected = np.mean([shares(deal, deal.boards[0][:3] + cards) for cards in runouts], axis=0)
    assert np.array(row_chances(deal, rules)[1][0]) == pytest.approx(expected)
