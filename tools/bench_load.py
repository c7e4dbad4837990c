"""Loads a server from this process over loopback, beside a bare relay with the same traffic."""

import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import psutil
import typer
import uvloop

from tools.harness import Running, listening, percentile, server_process
from tools.load_tables import SEATS, GameTable, RelayTable
from twinboard.server import limits
from twinboard.server.cli.serve import allow_many_sockets
from twinboard.server.client import connect


class Plan(NamedTuple):
    players: int
    seconds: float
    pace: float


async def open_tables(tables: Sequence[RelayTable]) -> None:
    for first in range(0, len(tables), 50):
        await asyncio.gather(*(table.open() for table in tables[first : first + 50]))


async def play(tables: Sequence[RelayTable], plan: Plan) -> list[float]:
    """Each table starts a hand every `pace` seconds, and their starts are spread evenly."""
    waits: list[float] = []
    start = time.monotonic()

    async def keep_playing(table: RelayTable, due: float) -> None:
        while max(due, time.monotonic()) < start + plan.seconds:
            await asyncio.sleep(due - time.monotonic())
            waits.append(await table.play_hand())
            due += plan.pace

    await asyncio.gather(
        *(keep_playing(table, start + plan.pace * n / len(tables)) for n, table in enumerate(tables))
    )
    return waits


async def keep_solving(url: str) -> None:
    async with connect(url) as client:
        while True:
            await client.request(
                "solve", cards=["Ah", "Kh", "Qh", "Jh", "9c", "9d", "2s"], samples=limits.SOLVER_SAMPLES
            )


async def measure(
    label: str, server: Running, kind: type[RelayTable], plan: Plan, solver: Sequence[bool] = (False,)
) -> list[float]:
    """Returns the CPU seconds a hand of each phase."""
    process, costs = psutil.Process(server.process.pid), []
    empty = process.memory_info().rss
    tables = [kind(server.url) for _ in range(-(-plan.players // SEATS))]
    await open_tables(tables)
    # The driver's own collector would otherwise pause it, and be counted against the server.
    gc.collect()
    gc.disable()
    for busy in solver:
        solving = [asyncio.create_task(keep_solving(server.url)) for _ in range(2 * busy)]
        before = sum(process.cpu_times()[:2])
        waits = await play(tables, plan)
        costs.append((sum(process.cpu_times()[:2]) - before) / len(waits))
        assert not any(task.done() for task in solving)
        for task in solving:
            task.cancel()
        memory = (process.memory_info().rss - empty) / (len(tables) * SEATS) / 1000
        p50, p99 = (percentile(waits, percent) * 1000 for percent in (50, 99))
        print(
            f"{label}{' with the solver busy' * busy}: {len(waits):,} hands, {costs[-1] * 1000:.2f} ms of CPU a hand,",
            f"{memory:.0f} KB a player, last commit to result p50 {p50:.0f} ms and p99 {p99:.0f} ms",
            flush=True,
        )
    gc.enable()
    await asyncio.gather(*(table.close() for table in tables))
    return costs


async def churn(server: Running, players: int, rounds: int) -> None:
    """New clubs come, play a hand and go. The server unloads each a minute later."""
    for number in range(1, rounds + 1):
        start = time.monotonic()
        tables = [GameTable(server.url) for _ in range(players // SEATS)]
        await open_tables(tables)
        await asyncio.gather(*(table.play_hand() for table in tables))
        await asyncio.gather(*(table.close() for table in tables))
        print(
            f"round {number}: {psutil.Process(server.process.pid).memory_info().rss / 1e6:.1f} MB", flush=True
        )
        await asyncio.sleep(start + 15 - time.monotonic())


def main(
    players: int = 1000,
    seconds: float = 40,
    pace: Annotated[float, typer.Option(help="Seconds between a table's hands. 0 plays flat out.")] = 20,
    solver: Annotated[bool, typer.Option(help="Measure again with the solver kept busy.")] = False,
    churn_rounds: Annotated[int, typer.Option(help="Instead, watch memory as tables come and go.")] = 0,
) -> None:
    allow_many_sockets()
    plan = Plan(players, seconds, pace)
    with tempfile.TemporaryDirectory() as folder, server_process(Path(folder)) as server:
        if churn_rounds:
            uvloop.run(churn(server, players, churn_rounds))
            return
        with listening(sys.executable, "-m", "tools.relay") as relay:
            (floor,) = uvloop.run(
                measure("relay", relay, RelayTable, plan._replace(seconds=min(seconds, 40)))
            )
        cost, *_ = uvloop.run(measure("twinboard", server, GameTable, plan, (False, True)[: 1 + solver]))
        print(f"twinboard takes {cost / floor:.1f} times the relay's CPU")


if __name__ == "__main__":
    typer.run(main)
