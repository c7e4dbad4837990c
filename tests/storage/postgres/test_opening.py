import asyncio
import sys
import traceback
from contextlib import AsyncExitStack

import pytest

from tests.databases import execute, sql
from tests.storage.books import CLUB, open_books
from tests.support import refused
from tools.ports import free_port
from twinboard.engine import TwinboardError
from twinboard.storage.clubs import Player
from twinboard.storage.location import DatabaseUrl
from twinboard.storage.opening import open_store, read_store
from twinboard.storage.postgres import schema
from twinboard.storage.store import SavePlayer


async def open_and_close(location, opener=open_store):
    async with opener(location):
        pass


async def test_servers_that_start_together_migrate_once(database):
    async with AsyncExitStack() as stack:
        await asyncio.gather(*(stack.enter_async_context(open_store(database)) for _ in range(5)))
        assert sql(database, "SELECT version FROM format") == [(len(schema.MIGRATIONS),)]
        assert sql(database, "SELECT count(*) FROM servers") == [(5,)]
    assert sql(database, "SELECT count(*) FROM servers") == [(0,)]


async def test_an_upgrade_is_whole_or_not_at_all_and_an_older_server_keeps_out(database, monkeypatch):
    async with open_store(database) as store:
        await open_books(store)
    released, addition = schema.MIGRATIONS, "CREATE TABLE addition ();"

    monkeypatch.setattr(schema, "MIGRATIONS", [*released, addition, "SELECT 1 / 0;"])
    with refused("bad_database"):
        await open_and_close(database)
    assert sql(database, "SELECT version, to_regclass('addition') FROM format") == [(len(released), None)]

    monkeypatch.setattr(schema, "MIGRATIONS", [*released, addition])
    with refused("older_format"):
        await open_and_close(database, read_store)
    async with open_store(database) as store:
        assert [club.id for club in await store.clubs()] == [CLUB]

    monkeypatch.undo()
    for opener in (open_store, read_store):
        with refused("newer_format"):
            await open_and_close(database, opener)


async def test_an_upgrade_is_refused_while_an_older_server_runs_but_not_once_it_is_dead(
    database, monkeypatch
):
    async with open_store(database):
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE addition ();"])
        with pytest.raises(TwinboardError, match="older Twinboard is still running"):
            await open_and_close(database)
        assert sql(database, "SELECT to_regclass('addition')") == [(None,)]
    execute(database, "INSERT INTO servers (name, leased_until) VALUES ('killed', now())")
    await open_and_close(database)
    assert sql(database, "SELECT count(*) FROM addition") == [(0,)]


async def test_a_reader_creates_nothing_and_anothers_tables_are_left_alone(database):
    with refused("no_data"):
        await open_and_close(database, read_store)
    execute(database, "CREATE SCHEMA twinboard; CREATE TABLE twinboard.theirs ()")
    with refused("not_twinboard"):
        await open_and_close(database)
    assert sql(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'twinboard'") == [("theirs",)]


async def test_a_user_needs_only_a_schema_of_their_own(database):
    execute(database, "CREATE USER tenant")
    as_tenant = DatabaseUrl(database.text.replace("twinboard@", "tenant@"))
    with pytest.raises(TwinboardError, match="must own"):
        await open_and_close(as_tenant)
    execute(database, "CREATE SCHEMA twinboard AUTHORIZATION tenant")
    async with open_store(as_tenant) as store:
        await open_books(store)
    assert sql(database, "SELECT id FROM clubs") == [(CLUB,)]


async def test_a_database_that_cannot_hold_every_name_is_refused(cluster):
    execute(cluster.url(), "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    with refused("bad_database") as caught:
        await open_and_close(cluster.url("latin"))
    assert "UTF8" in caught.value.message


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("postgresql://guarded:s3cret@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://guarded@127.0.0.1:{port}/postgres?password=s3cret", "password authentication failed"),
        ("postgresql://twinboard:s3cret@127.0.0.1:{port}/nowhere", '"nowhere" does not exist'),
        ("postgresql://twinboard:s3cret@127.0.0.1:{closed}/postgres", "connection refused"),
        ("postgresql://twinboard:s3cret@127.0.0.1:port/postgres", "must look like"),
        ("postgresql://twinboard:a@s3cret@127.0.0.1:{port}/postgres", "must look like"),
        ("postgresql://twinboard:s3cret/a@127.0.0.1:{port}/postgres", "must look like"),
        ("postgresql://twinboard:s3cret@127.0.0.1:{port}/postgres?sslmode=perhaps", "must be one of"),
        ("postgresql://twinboard:s3cret@127.0.0.1:{port}/postgres?keepalives=1", '"keepalives". Take that'),
        ("postgresql://twinboard@127.0.0.1:{port}/postgres&password=s3cret", "must look like"),
        ("mysql://twinboard:s3cret@127.0.0.1:{port}/postgres", "must look like"),
    ],
)
async def test_a_database_that_cannot_be_used_gets_one_line_without_the_password(cluster, address, cause):
    with pytest.raises(TwinboardError, match=cause) as caught:
        await open_and_close(DatabaseUrl(address.format(port=cluster.port, closed=free_port())))
    assert "\n" not in caught.value.message
    assert "s3cret" not in "".join(traceback.format_exception(caught.value))


async def test_too_few_connections_are_named_in_the_log(database, caplog):
    execute(database, "CREATE USER frugal; CREATE SCHEMA twinboard AUTHORIZATION frugal")
    async with open_store(DatabaseUrl(database.text.replace("twinboard@", "frugal@"))) as store:
        execute(database, "ALTER USER frugal CONNECTION LIMIT 1")
        for attempt in (store.clubs, store.club(CLUB).claim):
            caplog.clear()
            with pytest.raises(TwinboardError):
                await attempt()
            assert "too many connections" in caplog.text


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with refused("missing_extra") as caught:
        open_store(DatabaseUrl("postgresql://127.0.0.1/twinboard"))
    assert f"{sys.executable} -m pip install" in caught.value.message


async def test_text_that_postgresql_cannot_hold_comes_back_as_it_was(database):
    name = "a\0b\uffff0\uffff"
    async with open_store(database) as store:
        await open_books(store)
        await store.club(CLUB).commit(SavePlayer(Player("mei", name, 0)))
        assert (await store.club(CLUB).membership.players())["mei"].name == name
