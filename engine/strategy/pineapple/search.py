"""The worth of each move: exact on the last street, and before it the network's, checked a street ahead."""

from collections.abc import Iterable, Sequence

import numpy as np
from msgspec.structs import replace

from twinboard.engine.deal import Rows
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.games.thirteen import SET_SIZE
from twinboard.engine.strategy.pineapple.boards import Floats, Ints, board_of, numbers_of, size_of, tally_of
from twinboard.engine.strategy.pineapple.network import file_name, shipped
from twinboard.engine.strategy.pineapple.outcomes import FANTASY, FOULED, exact_points, worth
from twinboard.engine.strategy.suggestion import Suggestion

_ONE_STREET_LEFT = SET_SIZE - 2
# By cards placed: how many draws can be tried on one board in a millisecond, with time to spare.
_DRAWS_PER_MS = {5: 9, 7: 10, 9: 15, 11: 500}
# By cards placed: the network's own opinion counts as this many draws.
_TRUST = {5: 150, 7: 100, 9: 60, 11: 0}
# How many moves are looked into: the square root of the time times this, so more time goes both wide and deep.
_BREADTH = 0.6
_SETUP_MS = 3
# More draws than this no longer change the figures, and fewer at once bound the memory.
_MOST_DRAWS, _DRAWS_AT_ONCE = 10_000, 2000
_OPPONENT_DEALS = 20


class Search:
    """One seat's position: the cards that it has not seen, and the boards that it faces."""

    def __init__(
        self, rules: Pineapple, unseen: Ints, others: Sequence[Rows], rng: np.random.Generator
    ) -> None:
        self._rules, self._unseen, self._rng = rules, unseen, rng
        self._net, self._live = shipped(file_name(rules)), tally_of(unseen)
        self._others = others or [Rows()]
        self._prospects = np.array([self._prospect(rows) for rows in self._others])
        self._weights, self._constant = worth(rules, self._prospects.mean(axis=0))

    def appraise(self, boards: Ints, ms: int) -> tuple[Floats, Floats]:
        """The expected points and the outcome of each board that a move could leave."""
        outcomes = self._net.outcomes(self._rules, boards, self._lives(len(boards)))
        placed = size_of(boards)
        if placed == SET_SIZE:
            faced = zip(self._others, self._prospects, strict=True)
            return np.mean([self._settle(boards, outcomes, *other) for other in faced], axis=0), outcomes
        points = outcomes @ self._weights + self._constant
        breadth = len(boards) if placed == _ONE_STREET_LEFT else max(2, int(_BREADTH * ms**0.5))
        leaders = np.argsort(-points, kind="stable")[:breadth]
        affordable = min(_MOST_DRAWS, (ms - _SETUP_MS) * _DRAWS_PER_MS[placed] // len(leaders))
        deals = affordable // max(1, len(self._unseen) // 3)
        if deals < 1 or len(self._unseen) < 6:
            return points, outcomes
        draws = self._draws(deals)
        found = np.array([self._after(boards[at], draws) for at in leaders])
        change = (found - outcomes[leaders]) * (len(draws) / (len(draws) + _TRUST[placed]))
        outcomes[leaders] += change
        gains = change @ self._weights
        # The luck of the draws is common to all moves, so it must not lift an untried one past the leaders.
        shifts = np.full(len(boards), min(0, gains.mean()), np.float32)
        shifts[leaders] = gains
        return points + shifts, outcomes

    def _prospect(self, rows: Rows) -> Floats:
        """An opposing board's expected outcome. One that is empty, or typed between streets, is typical."""
        if len(rows.cards) not in (*_TRUST, SET_SIZE):
            return self._net.typical
        outcome: Floats = self._net.outcomes(self._rules, board_of(rows), self._lives(1))[0]
        return outcome

    def _settle(self, boards: Ints, outcomes: Floats, other: Rows, prospect: Floats) -> Floats:
        """What full boards win from one opponent, card for card where that board is full or nearly."""
        if len(other.cards) == SET_SIZE:
            return exact_points(self._rules, boards, board_of(other))
        if len(other.cards) == _ONE_STREET_LEFT and len(self._unseen) >= 3:
            draws, (weights, _) = self._draws(_OPPONENT_DEALS), worth(self._rules, self._net.typical)
            starts = board_of(other).repeat(len(draws), axis=0)
            endings, _ = self._net.play(self._rules, starts, draws, self._lives(len(draws)), weights)
            return exact_points(self._rules, boards, endings)
        weights, constant = worth(self._rules, prospect)
        return outcomes @ weights + constant

    def _after(self, board: Ints, draws: Ints) -> Floats:
        """A board's average outcome when each draw is played as well as it can be."""
        total = np.zeros_like(self._weights)
        for start in range(0, len(draws), _DRAWS_AT_ONCE):
            part = draws[start : start + _DRAWS_AT_ONCE]
            boards = np.tile(board, (len(part), 1))
            total += self._net.play(self._rules, boards, part, self._lives(len(part)), self._weights)[1].sum(
                axis=0
            )
        return total / np.float32(len(draws))

    def _draws(self, deals: int) -> Ints:
        """The unseen cards dealt out in threes so many times. Each comes about equally often, which cuts the noise."""
        shuffled = self._rng.permuted(np.tile(self._unseen, (deals, 1)), axis=1)
        return shuffled[:, : len(self._unseen) // 3 * 3].reshape(-1, 3)

    def _lives(self, count: int) -> Floats:
        return np.tile(self._live, (count, 1))


def appraise_moves(
    rules: Pineapple, view: SeatView, moves: Iterable[Suggestion], seed: int, ms: int
) -> list[Suggestion]:
    """The moves with fresh figures. Each is searched for `ms` on the same draws, however poor it looks."""
    placed = view.placed or Rows()
    others = [seat.rows for at, seat in enumerate(view.table) if at != view.seat]
    seen = {*view.cards, *view.discards, *placed.cards, *(card for rows in others for card in rows.cards)}
    unseen = numbers_of(card for card in rules.deck if card not in seen)

    def appraised(move: Suggestion) -> Suggestion:
        search = Search(rules, unseen, others, np.random.default_rng(seed))
        points, outcomes = search.appraise(board_of(placed + move.rows), ms)
        foul = float(outcomes[0, FOULED].clip(0, 1))
        fantasyland = float(outcomes[0, FANTASY].clip(0, 1 - foul))
        return replace(move, ev=float(points[0]), foul=foul, fantasyland=fantasyland)

    return list(map(appraised, moves))
