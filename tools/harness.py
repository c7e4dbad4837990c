"""A server in a process of its own, and tables of clients to play on it over loopback."""

import asyncio
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple

from twinboard.engine import Rows
from twinboard.server.client import Client, connect
from twinboard.storage.location import Location

COMMAND = [sys.executable, "-m", "twinboard.server"]


class Running(NamedTuple):
    url: str
    process: subprocess.Popen[str]


@contextmanager
def listening(*command: str | Path, cwd: Path | None = None) -> Iterator[Running]:
    """Run a program that starts by printing its address."""
    with subprocess.Popen(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            assert process.stdout
            found = re.search(r"http://\S+", process.stdout.readline())
            assert found, "The server did not start."
            yield Running(found[0], process)
        finally:
            process.terminate()


@contextmanager
def server_process(location: Location, source: Path | None = None, port: int = 0) -> Iterator[Running]:
    with listening(
        *COMMAND, "serve", "--port", str(port), *flags_for(location), "--no-rate-limits", cwd=source
    ) as server:
        yield server


def flags_for(location: Location) -> list[str]:
    return ["--data", str(location)] if isinstance(location, Path) else ["--database", location.text]


class Seated(NamedTuple):
    table: str
    players: list[Client]

    async def play_hand(self) -> float:
        """Returns the seconds from the last commit until every player has the result."""
        number = self.players[0].tables[self.table].hand + 1
        for player in self.players:
            await player.ready(self.table)
        for player in self.players:
            cards = (await player.until(self.table, lambda view: view.hand == number)).cards
            start = time.perf_counter()
            await player.move(self.table, number, Rows(cards[:1], cards[1:3], cards[3:]))
        await asyncio.gather(*(player.until(self.table, lambda view: view.result) for player in self.players))
        return time.perf_counter() - start


@asynccontextmanager
async def seat_players(url: str, club: tuple[str, str]) -> AsyncIterator[Seated]:
    """Six newcomers at a new table of a club, given by its id and invite."""
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(connect(url, club[0])) for _ in range(6)]
        for number, player in enumerate(players):
            await player.join(f"Player {number}", club[1])
        table = await players[0].open_table()
        for player in players:
            await player.sit(table)
        yield Seated(table, players)


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]
