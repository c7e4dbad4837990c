"""A table at work: commands one at a time, each on disk before anyone hears of it."""

import asyncio
from collections import deque
from typing import TYPE_CHECKING

from msgspec import Raw

from twinboard.engine.errors import RulesError
from twinboard.server import bots, limits, views, world
from twinboard.server.errors import RefusedError
from twinboard.server.messages import ChatLine, ShownResult
from twinboard.server.peer import Peer, encode
from twinboard.server.table import clock, commands, flow
from twinboard.server.table.hand import Hand
from twinboard.server.table.state import Command, Table
from twinboard.storage.clubs import save_table
from twinboard.storage.errors import StorageError
from twinboard.storage.events import is_bot

if TYPE_CHECKING:
    from twinboard.server.club import Club

RETRY_MS = 2000


class Room:
    def __init__(self, club: "Club", table: Table, last_result: ShownResult | None = None) -> None:
        self.table = table
        self.watchers: set[Peer] = set()
        self.chat: deque[ChatLine] = deque(maxlen=limits.CHAT_KEPT)
        self._club = club
        self._last_result = Raw(encode(last_result))
        self._turn = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._thinking: set[str] = set()
        self._set_alarm(flow.wake_at(table, world.now()))
        self._prompt_bots()

    @property
    def present(self) -> set[str]:
        return {peer.player for peer in self.watchers if peer.player and not peer.away}

    @property
    def busy(self) -> bool:
        """Whether a clock is running or a step is under way."""
        return self._alarm is not None or self._turn.locked()

    async def apply(self, command: Command, *, announce: bool = True) -> bool:
        """Run a command, and say whether it changed anything.

        Watchers hear of it once the caller has had the chance to reply.
        """
        async with self._turn:
            before, now = self.table, world.now()
            if before.closed:
                raise RefusedError("unknown_table", "This table has been closed.")
            table, settlement = flow.step(before, command, now, world.new_seed)
            if table is not before:
                await self._save(table, settlement, now)
                self.table = table
                if announce:
                    self._show_soon(self.watchers)
                if self._club.followers and self._concerns_club(before, table):
                    self._club.changed()
            self._set_alarm(flow.wake_at(table, now))
            self._prompt_bots()
            return table is not before

    def watch(self, peer: Peer) -> None:
        self.watchers.add(peer)
        self._show_soon({peer})
        self._club.changed()

    def unwatch(self, peer: Peer) -> None:
        self.watchers.discard(peer)
        self._club.changed()

    def say(self, line: ChatLine) -> None:
        if not line.reaction:
            self.chat.append(line)
        frame = encode(line)
        for peer in self.watchers:
            peer.send(frame)

    def stop(self) -> None:
        self._set_alarm(None)

    def _concerns_club(self, before: Table, table: Table) -> bool:
        """The club's view lists who is seated, and calls players who have wandered off to another page."""
        seated = [seat.player for seat in table.seats]
        if table.closed or seated != [seat.player for seat in before.seats]:
            return True
        return any(peer.player in seated for peer in self._club.followers - self.watchers)

    async def _save(self, table: Table, settlement: flow.Settlement | None, now: int) -> None:
        save = save_table(self._club.id, table.id, table.closed, encode(table))
        if settlement:
            record = await self._club.ledger.append(settlement.event, now, save)
            self._last_result = Raw(encode(views.recorded_result(record, settlement.result)))
        else:
            await self._club.db.write(save)

    def _show_soon(self, peers: set[Peer]) -> None:
        self._club.loop.call_soon(self._show, peers)

    def _show(self, peers: set[Peer]) -> None:
        frame_for = views.frames(self.table, self._last_result)
        for peer in peers:
            peer.send(frame_for(peer.player))

    def _set_alarm(self, at: int | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if at is not None:
            self._alarm = self._club.loop.call_later(
                (at - world.now()) / 1000, lambda: self._club.spawn(self._wake())
            )

    def _prompt_bots(self) -> None:
        hand = self.table.live_hand
        for player in hand.to_act if hand else ():
            if hand and is_bot(player) and player not in self._thinking:
                self._thinking.add(player)
                self._club.spawn(self._move_bot(hand, player))

    async def _move_bot(self, hand: Hand, player: str) -> None:
        seat = hand.seat_of(player)
        assert seat is not None
        rows = await bots.think(self._club.workers, hand, seat)
        try:
            await self.apply(lambda table: commands.move(table, player, hand.number, rows))
        except StorageError:
            self._set_alarm(world.now() + RETRY_MS)
            return
        except (RefusedError, RulesError):
            # It lost its seat while it thought, and its cards were played for it.
            pass
        finally:
            self._thinking.discard(player)
        self._prompt_bots()

    async def _wake(self) -> None:
        try:
            await self.apply(lambda table: clock.expire(table, world.now()))
        except StorageError:
            self._set_alarm(world.now() + RETRY_MS)
        except RefusedError:
            self.stop()
