"""Loopback ports that stay free while their server is starting, or is down for a restart."""

import socket
from collections.abc import Iterator
from itertools import cycle, islice

# Systems hand out ports from 32768 or above to any program that asks, so one of those can be lost at any moment.
_BLOCK_SIZE = 200
_BLOCK_STARTS = range(20_000, 32_000, _BLOCK_SIZE)


def _own_ports() -> Iterator[int]:
    """Goes round a block that no other process uses. Holding the block's first UDP port is what claims it."""
    for start in _BLOCK_STARTS:
        with socket.socket(type=socket.SOCK_DGRAM) as claim:
            try:
                claim.bind(("127.0.0.1", start))
            except OSError:
                continue
            yield from cycle(range(start, start + _BLOCK_SIZE))


_ports = _own_ports()


def free_port() -> int:
    for port in islice(_ports, _BLOCK_SIZE):
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port
    raise OSError("Every port that tests may use is taken.")
