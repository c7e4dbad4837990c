"""Plays all 105 sets of a hand through the same sampled deals."""

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.deal import BOARD_SIZE
from twinboard.engine.games.taiwanese import HAND_SIZE, Taiwanese
from twinboard.engine.strategy.taiwanese.checks import most_points
from twinboard.engine.strategy.taiwanese.codes import Codes, draw, generator
from twinboard.engine.strategy.taiwanese.evaluation import Boards, HandTable, set_strengths
from twinboard.engine.strategy.taiwanese.layout import HOLDINGS, ROW_SPANS, SET_COUNT, SET_HOLDINGS
from twinboard.engine.strategy.taiwanese.policies import Policy, played, policy_named

Points: TypeAlias = NDArray[np.signedinteger[Any]]

# Enough deals to hide the cost of a NumPy call, and few enough to stay in the processor's cache.
_BATCH = 8192


class Deals(NamedTuple):
    """Opponents' sets by place, seat and deal, and boards by place, board and deal."""

    sets: Codes
    boards: Codes


class Tally:
    """Sums over deals and opponents. Their size does not grow with the number of deals."""

    def __init__(self, anchors: tuple[int, ...] = ()) -> None:
        self.anchors = anchors
        self.net_wins = np.zeros(len(HOLDINGS), np.int64)
        self.home_runs_for = np.zeros(SET_COUNT, np.int64)
        self.home_runs_against = np.zeros(SET_COUNT, np.int64)
        # Of whole-deal totals: each set's with itself, and with each anchor's for the paired gaps.
        self.squares = np.zeros(SET_COUNT)
        self.products = np.zeros((len(anchors), SET_COUNT))

    def add(self, other: "Tally") -> None:
        self.net_wins += other.net_wins
        self.home_runs_for += other.home_runs_for
        self.home_runs_against += other.home_runs_against
        self.squares += other.squares
        self.products += other.products

    def row_points(self, rules: Taiwanese) -> NDArray[np.int64]:
        """By row and set."""
        points: NDArray[np.int64] = self.net_wins[SET_HOLDINGS] * np.array(rules.row_points)[:, None]
        return points

    def points(self, rules: Taiwanese) -> NDArray[np.int64]:
        rows: NDArray[np.int64] = self.row_points(rules).sum(axis=0)
        return rows + rules.sweep_bonus * (self.home_runs_for - self.home_runs_against)


class Chunk(NamedTuple):
    """A share of a run, with its own random stream, that any process can play."""

    hand: bytes
    rules: Taiwanese
    players: int
    policy: str
    seed: int
    stream: int
    deals: int
    anchors: tuple[int, ...] = ()


def play_chunk(chunk: Chunk) -> Tally:
    hand, rules, tally = np.frombuffer(chunk.hand, np.uint8), chunk.rules, Tally(chunk.anchors)
    policy, rng = policy_named(chunk.policy, rules.jokers), generator(chunk.seed, chunk.stream)
    for done in range(0, chunk.deals, _BATCH):
        deals = sample(hand, rules, chunk.players - 1, policy, min(_BATCH, chunk.deals - done), rng)
        totals = settle(_hand_table(chunk.hand), deals, rules, tally).astype(np.float32)
        tally.squares += np.vecdot(totals, totals)
        tally.products += totals[list(chunk.anchors)] @ totals.T
    return tally


def sample(
    hand: Codes, rules: Taiwanese, opponents: int, policy: Policy, count: int, rng: np.random.Generator
) -> Deals:
    """Deals from the rest of the deck. Each opponent sets from its own seven cards alone."""
    private = opponents * HAND_SIZE
    cards = draw(rng, len(rules.deck), hand, private + rules.boards * BOARD_SIZE, count)
    sets = played(policy, cards[:private].reshape(HAND_SIZE, -1), rng)
    return Deals(sets.reshape(HAND_SIZE, -1, count), cards[private:].reshape(BOARD_SIZE, -1, count))


def settle(table: HandTable, deals: Deals, rules: Taiwanese, tally: Tally) -> Points:
    """Each set's points in each deal. Rows won and Home Runs are counted into `tally`."""
    _, opponents, count = deals.sets.shape
    boards = Boards(deals.boards.reshape(BOARD_SIZE, -1))
    mine = table.strengths(boards).reshape(-1, rules.boards, count)
    theirs = set_strengths(np.tile(deals.sets, rules.boards), boards).reshape(3, opponents, -1, count)
    net_wins = np.zeros((len(HOLDINGS), count), np.int8)
    home_runs = np.zeros((SET_COUNT, count), np.int8)
    for seat in range(opponents):
        wins = np.zeros_like(net_wins)
        for span, row in zip(ROW_SPANS, theirs[:, seat], strict=True):
            for board in range(rules.boards):
                wins[span] += (mine[span, board] > row[board]).view(np.int8)
                wins[span] -= (mine[span, board] < row[board]).view(np.int8)
        net_wins += wins
        # A row that is worth nothing is never won, which rules out a Home Run.
        if all(rules.row_points):
            of_set = _by_set(wins)
            won, lost = of_set == 3 * rules.boards, of_set == -3 * rules.boards
            home_runs += won.view(np.int8)
            home_runs -= lost.view(np.int8)
            tally.home_runs_for += _count(won)
            tally.home_runs_against += _count(lost)
    tally.net_wins += net_wins.sum(axis=1, dtype=np.int32)
    # The usual points fit one byte, which halves the work.
    points = net_wins.astype(np.min_scalar_type(-1 - most_points(rules, opponents + 1)))
    for span, stake in zip(ROW_SPANS, rules.row_points, strict=True):
        points[span] *= stake
    totals = _by_set(points)
    totals += home_runs.astype(points.dtype, copy=False) * rules.sweep_bonus
    return totals


def _by_set(of_holdings: Points) -> Points:
    tops, middles, bottoms = SET_HOLDINGS
    sums = of_holdings[tops]
    sums += of_holdings[middles]
    sums += of_holdings[bottoms]
    return sums


def _count(flags: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Packing first makes the sum eight times shorter."""
    counts: NDArray[np.int32] = np.bitwise_count(np.packbits(flags, axis=1)).sum(axis=1, dtype=np.int32)
    return counts


@lru_cache(maxsize=2)
def _hand_table(hand: bytes) -> HandTable:
    return HandTable(np.frombuffer(hand, np.uint8))
