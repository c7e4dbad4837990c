"""`twinboard suggest`"""

import os
from typing import Annotated

import typer
from rich.table import Column, Table

from twinboard.engine.position import parse_positions
from twinboard.engine.strategy import advice
from twinboard.engine.strategy.grading import distinct
from twinboard.engine.strategy.suggestion import Suggestion
from twinboard.server.cli.reading import read_text
from twinboard.server.cli.terminal import console, print_json

SHOWN = 8


def suggest(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A file of positions, or - for standard input.")
    ],
    ms: Annotated[
        int, typer.Option(min=1, max=60_000, help="About how long to think on each, at most.")
    ] = 500,
    seed: Annotated[int, typer.Option(min=0, help="The same seed and time give the same answer.")] = 0,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each position.")] = False,
) -> None:
    """Rank the moves of Pineapple or Chinese positions."""
    # The matrices are small, so more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    out = console()
    for position in parse_positions(read_text(file)):
        moves = advice.suggest(position.rules, position.view, ms, seed)
        if json:
            print_json({"moves": moves})
        else:
            out.print(f"{position.game}: {' '.join(position.view.cards)}", style="bold")
            out.print(_table(distinct(moves, position.view)[:SHOWN]))
            out.print()


def _table(moves: list[Suggestion]) -> Table:
    figures = (Column(title, justify="right") for title in ("Points", "Foul", "Fantasyland"))
    table = Table("Top", "Middle", "Bottom", "Discard", *figures, box=None, pad_edge=False)
    for move in moves:
        chances = ("" if chance is None else f"{chance:.0%}" for chance in (move.foul, move.fantasyland))
        table.add_row(*map(" ".join, (*move.rows, move.discard)), f"{move.ev:+z.2f}", *chances)
    return table
