"""Sends every request type the worst frames that fit, and reports how long each holds the event loop.

python -m tools.bench_stalls

The sender shares the server's loop, so its own work is counted too. Exits with 1 if any request is over the target.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import msgspec
import uvloop
from msgspec import inspect

from tools import bench_ledger, hostile
from twinboard.engine import DECK, parse_deals, profile
from twinboard.engine.reading.lines import LINE_LENGTH
from twinboard.server.api.routing import ROUTES
from twinboard.server.app import running
from twinboard.server.cli.serve import tune_garbage_collector
from twinboard.server.client import Client, connect
from twinboard.server.protocol import limits
from twinboard.server.settings import Settings

TARGET_MS = 20
RUNS = 5
# The slowest frames of a first pass are sent again, and their median is the figure.
FINALISTS = 3
ROOM = limits.FRAME_BYTES - 1500
ENTRIES = ("create", "join", "resume", "claim", "screen")
# These cost what the ledger holds, so they are sent to a club with a long one.
LEDGER_READS = (
    "standings",
    "report",
    "nights",
    "history",
    "export",
    "fairness",
    "record",
    "periods",
    "hashes",
)
LEDGER_HANDS = 2000
Fields = dict[str, Any]

STRUCTURES: dict[str, object] = {
    "empty arrays": [[]] * (ROOM // 3),
    "empty objects": [{}] * (ROOM // 3),
    "numbers": [0] * (ROOM // 2),
    "many keys": {str(key): 0 for key in range(ROOM // 9)},
    "deepest nesting": [msgspec.Raw(b"[" * 14 + b"]" * 14)] * (ROOM // 29),
    "too deep": msgspec.Raw(b"[" * (ROOM // 2) + b"]" * (ROOM // 2)),
    "long numbers": [msgspec.Raw(b"9" * 4000)] * (ROOM // 4001),
    "a lone surrogate, last": [*[0] * (ROOM // 2), msgspec.Raw(rb'"\ud800"')],
    "whole decks": {"top": DECK * 80, "middle": DECK * 80, "bottom": DECK * 80},
    "a deck": DECK,
}


def costliest_valid() -> dict[str, Fields]:
    """Fields that are accepted, and then take the most work."""
    deck = [*DECK[:50]]
    deck[4:4], deck[20:20] = ["X1"], ["X2"]
    rows = (deck[at : at + 7] for at in range(0, 42, 7))
    lines = [
        f"{chr(0xFDFA) * 39}{seat}: {r[0]} / {r[1]} {r[2]} / {' '.join(r[3:])}" for seat, r in enumerate(rows)
    ]
    text = "\n".join(
        ["game: taiwanese-jokers", *lines, *(f"board: {' '.join(deck[at : at + 5])}" for at in (42, 47))]
    )
    (wild,) = parse_deals(text)
    open_rows = {"top": ["X1"], "middle": ["X2", "2c", "3c"], "bottom": ["4d", "5d"]}
    return {
        "score": {"text": text},
        "book": {"text": text, "add": True},
        "appraise": {"rules": profile("pineapple-jokers"), "rows": open_rows},
        "chances": {"rules": wild.rules, "sets": wild.deal.sets, "boards": wild.deal.boards},
        "solve": {"cards": DECK[:7], "samples": 2},
        "hashes": {"seqs": list(range(500))},
        "history": {"limit": 100, "player": bench_ledger.PLAYERS[0], "opponent": None, "table": None},
        "enter_results": {
            "nets": [{"name": f"Guest {n}", "points": 0} for n in range(limits.PLAYERS_IN_RESULTS)]
        },
        "report": {"through": 1000},
    }


def variations(kind: str) -> Iterator[tuple[str, Fields]]:
    """Each field in turn holds each hostile value, at the lengths where some check lets it through."""
    yield "valid", {}
    request = inspect.type_info(ROUTES[kind].request)
    assert isinstance(request, inspect.StructType)
    for field in ["type", "id", "unknown", *(field.name for field in request.fields)]:
        for name, value in STRUCTURES.items():
            yield f"{field}: {name}", {field: value}
    for each in request.fields:
        if not isinstance(each.type, inspect.StrType | inspect.UnionType):
            continue
        longest = getattr(each.type, "max_length", None)
        for length in [longest] if longest else [40, 160, 256, 300, 800, 1200]:
            for name, text in hostile.texts(length).items():
                yield f"{each.name}: {length} of {name}", {each.name: text}
        for name, text in hostile.texts(ROOM // 4).items():
            repeats = ROOM // len(msgspec.json.encode(text))
            yield f"{each.name}: a frame of {name}", {each.name: text * repeats}
        if longest == limits.DEAL_LENGTH:
            for name, text in hostile.sheets(longest, LINE_LENGTH).items():
                yield f"{each.name}: {name}", {each.name: text}


async def longest_hold(client: Client, frame: bytes) -> float:
    """The longest that a millisecond's sleep took, in milliseconds, until the frame was answered."""
    answered, longest = asyncio.Event(), 0.0
    client.on_message = lambda message: answered.set() if message["type"] in ("ok", "error") else None
    await client.socket.send(frame, text=True)
    finished = False
    while not finished:
        finished, start = answered.is_set(), time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    return longest * 1000


class Bench:
    def __init__(self, url: str, host: Client) -> None:
        self.url, self.host = url, host

    async def worst_of(self, kind: str) -> tuple[float, str, int]:
        usual = {"id": 0, "type": kind, **await self._usual_fields(), **costliest_valid().get(kind, {})}
        frames = {name: msgspec.json.encode({**usual, **fields}) for name, fields in variations(kind)}
        frames = {name: frame for name, frame in frames.items() if len(frame) <= limits.FRAME_BYTES}
        first_pass = {name: await self._time(kind, frame) for name, frame in frames.items()}
        medians = {
            name: median([await self._time(kind, frames[name]) for _ in range(RUNS)])
            for name in sorted(first_pass, key=first_pass.__getitem__)[-FINALISTS:]
        }
        worst = max(medians, key=medians.__getitem__)
        print(
            f"{kind:14} {medians[worst]:5.1f} ms (once {max(first_pass.values()):5.1f})  {worst}", flush=True
        )
        return medians[worst], kind, len(frames)

    async def _time(self, kind: str, frame: bytes) -> float:
        if kind not in ENTRIES:
            return await longest_hold(self.host, frame)
        async with connect(self.url, None if kind == "create" else self.host.club) as stranger:
            return await longest_hold(stranger, frame)

    async def _usual_fields(self) -> Fields:
        host, table = self.host, await self.host.open_table()
        await host.sit(table)
        await host.request("follow")
        return {
            **dict.fromkeys(["name", "reason", "text", "code"], "Ana"),
            **dict.fromkeys(["hand", "seq", "points", "timer"], 1),
            **dict.fromkeys(["key", "file", "season"], "Ana"),
            **dict.fromkeys(["night", "first"], "2026-01-02"),
            "zone": "Asia/Taipei",
            "size": 1,
            "offset": 0,
            "data": "",
            "invite": host.invite,
            "token": host.token,
            "table": table,
            "player": host.player,
            "opponent": (await host.request("add_player", name="Ben"))["player"],
            "into": None,
            "away": False,
            "format": "csv",
            "game": "taiwanese",
        }


async def measure(folder: Path) -> bool:
    await bench_ledger.fill(folder, LEDGER_HANDS)
    async with running(Settings(port=0, data=folder, rate_limits=False)) as app:
        tune_garbage_collector()
        results = []
        for kind in sorted(ROUTES):
            async with connect(app.url, bench_ledger.CLUB if kind in LEDGER_READS else None) as host:
                if kind in LEDGER_READS:
                    await host.join("Mei", bench_ledger.INVITE)
                else:
                    await host.create("Mei")
                    await host.request("book", text=hostile.DEAL, add=True)
                results.append(await Bench(app.url, host).worst_of(kind))
    longest, kind, _ = max(results)
    frames = sum(count for *_, count in results)
    print(f"{len(results)} types, {frames:,} frames. The longest hold is {longest:.1f} ms, by {kind}.")
    return longest <= TARGET_MS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not uvloop.run(measure(Path(scratch))))
