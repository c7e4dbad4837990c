"""Reading the solver's cached opinions."""

import json
from collections.abc import Sequence
from math import ceil
from typing import Any

from twinboard.storage.ledger.totals import Span
from twinboard.storage.reviews import CachedReview, ChosenSet, SkillRow, SkillSum
from twinboard.storage.sql.database import ClubQueries, placeholders

_NOT_VOIDED = "NOT EXISTS (SELECT 1 FROM records WHERE club = skill.club AND once = 'void:' || skill.seq)"
# As in the schema's triggers.
_SUMMED_EVERY = 256
_SPLIT_ROWS = "FROM skill WHERE club = :club AND bots = :bots AND split"
# Stored sums for the middle of the span, single rows for its ends, and the opposite of those that are left out.
_SKILL = f"""
SELECT player, sum(hands), sum(cards), sum(sets), sum(net), sum(mistakes) FROM (
    SELECT player, hands, cards, sets, net, mistakes FROM skill_sums
    WHERE club = :club AND bots = :bots AND after >= :summed_after AND after < :summed_through
    UNION ALL SELECT player, 1, cards, sets, net, mistakes {_SPLIT_ROWS} AND seq > :after AND seq <= :summed_after
    UNION ALL SELECT player, 1, cards, sets, net, mistakes {_SPLIT_ROWS} AND seq > :summed_through AND seq <= :through
    UNION ALL SELECT player, -1, -cards, -sets, -net, -mistakes {_SPLIT_ROWS}
        AND seq IN (SELECT CAST(value AS BIGINT) FROM json_each(:without))
) AS parts
GROUP BY player HAVING sum(hands) > 0
"""
_WRONG_SUM = f"""
SELECT 1 FROM (
    SELECT bots, after, player, hands, cards, sets, net, mistakes FROM skill_sums WHERE club = ?
    UNION ALL SELECT bots, (seq - 1) / {_SUMMED_EVERY} * {_SUMMED_EVERY}, player, -1, -cards, -sets, -net, -mistakes
    FROM skill WHERE club = ?1 AND split
) AS parts
GROUP BY bots, after, player
HAVING sum(hands) <> 0 OR sum(net) <> 0 OR abs(sum(cards)) + abs(sum(sets)) + abs(sum(mistakes)) > 1e-6 LIMIT 1
"""


class SqlReviews(ClubQueries):
    """A `ReviewReader`."""

    async def review(self, seq: int) -> bytes | None:
        rows = await self._rows("SELECT review FROM reviews WHERE club = ? AND seq = ?", seq)
        return bytes(rows[0][0]) if rows else None

    async def cached(self, span: Span) -> dict[int, CachedReview]:
        in_span = "WHERE club = ? AND seq > ? AND seq <= ?"
        reviews = await self._rows(f"SELECT seq, review FROM reviews {in_span}", *span)
        found = {seq: CachedReview(review, []) for seq, review in reviews}
        for seq, *row in await self._rows(
            f"SELECT seq, player, bots, split, cards, sets, net, lost, mistakes, leak, leak_cost FROM skill {in_span}",
            *span,
        ):
            found.setdefault(seq, CachedReview(None, [])).rows.append(SkillRow(*row))
        return found

    async def reviewed(self) -> list[int]:
        rows = await self._rows(
            "SELECT seq FROM reviews WHERE club = ? UNION SELECT seq FROM skill WHERE club = ? ORDER BY seq",
            self._club,
        )
        return [seq for (seq,) in rows]

    async def unreviewed(self, span: Span, games: Sequence[str], limit: int) -> list[int]:
        rows = await self._rows(
            "SELECT seq FROM records INDEXED BY records_in_order WHERE club = ? AND seq > ? AND seq <= ?"
            f" AND game IN ({placeholders(games)})"
            " EXCEPT SELECT seq FROM reviews WHERE club = ?1 AND seq > ?2 AND seq <= ?3"
            " ORDER BY seq DESC LIMIT ?",
            *span,
            *games,
            limit,
        )
        return [seq for (seq,) in rows]

    async def skill(self, span: Span, bots: bool, without: Sequence[int]) -> list[SkillSum]:
        summed_after = min(ceil(span.after / _SUMMED_EVERY) * _SUMMED_EVERY, span.through)
        summed_through = max(span.through // _SUMMED_EVERY * _SUMMED_EVERY, summed_after)
        rows = await self._db.rows(
            _SKILL,
            {
                "club": self._club,
                "bots": bots,
                "after": span.after,
                "through": span.through,
                "summed_after": summed_after,
                "summed_through": summed_through,
                "without": json.dumps([seq for seq in without if span.after < seq <= span.through]),
            },
        )
        return [SkillSum(*row) for row in rows]

    async def sums_agree(self) -> bool:
        return not await self._rows(_WRONG_SUM)

    async def worst_hands(self, players: Sequence[str], limit: int) -> list[tuple[int, str]]:
        return await self._one_to_a_hand("seq, player", "lost > 0", "lost DESC, seq", players, limit)

    async def chosen_sets(self, players: Sequence[str], limit: int) -> list[ChosenSet]:
        columns = "seq, player, (SELECT at FROM records WHERE club = skill.club AND seq = skill.seq), leak, leak_cost"
        rows = await self._one_to_a_hand(columns, "leak_cost IS NOT NULL", "seq DESC", players, limit)
        return [ChosenSet(*row) for row in rows]

    async def _one_to_a_hand(
        self, columns: str, condition: str, order: str, players: Sequence[str], limit: int
    ) -> list[Any]:
        """A hand may have two rows for each of these players: against people, and against bots."""
        rows = await self._rows(
            f"SELECT {columns} FROM skill WHERE club = ? AND player IN ({placeholders(players)})"
            f" AND {condition} AND {_NOT_VOIDED} ORDER BY {order} LIMIT ?",
            *players,
            limit * 2 * len(players),
        )
        first_of_hand: dict[int, Any] = {}
        for row in rows:
            first_of_hand.setdefault(row[0], row)
        return list(first_of_hand.values())[:limit]
