"""What a club's host writes in its ledger: corrections, closings and the calendar."""

from twinboard.server import clock, randomness
from twinboard.server.clubs import names
from twinboard.server.clubs.members import Members, unknown_player
from twinboard.server.clubs.standings import Standings
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.chain import Chain
from twinboard.storage.change import Change
from twinboard.storage.ledger import events
from twinboard.storage.ledger.calendar import Calendar, night_of
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.records import Record
from twinboard.storage.ledger.timeline import Timeline
from twinboard.storage.store import SaveCalendar


class Bookkeeping:
    """Each method that writes adds to a `Change` that holds the club's lock, and returns its record's number.

    `revision` is that of the latest one.
    """

    def __init__(self, ledger: LedgerReader, chain: Chain, members: Members, calendar: Calendar) -> None:
        self.timeline = Timeline(ledger, calendar)
        self.people = Identities()
        self.standings = Standings(members, self.people)
        self.period_start = 0
        self.revision = 0
        self._ledger = ledger
        self._chain = chain
        self._members = members
        chain.on_append = self.standings.stage

    async def load(self) -> None:
        await self.people.read_merges(self._ledger)
        if closings := await self._ledger.corrections("closing"):
            self.period_start = closings[-1].body.seq
        await self.standings.load(self.timeline, self.period_start)

    async def record(self, seq: int) -> Record:
        if not (record := await self._ledger.record(seq)):
            raise RefusedError(
                "unknown_hand", f"This club's ledger has no record {seq}.", why="record", seq=seq
            )
        return record

    async def may_void(self, player: str, record: Record) -> bool:
        """Beside the host and deputies, whoever typed a hand or results in may take them back that night."""
        event = record.body.event
        if player in self._members.host_and_deputies:
            return True
        return (
            isinstance(event, events.HandBooked | events.Results)
            and self.people.person(event.by) == self.people.person(player)
            and night_of(record.body.at, self.timeline.calendar.zone)
            >= await self.timeline.tonight(clock.now())
        )

    async def may_restore(self, player: str, voided: int) -> bool:
        """What the host or a deputy took out, a member must not put back."""
        if player in self._members.host_and_deputies:
            return True
        void = await self._ledger.record_for(events.void_key(voided))
        assert void
        assert isinstance(void.body.event, events.Correction)
        return void.body.event.by == player

    async def void(self, change: Change, by: str, reason: str, seq: int) -> int:
        return await self._announce(change, await self._void_of(by, reason, seq), about=by)

    async def _void_of(self, by: str, reason: str, seq: int) -> events.Void | events.ResultsVoid:
        record = await self._ledger.record(seq)
        if not record or not await self.may_void(by, record):
            self._members.require_host_or_deputy(by)
        match (await self.record(seq)).body.event:
            case events.Scored() as hand:
                entries = tuple(entry.reversed() for entry in events.entries_of(hand))
                return events.Void(by, _reason(reason), seq, entries)
            case events.Results(night=night, nets=nets):
                return events.ResultsVoid(by, _reason(reason), seq, night, nets)
            case _:
                raise RefusedError(
                    "not_a_hand",
                    "Only a hand or results can be voided. Undo an adjustment with its opposite.",
                )

    async def void_to_replace(self, change: Change, by: str, reason: str, seq: int) -> None:
        """The club is told once, of the correction as a whole.

        If two people correct one record, the second must not add a correction beside the first.
        """
        if await self._ledger.voids_of([seq]):
            raise RefusedError(
                "already_voided",
                f"Record {seq} has been voided or corrected already. Look at it again.",
                seq=seq,
            )
        event = await self._void_of(by, reason, seq)
        notice = "correction" if isinstance(event, events.Void) else "results_correction"
        self._members.announce(change, notice, by, by)
        await self.append(change, event)

    async def adjust(
        self, change: Change, by: str, reason: str, player: str, opponent: str, points: int, key: str | None
    ) -> int:
        self._require_two_people(player, opponent)
        event = events.Adjustment(by, _reason(reason), player, opponent, points, key or randomness.new_id())
        return await self._correct(change, event, about=player)

    async def merge(self, change: Change, by: str, reason: str, player: str, into: str | None) -> int:
        if into:
            self._require_two_people(player, into)
        if into and player in self.people.merged:
            raise RefusedError("bad_merge", "That player is already merged into another.", why="already")
        if not into and player not in self.people.merged:
            raise RefusedError("bad_merge", "That player is not merged into another.", why="not")
        event = events.Merge(by, _reason(reason), player, into)
        change.once_saved(lambda: self.people.apply(event))
        return await self._correct(change, event, about=player)

    async def close_period(self, change: Change, by: str, name: str) -> int:
        if self._chain.head.seq == self.period_start:
            raise RefusedError("empty_period", "Nothing has happened since the last closing.")
        tonight = await self.timeline.tonight(clock.now())
        event = events.Closing(by, names.clean(name, "name", limits.NAME_LENGTH), tonight)
        seq = await self._correct(change, event, about=by)

        def adopt() -> None:
            self.period_start = seq

        change.once_saved(adopt)
        return seq

    def save_calendar(self, change: Change, by: str, calendar: Calendar, notice: str | None) -> None:
        def adopt() -> None:
            self.timeline = Timeline(self._ledger, calendar)

        self._members.require_host_or_deputy(by)
        if calendar != self.timeline.calendar:
            change.write(SaveCalendar(calendar))
            change.once_saved(adopt)
            if notice:
                self._members.announce(change, notice, by, by)

    async def _correct(self, change: Change, event: events.Announced, about: str) -> int:
        """Write what only the host or a deputy may."""
        self._members.require_host_or_deputy(event.by)
        return await self._announce(change, event, about)

    async def _announce(self, change: Change, event: events.Announced, about: str) -> int:
        """Write it, and tell the club. A repeat finds the first record."""
        if event.once and (earlier := await self._ledger.record_for(event.once)):
            return earlier.body.seq
        self._members.announce(change, event.kind, event.by, about)
        return await self.append(change, event)

    async def append(self, change: Change, event: events.Event) -> int:
        """Add an event that a person wrote, as against a hand that a table settled."""
        seq = (await self._chain.append(change, event, clock.now())).body.seq

        def adopt() -> None:
            self.revision = seq

        change.once_saved(adopt)
        return seq

    def _require_two_people(self, one: str, other: str) -> None:
        if not {one, other} <= {player.id for player in self._members.people}:
            raise unknown_player()
        if self.people.person(one) == self.people.person(other):
            raise RefusedError("same_player", "Choose two different people.")


def _reason(text: str) -> str:
    return names.clean(text, "reason", limits.REASON_LENGTH)
