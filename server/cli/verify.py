"""`twinboard verify`"""

import asyncio
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from twinboard.server.cli.options import DatabaseOption, DataOption, chosen_location
from twinboard.server.cli.reading import read_lines, read_text
from twinboard.server.cli.terminal import printable, progress_bar
from twinboard.server.clubs.verify import names_that_changed_hands, verify_store
from twinboard.storage.ledger.audit import Audit, AuditError, Progress, SavedReceipts
from twinboard.storage.ledger.processes import collect_garbage_rarely
from twinboard.storage.ledger.verify_export import verify_export
from twinboard.storage.location import Location, location_named
from twinboard.storage.opening import read_store
from twinboard.storage.sqlite.database import is_database


def verify(
    context: typer.Context,
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]", help="A JSON Lines export, - for one on standard input, or a backup."
        ),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    receipts: Annotated[
        str | None, typer.Option("--receipts", metavar="FILE", help="Receipts saved from a browser.")
    ] = None,
) -> None:
    """Audit a data folder, a database, a backup or an export. Exits with 0 only if everything holds."""
    saved = _read_receipts(receipts) if receipts else None
    source = location_named(file) if file else chosen_location(context, data, database)
    collect_garbage_rarely()
    with progress_bar("Verifying") as progress:
        if file and isinstance(source, Path) and _is_export(source):
            audits = [verify_export(read_lines(source), saved, progress)]
        else:
            audits = asyncio.run(_verify_database(source, saved, progress))
    if saved and saved.club not in [audit.header.club for audit in audits]:
        raise AuditError(f"The receipts are for club {saved.club}, which is not here.")
    for audit in audits:
        found = f" All {audit.receipts_checked} of your receipts are in it." if audit.receipts_checked else ""
        verdict = f"every record holds ({audit.head.seq} in all), signed by {audit.header.public_key}"
        print(printable(f"{audit.header.name}: {verdict}.{found}"))
        for note in (*audit.notes, *names_that_changed_hands(audit)):
            print(printable(f"  {note}"))
    print(
        "Verified: chain, signatures, shuffles, scores, entries and totals."
        if audits
        else "There are no clubs yet."
    )


def _is_export(source: Path) -> bool:
    """A pipe can be read only once, and could not be a database."""
    return not is_database(source) if source.is_file() else not source.is_dir()


async def _verify_database(source: Location, saved: SavedReceipts | None, progress: Progress) -> list[Audit]:
    async with read_store(source) as store:
        return await verify_store(store, saved, progress)


def _read_receipts(source: str) -> SavedReceipts:
    try:
        return msgspec.json.decode(read_text(source), type=SavedReceipts)
    except (msgspec.DecodeError, RecursionError) as error:
        raise AuditError(f"{source} is not a file of Twinboard receipts ({error}).") from error
