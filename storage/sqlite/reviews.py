"""Reading the solver's cached opinions."""

from collections.abc import Sequence

from twinboard.storage.ledger.totals import Span
from twinboard.storage.reviews import ChosenSet, SkillRow, SkillSum
from twinboard.storage.sqlite.database import ClubQueries, placeholders

_NOT_VOIDED = "NOT EXISTS (SELECT 1 FROM records WHERE club = skill.club AND once = 'void:' || skill.seq)"


class SqliteReviews(ClubQueries):
    """A `ReviewReader`."""

    async def review(self, seq: int) -> bytes | None:
        rows = await self._rows("SELECT review FROM reviews WHERE club = ? AND seq = ?", seq)
        return bytes(rows[0][0]) if rows else None

    async def skill_rows(self, seq: int) -> list[SkillRow]:
        rows = await self._rows(
            "SELECT player, bots, split, cards, sets, net, lost, mistakes, leak, leak_cost"
            " FROM skill WHERE club = ? AND seq = ?",
            seq,
        )
        return [SkillRow(*row) for row in rows]

    async def reviewed(self) -> list[int]:
        rows = await self._rows(
            "SELECT seq FROM reviews WHERE club = ? UNION SELECT seq FROM skill WHERE club = ?", self._club
        )
        return [seq for (seq,) in rows]

    async def unreviewed(self, span: Span, games: Sequence[str], limit: int) -> list[int]:
        rows = await self._rows(
            "SELECT seq FROM records INDEXED BY records_in_order WHERE club = ? AND seq > ? AND seq <= ?"
            f" AND game IN ({placeholders(games)})"
            " AND NOT EXISTS (SELECT 1 FROM reviews WHERE club = records.club AND seq = records.seq)"
            " ORDER BY seq DESC LIMIT ?",
            *span,
            *games,
            limit,
        )
        return [seq for (seq,) in rows]

    async def skill(self, span: Span, bots: bool, without: Sequence[int]) -> list[SkillSum]:
        rows = await self._rows(
            "SELECT player, count(*), sum(cards), sum(sets), sum(net), sum(mistakes) FROM skill"
            f" WHERE club = ? AND seq > ? AND seq <= ? AND bots = ? AND split AND seq NOT IN ({placeholders(without)})"
            " GROUP BY player",
            *span,
            bots,
            *without,
        )
        return [SkillSum(*row) for row in rows]

    async def worst_hands(self, players: Sequence[str], limit: int) -> list[tuple[int, str]]:
        return await self._rows(
            f"SELECT seq, player FROM skill WHERE club = ? AND player IN ({placeholders(players)}) AND lost > 0"
            f" AND {_NOT_VOIDED} GROUP BY seq ORDER BY max(lost) DESC LIMIT ?",
            *players,
            limit,
        )

    async def chosen_sets(self, players: Sequence[str], limit: int) -> list[ChosenSet]:
        rows = await self._rows(
            "SELECT seq, player, (SELECT at FROM records WHERE club = skill.club AND seq = skill.seq), leak, leak_cost"
            f" FROM skill WHERE club = ? AND player IN ({placeholders(players)}) AND leak_cost IS NOT NULL"
            f" AND {_NOT_VOIDED} GROUP BY seq ORDER BY seq DESC LIMIT ?",
            *players,
            limit,
        )
        return [ChosenSet(*row) for row in rows]
