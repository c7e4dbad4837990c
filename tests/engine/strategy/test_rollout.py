"""The fast path against the plain engine, deal by deal."""

import random

import numpy as np
import pytest

from tests.engine.one_row import best_holding
from twinboard.engine import Deal, Rows, parse_cards, profile
from twinboard.engine.fives import ROW_USES
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.taiwanese import choose_set, solve
from twinboard.engine.strategy.taiwanese.codes import CARDS, draw, encode, generator
from twinboard.engine.strategy.taiwanese.evaluation import Boards, HandTable, set_strengths
from twinboard.engine.strategy.taiwanese.layout import SET_HOLDINGS, rows_of
from twinboard.engine.strategy.taiwanese.policies import policy_named
from twinboard.engine.strategy.taiwanese.rollout import Tally, sample, settle

NO_CARDS = np.empty(0, np.uint8)


def spelled(codes):
    return tuple(CARDS[code] for code in codes)


def as_rows(codes):
    cards = spelled(codes)
    return Rows(cards[:1], cards[1:3], cards[3:])


def plain_result(rules, mine, deals, index):
    others = map(as_rows, deals.sets[:, :, index].T)
    boards = tuple(map(spelled, deals.boards[:, :, index].T))
    return rules.score(Deal((mine, *others), boards, int(deals.buttons[index])))


@pytest.mark.parametrize(
    "deck",
    [
        CARDS[:52],
        CARDS,
        # Short decks make the rare things common: jokers, quads, straight flushes and wheels.
        [card for card in CARDS if card[0] in "AKQJX"],
        [card for card in CARDS if card[0] in "A23456X" and card[1] not in "cd"],
        [card for card in CARDS if card[0] in "A2579TJX" and card[1] != "c"],
    ],
    ids=["plain", "jokers", "high", "wheels", "three suits"],
)
def test_rows_are_ordered_as_in_the_plain_engine(deck):
    cards = encode(deck)[draw(generator(1), len(deck), NO_CARDS, 12, 1500)]
    fast = set_strengths(cards[:7], Boards(cards[7:])).T.ravel()
    plain = [
        best_holding(row, spelled(deal[7:]), uses).strength
        for deal in cards.T
        for row, uses in zip(as_rows(deal[:7]), ROW_USES, strict=True)
    ]
    assert np.array_equal(np.unique(fast, return_inverse=True)[1], np.unique(plain, return_inverse=True)[1])


@pytest.mark.parametrize("cards", ["Ah Kh Qh Jh 9c 9d 2s", "X1 5s 4s Ad Ac 9d 2h", "X1 X2 Kc Kd 7d 6d 2s"])
def test_a_hand_table_agrees_with_single_look_ups(cards):
    hand = np.sort(encode(parse_cards(cards)))
    boards = Boards(draw(generator(2), 54, hand, 5, 3000))
    sets = np.stack([encode(rows_of(hand, number).cards) for number in range(105)], axis=1)
    expected = set_strengths(sets[:, :, None].repeat(3000, axis=2), boards)
    assert np.array_equal(HandTable(hand).strengths(boards)[SET_HOLDINGS], expected)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Taiwanese(), 2),
        (Taiwanese(), 6),
        (Taiwanese(jokers=2), 2),
        (Taiwanese(jokers=2), 6),
        (Taiwanese(boards=1, row_points=(5, 70, 200), sweep_bonus=300, jokers=1), 3),
        (Taiwanese(boards=1, row_points=(0, 1, 1)), 3),
    ],
)
def test_points_agree_with_the_plain_engine(rules, players):
    rng = generator(3)
    for hand in np.sort(draw(rng, len(rules.deck), NO_CARDS, 7, 3), axis=0).T:
        deals = sample(hand, rules, players - 1, policy_named("balanced", rules.jokers), 105, rng)
        totals = settle(HandTable(hand), deals, rules, Tally())
        plain = [plain_result(rules, rows_of(hand, at), deals, at).nets[0] for at in range(105)]
        assert totals.diagonal().tolist() == plain


def random_rules(rng):
    most, columns = rng.choice([3, 12, 1000]), rng.choice([7, 8])
    table = [[rng.randint(0, most) for _ in range(columns)] for _ in range(3)]
    options = {
        "boards": rng.randint(1, 2),
        "row_points": [rng.randint(1, min(most, 100)) for _ in range(3)],
        "sweep_bonus": rng.randint(0, most),
        "settlement": rng.choice(["pairwise", "best-hand"]),
        "bonus_table": rng.choice([None, table, table]),
    }
    return profile(rng.choice(["taiwanese", "taiwanese-jokers"]), options)


@pytest.mark.parametrize("seed", range(30))
def test_any_house_rules_dead_cards_and_seats_agree_with_the_plain_engine(seed):
    rng, players = random.Random(seed), 2 + seed % 5
    rules = random_rules(rng)
    # With the low cards dead, ties, royals and sweeps are common.
    spare = len(rules.deck) - 7 * players - 5 * rules.boards
    dead = rules.deck[: rng.choice([rng.randint(0, spare), spare])]
    cards = rng.sample(rules.deck[len(dead) :], 7)
    hand, gone, tally = np.sort(encode(cards)), np.sort(encode([*cards, *dead])), Tally()
    deals = sample(gone, rules, players - 1, policy_named("balanced", rules.jokers), 105, generator(seed))
    totals = settle(HandTable(hand), deals, rules, tally)
    assert not set(dead) & set(spelled([*deals.sets.ravel(), *deals.boards.ravel()]))
    plain = [plain_result(rules, rows_of(hand, at), deals, at).nets[0] for at in range(105)]
    assert totals.diagonal().tolist() == plain
    assert tally.points(rules).tolist() == totals.sum(axis=1).tolist()


def test_every_figure_follows_from_whole_deals_scored_plainly():
    rules, cards, count = Taiwanese(), parse_cards("As Ah Ks Kh Qd Jd 4c"), 150
    sets = solve(cards, players=3, policy="random", samples=count, seed=5).sets
    deals = sample(np.sort(encode(cards)), rules, 2, policy_named("random", 0), count, generator(5, 1))
    best, other = (
        [plain_result(rules, Rows(s.top, s.middle, s.bottom), deals, at) for at in range(count)]
        for s in (sets[0], sets[80])
    )
    nets = np.array([result.nets[0] for result in other])
    gaps = np.array([result.nets[0] for result in best]) - nets
    pairs = [pair for result in other for pair in result.pairs if pair.a == 0]
    bonuses = np.array([sum(pair.bonuses.values()) for pair in pairs])
    found = sets[80]
    assert (found.ev, found.stderr) == pytest.approx((nets.mean(), nets.std(ddof=1) / count**0.5))
    assert (found.gap, found.gap_stderr) == pytest.approx((gaps.mean(), gaps.std(ddof=1) / count**0.5))
    assert found.rows == pytest.approx(np.sum([pair.rows for pair in pairs], axis=(0, 1)) / count)
    beaten = [
        [mine.strength > theirs.strength for mine, theirs in zip(*board, strict=True)]
        for result in other
        for board in zip(*result.holdings[:2], strict=True)
    ]
    assert (found.sd, *found.row_wins) == pytest.approx((nets.std(ddof=1), *np.mean(beaten, axis=0)))
    assert (found.home_run_for, found.home_run_against) == ((bonuses > 0).mean(), (bonuses < 0).mean())


def test_opponents_set_from_their_own_cards():
    hand = np.arange(7, dtype=np.uint8)
    deals = sample(hand, Taiwanese(), 5, policy_named("balanced", 0), 20, generator(4))
    for rows in map(as_rows, deals.sets.reshape(7, -1).T):
        assert rows.same_as(choose_set(rows.cards, Taiwanese(), "balanced"))


def test_every_live_card_is_equally_likely_in_every_place():
    dead = np.array([0, 9, 10, 51], np.uint8)
    cards = draw(generator(5), 52, dead, 48, 24_000)
    live = np.setdiff1d(np.arange(52), dead)
    assert (np.sort(cards, axis=0) == live[:, None]).all()
    counts = np.array([np.bincount(place, minlength=52)[live] for place in cards])
    assert abs(counts - 500).max() < 4.5 * 500**0.5
