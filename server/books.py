"""What people write in a club's ledger themselves: hands played with real cards, corrections and closings."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from twinboard.engine.errors import quoted
from twinboard.engine.notation import NamedDeal
from twinboard.server import limits, names, world
from twinboard.server.errors import RefusedError
from twinboard.server.members import Members
from twinboard.server.messages import Standing
from twinboard.storage import events
from twinboard.storage.clubs import Notice, add_notice
from twinboard.storage.database import Database
from twinboard.storage.identities import Identities
from twinboard.storage.ledger import Ledger, read_kind, read_once, read_record
from twinboard.storage.records import Record
from twinboard.storage.totals import current_totals, nets_in, totals_at


class Books:
    """Each method that writes returns its record's number. `revision` is that of the latest one."""

    def __init__(self, db: Database, ledger: Ledger, members: Members, people: Identities) -> None:
        self.people = people
        self.period_start = 0
        self.revision = 0
        self._db = db
        self._ledger = ledger
        self._members = members
        self._club = members.club.id
        self._opening_nets: dict[str, int] = {}
        self._nets: dict[str, int] = {}
        self._bot_nets: dict[str, int] = {}
        self._counted = 0
        self._counting = asyncio.Lock()
        self._turn = asyncio.Lock()

    @classmethod
    async def load(cls, db: Database, ledger: Ledger, members: Members) -> "Books":
        books = cls(db, ledger, members, await Identities.load(db, members.club.id))
        if closings := await read_kind(db, members.club.id, "closing"):
            await books._start_period(closings[-1].body.seq)
        return books

    async def standings(self) -> list[Standing]:
        # Every page at a table asks after each hand, and one read serves them all.
        async with self._counting:
            if self._counted != self._ledger.head.seq:
                self._counted, totals = await current_totals(self._db, self._club)
                self._nets = nets_in(entry for entry in totals if not entry.with_bot)
                self._bot_nets = nets_in(entry for entry in totals if entry.with_bot)
        opening, nets, bots = map(self.people.fold_nets, (self._opening_nets, self._nets, self._bot_nets))
        lines = [
            Standing(p.id, p.name, net := nets.get(p.id, 0), net - opening.get(p.id, 0), bots.get(p.id, 0))
            for p in self._members.people
            if p.id in nets or not (p.removed or p.id in self.people.merged)
        ]
        return sorted(lines, key=lambda line: -line.net)

    async def record(self, seq: int) -> Record:
        if not (record := await read_record(self._db, self._club, seq)):
            raise RefusedError("unknown_hand", f"This club's ledger has no record {seq}.")
        return record

    def player_called(self, name: str) -> str | None:
        wanted = names.folded(name)
        return next((p.id for p in self._members.people if names.folded(p.name) == wanted), None)

    async def book(self, by: str, deal: NamedDeal, *, add: bool) -> tuple[int, bool]:
        """Also returns whether the record is new: the same cards are booked only once, unless voided.

        With `add`, names that the club does not know become guests.
        """
        async with self._turn:
            event = booking(deal, by, lambda name: (self.player_called(name) or names.folded(name), name))
            if len({self.people.person(entrant.player) for entrant in event.players}) < max(
                len(event.players), 2
            ):
                raise RefusedError(
                    "wrong_players", "A hand for the ledger needs two or more different people."
                )
            while earlier := await read_once(self._db, self._club, event.once):
                if not await read_once(self._db, self._club, events.void_key(earlier.body.seq)):
                    return earlier.body.seq, False
                event = replace(event, attempt=event.attempt + 1)
            known = {name: await self._player_for(name, add) for name in deal.names}
            return await self._write(
                replace(booking(deal, by, known.__getitem__), attempt=event.attempt)
            ), True

    async def void(self, by: str, reason: str, seq: int) -> int:
        async with self._turn:
            target = (await self.record(seq)).body.event
            if not isinstance(target, events.Scored):
                raise RefusedError(
                    "not_a_hand", "Only a hand can be voided. Undo an adjustment with its opposite."
                )
            entries = tuple(entry.reversed() for entry in events.entries_of(target))
            return await self._write(events.Void(by, _reason(reason), seq, entries), notify_of=by)

    async def adjust(
        self, by: str, reason: str, player: str, opponent: str, points: int, key: str | None
    ) -> int:
        async with self._turn:
            self._require_two_people(player, opponent)
            event = events.Adjustment(by, _reason(reason), player, opponent, points, key or world.new_id())
            return await self._write(event, notify_of=player)

    async def merge(self, by: str, reason: str, player: str, into: str | None) -> int:
        async with self._turn:
            if into:
                self._require_two_people(player, into)
            if (player in self.people.merged) == bool(into):
                state = "already" if into else "not"
                raise RefusedError("bad_merge", f"That player is {state} merged into another.")
            event = events.Merge(by, _reason(reason), player, into)
            seq = await self._write(event, notify_of=player)
            self.people.apply(event)
            return seq

    async def close_period(self, by: str, name: str) -> int:
        async with self._turn:
            if self._ledger.head.seq == self.period_start:
                raise RefusedError("empty_period", "Nothing has happened since the last closing.")
            seq = await self._write(
                events.Closing(by, names.clean(name, "name", limits.NAME_LENGTH)), notify_of=by
            )
            await self._start_period(seq)
            return seq

    async def _start_period(self, seq: int) -> None:
        self._opening_nets = nets_in(e for e in await totals_at(self._db, self._club, seq) if not e.with_bot)
        self.period_start = seq

    async def _write(self, event: events.Event, notify_of: str | None = None) -> int:
        if event.once and (earlier := await read_once(self._db, self._club, event.once)):
            return earlier.body.seq
        assert not isinstance(event, events.HandPlayed)
        notices = [Notice(world.now(), event.kind, event.by, notify_of)] if notify_of else []
        record = await self._ledger.append(
            event, world.now(), *(add_notice(self._club, each) for each in notices)
        )
        self._members.notices.extend(notices)
        self.revision = record.body.seq
        return record.body.seq

    async def _player_for(self, name: str, add: bool) -> tuple[str, str]:
        if not (player := self.player_called(name)):
            if not add:
                raise RefusedError(
                    "unknown_player", f"Nobody in this club is called {quoted(name)}. Add them first."
                )
            player = (await self._members.add_guest(name)).id
        return player, self._members.players[player].name

    def _require_two_people(self, one: str, other: str) -> None:
        if not {one, other} <= {player.id for player in self._members.people}:
            raise RefusedError("unknown_player", "That player is not in this club.")
        if self.people.person(one) == self.people.person(other):
            raise RefusedError("same_player", "Choose two different people.")


def booking(named: NamedDeal, by: str, identify: Callable[[str], tuple[str, str]]) -> events.HandBooked:
    """A typed deal as an event. `identify` gives the id and the name for each name that was typed."""
    deal = named.deal
    seats = zip(named.names, deal.sets, deal.carry or [0] * len(deal.sets), strict=True)
    players = tuple(
        events.Entrant(*identify(name), moves=(rows,), carry=carry) for name, rows, carry in seats
    )
    return events.HandBooked(
        named.game, named.rules, players, deal.boards, named.score().pairs, deal.button, by
    )


def _reason(text: str) -> str:
    return names.clean(text, "reason", limits.REASON_LENGTH)
