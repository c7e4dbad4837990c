"""`twinboard solve`"""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer
from rich.console import RenderableType
from rich.table import Table

from twinboard.engine.cards import Cards, parse_cards, plain
from twinboard.engine.errors import NotationError, TwinboardError
from twinboard.engine.games import DEFAULT_PROFILE, profile
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.server.cli.reading import read_text
from twinboard.server.cli.terminal import console, print_json

if TYPE_CHECKING:
    from multiprocessing.synchronize import Barrier

    from twinboard.engine.strategy.taiwanese import Solution
    from twinboard.engine.strategy.taiwanese.solver import Mapper

# Windows cannot wait on a larger pool.
_MOST_WORKERS = 61


def solve(
    cards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CARDS]", help="Seven cards. Without them, a hand on each line of standard input."
        ),
    ] = None,
    game: Annotated[str, typer.Option(metavar="G", help="taiwanese or taiwanese-jokers.")] = DEFAULT_PROFILE,
    players: Annotated[int, typer.Option(metavar="N", min=2, max=6, help="Seats, with yours.")] = 2,
    policy: Annotated[
        str, typer.Option(metavar="P", help="How opponents set: balanced, home-run, bottom-heavy or random.")
    ] = "balanced",
    samples: Annotated[int, typer.Option(metavar="N", min=1, help="Deals that every set plays.")] = 100_000,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same figures.")] = 0,
    workers: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MOST_WORKERS, help="Processes to use.")
    ] = 1,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each hand.")] = False,
) -> None:
    """Rank the 105 sets of a Taiwanese hand."""
    # A worker is one core. NumPy reads these as it loads, which is also why the solver is imported only here.
    for library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"
    from twinboard.engine.strategy import taiwanese
    from twinboard.engine.strategy.taiwanese.policies import check_policy

    rules = taiwanese.check_modelled(profile(game))
    check_policy(policy)
    hands = [_hand_of(" ".join(cards), rules)] if cards else _read_hands(rules)
    with _mapper(workers, rules) as mapper:
        for number, hand in enumerate(hands):
            start = time.perf_counter()
            solution = taiwanese.solve(
                hand, rules, players=players, policy=policy, samples=samples, seed=seed, map=mapper
            )
            seconds = time.perf_counter() - start
            if json:
                sets = msgspec.to_builtins(solution.sets)
                print_json({"cards": hand, "samples": solution.samples, "seconds": seconds, "sets": sets})
                continue
            out = console()
            if number:
                out.print()
            out.print(f"{' '.join(hand)}: {game}, {players} players, against {policy}", style="bold")
            for part in _report(solution, policy, seconds):
                out.print(part)


def _hand_of(text: str, rules: Taiwanese) -> Cards:
    hand = parse_cards(text)
    rules.check_hand(hand)
    return hand


def _read_hands(rules: Taiwanese) -> list[Cards]:
    """All are checked before any is solved, so a slip on the last line costs no waiting."""
    if sys.stdin.isatty():
        print("Type a hand on each line, then end the input.", file=sys.stderr)
    hands = []
    for number, line in enumerate(map(plain, read_text("-").splitlines()), start=1):
        if line and not line.startswith("#"):
            try:
                hands.append(_hand_of(line, rules))
            except TwinboardError as error:
                raise NotationError(error.code, f"line {number}: {error.message}") from error
    if not hands:
        raise NotationError("no_hand", "there is no hand here; one is like 'Ah Kh Qh Jh 9c 9d 2s'")
    return hands


@contextmanager
def _mapper(workers: int, rules: Taiwanese) -> Iterator["Mapper"]:
    """A `map` whose processes have all built their tables, so that `seconds` holds no start-up."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    from twinboard.engine.strategy.taiwanese import warm_up

    warm_up(rules)
    if workers == 1:
        yield map
        return
    # Forked workers share the tables just built. Only on Linux is forking safe.
    context = get_context("fork" if sys.platform == "linux" else "spawn")
    with ProcessPoolExecutor(workers, context, _start_worker, (rules, context.Barrier(workers))) as pool:
        for started in [pool.submit(os.getpid) for _ in range(workers)]:
            started.result()
        yield pool.map


def _start_worker(rules: Taiwanese, everyone: "Barrier") -> None:
    # Ctrl-C reaches the whole process group, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from twinboard.engine.strategy.taiwanese import warm_up

    warm_up(rules)
    everyone.wait()


def _report(solution: "Solution", policy: str, seconds: float) -> Iterator[RenderableType]:
    from twinboard.engine.strategy.taiwanese.solution import Z_95

    table = Table("", "Set", box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in ("Points", "Behind", "Top", "Mid", "Bot", "HR+", "HR-", ""):
        table.add_column(heading, justify="right" if heading else "left")
    for place, ranked in enumerate(solution.sets, start=1):
        table.add_row(
            f"{place:3}",
            "/".join(map(" ".join, (ranked.top, ranked.middle, ranked.bottom))),
            f"{ranked.ev:+.2f}±{Z_95 * ranked.stderr:.2f}",
            f"{ranked.gap:.2f}±{Z_95 * ranked.gap_stderr:.2f}" if place > 1 else "",
            *(f"{points:+.2f}" for points in ranked.rows),
            f"{100 * ranked.home_run_for:.1f}",
            f"{100 * ranked.home_run_against:.1f}",
            "=" * ranked.too_close + "*" * ranked.policy_choice,
        )
    yield table
    yield f"{solution.samples:,} deals in {seconds:.2f} s. ± is a 95% interval."
    yield f"= is too close to call, and * is what {policy} plays."
    yield "HR+ and HR-: percent chances of a Home Run for and against you, per opponent."
