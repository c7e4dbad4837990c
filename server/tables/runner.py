"""A table at work: commands one at a time, each on disk before anyone hears of it."""

import asyncio
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec import Raw
from msgspec.structs import replace

from twinboard.engine.deal import Rows
from twinboard.engine.entrants import is_built_in
from twinboard.engine.errors import RulesError
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.server import clock, randomness
from twinboard.server.analysis.workers import Workers
from twinboard.server.net.peer import Peer, encode
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.protocol.pushes import ChatLine, ShownResult
from twinboard.server.tables import bots, views
from twinboard.server.tables.audience import Audience, Connected, Ledger, Wishes
from twinboard.server.tables.machine import absence, commands, deadlines, flow
from twinboard.server.tables.machine.absence import Attendance
from twinboard.server.tables.machine.hand import Hand
from twinboard.server.tables.machine.state import Command, Said, Table
from twinboard.server.tables.odds import send_odds
from twinboard.storage.change import Change
from twinboard.storage.clubs import TableRow
from twinboard.storage.errors import StorageError
from twinboard.storage.ledger.events import HandPlayed
from twinboard.storage.store import ClubStore, SaveTable

RETRY_MS = 2000


class TableOwner(Ledger, Protocol):
    """What a table needs of its club."""

    store: ClubStore
    workers: Workers
    loop: asyncio.AbstractEventLoop

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Run a step that no request asked for, and keep the club loaded until it ends."""

    def changed(self) -> None:
        """Who is watching has changed."""

    def hand_settled(self, runner: "TableRunner") -> None:
        """Its record has been saved."""

    def table_changed(self, runner: "TableRunner", before: Table) -> None:
        """A step has been saved and adopted."""


class TableRunner:
    """Gives a table's pure state machine a disk, a clock, bots and watchers."""

    def __init__(self, club: TableOwner, table: Table, last_result: ShownResult | None = None) -> None:
        self.table = table
        saved_chat = (ChatLine(table.id, each.player, each.text, each.at, False) for each in table.chat)
        self.chat = deque(saved_chat, maxlen=limits.CHAT_KEPT)
        self._club = club
        self._audience = Audience(table, last_result, club)
        self.watchers = self._audience.peers
        self._lock = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._unsaved_drafts = 0
        self._stopped = False
        self._thinking: set[str] = set()
        self._loaded_at = clock.now()
        self._left_at: dict[str, int] = {}
        self._troubles_at_last_save = self._troubles()
        self.schedule()
        self._prompt_bots()

    @property
    def present(self) -> set[str]:
        return {peer.player for peer in self.watchers if peer.player and not peer.away}

    @property
    def busy(self) -> bool:
        """Whether a step is under way, or a clock is running that the store does not keep."""
        return self._lock.locked() or (self._alarm is not None and not self.table.slow)

    def seats_free_at(self) -> dict[str, int]:
        return absence.seats_free_at(self.table, self._attendance(clock.now()))

    async def apply(self, command: Command, *, announce: bool = True) -> None:
        """Run a command as a change of its own."""
        async with Change(self._club.store) as change:
            await self.stage(change, command, announce=announce)

    async def hold(self, change: Change) -> None:
        """Keep the table as it is until the change is over."""
        await change.hold(self._lock)

    async def stage(self, change: Change, command: Command, *, announce: bool = True) -> None:
        """Add a command to a change, at most once. Watchers hear of it after the caller has had the chance to reply."""
        await self.hold(change)
        before, now, troubles = self.table, clock.now(), self._troubles()
        if before.closed:
            raise RefusedError("unknown_table", "This table has been closed.")
        if troubles != self._troubles_at_last_save:
            command, announce = _after_outage(command, now), True
        table, settlement = flow.step(before, command, now, self._attendance(now), randomness.new_seed)
        if table is before:
            change.once_saved(self.schedule)
            return
        table = self._counting_drafts(table)
        change.write(saving(table))
        result = None
        if settlement:
            record = await self._club.chain.append(change, _event_of(table, settlement), now)
            result = Raw(encode(views.recorded_result(record, settlement.result)))

        def adopt() -> None:
            self.table, self._troubles_at_last_save, self._unsaved_drafts = table, troubles, 0
            self._audience.adopt(table, result, announce=announce)
            if settlement:
                self._send_odds(settlement)
                self._club.hand_settled(self)
            self._club.table_changed(self, before)
            self.schedule()
            self._prompt_bots()

        change.once_saved(adopt)

    async def keep_draft(self, player: str, hand: int, rows: Rows | None) -> None:
        """Unless a clock could play it, a draft waits to be saved with the next step, or until a watcher leaves."""
        async with Change(self._club.store) as change:
            await self.hold(change)
            command = partial(commands.draft, player=player, number=hand, rows=rows)
            if self.table.closed or player in deadlines.by_player(self.table):
                await self.stage(change, command, announce=False)
            elif (table := command(self.table)) != self.table:
                self.table = table
                self._unsaved_drafts += 1
                self._audience.adopt(table, None, announce=False)

    def watch(self, peer: Peer, wishes: Wishes) -> None:
        is_new = peer not in self.watchers
        self._audience.add(peer, wishes)
        if is_new:
            self._watchers_changed()

    def unwatch(self, peer: Peer) -> None:
        if peer in self.watchers:
            self._audience.remove(peer)
            if peer.player and peer.is_attended(now := clock.now()):
                self._left_at[peer.player] = now
            if self._unsaved_drafts:
                self._club.spawn(self._save_drafts())
            self._watchers_changed()

    async def say(self, line: ChatLine) -> None:
        if not line.reaction:
            if self.table.slow:
                said = Said(line.player, line.text, line.at)
                await self.apply(lambda table: commands.save_chat(table, said), announce=False)
            self.chat.append(line)
        frame = encode(line)
        for peer in self.watchers:
            peer.send(frame)

    def another_table_settled(self) -> None:
        self._audience.another_table_settled()

    def schedule(self) -> None:
        """Set the alarm for the next step that nobody will ask for."""
        now = clock.now()
        self._set_alarm(flow.wake_at(self.table, now, self._attendance(now)))

    def stop(self) -> None:
        self._stopped = True
        self._set_alarm(None)

    def _troubles(self) -> tuple[int, int]:
        """It changes whenever a write fails or the database comes back."""
        health = self._club.store.health
        return health.failures, health.reconnected_at

    def _attendance(self, now: int) -> Attendance:
        return Attendance(Connected(self.watchers, now), self._left_at, self._loaded_at)

    def _watchers_changed(self) -> None:
        self._club.changed()
        self.schedule()

    def _send_odds(self, settlement: flow.Settlement) -> None:
        hand, peers = settlement.hand, self._audience.awaiting_odds
        if peers and isinstance(hand.rules, Taiwanese):
            self._club.spawn(
                send_odds(self._club.workers, peers, self.table.id, hand.number, settlement.deal, hand.rules)
            )

    def _counting_drafts(self, table: Table) -> Table:
        """Each is a version only once it is saved. One that was shown earlier could go back after a restart."""
        return replace(table, version=table.version + self._unsaved_drafts) if self._unsaved_drafts else table

    async def _save_drafts(self) -> None:
        def adopt() -> None:
            self.table, self._unsaved_drafts = table, 0
            self._audience.adopt(table, None, announce=False)

        # On a full disk they are still in memory, to be played or saved later.
        with suppress(StorageError):
            async with Change(self._club.store) as change:
                await self.hold(change)
                if self._unsaved_drafts:
                    change.write(saving(table := self._counting_drafts(self.table)))
                    change.once_saved(adopt)

    def _set_alarm(self, at: int | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if at is not None and not self._stopped:
            self._alarm = self._club.loop.call_later(
                (at - clock.now()) / 1000, lambda: self._club.spawn(self._wake())
            )

    def _prompt_bots(self) -> None:
        if self._stopped or not (hand := self.table.live_hand):
            return
        for player in hand.to_act:
            if is_built_in(player) and player not in self._thinking:
                self._thinking.add(player)
                self._club.spawn(self._move_bot(hand, player))

    async def _move_bot(self, hand: Hand, player: str) -> None:
        seat = hand.seat_of(player)
        assert seat is not None
        rows = await bots.think(self._club.workers, hand, seat)
        try:
            await self.apply(lambda table: commands.move(table, player, hand.number, rows))
        except StorageError:
            await asyncio.sleep(RETRY_MS / 1000)
        except (RefusedError, RulesError):
            # It lost its seat while it thought, and its cards were played for it.
            pass
        finally:
            self._thinking.discard(player)
        self._prompt_bots()

    async def _wake(self) -> None:
        try:
            await self.apply(self._expire)
        except StorageError:
            self._set_alarm(clock.now() + RETRY_MS)
        except RefusedError:
            self.stop()

    def _expire(self, table: Table) -> Table:
        now = clock.now()
        return flow.expire(table, now, self._attendance(now))


def saving(table: Table) -> SaveTable:
    return SaveTable(TableRow(table.id, table.closed, encode(table), flow.due_at(table)))


def _event_of(table: Table, settlement: flow.Settlement) -> HandPlayed:
    hand = settlement.hand
    return HandPlayed(
        game=hand.game,
        rules=hand.rules,
        players=hand.players,
        boards=settlement.deal.boards,
        pairs=settlement.result.pairs,
        button=hand.button,
        table=table.id,
        hand=hand.number,
        seed=hand.seed,
    )


def _after_outage(command: Command, now: int) -> Command:
    """The store has failed since the table was last saved, so players may have been unable to move."""
    return lambda table: command(deadlines.after_outage(table, now))
