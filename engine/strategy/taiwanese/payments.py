"""What each of a hand's 105 sets is paid in many deals at once, under either settlement and any bonus table."""

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.taiwanese.checks import most_points
from twinboard.engine.strategy.taiwanese.layout import HOLDINGS, ROW_SPANS, SET_COUNT, SET_HOLDINGS
from twinboard.engine.strategy.taiwanese.tables import Strengths, tables

Points: TypeAlias = NDArray[np.signedinteger[Any]]
Flags: TypeAlias = NDArray[np.bool_]

_ROW_OF_HOLDING = [row for row, span in enumerate(ROW_SPANS) for _ in HOLDINGS[span]]


class Showdowns(NamedTuple):
    """`mine` is by holding, board and deal, and `theirs` by row, opponent, board and deal.

    The player is seat 0, the opponents follow, and `buttons` has each deal's button.
    """

    mine: Strengths
    theirs: Strengths
    buttons: NDArray[np.int8]


class Payments(NamedTuple):
    """`rows` is by holding and deal, and `totals`, which has the sweeps' bonuses too, by set and deal.

    The other two count sweeps by set, over deals and opponents.
    """

    rows: Points
    totals: Points
    sweeps_for: NDArray[np.int32]
    sweeps_against: NDArray[np.int32]


def pay(showdowns: Showdowns, rules: Taiwanese) -> Payments:
    # The usual points fit one byte, which halves the work.
    size = np.min_scalar_type(-1 - most_points(rules, showdowns.theirs.shape[1] + 1))
    rows = np.zeros((len(HOLDINGS), len(showdowns.buttons)), size)
    settlement = _pairwise if rules.settlement == "pairwise" else _best_hand
    return settlement(showdowns, rules, rows)


def by_set(of_holdings: Points) -> Points:
    sums = np.empty((SET_COUNT, of_holdings.shape[1]), of_holdings.dtype)
    # A set at a time, which stays in the processor's cache.
    for of_set, (top, middle, bottom) in zip(sums, SET_HOLDINGS.T.tolist(), strict=True):
        np.add(of_holdings[top], of_holdings[middle], out=of_set)
        of_set += of_holdings[bottom]
    return sums


def count(flags: Flags) -> NDArray[np.int32]:
    """Along the last axis. Packing first makes the sum eight times shorter."""
    counts: NDArray[np.int32] = np.bitwise_count(np.packbits(flags, axis=-1)).sum(axis=-1, dtype=np.int32)
    return counts


def _pairwise(showdowns: Showdowns, rules: Taiwanese, rows: Points) -> Payments:
    mine, theirs, _ = showdowns
    stakes = np.array(rules.row_points, rows.dtype)[_ROW_OF_HOLDING, None]
    sweep, bonus = rules.boards * sum(rules.row_points), rows.dtype.type(rules.sweep_bonus)
    totals = np.zeros((SET_COUNT, rows.shape[1]), rows.dtype)
    sweeps_for, sweeps_against = np.zeros((2, SET_COUNT), np.int32)
    for seat in range(theirs.shape[1]):
        points = _net_wins(mine, theirs[:, seat]) * stakes
        rows += points
        of_set = by_set(points)
        totals += of_set
        # A row that is worth nothing is never won, which rules out a Home Run.
        if all(rules.row_points):
            won, lost = of_set == sweep, of_set == -sweep
            totals += (_ones(won) - _ones(lost)) * bonus
            sweeps_for += count(won)
            sweeps_against += count(lost)
    if rules.bonus_table:
        bonuses = np.zeros_like(rows)
        for row, span in enumerate(ROW_SPANS):
            for board in range(rules.boards):
                _add_pairwise_bonuses(
                    bonuses[span], mine[span, board], theirs[row, :, board], _bonuses(rules, row)
                )
        rows += bonuses
        totals += by_set(bonuses)
    return Payments(rows, totals, sweeps_for, sweeps_against)


def _net_wins(mine: Strengths, theirs: Strengths) -> NDArray[np.int8]:
    """Boards won less boards lost against one opponent, by holding and deal."""
    wins = np.zeros((len(mine), mine.shape[-1]), np.int8)
    for span, row in zip(ROW_SPANS, theirs, strict=True):
        for board, other in enumerate(row):
            wins[span] += _ones(mine[span, board] > other)
            wins[span] -= _ones(mine[span, board] < other)
    return wins


def _add_pairwise_bonuses(points: Points, mine: Strengths, theirs: Strengths, bonuses: Points) -> None:
    bonuses = bonuses.astype(points.dtype)
    lower_kinds = np.zeros(mine.shape, np.int8)
    for other in theirs:
        lower_kinds += _ones(mine >= tables().next_kinds.take(other))
        points -= _ones(mine < tables().kinds.take(other)) * bonuses.take(other)
    points += lower_kinds * bonuses.take(mine)


def _best_hand(showdowns: Showdowns, rules: Taiwanese, rows: Points) -> Payments:
    mine, theirs, buttons = showdowns
    opponents, best = theirs.shape[1], theirs.max(axis=1)
    leads = theirs == best[:, None]
    wins = np.zeros(rows.shape, np.int8)
    for row, span in enumerate(ROW_SPANS):
        stake, bonuses = rules.row_points[row], _bonuses(rules, row).astype(rows.dtype)
        for board in range(rules.boards):
            own, others, to_beat = mine[span, board], theirs[row, :, board], best[row, board]
            ahead, behind = _ones(own > to_beat), _ones(own < to_beat)
            wins[span] += ahead - behind
            kind, their_bonus = tables().kinds.take(to_beat), bonuses.take(to_beat)
            of_lower_kind = others < kind
            prices = stake + of_lower_kind * their_bonus
            rows[span] += _ones(own == to_beat) * _share_of_tie(prices, leads[row, :, board], buttons)
            rows[span] += ahead * rows.dtype.type(stake * opponents) - behind * rows.dtype.type(stake)
            if rules.bonus_table:
                lower = of_lower_kind.sum(axis=0, dtype=np.int8)
                paying = ahead * lower + _ones(own >= tables().next_kinds.take(to_beat)) * (opponents - lower)
                rows[span] += paying * bonuses.take(own) - _ones(own < kind) * their_bonus
    alone = leads & (leads.sum(axis=1, keepdims=True, dtype=np.int8) == 1)
    of_set = by_set(wins)
    won = of_set == 3 * rules.boards
    lost = (of_set == -3 * rules.boards) & alone.all(axis=(0, 2)).any(axis=0)
    sweeps = _ones(won) * np.int8(opponents) - _ones(lost)
    totals = by_set(rows)
    totals += sweeps * rows.dtype.type(rules.sweep_bonus)
    return Payments(rows, totals, opponents * count(won), count(lost))


def _share_of_tie(prices: Points, leads: Flags, buttons: NDArray[np.int8]) -> Points:
    """What the losers pay a hand that ties with those who lead. Odd points go first to the button's left."""
    seats = np.arange(1, len(leads) + 1, dtype=np.int8)[:, None]
    served_earlier = (leads & (seats > buttons)).sum(axis=0, dtype=np.int8)
    each, odd = np.divmod(prices, leads.sum(axis=0, dtype=np.int8) + 1)
    shares: Points = ((each + (served_earlier < odd)) * ~leads).sum(axis=0, dtype=prices.dtype)
    return shares


@lru_cache(maxsize=6)
def _bonuses(rules: Taiwanese, row: int) -> Points:
    """By strength."""
    return np.array([rules.bonus(row, strength) for strength in tables().values.tolist()], np.int32)


def _ones(flags: Flags) -> NDArray[np.int8]:
    return flags.view(np.int8)
