"""`twinboard score`"""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich.console import RenderableType
from rich.table import Table

from twinboard.engine.deal import ROW_NAMES
from twinboard.engine.holdings import Holding
from twinboard.engine.notation import NamedDeal, parse_deals
from twinboard.engine.settlement import Holdings, Pair, Result
from twinboard.server.cli.reading import read_text
from twinboard.server.cli.terminal import console, print_json, printable, signed

_NOTES = {"foul": "foul", "royalties": "royalties {}", "fantasyland": "Fantasyland with {} cards"}


def score(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file of deals, or - for standard input.")],
    json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each deal.")] = False,
) -> None:
    """Score deals, showing the five cards behind each comparison."""
    deals, out = parse_deals(read_text(file)), console()
    for number, deal in enumerate(deals, start=1):
        result = deal.score()
        if json:
            print_json(_as_json(deal, result))
            continue
        out.print(f"Deal {number}: {deal.game}" if len(deals) > 1 else f"Game: {deal.game}", style="bold")
        for part in _report(deal, result):
            out.print(part)
        if number < len(deals):
            out.print()


def _as_json(deal: NamedDeal, result: Result) -> object:
    return {
        "players": [
            {"name": name, "net": result.nets[seat], **_marks(result, seat)}
            for seat, name in enumerate(deal.names)
        ],
        "pairs": [{"a": deal.names[p.a], "b": deal.names[p.b], "points": p.points} for p in result.pairs],
    }


def _marks(result: Result, seat: int) -> dict[str, int]:
    return result.marks[seat] if result.marks else {}


def _report(deal: NamedDeal, result: Result) -> Iterator[RenderableType]:
    names = [printable(name) for name in deal.names]
    for number, board in enumerate(deal.deal.boards, start=1):
        yield f"Board {number}: {' '.join(board)}"
    for seat, name in enumerate(names):
        marks = _marks(result, seat)
        if notes := [_NOTES[mark].format(value) for mark, value in marks.items() if value]:
            yield f"{name}: {', '.join(notes)}"
    if not result.pairs:
        yield ""
        yield _comparison(names, result.holdings, None)
        return
    for pair in result.pairs:
        yield ""
        yield _comparison(
            [names[pair.a], names[pair.b]], (result.holdings[pair.a], result.holdings[pair.b]), pair
        )
        yield f"{names[pair.a]} from {names[pair.b]}: {_arithmetic(pair)} = {signed(pair.points)}"
    yield ""
    yield "Net: " + ", ".join(f"{name} {signed(net)}" for name, net in zip(names, result.nets, strict=True))


def _comparison(names: list[str], holdings: tuple[Holdings, ...], pair: Pair | None) -> Table:
    table = Table("", *names, box=None, pad_edge=False)
    if pair:
        table.add_column("Points", justify="right")
    for board in range(len(holdings[0])):
        for row, row_name in enumerate(ROW_NAMES):
            label = f"Board {board + 1} {row_name}" if len(holdings[0]) > 1 else row_name.capitalize()
            points = [signed(pair.rows[board][row])] if pair else []
            table.add_row(label, *(_cell(held[board][row]) for held in holdings), *points)
    return table


def _cell(holding: Holding) -> str:
    cards = (f"{card}={holding.jokers[card]}" if card in holding.jokers else card for card in holding.five)
    return f"{' '.join(cards)}  {holding.name}" + (f" (royalty {holding.royalty})" if holding.royalty else "")


def _arithmetic(pair: Pair) -> str:
    rows = [f"{points:+}" for board in pair.rows for points in board]
    bonuses = [f"{points:+} ({name.replace('_', ' ').title()})" for name, points in pair.bonuses.items()]
    return " ".join(rows + bonuses)
