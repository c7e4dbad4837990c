from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from tests.engine.one_row import best_holding
from twinboard.engine import DECK, parse_cards, strength
from twinboard.engine.cards import JOKERS
from twinboard.engine.fives import ROW_USES
from twinboard.engine.holdings import holding_of
from twinboard.engine.jokers import strengths_of

# Few ranks and suits, so that quads, flushes and wheels are common.
CROWDED = [card for card in DECK if card[0] in "A2345K" and (card[1] in "hs" or card[0] in "AK")]


def substitutions(cards):
    ordinary = [card for card in cards if card not in JOKERS]
    others = [card for card in DECK if card not in ordinary]
    return {strength([*ordinary, *chosen]) for chosen in combinations(others, len(cards) - len(ordinary))}


@st.composite
def with_jokers(draw, size):
    jokers = JOKERS[: draw(st.integers(1, 2))]
    ordinary = draw(st.permutations(draw(st.sampled_from([DECK, CROWDED]))))[: size - len(jokers)]
    return tuple(draw(st.permutations([*ordinary, *jokers])))


def best_by_trial(row, board, uses):
    size = min(5, len(row) + len(board))
    fives = (
        own + shared for n in uses for own in combinations(row, n) for shared in combinations(board, size - n)
    )
    return max(max(substitutions(five)) for five in fives)


@given(with_jokers(9))
def test_each_row_agrees_with_trying_every_substitution_on_every_street(cards):
    board = cards[4:]
    for row, uses in zip((cards[:1], cards[:2], cards[:4]), ROW_USES, strict=True):
        holding = best_holding(row, board, uses)
        assert holding.by_street == tuple(best_by_trial(row, board[:shown], uses) for shown in (3, 4, 5))
        assert holding.strength == holding.by_street[-1] == max(substitutions(holding.five))


def test_a_row_that_adds_nothing_plays_the_board():
    board = parse_cards("9h 8c 7d 6s 5h")
    assert best_holding(("9c", "8d"), board, ROW_USES[1]).five == board


@given(with_jokers(5) | with_jokers(3))
def test_every_strength_a_joker_can_give_is_found_and_shown_as_real_cards(cards):
    assert set(strengths_of(cards)) == substitutions(cards)
    for value in strengths_of(cards):
        holding = holding_of(cards, value)
        real = {holding.jokers.get(card, card) for card in holding.five}
        assert (len(real), strength(list(real))) == (len(cards), value)


def test_four_kings_and_a_joker_are_four_kings_with_an_ace():
    holding = best_holding(("2c",), parse_cards("X1 Ks Kh Kd Kc"), (0, 1))
    assert (holding.name, holding.five[4], holding.jokers) == ("Four kings", "X1", {"X1": "As"})
