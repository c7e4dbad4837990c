"""Telling players who are not looking that it is their move, or that results are in."""

import asyncio
from collections.abc import Callable, Iterable, Set
from contextlib import AbstractAsyncContextManager, suppress
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from twinboard.server.clubs.members import Members
from twinboard.server.clubs.names import named_after
from twinboard.server.net import web_push
from twinboard.server.net.peer import encode
from twinboard.server.net.web_push import PushSender, SigningKey
from twinboard.server.protocol.errors import log_fault
from twinboard.server.tables.machine.news import news_between
from twinboard.server.tables.machine.state import Table
from twinboard.storage.change import Change
from twinboard.storage.clubs import Device, Subscription
from twinboard.storage.errors import StorageError
from twinboard.storage.store import SaveSubscription

# How long a push service keeps a message for a phone that is off.
_LIVE_TABLE_SECONDS = 600
_FINISH_SECONDS = 2

NewChange: TypeAlias = Callable[[], AbstractAsyncContextManager[Change]]


class Notification(Struct, frozen=True):
    """All that a service worker is sent. It may show on a locked screen, so it holds no card or result."""

    kind: Literal["your_move", "results"]
    results: bool
    club: str
    named_after: str | None
    table: int
    address: str | None
    route: str


class Notifier:
    """Holds a club's subscriptions in memory, so that a hand costs no read."""

    def __init__(
        self, members: Members, sender: PushSender, subscribed: Iterable[Device], new_change: NewChange
    ) -> None:
        self._members = members
        self._sender = sender
        self._new_change = new_change
        self._subscribed = {device.token_hash: device for device in subscribed}
        self._deliveries: set[asyncio.Task[None]] = set()

    @cached_property
    def key(self) -> SigningKey:
        """It follows from the club's own key, so subscriptions survive a backup or a move."""
        return web_push.signing_key(self._members.club.private_key)

    @property
    def busy(self) -> bool:
        return bool(self._deliveries)

    def subscription_of(self, device: Device) -> Subscription | None:
        found = self._subscribed.get(device.token_hash)
        return found.subscription if found else None

    def save(self, change: Change, device: Device, subscription: Subscription | None) -> None:
        if subscription == self.subscription_of(device):
            return
        # A browser that signs in again keeps its subscription, and must not be told everything twice.
        for other in self._subscribed.values() if subscription else ():
            if other.subscription == subscription:
                self._save(change, other, None)
        self._save(change, device, subscription)

    def forget(self, is_signed_out: Callable[[Device], bool]) -> None:
        self._subscribed = {key: each for key, each in self._subscribed.items() if not is_signed_out(each)}

    def table_changed(self, before: Table, table: Table, present: Callable[[], Set[str]]) -> None:
        if not self._subscribed or not (news := news_between(before, table)):
            return
        club, watching = self._members.club, present()
        for device in self._subscribed.values():
            if device.player in watching or not (item := news.get(device.player)):
                continue
            notification = Notification(
                kind="your_move" if item.your_move else "results",
                results=item.results,
                club=club.name,
                named_after=named_after(club.name),
                table=table.number,
                address=self._sender.public_address(),
                route=f"#/t/{club.id}/{table.id}/{club.invite}",
            )
            task = asyncio.create_task(self._deliver(device, notification, table))
            self._deliveries.add(task)
            task.add_done_callback(self._deliveries.discard)

    async def finish(self) -> None:
        """No other server will send these, so they are given a little time."""
        if self._deliveries:
            await asyncio.wait(self._deliveries, timeout=_FINISH_SECONDS)
        for task in self._deliveries:
            task.cancel()

    def _save(self, change: Change, device: Device, subscription: Subscription | None) -> None:
        def adopt() -> None:
            self._subscribed.pop(device.token_hash, None)
            if subscription:
                self._subscribed[device.token_hash] = replace(device, subscription=subscription)

        change.write(SaveSubscription(device.token_hash, subscription))
        change.once_saved(adopt)

    async def _deliver(self, device: Device, notification: Notification, table: Table) -> None:
        assert device.subscription
        lifetime = table.timer if table.slow else _LIVE_TABLE_SECONDS
        message = web_push.Message(encode(notification), topic=table.id, lifetime=lifetime)
        try:
            outcome = await self._sender.send(device.subscription, self.key, message)
        except Exception as error:
            log_fault("A notification could not be sent", error)
            return
        if outcome is web_push.Outcome.GONE:
            # If this cannot be saved, the next notification finds out again.
            with suppress(StorageError):
                async with self._new_change() as change:
                    if self.subscription_of(device) == device.subscription:
                        self._save(change, device, None)
