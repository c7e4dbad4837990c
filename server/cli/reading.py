"""Text files as editors really save them."""

import locale
import re
import sys
from contextlib import suppress
from pathlib import Path


def read_text(source: str) -> str:
    """A file's text, or with `-` that of standard input."""
    return decode(sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes())


def decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        with suppress(UnicodeError):
            return data.decode(encoding)
    return data.decode("cp1252", errors="replace")


def _likely_encodings(data: bytes) -> list[str]:
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return ["utf-32"]
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return ["utf-16"]
    if data.count(0) > len(data) // 8:
        return ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    # Notepad's "ANSI" is the code page of the computer that saved the file. Chinese ones use pairs of high bytes.
    chinese = ["gb2312", "cp950", "gb18030"] if re.search(rb"[\x80-\xff]{2}|\xa1[A-H]", data) else []
    return ["utf-8-sig", locale.getencoding(), *chinese]
