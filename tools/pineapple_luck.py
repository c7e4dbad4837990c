"""The luck of the draws in a hand of Pineapple for two, which a duel subtracts to narrow its interval.

A draw's luck is what the network makes of it, less what it makes of random draws from the same cards. That averages
zero whoever plays and however wrong the network is, so subtracting it favours neither bot.
"""

from collections.abc import Sequence

import numpy as np

from twinboard.engine.cards import Card
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.strategy.pineapple.boards import Floats, Ints, board_of, numbers_of, tally_of
from twinboard.engine.strategy.pineapple.network import file_name, shipped
from twinboard.engine.strategy.pineapple.outcomes import EXTRA_CARDS, FANTASY, worth

# How many times the undealt cards are dealt out in threes, to compare a draw with.
DEALS = 4


def first_seats_luck(rules: Pineapple, views: Sequence[SeatView], seed: int) -> Floats:
    """In points and in Fantasylands, given the view before each move of the hand. The first five cards are left out."""
    rng, luck = np.random.default_rng(seed), np.zeros(2, np.float32)
    dealt: set[Card] = set()
    for view in views:
        if len(view.cards) == 3:
            undealt = numbers_of(card for card in rules.deck if card not in dealt)
            luck += (-1 if view.seat else 1) * _luck_of_draw(rules, view, undealt, rng)
        dealt.update(view.cards)
    return luck


def _luck_of_draw(rules: Pineapple, view: SeatView, undealt: Ints, rng: np.random.Generator) -> Floats:
    net, live = shipped(file_name(rules)), tally_of(undealt[None])
    boards = [board_of(seat.rows) for seat in view.table]
    own, other = boards[::-1] if view.seat else boards
    weights, _ = worth(rules, net.outcomes(rules, other, live)[0])
    shuffled = rng.permuted(np.tile(undealt, (DEALS, 1)), axis=1)[:, : len(undealt) // 3 * 3]
    draws = np.vstack([numbers_of(view.cards), shuffled.reshape(-1, 3)])
    _, outcomes = net.play(
        rules, own.repeat(len(draws), axis=0), draws, live.repeat(len(draws), axis=0), weights
    )
    luck = outcomes[0] - outcomes[1:].mean(axis=0)
    weights[[FANTASY, EXTRA_CARDS]] = 0
    return np.array([luck @ weights, luck[FANTASY]], np.float32)
