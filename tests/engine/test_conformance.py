"""What every profile must do, at every seat count, under random legal play."""

import random

import msgspec
import pytest

from twinboard.engine import PROFILES, NamedDeal, Rows, RulesError, format_deal, parse_deals, profile
from twinboard.engine.games import Rules, options_of
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.replay import replay
from twinboard.engine.games.taiwanese import Taiwanese

HOUSE = [
    ("taiwanese", {"settlement": "best-hand", "row_points": [1, 1, 5], "sweep_bonus": 12}),
    ("taiwanese-single", {"settlement": "pairwise"}),
    ("chinese", {"scoring": "1-6"}),
    ("pineapple", {"progressive": True, "middle_stay": False}),
]
TABLES = [
    pytest.param(name, profile(name, options), players, id=f"{name}{'-house' * bool(options)}-{players}")
    for name, options in [*((name, {}) for name in PROFILES), *HOUSE]
    for players in range(2, PROFILES[name].max_players + 1)
]


def random_move(rules, state, seat, rng):
    """Drawn without the game's help, apart from its word on what is legal."""
    view = state.view(seat)
    sizes = (1, 2, 4) if isinstance(rules, Taiwanese) else (3, 5, 5)
    room = [
        row
        for row, (size, cards) in enumerate(zip(sizes, view.placed or Rows(), strict=True))
        for _ in range(size - len(cards))
    ]
    while True:
        places = list(
            zip(rng.sample(view.cards, view.to_place), rng.sample(room, view.to_place), strict=True)
        )
        move = Rows(*(tuple(card for card, at in places if at == row) for row in range(3)))
        try:
            state.play(seat, move)
        except RulesError as error:
            assert error.code == "mis_set"  # noqa: PT017 - only this refusal is expected, and then it draws again
        else:
            return move


def check_views(rules, state, moves, carry, seen):
    """`seen` gathers each seat's own cards, as it is shown them."""
    face_up = {
        card for seat, own in enumerate(moves) for move in own for card in move.cards if not carry[seat]
    }
    public = face_up if isinstance(rules, Pineapple) else set()
    for seat in [*range(len(moves)), None]:
        view, own = state.view(seat), set()
        if seat is not None:
            dealt = state.dealt_to(seat)
            streets = len(moves[seat]) + (seat in state.to_act)
            gradual = isinstance(rules, Pineapple) and not carry[seat]
            own = set(dealt[: 2 + 3 * streets if streets else 0] if gradual else dealt)
            seen[seat] |= set(view.cards)
        text = msgspec.json.encode(view).decode()
        assert {card for card in rules.deck if f'"{card}"' in text} == own | public


def check_refusals(rules, state, seat, move):
    stolen = next(card for card in rules.deck if card not in state.view(seat).cards)
    first, *_ = move.cards
    wrong = [
        Rows(),
        Rows(*(tuple(stolen if card == first else card for card in row) for row in move)),
        Rows(*(tuple(first for _ in row) for row in move)),
        move + Rows(top=(first,)),
    ]
    before = msgspec.json.encode(state.view(seat))
    for attempt, by in [
        *((each, seat) for each in wrong),
        *((move, other) for other in range(-1, 7) if other != seat),
    ]:
        with pytest.raises(RulesError):
            state.play(by, attempt)
    assert msgspec.json.encode(state.view(seat)) == before


@pytest.mark.parametrize(("name", "rules", "players"), TABLES)
def test_random_play(name, rules, players):
    rng = random.Random(f"{name} {players}")
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules
    for number in range(6):
        deck, button = tuple(rng.sample(rules.deck, len(rules.deck))), rng.randrange(players)
        carry = tuple(
            rng.choice([0, 0, 14, 17]) if isinstance(rules, Pineapple) and number % 2 else 0
            for _ in range(players)
        )
        state, moves, seen = (
            rules.start(deck, players, button, carry),
            [[] for _ in carry],
            [set() for _ in carry],
        )
        while state.to_act:
            check_views(rules, state, moves, carry, seen)
            seat = rng.choice(state.to_act)
            move = state.fallback(seat) if rng.random() < 0.2 else random_move(rules, state, seat, rng)
            check_refusals(rules, state, seat, move)
            state = state.play(seat, move)
            moves[seat].append(move)

        deal = state.showdown()
        result = rules.score(deal)
        dealt = [card for cards in (*seen, *deal.boards) for card in cards]
        assert len(dealt) == len(set(dealt))
        assert seen == [set(state.dealt_to(seat)) for seat in range(players)]
        assert sum(result.nets) == 0
        assert len(result.pairs) == players * (players - 1) // 2
        assert rules.score(replay(rules, deck, moves, button, carry).showdown()) == result
        named = NamedDeal(name, tuple("ABCDEF"[:players]), deal, options_of(name, rules))
        assert parse_deals(format_deal(named))[0].score() == result
