"""Each player's sums, from which a club's standings start when it is loaded."""

from datetime import date

from twinboard.storage.ledger.reader import PlayerTotal
from twinboard.storage.sql.database import ClubQueries
from twinboard.storage.sql.totals import WITH_BOT

_NETS_AT = f"""
SELECT player, sum(points) FROM (
    SELECT player, points FROM slice_sums WHERE club = :club AND bots = false AND through <= :seq
    UNION ALL SELECT player, points FROM records CROSS JOIN entries ON record = id
    WHERE club = :club AND seq <= :seq AND NOT {WITH_BOT}
        AND seq > (SELECT coalesce(max(through), 0) FROM slices WHERE club = :club AND through <= :seq)
) AS parts
GROUP BY player
"""


class SqlStandings(ClubQueries):
    """The part of a `LedgerReader` that adds up by player, and not by pair."""

    async def player_totals(self) -> list[PlayerTotal]:
        rows = await self._rows(
            f"SELECT player, {WITH_BOT}, sum(points), sum(hands) FROM totals WHERE club = ? GROUP BY 1, 2"
        )
        return [PlayerTotal(player, bool(bots), points, hands) for player, bots, points, hands in rows]

    async def nets_at(self, seq: int) -> dict[str, int]:
        return dict(await self._db.rows(_NETS_AT, {"club": self._club, "seq": seq}))

    async def backdated_nets(self, after: int, before: date) -> dict[str, int]:
        rows = await self._rows(
            "SELECT player, sum(points) FROM slices CROSS JOIN slice_sums USING (club, through)"
            " WHERE club = ? AND through > ? AND night < ? AND bots = false GROUP BY player",
            after,
            before.isoformat(),
        )
        return dict(rows)
