"""How one night's points moved, record by record."""

from datetime import date

from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.report import ChartPoint, chart_points, thinned
from twinboard.storage.ledger.timeline import Part, Selection, Timeline
from twinboard.storage.ledger.totals import nets_in
from twinboard.storage.turns import Turns

_MOST_RECORDS_CHARTED_SINGLY = 1000


async def chart_of_night(
    timeline: Timeline, people: Identities, selection: Selection, night: date, bots: bool
) -> list[ChartPoint]:
    """From zero, through each of the night's records among people, or with `bots` against bots.

    A very busy night goes slice by slice. Results without cards have no time of play,
    and those that were voided are left out.
    """
    ledger = timeline.ledger
    parts = await _without_voided_results(ledger, [part for part in selection.parts if part.night == night])
    is_busy = sum(part.span.through - part.span.after for part in parts) > _MOST_RECORDS_CHARTED_SINGLY
    gains: dict[int, dict[str, int]] = {}
    so_far, first, turns = dict[str, int](), 0, Turns()
    for part in parts:
        is_one_step = is_busy and part.has_stored_sums
        steps = await (
            _slice_step(timeline, part, bots) if is_one_step else _record_steps(ledger, part, bots)
        )
        for seq, nets in steps.items():
            first = first or (part.span.after + 1 if is_one_step else seq)
            gains[seq] = so_far = so_far | {
                player: so_far.get(player, 0) + net for player, net in nets.items()
            }
            await turns.count(len(nets) + len(so_far) // 20)
    if not gains:
        return []
    gains = thinned({first - 1: {}, **gains})
    results = {part.span.through for part in parts if part.slice.night}
    times = await ledger.times_of(sorted({first, *gains} - results))
    return await chart_points(people, gains, {seq: times.get(max(seq, first)) for seq in gains})


async def _slice_step(timeline: Timeline, part: Part, bots: bool) -> dict[int, dict[str, int]]:
    sums = (await timeline.slice_sums([part.span], bots))[part.span]
    return {part.span.through: {each.player: each.points for each in sums.players}} if sums.players else {}


async def _record_steps(ledger: LedgerReader, part: Part, bots: bool) -> dict[int, dict[str, int]]:
    steps, turns = {}, Turns()
    for seq, entries in sorted((await ledger.entries(part.span)).items()):
        if own := [entry for entry in entries if entry.with_bot == bots]:
            steps[seq] = nets_in(own)
        await turns.count(len(entries))
    return steps


async def _without_voided_results(ledger: LedgerReader, parts: list[Part]) -> list[Part]:
    """Results whose void is in another period still count in this one."""
    results = [part.span.through for part in parts if part.slice.night]
    voids = await ledger.voids_of(results)
    cancelled = {seq for target, void in voids.items() if void in results for seq in (target, void)}
    return [part for part in parts if part.span.through not in cancelled]
