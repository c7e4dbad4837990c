"""Feeding the audit from a database."""

import zlib
from typing import get_args

from twinboard.storage.clubs import ClubRow
from twinboard.storage.ledger.audit import Audit, AuditError, Progress, SavedReceipts
from twinboard.storage.ledger.events import Announced, entries_of
from twinboard.storage.ledger.export import header_of
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sqlite import file_checks
from twinboard.storage.sqlite.clubs import SqliteMembership, read_clubs
from twinboard.storage.sqlite.database import Reader
from twinboard.storage.sqlite.ledger import SqliteLedger, index_columns, unpacked
from twinboard.storage.sqlite.slice_checks import SliceCheck
from twinboard.storage.sqlite.totals import CHECKPOINT_EVERY


async def verify_file(db: Reader, saved: SavedReceipts | None, progress: Progress) -> list[Audit]:
    await file_checks.check_types(db)
    await file_checks.check_indexes(db)
    # The ledgers come before the file's other checks, because their faults name a record.
    audits = [await _verify_club(db, club, saved, progress) for club in await read_clubs(db)]
    await file_checks.check_pages(db)
    await file_checks.check_strays(db)
    await file_checks.check_guards(db)
    return audits


async def _verify_club(db: Reader, club: ClubRow, saved: SavedReceipts | None, progress: Progress) -> Audit:
    """Audit the records that exist as it starts. Play may go on meanwhile."""
    ledger = SqliteLedger(db, club.id)
    last, totals = await ledger.current_totals()
    try:
        header = await header_of(ledger, club, await SqliteMembership(db, club.id).players(), last)
    except ValueError as error:
        raise AuditError(f"{club.name}: its key cannot be read ({error}).") from error
    audit = Audit(header, saved)
    await _check_numbers(db, club.id, audit)
    slices = SliceCheck(db, ledger, audit)
    for span in Span(0, last).in_pieces(CHECKPOINT_EVERY):
        audit.check_totals(await ledger.checkpoint(span.after))
        await _check_span(db, club.id, audit, slices, span)
        progress(audit.head.seq, last)
    audit.check_end()
    audit.check_totals(totals)
    await slices.check_end()
    await _check_notices(db, club.id, audit)
    if club.host not in (player.id for player in header.players if not player.removed):
        raise audit.fault("its host is not one of its players")
    return audit


async def _check_span(db: Reader, club: str, audit: Audit, slices: SliceCheck, span: Span) -> None:
    entries = await SqliteLedger(db, club).entries(span)
    rows = await db.rows(
        "SELECT * FROM records WHERE club = ? AND seq > ? AND seq <= ? ORDER BY seq", [club, *span]
    )
    for _, *columns, packed, digest, signature in rows:
        try:
            text = unpacked(packed)
        except zlib.error as error:
            raise audit.fault("it cannot be read", audit.head.seq + 1) from error
        body = audit.check(text, digest.hex(), signature.hex(), entries.get(columns[1], []))
        if tuple(columns) != index_columns(body, entries_of(body.event)):
            raise audit.fault("the columns that file it differ from what it says", body.seq)
        await slices.check(body, entries.get(body.seq, []))
    if audit.head.seq < span.through:
        raise audit.fault("it is missing", audit.head.seq + 1)


async def _check_numbers(db: Reader, club: str, audit: Audit) -> None:
    """Rows that the walk along the chain would never meet, but that the server's queries would."""
    if rows := await db.rows("SELECT seq FROM records WHERE club = ? AND seq < 1 LIMIT 1", [club]):
        raise audit.fault(f"it has a record numbered {rows[0][0]}, which is outside its signed chain")
    if rows := await db.rows(
        "SELECT seq FROM checkpoints WHERE club = :club AND (seq < 1 OR seq % :every"
        " OR seq >= (SELECT coalesce(max(seq), 0) FROM records WHERE club = :club)) LIMIT 1",
        {"club": club, "every": CHECKPOINT_EVERY},
    ):
        raise audit.fault(f"it has stored totals for record {rows[0][0]}, where none belong")


async def _check_notices(db: Reader, club: str, audit: Audit) -> None:
    """A merge or a closing has no entries, so only its notice shows that one was cut from the end of the chain."""
    for kind in (event.__struct_config__.tag for event in get_args(Announced)):
        ((announced, recorded),) = await db.rows(
            "SELECT (SELECT count(*) FROM notices WHERE club = :club AND kind = :kind),"
            " (SELECT count(*) FROM records WHERE club = :club AND kind = :kind AND game IS NULL)",
            {"club": club, "kind": kind},
        )
        if announced > recorded:
            raise audit.fault(f"the club was told of a {kind} that is missing from its ledger")
