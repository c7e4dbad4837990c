"""A club of 500 who have mixed at random: its disk, what arrivals send, holds of the loop, and long replies.

python -m tools.bench_large_club [--keep FOLDER]

The server has a process of its own, in which a millisecond's sleep is timed over and over. Exits with 1 if any
median is over its target.
"""

import argparse
import asyncio
import multiprocessing
import os
import random
import shutil
import string
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from datetime import date, timedelta
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from typing import Any

import msgspec
import uvloop
import websockets

from tools.bench_ledger import CLUB, FEATURED, INVITE, fill
from tools.figures import median_with_range
from tools.harness import seat_players
from twinboard.server.app import running
from twinboard.server.cli.serve import tune_garbage_collector
from twinboard.server.client import Client, connect
from twinboard.server.clubs.tokens import NewDevice, hashed
from twinboard.server.settings import Settings
from twinboard.storage.sqlite.database import FILE_NAME
from twinboard.storage.sqlite.store import open_store
from twinboard.storage.store import AddDevice

MEMBERS, PAGES, HANDS, RUNS = 500, 200, 6000, 3
NEWCOMERS = 20
TABLE_HANDS = 10
SECONDS_BETWEEN_ARRIVALS = 0.025
TARGETS = {"bytes a hand": 4096, "MB sent to arrivals": 50, "ms, the longest hold": 20, "clients dropped": 0}
SLOW_READER_PAUSE = 0.02
_rng = random.Random(0)
PLAYERS = ["".join(_rng.choices(string.ascii_lowercase, k=10)) for _ in range(MEMBERS)]
Fields = dict[str, Any]


def token_of(player: str) -> str:
    return player * 4


async def fill_club(folder: Path) -> None:
    await fill(folder, HANDS, PLAYERS)
    async with open_store(folder) as store:
        devices = (NewDevice(hashed(token_of(player)), "").of(player, "join") for player in PLAYERS)
        await store.club(CLUB).commit(*map(AddDevice, devices))


def serve(folder: Path, pipe: Connection) -> None:
    """Sends its address, and then answers each message with the longest hold since the last, until `None` comes."""

    async def watch() -> None:
        async with running(Settings(port=0, data=folder, rate_limits=False)) as app:
            tune_garbage_collector()
            pipe.send(app.url)
            longest = 0.0
            while True:
                start = time.perf_counter()
                await asyncio.sleep(0.001)
                longest = max(longest, time.perf_counter() - start)
                if pipe.poll():
                    if pipe.recv() is None:
                        return
                    pipe.send(longest * 1000)
                    longest = 0.0

    uvloop.run(watch())


class Server:
    """`holds` has the longest hold of the loop, in milliseconds, during each thing that was watched."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self.url: str = pipe.recv()
        self.holds: dict[str, float] = {}
        self.waits: dict[str, float] = {}

    @asynccontextmanager
    async def watching(self, label: str) -> AsyncIterator[None]:
        await self._longest_hold()
        start = time.perf_counter()
        yield
        self.waits[label] = (time.perf_counter() - start) * 1000
        self.holds[label] = await self._longest_hold()

    async def _longest_hold(self) -> float:
        self._pipe.send("longest hold")
        return float(await asyncio.to_thread(self._pipe.recv))


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=serve, args=(folder, theirs))
    process.start()
    try:
        yield Server(ours)
    finally:
        ours.send(None)
        process.join()


class _Kind(msgspec.Struct):
    type: str


class Page:
    """A club's page. It only counts what it is sent, so that it leaves the processor to the server."""

    def __init__(self, socket: websockets.ClientConnection) -> None:
        self.socket = socket
        self.bytes = 0
        self._replies: asyncio.Queue[str] = asyncio.Queue()
        self.reading = asyncio.create_task(self._read())

    async def open(self, **sign_in: str) -> None:
        requests: list[Mapping[str, object]] = [
            {"type": "ping"},
            sign_in,
            {"type": "follow", "changes": True},
            {"type": "follow_ledger"},
            {"type": "standings"},
        ]
        for fields in requests:
            await self.ask(fields)

    async def ask(self, fields: Mapping[str, object]) -> None:
        await self.socket.send(msgspec.json.encode({"id": 0, **fields}), text=True)
        assert await self._replies.get() == "ok", fields

    async def _read(self) -> None:
        async for frame in self.socket:
            self.bytes += len(frame)
            if (kind := msgspec.json.decode(frame, type=_Kind).type) in ("ok", "error"):
                self._replies.put_nowait(kind)


def socket_to(server: Server, **options: Any) -> websockets.connect:  # noqa: ANN401
    address = f"{server.url.replace('http', 'ws', 1)}/ws/{CLUB}"
    return websockets.connect(address, compression=None, max_size=None, **options)


async def arrive(server: Server, stack: AsyncExitStack) -> list[Page]:
    """Most are members already, and the last few join."""
    sign_ins = [{"type": "resume", "token": token_of(player)} for player in PLAYERS[: PAGES - NEWCOMERS]]
    sign_ins += ({"type": "join", "name": f"Newcomer {n}", "invite": INVITE} for n in range(NEWCOMERS))
    pages = []
    for sign_in in sign_ins:
        pages.append(page := Page(await stack.enter_async_context(socket_to(server))))
        await page.open(**sign_in)
        await asyncio.sleep(SECONDS_BETWEEN_ARRIVALS)
    await asyncio.sleep(0.5)
    return pages


async def reads(host: Client) -> dict[str, tuple[str, Fields]]:
    night = dict.fromkeys(["first_night", "last_night"], (await host.request("periods"))["latest_night"])
    middle = {"after": HANDS // 4 + 7, "through": HANDS * 3 // 4 + 7}
    on_a_page = {"featured": FEATURED, "chart": False}
    return {
        "nights, whole": ("nights", {}),
        "nights, as a page asks": ("nights", {"featured": FEATURED, "limit": 15}),
        "nights, one night": ("nights", night),
        "report, whole": ("report", {}),
        "report, whole, half the hands": ("report", middle),
        "report, as a page asks": ("report", on_a_page),
        "report, one night": ("report", {**night, **on_a_page}),
        "report, one player": ("report", {"player": PLAYERS[1], "chart": False}),
        "standings": ("standings", {}),
        "periods": ("periods", {}),
        "history": ("history", {"limit": 100}),
        "history, one pair": ("history", {"player": PLAYERS[1], "opponent": PLAYERS[2]}),
        "record": ("record", {"seq": HANDS}),
        "fairness": ("fairness", {}),
        "export, csv": ("export", {"format": "csv"}),
        "export, hands": ("export", {"format": "hands"}),
        "export, the first of jsonl": ("export", {"format": "jsonl"}),
        "export, the last of jsonl": ("export", {"format": "jsonl", "after": HANDS - 10}),
        "find_player": ("find_player", {"name": PLAYERS[-1]}),
    }


def spreadsheet() -> bytes:
    """Twenty nights of four members and two guests."""
    names = [*PLAYERS[:4], "Guest A", "Guest B"]
    nights = (f"{date(2019, 1, 1) + timedelta(day)},{day},{-day},5,-5,9,-9" for day in range(1, 21))
    return "\n".join([f"Date,{','.join(names)}", *nights]).encode()


async def ask_everything(server: Server, host: Client) -> None:
    async def watched(label: str, kind: str, /, **fields: object) -> Fields:
        async with server.watching(label):
            return await host.request(kind, **fields)

    for label, (kind, fields) in (await reads(host)).items():
        await watched(label, kind, **fields)
    await watched("void", "void", seq=HANDS, reason="Misdeal")
    await watched("merge", "merge", player=PLAYERS[-1], into=PLAYERS[-2], reason="One person")
    await watched("close_period", "close_period", name="Spring")
    await host.request("upload", file="file", size=len(spreadsheet()), offset=0, data=spreadsheet())
    await watched("preview_import", "preview_import", file="file")
    made = await watched("import_results", "import_results", file="file", key="key")
    await watched("undo_import", "undo_import", seq=made["seq"], reason="Timed")
    await watched("report, whole, after corrections", "report")
    await watched("rename", "rename", name="Renamed")
    await watched("remove", "remove", player=PLAYERS[-3])


async def read_slowly(server: Server) -> bool:
    """Whether the longest replies, asked for together, reach a client that takes 3 MB a second."""
    async with socket_to(server, max_queue=1) as socket:
        requests: list[Fields] = [
            {"type": "resume", "token": token_of(PLAYERS[0])},
            {"type": "report"},
            {"type": "export", "format": "jsonl", "after": HANDS - 10},
        ]
        for fields in requests:
            await socket.send(msgspec.json.encode({"id": 0, **fields}), text=True)
        try:
            for _ in requests:
                async for _ in socket.recv_streaming():
                    await asyncio.sleep(SLOW_READER_PAUSE)
        except websockets.ConnectionClosed:
            return False
        return True


async def one_run(server: Server) -> tuple[float, int]:
    """The megabytes that arrivals were sent, and how many clients were dropped."""
    async with connect(server.url, CLUB) as host:
        async with server.watching("loading the club"):
            await host.resume(token_of(PLAYERS[0]))
        async with AsyncExitStack() as stack:
            async with server.watching("arrivals"):
                pages = await arrive(server, stack)
            megabytes = sum(page.bytes for page in pages) / 1e6
            await ask_everything(server, host)
            invite = (await host.request("rotate_invite"))["invite"]
            async with server.watching("a table's hands"), seat_players(server.url, (CLUB, invite)) as table:
                for _ in range(TABLE_HANDS):
                    await table.play_hand()
            async with server.watching("whole views for every page"):
                for page in pages:
                    await page.ask({"type": "follow"})
                await host.request("rename_club", name="Renamed")
                await asyncio.sleep(1)
            async with server.watching("a slow reader"):
                dropped = int(not await read_slowly(server))
            dropped += sum(page.reading.done() for page in pages)
            async with server.watching("departures"):
                await stack.aclose()
        # Last, because it sets the solver to rating the hands.
        async with server.watching("skill"):
            await host.request("skill")
    return megabytes, dropped


def measure(filled: Path, scratch: Path) -> bool:
    figures, holds, waits = (defaultdict[str, list[float]](list) for _ in range(3))
    for run in range(RUNS):
        folder = shutil.copytree(filled, scratch / f"run-{run}")
        # Or the server's first flush would write the whole copy.
        os.sync()
        with serving(folder) as server:
            megabytes, dropped = uvloop.run(one_run(server))
        size = (folder / FILE_NAME).stat().st_size / HANDS
        for label, value in zip(TARGETS, (size, megabytes, max(server.holds.values()), dropped), strict=True):
            figures[label].append(value)
        for label, hold in server.holds.items():
            holds[label].append(hold)
            waits[label].append(server.waits[label])
    print(f"{MEMBERS} members, {HANDS:,} hands and {PAGES} pages. Medians of {RUNS} runs, with ranges.\n")
    print(f"{'':36}{'holds the loop, ms':22}takes, ms")
    for label in holds:
        print(f"{label:36}{median_with_range(holds[label], 1):22}{median_with_range(waits[label])}")
    print()
    for label, target in TARGETS.items():
        print(f"{median_with_range(figures[label], 1)} {label}. The target is at most {target:,}.")
    return all(median(figures[label]) <= target for label, target in TARGETS.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where to keep the club for the next run")
    keep = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        filled = keep or Path(scratch, "filled")
        if not filled.exists():
            asyncio.run(fill_club(filled))
        sys.exit(not measure(filled, Path(scratch)))


if __name__ == "__main__":
    main()
