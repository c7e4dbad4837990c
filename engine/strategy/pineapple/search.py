"""The worth of each move: exact on the last street, and before it the network's, checked by looking ahead."""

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
_TWO_STREETS_LEFT = SET_SIZE - 4
# By cards placed: how many draws can be tried on one board in a millisecond, with time to spare.
_DRAWS_PER_MS = {5: 18, 7: 18, 9: 17, 11: 300}
# By cards placed: the network's own opinion counts as this many draws.
_TRUST = {5: 25, 7: 20, 9: 20, 11: 0}
# How many moves are looked into: the square root of the time times this, so more time goes both wide and deep.
_BREADTH = 1.2
# The time is shared equally among this many heats, and the better half of the moves goes on from each.
_HEATS = 3
_SETUP_MS = 3
# More draws in a heat no longer change a move's figures, and fewer at once bound the memory.
_MOST_DRAWS, _DRAWS_AT_ONCE = 4000, 2000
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
        if len(self._unseen) < 6:
            return outcomes @ self._weights + self._constant, outcomes
        return self._run_heats(boards, outcomes, ms)

    def _run_heats(self, boards: Ints, outcomes: Floats, ms: int) -> tuple[Floats, Floats]:
        """Corrects the network's `outcomes` by looking ahead, with most draws for the moves that stay in the lead."""
        placed, per_deal = size_of(boards), len(self._unseen) // 3
        points = outcomes @ self._weights + self._constant
        breadth = len(boards) if placed == _ONE_STREET_LEFT else int(_BREADTH * ms**0.5)
        leaders, evidence = np.arange(len(boards)), _TRUST[placed]
        for _ in range(_HEATS):
            leaders = leaders[np.argsort(-points[leaders], kind="stable")[: max(2, breadth)]]
            affordable = (ms - _SETUP_MS) * _DRAWS_PER_MS[placed] // (_HEATS * len(leaders))
            deals = min(_MOST_DRAWS, affordable) // per_deal
            breadth = (len(leaders) + 1) // 2
            if deals < 1:
                continue
            evidence += deals * per_deal
            change = (self._after(boards[leaders], deals) - outcomes[leaders]) * (deals * per_deal / evidence)
            outcomes[leaders] += change
            gains = change @ self._weights
            # The luck of the draws is common to all moves, so it must not lift an untried one past the leaders.
            shifts = np.full(len(boards), min(0, gains.mean()), np.float32)
            shifts[leaders] = gains
            points += shifts
        return points, outcomes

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

    def _after(self, boards: Ints, deals: int) -> Floats:
        """Each board's average outcome when the same draws are played on it as well as they can be."""
        per_deal = len(self._unseen) // 3
        at_once = max(1, _DRAWS_AT_ONCE // (len(boards) * per_deal))
        total = np.zeros((len(boards), len(self._weights)), np.float32)
        for start in range(0, deals, at_once):
            part = self._draws(min(at_once, deals - start))
            draws = np.tile(part, (len(boards), 1))
            played, outcomes = self._play(boards.repeat(len(part), axis=0), draws)
            if size_of(boards) == _TWO_STREETS_LEFT:
                outcomes = self._endings(played, draws.reshape(-1, per_deal, 3))
            total += outcomes.reshape(len(boards), -1, len(self._weights)).mean(axis=1) * len(part)
        return total / np.float32(deals * per_deal)

    def _endings(self, boards: Ints, deals: Ints) -> Floats:
        """The outcomes of boards that each took one draw of a deal, when each of its other draws comes last."""
        others = deals.shape[1] - 1
        _, lasts = np.nonzero(~np.eye(deals.shape[1], dtype=bool))
        return self._play(boards.repeat(others, axis=0), deals[:, lasts].reshape(-1, 3))[1]

    def _play(self, boards: Ints, draws: Ints) -> tuple[Ints, Floats]:
        return self._net.play(self._rules, boards, draws, self._lives(len(draws)), self._weights)

    def _draws(self, deals: int) -> Ints:
        """The unseen cards dealt out in threes so many times. Each comes about equally often, which cuts the noise."""
        shuffled = self._rng.permuted(np.tile(self._unseen, (deals, 1)), axis=1)
        return shuffled[:, : len(self._unseen) // 3 * 3].reshape(-1, 3)

    def _lives(self, count: int) -> Floats:
        return np.broadcast_to(self._live, (count, len(self._live)))


def opposing_rows(view: SeatView) -> list[Rows]:
    return [seat.rows for at, seat in enumerate(view.table) if at != view.seat]


def unseen_cards(rules: Pineapple, view: SeatView) -> Ints:
    seen = {*view.cards, *view.discards}
    for rows in (view.placed or Rows(), *opposing_rows(view)):
        seen.update(rows.cards)
    return numbers_of(card for card in rules.deck if card not in seen)


def appraise_moves(
    rules: Pineapple, view: SeatView, moves: Iterable[Suggestion], seed: int, ms: int
) -> list[Suggestion]:
    """The moves with fresh figures. Each is searched for `ms` on the same draws, however poor it looks."""
    placed, unseen, others = view.placed or Rows(), unseen_cards(rules, view), opposing_rows(view)

    def appraised(move: Suggestion) -> Suggestion:
        search = Search(rules, unseen, others, np.random.default_rng(seed))
        points, outcomes = search.appraise(board_of(placed + move.rows), ms)
        foul = float(outcomes[0, FOULED].clip(0, 1))
        fantasyland = float(outcomes[0, FANTASY].clip(0, 1 - foul))
        return replace(move, ev=float(points[0]), foul=foul, fantasyland=fantasyland)

    return list(map(appraised, moves))
