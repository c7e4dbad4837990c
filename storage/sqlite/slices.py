"""Reading a ledger's slices and their sums, which the schema's triggers write."""

from collections.abc import Sequence
from datetime import date

from twinboard.storage.ledger.slices import PlayerSum, Slice, SliceSums
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sqlite.database import ClubQueries, placeholders

# One query, so that the slice that has not ended is read at the same instant as the others.
_SLICES = """
SELECT after, through, first_at, last_at, night, true FROM slices WHERE club = :club AND through > :after
UNION ALL
SELECT earliest.seq - 1, latest.seq, earliest.at, latest.at, NULL, false
FROM records AS earliest INDEXED BY records_in_order CROSS JOIN records AS latest INDEXED BY records_in_order
WHERE earliest.club = :club AND earliest.seq = 1 + coalesce((SELECT max(through) FROM slices WHERE club = :club), 0)
    AND latest.club = :club AND latest.seq = (SELECT max(seq) FROM records WHERE club = :club)
ORDER BY 2 LIMIT :limit
"""


class SqliteSlices(ClubQueries):
    """The part of a `LedgerReader` that nights are made from."""

    async def slices(self, after: int, limit: int) -> list[Slice]:
        rows = await self._db.rows(_SLICES, {"club": self._club, "after": after, "limit": limit})
        return [
            Slice(
                Span(start, end), first_at, last_at, date.fromisoformat(night) if night else None, bool(ended)
            )
            for start, end, first_at, last_at, night, ended in rows
        ]

    async def slice_sums(self, ends: Sequence[int], bots: bool) -> dict[Span, SliceSums]:
        among = f"through IN ({placeholders(ends)})"
        slices = await self._rows(
            f"SELECT after, through, {'bot_hands' if bots else 'hands'} FROM slices WHERE club = ? AND {among}",
            *ends,
        )
        rows = await self._rows(
            "SELECT through, player, points, hands, sweeps, results, best_hand FROM slice_sums"
            f" WHERE club = ? AND bots = ? AND {among} ORDER BY through, player",
            bots,
            *ends,
        )
        players: dict[int, list[PlayerSum]] = {}
        for row in rows:
            players.setdefault(row[0], []).append(PlayerSum._make(row[1:]))
        return {Span(after, end): SliceSums(hands, players.get(end, [])) for after, end, hands in slices}

    async def backdated_nets(self, after: int, before: date) -> dict[str, int]:
        rows = await self._rows(
            "SELECT player, sum(points) FROM slices CROSS JOIN slice_sums USING (club, through)"
            " WHERE club = ? AND through > ? AND night < ? AND bots = 0 GROUP BY player",
            after,
            before.isoformat(),
        )
        return dict(rows)
