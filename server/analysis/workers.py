"""Searches run in a few low-priority processes, so that no table feels them."""

import asyncio
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from enum import IntEnum
from itertools import count
from multiprocessing.connection import wait
from typing import Any, NamedTuple, TypeVar

from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.ledger.processes import usable_cores

Answer = TypeVar("Answer")
_SPAWN = multiprocessing.get_context("spawn")
# In a worker, this is shared with the server, which sets it when nobody is waiting for the running job.
_abandoned = ctypes.c_bool()


class Urgency(IntEnum):
    """Who waits for a search. The lowest goes first."""

    BOT = 0
    PLAYER = 1
    BACKGROUND = 2


class _Job(NamedTuple):
    urgency: Urgency
    behind: int
    number: int
    work: Callable[[], object]
    answer: asyncio.Future[Any]


class _Worker:
    """A pool of one, so that a process that dies takes only its own job with it."""

    def __init__(self) -> None:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        self.is_busy = False
        self._abandoned = _SPAWN.RawValue(ctypes.c_bool)
        self._pool = ProcessPoolExecutor(1, _SPAWN, _become_worker, (self._abandoned,))

    async def run(self, job: _Job) -> object:
        self._abandoned.value = False
        running = asyncio.get_running_loop().run_in_executor(self._pool, job.work)
        try:
            await asyncio.wait([running, job.answer], return_when=asyncio.FIRST_COMPLETED)
            self._abandoned.value = True
            return await running
        finally:
            running.cancel()

    async def stop(self) -> None:
        self._abandoned.value = True
        await asyncio.to_thread(self._pool.shutdown)


class Workers:
    """Processes start as they are needed. A job whose caller has gone is never started, or is told to stop."""

    def __init__(self, size: int) -> None:
        self._jobs: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._numbers = count()
        self.waiting = dict.fromkeys(Urgency, 0)
        self._shared: dict[str, asyncio.Task[Any]] = {}
        self._sharers: Counter[str] = Counter()
        # Only one, because each busy thread takes its turn at the interpreter before the loop gets it back.
        self._thread = ThreadPoolExecutor(1)
        self._started: list[_Worker] = []
        self._runners = [asyncio.create_task(self._serve()) for _ in range(size)]

    async def run(self, urgency: Urgency, work: Callable[[], Answer], behind: int = 0) -> Answer:
        """`work` must pickle: a `functools.partial` of a module's function does.

        `behind` is how many jobs its asker has already. Those who have fewer go first.
        """
        if self.waiting[urgency] >= limits.SEARCHES_WAITING:
            raise RefusedError("solver_busy", "The solver is busy. Try again in a moment.")
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._jobs.put_nowait(_Job(urgency, behind, next(self._numbers), work, answer))
        self.waiting[urgency] += 1
        try:
            return await answer
        finally:
            self.waiting[urgency] -= 1

    async def shared(self, key: str, work: Callable[[], Answer], behind: int) -> Answer:
        """As `run`, for what a whole table asks at the same moment: callers with one key share one job."""
        if key not in self._shared:
            self._shared[key] = asyncio.create_task(self.run(Urgency.PLAYER, work, behind))
        self._sharers[key] += 1
        try:
            answer: Answer = await asyncio.shield(self._shared[key])
            return answer
        finally:
            self._sharers[key] -= 1
            if not self._sharers[key]:
                del self._sharers[key]
                self._shared.pop(key).cancel()

    async def in_thread(self, work: Callable[[], Answer]) -> Answer:
        """For tens of milliseconds of work, which must neither hold the loop nor wait behind a search."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def stop(self) -> None:
        self._thread.shutdown(wait=False)
        tasks = [*self._runners, *self._shared.values()]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await asyncio.gather(*(worker.stop() for worker in self._started))

    async def _serve(self) -> None:
        while True:
            job = await self._jobs.get()
            if job.answer.done():
                continue
            worker = self._take_worker()
            try:
                result = await worker.run(job)
            except BrokenExecutor:
                self._started.remove(worker)
                _fail(job, RefusedError("solver_failed", "The solver stopped unexpectedly. Try again."))
                continue
            except Exception as error:
                _fail(job, error)
            else:
                if not job.answer.done():
                    job.answer.set_result(result)
            worker.is_busy = False

    def _take_worker(self) -> _Worker:
        """The oldest that is free, since a new one takes a second to start and to build its tables."""
        worker = next((each for each in self._started if not each.is_busy), None)
        if not worker:
            self._started.append(worker := _Worker())
        worker.is_busy = True
        return worker


def stop_if_abandoned() -> None:
    """A long job calls this between its steps."""
    if _abandoned.value:
        raise RefusedError("solver_failed", "Nobody is waiting for this search.")


def default_size() -> int:
    """All cores but the event loop's, up to four."""
    return min(4, max(1, usable_cores() - 1))


def _fail(job: _Job, error: Exception) -> None:
    if not job.answer.done():
        job.answer.set_exception(error)


def _become_worker(abandoned: ctypes.c_bool) -> None:
    global _abandoned
    _abandoned = abandoned
    # Ctrl-C reaches every process of the terminal, and the server decides how to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
