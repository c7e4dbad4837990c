"""A record as one line of the history."""

from msgspec import UNSET

from twinboard.engine.settlement import sweep_name
from twinboard.server.protocol.replies import Details, Summary
from twinboard.storage.ledger import events
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import Filter
from twinboard.storage.ledger.records import Record
from twinboard.storage.ledger.timeline import Selection
from twinboard.storage.ledger.totals import nets_in


def summary(
    record: Record,
    selection: Selection,
    people: Identities,
    voided_by: int | None = None,
    wanted: Filter | None = None,
) -> Summary:
    event = record.body.event
    entries = people.fold(events.entries_of(event))
    share = None
    if wanted and wanted.player:
        player, opponent = wanted.player[0], next(iter(wanted.opponent), None)
        theirs = [
            e for e in entries if (e.opponent == opponent if opponent else e.with_bot == bool(wanted.bots))
        ]
        mine = [entry.figures for entry in theirs if entry.player == player]
        share = [sum(figures[part] for figures in mine) for part in range(4)]
    sweepers = sorted({entry.player for entry in entries if entry.sweeps > 0})
    return Summary(
        seq=record.body.seq,
        night=selection.night_of(record.body.seq),
        at=record.body.at,
        kind=event.kind,
        nets=people.fold_nets(dict(event.nets)) if isinstance(event, events.Results) else nets_in(entries),
        sweepers=sweepers,
        auto=[people.person(p.player) for p in event.players if p.auto]
        if isinstance(event, events.Scored)
        else [],
        voided_by=voided_by,
        share=share,
        details=Details(*(getattr(event, name, UNSET) for name in Details.__struct_fields__)),
        sweep=sweep_name(len(event.boards)) if sweepers and isinstance(event, events.Scored) else None,
    )
