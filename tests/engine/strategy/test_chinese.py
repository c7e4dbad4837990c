import random
from functools import cache
from itertools import combinations, permutations

import numpy as np
import pytest

from twinboard.engine import DECK, Deal, parse_cards
from twinboard.engine.deal import Rows
from twinboard.engine.errors import RulesError
from twinboard.engine.games.chinese import Chinese
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.games.thirteen import holdings_of
from twinboard.engine.ranking import LOW_CEILING, low_strength, strength
from twinboard.engine.strategy.thirteen import choose, suggest
from twinboard.engine.strategy.thirteen.chinese import points
from twinboard.engine.strategy.thirteen.field import suit_masks, trained_field
from twinboard.engine.strategy.thirteen.frontier import frontier

LEVELS = ("easy", "medium", "hard")
GAMES = [Chinese(low, scoring) for low in (False, True) for scoring in ("2-4", "1-6")]


def shuffled(seed):
    return tuple(random.Random(seed).sample(DECK, len(DECK)))


def view_of(seed):
    return Chinese().start(shuffled(seed), 2).view(0)


def strengths(rules, rows):
    return tuple(holding.strength for holding in holdings_of(rows, rules.low_middle))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("low", [False, True])
def test_the_frontier_is_exactly_the_undominated_legal_sets(low, seed):
    cards, high, legal = view_of(seed).cards, cache(strength), set()
    for five in combinations(cards, 5):
        rest = [card for card in cards if card not in five]
        for row in combinations(rest, 5):
            top, bottom = high(tuple(card for card in rest if card not in row)), high(five)
            if top <= bottom if low else top <= high(row) <= bottom:
                legal.add((top, LOW_CEILING - low_strength(row) if low else high(row), bottom))
    kept = []
    for each in sorted(legal, reverse=True):
        if not any(other[1] >= each[1] and other[2] >= each[2] for other in kept):
            kept.append(each)
    sets = frontier(cards, low)
    assert sorted(map(tuple, sets.strengths.tolist()), reverse=True) == kept
    assert {strengths(Chinese(low), sets.rows(index)) for index in range(len(kept))} == set(kept)


@pytest.mark.parametrize("rules", GAMES)
def test_points_are_those_of_the_game(rules):
    for seed in range(30):
        sets = rules.quick_set(shuffled(seed)[:13]), rules.quick_set(shuffled(seed)[13:26])
        mine, theirs = (np.array([strengths(rules, rows)]) for rows in sets)
        assert points(rules, mine, theirs.T)[0, 0] == rules.score(Deal(sets)).pairs[0].points


def test_the_field_is_weighted_by_the_cards_that_are_left():
    field, cards = trained_field(False), view_of(0).cards
    ways = [
        sum(
            not any(a & b for a, b in zip(order, suit_masks(cards), strict=True))
            for order in permutations(hand)
        )
        for hand in field.hands.T[:300].tolist()
    ]
    assert any(ways)
    assert field.fits(cards)[:300].tolist() == ways


@pytest.mark.parametrize("rules", GAMES)
def test_every_level_plays_a_set_that_the_table_takes(rules):
    one_suit, quads = DECK[::4], DECK[-13:]
    for cards in (one_suit, quads, *(view_of(seed).cards for seed in range(5))):
        hand = rules.start(cards, 1)
        for level in LEVELS:
            assert not hand.play(0, choose(rules, hand.view(0), level, 3)).to_act


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [*GAMES, Pineapple(), Pineapple(low_middle=True)])
def test_a_move_does_not_change_with_cards_that_cannot_be_seen(rules, level):
    deck, moves = shuffled(11), set()
    own = 13 if isinstance(rules, Chinese) else 14
    for seed in range(3):
        hidden = tuple(random.Random(seed).sample(deck[own:], len(deck) - own))
        hand = rules.start(deck[:own] + hidden, 2, button=0, carry=(14, 14))
        hand = hand.play(1, hand.fallback(1))
        moves.add(choose(rules, hand.view(0), level, 5))
    assert len(moves) == 1


@pytest.mark.parametrize("rules", GAMES)
def test_suggestions_are_distinct_and_led_by_the_hard_move(rules):
    view = view_of(4)
    found = suggest(rules, view)
    assert found == suggest(rules, SeatView(view.cards[::-1]))
    assert found[0].rows == choose(rules, view, "hard", 0)
    assert [each.ev for each in found] == sorted((each.ev for each in found), reverse=True)
    assert len({strengths(rules, each.rows) for each in found}) == len(found) <= 20
    assert {(each.discard, each.foul, each.fantasyland) for each in found} == {((), None, None)}


def test_a_listed_set_is_included_once_and_at_the_same_value():
    found = suggest(Chinese(), view_of(4))
    own = Rows(*(row[::-1] for row in found[1].rows))
    again = suggest(Chinese(), view_of(4), include=own)
    assert [each.ev for each in again] == [each.ev for each in found]
    assert again[1].rows == own


@pytest.mark.parametrize(("scoring", "scoop"), [("2-4", 4), ("1-6", 6)])
def test_a_mis_set_hand_is_valued_as_scooped(scoring, scoop):
    rows = Rows(*map(parse_cards, ("Ah Ad Ac", "2c 3d 5h 7s 9c", "Kc Kd 4h 4s Jc")))
    last = suggest(Chinese(scoring=scoring), SeatView(rows.cards), include=rows)[-1]
    assert (last.rows, last.ev) == (rows, -scoop)


def test_a_set_of_other_cards_is_refused():
    with pytest.raises(RulesError, match="not in your hand"):
        suggest(Chinese(), view_of(1), include=Chinese().quick_set(view_of(2).cards))


@pytest.mark.parametrize("low", [False, True])
def test_weaker_levels_give_up_more_points(low):
    rules, totals = Chinese(low), dict.fromkeys(LEVELS, 0.0)
    for seed in range(20):
        view = view_of(seed)
        for level in LEVELS:
            rows = choose(rules, view, level, seed)
            totals[level] += next(each.ev for each in suggest(rules, view, include=rows) if each.rows == rows)
    assert totals["easy"] < totals["medium"] < totals["hard"]
