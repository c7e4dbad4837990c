"""How one night's points moved, record by record."""

from datetime import date

from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.report import ChartPoint, added, thinned
from twinboard.storage.ledger.timeline import Part, Selection
from twinboard.storage.ledger.totals import nets_in


async def chart_of_night(
    ledger: LedgerReader, people: Identities, selection: Selection, night: date, bots: bool
) -> list[ChartPoint]:
    """From zero, through each of the night's records among people, or with `bots` against bots.

    Results without cards have no time of play, and those that were voided are left out.
    """
    parts = await _without_voided_results(ledger, [part for part in selection.parts if part.night == night])
    gains: dict[int, dict[str, int]] = {}
    so_far: dict[str, int] = {}
    for part in parts:
        for seq, entries in sorted((await ledger.entries(part.span)).items()):
            if own := [entry for entry in entries if entry.with_bot == bots]:
                gains[seq] = so_far = added(so_far, nets_in(own))
    if not gains:
        return []
    first = min(gains)
    gains = thinned({first - 1: {}, **gains})
    results = {part.span.through for part in parts if part.slice.night}
    times = await ledger.times_of(sorted({first, *gains} - results))
    return [
        ChartPoint(seq, people.fold_nets(nets), times.get(max(seq, first))) for seq, nets in gains.items()
    ]


async def _without_voided_results(ledger: LedgerReader, parts: list[Part]) -> list[Part]:
    """Results whose void is in another period still count in this one."""
    results = [part.span.through for part in parts if part.slice.night]
    voids = await ledger.voids_of(results)
    cancelled = {seq for target, void in voids.items() if void in results for seq in (target, void)}
    return [part for part in parts if part.span.through not in cancelled]
