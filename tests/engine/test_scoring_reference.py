"""Taiwanese scoring is tuned for speed. Here it is written plainly, and the two must agree in every detail."""

import random
from itertools import combinations

import pytest

from tests.support import as_dealt
from twinboard.engine import DECK, Deal, Pair, profile
from twinboard.engine.cards import JOKERS, RANK_OF
from twinboard.engine.entrants import Entrant
from twinboard.engine.fives import ROW_USES
from twinboard.engine.holdings import holding_of
from twinboard.engine.jokers import best_strength
from twinboard.storage.ledger.events import Entry, HandBooked, entries_of

# Few ranks make ties, full houses and straights common, and few suits flushes.
DECKS = {
    "whole": DECK,
    "low": tuple(card for card in DECK if card[0] in "A2345678"),
    "two suits": tuple(card for card in DECK if card[1] in "hs"),
}


def plain_fives(row, board, uses):
    """In the order of preference: the latest board cards, and then the row's earliest."""
    choices = [
        (own, shared)
        for count in uses
        for own in combinations(range(len(row)), count)
        for shared in combinations(range(len(board)), min(5, len(row) + len(board)) - count)
    ]
    choices.sort(key=lambda choice: (-sum(2**at for at in choice[1]), sum(2**at for at in choice[0])))
    return [(*(row[at] for at in own), *(board[at] for at in shared)) for own, shared in choices]


def plain_holding(row, board, uses):
    best = [max(plain_fives(row, board[:shown], uses), key=best_strength) for shown in (3, 4, 5)]
    by_street = tuple(map(best_strength, best))
    return holding_of(best[-1], by_street[-1], by_street)


def plain_pair(rules, holdings, a, b):
    rows = tuple(
        tuple(
            stake * ((x.strength > y.strength) - (x.strength < y.strength))
            for stake, x, y in zip(rules.row_points, mine, theirs, strict=True)
        )
        for mine, theirs in zip(holdings[a], holdings[b], strict=True)
    )
    return Pair.of(a, b, rows, {"home_run": rules.sweep_bonus * plain_sweep(rows)})


def plain_sweep(rows):
    points = [each for board in rows for each in board]
    return all(each > 0 for each in points) - all(each < 0 for each in points)


def plain_leaders(holdings, street, board, row):
    values = [held[board][row].by_street[street] for held in holdings]
    return tuple(seat for seat, value in enumerate(values) if value == max(values))


def deals(rules, deck, count):
    rng, deck = random.Random(len(deck)), deck + JOKERS[: rules.jokers]
    for _ in range(count):
        hand = rules.start(tuple(rng.sample(deck, len(deck))), rng.randint(2, (len(deck) - 10) // 7))
        yield Deal(tuple(map(as_dealt, hand.hands)), hand.boards)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("game", ["taiwanese", "taiwanese-jokers"])
def test_a_result_is_that_of_the_plain_rules(game, deck):
    rules = profile(game, {"row_points": [2, 3, 5]})
    for deal in deals(rules, DECKS[deck], 100):
        result = rules.score(deal)
        holdings = tuple(
            tuple(tuple(map(plain_holding, rows, [board] * 3, ROW_USES)) for board in deal.boards)
            for rows in deal.sets
        )
        assert result.holdings == holdings
        assert result.pairs == tuple(
            plain_pair(rules, holdings, a, b) for a, b in combinations(range(len(holdings)), 2)
        )
        assert rules.pairs_of(deal) == result.pairs
        assert result.leaders == tuple(
            tuple(tuple(plain_leaders(holdings, street, board, row) for row in range(3)) for board in (0, 1))
            for street in range(3)
        )
        for held in result.holdings[0][0]:
            assert held.ranks == tuple(RANK_OF[held.jokers.get(card, card)] for card in held.five)


def test_entries_are_those_of_the_plain_rules():
    rules, rng = profile("taiwanese"), random.Random(1)
    for deal in deals(rules, DECK, 100):
        ids = [rng.choice(["bot-", ""]) + letter for letter in "abcdef"[: len(deal.sets)]]
        pairs, expected = rules.score(deal).pairs, []
        for pair in pairs:
            for seat, other, sign in ((pair.a, pair.b, 1), (pair.b, pair.a, -1)):
                with_bot = Entry(ids[seat], ids[other], 0).with_bot
                first = not any(each.player == ids[seat] and each.with_bot == with_bot for each in expected)
                rows = [sign * (one + two) for one, two in zip(*pair.rows, strict=True)]
                swept = plain_sweep(pair.rows) == sign
                expected.append(Entry(ids[seat], ids[other], sign * pair.points, *rows, swept, first))
        players = tuple(Entrant(player, player) for player in ids)
        assert entries_of(HandBooked("taiwanese", rules, players, deal.boards, pairs, 0, "a")) == expected
