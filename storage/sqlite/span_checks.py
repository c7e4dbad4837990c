"""Reading a span of stored records, and checking it apart from the rest of the chain, as any core may."""

import zlib
from typing import Any, NamedTuple, TypeAlias

import msgspec

from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.record_checks import CheckedRecord, Contents, RecordChecker, totals_of
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sqlite.database import Reader
from twinboard.storage.sqlite.ledger import index_columns, unpacked
from twinboard.storage.sqlite.slice_checks import ExpectedSlice, expected_slices

# A record's columns, and then its entries as JSON, which is far cheaper to fetch and hand over than 30 rows.
_Row: TypeAlias = tuple[Any, ...]
_ROWS = """
SELECT *, (
    SELECT json_group_array(json_array(player, opponent, points, top, middle, bottom, entries.sweeps, hands))
    FROM entries WHERE record = records.id
)
FROM records WHERE club = ? AND seq > ? AND seq <= ? ORDER BY seq
"""
_decode_entries = msgspec.json.Decoder(list[Entry]).decode


class StoredSpan(NamedTuple):
    span: Span
    rows: list[_Row]


class CheckedSpan(NamedTuple):
    """The `records` end with the first that does not hold."""

    records: list[CheckedRecord]
    totals: list[Entry]
    slices: list[ExpectedSlice]


async def read_span(db: Reader, club: str, span: Span) -> StoredSpan:
    return StoredSpan(span, await db.rows(_ROWS, [club, *span]))


def check_span(checker: RecordChecker, stored: StoredSpan) -> CheckedSpan:
    records, contents = [], []
    for row in stored.rows:
        checked, content = _check_row(checker, row)
        records.append(checked)
        if not content:
            break
        contents.append(content)
    return CheckedSpan(records, totals_of(contents), expected_slices(contents))


def _check_row(checker: RecordChecker, row: _Row) -> tuple[CheckedRecord, Contents | None]:
    _, *columns, packed, digest, signature, entries = row
    try:
        text = unpacked(packed)
    except zlib.error:
        return CheckedRecord("it cannot be read"), None
    try:
        stored = _decode_entries(entries)
    except msgspec.DecodeError:
        stored = None
    checked, content = checker.check(text, digest.hex(), signature.hex(), stored)
    if content and tuple(columns) != index_columns(*content):
        checked.stored_fault = "the columns that file it differ from what it says"
        return checked, None
    return checked, content
