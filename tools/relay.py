"""The floor for the load benchmark: websockets carrying a six-seat hand's traffic, with no game or storage."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress

import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from twinboard.server.cli.serve import allow_many_sockets

VIEW, RESULT, REQUESTS_A_HAND = b"v" * 700, b"r" * 4096, 12
tables: defaultdict[str, list[ServerConnection]] = defaultdict(list)
requests: Counter[str] = Counter()


async def relay(socket: ServerConnection) -> None:
    assert socket.request
    table = socket.request.path
    tables[table].append(socket)
    with suppress(ConnectionClosed):
        async for _ in socket:
            requests[table] += 1
            broadcast(tables[table], VIEW if requests[table] % REQUESTS_A_HAND else RESULT, text=True)


async def main() -> None:
    async with serve(relay, "127.0.0.1", 0, compression=None, backlog=2048) as server:
        print(f"http://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    allow_many_sockets()
    uvloop.run(main())
