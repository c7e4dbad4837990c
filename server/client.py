"""A typed asyncio client, for bots, tests and benchmarks. docs/library.md has an example."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

import msgspec
import websockets

from twinboard.engine.deal import Rows
from twinboard.engine.games import Rules, SeatView
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.protocol.pushes import ShownSeat, Standing, TableView

__all__ = ["Client", "RefusedError", "TableView", "connect"]


class Client:
    """One socket to one club. A refused request raises `RefusedError`, and a lost socket `ConnectionError`.

    Signing in sets `player`, `token` and `invite`. `tables` has the latest view of each table that is watched, and
    `on_message`, if set, is called with every message.
    """

    def __init__(self, socket: websockets.ClientConnection, club: str) -> None:
        self.socket = socket
        self.club = club
        self.player = self.token = self.invite = ""
        self.tables: dict[str, TableView] = {}
        self.on_message: Callable[[dict[str, Any]], None] | None = None
        self._ids = count(1)
        self._replies: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def request(self, kind: str, /, **fields: object) -> dict[str, Any]:
        """Send any request, and return its `ok`."""
        request_id = next(self._ids)
        reply = self._replies[request_id] = asyncio.get_running_loop().create_future()
        try:
            await self.socket.send(msgspec.json.encode({"id": request_id, "type": kind, **fields}), text=True)
            answer: dict[str, Any] = await reply
        except websockets.ConnectionClosed as error:
            raise ConnectionError("The connection closed.") from error
        finally:
            del self._replies[request_id]
        if answer["type"] == "error":
            raise RefusedError(
                answer["code"], answer["message"], answer.get("why", ""), **answer.get("values", {})
            )
        return answer

    async def create(self, name: str, key: str = "", *, new_token: str | None = None) -> None:
        """Found the club, as its host. `key` is the server's, if it has one. `new_token` is as for `join`."""
        reply = await self.request("create", name=name, key=key, new_token=new_token)
        self.player, self.token, self.invite = reply["player"], reply["token"], reply["invite"]

    async def join(self, name: str, invite: str, *, new_token: str | None = None, bot: bool = False) -> None:
        """Become a new player. With a `new_token` of 32 or more random characters, a repeat gives the same one.

        A `bot` stays out of the friends' standings.
        """
        reply = await self.request("join", name=name, invite=invite, new_token=new_token, bot=bot)
        self.player, self.token, self.invite = reply["player"], reply["token"], invite

    async def resume(self, token: str) -> None:
        """Sign in again, with the `token` that `create` or `join` left on an earlier client."""
        self.player, self.token = (await self.request("resume", token=token))["player"], token

    async def open_table(self, game: str = "taiwanese", timer: int = 0) -> str:
        """Open a table without sitting at it, and return its id. `timer` is seconds a move, or 0 for none."""
        return str((await self.request("open_table", game=game, timer=timer))["table"])

    async def watch(self, table: str) -> TableView:
        """Start receiving the table's views, and return the first."""
        await self.request("watch", table=table)
        return await self.until(table, lambda view: True)

    async def sit(self, table: str) -> TableView:
        """Take a seat and watch, and return a view that shows it."""
        await self.request("sit", table=table)
        return await self.until(table, self._seat_in)

    async def leave(self, table: str) -> None:
        """Free the seat. A hand in play is set for the player, and counts."""
        await self.request("leave", table=table)

    async def ready(self, table: str, entropy: str | None = None) -> None:
        """Ask for the next deal. `entropy` goes into its shuffle, and is random unless given."""
        await self.request(
            "ready", table=table, entropy=secrets.token_hex(16) if entropy is None else entropy
        )

    async def move(self, table: str, hand: int, rows: Rows) -> None:
        """Commit cards in the hand of this number. In Pineapple, `rows` holds only the cards that are added."""
        await self.request(
            "move", table=table, hand=hand, top=rows.top, middle=rows.middle, bottom=rows.bottom
        )

    async def play(self, table: str, bot: Callable[[Rules, SeatView], Rows], hands: int) -> None:
        """Sit, play so many hands with a bot of the kind that `duel` takes, and leave.

        It ends early if the seat is lost or the table closes. The bot thinks in a thread.
        """
        view, dealt, last_turn = await self.sit(table), set[int](), None
        while (seat := self._seat_in(view)) and not view.closed:
            is_in_hand = view.phase == "playing" and seat.playing
            if len(dealt) >= hands and not (is_in_hand and view.hand in dealt):
                await self.leave(table)
                return
            # A slow table takes the next deal's entropy during the hand.
            if not seat.ready and (view.slow or not is_in_hand):
                await self.ready(table)
            # The next view may be from before the move, and so ask for it again.
            if is_in_hand and not seat.committed and (view.hand, view.turn) != last_turn:
                dealt.add(view.hand)
                last_turn = view.hand, view.turn
                await self.move(table, view.hand, await asyncio.to_thread(bot, view.rules, self._seen(view)))
            view = await self._view_after(view)

    async def standings(self) -> list[Standing]:
        """Everyone's points, best first."""
        return msgspec.convert((await self.request("standings"))["standings"], list[Standing])

    async def until(self, table: str, condition: Callable[[TableView], object]) -> TableView:
        """The table's latest view, as soon as it meets the condition."""
        while not (table in self.tables and condition(self.tables[table])):
            if self._reader.done():
                self._reader.result()
                raise ConnectionError("The connection closed.")
            self._news.clear()
            await self._news.wait()
        return self.tables[table]

    async def close(self) -> None:
        """Close the socket. The seat is kept."""
        await self.socket.close()
        await self._reader

    async def _view_after(self, seen: TableView) -> TableView:
        return await self.until(seen.table, lambda view: view.version > seen.version)

    def _seat_in(self, view: TableView) -> ShownSeat | None:
        return next((seat for seat in view.seats if seat.player == self.player), None)

    def _seen(self, view: TableView) -> SeatView:
        """A hand that this player is in, as the engine shows it."""
        seats = [seat for seat in (*view.seats, *view.left) if seat.playing]
        own = [seat.player for seat in seats].index(self.player)
        face_up = tuple(seat.open for seat in seats if seat.open)
        return SeatView(view.cards, view.placed, view.to_place, view.discards, own, face_up)

    async def _read(self) -> None:
        try:
            with suppress(websockets.ConnectionClosed):
                async for frame in self.socket:
                    self._receive(msgspec.json.decode(frame))
        finally:
            self._news.set()
            for reply in self._replies.values():
                if not reply.done():
                    reply.set_exception(ConnectionError("The connection closed."))

    def _receive(self, message: dict[str, Any]) -> None:
        if self.on_message:
            self.on_message(message)
        if message["type"] == "table":
            self.tables[message["table"]] = msgspec.convert(message, TableView)
            self._news.set()
        elif (reply := self._replies.get(message.get("id", 0))) and not reply.done():
            reply.set_result(message)


@asynccontextmanager
async def connect(url: str, club: str | None = None, **options: Any) -> AsyncIterator[Client]:  # noqa: ANN401
    """Connect to a club at a server's `http(s)://` address. With no club, pick an id for `create`.

    Options, such as `ssl`, go to `websockets.connect`.
    """
    club = club or secrets.token_urlsafe(16)
    address = f"{url.rstrip('/').replace('http', 'ws', 1)}/ws/{club}"
    client = Client(await websockets.connect(address, compression=None, max_size=None, **options), club)
    try:
        yield client
    finally:
        await client.close()
