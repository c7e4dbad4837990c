"""From what a seat can see to its moves, best first, and the move that a bot of each strength makes."""

import numpy as np

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.games.open_face import quick_move
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.strategy.pineapple.boards import board_of, expand, numbers_of, patterns
from twinboard.engine.strategy.pineapple.outcomes import FANTASY, FOULED
from twinboard.engine.strategy.pineapple.search import Search, opposing_rows, unseen_cards
from twinboard.engine.strategy.suggestion import Level, Suggestion, check_level

HARD_MS = 50
# The medium bot does not look ahead, and misjudges each move by about this many points.
_MEDIUM_ERROR = 1.5


def suggest(rules: Pineapple, view: SeatView, seed: int = 0, ms: int = 50) -> list[Suggestion]:
    """Every legal move of the street, best first. `ms` buys a fixed amount of work; at 0 there is no search."""
    _, ways, boards = expand(board_of(view.placed or Rows()), numbers_of(view.cards)[None])
    search = Search(rules, unseen_cards(rules, view), opposing_rows(view), _generator(seed))
    points, outcomes = search.appraise(boards, ms)
    kept, rows = (part[ways].tolist() for part in patterns(len(view.cards)))
    # The two chances are estimated apart, but a fouled hand earns no Fantasyland.
    fouls = outcomes[:, FOULED].clip(0, 1)
    figures = np.column_stack([points, fouls, outcomes[:, FANTASY].clip(0, 1 - fouls)]).tolist()
    return [
        _suggestion(view.cards, kept[at], rows[at], figures[at]) for at in np.argsort(-points, kind="stable")
    ]


def choose(rules: Pineapple, view: SeatView, level: Level, seed: int) -> Rows:
    check_level(level)
    if level == "easy":
        return quick_move(rules, view)
    if level == "hard":
        return suggest(rules, view, seed, HARD_MS)[0].rows
    moves = suggest(rules, view, seed, ms=0)
    errors = _generator(seed).normal(0, _MEDIUM_ERROR, len(moves))
    return moves[int(np.argmax(errors + [move.ev for move in moves]))].rows


def warm_up(rules: Pineapple) -> None:
    """Build the tables and load the network, which takes far longer than a move."""
    suggest(rules, SeatView(rules.deck[:5], to_place=5), ms=0)
    placed = Rows(rules.deck[:1], rules.deck[1:6], rules.deck[6:11])
    suggest(rules, SeatView(rules.deck[11:14], placed, 2), ms=0)


def _generator(seed: int) -> np.random.Generator:
    # NumPy refuses a negative seed.
    return np.random.default_rng(abs(seed))


def _suggestion(cards: Cards, kept: list[int], rows: list[int], figures: list[float]) -> Suggestion:
    top, middle, bottom = (
        tuple(cards[at] for at, place in zip(kept, rows, strict=True) if place == row) for row in range(3)
    )
    discard = tuple(card for at, card in enumerate(cards) if at not in kept)
    return Suggestion(top, middle, bottom, discard, *figures)
