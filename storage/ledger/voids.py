"""Voided hands. A void counts when it is made, which may be in a later period than its hand."""

from twinboard.storage.ledger.events import Void
from twinboard.storage.ledger.reader import LedgerReader


async def voids_in(ledger: LedgerReader) -> dict[int, Void]:
    """By their own record numbers."""
    bodies = (record.body for record in await ledger.corrections("void"))
    return {body.seq: body.event for body in bodies if isinstance(body.event, Void)}
