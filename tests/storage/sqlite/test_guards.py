import sqlite3
from contextlib import closing

import pytest

from tests.storage.books import IDS, played
from tests.support import refused
from twinboard.storage.sql.database import Statement
from twinboard.storage.sqlite.database import FILE_NAME


async def test_zeros_are_written_and_totals_follow_the_entries(db, chain):
    for number in range(1, 11):
        await chain.append(played(number, IDS[:6]), 0)
    ((entries, zeros),) = await db.rows("SELECT count(*), sum(points = 0) FROM entries")
    assert entries == 300
    assert zeros > 0
    assert await db.rows("SELECT player, opponent, points FROM totals ORDER BY 1, 2") == await db.rows(
        "SELECT player, opponent, sum(points) FROM entries GROUP BY 1, 2 ORDER BY 1, 2"
    )


async def test_an_entry_without_its_opposite_is_refused(db, chain):
    await chain.append(played(1), 0)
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
async def test_the_file_itself_refuses_to_rewrite_history(tmp_path, chain, tampering):
    for number in (1, 2):
        await chain.append(played(number), 0)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as outsider, pytest.raises(sqlite3.IntegrityError):
        outsider.execute(tampering)
