"""Who is up over a period, and from whom."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil

from msgspec import Struct

from twinboard.engine.settlement import transfers
from twinboard.storage.ledger.events import Entry, Void
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import LedgerReader, SumWithoutCards
from twinboard.storage.ledger.timeline import Selection
from twinboard.storage.ledger.totals import Span, Totals, nets_in
from twinboard.storage.ledger.voids import voids_in

_CHART_POINTS = 102


class Line(Struct):
    """One player's sums. `net` is the three rows, `bonus`, what was `adjusted`, and results `entered` without cards.

    `bonus` is all that hands paid beyond their rows. `sweeps` are Home Runs and scoops, and `swept` those against.
    """

    player: str
    net: int = 0
    hands: int = 0
    top: int = 0
    middle: int = 0
    bottom: int = 0
    sweeps: int = 0
    swept: int = 0
    bonus: int = 0
    adjusted: int = 0
    entered: int = 0


class Points(Struct, frozen=True):
    """`a` won `points` from `b`, or in a transfer gets them from `b`."""

    a: str
    b: str
    points: int


class ChartPoint(Struct, frozen=True):
    """Everyone's points since the period's start, as of a record. The first has the time of the record after it."""

    seq: int
    nets: dict[str, int]
    at: int | None


class Report(Struct, frozen=True):
    """`earlier` and `later` are the times of the records on either side of the period.

    `late_voids` are of hands from outside it, and `voided_later` counts its hands whose voids are outside it.
    `results_voided_later` is the same for results without cards. `backdated` counts the nights with results that
    stand, and were entered in it, but are dated before the closing that began it.
    """

    after: int
    through: int
    lines: list[Line]
    pairs: list[Points]
    transfers: list[Points]
    chart: list[ChartPoint]
    late_voids: int
    earlier: int | None
    later: int | None
    voided_later: int
    results_voided_later: int
    backdated: int


class PeriodSums(Struct, frozen=True):
    """All that standings, summaries and Skill are drawn from.

    `pairs` are by person, and leave out results without cards, whose pairs only balance them.
    """

    lines: list[Line]
    pairs: list[Entry]
    nets_by_span: dict[Span, dict[str, int]]
    voided: list[int]
    late_voids: list[Void]
    voided_later: int


async def read_sums(ledger: LedgerReader, people: Identities, selection: Selection, bots: bool) -> PeriodSums:
    """Among people, or with `bots` only the pairs that have a bot in them."""
    totals, without_cards, nets_by_span = Totals(), list[SumWithoutCards](), {}
    for span in selection.spans:
        entries = [entry for entry in await ledger.totals_over(span) if entry.with_bot == bots]
        totals.add(entries)
        nets_by_span[span] = nets_in(entries)
        if not bots:
            without_cards += await ledger.totals_without_cards(span)
    every_void = await voids_in(ledger)
    voids = {seq: void for seq, void in every_void.items() if any(e.with_bot == bots for e in void.entries)}
    made_here = [void for seq, void in voids.items() if seq in selection]
    late = [void for void in made_here if void.target not in selection]
    totals.add(entry for entry in _uncounted(late) if entry.with_bot == bots)
    results = [each for each in without_cards if each.kind != "adjustment"]
    pairs = people.fold(_without(totals, [each.entry for each in results]))
    adjustments = [each.entry for each in without_cards if each.kind == "adjustment"]
    return PeriodSums(
        lines=_lines(pairs, people.fold_nets(nets_in(adjustments)), people.fold_nets(_entered(results))),
        pairs=pairs,
        nets_by_span=nets_by_span,
        voided=[void.target for void in made_here],
        late_voids=late,
        voided_later=sum(void.target in selection and seq not in selection for seq, void in voids.items()),
    )


async def read_report(
    ledger: LedgerReader, people: Identities, selection: Selection, bots: bool = False
) -> Report:
    sums = await read_sums(ledger, people, selection, bots)
    nets, (after, through) = {line.player: line.net for line in sums.lines}, selection.bounds
    gains = thinned({after: {}, **await _gains(ledger, sums.nets_by_span, bots), through: nets})
    times = await ledger.times_of([*gains, after + 1, through + 1])
    voided_results = {} if bots else await ledger.voided((await ledger.head()).seq, "results_void")
    return Report(
        after=after,
        through=through,
        lines=sums.lines,
        pairs=[Points(entry.player, entry.opponent, entry.points) for entry in sums.pairs],
        transfers=[Points(receiver, payer, points) for payer, receiver, points in transfers(nets)],
        chart=[
            ChartPoint(seq, people.fold_nets(gained), times.get(max(seq, after + 1)))
            for seq, gained in gains.items()
        ],
        late_voids=len(sums.late_voids),
        earlier=times.get(after),
        later=times.get(through + 1),
        voided_later=sums.voided_later,
        results_voided_later=sum(
            target in selection and void not in selection for target, void in voided_results.items()
        ),
        backdated=0 if bots else _backdated_nights(selection, voided_results),
    )


def _backdated_nights(selection: Selection, voided_results: dict[int, int]) -> int:
    cancelled = {*voided_results, *voided_results.values()}
    return len({part.night for part in selection.backdated if part.span.through not in cancelled})


def _uncounted(late_voids: Iterable[Void]) -> Iterator[Entry]:
    """Such a void takes back points, but there is no hand or Home Run in the period for it to take back."""
    for void in late_voids:
        for entry in void.entries:
            yield Entry(entry.player, entry.opponent, 0, sweeps=-entry.sweeps, hands=-entry.hands)


def _without(totals: Totals, balancing: list[Entry]) -> list[Entry]:
    """A pair that has nothing else to show goes altogether."""
    rest = Totals(totals)
    rest.add(entry.reversed() for entry in balancing)
    met = {frozenset((entry.player, entry.opponent)) for entry in rest if any(entry.figures)}
    balanced_only = {frozenset((entry.player, entry.opponent)) for entry in balancing} - met
    return [entry for entry in rest if frozenset((entry.player, entry.opponent)) not in balanced_only]


def _entered(results: list[SumWithoutCards]) -> dict[str, int]:
    """Each player's points from results without cards, leaving out those whose results have all been voided."""
    standing: Counter[str] = Counter()
    for each in results:
        standing[each.entry.player] += each.records if each.kind == "results" else -each.records
    nets = nets_in(each.entry for each in results)
    return {player: net for player, net in nets.items() if net or standing[player]}


def _lines(pairs: list[Entry], adjusted: dict[str, int], entered: dict[str, int]) -> list[Line]:
    players = [*(player for entry in pairs for player in (entry.player, entry.opponent)), *entered]
    lines = {player: Line(player, adjusted=adjusted.get(player, 0)) for player in players}
    for entry in pairs:
        line = lines[entry.player]
        line.net += entry.points
        line.hands += entry.hands
        line.top += entry.top
        line.middle += entry.middle
        line.bottom += entry.bottom
        line.sweeps += entry.sweeps
        lines[entry.opponent].swept += entry.sweeps
    for line in lines.values():
        line.bonus = line.net - line.top - line.middle - line.bottom - line.adjusted
        line.entered = entered.get(line.player, 0)
        line.net += line.entered
    return sorted(lines.values(), key=lambda line: -line.net)


async def _gains(
    ledger: LedgerReader, nets_by_span: dict[Span, dict[str, int]], bots: bool
) -> dict[int, dict[str, int]]:
    """Each player's points since the period's start, at records along it."""
    gains: dict[int, dict[str, int]] = {}
    so_far: dict[str, int] = {}
    for span, nets in nets_by_span.items():
        for seq, gained in (await ledger.gains_along(span, bots)).items():
            gains[seq] = added(so_far, gained)
        gains[span.through] = so_far = added(so_far, nets)
    return gains


def added(nets: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return {player: nets.get(player, 0) + more.get(player, 0) for player in nets | more}


def thinned(gains: dict[int, dict[str, int]]) -> dict[int, dict[str, int]]:
    *seqs, last = gains
    step = ceil(len(seqs) / (_CHART_POINTS - 1)) or 1
    return {seq: gains[seq] for seq in [*seqs[::step], last]}
