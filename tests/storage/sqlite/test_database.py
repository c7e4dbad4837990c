import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.databases import sql
from tests.storage.books import open_books, played
from tests.support import refused
from twinboard.storage.sql.database import Statement
from twinboard.storage.sqlite import schema
from twinboard.storage.sqlite.database import FILE_NAME, open_database, open_reader
from twinboard.storage.sqlite.store import SqliteStore


def new_club(number):
    return Statement("INSERT INTO clubs VALUES (?, 'Fridays', 'mei', 'invite', x'00', 0)", [f"club-{number}"])


async def reopen(folder):
    async with open_database(folder):
        pass


async def test_waiting_writes_share_one_durable_commit(db, tmp_path):
    await asyncio.gather(*(db.write(new_club(number)) for number in range(50)))
    assert db.writer.health.commits == 1
    assert sql(tmp_path, "SELECT count(*) FROM clubs") == [(50,)]
    await db.write(Statement("UPDATE clubs SET created = (SELECT * FROM pragma_synchronous)", ()))
    assert sql(tmp_path, "SELECT DISTINCT created FROM clubs") == [(2,)]  # FULL


async def test_a_bad_write_fails_whole_and_alone(db):
    writes = db.write(new_club(1)), db.write(new_club(2), new_club(1)), db.write(new_club(3))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [outcome and outcome.code for outcome in outcomes] == [None, "not_saved", None]
    assert await db.rows("SELECT id FROM clubs") == [("club-1",), ("club-3",)]


async def test_closing_finishes_a_write_whose_caller_was_cancelled(tmp_path):
    async with open_database(tmp_path) as db:
        write = asyncio.create_task(db.write(new_club(1)))
        await asyncio.sleep(0)
        write.cancel()
    assert sql(tmp_path, "SELECT id FROM clubs") == [("club-1",)]


async def test_a_folder_has_one_writer_and_any_number_of_readers(db, tmp_path):
    await db.write(new_club(1))
    with refused("folder_locked"):
        await reopen(tmp_path)
    async with open_reader(tmp_path) as reader:
        assert len(await SqliteStore(reader).clubs()) == 1


@pytest.mark.parametrize(
    ("change", "code"),
    [("PRAGMA user_version = 999", "newer_format"), ("PRAGMA application_id = 7", "not_twinboard")],
)
async def test_a_newer_or_foreign_file_is_refused_untouched(tmp_path, change, code):
    await reopen(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute(change)
    before = (tmp_path / FILE_NAME).read_bytes()
    with refused(code):
        await reopen(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


async def test_a_file_that_is_not_sqlite_is_refused_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("shopping list\n" * 50)
    with refused("unreadable"):
        await reopen(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "shopping list\n" * 50


async def test_a_file_that_cannot_be_opened_is_not_called_damaged(tmp_path):
    (tmp_path / FILE_NAME).symlink_to(tmp_path / "unmounted" / FILE_NAME)
    with refused("unreadable") as caught:
        await reopen(tmp_path)
    assert "may read and write it" in caught.value.message


async def test_migrations_run_in_order_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    async with open_database(tmp_path) as db:
        await (await open_books(SqliteStore(db))).append(played(1), 0)
    released, addition = schema.MIGRATIONS, "ALTER TABLE clubs ADD COLUMN motto DEFAULT 'play on';"

    monkeypatch.setattr(schema, "MIGRATIONS", [*released, addition, "NOT SQL;"])
    with refused("unreadable"):
        await reopen(tmp_path)
    assert sql(tmp_path, "PRAGMA user_version") == [(len(released),)]

    monkeypatch.setattr(schema, "MIGRATIONS", [*released, addition])
    await reopen(tmp_path)
    assert sql(tmp_path, "SELECT motto, (SELECT count(*) FROM entries) FROM clubs") == [("play on", 6)]
