"""A period's points, split by their cause."""

from collections.abc import Iterable

from msgspec import Struct

from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.report import PeriodSums
from twinboard.storage.ledger.totals import nets_in
from twinboard.storage.reviews import SkillSum


class Skill(Struct):
    """`net` is as in the standings, and is the sum of the seven figures after it.

    The first four are over the `hands` that the solver has rated: their `cards` against the others', their own `sets`,
    their opponents' `mistakes`, and the boards' `luck`. `unrated` is from all other hands.
    `corrections` are adjustments and late voids, and `entered` is from results without cards.
    """

    player: str
    hands: int
    net: int
    cards: float = 0
    sets: float = 0
    mistakes: float = 0
    luck: float = 0
    unrated: int = 0
    corrections: int = 0
    entered: int = 0


def skill_lines(sums: PeriodSums, rated: Iterable[SkillSum], people: Identities, bots: bool) -> list[Skill]:
    """Those whose sets gave up least in a hand come first."""
    taken_back = people.fold_nets(
        nets_in(entry for void in sums.late_voids for entry in void.entries if entry.with_bot == bots)
    )
    lines: dict[str, Skill] = {}
    for each in sums.lines:
        corrections = each.adjusted + taken_back.get(each.player, 0)
        unrated = each.net - corrections - each.entered
        lines[each.player] = Skill(
            each.player, 0, each.net, unrated=unrated, corrections=corrections, entered=each.entered
        )
    for part in rated:
        if line := lines.get(people.person(part.player)):
            line.hands += part.hands
            line.cards += part.cards
            line.sets += part.sets
            line.mistakes += part.mistakes
            line.luck += part.net - part.cards - part.sets - part.mistakes
            line.unrated -= part.net
    return sorted(lines.values(), key=lambda line: (not line.hands, -line.sets / (line.hands or 1)))
