"""Who is up over a period, and from whom."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from msgspec import Struct

from twinboard.engine.settlement import transfers
from twinboard.storage.ledger.events import Entry, Void
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.pairs import Points
from twinboard.storage.ledger.reader import LedgerReader, SumWithoutCards
from twinboard.storage.ledger.timeline import Selection
from twinboard.storage.ledger.totals import LineTotal, Span, nets_in
from twinboard.storage.ledger.voids import voids_in
from twinboard.storage.turns import Turns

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
    """All that standings, summaries and Skill are drawn from."""

    lines: list[Line]
    nets_by_span: dict[Span, dict[str, int]]
    voided: list[int]
    late_voids: list[Void]
    voided_later: int


async def read_sums(ledger: LedgerReader, people: Identities, selection: Selection, bots: bool) -> PeriodSums:
    """Among people, or with `bots` only the pairs that have a bot in them."""
    totals, without_cards, nets_by_span = list[LineTotal](), list[SumWithoutCards](), {}
    for span in selection.spans:
        of_span = await ledger.line_totals(span, bots)
        nets_by_span[span] = {each.player: each.points for each in of_span}
        totals += of_span
        totals += _as_totals(entry.reversed() for entry in await _own_pairs(ledger, people, span, bots))
        if not bots:
            without_cards += await ledger.totals_without_cards(span)
    every_void = await voids_in(ledger)
    voids = {seq: void for seq, void in every_void.items() if any(e.with_bot == bots for e in void.entries)}
    made_here = [void for seq, void in voids.items() if seq in selection]
    late = [void for void in made_here if void.target not in selection]
    results = [each for each in without_cards if each.kind != "adjustment"]
    adjustments = [each.entry for each in without_cards if each.kind == "adjustment"]

    def counted(entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.with_bot == bots and not _is_own(entry, people)]

    # The pairs of results without cards only balance them.
    totals += _as_totals(counted([*_uncounted(late), *(each.entry.reversed() for each in results)]))
    corrections = counted([*adjustments, *(entry for void in made_here for entry in void.entries)])
    lines = await _lines(totals, people, corrected={people.person(entry.player) for entry in corrections})
    return PeriodSums(
        lines=_completed(lines, people.fold_nets(nets_in(adjustments)), people.fold_nets(_entered(results))),
        nets_by_span=nets_by_span,
        voided=[void.target for void in made_here],
        late_voids=late,
        voided_later=sum(void.target in selection and seq not in selection for seq, void in voids.items()),
    )


async def read_report(
    ledger: LedgerReader, people: Identities, selection: Selection, bots: bool = False, *, chart: bool = True
) -> Report:
    """It has no `pairs` yet. `read_pairs` gives them, a few at a time."""
    sums = await read_sums(ledger, people, selection, bots)
    nets, (after, through) = {line.player: line.net for line in sums.lines}, selection.bounds
    gains: dict[int, dict[str, int]] = {}
    if chart:
        gains = thinned({after: {}, **await _gains(ledger, sums.nets_by_span, bots), through: nets})
    times = await ledger.times_of([*gains, after, after + 1, through + 1])
    voided_results = {} if bots else await ledger.voided((await ledger.head()).seq, "results_void")
    return Report(
        after=after,
        through=through,
        lines=sums.lines,
        pairs=[],
        transfers=await _transfers(nets),
        chart=await chart_points(people, gains, {seq: times.get(max(seq, after + 1)) for seq in gains}),
        late_voids=len(sums.late_voids),
        earlier=times.get(after),
        later=times.get(through + 1),
        voided_later=sums.voided_later,
        results_voided_later=sum(
            target in selection and void not in selection for target, void in voided_results.items()
        ),
        backdated=0 if bots else _backdated_nights(selection, voided_results),
    )


async def chart_points(
    people: Identities, gains: dict[int, dict[str, int]], times: dict[int, int | None]
) -> list[ChartPoint]:
    points, turns = [], Turns()
    for seq, nets in gains.items():
        points.append(ChartPoint(seq, people.fold_nets(nets), times[seq]))
        await turns.count(len(nets))
    return points


async def _transfers(nets: dict[str, int]) -> list[Points]:
    found, turns = [], Turns()
    for payer, receiver, points in transfers(nets):
        found.append(Points(receiver, payer, points))
        await turns.count(len(nets) // 3)
    return found


def _is_own(entry: Entry, people: Identities) -> bool:
    return people.person(entry.player) == people.person(entry.opponent)


async def _own_pairs(ledger: LedgerReader, people: Identities, span: Span, bots: bool) -> list[Entry]:
    """What anyone won from their own other id, which counts for nothing."""
    if not (ids := sorted({*people.merged, *people.merged.values()})):
        return []
    among_merged = await ledger.totals_over(span, ids, ids)
    return [entry for entry in among_merged if entry.with_bot == bots and _is_own(entry, people)]


def _as_totals(entries: Iterable[Entry]) -> Iterator[LineTotal]:
    for entry in entries:
        yield LineTotal._make((entry.player, *entry.figures, 0))
        if entry.sweeps:
            yield LineTotal(entry.opponent, 0, 0, 0, 0, 0, 0, swept=entry.sweeps)


def _backdated_nights(selection: Selection, voided_results: dict[int, int]) -> int:
    cancelled = {*voided_results, *voided_results.values()}
    return len({part.night for part in selection.backdated if part.span.through not in cancelled})


def _uncounted(late_voids: Iterable[Void]) -> Iterator[Entry]:
    """Such a void takes back points, but there is no hand or Home Run in the period for it to take back."""
    for void in late_voids:
        for entry in void.entries:
            yield Entry(entry.player, entry.opponent, 0, sweeps=-entry.sweeps, hands=-entry.hands)


def _entered(results: list[SumWithoutCards]) -> dict[str, int]:
    """Each player's points from results without cards, leaving out those whose results have all been voided."""
    standing: Counter[str] = Counter()
    for each in results:
        standing[each.entry.player] += each.records if each.kind == "results" else -each.records
    nets = nets_in(each.entry for each in results)
    return {player: net for player, net in nets.items() if net or standing[player]}


async def _lines(totals: Sequence[LineTotal], people: Identities, corrected: set[str]) -> dict[str, Line]:
    """By person. A line of zeros is kept only if a correction brought it to that."""
    lines, turns = {player: Line(player) for player in corrected}, Turns()
    for each in totals:
        person = people.person(each.player)
        line = lines.setdefault(person, Line(person))
        line.net += each.points
        line.hands += each.hands
        line.top += each.top
        line.middle += each.middle
        line.bottom += each.bottom
        line.sweeps += each.sweeps
        line.swept += each.swept
        await turns.count(1)
    return {
        player: line for player, line in sorted(lines.items()) if line != Line(player) or player in corrected
    }


def _completed(lines: dict[str, Line], adjusted: dict[str, int], entered: dict[str, int]) -> list[Line]:
    """With their parts that are not from cards, best first."""
    lines = lines | {player: Line(player) for player in entered if player not in lines}
    for line in lines.values():
        line.adjusted = adjusted.get(line.player, 0)
        line.bonus = line.net - line.top - line.middle - line.bottom - line.adjusted
        line.entered = entered.get(line.player, 0)
        line.net += line.entered
    return sorted(lines.values(), key=lambda line: -line.net)


async def _gains(
    ledger: LedgerReader, nets_by_span: dict[Span, dict[str, int]], bots: bool
) -> dict[int, dict[str, int]]:
    """Each player's points since the period's start, at records along it."""
    gains: dict[int, dict[str, int]] = {}
    so_far, turns = dict[str, int](), Turns()
    for span, nets in nets_by_span.items():
        for seq, gained in (await ledger.gains_along(span, bots)).items():
            gains[seq] = _added(so_far, gained)
            await turns.count(len(gained))
        gains[span.through] = so_far = _added(so_far, nets)
    return gains


def _added(nets: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return {player: nets.get(player, 0) + more.get(player, 0) for player in nets | more}


def thinned(gains: dict[int, dict[str, int]]) -> dict[int, dict[str, int]]:
    *seqs, last = gains
    step = ceil(len(seqs) / (_CHART_POINTS - 1)) or 1
    return {seq: gains[seq] for seq in [*seqs[::step], last]}
