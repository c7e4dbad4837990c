"""Points split by their cause."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.storage.books import IDS, played
from twinboard.engine import Deal
from twinboard.engine.strategy import advice
from twinboard.server.analysis.reviewer import review_of, skill_rows


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(advice, "SAMPLES", 1000)


def test_the_clubs_cards_and_luck_sum_to_zero_and_one_players_mistake_is_anothers_gain():
    event = played(1, [*IDS[:3], "bot-easy"])
    rows = list(skill_rows(event, review_of(event)))
    for bots in (False, True):
        side = [row for row in rows if row.bots == bots]
        luck = sum(row.net - row.cards - row.sets - row.mistakes for row in side)
        assert (sum(row.cards for row in side), luck) == pytest.approx((0, 0))
        assert sum(row.mistakes for row in side) == pytest.approx(-sum(row.sets for row in side))
        assert all(row.mistakes > 0 for row in side)


def test_what_sets_are_worth_is_their_mean_over_every_pair_of_boards():
    event = played(2, IDS[:6])
    left = [card for board in event.boards for card in board]
    every_way = [
        event.rules.score(
            Deal(event.deal.sets, (first, tuple(card for card in left if card not in first)))
        ).pairs
        for first in combinations(left, 5)
    ]
    exact = [sum(pair.points for pair in ways) / len(ways) for ways in zip(*every_way, strict=True)]
    assert advice.expected_points(event.deal, event.rules) == pytest.approx(exact, abs=0.7)


def test_a_set_that_was_played_for_someone_is_not_among_their_worst_or_their_leaks():
    event = played(1, IDS[:2])
    event = replace(event, players=(replace(event.players[0], auto=True), event.players[1]))
    rows = skill_rows(event, review_of(event))
    assert [(row.sets < 0, row.lost > 0, row.leak_cost is None) for row in rows] == [
        (True, False, True),
        (True, True, False),
    ]
