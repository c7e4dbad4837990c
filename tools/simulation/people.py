"""Players who mostly play, and sometimes wander off, lose a reply, double-tap or send what is out of date."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from tools.simulation.fakes import SLOW_TIMER, OrderedPeer, Wire
from tools.simulation.promises import Promises
from tools.simulation.witness import Witness
from twinboard.engine import DECK, PROFILES, Rows
from twinboard.server.api import routing
from twinboard.server.api.session import Session
from twinboard.server.api.site import Site
from twinboard.server.clubs.registry import ClubRegistry
from twinboard.server.net.rate_limits import AddressQuota

Message = dict[str, Any]


class HungUpError(Exception):
    """The connection has dropped."""


class Group:
    """What the friends in one club have told each other."""

    def __init__(self, club: str, game: str, slow: bool) -> None:
        self.club = club
        self.slow = slow
        self.game = game
        self.invite = self.table = ""


class Person:
    """Lives on through the server's restarts. The first of a group is its host."""

    def __init__(
        self, group: Group, host: bool, rng: random.Random, witness: Witness, promises: Promises
    ) -> None:
        self.group, self.host, self.rng, self.witness, self.promises = group, host, rng, witness, promises
        self.lean = rng.random() < 0.5
        self.player = ""
        self.view: Message | None = None
        self.sent: list[Message] = []
        self.news = asyncio.Event()
        self._reply: Message | None = None
        self._club_view = b""
        self._back_at = 0.0
        self._start_afresh()

    def _start_afresh(self) -> None:
        """`token` is picked before asking to be let in, and `enrolled` is set once that has been answered."""
        self.token, self.enrolled = self.rng.randbytes(16).hex(), False

    async def live(self, registry: ClubRegistry, site: Site, calm: Callable[[], bool]) -> None:
        loop = asyncio.get_running_loop()
        # After a restart, some are slow to come back.
        await asyncio.sleep(self.rng.choice([0, 0, 0, 0, 15]))
        while not (self.group.slow and calm()):
            await asyncio.sleep(self._back_at - loop.time())
            with registry.visit(self.group.club) as slot, suppress(HungUpError):
                wire = Wire(self._receive)
                session = Session(
                    OrderedPeer(wire, self.rng.getrandbits(30)), slot, site, AddressQuota(limited=False)
                )
                self.view, self.news, self._club_view = None, asyncio.Event(), b""
                try:
                    if await self._enter(session):
                        with self.promises.at_the_table(self.player):
                            await self._ask(session, type="watch", table=self.group.table, lean=self.lean)
                            await self._play(session, calm)
                finally:
                    wire.dropped = True
                    session.end()
            self._back_at = loop.time() + self.rng.choice([0.5, 0.5, 0.5, 5, 100, 200])

    async def _enter(self, session: Session) -> bool:
        group = self.group
        if self.enrolled:
            reply = await self._ask(session, type="resume", token=self.token)
            if reply["type"] == "error":
                assert self.player in self.promises.removed, "an acknowledged sign-in is lost"
                self._start_afresh()
        else:
            self.promises.tokens_picked.add(self.token)
            kind = "create" if self.host else "join"
            reply = await self._ask(
                session, type=kind, name="Friend", invite=group.invite, new_token=self.token
            )
            assert reply.get("code") != "club_exists", "a repeat was not given the same player"
        if reply["type"] == "error":
            return False
        self.enrolled, self.player = True, reply["player"]
        self.witness.tokens[self.player] = self.token
        await self._ask(session, type="follow")
        if self.host and not group.table:
            timer = SLOW_TIMER if group.slow else self.rng.choice([0, 20])
            opened = await self._ask(
                session, type="open_table", game=group.game, timer=timer, slow=group.slow
            )
            group.table = opened.get("table", "")
        return bool(group.table)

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
                if request["type"] == "ready" and self.rng.random() < 0.04:
                    return
            elif self.group.slow and self.view:
                return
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
        if self.group.slow and seat and not seat.get("ready") and self.rng.random() < 0.9:
            return {"type": "ready", "entropy": self.rng.randbytes(4).hex(), "commitment": view["commitment"]}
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
            {"type": "pause", "paused": rng.random() < 0.2},
            {"type": "set_game", "game": rng.choice(list(PROFILES))},
            {"type": "void", "seq": rng.randrange(1, 20), "reason": "Misdeal"},
            {"type": "rename", "name": f"Friend {rng.randrange(100)}"},
            {"type": "book", "text": self._real_deal(), "add": True},
            {"type": "adjust", "player": self.player, "opponent": someone, "points": 1, "reason": "Tea"},
            {"type": "remove", "player": someone if rng.random() < 0.3 else "nobody"},
            {"type": "add_bot"} if len(view["seats"]) < 3 else {"type": "away", "away": rng.random() < 0.5},
        ]
        return rng.choice(choices)

    def _real_deal(self) -> str:
        cards = self.rng.sample(DECK, 24)
        names = self.rng.sample(["Ian", "Lan", "Amie", "Arnie", "Too long " * 5], 2)
        lines = [
            f"{name}: {cards[at]} / {' '.join(cards[at + 1 : at + 3])} / {' '.join(cards[at + 3 : at + 7])}"
            for name, at in zip(names, (0, 7), strict=True)
        ]
        return "\n".join([*lines, *(f"board: {' '.join(cards[at : at + 5])}" for at in (14, 19))])

    async def _ask(self, session: Session, **request: Any) -> Message:  # noqa: ANN401
        if request["type"] == "adjust":
            request["key"] = self.rng.randbytes(8).hex()
        self.promises.asked(self.player, request)
        self._reply = None
        await routing.answer(session, msgspec.json.encode({"id": 1, **request}))
        reply = self._heard_reply(lost_rate=0.3 if "new_token" in request else 0.001)
        assert reply.get("code") != "internal", f"{request['type']} hit a bug"
        self.promises.answered(self.player, request, reply)
        if request["type"] == "move" and reply["type"] == "ok":
            move = Rows(request["top"], request["middle"], request["bottom"])
            self.witness.moves.append((request["table"], request["hand"], self.player, move))
        return reply

    def _heard_reply(self, lost_rate: float) -> Message:
        if self._reply is None or self.rng.random() < lost_rate:
            raise HungUpError
        return self._reply

    def _receive(self, frame: bytes) -> None:
        message = msgspec.json.decode(frame)
        if message["type"] == "table":
            self.witness.see(self.player, message, frame)
            self.view = message
            self.news.set()
            return
        self.witness.overhear(self.token, frame)
        if message["type"] == "club":
            assert frame != self._club_view, "a view was sent although nothing had changed"
            self._club_view, self.group.invite = frame, message["invite"]
        else:
            self._reply = message
