"""Stand-ins for all that would make two runs of a seed differ."""

import asyncio
import random
import selectors
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn, cast
from unittest.mock import patch

from twinboard.server import clock, randomness
from twinboard.server.net.connection import Connection
from twinboard.server.net.peer import Peer
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables.machine import deadlines
from twinboard.storage.sql.database import Statement
from twinboard.storage.sqlite import schema

# Seconds. A server's life is too short here for the hours of a real slow table.
SLOW_TIMER = 100


class Clock:
    seconds = 0.0

    def now(self) -> int:
        return 1_800_000_000_000 + round(self.seconds * 1000)


class _Skipper(selectors.SelectSelector):
    def __init__(self, fake_clock: Clock) -> None:
        super().__init__()
        self._clock = fake_clock

    def select(self, timeout: float | None = None) -> list[Any]:
        assert timeout is not None, "Nothing will ever happen again."
        self._clock.seconds += timeout
        return []


class Loop(asyncio.SelectorEventLoop):
    """Where a real loop would wait, this one moves the clock on."""

    def __init__(self, fake_clock: Clock) -> None:
        super().__init__(_Skipper(fake_clock))
        self._clock = fake_clock
        self._clock_resolution = 1e-6

    def time(self) -> float:
        return self._clock.seconds


@contextmanager
def fake_world(fake_clock: Clock, rng: random.Random) -> Iterator[None]:
    with (
        patch.object(clock, "now", fake_clock.now),
        patch.object(deadlines, "SHORTEST_SLOW_TIMER", SLOW_TIMER),
        patch.multiple(
            randomness,
            new_seed=lambda: rng.randbytes(32).hex(),
            new_id=lambda: "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=10)),
            new_secret=lambda size=24: rng.randbytes(size).hex(),
        ),
    ):
        yield


def new_file() -> sqlite3.Connection:
    file = sqlite3.connect(":memory:")
    file.executescript("PRAGMA foreign_keys = ON;" + "".join(schema.MIGRATIONS))
    return file


class Disk:
    """Both connections for one life of the server. A commit takes time, and can fail or be cut off.

    Statements run only at the end of the commit, so that readers never see what is not yet durable.
    `on_saved` is given each table that becomes durable, and the time of its commit.
    """

    def __init__(
        self,
        file: sqlite3.Connection,
        rng: random.Random,
        failure_rate: float = 0,
        on_saved: Callable[[bytes, float], None] = lambda state, at: None,
    ) -> None:
        self.failure_rate = failure_rate
        self.powered = True
        self.committing = asyncio.Event()
        self._file = file
        self._rng = rng
        self._on_saved = on_saved
        self._broken_until = 0.0
        # A commit whose flush failed. Nobody sees it unless the power goes before another takes its place.
        self._unflushed: tuple[list[Statement], float] | None = None

    async def execute_fetchall(self, sql: str, values: Any = ()) -> list[Any]:  # noqa: ANN401
        await asyncio.sleep(0)
        return self._file.execute(sql, values).fetchall()

    async def commit(self, asked: Sequence[Statement]) -> None:
        self.committing.set()
        statements = [each for each in asked if not each.sql.startswith("PRAGMA")]
        now = asyncio.get_running_loop().time()
        await asyncio.sleep(self._rng.random() * 0.2)
        if self._rng.random() < self.failure_rate:
            self._broken_until = max(self._broken_until, now + self._rng.choice([0] * 16 + [1, 5, 25]))
        if not self.powered or now <= self._broken_until:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorname = self._rng.choice(["SQLITE_FULL", "SQLITE_IOERR_FSYNC"])
            if error.sqlite_errorname == "SQLITE_IOERR_FSYNC" and statements:
                self._unflushed = statements, now
            raise error
        self._unflushed = None
        self._make_durable(statements, now)
        # The power can also go here, with the write on disk and nobody told.
        await asyncio.sleep(0.05)

    def cut_power(self) -> None:
        self.powered = False
        if self._unflushed and self._rng.random() < 0.5:
            self._make_durable(*self._unflushed)

    def _make_durable(self, statements: list[Statement], at: float) -> None:
        with self._file:
            for sql, values in statements:
                self._file.execute(sql, values)
        for sql, (*_, state) in statements:
            if "INTO tables" in sql:
                assert isinstance(state, bytes)
                self._on_saved(state, at)


class FailingWorkers:
    """Every search fails after a while, so bots play their quick moves."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    async def run(self, urgency: object, work: Callable[[], object]) -> NoReturn:
        await asyncio.sleep(self._rng.random() * 5)
        raise RefusedError("solver_failed", "The solver stopped unexpectedly.")


class Wire:
    """A `Connection` whose frames go straight to a function."""

    def __init__(self, receive: Callable[[bytes], None]) -> None:
        self.dropped = False
        self._receive = receive

    @property
    def heard_at(self) -> int:
        return clock.now()

    def push(self, frame: bytes) -> None:
        if not self.dropped:
            self._receive(frame)

    push_soon = push

    async def close(self, code: int, reason: str) -> None:
        self.dropped = True


class OrderedPeer(Peer):
    """Its place in a set follows from its number, and not from its address in memory."""

    def __init__(self, wire: Wire, number: int) -> None:
        super().__init__(cast(Connection, wire))
        self._number = number

    def __hash__(self) -> int:
        return self._number
