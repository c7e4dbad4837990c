"""Kills and freezes servers and restarts their database, under play through nginx, and checks what was acknowledged.

python -m tools.failover [FAULTS [SEED]]
"""

import asyncio
import random
import signal
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import TypeAlias

import websockets

from tools.evening import Evening
from tools.figures import median_with_range
from tools.shared_site import SharedSite, shared_site
from twinboard.server.client import Client, RefusedError, connect
from twinboard.server.clubs.verify import verify_store
from twinboard.storage.opening import read_store

CLUBS = 4
GAMES = ("taiwanese", "pineapple")
# Each site is verified, and then replaced, after this many.
FAULTS_A_SITE = 20
GIVE_UP_SECONDS = 60
# As in client_web/net/link.js.
SILENCE_SECONDS = 6.5
FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 5

# The block waits for all the players to be back.
Fault: TypeAlias = Callable[[SharedSite, Evening, random.Random], AbstractAsyncContextManager[None]]


@dataclass
class Outcome:
    """`waits` is, for each fault by its kind, the seconds until the last seat had a request acknowledged."""

    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    hands: int = 0
    moves: int = 0


@asynccontextmanager
async def kill(site: SharedSite, evening: Evening, rng: random.Random) -> AsyncIterator[None]:
    server = site.server_of(evening.club)
    server.send(signal.SIGKILL)
    yield
    await asyncio.to_thread(server.start)


@asynccontextmanager
async def freeze(site: SharedSite, evening: Evening, rng: random.Random) -> AsyncIterator[None]:
    """One socket stays with the frozen server, and has a request waiting for it when it wakes."""
    server = site.server_of(evening.club)
    async with connect(server.running.url, evening.club) as left_behind:
        await left_behind.resume(evening.tokens[0])
        server.send(signal.SIGSTOP)
        yield
        # The first needs a write, and the second none.
        request = rng.choice(["open_table", "rename"])
        waiting = asyncio.create_task(left_behind.request(request, name="Mei"))
        await asyncio.sleep(0.05)
        server.send(signal.SIGCONT)
        with suppress(ConnectionError, RefusedError):
            await waiting
            raise AssertionError("A former owner has acknowledged a request.")


@asynccontextmanager
async def restart_database(site: SharedSite, evening: Evening, rng: random.Random) -> AsyncIterator[None]:
    """Half of these are crashes, after which PostgreSQL replays its log."""
    await asyncio.to_thread(site.cluster.stop, crash=rng.random() < 0.5)
    await asyncio.to_thread(site.cluster.start)
    yield


FAULTS: dict[str, Fault] = {"kill": kill, "freeze": freeze, "restart of the database": restart_database}


async def play_as_a_page(url: str, evening: Evening, token: str, rng: random.Random) -> None:
    failures = 0
    while True:
        with suppress(OSError, websockets.WebSocketException):
            socket = await websockets.connect(f"{url.replace('http', 'ws')}/ws/{evening.club}?pulse")
            failures = 0
            await _play_until_silent(Client(socket, evening.club), evening, token)
        backoff = min(FIRST_RETRY_SECONDS * 2**failures, LONGEST_RETRY_SECONDS)
        failures += 1
        await asyncio.sleep(backoff * rng.uniform(0.5, 1))


async def _play_until_silent(client: Client, evening: Evening, token: str) -> None:
    def heard(_: object) -> None:
        if not silence.expired():
            silence.reschedule(asyncio.get_running_loop().time() + SILENCE_SECONDS)

    try:
        async with asyncio.timeout(SILENCE_SECONDS) as silence:
            client.on_message = heard
            await evening.play_until_cut_off(client, token)
    except RefusedError as error:
        if error.why != "database":
            raise
    finally:
        client.on_message = None
        client.socket.transport.abort()


async def _until_all_are_served(evenings: list[Evening]) -> None:
    since = time.monotonic()
    async with asyncio.timeout(GIVE_UP_SECONDS):
        while any(min(evening.served_at.values()) < since for evening in evenings):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def _trouble(site: SharedSite, kinds: list[str], rng: random.Random, outcome: Outcome) -> None:
    evenings = [Evening(rng.randbytes(8).hex(), pause=0.1) for _ in range(CLUBS)]
    for evening in evenings:
        await evening.begin(site.url, GAMES)
    async with asyncio.TaskGroup() as group:
        pages = [
            group.create_task(play_as_a_page(site.url, evening, token, rng))
            for evening in evenings
            for token in evening.tokens
        ]
        for kind in kinds:
            await _until_all_are_served(evenings)
            await asyncio.sleep(rng.random())
            start = time.monotonic()
            async with FAULTS[kind](site, rng.choice(evenings), rng):
                await _until_all_are_served(evenings)
                outcome.waits[kind].append(time.monotonic() - start)
        await _until_all_are_served(evenings)
        for page in pages:
            page.cancel()
    async with read_store(site.cluster.url()) as store:
        await verify_store(store, None, lambda done, total: None)
        for evening in evenings:
            outcome.hands += await evening.check(store)
            outcome.moves += len(evening.moves)


async def run(faults: int, seed: int = 0) -> Outcome:
    """The kinds take turns."""
    rng, outcome, kinds = random.Random(seed), Outcome(), cycle(FAULTS)
    for first in range(0, faults, FAULTS_A_SITE):
        with shared_site() as site:
            await _trouble(site, list(islice(kinds, min(FAULTS_A_SITE, faults - first))), rng, outcome)
    return outcome


def main(faults: int = 200, seed: int = 0) -> None:
    outcome = asyncio.run(run(faults, seed))
    print(
        f"{faults} faults lost nothing of {outcome.hands:,} hands and {outcome.moves:,} acknowledged moves."
    )
    for kind, waits in outcome.waits.items():
        print(f"  {kind}, {len(waits)} times: all back in {median_with_range(waits, 1)} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
