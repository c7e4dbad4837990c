"""`twinboard solve`"""

import sys
import time
from collections.abc import Iterator
from typing import Annotated

import typer
from rich.console import RenderableType
from rich.table import Table

from twinboard.engine.cards import Cards, parse_cards
from twinboard.engine.errors import NotationError
from twinboard.engine.games import DEFAULT_PROFILE
from twinboard.engine.strategy.suggestion import Z_95, Solution
from twinboard.server.cli import solver_options as option
from twinboard.server.cli.reading import read_text
from twinboard.server.cli.terminal import console, print_json, printable


def solve(
    cards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CARDS]", help="Seven cards. Without them, a hand on each line of standard input."
        ),
    ] = None,
    game: option.GameOption = DEFAULT_PROFILE,
    options: option.OptionsOption = None,
    dead: option.DeadOption = None,
    players: option.PlayersOption = 2,
    policy: option.PolicyOption = "balanced",
    samples: option.SamplesOption = 100_000,
    seed: option.SeedOption = 0,
    workers: option.WorkersOption = 1,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each hand.")] = False,
) -> None:
    """Rank the 105 sets of a Taiwanese hand."""
    search = option.Search.of(game, options, dead, players, policy, samples, seed)
    hands = [_hand_in(" ".join(cards), search)] if cards else _read_hands(search)
    with search.solver(workers) as solve_hand:
        for number, hand in enumerate(hands):
            start = time.perf_counter()
            solution = solve_hand(hand)
            seconds = time.perf_counter() - start
            if json:
                print_json(
                    {"cards": hand, "samples": solution.samples, "seconds": seconds, "sets": solution.sets}
                )
                continue
            out = console()
            if number:
                out.print()
            out.print(printable(f"{' '.join(hand)}: {search.describe()}"), style="bold")
            for part in _report(solution, policy, seconds):
                out.print(part)


def _hand_in(text: str, search: option.Search) -> Cards:
    if "/" in text:
        raise NotationError("unknown_card", "solve takes cards with no rows; 'twinboard grade' takes sets")
    return search.check(parse_cards(text))


def _read_hands(search: option.Search) -> list[Cards]:
    if sys.stdin.isatty():
        print("Type a hand on each line, then end the input.", file=sys.stderr)
    if not (hands := option.each_line(read_text("-"), lambda line: _hand_in(line, search))):
        raise NotationError("no_hand", "there is no hand here; one is like 'Ah Kh Qh Jh 9c 9d 2s'")
    return hands


def _report(solution: Solution, policy: str, seconds: float) -> Iterator[RenderableType]:
    table = Table("", "Set", box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in ("Points", "Behind", "Top", "Mid", "Bot", "HR+", "HR-", ""):
        table.add_column(heading, justify="right" if heading else "left")
    for place, ranked in enumerate(solution.sets, start=1):
        table.add_row(
            f"{place:3}",
            "/".join(map(" ".join, (ranked.top, ranked.middle, ranked.bottom))),
            f"{ranked.ev:+z.2f}±{Z_95 * ranked.stderr:.2f}",
            f"{ranked.gap:.2f}±{Z_95 * ranked.gap_stderr:.2f}" if place > 1 else "",
            *(f"{points:+z.2f}" for points in ranked.rows),
            f"{100 * ranked.home_run_for:.1f}",
            f"{100 * ranked.home_run_against:.1f}",
            "=" * ranked.too_close + "*" * ranked.policy_choice,
        )
    yield table
    best = solution.sets[0]
    chances = "{:.0%}, {:.0%} and {:.0%}".format(*best.row_wins)
    yield f"The best set's rows beat one opponent's on {chances} of boards."
    yield f"Its result in one hand has a standard deviation of {best.sd:.1f} points."
    yield f"{solution.samples:,} deals in {seconds:.2f} s. ± is a 95% interval."
    yield f"= is too close to call, and * is what {policy} plays."
    yield "HR+ and HR-: percent chances of a Home Run for and against you, per opponent."
