"""Sums over any span of a ledger, in a time that grows with the club's pairs and not with its ledger.

The database adds them up, and hands over a row for each player: it does so without holding the interpreter.
"""

import json
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import msgspec

from twinboard.engine.entrants import BOT_PREFIX
from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.reader import SumWithoutCards
from twinboard.storage.ledger.totals import LineTotal, PackedTotals, Span
from twinboard.storage.sql.database import ClubQueries
from twinboard.storage.turns import Turns

# The schema's triggers end a slice this often, and may take a checkpoint there.
CHECKPOINT_EVERY = 128
CHART_POINTS = 100
_CHARTED_FROM_ENTRIES = 1000

WITH_BOT = f"(instr(player, '{BOT_PREFIX}') > 0 OR instr(opponent, '{BOT_PREFIX}') > 0)"
_ENTRIES_OF_SPAN = "FROM records CROSS JOIN entries ON record = id WHERE club = ? AND seq > ? AND seq <= ?"
_FIGURES = ("points", "top", "middle", "bottom", "sweeps", "hands")
_SUMS = ", ".join(f"sum(sign * {figure}) AS {figure}" for figure in _FIGURES)
# A pair whose sums are all zero still shows, if it is known to have met in the span.
_HAS_ANYTHING_TO_SHOW = " OR ".join(["sum(sign) > 0", *(f"sum(sign * {figure}) <> 0" for figure in _FIGURES)])
_decode_nets = msgspec.json.Decoder(dict[str, int]).decode


class _Term(NamedTuple):
    """Rows of the club `:club`, to be added or taken away."""

    sign: int
    source: str

    @classmethod
    def entries(cls, sign: int, after: int, through: int | None = None) -> "_Term":
        source = (
            f"records CROSS JOIN entries AS figures ON record = id WHERE club = :club AND seq > {after:d}"
        )
        return cls(sign, source if through is None else f"{source} AND seq <= {through:d}")

    @classmethod
    def checkpoint(cls, sign: int, seq: int) -> "_Term":
        return cls(sign, f"checkpoints AS figures WHERE club = :club AND seq = {seq:d}")


class SqlTotals(ClubQueries):
    """The part of a `LedgerReader` that reads entries and their sums."""

    async def entries(self, span: Span) -> dict[int, list[Entry]]:
        rows = await self._rows(
            f"SELECT seq, player, opponent, points, top, middle, bottom, entries.sweeps, hands {_ENTRIES_OF_SPAN}"
            " ORDER BY seq, player, opponent",
            *span,
        )
        found: dict[int, list[Entry]] = {}
        for seq, *entry in rows:
            found.setdefault(seq, []).append(Entry(*entry))
        return found

    async def current_totals(self) -> tuple[int, list[Entry]]:
        rows = await self._rows(
            "SELECT * FROM (SELECT coalesce(max(seq), 0) FROM records WHERE club = ?) AS head"
            " LEFT JOIN (SELECT * FROM totals WHERE club = ?) AS pairs ON true ORDER BY player, opponent",
            self._club,
        )
        return rows[0][0], [Entry(*entry) for _, club, *entry in rows if club]

    async def checkpoint(self, seq: int) -> list[Entry]:
        """Empty if none was taken there."""
        rows = await self._rows(
            "SELECT * FROM checkpoints WHERE club = ? AND seq = ? ORDER BY player, opponent", seq
        )
        return [Entry(*entry) for _, _, *entry in rows]

    async def totals_at(self, seq: int) -> PackedTotals:
        base = await self._latest_checkpoint(seq)
        return await self._packed([_Term.checkpoint(1, base), _Term.entries(1, base, seq)])

    async def totals_over(
        self, span: Span, players: Sequence[str] | None = None, opponents: Sequence[str] | None = None
    ) -> PackedTotals:
        return await self._packed(await self._terms(span), players, opponents)

    async def line_totals(self, span: Span, bots: bool) -> list[LineTotal]:
        terms = await self._terms(span)
        wanted = f"{WITH_BOT} = :bots"
        rows = await self._db.summed_rows(
            f"SELECT player, {', '.join(f'sum({figure})' for figure in _FIGURES)}, sum(swept) FROM ("
            f" SELECT player, {_SUMS}, 0 AS swept FROM ({_union(terms, wanted)}) AS terms GROUP BY player"
            " UNION ALL SELECT opponent, 0, 0, 0, 0, 0, 0, sum(sign * sweeps)"
            f" FROM ({_union(terms, f'figures.sweeps <> 0 AND {wanted}')}) AS terms GROUP BY opponent"
            ") AS parts GROUP BY player ORDER BY player",
            {"club": self._club, "bots": bots},
        )
        return [LineTotal._make(row) for row in rows if any(row[1:])]

    async def totals_without_cards(self, span: Span) -> list[SumWithoutCards]:
        rows = await self._rows(
            "SELECT kind, count(*), player, opponent, sum(points)"
            " FROM records INDEXED BY corrections CROSS JOIN entries ON record = id"
            " WHERE club = ? AND game IS NULL AND kind IN ('adjustment', 'results', 'results_void')"
            " AND seq > ? AND seq <= ? GROUP BY kind, player, opponent",
            *span,
        )
        return [SumWithoutCards(kind, records, Entry(*entry)) for kind, records, *entry in rows]

    async def gains_along(self, span: Span, bots: bool) -> dict[int, dict[str, int]]:
        length = span.through - span.after
        source = (
            "SELECT seq, player, points FROM records CROSS JOIN entries ON record = id"
            f" WHERE club = :club AND seq > :after AND seq <= :sliced_from AND {WITH_BOT} = :bots"
            " UNION ALL SELECT through, player, points FROM slice_sums"
            " WHERE club = :club AND bots = :bots AND through > :sliced_from AND through < :through"
        )
        if length <= _CHARTED_FROM_ENTRIES:
            start, step, sliced_from = span.after, ceil(length / CHART_POINTS) or 1, span.through
        else:
            start, step = 0, ceil(length / (CHART_POINTS * CHECKPOINT_EVERY)) * CHECKPOINT_EVERY
            sliced_from = ceil(span.after / CHECKPOINT_EVERY) * CHECKPOINT_EVERY
        rows = await self._db.summed_rows(
            "SELECT mark, json_group_object(player, points) FROM ("
            " SELECT :start + ((seq - :start - 1) / :step + 1) * :step AS mark, player, sum(points) AS points"
            f" FROM ({source}) AS parts GROUP BY 1, 2"
            ") AS gains WHERE mark < :through GROUP BY mark ORDER BY mark",
            {
                "club": self._club,
                "bots": bots,
                "start": start,
                "step": step,
                "after": span.after,
                "sliced_from": sliced_from,
                "through": span.through,
            },
        )
        gains: dict[int, dict[str, int]] = {}
        running, turns = dict[str, int](), Turns()
        for mark, nets in rows:
            for player, points in _decode_nets(nets).items():
                running[player] = running.get(player, 0) + points
            gains[mark] = dict(running)
            await turns.count(len(running))
        return gains

    async def _terms(self, span: Span) -> list[_Term]:
        """What adds up to the span's entries, from the sums that are stored nearest to its ends."""
        if span.through - span.after <= 2 * CHECKPOINT_EVERY:
            return [_Term.entries(1, *span)]
        start, end = [await self._latest_checkpoint(seq) for seq in span]
        ((last,),) = await self._rows("SELECT coalesce(max(seq), 0) FROM records WHERE club = ?")
        if last - span.through <= CHECKPOINT_EVERY < span.through - end:
            # The entries have no end, since the totals may have grown by the time that they are read.
            at_end = [_Term(1, "totals AS figures WHERE club = :club"), _Term.entries(-1, span.through)]
            records_read = last - span.through
        else:
            at_end = [_Term.checkpoint(1, end), _Term.entries(1, end, span.through)]
            records_read = span.through - end
        if span.through - span.after <= records_read + span.after - start:
            return [_Term.entries(1, *span)]
        return [*at_end, _Term.checkpoint(-1, start), _Term.entries(-1, start, span.after)]

    async def _latest_checkpoint(self, seq: int) -> int:
        rows = await self._rows(
            "SELECT coalesce(max(seq), 0) FROM checkpoints WHERE club = ? AND seq <= ?", seq
        )
        return int(rows[0][0])

    async def _packed(
        self, terms: list[_Term], players: Sequence[str] | None = None, opponents: Sequence[str] | None = None
    ) -> PackedTotals:
        lists = {
            column: ids for column, ids in [("player", players), ("opponent", opponents)] if ids is not None
        }
        wanted = " AND ".join(f"{column} IN (SELECT value FROM json_each(:{column}))" for column in lists)
        rows = await self._db.summed_rows(
            f"SELECT player, json_group_array(json_array(player, opponent, {', '.join(_FIGURES)})) FROM ("
            f" SELECT player, opponent, {_SUMS} FROM ({_union(terms, wanted or 'true')}) AS terms"
            f" GROUP BY 1, 2 HAVING {_HAS_ANYTHING_TO_SHOW}"
            ") AS pairs GROUP BY player",
            {"club": self._club, **{column: json.dumps(ids) for column, ids in lists.items()}},
        )
        return PackedTotals(dict(rows))


def _union(terms: list[_Term], wanted: str) -> str:
    """The rows of all the terms that meet a condition, each with its term's sign."""
    figures = ", ".join(f"figures.{figure}" for figure in _FIGURES)
    return " UNION ALL ".join(
        f"SELECT {sign} AS sign, player, opponent, {figures} FROM {source} AND {wanted}"
        for sign, source in terms
    )
