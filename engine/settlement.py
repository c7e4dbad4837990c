"""What a hand is worth, pair by pair."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from twinboard.engine.holdings import Holding

SweepName: TypeAlias = Literal["home_run", "scoop"]
HOME_RUN: SweepName = "home_run"

# Indexed by board, then row. A game without boards has one line of three rows.
Holdings: TypeAlias = tuple[tuple[Holding, ...], ...]
RowPoints: TypeAlias = tuple[tuple[int, ...], ...]
Leaders: TypeAlias = tuple[tuple[tuple[int, ...], ...], ...]
NO_POINTS: RowPoints = ((0, 0, 0),)


class Pair(Struct, frozen=True):
    """What seat `a` wins from seat `b`: `points` is the sum of `rows` and `bonuses`."""

    a: int
    b: int
    points: int
    rows: RowPoints
    bonuses: dict[str, int]

    @classmethod
    def of(cls, a: int, b: int, rows: RowPoints, bonuses: dict[str, int]) -> "Pair":
        bonuses = {name: points for name, points in bonuses.items() if points}
        return cls(a, b, sum(map(sum, rows)) + sum(bonuses.values()), rows, bonuses)


class Result(Struct, frozen=True):
    """Each seat's holdings, every pair once, and the seats that lead each row as the boards come.

    `marks` are each seat's foul, royalties and Fantasyland, in games that have them. `carry` goes to its next hand.
    """

    holdings: tuple[Holdings, ...]
    pairs: tuple[Pair, ...]
    leaders: tuple[Leaders, ...] = ()
    marks: tuple[dict[str, int], ...] = ()
    carry: tuple[int, ...] = ()

    @property
    def nets(self) -> tuple[int, ...]:
        return nets_of(self.pairs, len(self.holdings))


def nets_of(pairs: Sequence[Pair], players: int) -> tuple[int, ...]:
    nets = [0] * players
    for pair in pairs:
        nets[pair.a] += pair.points
        nets[pair.b] -= pair.points
    return tuple(nets)


def compare_rows(mine: Sequence[Holding], theirs: Sequence[Holding]) -> RowPoints:
    """A point for each row won, less one for each lost."""
    return (
        tuple(
            (a.strength > b.strength) - (a.strength < b.strength) for a, b in zip(mine, theirs, strict=True)
        ),
    )


def sweep(rows: RowPoints) -> int:
    """1 if every row was won outright, -1 if every row was lost, and otherwise 0."""
    points = sum(rows, ())
    return (min(points) > 0) - (max(points) < 0)


# At fixed stakes, six rows can end in only 729 ways.
@lru_cache(maxsize=1024)
def row_totals(rows: RowPoints) -> tuple[int, int, int, int]:
    """The points of the top, middle and bottom over all boards, and the `sweep`."""
    top, middle, bottom = map(sum, zip(*rows, strict=True))
    return top, middle, bottom, sweep(rows)


def sweep_name(boards: int) -> SweepName:
    """What winning every row is called in a game with so many boards."""
    return HOME_RUN if boards > 1 else "scoop"


def transfers(nets: Mapping[str, int]) -> Iterator[tuple[str, str, int]]:
    """Payer, receiver and points: fewer transfers than players, which bring everyone to zero."""
    left = {player: net for player, net in nets.items() if net}
    # Nets that do not sum to zero, as from a damaged ledger, leave only one side in the end.
    while left and min(left.values()) < 0 < max(left.values()):
        # A debt that equals a credit clears two players at once.
        creditor_of = {net: player for player, net in left.items() if net > 0}
        payer = min(left, key=lambda player: (-left[player] not in creditor_of, left[player]))
        receiver = creditor_of.get(-left[payer], creditor_of[max(creditor_of)])
        points = min(-left[payer], left[receiver])
        yield payer, receiver, points
        left[payer] += points
        left[receiver] -= points
        left = {player: net for player, net in left.items() if net}
