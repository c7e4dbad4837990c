"""Signing events, and appending them to a club's ledger."""

import asyncio
from collections.abc import Callable

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from twinboard.storage.change import Change
from twinboard.storage.ledger.events import Event
from twinboard.storage.ledger.records import RECORD_VERSION, Body, Head, Record, public_key_of, seal
from twinboard.storage.store import AppendRecord


class Chain:
    """The growing end of a club's ledger. `head` is its last saved record, and `on_append` is shown each new one."""

    def __init__(self, club: str, private_key: bytes, head: Head) -> None:
        self._club = club
        self._key = Ed25519PrivateKey.from_private_bytes(private_key)
        self._lock = asyncio.Lock()
        # Where the chain will end if the change that holds the lock is saved.
        self._unsaved_head = head
        self.head = head
        self.on_append: Callable[[Change, Body], None] = lambda change, body: None
        self.public_key = public_key_of(private_key)

    async def append(self, change: Change, event: Event, now: int) -> Record:
        """Add the event and its entries to a change. No other can append until that one is over."""
        if not change.holds(self._lock):
            await change.hold(self._lock)
            self._unsaved_head = self.head
            change.once_saved(self._adopt)
        last = self._unsaved_head
        record = seal(Body(self._club, last.seq + 1, now, last.hash, event, RECORD_VERSION), self._key)
        change.write(AppendRecord(record))
        self.on_append(change, record.body)
        self._unsaved_head = Head(record.body.seq, now, record.receipt.hash)
        return record

    def _adopt(self) -> None:
        self.head = self._unsaved_head
