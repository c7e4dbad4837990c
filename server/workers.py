"""Searches run in a few low-priority processes, so that no table feels them."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from enum import IntEnum
from itertools import count
from multiprocessing.connection import wait
from typing import Any, NamedTuple, TypeVar

from twinboard.server import limits
from twinboard.server.errors import RefusedError

Answer = TypeVar("Answer")


class Urgency(IntEnum):
    BOT = 0
    PLAYER = 1
    BACKGROUND = 2


class _Job(NamedTuple):
    urgency: Urgency
    behind: int
    number: int
    work: Callable[[], object]
    answer: asyncio.Future[Any]


class Workers:
    """Each process starts with its first job. A job whose caller has gone is never started."""

    def __init__(self, size: int) -> None:
        self._jobs: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._numbers = count()
        self.waiting = dict.fromkeys(Urgency, 0)
        self._shared: dict[str, asyncio.Task[Any]] = {}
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
            self._shared[key].add_done_callback(
                lambda task: self._shared.pop(key).cancelled() or task.exception()
            )
        answer: Answer = await asyncio.shield(self._shared[key])
        return answer

    async def stop(self) -> None:
        tasks = [*self._runners, *self._shared.values()]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def _serve(self) -> None:
        """A pool of one for each runner, so that a process that dies takes only its own job with it."""
        pool = None
        try:
            while True:
                job = await self._jobs.get()
                if job.answer.done():
                    continue
                pool = pool or _new_pool()
                try:
                    result = await asyncio.get_running_loop().run_in_executor(pool, job.work)
                except BrokenExecutor:
                    pool = None
                    _fail(job, RefusedError("solver_failed", "The solver stopped unexpectedly. Try again."))
                except Exception as error:
                    _fail(job, error)
                else:
                    if not job.answer.done():
                        job.answer.set_result(result)
        finally:
            if pool:
                await asyncio.to_thread(pool.shutdown)


def default_size() -> int:
    """All cores but the event loop's, up to four."""
    return min(4, max(1, (os.cpu_count() or 1) - 1))


def _fail(job: _Job, error: Exception) -> None:
    if not job.answer.done():
        job.answer.set_exception(error)


def _new_pool() -> ProcessPoolExecutor:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _become_worker)


def _become_worker() -> None:
    # Ctrl-C reaches every process of the terminal, and the server decides how to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
