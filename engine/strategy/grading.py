"""Judging a move at the practice desk: how much a loss matters, and how sure a search is of it."""

from statistics import fmean, stdev

from msgspec import Struct
from msgspec.structs import replace

from twinboard.engine.cards import JOKERS, Cards
from twinboard.engine.deal import Rows
from twinboard.engine.games import Rules, SeatView
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.games.thirteen import SET_SIZE
from twinboard.engine.strategy import advice
from twinboard.engine.strategy.suggestion import Suggestion

SHOWN = 5
# What a point of each bonus counts for beside a point on a row, fitted to the gaps between the twenty best sets.
_SWEEP_WEIGHT_BY_BOARDS = {1: 0.85, 2: 0.25}
_BONUS_TABLE_WEIGHT = 0.16

_SHORTLIST_MS, _MS_A_MOVE = 150, 25
_SEARCHES = 5
# Student's t for a 95% interval from that many searches.
_T_95 = 2.776


class RankedMoves(Struct, frozen=True):
    """Best first. `margin` is the uncertainty in what `played` gives up, where the search draws cards."""

    moves: list[Suggestion]
    played: Suggestion | None
    margin: float | None = None


def grade_scale(rules: Taiwanese, players: int) -> float:
    """How many times as much the same slip costs at this table as in the usual game, heads-up."""
    # Where only the best hand collects, more seats pay more but are beaten less often.
    seats = players - 1 if rules.settlement == "pairwise" else (players / 2) ** 0.5
    return float(seats * _stakes(rules) / _stakes(Taiwanese()))


def rank_moves(rules: Rules, view: SeatView, played: Rows | None) -> RankedMoves:
    if isinstance(rules, Pineapple) and view.to_place < SET_SIZE:
        return _rank_street(rules, view, played)
    moves = advice.suggest(rules, view, _SHORTLIST_MS, include=played)
    return RankedMoves(moves[:SHOWN], _find(moves, played))


def _stakes(rules: Taiwanese) -> float:
    bonuses = _BONUS_TABLE_WEIGHT * sum(map(fmean, rules.bonus_table or ()))
    sweep = _SWEEP_WEIGHT_BY_BOARDS[rules.boards] * rules.sweep_bonus
    return rules.boards * (sum(rules.row_points) + bonuses) + sweep


def _rank_street(rules: Pineapple, view: SeatView, played: Rows | None) -> RankedMoves:
    """The likeliest moves and the played one are searched again several times, all on the same draws."""
    from twinboard.engine.strategy.pineapple.search import appraise_moves

    legal = advice.suggest(rules, view, _SHORTLIST_MS)
    placed, mine = view.placed or Rows(), _find(legal, played)
    shortlist = {_without_idle_suits(placed + move.rows): move for move in distinct(legal, view)[:SHOWN]}
    if mine:
        shortlist[_without_idle_suits(placed + mine.rows)] = mine

    searches = [
        appraise_moves(rules, view, shortlist.values(), seed, _MS_A_MOVE) for seed in range(_SEARCHES)
    ]
    estimates = {_mean(each): each for each in zip(*searches, strict=True)}
    moves = sorted(estimates, key=lambda move: -move.ev)
    if not (mine := _find(moves, played)):
        return RankedMoves(moves[:SHOWN], None)
    gaps = [best.ev - own.ev for best, own in zip(estimates[moves[0]], estimates[mine], strict=True)]
    # Repeating a search shows the luck of its draws, but not the errors of the network that values later streets.
    is_last_street = len(placed.cards) + view.to_place == SET_SIZE
    least = 0 if is_last_street else advice.TOO_CLOSE["pineapple"]
    return RankedMoves(moves[:SHOWN], mine, max(least, _T_95 * stdev(gaps) / _SEARCHES**0.5))


def distinct(moves: list[Suggestion], view: SeatView) -> list[Suggestion]:
    """The first of each group of moves that differ only by suits that can make no flush."""
    placed = view.placed or Rows()
    firsts: dict[object, Suggestion] = {}
    for move in moves:
        firsts.setdefault(_without_idle_suits(placed + move.rows), move)
    return list(firsts.values())


def _find(moves: list[Suggestion], played: Rows | None) -> Suggestion | None:
    return next((move for move in moves if played and move.rows.same_as(played)), None)


def _mean(estimates: tuple[Suggestion, ...]) -> Suggestion:
    return replace(
        estimates[0],
        ev=fmean(each.ev for each in estimates),
        foul=fmean(each.foul or 0 for each in estimates),
        fantasyland=fmean(each.fantasyland or 0 for each in estimates),
    )


def _without_idle_suits(rows: Rows) -> tuple[str, ...]:
    """Each row's ranks, and the suit of any row that is drawing to a flush. The top cannot make one."""
    ranks = ["".join(sorted(card[0] for card in row)) for row in rows]
    return (*ranks, _flush_suit(rows.middle), _flush_suit(rows.bottom))


def _flush_suit(row: Cards) -> str:
    suits = {card[1] for card in row if card not in JOKERS}
    return suits.pop() if len(suits) == 1 and len(row) > 1 else ""
