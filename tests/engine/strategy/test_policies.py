"""A trained policy's quick look-ups, against the plain sums that training uses."""

import numpy as np
import pytest

from tools.train_taiwanese import SPLITS, UNITS_A_POINT, Model
from twinboard.engine.cards import parse_cards
from twinboard.engine.strategy.taiwanese.codes import CARDS, ascending, draw, encode, generator
from twinboard.engine.strategy.taiwanese.patterns import spacings_of, suitings_of
from twinboard.engine.strategy.taiwanese.policies import PATTERN_LIMIT, TrainedPolicy


def hand_of(text):
    return np.sort(encode(parse_cards(text)))[:, None]


@pytest.mark.parametrize("splits", [SPLITS, SPLITS[1::3]], ids=["all", "some"])
@pytest.mark.parametrize("with_patterns", [True, False])
def test_a_policy_plays_the_set_of_its_splits_that_is_worth_most(splits, with_patterns):
    model, rng = Model(), generator(1)
    units = rng.integers(-PATTERN_LIMIT, PATTERN_LIMIT + 1, len(model.worths))
    units[model.starts[2] :] *= with_patterns
    model.worths = units / UNITS_A_POINT
    hands = ascending(draw(rng, len(CARDS), np.empty(0, np.uint8), 7, 17_000))
    numbers = TrainedPolicy(model.rounded(), splits).choose(hands, rng)
    worths = units[model.shapes_of(hands)].sum(axis=0)
    allowed = np.isin(np.arange(len(worths)) // 3, splits)
    assert allowed[numbers].all()
    assert (worths[numbers, np.arange(len(numbers))] == worths[allowed].max(axis=0)).all()


def test_a_spacing_tells_pairs_from_neighbours_and_from_wider_gaps():
    texts = "2c 2d 5h 7s 9c Jd Kh", "2c 3d 5h 7s 9c Jd Kh", "2c 4d 6h 8s Tc Qd Ah", "3c 3d 6h 8s Tc Qd Ah"
    paired, connected, apart, paired_higher = (spacings_of(hand_of(text)).item() for text in texts)
    assert len({paired, connected, apart}) == 3
    assert paired == paired_higher


def test_a_suiting_forgets_the_names_of_suits_and_gives_jokers_none():
    texts = "2c 3c 5h 7s 9c Jd Kh", "2s 3s 5d 7c 9s Jh Kd", "2s 3s 5d 7c 9s Jh Ks", "2s 3s 5d 7c 9s Jh X1"
    first, renamed, longer, wild = (suitings_of(hand_of(text)).item() for text in texts)
    assert first == renamed
    assert len({first, longer, wild}) == 3
