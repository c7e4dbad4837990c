"""Appending to a club's ledger, and reading it back."""

import asyncio
import zlib
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from twinboard.storage.database import Database, Reader
from twinboard.storage.events import Event, entries_of
from twinboard.storage.records import NO_HASH, Body, Record, seal, unseal
from twinboard.storage.writer import Statement

_INSERT_RECORD = "INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_INSERT_ENTRY = "INSERT INTO entries VALUES ((SELECT max(id) FROM records), ?, ?, ?)"


class Head(NamedTuple):
    """Where a club's chain ends."""

    seq: int = 0
    at: int = 0
    hash: str = NO_HASH


class Ledger:
    def __init__(self, db: Database, club: str, private_key: bytes, head: Head) -> None:
        self._db = db
        self._club = club
        self._key = Ed25519PrivateKey.from_private_bytes(private_key)
        self._turn = asyncio.Lock()
        self.head = head
        self.public_key = self._key.public_key().public_bytes_raw().hex()

    async def append(self, event: Event, now: int, *also: Statement) -> Record:
        """Write the event, its entries and the statements in `also`, all or nothing."""
        async with self._turn:
            # Times never run backwards, even if the clock does, so a date range is a range of records.
            at = max(now, self.head.at)
            record = seal(Body(self._club, self.head.seq + 1, at, self.head.hash, event), self._key)
            await self._db.write(*also, *statements_for(record))
            self.head = Head(record.body.seq, at, record.receipt.hash)
        return record


def statements_for(record: Record) -> list[Statement]:
    body, event, receipt = record.body, record.body.event, record.receipt
    summary = (body.club, body.seq, body.at, event.__struct_config__.tag, event.table, event.hand, event.game)
    sealed = (zlib.compress(record.text), bytes.fromhex(receipt.hash), bytes.fromhex(receipt.signature))
    return [
        Statement(_INSERT_RECORD, summary + sealed),
        *(
            Statement(_INSERT_ENTRY, (entry.player, entry.opponent, entry.points))
            for entry in entries_of(event)
        ),
    ]


async def read_head(db: Reader, club: str) -> Head:
    rows = await db.rows(
        "SELECT seq, at, lower(hex(hash)) FROM records WHERE club = ? ORDER BY seq DESC LIMIT 1", [club]
    )
    return Head(*rows[0]) if rows else Head()


async def read_hand(db: Reader, club: str, table: str, hand: int) -> Record | None:
    rows = await db.rows(
        "SELECT body, hash, signature FROM records WHERE club = ? AND table_id = ? AND hand = ?",
        [club, table, hand],
    )
    return next(
        (unseal(zlib.decompress(body), digest.hex(), signature.hex()) for body, digest, signature in rows),
        None,
    )


async def read_nets(db: Reader, club: str) -> dict[str, int]:
    """Each player's all-time points."""
    return dict(
        await db.rows("SELECT player, sum(points) FROM totals WHERE club = ? GROUP BY player", [club])
    )
