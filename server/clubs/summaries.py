"""A record as one line of the history."""

from msgspec import UNSET

from twinboard.engine.games import PROFILES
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
    moved_for = (
        [each.player for each in event.players if each.auto] if isinstance(event, events.Scored) else []
    )
    sweepers = sorted({entry.player for entry in entries if entry.sweeps > 0})
    return Summary(
        seq=record.body.seq,
        night=selection.night_of(record.body.seq),
        at=record.body.at,
        kind=event.kind,
        nets=people.fold_nets(dict(event.nets)) if isinstance(event, events.Results) else nets_in(entries),
        sweepers=sweepers,
        auto=[people.person(player) for player in moved_for],
        voided_by=voided_by,
        share=_share(entries, wanted) if wanted and wanted.player else None,
        details=Details(*(getattr(event, name, UNSET) for name in Details.__struct_fields__)),
        sweep=sweep_name(len(event.boards)) if sweepers and isinstance(event, events.Scored) else None,
        house_rules=isinstance(event, events.Scored) and event.rules != PROFILES[event.game],
    )


def _share(entries: list[events.Entry], wanted: Filter) -> list[int]:
    """What the filter's player won, from its opponent if it has one: in all, and then in each row."""
    own = [entry for entry in entries if entry.player == wanted.player[0]]
    if wanted.opponent:
        counted = [entry for entry in own if entry.opponent == wanted.opponent[0]]
    else:
        counted = [entry for entry in own if entry.with_bot == bool(wanted.bots)]
    return [sum(entry.figures[part] for entry in counted) for part in range(4)]
