"""The one task that owns every transaction."""

import asyncio
from abc import ABC, abstractmethod
from typing import Generic, TypeAlias, TypeVar

from twinboard.storage.errors import StorageError
from twinboard.storage.store import Health

GATHERING_SECONDS = 0.008

Job = TypeVar("Job")
# Each write, by the future that its caller awaits.
Group: TypeAlias = dict[asyncio.Future[None], Job]


class GroupWriter(ABC, Generic[Job]):
    """Writes that arrive during one commit share the next, so a busy server pays for few disk flushes."""

    def __init__(self, health: Health) -> None:
        self.health = health
        self._loop = asyncio.get_running_loop()
        self._waiting: Group[Job] = {}
        self._task: asyncio.Task[None] | None = None

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        if self._task:
            await self._task

    @abstractmethod
    async def _settle(self, group: Group[Job]) -> None:
        """Commit the group, and end each of its writes with `_succeed` or `_fail`."""

    def _submit(self, job: Job) -> asyncio.Future[None]:
        done = self._loop.create_future()
        self._waiting[done] = job
        self._start()
        return done

    def _start(self) -> None:
        if not self._task or self._task.done():
            self._task = self._loop.create_task(self._drain())

    async def _drain(self) -> None:
        while group := self._take_waiting():
            await self._settle(group)
            if len(group) > 1:
                # Writes are crowding each other, so a short wait saves many flushes. A quiet server never waits.
                await asyncio.sleep(GATHERING_SECONDS)

    def _take_waiting(self) -> Group[Job]:
        group, self._waiting = self._waiting, {}
        return group

    async def _fail_only_the_culprit(self, group: Group[Job], error: StorageError) -> None:
        """One bad write must not fail its neighbours."""
        if len(group) == 1:
            self._fail(group, error)
        else:
            for done, job in group.items():
                await self._settle({done: job})

    def _succeed(self, group: Group[Job]) -> None:
        self.health.commits += 1
        for done in group:
            if not done.cancelled():
                done.set_result(None)

    def _fail(self, group: Group[Job], error: StorageError) -> None:
        self.health.failures += len(group)
        for done in group:
            if not done.cancelled():
                done.set_exception(error)


def not_saved(cause: str) -> StorageError:
    return StorageError("not_saved", f"The server could not save that ({cause}), so it did not happen.")
