import asyncio
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from hypothesis import given
from hypothesis import strategies as st

from tests.storage.books import CLUB, IDS, open_books, played
from tests.support import refused
from twinboard.storage.database import FILE_NAME
from twinboard.storage.events import entries_of
from twinboard.storage.ledger import read_head, read_record
from twinboard.storage.writer import Statement


@given(st.integers(1, 10**9), st.integers(2, 6))
def test_each_pair_has_two_opposite_entries_that_sum_to_zero(number, size):
    entries = {(e.player, e.opponent): e.points for e in entries_of(played(number, IDS[:size]))}
    assert len(entries) == size * (size - 1)
    assert all(points == -entries[opponent, player] for (player, opponent), points in entries.items())
    assert sum(entries.values()) == 0


async def test_zeros_are_written_and_totals_follow_the_entries(db, ledger):
    for number in range(1, 11):
        await ledger.append(played(number, IDS[:6]), 0)
    ((entries, zeros),) = await db.rows("SELECT count(*), sum(points = 0) FROM entries")
    assert entries == 300
    assert zeros > 0
    assert await db.rows("SELECT player, opponent, points FROM totals ORDER BY 1, 2") == await db.rows(
        "SELECT player, opponent, sum(points) FROM entries GROUP BY 1, 2 ORDER BY 1, 2"
    )


async def test_simultaneous_hands_form_one_signed_chain_for_each_club(db, ledger):
    other = await open_books(db, "another-club-of-tests")
    appends = [
        books.append(played(number), 100 - number) for number in range(1, 9) for books in (ledger, other)
    ]
    records = (await asyncio.gather(*appends))[::2]
    key, previous = Ed25519PublicKey.from_public_bytes(bytes.fromhex(ledger.public_key)), "0" * 64
    for seq, record in enumerate(records, start=1):
        assert record == await read_record(db, CLUB, seq)
        assert (record.body.seq, record.body.prev, record.body.at) == (seq, previous, 99)
        previous = sha256(record.text).hexdigest()
        key.verify(
            bytes.fromhex(record.receipt.signature), f"twinboard-record-1 {CLUB} {seq} {previous}".encode()
        )
    assert await read_head(db, CLUB) == ledger.head == (8, 99, previous)


async def test_a_second_settlement_is_refused_and_the_chain_goes_on(db, ledger):
    first = await ledger.append(played(1), 0)
    with refused("not_saved") as caught:
        await ledger.append(played(1), 0)
    assert "already settled" in caught.value.message
    assert (await ledger.append(played(2), 0)).body.prev == first.receipt.hash


async def test_an_entry_without_its_opposite_is_refused(db, ledger):
    await ledger.append(played(1), 0)
    insert = "INSERT INTO entries (record, player, opponent, points) VALUES (1, ?, ?, ?)"
    with refused("not_saved"):
        await db.write(Statement(insert, ("mei", "zoe", 5)), Statement(insert, ("zoe", "mei", -4)))
    assert await db.rows("SELECT count(*) FROM entries") == [(6,)]


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE entries SET points = 0",
        "DELETE FROM entries",
        "UPDATE records SET at = 1",
        "DELETE FROM records WHERE seq = 2",
        "INSERT OR REPLACE INTO records SELECT * FROM records WHERE seq = 2",
        "INSERT OR REPLACE INTO entries (record, player, opponent, points) VALUES (2, 'mei', 'ben', 99)",
        "INSERT INTO entries (record, player, opponent, points) VALUES (1, 'mei', 'zoe', 0)",
    ],
)
async def test_the_file_itself_refuses_to_rewrite_history(tmp_path, ledger, tampering):
    for number in (1, 2):
        await ledger.append(played(number), 0)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as outsider, pytest.raises(sqlite3.IntegrityError):
        outsider.execute(tampering)
