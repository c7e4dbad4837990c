"""A club as its followers see it."""

from collections.abc import Container, Iterable, Mapping

from msgspec.structs import asdict

from twinboard.engine.entrants import is_built_in
from twinboard.server.clubs.bookkeeping import Bookkeeping
from twinboard.server.clubs.members import Members
from twinboard.server.clubs.names import named_after
from twinboard.server.protocol.pushes import ClubChange, ClubFacts, ClubPlayer, ClubTable, ClubView
from twinboard.server.tables.machine import deadlines
from twinboard.server.tables.machine.state import Table
from twinboard.server.tables.runner import TableRunner
from twinboard.storage.chain import Chain


class ShownClub:
    """The view as it was last sent. Bringing it up to date costs nothing for the players who have not changed."""

    def __init__(
        self, members: Members, bookkeeping: Bookkeeping, chain: Chain, runners: Mapping[str, TableRunner]
    ) -> None:
        self._members = members
        self._bookkeeping = bookkeeping
        self._chain = chain
        self._runners = runners
        self._facts = self._current_facts()
        self._players: dict[str, ClubPlayer] = {}
        self._tables: dict[str, ClubTable] = {}
        self._merged: dict[str, str] = {}

    def whole(self) -> ClubView:
        return ClubView(
            **asdict(self._facts), players=list(self._players.values()), tables=list(self._tables.values())
        )

    def update(self, online: Container[str], came_or_went: Iterable[str]) -> ClubChange | None:
        """`None` if nothing differs, as when changes have cancelled out."""
        facts = self._current_facts()
        tables = {each: _listing(runner) for each, runner in self._runners.items()}
        change = ClubChange(
            facts=facts if facts != self._facts else None,
            players=self._update_players(online, came_or_went),
            tables=[table for table in tables.values() if table != self._tables.get(table.table)],
            closed=[table for table in self._tables if table not in tables],
        )
        self._facts, self._tables = facts, tables
        return change if change.facts or change.players or change.tables or change.closed else None

    def _update_players(self, online: Container[str], came_or_went: Iterable[str]) -> list[ClubPlayer]:
        members, merged = self._members, self._bookkeeping.people.merged
        merged_or_parted = sorted(player for player, _ in merged.items() ^ self._merged.items())
        differing = []
        # The altered come first, so that newcomers keep the order in which they joined.
        for player_id in [*members.altered, *came_or_went, *merged_or_parted]:
            player = members.players[player_id]
            shown = ClubPlayer(
                player=player.id,
                name=player.name,
                online=player.id in online,
                removed=player.removed,
                guest=player.guest,
                merged_into=merged.get(player.id),
                deputy=player.id in members.deputies,
            )
            if shown != self._players.get(player.id):
                self._players[player.id] = shown
                differing.append(shown)
        members.altered.clear()
        self._merged = dict(merged)
        return differing

    def _current_facts(self) -> ClubFacts:
        club = self._members.club
        return ClubFacts(
            name=club.name,
            named_after=named_after(club.name),
            host=club.host,
            invite=club.invite,
            public_key=self._chain.public_key,
            notices=list(self._members.notices),
            period_start=self._bookkeeping.period_start,
            zone=self._bookkeeping.timeline.calendar.chosen_zone,
            revision=self._bookkeeping.revision,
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
