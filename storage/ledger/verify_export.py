"""Feeding the audit from an export."""

from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import sha256
from itertools import chain
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from twinboard.engine.errors import RulesError, TwinboardError
from twinboard.storage.ledger.audit import Audit, AuditError, Progress, SavedReceipts
from twinboard.storage.ledger.events import Entry, Scored
from twinboard.storage.ledger.export import FORMAT_VERSION, Footer, Header, RecordLine
from twinboard.storage.ledger.processes import Processes, workers_for
from twinboard.storage.ledger.record_checks import CheckedRecord, RecordChecker, StoredRecord, totals_of
from twinboard.storage.ledger.records import Body

_Line: TypeAlias = Header | RecordLine | Footer
# Each with its number in the file.
_Lines: TypeAlias = list[tuple[int, bytes]]
_BATCH_LINES, _BATCH_BYTES = 128, 2**20
_decode_line = msgspec.json.Decoder(_Line).decode
_decode_record = msgspec.json.Decoder(RecordLine).decode
_OTHER_FORMS = {
    (b"record,time_utc,",): "A CSV export has no signatures to verify. Export as JSON Lines.",
    (b"\x1f\x8b", b"PK\x03\x04"): "This file is compressed. Unpack it first.",
    (b"\xff\xfe", b"\xfe\xff", b"{\x00", b"\x00{"): "This file has been saved as UTF-16. Save it as UTF-8.",
}


class _CheckedLines(NamedTuple):
    """`unread` are the lines from the first that is not a record."""

    records: list[CheckedRecord]
    totals: list[Entry]
    unread: _Lines


def verify_export(lines: Iterable[bytes], saved: SavedReceipts | None, progress: Progress) -> Audit:
    numbered = enumerate(lines, start=1)
    header = next(_parse(numbered), None)
    if not isinstance(header, Header):
        raise AuditError("This is not a Twinboard export: it does not start with a club line.")
    if header.format > FORMAT_VERSION:
        raise AuditError("This export was written by a newer Twinboard. Upgrade Twinboard to verify it.")
    audit = Audit(header, saved)
    with Processes(workers_for(header.records)) as processes:
        results = processes.results(partial(_check_lines, audit.checker), _in_batches(numbered))
        for _, checked in results:
            for record in checked.records:
                audit.follow(record)
            audit.totals.add(checked.totals)
            progress(audit.head.seq, header.records)
            if checked.unread:
                later = (line for batch, _ in results for line in batch)
                _check_ending(audit, _parse(chain(checked.unread, later)))
                return audit
    audit.check_end()
    raise audit.fault("the export ends without its totals")


def _check_ending(audit: Audit, rest: Iterator[_Line]) -> None:
    line = next(rest)
    audit.check_end()
    if not isinstance(line, Footer) or next(rest, None):
        raise audit.fault("there are stray lines at the end of the export")
    audit.check_totals(line.totals)
    audit.check_signed_head()


def _in_batches(lines: Iterable[tuple[int, bytes]]) -> Iterator[_Lines]:
    """If a line cannot be read, those before it are still checked first."""
    batch: _Lines = []
    size = 0
    try:
        for number, line in lines:
            batch.append((number, line))
            size += len(line)
            if len(batch) == _BATCH_LINES or size >= _BATCH_BYTES:
                yield batch
                batch, size = [], 0
    except (OSError, TwinboardError):
        yield batch
        raise
    yield batch


def _check_lines(checker: RecordChecker, lines: _Lines) -> _CheckedLines:
    stored, unread = [], []
    for place, (number, text) in enumerate(lines):
        try:
            line = _untouched_record(text) or next(_parse([(number, text)]), None)
        except AuditError:
            unread = lines[place:]
            break
        if isinstance(line, RecordLine):
            stored.append(StoredRecord(_signed_bytes(line), line.hash, line.signature, line.entries))
        elif line:
            unread = lines[place:]
            break
    records, contents = checker.check(stored)
    return _CheckedLines(records, totals_of(contents), unread)


def _untouched_record(text: bytes) -> RecordLine | None:
    """A record's line that is exactly as Twinboard wrote it, and so need not be rewritten as `_parse` does."""
    try:
        line = _decode_record(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    is_untouched = (
        msgspec.json.encode(line) == text.rstrip() and sha256(bytes(line.body)).hexdigest() == line.hash
    )
    return line if is_untouched else None


def _parse(lines: Iterable[tuple[int, bytes]]) -> Iterator[_Line]:
    for number, line in lines:
        if line := line.removeprefix(b"\xef\xbb\xbf").strip():
            for start, cause in _OTHER_FORMS.items():
                if number == 1 and line.startswith(start):
                    raise AuditError(cause)
            if line in (b"{", b"["):
                raise AuditError(
                    "This file has been spread over lines. An export has one JSON object on each."
                )
            try:
                # A tool that rewrote the file's spacing or escapes has not changed what it says.
                yield _decode_line(msgspec.json.encode(msgspec.json.decode(line)))
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                raise AuditError(
                    f"Line {number} is not part of a JSON Lines export from Twinboard ({error})."
                ) from error


def _signed_bytes(line: RecordLine) -> bytes:
    """Nor has one that sorted its keys, so a body that misses its hash is tried in Twinboard's own order."""
    text = bytes(line.body)
    if sha256(text).hexdigest() == line.hash:
        return text
    try:
        body = msgspec.json.decode(text, type=Body)
        if isinstance(body.event, Scored):
            # Only scoring knows the order of a pair's bonuses.
            body = replace(
                body, event=replace(body.event, pairs=body.event.rules.score(body.event.deal).pairs)
            )
    except (msgspec.DecodeError, RulesError, IndexError):
        return text
    return msgspec.json.encode(_ordered_like(msgspec.json.decode(text), msgspec.to_builtins(body)))


def _ordered_like(value: object, model: object) -> object:
    """The same JSON value, with each object's keys in the model's order and any others after them."""
    if isinstance(value, dict) and isinstance(model, dict):
        return {key: _ordered_like(value[key], model.get(key)) for key in model | value if key in value}
    if isinstance(value, list) and isinstance(model, list | tuple) and len(value) == len(model):
        return list(map(_ordered_like, value, model))
    return value
