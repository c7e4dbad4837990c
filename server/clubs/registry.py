"""Clubs are loaded when someone connects, and unloaded once nobody is connected and no clock is running.

A slow table's clock is kept by the store instead, and its club is loaded again when it is due.
Where servers share a store, one has a club for as long as it has it loaded.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from twinboard.server import clock
from twinboard.server.analysis.workers import Workers
from twinboard.server.clubs.club import Club, Services
from twinboard.server.clubs.members import Members
from twinboard.server.clubs.tokens import NewDevice
from twinboard.server.net.web_push import PushSender
from twinboard.server.protocol.errors import RefusedError, log_fault
from twinboard.storage.clubs import Device
from twinboard.storage.errors import ClubElsewhereError, StorageError
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.ledger.records import Head
from twinboard.storage.store import ClubStore, Store

IDLE_SECONDS = 60.0
# A timer would be late by as long as the computer has slept, so the time of day is looked at this often.
DUE_CHECK_SECONDS = 5.0


class ClubSlot:
    """The place of one club id in memory, shared by all the sockets on it. The club may not exist yet."""

    def __init__(self, store: ClubStore, services: Services, on_lost: Callable[["ClubSlot"], None]) -> None:
        self.store = store
        self.club: Club | None = None
        # How to end each visit, should another server take the club.
        self.visits: dict[object, Callable[[], None]] = {}
        self.idle_check: asyncio.TimerHandle | None = None
        self._on_lost = partial(on_lost, self)
        self._services = services
        self._lock = asyncio.Lock()

    @property
    def sockets(self) -> int:
        return len(self.visits)

    async def open(self) -> Club:
        if not (club := await self.find()):
            raise RefusedError("unknown_club", "There is no such club on this server. Check the link.")
        return club

    async def find(self) -> Club | None:
        async with self._lock:
            return await self._load()

    async def create(self, host_name: str, new: NewDevice, calendar: Calendar) -> tuple[Club, Device]:
        """Found the club. If two copies of one request race, the second finds what the first made."""
        async with self._lock:
            if not (club := await self._load()):
                members, first = await Members.found(self.store, host_name, new, calendar)
                self.club = Club(self.store, self._services, members, Head(), calendar)
                return self.club, first
            device = await club.devices.signed_in_with(new.token_hash)
            if not device or device.player != club.members.club.host:
                raise RefusedError("club_exists", "This club already exists. Join it with its invite.")
            return club, device

    async def _load(self) -> Club | None:
        try:
            await self.store.claim(self._on_lost)
            self.club = self.club or await Club.load(self.store, self._services)
            await self.store.confirm()
        except ClubElsewhereError:
            self._on_lost()
            raise
        return self.club


class ClubRegistry:
    """The clubs that are in use."""

    def __init__(self, store: Store, workers: Workers) -> None:
        self.slots: dict[str, ClubSlot] = {}
        self._store = store
        self.services = Services(workers, PushSender(), clock.now())
        self._timekeeper: asyncio.Task[None] | None = None
        self._failed_to_wake: set[str] = set()

    @contextmanager
    def visit(self, club_id: str, on_lost: Callable[[], None] = lambda: None) -> Iterator[ClubSlot]:
        if club_id not in self.slots:
            self.slots[club_id] = ClubSlot(self._store.club(club_id), self.services, self._lose)
        slot, visit = self.slots[club_id], object()
        slot.visits[visit] = on_lost
        if slot.idle_check:
            slot.idle_check.cancel()
        try:
            yield slot
        finally:
            del slot.visits[visit]
            if not slot.visits:
                self._unload_later(slot)

    def start(self) -> None:
        """Begin to keep slow tables' deadlines."""
        self._timekeeper = asyncio.create_task(self._keep_time())

    async def wake_due_clubs(self) -> None:
        for club_id in await self._store.clubs_due(clock.now()):
            try:
                with self.visit(club_id) as slot:
                    for runner in (await slot.open()).runners.values():
                        runner.schedule()
            except ClubElsewhereError:
                continue
            except Exception as error:
                # One damaged club must neither stop the others' clocks nor fill the log.
                if club_id not in self._failed_to_wake:
                    self._failed_to_wake.add(club_id)
                    log_fault("A club could not be woken for its deadline", error)

    async def stop(self) -> None:
        if self._timekeeper:
            self._timekeeper.cancel()
            await asyncio.wait([self._timekeeper])
        slots = list(self.slots.values())
        for slot in slots:
            if slot.idle_check:
                slot.idle_check.cancel()
        await asyncio.gather(*(slot.club.stop() for slot in slots if slot.club))
        self.services.push.stop()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(DUE_CHECK_SECONDS)
            with suppress(StorageError):
                await self.wake_due_clubs()

    def _unload_later(self, slot: ClubSlot) -> None:
        if slot.club and self._is_current(slot):
            slot.idle_check = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._unload_if_idle, slot)
        else:
            self._forget(slot)

    def _unload_if_idle(self, slot: ClubSlot) -> None:
        assert slot.club
        if slot.club.busy:
            self._unload_later(slot)
        else:
            self._forget(slot)
            # Runners and their club point at each other, and would otherwise wait for a full collection.
            slot.club.runners.clear()

    def _lose(self, slot: ClubSlot) -> None:
        """Another server has the club, so what is in memory here may be out of date. Its sockets must go there."""
        self._forget(slot)
        for end_visit in list(slot.visits.values()):
            end_visit()

    def _forget(self, slot: ClubSlot) -> None:
        if slot.idle_check:
            slot.idle_check.cancel()
        if slot.club:
            slot.club.stop_clocks()
        slot.store.release()
        if self._is_current(slot):
            del self.slots[slot.store.id]

    def _is_current(self, slot: ClubSlot) -> bool:
        return self.slots.get(slot.store.id) is slot
