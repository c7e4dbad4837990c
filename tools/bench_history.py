"""Times each screen of a long history, and imports of thousands of nights, while a table in the same club plays on.

python -m tools.bench_history [--hands N] [--imports NIGHTS ...] [--keep FOLDER] [--postgres]
"""

import argparse
import asyncio
import os
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import ExitStack, asynccontextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from tools import postgres
from tools.bench_ledger import CLUB, FEATURED, INVITE, PLAYERS, fill, keep_playing
from tools.figures import median_and_worst
from tools.harness import COMMAND, percentile, seat_players, server_process
from twinboard.server.client import Client, connect
from twinboard.storage.ledger.totals import Span
from twinboard.storage.location import Location
from twinboard.storage.reviews import SkillRow
from twinboard.storage.sqlite.store import open_store
from twinboard.storage.store import SaveReview

RUNS = 15
IMPORT_RUNS = 3
UPLOAD_PIECE = 32_000
Requests = list[tuple[str, dict[str, Any]]]


async def add_reviews(folder: Path, hands: int) -> None:
    """Made-up ratings for every hand, since the solver would take hours. Their number is all that matters."""
    rng = random.Random(0)
    async with open_store(folder) as store:
        for span in Span(0, hands).in_pieces(1000):
            reviews = (
                SaveReview(
                    seq,
                    b"{}",
                    [SkillRow(each, False, True, 0.5, -0.5, 1, 0.1) for each in rng.sample(PLAYERS, 6)],
                )
                for seq in range(span.after + 1, span.through + 1)
            )
            await store.club(CLUB).commit(*reviews)


async def screens(client: Client) -> dict[str, Requests]:
    """What each screen asks for, after `periods`."""
    whole = (await client.request("periods"))["seasons"][1]
    season = {"first_night": whole["first"], "last_night": whole["last"]}
    night = dict.fromkeys(season, (await client.request("nights", **season))["last_night"])
    found: dict[str, Requests] = {
        "A night": [
            ("report", {**night, "featured": 0, "chart": False}),
            ("nights", {**night, "featured": FEATURED}),
            ("skill", night),
            ("history", {**night, "kind": "results"}),
        ]
    }
    for label, period in [("a season", season), ("all time", {})]:
        some, player = {**period, "featured": FEATURED}, {"player": PLAYERS[0]}
        found[f"Nights, {label}"] = [("nights", some)]
        found[f"Standings, {label}"] = [
            ("report", {**some, "chart": False}),
            ("nights", {**some, "limit": 0}),
        ]
        found[f"A player, {label}"] = [
            ("report", {**period, **player, "chart": False}),
            ("nights", {**some, **player}),
        ]
        found[f"Skill, {label}"] = [("skill", period)]
    return found


async def seconds(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


async def open_screen(client: Client, requests: Requests) -> None:
    await client.request("periods")
    await asyncio.gather(*(client.request(kind, **fields) for kind, fields in requests))


@asynccontextmanager
async def table_playing(url: str, club: str, invite: str) -> AsyncIterator[list[float]]:
    """Gives the table's waits for its results, in seconds."""
    waits: list[float] = []
    async with seat_players(url, club=(club, invite)) as table:
        play = asyncio.create_task(keep_playing(table, waits))
        yield waits
        play.cancel()


async def time_screens(url: str) -> None:
    async with table_playing(url, CLUB, INVITE) as waits, connect(url, CLUB) as reader:
        await reader.join("Reader", INVITE)
        first = await seconds(open_screen(reader, [("nights", {})]))
        print(f"  Nights, all time, as the first screen since the club was loaded: {first * 1000:.0f} ms")
        print(f"  The club has {(await reader.request('nights'))['played']} nights.")
        for label, requests in (await screens(reader)).items():
            times = [await seconds(open_screen(reader, requests)) * 1000 for _ in range(RUNS)]
            print(f"  {label}: {median_and_worst(times)}")
    print(
        f"  Meanwhile {len(waits)} hands were played, with a p99 wait of {percentile(waits, 99) * 1000:.0f} ms"
    )


def spreadsheet(nights: int) -> bytes:
    rng, lines = random.Random(nights), ["Date," + ",".join(f"Friend {letter}" for letter in "ABCDEFGH")]
    for days_ago in range(nights, 0, -1):
        nets = [rng.randint(-99, 99) for _ in range(7)]
        lines.append(",".join(map(str, [date.today() - timedelta(days_ago + 1), *nets, -sum(nets)])))
    return "\n".join(lines).encode()


async def time_import(url: str, data: bytes) -> tuple[float, ...]:
    """Seconds to preview, to import and to undo, and the table's longest wait."""
    async with connect(url) as host:
        await host.create("Host")
        async with table_playing(url, host.club, host.invite) as waits:
            for offset in range(0, len(data), UPLOAD_PIECE):
                piece = data[offset : offset + UPLOAD_PIECE]
                await host.request("upload", file="file", size=len(data), offset=offset, data=piece)
            previewing = await seconds(host.request("preview_import", file="file"))
            importing = await seconds(host.request("import_results", file="file", key="key"))
            (made,) = (await host.request("imports"))["imports"]
            await asyncio.sleep(0.5)
            undoing = await seconds(host.request("undo_import", seq=made["seq"], reason="Timed"))
            await asyncio.sleep(0.5)
    return previewing, importing, undoing, max(waits)


async def measure(location: Location, hands: int, imports: list[int]) -> None:
    with server_process(location) as server:
        print(f"{hands:,} hands")
        await time_screens(server.url)
        for nights in imports:
            runs = [await time_import(server.url, spreadsheet(nights)) for _ in range(IMPORT_RUNS)]
            previewing, importing, undoing, wait = map(median, zip(*runs, strict=True))
            print(
                f"{nights:,} nights of eight: preview {previewing:.2f} s, import {importing:.2f} s, "
                f"undo {undoing:.2f} s, the table's longest wait {wait:.2f} s"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--imports", type=int, nargs="*", default=[100, 1250, 2500, 5000], metavar="NIGHTS")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where to keep the club for the next run")
    parser.add_argument("--postgres", action="store_true", help="move the club into a new PostgreSQL first")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        filled = arguments.keep or Path(scratch, "filled")
        if not filled.exists():
            asyncio.run(fill(filled, arguments.hands))
            asyncio.run(add_reviews(filled, arguments.hands))
        played: Location = shutil.copytree(filled, Path(scratch, "played"))
        if arguments.postgres:
            database = stack.enter_context(postgres.cluster()).url()
            subprocess.run([*COMMAND, "move", database.text, "--data", str(played)], check=True)
            played = database
        # Or the server's first flush would write the whole copy.
        os.sync()
        asyncio.run(measure(played, arguments.hands, arguments.imports))


if __name__ == "__main__":
    main()
