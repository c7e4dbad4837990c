"""Reading clubs, their members and their tables."""

from collections import Counter

import msgspec

from twinboard.storage.clubs import (
    ClubCounts,
    ClubRow,
    Device,
    Notice,
    Passphrase,
    Player,
    Subscription,
    TableRow,
)
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.sql.database import ClubQueries, Reader

DEVICE_COLUMNS = "token_hash, player, link, way, label, added, signed_out, subscription"


async def read_clubs(db: Reader) -> list[ClubRow]:
    return [ClubRow(*row) for row in await db.rows("SELECT * FROM clubs ORDER BY created, id")]


async def count_clubs(db: Reader) -> ClubCounts:
    rows = await db.rows(
        "SELECT arriving, count(*) FROM clubs LEFT JOIN moves ON moves.club = clubs.id GROUP BY arriving"
    )
    counts = Counter(dict(rows))
    return ClubCounts(live=counts[None], moved=counts[False], arriving=counts[True])


class SqlMembership(ClubQueries):
    """A `MembershipReader`."""

    async def club(self) -> ClubRow | None:
        rows = await self._rows("SELECT * FROM clubs WHERE id = ?")
        return ClubRow(*rows[0]) if rows else None

    async def has_moved(self) -> bool:
        return bool(await self._rows("SELECT 1 FROM moves WHERE club = ?"))

    async def is_arriving(self) -> bool:
        return bool(await self._rows("SELECT 1 FROM moves WHERE club = ? AND arriving"))

    async def calendar(self) -> Calendar:
        rows = await self._rows("SELECT calendar FROM calendars WHERE club = ?")
        return msgspec.json.decode(rows[0][0], type=Calendar) if rows else Calendar()

    async def players(self) -> dict[str, Player]:
        rows = await self._rows(
            "SELECT id, name, joined, removed, guest FROM players WHERE club = ? ORDER BY joined, id"
        )
        return {
            player: Player(player, name, joined, bool(removed), bool(guest))
            for player, name, joined, removed, guest in rows
        }

    async def deputies(self) -> set[str]:
        return {player for (player,) in await self._rows("SELECT player FROM deputies WHERE club = ?")}

    async def passphrase(self, player: str) -> Passphrase | None:
        rows = await self._rows("SELECT hash, set_at FROM passphrases WHERE club = ? AND player = ?", player)
        return Passphrase(*rows[0]) if rows else None

    async def device(self, token_hash: bytes) -> Device | None:
        found = await self._devices("token_hash = ?", token_hash)
        return found[0] if found else None

    async def devices_of(self, player: str, limit: int) -> list[Device]:
        latest = await self._devices(
            "player = ? AND NOT signed_out ORDER BY added DESC LIMIT ?", player, limit
        )
        return latest[::-1]

    async def subscribed_devices(self) -> list[Device]:
        return await self._devices("subscription IS NOT NULL")

    async def sign_outs(self, player: str) -> int:
        ((count,),) = await self._rows(
            "SELECT count(*) FROM devices WHERE club = ? AND player = ? AND signed_out", player
        )
        return int(count)

    async def link_is_spent(self, link: str) -> bool:
        return bool(await self._rows("SELECT 1 FROM devices WHERE club = ? AND link = ?", link))

    async def notices(self, limit: int) -> list[Notice]:
        rows = await self._rows(
            "SELECT at, kind, actor, player FROM notices WHERE club = ? ORDER BY id DESC LIMIT ?", limit
        )
        return [Notice(*row) for row in reversed(rows)]

    async def handover_times(self) -> list[int]:
        rows = await self._rows(
            "SELECT at FROM notices WHERE club = ? AND kind IN ('host', 'deputy', 'undeputy')"
        )
        return [at for (at,) in rows]

    async def _devices(self, condition: str, *values: object) -> list[Device]:
        rows = await self._rows(
            f"SELECT {DEVICE_COLUMNS} FROM devices WHERE club = ? AND {condition}", *values
        )
        return [
            Device(token_hash, player, link, way, label, added, bool(signed_out), _subscription(subscription))
            for token_hash, player, link, way, label, added, signed_out, subscription in rows
        ]


class SqlTables(ClubQueries):
    """A `TableReader`."""

    async def ids(self) -> list[str]:
        return [table for (table,) in await self._rows("SELECT id FROM tables WHERE club = ? ORDER BY rowid")]

    async def saved(self, *, closed_too: bool = False) -> list[TableRow]:
        rows = await self._rows(
            "SELECT id, closed, state, due FROM tables WHERE club = ? AND (? OR NOT closed) ORDER BY rowid",
            closed_too,
        )
        return [TableRow(table, bool(closed), state, due) for table, closed, state, due in rows]


def _subscription(stored: bytes | None) -> Subscription | None:
    return msgspec.json.decode(stored, type=Subscription) if stored else None
