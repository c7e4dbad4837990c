"""What a run of nights comes to: each player's attendance and streaks, the club's records, and rivalries."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby
from math import ceil

from msgspec import Struct

from twinboard.storage.ledger.nights import Feat, Night

_CHART_POINTS = 150


class SeasonLine(Struct, frozen=True):
    """Of the `nights` that a player came to, they `won` some, and finished others `up` or `down`.

    `streak` is how many of their latest nights in a row were up, or if negative down. `longest_streak` is of nights up.
    """

    player: str
    net: int
    nights: int
    won: int
    up: int
    down: int
    streak: int
    longest_streak: Feat | None
    best_night: Feat | None
    worst_night: Feat | None


class ClubRecords(Struct, frozen=True):
    """A tie goes to whoever was first. A streak is dated by its last night."""

    best_night: Feat | None
    worst_night: Feat | None
    most_sweeps: Feat | None
    longest_streak: Feat | None
    longest_attendance: Feat | None


class NightPoint(Struct, frozen=True):
    """Everyone's points since the period's start, at the end of a night."""

    night: date
    nets: dict[str, int]


class Rival(Struct):
    """Of the `nights` that two players both came to, those on which the first finished `ahead` or `behind`."""

    player: str
    nights: int = 0
    ahead: int = 0
    behind: int = 0


def season_lines(nights: Sequence[Night]) -> list[SeasonLine]:
    """Best first."""
    theirs: dict[str, list[Night]] = {}
    for night in nights:
        for player in night.nets:
            theirs.setdefault(player, []).append(night)
    return sorted((_line(*each) for each in theirs.items()), key=lambda line: (-line.net, line.player))


def club_records(nights: Sequence[Night], lines: Sequence[SeasonLine]) -> ClubRecords:
    return ClubRecords(
        best_night=_most(line.best_night for line in lines),
        worst_night=_most((line.worst_night for line in lines), sign=-1),
        most_sweeps=_most(
            Feat(player, count, night.night) for night in nights for player, count in night.sweeps.items()
        ),
        longest_streak=_most(line.longest_streak for line in lines),
        longest_attendance=_most(_attendance_runs(nights)),
    )


def running_totals(nights: Sequence[Night]) -> list[NightPoint]:
    """At up to 150 nights, evenly spread, with the last among them."""
    step = ceil(len(nights) / _CHART_POINTS)
    nets: dict[str, int] = {}
    points = []
    for number, night in enumerate(nights, start=1):
        for player, net in night.nets.items():
            nets[player] = nets.get(player, 0) + net
        if (len(nights) - number) % step == 0:
            points.append(NightPoint(night.night, dict(nets)))
    return points


def rivals_of(player: str, nights: Iterable[Night]) -> list[Rival]:
    """Those met most often first."""
    rivals: dict[str, Rival] = {}
    for night in (each for each in nights if player in each.present):
        for other in (each for each in night.present if each != player):
            rival = rivals.setdefault(other, Rival(other))
            rival.nights += 1
            rival.ahead += night.nets[player] > night.nets[other]
            rival.behind += night.nets[player] < night.nets[other]
    return sorted(rivals.values(), key=lambda rival: -rival.nights)


def _line(player: str, nights: Sequence[Night]) -> SeasonLine:
    """A night that they missed does not end a streak."""
    results = [Feat(player, night.nets[player], night.night) for night in nights if player in night.present]
    runs = [(sign, list(run)) for sign, run in groupby(results, key=lambda each: _sign(each.value))]
    latest_sign, latest_run = runs[-1] if runs else (0, [])
    return SeasonLine(
        player=player,
        net=sum(night.nets[player] for night in nights),
        nights=len(results),
        won=sum(player in night.winners for night in nights),
        up=sum(each.value > 0 for each in results),
        down=sum(each.value < 0 for each in results),
        streak=latest_sign * len(latest_run),
        longest_streak=_most(Feat(player, len(run), run[-1].night) for sign, run in runs if sign > 0),
        best_night=_most(results),
        worst_night=_most(results, sign=-1),
    )


def _attendance_runs(nights: Iterable[Night]) -> Iterator[Feat]:
    """For each night that was played, the longest that anyone there had gone without missing one."""
    in_a_row: dict[str, int] = {}
    for night in (each for each in nights if each.present):
        in_a_row = {player: in_a_row.get(player, 0) + 1 for player in night.present}
        player = max(in_a_row, key=in_a_row.__getitem__)
        yield Feat(player, in_a_row[player], night.night)


def _most(feats: Iterable[Feat | None], sign: int = 1) -> Feat | None:
    """The furthest from zero on one side of it."""
    on_that_side = (feat for feat in feats if feat and feat.value * sign > 0)
    return min(on_that_side, key=lambda feat: (-sign * feat.value, feat.night), default=None)


def _sign(value: int) -> int:
    return (value > 0) - (value < 0)
