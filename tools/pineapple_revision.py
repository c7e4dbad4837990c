"""The Pineapple bot of a git revision, asked for its moves in a process of its own."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from msgspec import json

from tools.revisions import ROOT, unpacked
from twinboard.engine.deal import Rows
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.strategy.pineapple import choose, warm_up
from twinboard.engine.strategy.suggestion import Level

# To the move, and the milliseconds of processor time that it took.
TimedChoice: TypeAlias = Callable[[Pineapple, SeatView, Level, int], tuple[Rows, float]]


def timed_choice(rules: Pineapple, view: SeatView, level: Level, seed: int) -> tuple[Rows, float]:
    started = time.process_time()
    move = choose(rules, view, level, seed)
    return move, 1000 * (time.process_time() - started)


@contextmanager
def timed_choice_at(revision: str) -> Iterator[TimedChoice]:
    """Runs this file with the revision's engine in place of the working tree's."""
    with TemporaryDirectory() as folder:
        source = unpacked(revision, Path(folder))
        # A regular package comes before the installed one, which is a namespace.
        (source / "twinboard" / "__init__.py").touch()
        with subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, source)))},
            bufsize=0,
        ) as process:

            def ask(rules: Pineapple, view: SeatView, level: Level, seed: int) -> tuple[Rows, float]:
                assert process.stdin is not None
                assert process.stdout is not None
                process.stdin.write(json.encode((rules, view, level, seed)) + b"\n")
                if not (answer := process.stdout.readline()):
                    sys.exit(f"The bot of the revision {revision} stopped.")
                return json.decode(answer, type=tuple[Rows, float])

            yield ask


def answer_questions() -> None:
    for number, line in enumerate(sys.stdin):
        rules, view, level, seed = json.decode(line, type=tuple[Pineapple, SeatView, Level, int])
        if number == 0:
            warm_up(rules)
        print(json.encode(timed_choice(rules, view, level, seed)).decode(), flush=True)


if __name__ == "__main__":
    answer_questions()
