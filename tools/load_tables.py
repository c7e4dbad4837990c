"""Tables of six for the load benchmark, lean enough that the driver is not what gets measured."""

import asyncio
import secrets
import time
from collections.abc import Sequence

import msgspec
from websockets.asyncio.client import ClientConnection, connect

SEATS = 6
# The seconds before each of a hand's six readies and six commits, as people take them over 20 seconds.
# The reveal comes first, and the setting of cards in the middle.
HUMAN_PAUSES = (8, 0.4, 0.4, 0.4, 0.4, 0.4, 4, 1, 1, 1, 1, 1)
NO_PAUSES = (0,) * 2 * SEATS


class _Frame(msgspec.Struct):
    type: str
    code: str = ""
    hand: int = 0
    phase: str = ""
    cards: tuple[str, ...] = ()
    invite: str = ""
    table: str = ""
    commitment: str = ""


_decode = msgspec.json.Decoder(_Frame).decode


class Seat:
    """A socket, and the last view that was read from it."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.view = _Frame("table")

    @property
    def move(self) -> dict[str, object]:
        cards = self.view.cards
        return {"hand": self.view.hand, "top": cards[:1], "middle": cards[1:3], "bottom": cards[3:]}

    async def ask(self, **request: object) -> _Frame:
        """Any refusal is an error."""
        await self.socket.send(msgspec.json.encode({"id": 1, **request}), text=True)
        while (reply := await self.read()).type != "ok":
            assert reply.type != "error", reply.code
        return reply

    async def until(self, hand: int, phase: str) -> None:
        while (self.view.hand, self.view.phase) != (hand, phase):
            await self.read()

    async def read(self) -> _Frame:
        frame = _decode(await self.socket.recv(decode=False))
        if frame.type == "table":
            self.view = frame
        return frame


class RelayTable:
    """Each request is answered by one frame to every seat."""

    query = ""

    def __init__(self, url: str, pauses: Sequence[float] = NO_PAUSES) -> None:
        self.address = f"{url.replace('http', 'ws')}/ws/{secrets.token_urlsafe(16)}{self.query}"
        self.pauses = pauses
        self.seats: list[Seat] = []

    async def open(self) -> None:
        for _ in range(SEATS):
            socket = await connect(
                self.address, compression=None, ping_interval=None, proxy=None, max_queue=None
            )
            self.seats.append(Seat(socket))

    async def play_hand(self) -> float:
        """Returns the seconds from the last commit until every player has the result."""
        for seat, pause in zip(self.seats * 2, self.pauses, strict=True):
            await _wait(pause)
            start = time.perf_counter()
            await seat.socket.send("x" * 120)
            for each in self.seats:
                await each.socket.recv(decode=False)
        return time.perf_counter() - start

    async def close(self) -> None:
        await asyncio.gather(*(seat.socket.close() for seat in self.seats))


class GameTable(RelayTable):
    """A club of its own with one Taiwanese table, whose players are sent whole views."""

    table = ""

    async def open(self) -> None:
        await super().open()
        host, *friends = self.seats
        invite = (await host.ask(type="create", name="Mei")).invite
        for friend, name in zip(friends, ["Ben", "Ana", "Raj", "Kim", "Lou"], strict=True):
            await friend.ask(type="join", name=name, invite=invite)
        self.table = (await host.ask(type="open_table", game="taiwanese")).table
        for seat in self.seats:
            await self._sit(seat)
        for seat in self.seats:
            await seat.ask(type="ping")

    async def play_hand(self) -> float:
        hand = self.seats[0].view.hand + 1
        for seat, pause in zip(self.seats, self.pauses[:SEATS], strict=True):
            await _wait(pause)
            await self._ready(seat)
        for seat in self.seats:
            await seat.until(hand, "playing")
        for seat, pause in zip(self.seats, self.pauses[SEATS:], strict=True):
            await self._set_cards(seat, pause)
            start = time.perf_counter()
            await self._commit(seat)
        for seat in self.seats:
            await seat.until(hand, "settled")
        return time.perf_counter() - start

    async def _sit(self, seat: Seat) -> None:
        await seat.ask(type="sit", table=self.table)

    async def _ready(self, seat: Seat) -> None:
        await seat.ask(type="ready", table=self.table, entropy=secrets.token_hex(16))

    async def _set_cards(self, seat: Seat, pause: float) -> None:
        await _wait(pause)

    async def _commit(self, seat: Seat) -> None:
        await seat.ask(type="move", table=self.table, **seat.move)


class LeanTable(GameTable):
    """Its players are sent lean views."""

    async def _sit(self, seat: Seat) -> None:
        await seat.ask(type="sit", table=self.table, lean=True)


class PageTable(GameTable):
    """Sends what the web client does. tests/browser/test_page_requests.py holds it to that."""

    query = "?pulse"

    async def _sit(self, seat: Seat) -> None:
        await seat.ask(type="follow", changes=True)
        await seat.ask(type="watch", table=self.table, lean=True, odds=True)
        await seat.ask(type="standings")
        await super()._sit(seat)

    async def _ready(self, seat: Seat) -> None:
        await seat.ask(
            type="ready", table=self.table, commitment=seat.view.commitment, entropy=secrets.token_hex(16)
        )

    async def _set_cards(self, seat: Seat, pause: float) -> None:
        await _wait(pause / 2)
        await seat.ask(type="draft", table=self.table, **seat.move)
        await _wait(pause / 2)

    async def _commit(self, seat: Seat) -> None:
        await seat.ask(type="move", table=self.table, turn=0, **seat.move)


async def _wait(seconds: float) -> None:
    if seconds:
        await asyncio.sleep(seconds)
