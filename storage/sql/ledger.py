"""A ledger's records and entries as rows."""

import zlib
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import astuple

from twinboard.storage.ledger.events import Dated, Entry, HandPlayed, Scored, entries_of, void_key
from twinboard.storage.ledger.reader import Filter
from twinboard.storage.ledger.records import Body, Head, Record, unseal
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sql.database import Statement, placeholders
from twinboard.storage.sql.history import condition_for
from twinboard.storage.sql.slices import SqlSlices
from twinboard.storage.sql.standings import SqlStandings
from twinboard.storage.sql.totals import SqlTotals

_INSERT_RECORD = (
    "INSERT INTO records (club, seq, at, kind, once, table_id, game, players, sweeps, body, hash, signature)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_INSERT_SLICE = (
    "INSERT INTO slices (club, through, after, first_at, last_at, night) VALUES (?, ?, ?, ?, ?, ?)"
)
_LONGEST_BODY = 2**20
# PostgreSQL takes the types of a list of values from its first row.
_FIRST_ENTRY = f"(?, ?{', CAST(? AS BIGINT)' * 6})"
_FURTHER_ENTRY = ", (?, ?, ?, ?, ?, ?, ?, ?)"


class SqlLedger(SqlTotals, SqlSlices, SqlStandings):
    """A `LedgerReader`."""

    async def head(self) -> Head:
        rows = await self._rows("SELECT seq, at, hash FROM records WHERE club = ? ORDER BY seq DESC LIMIT 1")
        return next((Head(seq, at, digest.hex()) for seq, at, digest in rows), Head())

    async def record(self, seq: int) -> Record | None:
        return next(iter(await self._records("seq = ?", seq)), None)

    async def record_for(self, once: str) -> Record | None:
        return next(iter(await self._records("once = ?", once)), None)

    async def records(self, span: Span) -> list[Record]:
        return await self._records("seq > ? AND seq <= ? ORDER BY seq", *span)

    async def corrections(self, kind: str) -> list[Record]:
        return await self._records("game IS NULL AND kind = ? ORDER BY seq", kind)

    async def next_closing(self, after: int) -> int | None:
        rows = await self._rows(
            "SELECT seq FROM records INDEXED BY corrections"
            " WHERE club = ? AND game IS NULL AND kind = 'closing' AND seq > ? ORDER BY seq LIMIT 1",
            after,
        )
        return int(rows[0][0]) if rows else None

    async def history_page(self, span: Span, wanted: Filter, limit: int) -> list[Record]:
        matching = condition_for(wanted)
        return await self._newest(
            f"seq > ? AND seq <= ? AND {matching.sql}", *span, *matching.values, limit=limit
        )

    async def dealt_hands_with(self, entry: Entry, limit: int) -> list[Record]:
        return await self._newest(
            "kind = 'hand' AND EXISTS (SELECT 1 FROM entries WHERE record = records.id"
            " AND (player, opponent, points, top, middle, bottom) = (?, ?, ?, ?, ?, ?))",
            *astuple(entry)[:6],
            limit=limit,
        )

    async def voided(self, through: int, kind: str = "void") -> dict[int, int]:
        rows = await self._rows(
            "SELECT CAST(substr(once, length('void:') + 1) AS INTEGER), seq FROM records INDEXED BY corrections"
            " WHERE club = ? AND game IS NULL AND kind = ? AND seq <= ? ORDER BY seq",
            kind,
            through,
        )
        return dict(rows)

    async def voids_of(self, seqs: Sequence[int]) -> dict[int, int]:
        targets = {void_key(seq): seq for seq in seqs}
        rows = await self._rows(
            f"SELECT once, seq FROM records WHERE club = ? AND once IN ({placeholders(targets)})", *targets
        )
        return {targets[key]: seq for key, seq in rows}

    async def hashes(self, seqs: Sequence[int]) -> list[str | None]:
        rows = await self._rows(
            f"SELECT seq, hash FROM records WHERE club = ? AND seq IN ({placeholders(seqs)})",
            *seqs,
        )
        found = {seq: digest.hex() for seq, digest in rows}
        return list(map(found.get, seqs))

    async def times_of(self, seqs: Sequence[int]) -> dict[int, int]:
        rows = await self._rows(
            f"SELECT seq, at FROM records INDEXED BY records_in_order WHERE club = ? AND seq IN ({placeholders(seqs)})",
            *seqs,
        )
        return dict(rows)

    async def last_before(self, at: int) -> int:
        rows = await self._rows(
            "SELECT seq FROM records WHERE club = ? AND at < ? ORDER BY at DESC, seq DESC LIMIT 1", at
        )
        return int(rows[0][0]) if rows else 0

    async def _newest(self, condition: str, *values: object, limit: int) -> list[Record]:
        """The search runs in the narrow index, and only what it finds is read whole."""
        return await self._records(
            "seq IN (SELECT seq FROM records INDEXED BY records_in_order"
            f" WHERE club = ? AND {condition} ORDER BY seq DESC LIMIT ?) ORDER BY seq DESC",
            self._club,
            *values,
            limit,
        )

    async def _records(self, condition: str, *values: object) -> list[Record]:
        rows = await self._rows(
            f"SELECT body, hash, signature FROM records WHERE club = ? AND {condition}", *values
        )
        return [unseal(unpacked(body), digest.hex(), signature.hex()) for body, digest, signature in rows]


def index_columns(body: Body, entries: Sequence[Entry]) -> tuple[object, ...]:
    """The `records` columns from `club` to `sweeps`."""
    event = body.event
    players = "".join(f"[{player}]" for player in sorted({entry.player for entry in entries}))
    sweeps = "".join(f"[{entry.player}>{entry.opponent}]" for entry in entries if entry.sweeps)
    table = event.table if isinstance(event, HandPlayed) else None
    game = event.game if isinstance(event, Scored) else None
    return body.club, body.seq, body.at, event.kind, event.once, table, game, players, sweeps


def statements_for(record: Record) -> list[Statement]:
    body, receipt, entries = record.body, record.receipt, entries_of(record.body.event)
    sealed = (zlib.compress(record.text), bytes.fromhex(receipt.hash), bytes.fromhex(receipt.signature))
    statements = [Statement(_INSERT_RECORD, index_columns(body, entries) + sealed)]
    if entries:
        # One statement for all: SQLite journals each statement's pages, and PostgreSQL checks its balance.
        insert = (
            "INSERT INTO entries SELECT (SELECT id FROM records WHERE club = ? AND seq = ?), *"
            f" FROM (VALUES {_FIRST_ENTRY}{_FURTHER_ENTRY * (len(entries) - 1)}) AS given"
        )
        figures = chain.from_iterable(map(astuple, entries))
        statements.append(Statement(insert, [body.club, body.seq, *figures]))
    if isinstance(body.event, Dated):
        night = body.event.night.isoformat()
        statements.append(
            Statement(_INSERT_SLICE, (body.club, body.seq, body.seq - 1, body.at, body.at, night))
        )
    return statements


def unpacked(body: bytes) -> bytes:
    """A body's text. A forged one could unpack to gigabytes, so it is cut far above any true size."""
    return zlib.decompressobj().decompress(body, _LONGEST_BODY)
