"""Reading a ledger's slices and their sums, which the schema's triggers write."""

from collections.abc import Sequence
from datetime import date
from itertools import chain

import msgspec

from twinboard.storage.ledger.slices import PlayerSum, Slice, SliceSums
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sql.database import ClubQueries
from twinboard.storage.turns import Turns

# One query, so that the slice that has not ended is read at the same instant as the others.
_SLICES = """
SELECT after, through, first_at, last_at, night, true FROM slices WHERE club = :club AND through > :after
UNION ALL
SELECT earliest.seq - 1, latest.seq, earliest.at, latest.at, NULL, false
FROM records AS earliest INDEXED BY records_in_order CROSS JOIN records AS latest INDEXED BY records_in_order
    ON latest.club = :club AND latest.seq = (SELECT max(seq) FROM records WHERE club = :club)
WHERE earliest.club = :club AND earliest.seq = 1 + coalesce((SELECT max(through) FROM slices WHERE club = :club), 0)
ORDER BY 2 LIMIT :limit
"""
_decode_sums = msgspec.json.Decoder(list[PlayerSum]).decode


class SqlSlices(ClubQueries):
    """The part of a `LedgerReader` that nights are made from."""

    async def slices(self, after: int, limit: int) -> list[Slice]:
        rows = await self._db.rows(_SLICES, {"club": self._club, "after": after, "limit": limit})
        return [
            Slice(
                Span(start, end), first_at, last_at, date.fromisoformat(night) if night else None, bool(ended)
            )
            for start, end, first_at, last_at, night, ended in rows
        ]

    async def slice_sums(self, spans: Sequence[Span], bots: bool) -> dict[Span, SliceSums]:
        if not spans:
            return {}
        bounds = ", ".join(["(CAST(? AS BIGINT), CAST(? AS BIGINT))"] * len(spans))
        wanted = f"WITH wanted (start, stop) AS (VALUES {bounds})"
        within = "ON club = ? AND through > start AND through <= stop"
        values = [*chain.from_iterable(spans), self._club]
        hands = await self._db.rows(
            f"{wanted} SELECT start, stop, sum({'bot_hands' if bots else 'hands'})"
            f" FROM wanted CROSS JOIN slices {within} GROUP BY stop, start",
            values,
        )
        rows = await self._db.summed_rows(
            f"{wanted} SELECT stop, json_group_array(json_array(player, points, hands, sweeps, results, best)) FROM ("
            " SELECT stop, player, sum(points) AS points, sum(hands) AS hands, sum(sweeps) AS sweeps,"
            " sum(results) AS results, max(best_hand) AS best"
            f" FROM wanted CROSS JOIN slice_sums {within} AND bots = ? GROUP BY stop, player"
            ") AS sums GROUP BY stop",
            [*values, bots],
        )
        players, turns = dict[int, list[PlayerSum]](), Turns()
        for stop, sums in rows:
            players[stop] = sorted(_decode_sums(sums))
            await turns.count(len(players[stop]))
        return {Span(start, stop): SliceSums(count, players.get(stop, [])) for start, stop, count in hands}
