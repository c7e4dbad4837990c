import random
from collections import Counter
from itertools import combinations, pairwise

import pytest
from phevaluator import evaluate_cards, evaluate_omaha_cards

from tests.support import as_dealt, refused
from twinboard.engine import DECK, Deal, category_of, name_of, parse_cards, profile, strength


def test_all_five_card_hands_fall_into_the_known_categories_and_7462_values():
    values = Counter(map(strength, combinations(DECK, 5)))
    categories = Counter()
    for value, hands in values.items():
        categories[category_of(value)] += hands
    assert len(values) == 7462
    assert [categories[category] for category in range(9)] == [
        *(1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40)
    ]


def test_all_three_rows_agree_with_phevaluator():
    rng = random.Random(1)
    ours_by_theirs = {}
    for _ in range(1500):
        cards = tuple(rng.sample(DECK, 17))
        rows, boards = as_dealt(cards[:7]), (cards[7:12], cards[12:])
        for board, held in zip(
            boards, profile("taiwanese").score(Deal((rows,), boards)).holdings[0], strict=True
        ):
            theirs = (
                evaluate_cards(*rows.top, *board),
                evaluate_cards(*rows.middle, *board),
                evaluate_omaha_cards(*board, *rows.bottom),
            )
            for holding, rank in zip(held, theirs, strict=True):
                assert evaluate_cards(*holding.five) == rank
                assert ours_by_theirs.setdefault(rank, holding.strength) == holding.strength
    assert all(ours_by_theirs[a] > ours_by_theirs[b] for a, b in pairwise(sorted(ours_by_theirs)))


LADDER = [
    ("7c 5d 4h 3s 2c", "Seven high"),
    ("Qc Kd Ah 2s 3c", "Ace high"),
    ("6c 6d 4h 3s 2c", "Pair of sixes"),
    ("Kc Kd 9h 9s 4c", "Two pair, kings and nines"),
    ("Ac Ad Ah Ks Qc", "Three aces"),
    ("Ac 2d 3h 4s 5c", "Five-high straight"),
    ("2d 3h 4s 5c 6c", "Six-high straight"),
    ("Ah Kh 9h 4h 2h", "Ace-high flush"),
    ("2c 2d 2h 6s 6c", "Twos full of sixes"),
    ("Jc Jd Jh Js 2c", "Four jacks"),
    ("Ac 2c 3c 4c 5c", "Five-high straight flush"),
    ("Ts Js Qs Ks As", "Royal flush"),
]


@pytest.mark.parametrize(("cards", "name"), LADDER)
def test_a_hand_is_named_as_players_say_it(cards, name):
    assert name_of(strength(parse_cards(cards))) == name


def test_the_wheel_is_the_lowest_straight_and_straights_do_not_wrap():
    assert all(strength(parse_cards(a)) < strength(parse_cards(b)) for (a, _), (b, _) in pairwise(LADDER))


def test_a_joker_is_refused_by_name():
    with refused("bad_card") as caught:
        strength(["Ah", "X2"])
    assert "X2" in caught.value.message
