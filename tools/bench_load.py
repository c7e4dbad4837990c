"""Loads a server from this process over loopback, beside a bare relay with the same traffic.

A server on PostgreSQL is measured beside one on SQLite instead.
"""

import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, NamedTuple

import psutil
import typer
import uvloop

from tools import postgres
from tools.figures import median_with_range
from tools.harness import Running, listening, percentile, server_process
from tools.load_tables import HUMAN_PAUSES, NO_PAUSES, SEATS, GameTable, LeanTable, PageTable, RelayTable
from tools.revisions import unpacked
from twinboard.engine import DECK
from twinboard.server.cli.serve import allow_many_sockets
from twinboard.server.client import connect
from twinboard.server.protocol import limits

LONGEST_RELAY_ROUND = 40


class Plan(NamedTuple):
    players: int
    seconds: float
    pace: float
    rounds: int
    pauses: Sequence[float]


class Figures(NamedTuple):
    """CPU is in milliseconds a hand, memory in KB a player, and waits in milliseconds."""

    hands: float
    cpu: float
    workers_cpu: float
    memory: float
    wait_p50: float
    wait_p99: float


class Load:
    """Tables on one process, and what their hands have cost it."""

    def __init__(
        self, server: Running, kind: type[RelayTable], players: int, pauses: Sequence[float] = NO_PAUSES
    ) -> None:
        self.process = psutil.Process(server.process.pid)
        self.tables = [kind(server.url, pauses) for _ in range(-(-players // SEATS))]
        self._empty = self.process.memory_info().rss
        self._waits: list[float] = []
        self._cpu = self._workers_cpu = 0.0

    async def open(self) -> None:
        for first in range(0, len(self.tables), 50):
            await asyncio.gather(*(table.open() for table in self.tables[first : first + 50]))

    async def close(self) -> None:
        await asyncio.gather(*(table.close() for table in self.tables))

    async def play(self, seconds: float, pace: float) -> None:
        """Each table starts a hand every `pace` seconds, and their starts are spread evenly."""
        # The driver's own collector would otherwise pause it, and be counted against the server.
        gc.collect()
        gc.disable()
        start = time.monotonic()

        async def keep_playing(table: RelayTable, due: float) -> None:
            while max(due, time.monotonic()) < start + seconds:
                await asyncio.sleep(due - time.monotonic())
                self._waits.append(await table.play_hand())
                due += pace

        self._cpu -= cpu_of([self.process])
        self._workers_cpu -= cpu_of(self.process.children())
        await asyncio.gather(
            *(keep_playing(table, start + pace * n / len(self.tables)) for n, table in enumerate(self.tables))
        )
        gc.enable()
        self._cpu += cpu_of([self.process])
        self._workers_cpu += cpu_of(self.process.children())

    def figures(self) -> Figures:
        hands = len(self._waits)
        memory = (self.process.memory_info().rss - self._empty) / (len(self.tables) * SEATS) / 1000
        p50, p99 = (percentile(self._waits, percent) * 1000 for percent in (50, 99))
        return Figures(hands, self._cpu / hands * 1000, self._workers_cpu / hands * 1000, memory, p50, p99)


def cpu_of(processes: Sequence[psutil.Process]) -> float:
    """With that of their children which have ended."""
    return sum(sum(process.cpu_times()[:4]) for process in processes)


async def start_worker(url: str) -> None:
    """It builds its tables once, which is no part of a hand's cost."""
    async with connect(url) as client:
        await client.request("solve", cards=DECK[::8], samples=2)


async def keep_solving(url: str) -> None:
    async with connect(url) as client:
        while True:
            await client.request("solve", cards=DECK[::8], samples=limits.SOLVER_SAMPLES)


async def compare(
    relay: Running, server: Running, kind: type[GameTable], plan: Plan, solver: bool
) -> dict[str, float]:
    floor, game = (
        Load(relay, RelayTable, plan.players, plan.pauses),
        Load(server, kind, plan.players, plan.pauses),
    )
    await floor.open()
    # A shared machine's speed drifts, so the two take turns.
    for turn in range(1, plan.rounds + 1):
        await floor.play(min(plan.seconds, LONGEST_RELAY_ROUND), plan.pace)
        # In this order a single round never needs the sockets of both at once.
        if turn == plan.rounds:
            least = floor.figures().cpu
            await floor.close()
        if turn == 1:
            await game.open()
            await start_worker(server.url)
        solving = [asyncio.create_task(keep_solving(server.url)) for _ in range(2 * solver)]
        await game.play(plan.seconds, plan.pace)
        assert all(task.cancel() for task in solving), "The solver failed."
    figures = game.figures()
    await game.close()
    return {**figures._asdict(), "relay_cpu": least, "ratio": (figures.cpu + figures.workers_cpu) / least}


async def compare_stores(
    on_sqlite: Running, on_postgres: Running, cluster: postgres.Cluster, kind: type[GameTable], plan: Plan
) -> dict[str, float]:
    loads = [Load(server, kind, plan.players, plan.pauses) for server in (on_sqlite, on_postgres)]
    for load, server in zip(loads, (on_sqlite, on_postgres), strict=True):
        await load.open()
        await start_worker(server.url)
    database = psutil.Process(cluster.process.pid)
    database_cpu = -cpu_of([database, *database.children()])
    for _ in range(plan.rounds):
        for load in loads:
            await load.play(plan.seconds, plan.pace)
    database_cpu += cpu_of([database, *database.children()])
    sqlites, figures = (load.figures() for load in loads)
    for load in loads:
        await load.close()
    sqlite_cpu = sqlites.cpu + sqlites.workers_cpu
    return {
        **figures._asdict(),
        "database_cpu": database_cpu / figures.hands * 1000,
        "sqlite_cpu": sqlite_cpu,
        "ratio": (figures.cpu + figures.workers_cpu) / sqlite_cpu,
    }


async def churn(server: Running, players: int, rounds: int) -> None:
    """New clubs come, play a hand and go. The server unloads each a minute later."""
    for number in range(1, rounds + 1):
        start, load = time.monotonic(), Load(server, GameTable, players)
        await load.open()
        await asyncio.gather(*(table.play_hand() for table in load.tables))
        await load.close()
        print(f"round {number}: {load.process.memory_info().rss / 1e6:.1f} MB", flush=True)
        await asyncio.sleep(start + 15 - time.monotonic())


def main(
    players: int = 1000,
    seconds: Annotated[float, typer.Option(help="The length of a round.")] = 20,
    pace: Annotated[float, typer.Option(help="Seconds between a table's hands. 0 plays flat out.")] = 20,
    rounds: Annotated[int, typer.Option(help="Turns that the relay and the server each take.")] = 1,
    runs: Annotated[int, typer.Option(help="Times to measure, each with a new server.")] = 3,
    lean: Annotated[bool, typer.Option(help="Ask for lean views.")] = False,
    pages: Annotated[bool, typer.Option(help="Send all that the web client would.")] = False,
    human: Annotated[
        bool, typer.Option(help="Spread a hand's requests over its time, for the relay too.")
    ] = False,
    solver: Annotated[bool, typer.Option(help="Keep the solver busy.")] = False,
    revision: Annotated[str, typer.Option(help="Run the server of this git revision.")] = "",
    on_postgres: Annotated[
        bool, typer.Option("--postgres", help="Use a new PostgreSQL, and SQLite in place of the relay.")
    ] = False,
    churn_rounds: Annotated[int, typer.Option(help="Instead, watch memory as tables come and go.")] = 0,
) -> None:
    allow_many_sockets()
    if churn_rounds:
        with tempfile.TemporaryDirectory() as folder, server_process(Path(folder)) as server:
            uvloop.run(churn(server, players, churn_rounds))
        return
    kind = PageTable if pages else LeanTable if lean else GameTable
    pauses = [pause * pace / 20 for pause in HUMAN_PAUSES] if human else NO_PAUSES
    plan, measured = Plan(players, seconds, pace, rounds, pauses), []
    for _ in range(runs):
        with ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            source = unpacked(revision, scratch) if revision else None
            server = stack.enter_context(server_process(scratch / "data", source))
            if on_postgres:
                cluster = stack.enter_context(postgres.cluster())
                other = stack.enter_context(server_process(cluster.url()))
                measured.append(uvloop.run(compare_stores(server, other, cluster, kind, plan)))
            else:
                relay = stack.enter_context(listening(sys.executable, "-m", "tools.relay"))
                measured.append(uvloop.run(compare(relay, server, kind, plan, solver)))
    print(f"Medians of {runs}, with their range. {Figures.__doc__}")
    for name in measured[0]:
        values = [figures[name] for figures in measured]
        print(f"  {name}: {median_with_range(values, 2)}")


if __name__ == "__main__":
    typer.run(main)
