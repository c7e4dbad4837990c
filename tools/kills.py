"""Kills a real server at random moments under play, and checks what it had acknowledged.

python -m tools.kills [KILLS [SEED]]
"""

import asyncio
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from websockets import WebSocketException

from tools.evening import Evening
from tools.harness import server_process
from twinboard.engine import PROFILES
from twinboard.server.client import connect
from twinboard.server.clubs.verify import verify_store
from twinboard.storage.sqlite.store import read_store

CLUB = "the-club-that-is-killed"
# Verifying after every kill would grow slow, so the folder is replaced this often.
KILLS_A_FOLDER = 5


async def _play(url: str, evening: Evening, token: str) -> None:
    # A kill can also land while a friend is still connecting.
    with suppress(OSError, WebSocketException):
        async with connect(url, CLUB) as client:
            await evening.play_until_cut_off(client, token)


async def run(kills: int, seed: int = 0) -> tuple[int, int]:
    """Returns how many hands and acknowledged moves were checked."""
    rng, hands, moves = random.Random(seed), 0, 0
    for first in range(0, kills, KILLS_A_FOLDER):
        with tempfile.TemporaryDirectory() as scratch:
            evening, folder = Evening(CLUB), Path(scratch)
            for _ in range(min(KILLS_A_FOLDER, kills - first)):
                with server_process(folder) as server:
                    if not evening.tokens:
                        await evening.begin(server.url, PROFILES)
                    playing = asyncio.gather(*(_play(server.url, evening, token) for token in evening.tokens))
                    await asyncio.sleep(0.05 + rng.random() * 0.35)
                    server.process.kill()
                    await playing
                async with read_store(folder) as store:
                    await verify_store(store, None, lambda done, total: None)
                    settled = await evening.check(store)
            hands, moves = hands + settled, moves + len(evening.moves)
    return hands, moves


if __name__ == "__main__":
    count, *rest = map(int, sys.argv[1:] or ["200"])
    print(
        "{} kills lost nothing of {:,} hands and {:,} acknowledged moves".format(
            count, *asyncio.run(run(count, *rest))
        )
    )
