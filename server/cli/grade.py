"""`twinboard grade`"""

from statistics import mean
from typing import Annotated

import typer
from rich.table import Column, Table

from twinboard.engine.deal import Rows, format_rows
from twinboard.engine.errors import NotationError
from twinboard.engine.games import DEFAULT_PROFILE
from twinboard.engine.notation import parse_set
from twinboard.engine.strategy.suggestion import Grade
from twinboard.server.cli import solver_options as option
from twinboard.server.cli.reading import read_text
from twinboard.server.cli.terminal import console, print_json, printable, progress_bar


def grade(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A set on each line, as top / middle / bottom. - reads standard input."
        ),
    ],
    game: option.GameOption = DEFAULT_PROFILE,
    options: option.OptionsOption = None,
    dead: option.DeadOption = None,
    players: option.PlayersOption = 2,
    policy: option.PolicyOption = "balanced",
    samples: option.SamplesOption = 100_000,
    seed: option.SeedOption = 0,
    workers: option.WorkersOption = 1,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each set.")] = False,
) -> None:
    """Grade Taiwanese sets that were played, against the best set of each hand."""
    search = option.Search.of(game, options, dead, players, policy, samples, seed)

    def read(line: str) -> Rows:
        search.rules.check_set(rows := parse_set(line))
        search.check(rows.cards)
        return rows

    if not (sets := option.each_line(read_text(file), read)):
        raise NotationError("no_hand", "there is no set here; one is like '2s / 9c 9d / Ah Kh Qh Jh'")
    grades = []
    with search.solver(workers) as solve, progress_bar("Grading") as progress:
        for rows in sets:
            grades.append(solve(rows.cards).grade(rows))
            progress(len(grades), len(sets))
            if json:
                print_json(grades[-1])
    if not json:
        _report(grades, printable(search.describe()))


def _report(grades: list[Grade], assumed: str) -> None:
    figures = (Column(title, justify="right") for title in ("Rank", "Loss"))
    table = Table("Played", *figures, "", "Best", box=None, pad_edge=False)
    for each in grades:
        best = format_rows(each.best) if each.rank > 1 else ""
        table.add_row(
            format_rows(each.played), str(each.rank), f"{each.loss:.2f}", "=" * each.too_close, best
        )
    out = console()
    out.print(assumed, style="bold")
    out.print(table)
    best_count = sum(each.rank == 1 or each.too_close for each in grades)
    out.print(f"{best_count} of {len(grades)} are the best set, or too close to call (=).")
    out.print(
        f"They give up {mean(each.loss for each in grades):.2f} points a hand, against all opponents together."
    )
