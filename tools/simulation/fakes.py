"""Stand-ins for all that would make two runs of a seed differ."""

import asyncio
import random
import selectors
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn
from unittest.mock import patch

from twinboard.server import world
from twinboard.server.errors import RefusedError
from twinboard.storage import schema


class Clock:
    seconds = 0.0

    def now(self) -> int:
        return 1_800_000_000_000 + round(self.seconds * 1000)


class _Skipper(selectors.SelectSelector):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock

    def select(self, timeout: float | None = None) -> list[Any]:
        assert timeout is not None, "Nothing will ever happen again."
        self._clock.seconds += timeout
        return []


class Loop(asyncio.SelectorEventLoop):
    """Where a real loop would wait, this one moves the clock on."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(_Skipper(clock))
        self._clock = clock
        self._clock_resolution = 1e-6

    def time(self) -> float:
        return self._clock.seconds


@contextmanager
def fake_world(clock: Clock, rng: random.Random) -> Iterator[None]:
    with patch.multiple(
        world,
        now=clock.now,
        new_seed=lambda: rng.randbytes(32).hex(),
        new_id=lambda: "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=10)),
        new_secret=lambda size=24: rng.randbytes(size).hex(),
    ):
        yield


def new_file() -> sqlite3.Connection:
    file = sqlite3.connect(":memory:")
    file.executescript("PRAGMA foreign_keys = ON;" + "".join(schema.MIGRATIONS))
    return file


class Disk:
    """An aiosqlite connection for one life of the server. A commit takes time, and can fail or be cut off.

    Statements wait in memory until the commit, so that readers never see what is not yet durable.
    """

    def __init__(self, file: sqlite3.Connection, rng: random.Random, failure_rate: float) -> None:
        self.failure_rate = failure_rate
        self.powered = True
        self.committing = asyncio.Event()
        self._file = file
        self._rng = rng
        self._begun = False
        self._waiting: list[tuple[str, Iterable[Sequence[object]]]] = []

    async def execute_fetchall(self, sql: str, values: Any = ()) -> list[Any]:  # noqa: ANN401
        await asyncio.sleep(0)
        return self._file.execute(sql, values).fetchall()

    async def execute(self, sql: str, values: Sequence[object]) -> None:
        if sql.startswith("BEGIN"):
            self._begun = True
            return
        self._waiting.append((sql, [values]))
        if not self._begun:
            await self.commit()

    async def executemany(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._waiting.append((sql, rows))

    async def commit(self) -> None:
        self.committing.set()
        await asyncio.sleep(self._rng.random() * 0.2)
        if not self.powered or self._rng.random() < self.failure_rate:
            raise sqlite3.OperationalError("disk I/O error")
        with self._file:
            for sql, rows in self._waiting:
                self._file.executemany(sql, rows)
        await self.rollback()
        # The power can also go here, with the write on disk and nobody told.
        await asyncio.sleep(0.05)

    async def rollback(self) -> None:
        self._waiting, self._begun = [], False


class FailingWorkers:
    """Every search fails after a while, so bots play their quick moves."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    async def run(self, urgency: object, work: Callable[[], object]) -> NoReturn:
        await asyncio.sleep(self._rng.random() * 5)
        raise RefusedError("solver_failed", "The solver stopped unexpectedly.")


class Wire:
    """A `Peer` whose frames go straight to a function."""

    def __init__(self, number: int, receive: Callable[[bytes], None]) -> None:
        self.player: str | None = None
        self.admitted = self.away = self.dropped = False
        self._number = number
        self._receive = receive

    def __hash__(self) -> int:
        return self._number

    def send(self, frame: bytes) -> None:
        if not self.dropped:
            self._receive(frame)

    reply = send
