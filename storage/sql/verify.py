"""Feeding the audit from a database."""

from functools import partial
from typing import get_args

from twinboard.storage.clubs import ClubRow
from twinboard.storage.ledger.audit import Audit, AuditError, Progress, SavedReceipts
from twinboard.storage.ledger.events import Announced
from twinboard.storage.ledger.export import header_of
from twinboard.storage.ledger.processes import Processes, workers_for
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sql.clubs import SqlMembership, read_clubs
from twinboard.storage.sql.database import Reader
from twinboard.storage.sql.ledger import SqlLedger
from twinboard.storage.sql.slice_checks import SliceCheck
from twinboard.storage.sql.span_checks import CheckedSpan, check_span, read_span
from twinboard.storage.sql.totals import CHECKPOINT_EVERY

# These name their club with no foreign key.
_LOOSELY_TIED = ("totals", "checkpoints", "reviews", "skill", "skill_sums")


async def verify_clubs(db: Reader, saved: SavedReceipts | None, progress: Progress) -> list[Audit]:
    ((records,),) = await db.rows("SELECT count(*) FROM records")
    with Processes(workers_for(records)) as processes:
        return [await _verify_club(db, club, saved, progress, processes) for club in await read_clubs(db)]


async def check_strays(db: Reader) -> None:
    for table in _LOOSELY_TIED:
        if await db.rows(f"SELECT 1 FROM {table} WHERE club NOT IN (SELECT id FROM clubs) LIMIT 1"):
            raise AuditError(f"The database's table '{table}' holds rows of a club that is not here.")


async def _verify_club(
    db: Reader, club: ClubRow, saved: SavedReceipts | None, progress: Progress, processes: Processes
) -> Audit:
    """Audit the records that exist as it starts. Play may go on meanwhile."""
    ledger = SqlLedger(db, club.id)
    last, totals = await ledger.current_totals()
    try:
        header = await header_of(ledger, club, await SqlMembership(db, club.id).players(), last)
    except ValueError as error:
        raise AuditError(f"{club.name}: its key cannot be read ({error}).") from error
    audit = Audit(header, saved)
    await _check_numbers(db, club.id, audit)
    slices = SliceCheck(db, audit)
    spans = (await read_span(db, club.id, span) for span in Span(0, last).in_pieces(CHECKPOINT_EVERY))
    async for stored, checked in processes.results_async(partial(check_span, audit.checker), spans):
        # A large club has few checkpoints, since each copies every pair.
        if checkpoint := await ledger.checkpoint(stored.span.after):
            audit.check_totals(checkpoint)
        await _follow_span(audit, slices, stored.span, checked)
        progress(audit.head.seq, last)
    audit.check_end()
    audit.check_totals(totals)
    await slices.check_end()
    await _check_notices(db, club.id, audit)
    if club.host not in (player.id for player in header.players if not player.removed):
        raise audit.fault("its host is not one of its players")
    return audit


async def _follow_span(audit: Audit, slices: SliceCheck, span: Span, checked: CheckedSpan) -> None:
    await slices.compare(span, checked.slices)
    for record in checked.records:
        audit.follow(record)
        slices.passed(record.seq)
    audit.totals.add(checked.totals)
    if audit.head.seq < span.through:
        raise audit.fault("it is missing", audit.head.seq + 1)


async def _check_numbers(db: Reader, club: str, audit: Audit) -> None:
    """Rows that the walk along the chain would never meet, but that the server's queries would."""
    if rows := await db.rows("SELECT seq FROM records WHERE club = ? AND seq < 1 LIMIT 1", [club]):
        raise audit.fault(f"it has a record numbered {rows[0][0]}, which is outside its signed chain")
    if rows := await db.rows(
        "SELECT seq FROM checkpoints WHERE club = :club AND (seq < 1 OR seq % :every <> 0"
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
