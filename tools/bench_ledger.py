"""Times the ledger's reads at each size, while a table in the same club plays on.

python -m tools.bench_ledger [HANDS ...]
"""

import asyncio
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tools.figures import median_and_worst
from tools.harness import COMMAND, Seated, percentile, seat_players, server_process
from twinboard.engine import Rows, shuffled
from twinboard.engine.entrants import Entrant
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.server.client import Client, connect
from twinboard.server.tables.machine.hand import Hand
from twinboard.server.tables.machine.state import Table
from twinboard.server.tables.runner import saving
from twinboard.storage.clubs import ClubRow, Player
from twinboard.storage.ledger.events import HandPlayed
from twinboard.storage.ledger.records import NO_HASH, RECORD_VERSION, Body, seal
from twinboard.storage.sqlite.database import FILE_NAME
from twinboard.storage.sqlite.store import open_store
from twinboard.storage.store import (
    AddClub,
    AppendRecord,
    SavePlayer,
)

CLUB, INVITE, MINUTE = "benchmark-club-0000001", "invite", 60_000
HANDS_A_NIGHT = 200
# A page asks for so many players in its charts and its matrix.
FEATURED = 20
# 8 in the evening in UTC, early in 2020.
FIRST_NIGHT = 1_577_995_200_000
PLAYERS = [f"player{letter * 4}" for letter in "abcdefghij"]


def random_hand(rng: random.Random, number: int, players: list[str] = PLAYERS) -> HandPlayed:
    game, seed = Taiwanese(), rng.randbytes(32).hex()
    entropies = [rng.randbytes(16).hex() for _ in range(6)]
    hand = game.start(shuffled(game.deck, seed, entropies), 6)
    for seat, cards in enumerate(hand.hands):
        hand = hand.play(seat, Rows(cards[:1], cards[1:3], cards[3:]))
    deal = hand.showdown()
    seats = zip(rng.sample(players, 6), entropies, deal.sets, strict=True)
    entrants = tuple(Entrant(player, player[4:].title(), entropy, (rows,)) for player, entropy, rows in seats)
    return HandPlayed(
        "taiwanese", game, entrants, deal.boards, game.score(deal).pairs, -1, "benchtable", number, seed
    )


def time_of(seq: int) -> int:
    night, hand = divmod(seq - 1, HANDS_A_NIGHT)
    return FIRST_NIGHT + (night * 3 * 24 * 60 + hand) * MINUTE


async def fill(folder: Path, hands: int, players: list[str] = PLAYERS) -> None:
    """Six of the friends play a hand a minute, every third night."""
    rng, key, previous = random.Random(hands), Ed25519PrivateKey.generate(), NO_HASH
    async with open_store(folder) as store:
        club = store.club(CLUB)
        await club.commit(
            AddClub(ClubRow(CLUB, "Benchmark", players[0], INVITE, key.private_bytes_raw(), 0)),
            *(SavePlayer(Player(player, player, 0)) for player in players),
        )
        writes = []
        for seq in range(1, hands + 1):
            hand = random_hand(rng, seq, players)
            record = seal(Body(CLUB, seq, time_of(seq), previous, hand, RECORD_VERSION), key)
            previous = record.receipt.hash
            writes.append(AppendRecord(record))
            if seq % 500 == 0 or seq == hands:
                await club.commit(*writes)
                writes.clear()
        last = Hand(hand.hand, hand.game, hand.rules, hand.seed, hand.players, hand.button)
        await club.commit(
            saving(Table(hand.table, 1, hand.game, hand.rules, 0, hand.seed, hand=last, closed=True))
        )


async def time_reads(client: Client, hands: int) -> None:
    middle, (mei, ben, *_) = hands // 2, PLAYERS
    reads: list[tuple[str, str, dict[str, object]]] = [
        ("standings", "standings", {}),
        ("all-time report with chart", "report", {}),
        (
            "report over half the dates",
            "report",
            {"since": time_of(middle // 2 + 77), "until": time_of(middle * 3 // 2)},
        ),
        ("report over 1,000 hands", "report", {"after": middle, "through": middle + 1000}),
        ("first page of history", "history", {}),
        ("last page of history", "history", {"through": 25}),
        ("Home Runs of one pair", "history", {"player": mei, "opponent": ben, "sweep": "for"}),
        (
            "a filter that nothing matches",
            "history",
            {"player": mei, "opponent": client.player, "game": "taiwanese"},
        ),
    ]
    for label, kind, fields in reads:
        times = []
        for _ in range(15):
            start = time.perf_counter()
            await client.request(kind, **fields)
            times.append((time.perf_counter() - start) * 1000)
        print(f"  {label}: {median_and_worst(times)}")


def time_command(label: str, *arguments: str | Path) -> None:
    start = time.perf_counter()
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, label
    print(f"  {label}: {time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:.0f} MB at most")


async def keep_playing(table: Seated, waits: list[float]) -> None:
    while True:
        waits.append(await table.play_hand())
        await asyncio.sleep(0.2)


async def measure(folder: Path, hands: int) -> None:
    await fill(folder, hands)
    print(f"{hands:,} hands: {(folder / FILE_NAME).stat().st_size / hands:,.0f} bytes a hand")
    with server_process(folder) as server:
        async with (
            seat_players(server.url, club=(CLUB, INVITE)) as table,
            connect(server.url, CLUB) as reader,
        ):
            await reader.join("Reader", INVITE)
            waits: list[float] = []
            play = asyncio.create_task(keep_playing(table, waits))
            await time_reads(reader, hands)
            for label, *arguments in [
                ("export csv", "export", os.fspath(folder / "all.csv")),
                ("export jsonl", "export", os.fspath(folder / "all.jsonl")),
            ]:
                await asyncio.to_thread(time_command, label, *arguments, "--data", folder)
            play.cancel()
    print(
        f"  meanwhile {len(waits)} hands were played, with a p99 wait of {percentile(waits, 99) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or ["10000", "100000"]):
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(measure(Path(scratch), size))
