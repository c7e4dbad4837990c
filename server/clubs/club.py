"""A club in memory: its members, its open tables, and the sockets connected to it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple

import msgspec

from twinboard.engine.entrants import is_bot
from twinboard.engine.games import Rules
from twinboard.server import clock, randomness
from twinboard.server.analysis.reviewer import Reviewer
from twinboard.server.analysis.workers import Workers
from twinboard.server.clubs.bookkeeping import Bookkeeping
from twinboard.server.clubs.devices import Devices
from twinboard.server.clubs.followers import Followers, LedgerFollowers
from twinboard.server.clubs.importing.importer import Importer
from twinboard.server.clubs.members import Members
from twinboard.server.clubs.notifier import Notifier
from twinboard.server.clubs.passphrases import Passphrases
from twinboard.server.clubs.returns import Returns
from twinboard.server.clubs.scorekeeper import Scorekeeper
from twinboard.server.clubs.view import ShownClub
from twinboard.server.net.peer import Peer
from twinboard.server.net.web_push import PushSender
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError, log_fault
from twinboard.server.protocol.pushes import Revocation, Standing
from twinboard.server.tables import views
from twinboard.server.tables.machine import deadlines
from twinboard.server.tables.machine.state import SOLO_CREDITS, Command, Table
from twinboard.server.tables.runner import TableRunner, saving
from twinboard.storage.chain import Chain
from twinboard.storage.change import Change
from twinboard.storage.clubs import Device
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.ledger.events import hand_key
from twinboard.storage.ledger.records import Head
from twinboard.storage.store import ClubStore


class Services(NamedTuple):
    """What all clubs share. `started_at` is when the server did."""

    workers: Workers
    push: PushSender
    started_at: int


class Club:
    """A club that is in use. It is also the `TableOwner` of each of its tables."""

    def __init__(
        self,
        store: ClubStore,
        services: Services,
        members: Members,
        head: Head,
        calendar: Calendar,
        subscribed: Iterable[Device] = (),
    ) -> None:
        self.store = store
        self.loop = asyncio.get_running_loop()
        self.members = members
        self.devices = Devices(store.membership, members)
        self.passphrases = Passphrases(store.membership)
        self.returns = Returns(members, self.is_at_a_table)
        self.notifier = Notifier(members, services.push, subscribed, self.change)
        self.chain = Chain(store.id, members.club.private_key, head)
        self.bookkeeping = Bookkeeping(store.ledger, self.chain, members, calendar)
        self.importer = Importer(store.ledger, members, self.bookkeeping)
        self.scorekeeper = Scorekeeper(store.ledger, members, self.bookkeeping)
        self.workers = services.workers
        self.reviewer = Reviewer(store, services.workers)
        self.runners: dict[str, TableRunner] = {}
        self.peers: set[Peer] = set()
        self.followers = Followers(
            ShownClub(members, self.bookkeeping, self.chain, self.runners), self.returns
        )
        self.ledger_followers = LedgerFollowers(self.chain, self.bookkeeping)
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    @classmethod
    async def load(cls, store: ClubStore, services: Services) -> "Club | None":
        if await store.membership.has_moved():
            raise RefusedError("club_moved", "This club has been moved to another server.")
        if not (members := await Members.load(store.membership)):
            return None
        subscribed = await store.membership.subscribed_devices()
        club = cls(
            store, services, members, await store.ledger.head(), await store.membership.calendar(), subscribed
        )
        await club.bookkeeping.load()
        saved, serving_since = [], max(services.started_at, store.health.reconnected_at)
        for row in await store.tables.saved():
            table = msgspec.json.decode(row.state, type=Table)
            # A slow table's clocks run on while its club is not in memory.
            table = deadlines.after_outage(table, serving_since if table.slow else clock.now())
            record = (
                await store.ledger.record_for(hand_key(table.id, table.hand.number)) if table.hand else None
            )
            saved.append((table, views.recorded_result(record) if record else None))
        # Runners start their clocks, so none is made until all have been read.
        club.runners.update({table.id: TableRunner(club, table, result) for table, result in saved})
        return club

    @property
    def busy(self) -> bool:
        """Whether anything is under way that exists only in memory."""
        return (
            bool(self._tasks or self.returns.waiting)
            or self.notifier.busy
            or self.passphrases.counting_guesses
            or any(runner.busy for runner in self.runners.values())
        )

    def runner(self, table: str) -> TableRunner:
        if table not in self.runners:
            raise RefusedError("unknown_table", "This club has no such table. It may have been closed.")
        return self.runners[table]

    def is_playing_people(self, player: str) -> bool:
        """Whether the player, under any of their ids, has cards left to commit in a hand with another person."""
        ids = self.bookkeeping.people.ids_of(player)
        for table in (runner.table for runner in self.runners.values()):
            if not (hand := table.live_hand):
                continue
            people = [each.player for each in hand.players if not is_bot(each.player)]
            playing = [each for each in people if not hand.has_finished(each)]
            if len(people) > 1 and not set(playing).isdisjoint(ids):
                return True
        return False

    def is_at_a_table(self, player: str) -> bool:
        return any(player in runner.present for runner in self.runners.values())

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Change]:
        """A change to the members, the books or the list of tables. They are made one at a time."""
        async with Change(self.store) as change:
            await change.hold(self._lock)
            yield change
        self.changed()
        self.ledger_followers.tell()

    async def open_table(
        self, change: Change, game: str, rules: Rules, timer: int, *, solo: bool, slow: bool
    ) -> str:
        deadlines.check_timer(timer, slow)
        if len(self.runners) >= limits.TABLES_IN_CLUB:
            raise RefusedError(
                "too_many_tables",
                f"A club can have {limits.TABLES_IN_CLUB} open tables. Close one first.",
                most=limits.TABLES_IN_CLUB,
            )
        number = len(await self.store.tables.ids()) + 1
        table = Table(
            randomness.new_id(),
            number,
            game,
            rules,
            timer,
            randomness.new_seed(),
            credits=SOLO_CREDITS if solo else None,
            slow=slow,
        )
        change.write(saving(table))
        change.once_saved(lambda: self.runners.update({table.id: TableRunner(self, table)}))
        return table.id

    async def at_seats_of(
        self, change: Change, player: str, command: Command, among: Iterable[TableRunner] | None = None
    ) -> None:
        """Stage a command at each table where the player sits. All are held, so that they cannot sit meanwhile."""
        runners = sorted(
            self.runners.values() if among is None else among, key=lambda runner: runner.table.number
        )
        for runner in runners:
            await runner.hold(change)
        for runner in runners:
            if runner.table.seat_of(player):
                await runner.stage(change, command)

    def table_changed(self, runner: TableRunner, before: Table) -> None:
        """The club's view lists who is seated, and calls players who have wandered off to another page."""
        table = runner.table
        if table.closed:
            del self.runners[table.id]
        self.notifier.table_changed(before, table, lambda: runner.present)
        self.ledger_followers.tell()
        if not self.followers:
            return
        seated = [seat.player for seat in table.seats]
        if (
            (table.closed, table.game) != (before.closed, before.game)
            or table.slow
            or before.slow
            or seated != [seat.player for seat in before.seats]
            or self.followers.any_elsewhere(seated, runner.watchers)
        ):
            self.changed()

    def hand_settled(self, runner: TableRunner) -> None:
        for other in self.runners.values():
            if other is not runner:
                other.another_table_settled()

    def standings_changed_after(self, seq: int) -> list[Standing]:
        return self.bookkeeping.standings.lines(changed_after=seq)

    def admit(self, peer: Peer, device: Device | None) -> None:
        """Let a socket in as a player's device, or with `None` as a shared screen."""
        peer.player, peer.device, peer.admitted = device.player if device else None, device, True
        self.peers.add(peer)
        if device:
            self.returns.withdraw(device.token_hash)
        self.followers.arrived(peer)

    def dismiss(self, peer: Peer) -> None:
        if peer not in self.peers:
            return
        self.peers.remove(peer)
        self.ledger_followers.discard(peer)
        for runner in self.runners.values():
            runner.unwatch(peer)
        self.followers.left(peer)

    def sign_out(self, is_signed_out: Callable[[Device], bool], why: Revocation) -> None:
        """Cut off devices whose sign-out has been saved."""
        self.notifier.forget(is_signed_out)
        self._revoke([peer for peer in self.peers if peer.device and is_signed_out(peer.device)], why)

    def disconnect_screens(self) -> None:
        self._revoke([peer for peer in self.peers if not peer.player], "invite_replaced")

    def changed(self) -> None:
        self.followers.changed()

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def stop_clocks(self) -> None:
        self.reviewer.stop()
        for runner in self.runners.values():
            runner.stop()

    async def stop(self) -> None:
        """Steps that are under way finish, unless they would have to wait for the database to come back."""
        self.stop_clocks()
        while self._tasks:
            await asyncio.wait(self._tasks, timeout=1)
            if not self.store.health.working:
                for task in self._tasks:
                    task.cancel()
        await self.notifier.finish()

    def _revoke(self, peers: list[Peer], why: Revocation) -> None:
        for peer in peers:
            self.dismiss(peer)
            peer.admitted = False
            self.spawn(peer.close_revoked(why))

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_fault("A table's own step failed", error)
