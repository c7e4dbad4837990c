"""Moving a club from one store to another."""

import secrets
from typing import NamedTuple

from twinboard.storage.clubs import ClubRow
from twinboard.storage.errors import StorageError
from twinboard.storage.ledger.audit import Progress
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sql.clubs import DEVICE_COLUMNS
from twinboard.storage.sql.database import Reader, Statement, placeholders
from twinboard.storage.sql.statements import statements_of
from twinboard.storage.sql.store import SqlClub, SqlStore
from twinboard.storage.store import AddClub, AppendRecord, SaveReview, UpdateClub

_STEP = 200
# Everything but the ledger and its reviews, which are appended.
_COPIED = {
    "calendars": "club, calendar",
    "players": "club, id, name, joined, removed, guest",
    "devices": f"club, {DEVICE_COLUMNS}",
    "deputies": "club, player",
    "passphrases": "club, player, hash, set_at",
    "notices": "club, at, kind, actor, player",
    "tables": "club, id, closed, state, due",
}
_ORDER = {"notices": "ORDER BY id", "tables": "ORDER BY rowid"}
# SQLite gives these back as numbers, which PostgreSQL will not take.
_BOOLEAN_COLUMNS = ("removed", "guest", "signed_out", "closed")
_SAVE_MOVE = (
    "INSERT INTO moves VALUES (?, ?, ?)"
    " ON CONFLICT (club) DO UPDATE SET ticket = excluded.ticket, arriving = excluded.arriving"
)


class Move(NamedTuple):
    """Why a club is not live in a store: it has left, or it is still `arriving`."""

    ticket: str
    arriving: bool


async def read_moves(db: Reader) -> dict[str, Move]:
    return {
        club: Move(ticket, bool(arriving)) for club, ticket, arriving in await db.rows("SELECT * FROM moves")
    }


def save_move(club: str, move: Move | None) -> Statement:
    """With `None`, the club is live."""
    if move:
        return Statement(_SAVE_MOVE, (club, *move))
    return Statement("DELETE FROM moves WHERE club = ?", (club,))


async def clubs_to_move(source: SqlStore, target: SqlStore) -> list[ClubRow]:
    """Those that are live in the source, and those whose move to the target was cut short."""
    ours, theirs = await read_moves(source.db), await read_moves(target.db)
    return [
        club
        for club in await source.clubs()
        if club.id not in ours or theirs.get(club.id) == Move(ours[club.id].ticket, arriving=True)
    ]


async def move_club(
    source: SqlStore, target: SqlStore, club: str, *, revive: bool = False, progress: Progress | None = None
) -> int:
    """Returns the number of records. At no moment is the club live in both, and a move cut short can be run again.

    A ledger cannot be deleted, so the source keeps its copy, marked as moved. `revive` moves such a copy.
    """
    ours, theirs = source.club(club), target.club(club)
    await ours.claim()
    await theirs.claim()
    head, their_head = await ours.ledger.head(), await theirs.ledger.head()
    there, their_move = await theirs.membership.club(), (await read_moves(target.db)).get(club)
    if there and not their_move:
        raise StorageError("club_exists", "That club is already live there.")
    ticket = _ticket_for((await read_moves(source.db)).get(club), their_move, revive)
    if their_head.seq and await ours.ledger.hashes([their_head.seq]) != [their_head.hash]:
        raise StorageError("club_exists", "A different history of that club is kept there.")

    row = await ours.membership.club()
    assert row
    await theirs.write(
        *statements_of(club, UpdateClub(row) if there else AddClub(row)),
        save_move(club, Move(ticket, arriving=True)),
        *await _copying_rows(source.db, club),
    )
    for span in Span(their_head.seq, head.seq).in_pieces(_STEP):
        await theirs.commit(*map(AppendRecord, await ours.ledger.records(span)), *await _reviews(ours, span))
        if progress:
            progress(span.through, head.seq)
    await ours.write(save_move(club, Move(ticket, arriving=False)))
    await theirs.write(save_move(club, None))
    ours.release()
    theirs.release()
    return head.seq


async def _copying_rows(source: Reader, club: str) -> list[Statement]:
    statements = [Statement(f"DELETE FROM {table} WHERE club = ?", (club,)) for table in reversed(_COPIED)]
    for table, columns in _COPIED.items():
        names = columns.split(", ")
        insert = f"INSERT INTO {table} ({columns}) VALUES ({placeholders(names)})"
        select = f"SELECT {columns} FROM {table} WHERE club = ? {_ORDER.get(table, '')}"
        for row in await source.rows(select, [club]):
            named = zip(names, row, strict=True)
            values = [bool(value) if name in _BOOLEAN_COLUMNS else value for name, value in named]
            statements.append(Statement(insert, values))
    return statements


async def _reviews(club: SqlClub, span: Span) -> list[SaveReview]:
    """They are a cache, but one that takes the solver hours to fill."""
    return [
        SaveReview(seq, review, [row._replace(bots=bool(row.bots), split=bool(row.split)) for row in rows])
        for seq, (review, rows) in (await club.reviews.cached(span)).items()
        if review
    ]


def _ticket_for(ours: Move | None, theirs: Move | None, revive: bool) -> str:
    """A club that has left this store can go only to the one that is still waiting for it."""
    if ours and ours.arriving:
        raise StorageError("club_moved", "That club's move to here was cut short. Run that move again first.")
    if ours and theirs == Move(ours.ticket, arriving=True):
        return ours.ticket
    if ours and not revive:
        raise StorageError(
            "club_moved",
            "That club has already been moved away from here. Move it from where it is now, "
            "or add --revive if it is live nowhere at all.",
        )
    return secrets.token_hex(16)
