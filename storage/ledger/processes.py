"""Doing many like jobs on every core, with the results in order.

`multiprocessing` is not used, because its `spawn` runs the caller's main script again, and `fork` is unsafe beside
threads. A worker here is a new interpreter that imports only the job's module, and exchanges pickles over its pipes.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import IO, Any, Generic, Self, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# Starting a worker costs about as much as checking this many records.
RECORDS_A_WORKER = 1000
# The main process could not keep more than this busy.
_MOST_WORKERS = 15
# Enough that a worker is not idle while the main process does a job of its own.
_JOBS_A_WORKER = 3
# How far the main process may run ahead of a worker that is still starting.
_JOBS_AHEAD = 8
_WORKER_PROGRAM = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer);"
    f" from {__name__} import serve_jobs; serve_jobs()"
)


def usable_cores() -> int:
    """A container or a service may be allowed fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def workers_for(records: int) -> int:
    """The main process takes one core, and a small ledger is not worth any other."""
    return min(usable_cores() - 1, records // RECORDS_A_WORKER, _MOST_WORKERS)


def collect_garbage_rarely() -> None:
    """For a process that does only these jobs. They make many objects and no cycles, so collecting finds nothing."""
    gc.set_threshold(100_000)


class Processes:
    """This process and some workers. Work, its jobs and its results must pickle.

    This process does a job itself when the workers are busy, and when one could not start or has died.
    """

    def __init__(self, workers: int) -> None:
        self._wanted = workers
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        with suppress(OSError):
            for _ in range(self._wanted if sys.executable else 0):
                self._workers.append(_Worker())
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.stop()

    def results(self, work: Callable[[Job], Result], jobs: Iterator[Job]) -> Iterator[tuple[Job, Result]]:
        """Each job with its result. Jobs are read ahead, but an error in reading one waits for those before it."""
        queue = _Queue(work, self._workers)
        while True:
            try:
                job = next(jobs)
            except StopIteration:
                break
            except Exception:
                yield from queue.remaining()
                raise
            queue.add(job)
            yield from queue.ready()
        yield from queue.remaining()

    async def results_async(
        self, work: Callable[[Job], Result], jobs: AsyncIterator[Job]
    ) -> AsyncIterator[tuple[Job, Result]]:
        """`results` for jobs that are read with `await`. It holds the event loop while it works or waits."""
        queue = _Queue(work, self._workers)
        while True:
            try:
                job = await anext(jobs)
            except StopAsyncIteration:
                break
            except Exception:
                for each in queue.remaining():
                    yield each
                raise
            queue.add(job)
            for each in queue.ready():
                yield each
        for each in queue.remaining():
            yield each


class _Queue(Generic[Job, Result]):
    """The jobs that have been started, in order, until their results are taken."""

    def __init__(self, work: Callable[[Job], Result], workers: list["_Worker"]) -> None:
        self._work = work
        self._workers = workers
        self._longest = _JOBS_AHEAD + _JOBS_A_WORKER * len(workers)
        self._started: deque[tuple[Job, Future[Result]]] = deque()

    def add(self, job: Job) -> None:
        worker = min(self._workers, key=_Worker.backlog, default=None)
        if worker and worker.backlog() < _JOBS_A_WORKER:
            result = worker.submit(partial(self._work, job))
        else:
            result = Future()
            try:
                result.set_result(self._work(job))
            except Exception as error:
                result.set_exception(error)
        self._started.append((job, result))

    def ready(self) -> Iterator[tuple[Job, Result]]:
        """It waits only if the queue is full."""
        while self._started and (self._started[0][1].done() or len(self._started) > self._longest):
            yield self._take()

    def remaining(self) -> Iterator[tuple[Job, Result]]:
        while self._started:
            yield self._take()

    def _take(self) -> tuple[Job, Result]:
        job, result = self._started.popleft()
        # Whatever went wrong, doing the job here either succeeds or raises the error in its proper turn.
        return job, self._work(job) if result.exception() else result.result()


class _Worker:
    """A process, with a thread for each of its pipes so that neither side waits for the other."""

    def __init__(self) -> None:
        # Ctrl-C does not reach another process group, so the main process alone decides how to stop.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _WORKER_PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._process.stdin
        assert self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._awaited: deque[Future[Any]] = deque()
        self._send(sys.path)

    def backlog(self) -> int:
        while self._awaited and self._awaited[0].done():
            self._awaited.popleft()
        return len(self._awaited)

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        self._send(job)
        self._awaited.append(self._receiver.submit(pickle.load, self._output))
        return self._awaited[-1]

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._sender.shutdown(cancel_futures=True)
        with suppress(OSError):
            self._input.close()
        self._receiver.shutdown(cancel_futures=True)
        self._output.close()

    def _send(self, value: object) -> None:
        self._sender.submit(_write, self._input, pickle.dumps(value))


def serve_jobs() -> None:
    """A worker's life. It ends when its input does, so it cannot outlive a main process that was killed."""
    collect_garbage_rarely()
    with suppress(EOFError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            _write(sys.stdout.buffer, pickle.dumps(job()))


def _write(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(data)
    pipe.flush()
