"""An xlsx file's zip archive, measured before anything parses it."""

import io
import re
import zipfile
import zlib
from collections import Counter

from twinboard.storage.spreadsheets import formats, refusals
from twinboard.storage.spreadsheets.sheet import LARGEST_UNPACKED, MOST_CELLS, MOST_LINES, MOST_TABS

_MOST_PARTS = 2000
_MOST_TAGS = 6 * MOST_CELLS
# Styles, links and the like cost far more to parse than cells do.
_MOST_OTHER_ELEMENTS = 100_000
_CELL_ELEMENTS = {b"row", b"c", b"v", b"f", b"is", b"si", b"t"}
_ELEMENT = re.compile(rb"<(?:[^\s<>/:]{1,40}:)?([^\s<>/]{1,40})")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


class Archive:
    """The XML parts alone, packed again without compression, so that no part can grow as it is read."""

    def __init__(self, data: bytes) -> None:
        try:
            parts = _unpacked(data)
        except _ZIP_ERRORS as error:
            raise refusals.damaged() from error
        self.has_formulas = b"f" in _measured_elements(list(parts.values()))
        self._packed = io.BytesIO()
        with zipfile.ZipFile(self._packed, "w") as archive:
            for name, content in parts.items():
                archive.writestr(zipfile.ZipInfo(name), content)

    def file(self) -> io.BytesIO:
        return io.BytesIO(self._packed.getvalue())


def _unpacked(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        formats.refuse_other_archives(archive.namelist())
        entries = [entry for entry in archive.infolist() if entry.filename.endswith((".xml", ".rels"))]
        if len(entries) > _MOST_PARTS or sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
            raise refusals.workbook_too_large()
        parts = {}
        for entry in entries:
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refusals.damaged()
            with archive.open(entry) as part:
                # Without a size, a part that lies about its own would be unpacked whole.
                parts[entry.filename] = part.read(entry.file_size)
        return parts


def _measured_elements(parts: list[bytes]) -> Counter[bytes]:
    if sum(part.count(b"<") for part in parts) > _MOST_TAGS:
        raise refusals.workbook_too_large()
    elements: Counter[bytes] = Counter()
    for part in parts:
        # Entities, which can expand without end, need a DOCTYPE. No spreadsheet writes one.
        if b"<!DOCTYPE" in part.replace(b"\0", b""):
            raise refusals.damaged()
        elements.update(_ELEMENT.findall(part.replace(b"\0", b"")))
    others = sum(count for name, count in elements.items() if name not in _CELL_ELEMENTS)
    if others > _MOST_OTHER_ELEMENTS or elements[b"sheet"] > MOST_TABS:
        raise refusals.workbook_too_large()
    if max(elements[name] for name in _CELL_ELEMENTS) > MOST_CELLS or elements[b"row"] > MOST_LINES:
        raise refusals.too_many_cells()
    return elements
