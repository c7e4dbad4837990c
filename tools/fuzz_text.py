"""Breeds the slowest text that it can for each reader of users' text, and fails on a crash or a slow one.

python -m tools.fuzz_text [ROUNDS [SEED]]
"""

import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from tools import hostile
from twinboard.engine import TwinboardError, characters, parse_cards
from twinboard.engine.notation import parse_deal
from twinboard.engine.position import parse_position
from twinboard.engine.reading import glance
from twinboard.engine.reading.lines import LINE_LENGTH
from twinboard.server.clubs import names
from twinboard.server.protocol import limits
from twinboard.storage.clubs import Player
from twinboard.storage.ledger.csv_export import as_text

TARGET_MS = 20
KEPT = 12
PIECES = [
    *hostile.RUNS.values(),
    *hostile.DEAL.splitlines(True),
    "\u0301",
    "\u0316",
    "\n",
    "options: ",
    "=",
    ")",
    "#",
]


def look_up_and_number(text: str) -> None:
    roster = names.Roster([Player("ian", "Ian", 0)])
    roster.player_named(text)
    roster.add(Player("new", roster.distinct_name(text), 0))
    roster.distinct_name(text)


# Each reader, and the longest text that can reach it over a socket.
READERS: dict[str, tuple[Callable[[str], object], int]] = {
    "deals": (parse_deal, limits.DEAL_LENGTH),
    "positions": (parse_position, limits.DEAL_LENGTH),
    "cards": (parse_cards, limits.DEAL_LENGTH),
    "names": (look_up_and_number, limits.FRAME_BYTES),
    "chat": (lambda text: names.clean(text, "message", limits.CHAT_LENGTH), limits.FRAME_BYTES),
    "spreadsheet cells": (as_text, limits.REASON_LENGTH),
}


def milliseconds(read: Callable[[str], object], text: str) -> float:
    for remembering in (characters.narrowed, characters.folded, glance.count_cards):
        remembering.cache_clear()
    start = time.process_time()
    with suppress(TwinboardError):
        read(text)
    return (time.process_time() - start) * 1000


def mutated(rng: random.Random, text: str, other: str) -> str:
    start, end = sorted(rng.choices(range(len(text) + 1), k=2))
    piece = rng.choice([*PIECES, text[start:end], other[start:end], chr(rng.randrange(0xD800))])
    return text[:start] + piece * rng.choice([1, 2, 30, 400]) + text[rng.choice([start, end]) :]


def slowest(
    rng: random.Random, read: Callable[[str], object], longest: int, rounds: int
) -> tuple[float, str]:
    seeds = [hostile.DEAL, *hostile.sheets(limits.DEAL_LENGTH, LINE_LENGTH).values()]
    seeds += (text for length in (40, 160, 1200, longest) for text in hostile.texts(length).values())
    kept = [(milliseconds(read, text[:longest]), text[:longest]) for text in seeds]
    for _ in range(rounds):
        kept = sorted(kept)[-KEPT:]
        parents = (rng.choice(seeds) if rng.random() < 0.2 else rng.choice(kept)[1] for _ in range(2))
        text = mutated(rng, *parents)[:longest]
        kept.append((milliseconds(read, text), text))
    return max((sorted(milliseconds(read, text) for _ in range(5))[2], text) for _, text in kept)


def main(rounds: int = 5000, seed: int = 0) -> bool:
    times = []
    for name, (read, longest) in READERS.items():
        taken, text = slowest(random.Random(seed), read, longest, rounds)
        print(f"{name:18} {taken:5.1f} ms  {text[:30]!a}", flush=True)
        times.append(taken)
    return max(times) <= TARGET_MS


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
