"""Sums over any span of a ledger, in a time that does not grow with the ledger."""

from math import ceil

from twinboard.engine.entrants import BOT_PREFIX
from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.reader import SumWithoutCards
from twinboard.storage.ledger.totals import Span, Totals, nets_in
from twinboard.storage.sqlite.database import ClubQueries, placeholders

# The schema's trigger takes a checkpoint this often.
CHECKPOINT_EVERY = 128
CHART_POINTS = 100
_CHARTED_FROM_ENTRIES = 1000

_WITH_BOT = f"(instr(player, '{BOT_PREFIX}') OR instr(opponent, '{BOT_PREFIX}'))"
_ENTRIES_OF_SPAN = "FROM records CROSS JOIN entries ON record = id WHERE club = ? AND seq > ? AND seq <= ?"


class SqliteTotals(ClubQueries):
    """The part of a `LedgerReader` that reads entries and their sums."""

    async def entries(self, span: Span) -> dict[int, list[Entry]]:
        rows = await self._rows(
            f"SELECT seq, player, opponent, points, top, middle, bottom, entries.sweeps, hands {_ENTRIES_OF_SPAN}",
            *span,
        )
        found: dict[int, list[Entry]] = {}
        for seq, *entry in rows:
            found.setdefault(seq, []).append(Entry(*entry))
        return found

    async def current_totals(self) -> tuple[int, list[Entry]]:
        rows = await self._rows(
            "SELECT last, totals.* FROM (SELECT coalesce(max(seq), 0) AS last FROM records WHERE club = ?)"
            " LEFT JOIN totals ON club = ? ORDER BY player, opponent",
            self._club,
        )
        return rows[0][0], [Entry(*entry) for _, club, *entry in rows if club]

    async def checkpoint(self, seq: int) -> list[Entry]:
        rows = await self._rows(
            "SELECT * FROM checkpoints WHERE club = ? AND seq = ? ORDER BY player, opponent", seq
        )
        return [Entry(*entry) for _, _, *entry in rows]

    async def totals_at(self, seq: int) -> list[Entry]:
        # A checkpoint is written with the record after it, so the one at `seq` itself may not exist yet.
        base = max(seq - 1, 0) // CHECKPOINT_EVERY * CHECKPOINT_EVERY
        return list(Totals(await self.checkpoint(base) + await self._summed(Span(base, seq))))

    async def totals_over(self, span: Span) -> list[Entry]:
        if span.through - span.after <= 2 * CHECKPOINT_EVERY:
            return await self._summed(span)
        before = await self.totals_at(span.after)
        unchanged = set(before)
        totals = Totals(entry for entry in await self.totals_at(span.through) if entry not in unchanged)
        changed = {(entry.player, entry.opponent) for entry in totals}
        totals.add(entry.reversed() for entry in before if (entry.player, entry.opponent) in changed)
        return list(totals)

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
        if span.through - span.after <= _CHARTED_FROM_ENTRIES:
            return await self._gains_from_entries(span, bots)
        return await self._gains_from_checkpoints(span, bots)

    async def _gains_from_entries(self, span: Span, bots: bool) -> dict[int, dict[str, int]]:
        step = ceil((span.through - span.after) / CHART_POINTS) or 1
        end_of_step = f"{span.after} + ((seq - {span.after} - 1) / {step} + 1) * {step}"
        rows = await self._rows(
            f"SELECT {end_of_step}, player, sum(points) {_ENTRIES_OF_SPAN} AND {_WITH_BOT} = ? GROUP BY 1, 2",
            *span,
            bots,
        )
        gains: dict[int, dict[str, int]] = {}
        running: dict[str, int] = {}
        for seq, player, points in rows:
            running[player] = running.get(player, 0) + points
            gains[seq] = dict(running)
        return {seq: nets for seq, nets in gains.items() if seq < span.through}

    async def _gains_from_checkpoints(self, span: Span, bots: bool) -> dict[int, dict[str, int]]:
        step = ceil((span.through - span.after) / (CHART_POINTS * CHECKPOINT_EVERY)) * CHECKPOINT_EVERY
        marks = range((span.after // step + 1) * step, span.through, step)
        start = nets_in(entry for entry in await self.totals_at(span.after) if entry.with_bot == bots)
        rows = await self._rows(
            "SELECT seq, player, sum(points) FROM checkpoints"
            f" WHERE club = ? AND seq IN ({placeholders(marks)}) AND {_WITH_BOT} = ? GROUP BY 1, 2",
            *marks,
            bots,
        )
        gains: dict[int, dict[str, int]] = {}
        for seq, player, points in rows:
            gains.setdefault(seq, {})[player] = points - start.get(player, 0)
        return gains

    async def _summed(self, span: Span) -> list[Entry]:
        rows = await self._rows(
            "SELECT player, opponent, sum(points), sum(top), sum(middle), sum(bottom), sum(entries.sweeps), sum(hands)"
            f" {_ENTRIES_OF_SPAN} GROUP BY 1, 2",
            *span,
        )
        return [Entry(*row) for row in rows]
