"""A real server with real clients, in the test's event loop or in a process of its own."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from tools.harness import flags_for
from tools.ports import free_port
from twinboard.engine import Rows, TwinboardError, parse_cards
from twinboard.server.app import running
from twinboard.server.client import Client, connect
from twinboard.server.settings import Settings
from twinboard.storage.location import DatabaseUrl

ROOT = Path(__file__).parent.parent
NAMES = ["Mei", "Ben", "Ana", "Raj", "Kim", "Lou", "Zoe"]
COMMAND = [sys.executable, "-m", "twinboard.server"]


def rows(text):
    return Rows(*map(parse_cards, text.split("/")))


def as_dealt(cards):
    return Rows(cards[:1], cards[1:3], cards[3:])


def settings_for(location, **others):
    return Settings(**{"data" if isinstance(location, Path) else "database": location}, **others)


def missing(message):
    """Skip a test for want of a program, except in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


@contextmanager
def refused(code):
    with pytest.raises(TwinboardError) as caught:
        yield caught
    assert caught.value.code == code, caught.value.message
    assert len(caught.value.message) > 10


async def eventually(condition, pause=0.01):
    # It may wait for a cold worker, which runs at low priority beside other tests.
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110 - the condition is any state of the server
            await asyncio.sleep(pause)


async def hang_up(hall, *players):
    """Close these clients, and wait until the server has seen them go."""
    slot = hall.app.registry.slots[players[0].club]
    left = slot.sockets - len(players)
    for player in players:
        await player.close()
    await eventually(lambda: slot.sockets == left)


async def upload(host, text):
    """Send a small file of results, under the id `file`."""
    await host.request("upload", file="file", size=len(text.encode()), offset=0, data=text.encode())


async def latest(client, kind):
    """The last push of a type, once all that earlier requests caused has arrived."""
    await client.request("ping")
    return next((frame for frame in reversed(client.frames) if frame["type"] == kind), None)


@dataclass
class Party:
    """Clients seated at one table. The first is the host."""

    table: str
    players: list[Client]

    @property
    def host(self):
        return self.players[0]

    async def see(self, condition):
        async with asyncio.timeout(20):
            return [await player.until(self.table, condition) for player in self.players]

    async def deal(self):
        number = self.host.tables[self.table].hand + 1
        for player in self.players:
            await player.ready(self.table)
        return await self.see(lambda view: view.hand == number)

    async def commit(self, player):
        view = player.tables[self.table]
        await player.move(self.table, view.hand, as_dealt(view.cards))

    def hand(self, hall):
        return hall.app.registry.slots[self.host.club].club.runners[self.table].table.hand

    async def step(self, hall, move=None):
        """The first seat to act plays this move, or the game's own choice."""
        hand = self.hand(hall)
        (player,) = (player for player in self.players if player.player == hand.to_act[0])
        await player.move(self.table, hand.number, move or hand.state.fallback(hand.state.to_act[0]))

    async def finish(self, hall, hosts_moves=()):
        planned = list(map(rows, hosts_moves))
        while to_act := self.hand(hall).to_act:
            await self.step(hall, planned.pop(0) if planned and to_act[0] == self.host.player else None)
        return (await self.see(lambda view: view.result))[0].result

    async def play(self):
        await self.deal()
        await asyncio.gather(*map(self.commit, self.players))
        return (await self.see(lambda view: view.phase == "settled"))[0].result


class Guests:
    """Clients of the server at `url`, closed together."""

    def __init__(self, url="", **options):
        self.url = url
        self._options = options
        self._clients = AsyncExitStack()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self._clients.aclose()

    async def stranger(self, club=None):
        client = await self._clients.enter_async_context(connect(self.url, club, **self._options))
        client.frames = []
        client.on_message = client.frames.append
        return client

    async def host(self, name="Mei"):
        client = await self.stranger()
        await client.create(name)
        return client

    async def friend(self, host, name):
        client = await self.stranger(host.club)
        await client.join(name, host.invite)
        return client

    async def again(self, player):
        client = await self.stranger(player.club)
        await client.resume(player.token)
        client.invite = player.invite
        return client

    async def party(self, size, **table_options):
        host = await self.host()
        players = [host, *[await self.friend(host, name) for name in NAMES[1:size]]]
        party = Party((await host.request("open_table", **table_options))["table"], players)
        for player in players:
            await player.sit(party.table)
        await party.see(lambda view: len(view.seats) == size)
        return party

    async def reseat(self, party):
        party = Party(party.table, [await self.again(player) for player in party.players])
        for player in party.players:
            await player.watch(party.table)
        return party


class Hall(Guests):
    """A server in this event loop, with its clients. It picks its own port, and keeps it over a restart."""

    def __init__(self, settings):
        super().__init__()
        self.port = free_port()
        self.settings = replace(settings, port=self.port)
        self.data = settings.location
        self.flags = flags_for(self.data)
        self._server = AsyncExitStack()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await super().__aexit__()
        await self.stop()

    def club_of(self, client):
        return self.app.registry.slots[client.club].club

    async def start(self):
        self.app = await self._server.enter_async_context(running(self.settings))
        self.url = self.app.url

    async def stop(self):
        await self._server.aclose()

    async def restart(self, **changes):
        await self.stop()
        self.settings = replace(self.settings, **changes)
        await self.start()


def twinboard(*arguments, stdin=b""):
    words = [each.text if isinstance(each, DatabaseUrl) else str(each) for each in arguments]
    done = subprocess.run([*COMMAND, *words], input=stdin, capture_output=True, timeout=120, check=False)
    return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())


def failure(done):
    """The one line that a failed command printed."""
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


@contextmanager
def server_process(data, *flags, command=COMMAND, **options):
    arguments = [*command, "serve", "--port", "0", *flags_for(data), *flags]
    pipe = subprocess.PIPE
    with subprocess.Popen(arguments, stdout=pipe, stderr=pipe, encoding="utf-8", **options) as process:
        try:
            found = re.search(r"http://\S+", process.stdout.readline())
            assert found, process.stderr.read()
            process.url = found[0]
            yield process
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(20)
