"""A club as its followers see it."""

from collections.abc import Iterable

from twinboard.engine.entrants import is_built_in
from twinboard.server.clubs.bookkeeping import Bookkeeping
from twinboard.server.clubs.members import Members
from twinboard.server.clubs.names import named_after
from twinboard.server.net.peer import Peer
from twinboard.server.protocol.pushes import ClubPlayer, ClubTable, ClubView
from twinboard.server.tables.machine import deadlines
from twinboard.server.tables.machine.state import Table
from twinboard.server.tables.runner import TableRunner
from twinboard.storage.chain import Chain


def club_view(
    members: Members,
    bookkeeping: Bookkeeping,
    chain: Chain,
    runners: Iterable[TableRunner],
    peers: Iterable[Peer],
) -> ClubView:
    online = {peer.player for peer in peers}
    return ClubView(
        name=members.club.name,
        named_after=named_after(members.club.name),
        host=members.club.host,
        invite=members.club.invite,
        public_key=chain.public_key,
        players=[
            ClubPlayer(
                player=each.id,
                name=each.name,
                online=each.id in online,
                removed=each.removed,
                guest=each.guest,
                merged_into=bookkeeping.people.merged.get(each.id),
                deputy=each.id in members.deputies,
            )
            for each in members.players.values()
        ],
        tables=list(map(_listing, runners)),
        notices=list(members.notices),
        period_start=bookkeeping.period_start,
        zone=bookkeeping.timeline.calendar.chosen_zone,
        revision=bookkeeping.revision,
    )


def _listing(runner: TableRunner) -> ClubTable:
    table, hand = runner.table, runner.table.live_hand
    return ClubTable(
        table=table.id,
        number=table.number,
        game=table.game,
        seats=[seat.player for seat in table.seats],
        solo=table.credits is not None,
        max_players=table.rules.max_players,
        present=sorted(runner.present),
        playing=[entrant.player for entrant in hand.players] if hand else [],
        to_act=hand.to_act if hand else (),
        credits=table.credits,
        slow=table.slow,
        deadlines=deadlines.by_player(table) if table.slow else {},
        paused=table.paused,
        missed_deadline=_missed_deadline(table) if table.slow else [],
        awaiting_ready=_awaiting_ready(table) if table.slow else [],
        free_at=runner.seats_free_at(),
    )


def _missed_deadline(table: Table) -> list[str]:
    out = (seat for seat in table.seats if seat.sitting_out)
    return [seat.player for seat in out if seat.timed_out or seat.player in table.auto_played]


def _awaiting_ready(table: Table) -> list[str]:
    people = [seat for seat in table.seats if not is_built_in(seat.player) and not seat.sitting_out]
    if table.live_hand or table.paused or not any(seat.ready for seat in people):
        return []
    return [seat.player for seat in people if not seat.ready]
