"""A message of any length reaches a client that reads, and one that does not is dropped."""

import asyncio
from contextlib import asynccontextmanager, suppress

import websockets

from tests.support import eventually
from twinboard.server.net.connection import Connection
from twinboard.server.protocol import limits

# More than the limit and the system's buffers together. The fragments cut through its characters.
LONG = "牌" * (2 * limits.UNREAD_BYTES)


@asynccontextmanager
async def conversation(**options):
    """A client, the server's side of its socket, and the requests taken. Each gets a long reply and a push."""
    sockets, taken = [], []

    async def converse(socket):
        sockets.append(socket)
        with suppress(websockets.ConnectionClosed):
            while True:
                taken.append(await socket.next_request())
                socket.push_soon(LONG.encode())
                socket.push(taken[-1].encode())

    async with websockets.serve(converse, "127.0.0.1", 0, create_connection=Connection, **options) as server:
        address = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with websockets.connect(address, max_size=None, compression=None) as client:
            await eventually(lambda: sockets)
            try:
                yield client, sockets[0], taken
            finally:
                client.transport.abort()


async def stall(client, socket):
    client.transport.pause_reading()
    await client.send("first")
    await client.send("second")
    await eventually(socket.transport.get_write_buffer_size)


async def test_a_message_of_each_length_at_which_framing_changes_arrives_whole():
    texts = ["x" * length for length in (0, 125, 126, 2**16 - 1, 2**16, 2**16 + 1)]
    async with conversation() as (client, socket, _):
        for send in (socket.push, socket.push_soon):
            for text in texts:
                send(text.encode())
                assert await client.recv() == text


async def test_long_replies_wait_for_the_reader_and_keep_their_order():
    async with conversation() as (client, socket, taken):
        await stall(client, socket)
        await asyncio.sleep(0.05)
        assert taken == ["first"]
        assert socket.transport.get_write_buffer_size() < limits.UNREAD_BYTES / 8
        client.transport.resume_reading()
        received = [await client.recv() for _ in range(4)]
        assert ["long" if text == LONG else text[:9] for text in received] == [
            "long",
            "first",
            "long",
            "second",
        ]


async def test_pushes_that_pile_up_behind_a_long_reply_drop_the_client():
    async with conversation() as (client, socket, _):
        await stall(client, socket)

        def is_dropped_by_another_push():
            socket.push(bytes(limits.UNREAD_BYTES // 8))
            return socket.dropped

        await eventually(is_dropped_by_another_push)


async def test_keepalive_ends_a_client_that_stops_in_the_middle():
    async with conversation(ping_interval=0.3, ping_timeout=0.1, close_timeout=0.1) as (client, socket, _):
        client.transport.pause_reading()
        await client.send("first")
        await eventually(socket.transport.is_closing)


async def test_a_close_comes_after_what_was_on_its_way():
    async with conversation() as (client, socket, _):
        await stall(client, socket)
        socket.push(b"last")
        closing = asyncio.create_task(socket.close(4001))
        client.transport.resume_reading()
        assert [len(await client.recv()), await client.recv(), await client.recv()] == [
            len(LONG),
            "first",
            "last",
        ]
        await closing
