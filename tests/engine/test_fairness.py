import random
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twinboard.engine import DECK
from twinboard.engine.fairness import against_chance
from twinboard.engine.settlement import transfers


@pytest.mark.parametrize("size", [7, 13])
def test_the_expected_counts_and_their_spread_match_a_fair_deck(size):
    rng = random.Random(size)
    trials = [against_chance([rng.sample(DECK, size)]) for _ in range(8000)]
    for measures in zip(*trials, strict=True):
        seen = [measure.seen for measure in measures]
        assert mean(seen) == pytest.approx(measures[0].expected, rel=0.04)
        assert stdev(seen) == pytest.approx(measures[0].deviation, rel=0.04)


@given(st.lists(st.integers(-50, 50), max_size=9))
def test_a_few_transfers_even_everyone_out(nets):
    left = {str(player): net for player, net in enumerate([*nets, -sum(nets)])}
    found = list(transfers(left))
    for payer, receiver, points in found:
        assert points > 0
        left[payer] += points
        left[receiver] -= points
    assert set(left.values()) == {0}
    assert len(found) < len(left)


def test_equal_debts_and_credits_are_paired():
    assert len(list(transfers({"a": 7, "b": 6, "c": -6, "d": -4, "e": -3}))) == 3


def test_transfers_end_even_if_the_nets_do_not_sum_to_zero():
    assert list(transfers({"mei": 5, "ben": -3})) == [("ben", "mei", 3)]
    assert list(transfers({"mei": -5})) == []
