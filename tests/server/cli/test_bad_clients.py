"""A client that floods or stalls is dropped by a real process, and the table beside it plays on."""

import asyncio

import pytest
from websockets.frames import Frame, Opcode

from tests.support import Guests, eventually, server_process

REQUEST = Frame(Opcode.TEXT, b'{"id": 0, "type": "games"}')
PING = Frame(Opcode.PING, bytes(125))
UNLIMITED = ["--no-rate-limits"]


def online(watcher, player):
    views = [frame for frame in watcher.frames if frame["type"] == "club"]
    return any(each["online"] for each in views[-1]["players"] if each["player"] == player)


@pytest.mark.parametrize(
    ("frame", "count", "flags"),
    [
        pytest.param(REQUEST, 1000, [], id="a flood of requests"),
        pytest.param(Frame(Opcode.TEXT, b""), 100_000, [], id="a flood of empty frames"),
        pytest.param(Frame(Opcode.TEXT, b"[" * 60_000), 50, [], id="a flood of large frames"),
        pytest.param(PING, 5000, [], id="a flood of pings"),
        pytest.param(REQUEST, 20_000, UNLIMITED, id="replies that are never read"),
        pytest.param(PING, 200_000, UNLIMITED, id="pongs that are never read"),
    ],
)
async def test_a_bad_client_is_dropped_while_a_table_plays_on(tmp_path, frame, count, flags):
    with server_process(tmp_path, *flags) as server:
        async with Guests(server.url) as guests:
            party = await guests.party(2)
            bad = await guests.friend(party.host, "Eve")
            await party.host.request("follow")
            await party.play()
            assert online(party.host, bad.player)
            bad.socket.transport.pause_reading()
            bad.socket.transport.write(frame.serialize(mask=True) * count)
            try:
                during, _ = await asyncio.gather(
                    party.play(), eventually(lambda: not online(party.host, bad.player))
                )
            finally:
                bad.socket.transport.abort()
            assert (during.hand, (await party.play()).hand) == (2, 3)
        server.terminate()
        assert "Traceback" not in server.stderr.read()
