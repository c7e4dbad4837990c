"""A regular sign of life, by which a page soon notices that its server has frozen, and goes to another."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from twinboard.server.net.peer import Peer, encode
from twinboard.server.protocol import limits
from twinboard.server.protocol.pushes import Pulse

# Sockets are served in this many batches: a timer for each would cost more, and one for all would hold the loop.
_BATCHES = 30


class Pulses:
    def __init__(self, is_working: Callable[[], bool]) -> None:
        self._is_working = is_working
        self._batches = deque(set[Peer]() for _ in range(_BATCHES))

    @contextmanager
    def sent_to(self, peer: Peer) -> Iterator[None]:
        batch = min(self._batches, key=len)
        batch.add(peer)
        peer.send(self._frame())
        try:
            yield
        finally:
            batch.remove(peer)

    async def keep_sending(self) -> None:
        while True:
            await asyncio.sleep(limits.PULSE_SECONDS / _BATCHES)
            self._batches.rotate()
            frame = self._frame()
            for peer in self._batches[0]:
                peer.send(frame)

    def _frame(self) -> bytes:
        return encode(Pulse(self._is_working()))
