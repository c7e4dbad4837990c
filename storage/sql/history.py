"""A filter of the history as SQL.

A record's `players` column is like `[ana][ben]`, and its `sweeps` like `[ana>ben]`, so each filter is a search for
a piece of text in one narrow index.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from twinboard.engine.entrants import BOT_PREFIX
from twinboard.storage.ledger.reader import Filter


class Condition(NamedTuple):
    """Part of a WHERE clause, and the values of its placeholders."""

    sql: str
    values: Sequence[object] = ()


def condition_for(wanted: Filter) -> Condition:
    parts = list(_conditions(wanted))
    return Condition(
        " AND ".join(f"({part.sql})" for part in parts) or "true",
        [value for part in parts for value in part.values],
    )


def _conditions(wanted: Filter) -> Iterator[Condition]:
    if wanted.kind == "correction":
        yield Condition("game IS NULL AND kind <> 'results'")
    elif wanted.kind:
        yield Condition("kind = ?", [wanted.kind])
    if wanted.table:
        yield Condition("table_id = ?", [wanted.table])
    if wanted.game:
        yield Condition("game = ?", [wanted.game])
    if wanted.bots:
        yield _holds_any("players", [BOT_PREFIX])
    elif wanted.bots is False:
        no_bot, two_people = "instr(players, ?) = 0", "replace(players, ?, '') LIKE '%[%[%'"
        yield Condition(f"{no_bot} OR {two_people}", [f"[{BOT_PREFIX}"] * 2)
    for ids in filter(None, (wanted.player, wanted.opponent)):
        yield _holds_any("players", [f"[{player}]" for player in ids])
    if wanted.player and wanted.opponent:
        # The pairs of results without cards only balance them, and do not say who beat whom.
        yield Condition("kind NOT IN ('results', 'results_void')")
    if wanted.sweep:
        # A void has the marks of the hand that it takes back.
        yield Condition("kind <> 'void'")
        won = _sweep_marks(wanted.player, wanted.opponent)
        lost = _sweep_marks(wanted.opponent, wanted.player)
        yield _holds_any("sweeps", {"for": won, "against": lost, "any": won + lost}[wanted.sweep])


def _sweep_marks(winners: Sequence[str], losers: Sequence[str]) -> list[str]:
    """A side with no ids stands for anyone."""
    starts = [f"[{winner}" for winner in winners] or [""]
    ends = [f"{loser}]" for loser in losers] or [""]
    return [f"{start}>{end}" for start in starts for end in ends]


def _holds_any(column: str, marks: list[str]) -> Condition:
    return Condition(" OR ".join([f"instr({column}, ?) > 0"] * len(marks)), marks)
