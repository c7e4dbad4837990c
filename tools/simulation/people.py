"""Players who mostly play, and sometimes wander off, double-tap or send what is out of date."""

import asyncio
import random
from collections.abc import Callable
from typing import Any, cast

import msgspec

from tools.simulation.fakes import Wire
from tools.simulation.witness import Witness
from twinboard.engine import PROFILES, Rows
from twinboard.server import routing
from twinboard.server.guard import Visitor
from twinboard.server.lobby import Lobby
from twinboard.server.peer import Peer
from twinboard.server.session import Session, Site

Message = dict[str, Any]


class Group:
    """What the friends in one club have told each other."""

    def __init__(self, club: str, game: str) -> None:
        self.club = club
        self.game = game
        self.invite = self.table = ""


class Person:
    """Lives on through the server's restarts. The first of a group is its host."""

    def __init__(self, group: Group, host: bool, rng: random.Random, witness: Witness) -> None:
        self.group, self.host, self.rng, self.witness = group, host, rng, witness
        self.token = self.player = ""
        self.view: Message | None = None
        self.sent: list[Message] = []
        self.news = asyncio.Event()
        self._reply: Message = {}

    async def live(self, lobby: Lobby, site: Site, calm: Callable[[], bool]) -> None:
        while True:
            with lobby.visit(self.group.club) as door:
                wire = Wire(self.rng.getrandbits(30), self._receive)
                session = Session(cast(Peer, wire), door, site, Visitor(limited=False))
                self.view, self.news = None, asyncio.Event()
                try:
                    if await self._enter(session):
                        await self._play(session, calm)
                finally:
                    wire.dropped = True
                    session.end()
            await asyncio.sleep(self.rng.choice([0.5, 0.5, 5, 150]))

    async def _enter(self, session: Session) -> bool:
        group = self.group
        if self.token:
            reply = await self._ask(session, type="resume", token=self.token)
            assert reply["type"] == "ok", "an acknowledged sign-in is lost"
        elif self.host:
            # If the last attempt's answer was lost, so was its token, and the friends start another club.
            reply = await self._ask(session, type="create", name="Host")
            group.club += "x" * (reply.get("code") == "club_exists")
        else:
            reply = await self._ask(session, type="join", name="Friend", invite=group.invite)
        if reply["type"] == "error":
            return False
        self.token, self.player = reply.get("token", self.token), reply["player"]
        self.witness.tokens[self.player] = self.token
        group.invite = reply.get("invite", group.invite)
        await self._ask(session, type="follow")
        if self.host and not group.table:
            opened = await self._ask(
                session, type="open_table", game=group.game, timer=self.rng.choice([0, 20])
            )
            group.table = opened.get("table", "")
        return (
            bool(group.table) and (await self._ask(session, type="watch", table=group.table))["type"] == "ok"
        )

    async def _play(self, session: Session, calm: Callable[[], bool]) -> None:
        while self.rng.random() > 0.004:
            await asyncio.sleep(self.rng.random() * 2)
            self.news.clear()
            mischief = not calm() and self.rng.random() < 0.05
            if self.view and (
                request := self._mischief(self.view) if mischief else self._next(self.view, calm())
            ):
                self.sent = [*self.sent[-30:], request]
                await self._ask(session, table=self.group.table, **request)
            elif not await self._has_news() and self.view:
                for seat in self.view["seats"]:
                    if "since" in seat:
                        await self._ask(
                            session, type="countdown", table=self.group.table, player=seat["player"]
                        )

    async def _has_news(self) -> bool:
        try:
            async with asyncio.timeout(40):
                return await self.news.wait()
        except TimeoutError:
            return False

    def _next(self, view: Message, calm: bool) -> Message | None:
        seat = next((seat for seat in view["seats"] if seat["player"] == self.player), None)
        if view.get("to_place") and seat and not seat["committed"]:
            return {"type": "move", "hand": view["hand"], "turn": view.get("turn", 0), **self._cards(view)}
        if calm or view["phase"] == "playing":
            return None
        if not seat:
            return {"type": "sit"} if len(view["seats"]) < PROFILES[view["game"]].max_players else None
        return None if seat.get("ready") else {"type": "ready", "entropy": self.rng.randbytes(4).hex()}

    def _cards(self, view: Message) -> Message:
        """At random, so that many Chinese sets are refused before one is in order."""
        sizes = (1, 2, 4) if "boards" in view["rules"] else (3, 5, 5)
        move: Message = {"top": [], "middle": [], "bottom": []}
        placed = view.get("placed", move)
        room = [row for row, size in zip(move, sizes, strict=True) for _ in range(size - len(placed[row]))]
        for card, row in zip(
            self.rng.sample(view["cards"], view["to_place"]),
            self.rng.sample(room, view["to_place"]),
            strict=True,
        ):
            move[row].append(card)
        return move

    def _mischief(self, view: Message) -> Message:
        rng, someone = self.rng, self.rng.choice([*view["seats"], {"player": "nobody"}])["player"]
        choices: list[Message] = [
            *self.sent[-1:] * 4,
            *rng.sample(self.sent, min(3, len(self.sent))),
            {"type": rng.choice(["leave", "sit_out", "sit", "standings"])},
            {"type": rng.choice(["countdown", "unseat"]), "player": someone},
            {"type": "draft", "hand": view["hand"], **(self._cards(view) if view.get("to_place") else {})},
            {"type": "set_game", "game": rng.choice(list(PROFILES))},
            {"type": "void", "seq": rng.randrange(1, 20), "reason": "Misdeal"},
            {"type": "add_bot"} if len(view["seats"]) < 3 else {"type": "away", "away": rng.random() < 0.5},
        ]
        return rng.choice(choices)

    async def _ask(self, session: Session, **request: Any) -> Message:  # noqa: ANN401
        await routing.answer(session, msgspec.json.encode({"id": 1, **request}))
        reply = self._reply
        assert reply.get("code") != "internal", f"{request['type']} hit a bug"
        if request["type"] == "move" and reply["type"] == "ok":
            move = Rows(request["top"], request["middle"], request["bottom"])
            self.witness.moves.append((request["table"], request["hand"], self.player, move))
        return reply

    def _receive(self, frame: bytes) -> None:
        message = msgspec.json.decode(frame)
        if message["type"] == "table":
            self.witness.see(self.player, message, frame)
            self.view = message
            self.news.set()
            return
        self.witness.overhear(self.player, frame)
        if message["type"] != "club":
            self._reply = message
