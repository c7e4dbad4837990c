"""A hand rebuilt from its deck and moves."""

from collections import deque
from collections.abc import Sequence

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.errors import RulesError
from twinboard.engine.games.protocol import Game, HandState


def replay(game: Game, deck: Cards, moves: Sequence[Sequence[Rows]]) -> HandState:
    """Play each seat's moves in the order that the game asks for them."""
    state = game.start(deck, len(moves))
    unplayed = [deque(seat_moves) for seat_moves in moves]
    while (seat := next((seat for seat in state.to_act if unplayed[seat]), None)) is not None:
        state = state.play(seat, unplayed[seat].popleft())
    if any(unplayed):
        raise RulesError("out_of_turn", "There are moves that the game never asked for.")
    return state
