"""Tables of six for the load benchmark, lean enough that the driver is not what gets measured."""

import asyncio
import secrets
import time
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from twinboard.engine import Rows

SEATS = 6


class _Frame(msgspec.Struct):
    type: str
    code: str = ""
    hand: int = 0
    phase: str = ""
    cards: tuple[str, ...] = ()
    invite: str = ""
    table: str = ""
    result: msgspec.Raw = msgspec.Raw()


class _Result(msgspec.Struct):
    rules: msgspec.Raw
    boards: msgspec.Raw
    players: list[Rows]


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
        await self._all_ask(type="ping")

    async def play_hand(self) -> float:
        for socket in self.sockets:
            dealt = await self._step(socket, type="ready", entropy=secrets.token_hex(16))
        moves = [
            {"hand": view.hand, "top": view.cards[:1], "middle": view.cards[1:3], "bottom": view.cards[3:]}
            for view in map(_decode, dealt)
        ]
        await self._before_commits(moves)
        for socket, move in zip(self.sockets, moves, strict=True):
            start = time.perf_counter()
            views = await self._step(socket, type="move", **move)
        seconds = time.perf_counter() - start
        settled = _decode(views[-1])
        assert settled.phase == "settled"
        await self._after_result(settled)
        return seconds

    async def _before_commits(self, moves: list[dict[str, Any]]) -> None:
        pass

    async def _after_result(self, view: _Frame) -> None:
        pass

    async def _step(self, socket: ClientConnection, **request: object) -> list[bytes]:
        await _ask(socket, table=self.table, **request)
        return [await each.recv(decode=False) for each in self.sockets]

    async def _all_ask(self, **request: object) -> None:
        await asyncio.gather(*(_ask(socket, **request) for socket in self.sockets))


class PageTable(GameTable):
    """Also sends all else that the web client does in a hand: 11 requests a seat instead of 2."""

    async def open(self) -> None:
        await super().open()
        await self._all_ask(type="follow")
        await self._all_ask(type="ping")

    async def _before_commits(self, moves: list[dict[str, Any]]) -> None:
        await self._all_ask(type="standings")
        for socket, move in zip(self.sockets, moves, strict=True):
            # One for each of the three taps that set a hand.
            for draft in ({"hand": move["hand"]}, {"hand": move["hand"]}, move):
                await _ask(socket, type="draft", table=self.table, **draft)

    async def _after_result(self, view: _Frame) -> None:
        result = msgspec.json.decode(view.result, type=_Result)
        await self._all_ask(type="hashes", seqs=[view.hand - 1, view.hand])
        await self._all_ask(type="chances", rules=result.rules, boards=result.boards, sets=result.players)
        await self._all_ask(type="standings")
        for _ in range(2):
            await self._all_ask(type="ping")


async def _ask(socket: ClientConnection, **request: object) -> _Frame:
    await socket.send(msgspec.json.encode({"id": 1, **request}), text=True)
    while (reply := _decode(await socket.recv(decode=False))).type in ("table", "club"):
        pass
    assert reply.type == "ok", reply.code
    return reply
