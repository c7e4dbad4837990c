"""Plays all 105 sets of a hand through the same sampled deals."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.deal import BOARD_SIZE
from twinboard.engine.games.taiwanese import HAND_SIZE, Taiwanese
from twinboard.engine.strategy.taiwanese.codes import Codes, draw, generator
from twinboard.engine.strategy.taiwanese.evaluation import Boards, HandTable, set_strengths
from twinboard.engine.strategy.taiwanese.layout import HOLDINGS, ROW_SPANS, SET_COUNT, SET_HOLDINGS
from twinboard.engine.strategy.taiwanese.payments import Points, Showdowns, count, pay
from twinboard.engine.strategy.taiwanese.policies import Policy, played, policy_named

# Enough deals to hide the cost of a NumPy call, and few enough to stay in the processor's cache.
_BATCH = 16_384
_SPREAD_BLOCK = 1024


class Deals(NamedTuple):
    """Opponents' sets by place, seat and deal, and boards by place, board and deal."""

    sets: Codes
    boards: Codes

    @property
    def buttons(self) -> NDArray[np.int8]:
        """It goes round the table from deal to deal, starting with the player."""
        _, opponents, deals = self.sets.shape
        return np.resize(np.arange(opponents + 1, dtype=np.int8), deals)


class Tally:
    """Sums over deals and opponents. Their size does not grow with the number of deals.

    `wins` are against the first opponent alone, and `row_points` is by holding.
    """

    def __init__(self, anchors: tuple[int, ...] = ()) -> None:
        self.anchors = anchors
        self.wins = np.zeros(len(HOLDINGS), np.int64)
        self.row_points = np.zeros(len(HOLDINGS), np.int64)
        self.home_runs_for = np.zeros(SET_COUNT, np.int64)
        self.home_runs_against = np.zeros(SET_COUNT, np.int64)
        # Of whole-deal totals: each set's with itself, and with each anchor's for the paired gaps.
        self.squares = np.zeros(SET_COUNT)
        self.products = np.zeros((len(anchors), SET_COUNT))

    def add(self, other: "Tally") -> None:
        self.wins += other.wins
        self.row_points += other.row_points
        self.home_runs_for += other.home_runs_for
        self.home_runs_against += other.home_runs_against
        self.squares += other.squares
        self.products += other.products

    def add_spread(self, totals: Points) -> None:
        """From each set's points in each deal."""
        for start in range(0, totals.shape[1], _SPREAD_BLOCK):
            block = totals[:, start : start + _SPREAD_BLOCK].astype(np.float32)
            self.squares += np.vecdot(block, block)
            self.products += block[list(self.anchors)] @ block.T

    def points(self, rules: Taiwanese) -> NDArray[np.int64]:
        rows: NDArray[np.int64] = self.row_points[SET_HOLDINGS].sum(axis=0)
        return rows + rules.sweep_bonus * (self.home_runs_for - self.home_runs_against)


class Chunk(NamedTuple):
    """A share of a run, with its own random stream, that any process can play. `gone` has the hand and dead cards."""

    hand: bytes
    gone: bytes
    rules: Taiwanese
    players: int
    policy: str
    seed: int
    stream: int
    deals: int
    anchors: tuple[int, ...] = ()


def play_chunk(chunk: Chunk) -> Tally:
    gone, rules, tally = np.frombuffer(chunk.gone, np.uint8), chunk.rules, Tally(chunk.anchors)
    policy, rng = policy_named(chunk.policy, rules.jokers), generator(chunk.seed, chunk.stream)
    for done in range(0, chunk.deals, _BATCH):
        deals = sample(gone, rules, chunk.players - 1, policy, min(_BATCH, chunk.deals - done), rng)
        tally.add_spread(settle(_hand_table(chunk.hand), deals, rules, tally))
    return tally


def sample(
    gone: Codes, rules: Taiwanese, opponents: int, policy: Policy, deals: int, rng: np.random.Generator
) -> Deals:
    """Deals from the rest of the deck. Each opponent sets from its own seven cards alone."""
    private = opponents * HAND_SIZE
    cards = draw(rng, len(rules.deck), gone, private + rules.boards * BOARD_SIZE, deals)
    sets = played(policy, cards[:private].reshape(HAND_SIZE, -1), rng)
    return Deals(sets.reshape(HAND_SIZE, -1, deals), cards[private:].reshape(BOARD_SIZE, -1, deals))


def settle(table: HandTable, deals: Deals, rules: Taiwanese, tally: Tally) -> Points:
    """Each set's points in each deal. Rows and Home Runs are counted into `tally`."""
    _, opponents, size = deals.sets.shape
    boards = Boards(deals.boards.reshape(BOARD_SIZE, -1))
    mine = table.strengths(boards).reshape(-1, rules.boards, size)
    theirs = set_strengths(np.tile(deals.sets, rules.boards), boards).reshape(3, opponents, -1, size)
    payments = pay(Showdowns(mine, theirs, deals.buttons), rules)
    for span, row in zip(ROW_SPANS, theirs[:, 0], strict=True):
        tally.wins[span] += count(mine[span] > row).sum(axis=1)
    tally.row_points += payments.rows.sum(axis=1, dtype=np.int32)
    tally.home_runs_for += payments.sweeps_for
    tally.home_runs_against += payments.sweeps_against
    return payments.totals


@lru_cache(maxsize=2)
def _hand_table(hand: bytes) -> HandTable:
    return HandTable(np.frombuffer(hand, np.uint8))
