"""Feeding the audit from a database or from an export."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

import msgspec

from twinboard.storage.audit import Audit, AuditError, SavedReceipts
from twinboard.storage.clubs import ClubRow
from twinboard.storage.database import Reader
from twinboard.storage.events import entries_of
from twinboard.storage.export import FORMAT_VERSION, Footer, Header, RecordLine, header_of
from twinboard.storage.ledger import index_columns
from twinboard.storage.totals import CHECKPOINT_EVERY, Span, checkpoint, current_totals, entries_over

Progress: TypeAlias = Callable[[int, int], None]
_Line: TypeAlias = Header | RecordLine | Footer


async def check_file(db: Reader) -> None:
    """SQLite's own check of pages and indexes, and of rows that refer to nothing."""
    ((verdict,),) = await db.rows("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise AuditError(f"The database file is damaged: {' '.join(verdict.split())}.")
    if await db.rows("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"):
        raise AuditError("The database holds rows whose club, record or opposite entry is missing.")


async def verify_club(db: Reader, club: ClubRow, saved: SavedReceipts | None, progress: Progress) -> Audit:
    """Audit the records that exist as it starts. Play may go on meanwhile."""
    last, totals = await current_totals(db, club.id)
    try:
        header = await header_of(db, club, last)
    except (zlib.error, msgspec.DecodeError, ValueError) as error:
        raise AuditError(f"{club.name}: its key or one of its voids cannot be read ({error}).") from error
    audit = Audit(header, saved)
    for after in range(0, last, CHECKPOINT_EVERY):
        span = Span(after, min(after + CHECKPOINT_EVERY, last))
        stored_checkpoint = await checkpoint(db, club.id, after)
        if audit.head.seq == after:
            audit.check_totals(stored_checkpoint)
        entries = await entries_over(db, club.id, span)
        rows = await db.rows(
            "SELECT * FROM records WHERE club = ? AND seq > ? AND seq <= ? ORDER BY seq", [club.id, *span]
        )
        for _, *columns, packed, digest, signature in rows:
            try:
                sealed = zlib.decompress(packed), digest.hex(), signature.hex()
            except (zlib.error, TypeError, AttributeError) as error:
                raise audit.fault("it cannot be read", audit.head.seq + 1) from error
            body = audit.check(*sealed, entries.get(columns[1], []))
            if tuple(columns) != index_columns(body, entries_of(body.event)):
                raise audit.fault("the columns that file it differ from what it says", body.seq)
        progress(audit.head.seq, last)
    audit.check_end()
    audit.check_totals(totals)
    return audit


def verify_export(lines: Iterable[bytes], saved: SavedReceipts | None, progress: Progress) -> Audit:
    parsed = _parse(lines)
    header = next(parsed, None)
    if not isinstance(header, Header):
        raise AuditError("This is not a Twinboard export: it does not start with a club line.")
    if header.format > FORMAT_VERSION:
        raise AuditError("This export was written by a newer Twinboard. Upgrade Twinboard to verify it.")
    audit = Audit(header, saved)
    for line in parsed:
        if not isinstance(line, RecordLine):
            audit.check_end()
            if not isinstance(line, Footer) or next(parsed, None):
                raise audit.fault("there are stray lines at the end of the export")
            audit.check_totals(line.totals)
            return audit
        audit.check(bytes(line.body), line.hash, line.signature, line.entries)
        progress(audit.head.seq, header.records)
    audit.check_end()
    raise audit.fault("the export ends without its totals")


def _parse(lines: Iterable[bytes]) -> Iterator[_Line]:
    decode = msgspec.json.Decoder(_Line).decode
    for number, line in enumerate(lines, start=1):
        if line := line.removeprefix(b"\xef\xbb\xbf").strip():
            if line.startswith(b"record,time_utc,"):
                raise AuditError("A CSV export has no signatures to verify. Export as JSON Lines.")
            try:
                # A tool that rewrote the file's spacing or escapes has not changed what it says.
                yield decode(msgspec.json.encode(msgspec.json.decode(line)))
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                raise AuditError(
                    f"Line {number} is not part of a JSON Lines export from Twinboard ({error})."
                ) from error
