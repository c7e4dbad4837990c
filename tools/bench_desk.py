"""Times the practice desk's first ranking, over a socket: `python -m tools.bench_desk`."""

import asyncio
import tempfile
import time
from pathlib import Path

from tools.figures import median_and_worst
from tools.harness import server_process
from twinboard.server.client import connect

# As the desk's first step.
SAMPLES = 10_000


async def measure(url: str) -> None:
    times = []
    async with connect(url) as client:
        for _ in range(21):
            start = time.perf_counter()
            cards = (await client.request("practice"))["cards"]
            await client.request("solve", cards=cards, samples=SAMPLES)
            times.append((time.perf_counter() - start) * 1000)
    print(f"first after a start: {times[0]:.0f} ms; then {median_and_worst(times[1:])}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, server_process(Path(folder)) as server:
        asyncio.run(measure(server.url))
