"""Moving a club from one data folder to another."""

import secrets
from typing import NamedTuple

from twinboard.storage.errors import StorageError
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sqlite.clubs import DEVICE_COLUMNS
from twinboard.storage.sqlite.database import Database, Reader, placeholders
from twinboard.storage.sqlite.statements import statements_of
from twinboard.storage.sqlite.store import SqliteStore
from twinboard.storage.sqlite.transactions import Statement
from twinboard.storage.store import AddClub, AppendRecord, UpdateClub

_STEP = 200
# Everything but the ledger, which is appended, and the reviews, which are a cache.
_COPIED = {
    "calendars": "club, calendar",
    "players": "club, id, name, joined, removed, guest",
    "devices": f"club, {DEVICE_COLUMNS}",
    "deputies": "club, player",
    "passphrases": "club, player, hash, set_at",
    "notices": "club, at, kind, actor, player",
    "tables": "club, id, closed, state, due",
}


class Move(NamedTuple):
    """Why a club is not live in a folder: it has left, or it is still `arriving`."""

    ticket: str
    arriving: bool


async def read_moves(db: Reader) -> dict[str, Move]:
    return {
        club: Move(ticket, bool(arriving)) for club, ticket, arriving in await db.rows("SELECT * FROM moves")
    }


def save_move(club: str, move: Move | None) -> Statement:
    """With `None`, the club is live."""
    if move:
        return Statement("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", (club, *move))
    return Statement("DELETE FROM moves WHERE club = ?", (club,))


async def move_club(source: Database, target: Database, club: str, *, revive: bool = False) -> int:
    """Returns the number of records. At no moment is the club live in both, and a move cut short can be run again.

    A ledger cannot be deleted, so the source keeps its copy, marked as moved. `revive` moves such a copy.
    """
    ours, theirs = SqliteStore(source).club(club), SqliteStore(target).club(club)
    head, their_head = await ours.ledger.head(), await theirs.ledger.head()
    there, their_move = await theirs.membership.club(), (await read_moves(target)).get(club)
    if there and not their_move:
        raise StorageError("club_exists", "That club is already live in the other folder.")
    ticket = _ticket_for((await read_moves(source)).get(club), their_move, revive)
    if their_head.seq and await ours.ledger.hashes([their_head.seq]) != [their_head.hash]:
        raise StorageError("club_exists", "The other folder holds a different history of that club.")

    row = await ours.membership.club()
    assert row
    await target.write(
        *statements_of(club, UpdateClub(row) if there else AddClub(row)),
        save_move(club, Move(ticket, arriving=True)),
        *await _copying_rows(source, club),
    )
    for after in range(their_head.seq, head.seq, _STEP):
        await theirs.commit(*map(AppendRecord, await ours.ledger.records(Span(after, after + _STEP))))
    await source.write(save_move(club, Move(ticket, arriving=False)))
    await target.write(save_move(club, None))
    return head.seq


async def _copying_rows(source: Reader, club: str) -> list[Statement]:
    statements = [Statement(f"DELETE FROM {table} WHERE club = ?", (club,)) for table in reversed(_COPIED)]
    for table, columns in _COPIED.items():
        order = " ORDER BY rowid" if table in ("notices", "tables") else ""
        insert = f"INSERT INTO {table} ({columns}) VALUES ({placeholders(columns.split())})"
        rows = await source.rows(f"SELECT {columns} FROM {table} WHERE club = ?{order}", [club])
        statements += (Statement(insert, values) for values in rows)
    return statements


def _ticket_for(ours: Move | None, theirs: Move | None, revive: bool) -> str:
    """A club that has left this folder can go only to the one that is still waiting for it."""
    if ours and ours.arriving:
        raise StorageError(
            "club_moved", "That club's move into this folder was cut short. Run that move again first."
        )
    if ours and theirs == Move(ours.ticket, arriving=True):
        return ours.ticket
    if ours and not revive:
        raise StorageError(
            "club_moved",
            "That club has already been moved out of this folder. Move it from where it is now, "
            "or add --revive if it is live in no folder at all.",
        )
    return secrets.token_hex(16)
