"""Times `twinboard verify` beside the release's, on a folder and on an export of the same hands.

python -m tools.bench_verify [HANDS ...] [--keep FOLDER] [--runs N] [--no-release]

Run it from a clone, since the release's code comes from `git archive`. Each version writes its own folder and export.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from tools.figures import median_with_range
from tools.harness import COMMAND
from tools.revisions import RELEASE, ROOT, unpacked

_FILL = (
    "import asyncio, pathlib, sys; from tools.bench_ledger import fill;"
    " asyncio.run(fill(pathlib.Path(sys.argv[1]), int(sys.argv[2])))"
)


class Version(NamedTuple):
    """A command that runs in `source` runs this version."""

    name: str
    source: Path


class Run(NamedTuple):
    """`cpu` and `megabytes` are those of all its processes together."""

    seconds: float
    cpu: float
    megabytes: float


def filled(version: Version, scratch: Path, hands: int) -> dict[str, Path]:
    """A folder and its export, made unless an earlier run finished them."""
    folder = scratch / f"{version.name}-{hands}"
    export = folder.with_suffix(".jsonl")
    if not export.exists():
        subprocess.run([sys.executable, "-c", _FILL, folder, str(hands)], cwd=version.source, check=True)
        exporting: list[str | Path] = [*COMMAND, "export", export, "--data", folder]
        subprocess.run(exporting, cwd=version.source, check=True, capture_output=True)
    return {"folder": folder, "export": export}


def timed_verify(version: Version, target: Path) -> Run:
    arguments = ["--data", str(target)] if target.is_dir() else [str(target)]
    before, start, most = os.times(), time.perf_counter(), 0
    with subprocess.Popen(
        [*COMMAND, "verify", *arguments], cwd=version.source, stdout=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                parent = psutil.Process(process.pid)
                most = max(most, sum(each.memory_info().rss for each in (parent, *parent.children())))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.25)
    seconds, after = time.perf_counter() - start, os.times()
    assert process.returncode == 0, f"{target} did not verify."
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Run(seconds, cpu, most / 2**20)


def described(runs: list[Run]) -> str:
    seconds, cpu, megabytes = zip(*runs, strict=True)
    return f"{median_with_range(seconds, 1)} s, {median(cpu):.1f} s of CPU, {max(megabytes):.0f} MB at most"


def measure(versions: list[Version], scratch: Path, hands: int, repeats: int) -> None:
    targets = {version: filled(version, scratch, hands) for version in versions}
    for version in versions:
        subprocess.run([*COMMAND, "--version"], cwd=version.source, check=True, capture_output=True)
    print(f"{hands:,} hands on {os.cpu_count()} cores, the median of {repeats} with the range")
    for kind in ("folder", "export"):
        runs: dict[Version, list[Run]] = {version: [] for version in versions}
        # In turns, so that a busy moment falls on both.
        for _ in range(repeats):
            for version in versions:
                runs[version].append(timed_verify(version, targets[version][kind]))
        for version in versions:
            print(f"  {kind}, {version.name}: {described(runs[version])}", flush=True)
        if len(versions) == 2:
            release, current = (median(run.seconds for run in runs[version]) for version in versions)
            print(f"  {kind}: {release / current:.1f} times as fast", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time verify beside the release's.")
    parser.add_argument("hands", type=int, nargs="*", default=[10_000])
    parser.add_argument(
        "--keep", type=Path, help="a folder in which to keep the ledgers, and find them again"
    )
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--no-release", action="store_true", help="time only this version")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = (options.keep or Path(temporary)).resolve()
        scratch.mkdir(parents=True, exist_ok=True)
        # An installed copy starts from bytecode, so both versions are given it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
        versions = [] if options.no_release else [Version("release", unpacked(RELEASE, scratch))]
        for hands in options.hands:
            measure([*versions, Version("current", ROOT)], scratch, hands, options.runs)


if __name__ == "__main__":
    main()
