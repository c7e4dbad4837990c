import sys
import time
from itertools import count

from tools.simulation.run import LIVES, simulate


def main(wanted: int = 100_000, first_seed: int = 0) -> None:
    hands, start = 0, time.process_time()
    for seeds, seed in enumerate(count(first_seed), start=1):
        hands += simulate(seed).hands
        if hands >= wanted or seeds % 50 == 0:
            cpu = time.process_time() - start
            print(
                f"seeds to {seed}: {hands:,} hands, {seeds * LIVES:,} crashes, {cpu:.0f} s of CPU", flush=True
            )
        if hands >= wanted:
            return


main(*map(int, sys.argv[1:]))
