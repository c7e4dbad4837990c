"""Booking hands that were played with real cards, and bringing back voided ones."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from twinboard.engine.entrants import Entrant
from twinboard.engine.errors import quoted, shortened
from twinboard.engine.notation import NamedDeal
from twinboard.server.clubs.bookkeeping import Bookkeeping
from twinboard.server.clubs.members import Members
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.change import Change
from twinboard.storage.ledger import events
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.records import Record
from twinboard.storage.ledger.totals import nets_in

_LOOK_ALIKES_CHECKED = 50


class Booking(NamedTuple):
    """`guests` is how many players were added. The rest is as in the reply to `book`."""

    seq: int
    new: bool
    guests: int = 0
    differs: bool = False


class Replacing(NamedTuple):
    """The hand that a booking corrects, and why."""

    seq: int
    reason: str


class Scorekeeper:
    """Books into a `Change` that holds the club's lock."""

    def __init__(self, ledger: LedgerReader, members: Members, bookkeeping: Bookkeeping) -> None:
        self._ledger = ledger
        self._members = members
        self._bookkeeping = bookkeeping
        self._voided_cards: dict[int, str] = {}

    async def book(
        self, change: Change, by: str, deal: NamedDeal, *, add: bool, replacing: Replacing | None = None
    ) -> Booking:
        """The same cards are booked only once. After a void, only the host or whoever voided them can book them again.

        With `add`, names that the club does not know become guests.
        """
        players = self._members.players_named(deal.names)
        if len({self._bookkeeping.people.person(player.id) for player in players}) < max(len(players), 2):
            raise RefusedError(
                "wrong_players", "A hand for the ledger needs two or more different people.", why="ledger"
            )
        event = booking(deal, by, ((player.id, player.name) for player in players))
        earlier = await self._bookings_of(event)
        standing = await self._standing_with_these_cards(event, earlier)
        same_cards_replaced = standing and replacing and replacing.seq == standing.body.seq
        if standing and not (same_cards_replaced and self._differ(standing, event)):
            # The hand that was wrong goes even if the right one was booked beside it.
            if replacing and not same_cards_replaced and not await self._ledger.voids_of([replacing.seq]):
                await self._void_replaced(change, by, replacing)
            return Booking(standing.body.seq, new=False, differs=self._differ(standing, event))
        restores = standing.body.seq if standing else await self._restorable(by, event)
        if replacing:
            await self._void_replaced(change, by, replacing)
        guests = {
            typed: player
            for typed, player in zip(deal.names, players, strict=True)
            if player.id not in self._members.players
        }
        if guests and not add:
            raise RefusedError(
                "unknown_player",
                f"Nobody in this club is called {quoted(next(iter(guests)))}. Add them first.",
                why="named",
                name=shortened(next(iter(guests))),
            )
        self._members.add_people(change, list(guests.values()))
        if restores and not replacing:
            self._members.announce(change, "restore", by, by)
        replaces = replacing.seq if replacing else UNSET
        event = replace(event, attempt=len(earlier) + 1, restores=restores or UNSET, replaces=replaces)
        return Booking(await self._bookkeeping.append(change, event), new=True, guests=len(guests))

    async def restorer_of(self, record: Record) -> int | None:
        """The record that brought back this voided hand, if one did."""
        assert isinstance(record.body.event, events.Scored)
        for later in await self._bookings_of(record.body.event):
            assert isinstance(later.body.event, events.HandBooked)
            if later.body.event.restores == record.body.seq:
                return later.body.seq
        return None

    async def replacement_of(self, seq: int, voided_by: int) -> int | None:
        """The booking that corrected this hand, if one did. It is written straight after the void."""
        after = await self._ledger.record(voided_by + 1)
        if after and isinstance(after.body.event, events.HandBooked) and after.body.event.replaces == seq:
            return after.body.seq
        return None

    async def _bookings_of(self, hand: events.Scored) -> list[Record]:
        """Each time that these cards have been booked, in order. All but the last have been voided."""
        found, digest = [], hand.cards_digest
        for attempt in count(1):
            if not (record := await self._ledger.record_for(events.booking_key(digest, attempt))):
                break
            found.append(record)
        return found

    async def _standing_with_these_cards(
        self, booked: events.HandBooked, earlier: list[Record]
    ) -> Record | None:
        """Their booking, or the hand that they were copied from. Dealt hands are filed by points, not by cards."""
        dealt = await self._ledger.dealt_hands_with(events.entries_of(booked)[0], _LOOK_ALIKES_CHECKED)
        digest = booked.cards_digest
        for record in (*earlier[-1:], *dealt):
            assert isinstance(record.body.event, events.Scored)
            has_these_cards = record.body.event.cards_digest == digest
            if has_these_cards and not await self._ledger.voids_of([record.body.seq]):
                return record
        return None

    def _differ(self, record: Record, booked: events.HandBooked) -> bool:
        """Whether two hands with the same cards have other holders or other points."""
        assert isinstance(record.body.event, events.Scored)
        people = self._bookkeeping.people
        theirs, ours = (
            (
                {(people.person(each.player), *map(frozenset, each.rows)) for each in hand.players},
                people.fold_nets(nets_in(events.entries_of(hand))),
            )
            for hand in (record.body.event, booked)
        )
        return theirs != ours

    async def _void_replaced(self, change: Change, by: str, replacing: Replacing) -> None:
        if not isinstance((await self._bookkeeping.record(replacing.seq)).body.event, events.Scored):
            raise RefusedError("unknown_hand", "There is no such settled hand.")
        await self._bookkeeping.void_to_replace(change, by, replacing.reason, replacing.seq)

    async def _restorable(self, by: str, booked: events.HandBooked) -> int | None:
        """The voided hand that this would bring back, if there is one."""
        restores = await self._last_voided(booked.cards_digest)
        if restores and not await self._bookkeeping.may_restore(by, restores):
            raise RefusedError(
                "host_only",
                f"These cards are record {restores}, which was voided. "
                "Only the host or a deputy can book them again.",
                why="voided",
                seq=restores,
            )
        return restores

    async def _last_voided(self, cards_digest: str) -> int | None:
        """The hand with these cards, dealt or booked, that was voided most recently."""
        head = await self._ledger.head()
        for target in reversed(await self._ledger.voided(head.seq)):
            if target not in self._voided_cards:
                hand = (await self._bookkeeping.record(target)).body.event
                assert isinstance(hand, events.Scored)
                self._voided_cards[target] = hand.cards_digest
            if self._voided_cards[target] == cards_digest:
                return target
        return None


def booking(named: NamedDeal, by: str, players: Iterable[tuple[str, str]]) -> events.HandBooked:
    """A typed deal as an event. `players` has the id and the name for each of its seats."""
    deal = named.deal
    seats = zip(players, deal.sets, deal.carry or [0] * len(deal.sets), strict=True)
    entrants = tuple(Entrant(*player, moves=(rows,), carry=carry) for player, rows, carry in seats)
    return events.HandBooked(
        named.game, named.rules, entrants, deal.boards, named.score().pairs, deal.button, by
    )
