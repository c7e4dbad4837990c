"""A hand rebuilt from its deck and moves."""

from collections import deque
from collections.abc import Iterator, Sequence

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.errors import RulesError
from twinboard.engine.games.protocol import Game, HandState


def replay(
    game: Game, deck: Cards, moves: Sequence[Sequence[Rows]], button: int = -1, carry: tuple[int, ...] = ()
) -> HandState:
    state = game.start(deck, len(moves), button, carry)
    return [state, *[after for _, _, _, after in steps(state, moves)]][-1]


def steps(
    state: HandState, moves: Sequence[Sequence[Rows]]
) -> Iterator[tuple[HandState, int, Rows, HandState]]:
    """Play each seat's moves in the order that the game asks for them: the state, seat, move and next state."""
    unplayed = list(map(deque, moves))
    while (seat := next(filter(unplayed.__getitem__, state.to_act), None)) is not None:
        before, move = state, unplayed[seat].popleft()
        state = before.play(seat, move)
        yield before, seat, move, state
    if any(unplayed):
        raise RulesError("out_of_turn", "There are moves that the game never asked for.")
