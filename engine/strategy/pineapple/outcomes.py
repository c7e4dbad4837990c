"""How a board ends, as a vector that can be averaged, and what that is worth against another.

An outcome holds the foul, Fantasyland, the cards beyond 14 that its entry would give, the royalties,
and for each row whether the hand is clean and the row reaches each of ten rungs of strength.
"""

from functools import cache

import numpy as np

from twinboard.engine.games.pineapple import FANTASYLAND, FOUL, SCOOP, Pineapple
from twinboard.engine.games.royalties import QUALIFYING_LOW, royalty
from twinboard.engine.ranking import LOW_CEILING
from twinboard.engine.strategy.pineapple.boards import Floats, Ints
from twinboard.engine.strategy.pineapple.strengths import strengths

FOULED, FANTASY, EXTRA_CARDS, ROYALTIES, FIRST_RUNG = range(5)
RUNGS = 10
WIDTH = FIRST_RUNG + 3 * RUNGS
FANTASYLAND_POINTS, EXTRA_CARD_POINTS = 10, 3

# The leading hex digits of strengths: a category and a rank, or the two highest cards of a low.
_HIGH_RUNGS = (
    (0x0C, 0x0D, 0x0E, 0x12, 0x16, 0x19, 0x1C, 0x1D, 0x1E, 0x30),
    (0x12, 0x17, 0x1B, 0x1E, 0x20, 0x27, 0x2A, 0x30, 0x40, 0x50),
    (0x1B, 0x20, 0x2A, 0x2D, 0x30, 0x40, 0x50, 0x5D, 0x60, 0x6A),
)
_LOW_RUNGS = (0xA9, 0xA8, 0xA7, 0x99, 0x98, 0x97, 0x88, 0x87, 0x77, 0x76)
# Without ties, a scoop is a quarter of the rows' sum plus their product, and the product averages near zero.
_ROW_POINTS = 1 + SCOOP / 4


def finish(rules: Pineapple, boards: Ints) -> tuple[Ints, Floats]:
    """The grades of full boards, of which the higher wins a row, and their outcomes."""
    tables = strengths()
    kinds = tables.kinds.take(boards.T)
    bottom = tables.best.take(kinds[2])
    if rules.low_middle:
        top, middle = tables.best.take(kinds[0]), tables.low.take(kinds[1])
        fouled = (top > bottom) | (LOW_CEILING - tables.values.take(middle) < QUALIFYING_LOW)
    else:
        middle = tables.under(kinds[1], bottom)
        top = tables.under(kinds[0], middle)
        fouled = (top > middle) | (middle > bottom)
    shares = _shares(rules.low_middle)
    outcomes: Floats = shares[0].take(top, axis=0)
    outcomes += shares[1].take(middle, axis=0)
    outcomes += shares[2].take(bottom, axis=0)
    outcomes[fouled] = 0
    outcomes[:, FOULED] = fouled
    # Earning Fantasyland in two rows is one entry, with a card more.
    twice = outcomes[:, FANTASY] > 1
    outcomes[:, FANTASY] -= twice
    outcomes[:, EXTRA_CARDS] += twice
    return np.stack([top, -middle if rules.low_middle else middle, bottom], axis=1), outcomes


def worth(rules: Pineapple, other: Floats) -> tuple[Floats, float]:
    """Weights and a constant that turn an outcome into expected points against this other one."""
    weights = _own_points(rules)
    constant = -float(weights @ other)
    for start in range(FIRST_RUNG, WIDTH, RUNGS):
        reaching = np.concatenate([[1 - other[FOULED]], other[start : start + RUNGS], [0]])
        # What a clean row wins between each two rungs: from the rows below it, less those above.
        wins = _ROW_POINTS * (reaching[0] - reaching[:-1] - reaching[1:])
        weights[start : start + RUNGS] += np.diff(wins)
        weights[FOULED] -= wins[0]
        constant += float(wins[0])
    return weights, constant


def exact_points(rules: Pineapple, boards: Ints, others: Ints) -> Floats:
    """What each full board wins from the full `others`, on average."""
    (grades, outcomes), (other_grades, other_outcomes) = finish(rules, boards), finish(rules, others)
    rows = np.sign(grades[:, None] - other_grades).sum(axis=2)
    clean = np.outer(1 - outcomes[:, FOULED], 1 - other_outcomes[:, FOULED])
    compared = (clean * (rows + SCOOP * np.sign(rows) * (abs(rows) == 3))).mean(axis=1)
    points: Floats = compared + (outcomes - other_outcomes.mean(axis=0)) @ _own_points(rules)
    return points.astype(np.float32)


def _own_points(rules: Pineapple) -> Floats:
    """The weights of all that does not depend on the other board."""
    weights = np.zeros(WIDTH, np.float32)
    extra = EXTRA_CARD_POINTS * (rules.progressive or rules.low_middle)
    weights[[FOULED, FANTASY, EXTRA_CARDS, ROYALTIES]] = -FOUL, FANTASYLAND_POINTS, extra, 1
    if rules.progressive and rules.low_middle:
        # The top's last three rungs are kings, aces and trips, and each is a card more.
        weights[FIRST_RUNG + RUNGS - 3 : FIRST_RUNG + RUNGS] = EXTRA_CARD_POINTS
    return weights


@cache
def _shares(low_middle: bool) -> Floats:
    """What each row adds to the outcome of a clean board, by grade."""
    rules, high = Pineapple(low_middle=low_middle, progressive=not low_middle), strengths().values
    shares = np.zeros((3, len(high), WIDTH), np.float32)
    for row, share in enumerate(shares):
        values, rungs = high, np.array(_HIGH_RUNGS[row]) << 16
        if low_middle and row == 1:
            values, rungs = LOW_CEILING - high, LOW_CEILING - (np.array(_LOW_RUNGS) << 12)
        alone = values[:, None] * (np.arange(3) == row)
        cards = np.array([rules.fantasyland(rows, staying=False) for rows in alone.tolist()])
        share[:, FANTASY] = cards > 0
        share[:, EXTRA_CARDS] = np.maximum(cards - FANTASYLAND, 0)
        share[:, ROYALTIES] = [royalty(row, value, low_middle) for value in values.tolist()]
        share[:, FIRST_RUNG + row * RUNGS :][:, :RUNGS] = values[:, None] >= rungs
    return shares
