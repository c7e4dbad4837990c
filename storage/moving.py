"""Moving a club from one data folder to another."""

from twinboard.storage import clubs
from twinboard.storage.database import Database
from twinboard.storage.errors import StorageError
from twinboard.storage.ledger import read_hashes, read_head, read_records, statements_for
from twinboard.storage.writer import Statement

_STEP = 200
# Everything but the ledger, which is appended, and the reviews, which are a cache.
_COPIED = {
    "players": "club, id, name, joined, removed, guest",
    "devices": "token_hash, club, player, link",
    "notices": "club, at, kind, actor, player",
    "tables": "club, id, closed, state",
}


async def move_club(source: Database, target: Database, club: str) -> int:
    """Returns the number of records. At no moment is the club live in both, and a move cut short can be run again.

    A ledger cannot be deleted, so the source keeps its copy, marked as moved.
    """
    head, theirs = await read_head(source, club), await read_head(target, club)
    there = await clubs.read_club(target, club)
    if there and not await clubs.has_moved(target, club):
        raise StorageError("club_exists", "That club is already live in the other folder.")
    if await clubs.has_moved(source, club) and (not there or theirs != head):
        raise StorageError("club_moved", "That club has already been moved out of this folder.")
    if theirs.seq and await read_hashes(source, club, [theirs.seq]) != [theirs.hash]:
        raise StorageError("club_exists", "The other folder holds a different history of that club.")

    row = await clubs.read_club(source, club)
    assert row
    statements = [clubs.update_club(row) if there else clubs.insert_club(row), clubs.mark_moved(club, True)]
    statements += (Statement(f"DELETE FROM {table} WHERE club = ?", (club,)) for table in reversed(_COPIED))
    for table, columns in _COPIED.items():
        order = " ORDER BY rowid" * (table in ("notices", "tables"))
        insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(columns.split()))})"
        statements += (
            Statement(insert, values)
            for values in await source.rows(f"SELECT {columns} FROM {table} WHERE club = ?{order}", [club])
        )
    await target.write(*statements)
    for after in range(theirs.seq, head.seq, _STEP):
        records = await read_records(source, club, "seq > ? ORDER BY seq LIMIT ?", after, _STEP)
        await target.write(*(statement for record in records for statement in statements_for(record)))
    await source.write(clubs.mark_moved(club, True))
    await target.write(clubs.mark_moved(club, False))
    return head.seq
