"""Reading a span of stored records, and checking it apart from the rest of the chain, as any core may."""

import zlib
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

import msgspec

from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.record_checks import CheckedRecord, RecordChecker, StoredRecord, totals_of
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sql.database import Reader
from twinboard.storage.sql.ledger import index_columns, unpacked
from twinboard.storage.sql.slice_checks import ExpectedSlice, expected_slices

# A record's id, the columns that file it, its body, hash and signature, and then its entries as JSON, which is far
# cheaper to fetch and hand over than 30 rows.
_Row: TypeAlias = tuple[Any, ...]
_ROWS = """
SELECT *, (
    SELECT coalesce(
        json_group_array(json_array(player, opponent, points, top, middle, bottom, entries.sweeps, hands)), '[]'
    )
    FROM entries WHERE record = records.id
)
FROM records WHERE club = ? AND seq > ? AND seq <= ? ORDER BY seq
"""
_decode_entries = msgspec.json.Decoder(list[Entry]).decode


class StoredSpan(NamedTuple):
    span: Span
    rows: list[_Row]


class CheckedSpan(NamedTuple):
    """The `records` may stop short at a fault."""

    records: list[CheckedRecord]
    totals: list[Entry]
    slices: list[ExpectedSlice]


async def read_span(db: Reader, club: str, span: Span) -> StoredSpan:
    return StoredSpan(span, await db.rows(_ROWS, [club, *span]))


def check_span(checker: RecordChecker, stored: StoredSpan) -> CheckedSpan:
    records, contents = checker.check(map(_stored_record, stored.rows))
    for checked, content, row in zip(records, contents, stored.rows, strict=False):
        if row[1:-4] != index_columns(*content):
            checked.stored_fault = "the columns that file it differ from what it says"
    return CheckedSpan(records, totals_of(contents), expected_slices(contents))


def _stored_record(row: _Row) -> StoredRecord:
    packed, digest, signature, entries_json = row[-4:]
    text = entries = None
    with suppress(zlib.error):
        text = unpacked(packed)
    with suppress(msgspec.DecodeError):
        entries = _decode_entries(entries_json)
    return StoredRecord(text, digest.hex(), signature.hex(), entries)
