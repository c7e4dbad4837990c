"""Looking into either kind of store from outside, as an administrator could."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from threading import Thread

import asyncpg

from twinboard.storage.sqlite.database import FILE_NAME


class Administrator:
    """Connections to PostgreSQL on a loop of their own, so that a test's plain conditions can use them."""

    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._connections = {}
        Thread(target=self._loop.run_forever, daemon=True).start()

    def run(self, url, use):
        return asyncio.run_coroutine_threadsafe(self._run(url, use), self._loop).result(30)

    def hang_up(self, port):
        for url in [url for url in self._connections if f":{port}/" in url.text]:
            self._loop.call_soon_threadsafe(self._connections.pop(url).terminate)

    async def _run(self, url, use):
        if url not in self._connections or self._connections[url].is_closed():
            self._connections[url] = await asyncpg.connect(
                url.text, server_settings={"search_path": "twinboard"}, statement_cache_size=0
            )
        return await use(self._connections[url])


ADMINISTRATOR = Administrator()


class Databases:
    """Lends out empty databases of a cluster. Emptying one is quicker than making another."""

    def __init__(self, cluster):
        self._cluster = cluster
        self._numbers = count()
        self._free = []

    @contextmanager
    def empty(self):
        url = self._free.pop() if self._free else self._create()
        yield url
        execute(url, "DROP SCHEMA IF EXISTS twinboard CASCADE")
        self._free.append(url)

    def _create(self):
        name = f"test_{next(self._numbers)}"
        execute(self._cluster.url(), f"CREATE DATABASE {name}")
        return self._cluster.url(name)


def sql(location, query):
    if isinstance(location, Path):
        with closing(sqlite3.connect(f"{(location / FILE_NAME).as_uri()}?mode=ro", uri=True)) as db:
            return db.execute(query).fetchall()
    return list(map(tuple, ADMINISTRATOR.run(location, lambda db: db.fetch(query))))


def execute(location, script):
    if isinstance(location, Path):
        with closing(sqlite3.connect(location / FILE_NAME)) as db:
            db.executescript(script)
    else:
        ADMINISTRATOR.run(location, lambda db: db.execute(script))


def end_leases(database):
    """As if every server had been silent for too long. One that is not renews its own within a second."""
    # A renewal that is on its way lands first.
    execute(database, "SELECT pg_sleep(0.2)")
    execute(database, "UPDATE servers SET leased_until = now() - interval '1 second'")


def contents(location):
    """Every row that is about clubs, by table."""
    listing = (
        "SELECT name FROM sqlite_master WHERE type = 'table'"
        if isinstance(location, Path)
        else "SELECT tablename FROM pg_tables WHERE schemaname = 'twinboard'"
        " AND tablename NOT IN ('servers', 'claims', 'last_commits')"
    )
    return {table: set(sql(location, f"SELECT * FROM {table}")) for (table,) in sql(location, listing)}


def tamper(location, *changes):
    """Edit a database with its triggers out of the way, and put them back afterwards."""
    if not isinstance(location, Path):
        execute(
            location, f"BEGIN; SET LOCAL session_replication_role = replica; {'; '.join(changes)}; COMMIT"
        )
        return
    with closing(sqlite3.connect(location / FILE_NAME, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = OFF")
        triggers = db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").fetchall()
        for name, _ in triggers:
            db.execute(f"DROP TRIGGER {name}")
        for change in changes:
            change(db) if callable(change) else db.execute(change)
        for _, definition in triggers:
            db.execute(definition)


@contextmanager
def refusing(location, action, table):
    """In the block, each such statement on the table fails as if the disk were full."""
    trigger = f"CREATE TRIGGER disk_full BEFORE {action} ON {table}"
    if isinstance(location, Path):
        execute(location, f"{trigger} BEGIN SELECT RAISE(ABORT, 'disk full'); END")
        yield
        execute(location, "DROP TRIGGER disk_full")
    else:
        function = "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
        execute(location, f"{function}; {trigger} FOR EACH ROW EXECUTE FUNCTION fail()")
        yield
        execute(location, "DROP FUNCTION fail CASCADE")
