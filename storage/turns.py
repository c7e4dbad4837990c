"""Long work on the event loop, in turns so short that no table notices them."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sized
from typing import TypeVar

Batch = TypeVar("Batch", bound=Sized)
# A millisecond or two. Work is counted and not timed, so that a simulation replays exactly.
_ROWS_A_TURN = 1500


class Turns:
    """Counts one task's work in rows, each about a microsecond's worth. A little work never waits."""

    def __init__(self) -> None:
        self._rows = 0

    async def count(self, rows: int) -> None:
        self._rows += rows
        if self._rows >= _ROWS_A_TURN:
            self._rows = 0
            await asyncio.sleep(0)


async def in_turns(batches: Iterable[Batch]) -> AsyncIterator[Batch]:
    """Each batch counts as many rows as it is long."""
    turns = Turns()
    for batch in batches:
        yield batch
        await turns.count(len(batch))
