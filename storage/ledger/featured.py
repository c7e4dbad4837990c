"""The few players of a large club that a chart or a matrix has room for."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from twinboard.storage.ledger.report import ChartPoint
from twinboard.storage.ledger.seasons import NightPoint

Point = TypeVar("Point", ChartPoint, NightPoint)


def featured(best_first: Sequence[str], count: int, also: Collection[str]) -> list[str]:
    """So many from the two ends of the standings, and `also` these. With a count of 0, nobody."""
    if not count:
        return []
    middle = set(best_first[count - count // 2 : max(len(best_first) - count // 2, 0)]).difference(also)
    return [player for player in best_first if player not in middle]


def narrowed_to(players: Sequence[str], chart: Iterable[Point]) -> list[Point]:
    """The chart with only these players' lines."""
    return [
        replace(point, nets={player: point.nets[player] for player in players if player in point.nets})
        for point in chart
    ]
