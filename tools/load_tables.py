"""Tables of six for the load benchmark, lean enough that the driver is not what gets measured."""

import asyncio
import secrets
import time
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

SEATS = 6


class _Frame(msgspec.Struct):
    type: str
    code: str = ""
    hand: int = 0
    phase: str = ""
    cards: tuple[str, ...] = ()
    invite: str = ""
    table: str = ""


_decode = msgspec.json.Decoder(_Frame).decode


class RelayTable:
    """Each request is answered by one frame to every seat."""

    def __init__(self, url: str) -> None:
        self.address = f"{url.replace('http', 'ws')}/ws/{secrets.token_urlsafe(16)}"
        self.sockets: list[ClientConnection] = []

    async def open(self) -> None:
        self.sockets = [
            await connect(self.address, compression=None, ping_interval=None, proxy=None)
            for _ in range(SEATS)
        ]

    async def play_hand(self) -> float:
        """Returns the seconds from the last commit until every player has the result."""
        for socket in self.sockets * 2:
            start = time.perf_counter()
            await socket.send("x" * 120)
            for each in self.sockets:
                await each.recv(decode=False)
        return time.perf_counter() - start

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))


class GameTable(RelayTable):
    """A club of its own with one Taiwanese table. Any refusal is an error."""

    table = ""

    async def open(self) -> None:
        await super().open()
        host, *friends = self.sockets
        invite = (await _ask(host, type="create", name="Mei")).invite
        for friend, name in zip(friends, ["Ben", "Ana", "Raj", "Kim", "Lou"], strict=True):
            await _ask(friend, type="join", name=name, invite=invite)
        self.table = (await _ask(host, type="open_table", game="taiwanese")).table
        for socket in self.sockets:
            await _ask(socket, type="sit", table=self.table)
        for socket in self.sockets:
            await _ask(socket, type="ping")

    async def play_hand(self) -> float:
        for socket in self.sockets:
            views = await self._step(socket, type="ready", entropy=secrets.token_hex(16))
        for socket, (hand, cards) in zip(
            self.sockets, [(view.hand, view.cards) for view in map(_decode, views)], strict=True
        ):
            start = time.perf_counter()
            views = await self._step(
                socket, type="move", hand=hand, top=cards[:1], middle=cards[1:3], bottom=cards[3:]
            )
        seconds = time.perf_counter() - start
        assert _decode(views[-1]).phase == "settled"
        return seconds

    async def _step(self, socket: ClientConnection, **request: Any) -> list[bytes]:  # noqa: ANN401
        await _ask(socket, table=self.table, **request)
        return [await each.recv(decode=False) for each in self.sockets]


async def _ask(socket: ClientConnection, **request: Any) -> _Frame:  # noqa: ANN401
    await socket.send(msgspec.json.encode({"id": 1, **request}), text=True)
    while (reply := _decode(await socket.recv(decode=False))).type == "table":
        pass
    assert reply.type == "ok", reply.code
    return reply
