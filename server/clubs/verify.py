"""The audit of a whole store: each ledger, and what the server keeps beside it."""

from collections.abc import Iterator
from functools import reduce

import msgspec

from twinboard.engine.errors import RulesError
from twinboard.server.clubs.calendars import checked_zone, with_season
from twinboard.server.clubs.names import Roster
from twinboard.server.clubs.review_checks import check_reviews
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables.machine import flow
from twinboard.server.tables.machine.state import Table
from twinboard.storage.clubs import TableRow
from twinboard.storage.finding import why_not_live
from twinboard.storage.ledger.audit import Audit, Progress, SavedReceipts
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.ledger.events import HandPlayed, hand_key
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.store import Store


async def verify_store(store: Store, saved: SavedReceipts | None, progress: Progress) -> list[Audit]:
    audits = await store.audit(saved, progress)
    for audit in audits:
        membership = store.club(audit.header.club).membership
        await _check_calendar(store, audit)
        # A move brings the tables before the records that they must agree with.
        if not await membership.is_arriving():
            await _check_tables(store, audit)
        await check_reviews(store, audit, progress)
        if note := await why_not_live(membership):
            audit.notes.append(note)
    return audits


def names_that_changed_hands(audit: Audit) -> Iterator[str]:
    """A rename is not signed, so swapping two names would swap their points in silence."""
    roster = Roster(audit.header.players)
    meant = {player: roster.player_named(name) for player, name in audit.signed_names.items()}
    for player, bearer in meant.items():
        if bearer and bearer.id != player and meant.get(bearer.id) != bearer:
            yield f"The player now called {bearer.name} is not the one who played under that name."


async def _check_calendar(store: Store, audit: Audit) -> None:
    """The host may change it freely, so all that can be checked is that it is one that they could have made."""
    try:
        stored = await store.club(audit.header.club).membership.calendar()
        checked_zone(stored.zone)
        holds = reduce(with_season, stored.seasons, Calendar(stored.chosen_zone)) == stored
    except (msgspec.DecodeError, UnicodeError, RefusedError):
        holds = False
    if not holds:
        raise audit.fault("its time zone or seasons are damaged")


async def _check_tables(store: Store, audit: Audit) -> None:
    club = store.club(audit.header.club)
    async with store.snapshot():
        rows = await club.tables.saved(closed_too=True)
        for number, row in enumerate(rows, start=1):
            try:
                cause = await _table_fault(club.ledger, number, row)
            except (msgspec.DecodeError, ValueError, IndexError, RulesError) as error:
                cause = f"cannot be read ({error})"
            if cause:
                raise audit.fault(f"table {number} {cause}")
    if audit.tables - {row.id for row in rows}:
        raise audit.fault("its ledger has hands from a table that is missing")


async def _table_fault(ledger: LedgerReader, number: int, row: TableRow) -> str | None:
    table = msgspec.json.decode(row.state, type=Table)
    if (table.id, table.number, table.closed) != (row.id, number, row.closed):
        return "is filed as another table"
    if row.due != flow.due_at(table):
        return "is filed under the wrong deadline"
    settled = table.hand.number - bool(table.live_hand) if table.hand else 0
    if await ledger.record_for(hand_key(table.id, settled + 1)):
        return f"has yet to settle hand {settled + 1}, which is in the ledger"
    if not table.hand or not settled:
        return None
    if not (record := await ledger.record_for(hand_key(table.id, settled))):
        return f"has settled hand {settled}, which is missing from the ledger"
    last = record.body.event
    assert isinstance(last, HandPlayed)
    if not table.live_hand and (table.hand.seed, table.hand.players) != (last.seed, last.players):
        return f"differs from the ledger on hand {settled}"
    return None
