"""Telling many sockets of changes, without holding the loop and without a message for each change."""

import asyncio
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeAlias

from twinboard.server.net.peer import Peer

Delivery: TypeAlias = tuple[Peer, bytes]
SOCKETS_A_TURN = 25
PAUSE_SECONDS = 0.2


class Broadcast:
    """Sends rounds of `deliveries`, one at a time.

    A round that takes more than one turn of the loop is followed by a pause, in which changes gather.
    """

    def __init__(self, deliveries: Callable[[], Iterator[Delivery]]) -> None:
        self._deliveries = deliveries
        self._is_due = False
        self._is_busy = False

    def send_soon(self) -> None:
        self._is_due = True
        if not self._is_busy:
            self._is_busy = True
            asyncio.get_running_loop().call_soon(self._begin)

    def _begin(self) -> None:
        self._is_busy = False
        if self._is_due:
            self._is_due = False
            self._send(self._deliveries(), is_long=False)

    def _send(self, rest: Iterator[Delivery], is_long: bool) -> None:
        self._is_busy = False
        sent = 0
        for peer, frame in islice(rest, SOCKETS_A_TURN):
            peer.send(frame)
            sent += 1
        if sent == SOCKETS_A_TURN:
            self._is_busy = True
            asyncio.get_running_loop().call_soon(self._send, rest, True)
        elif is_long:
            self._is_busy = True
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._begin)
