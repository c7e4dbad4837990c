"""Text from the bytes that editors and spreadsheets save."""

import re
from contextlib import suppress

# Two high bytes, Big5's punctuation, or two Big5 characters whose second bytes are low.
_CHINESE = re.compile(rb"[\xa1-\xfe]{2}|\xa1[A-H]|(?:[\xa4-\xc6][@-~]){2}")


def decode(data: bytes, code_page: str = "utf-8") -> str:
    """`code_page` is that of the computer that saved the file, if it is known."""
    return data.decode(encoding_of(data, code_page), errors="replace")


def encoding_of(data: bytes, code_page: str = "utf-8") -> str:
    for encoding in _likely_encodings(data, code_page):
        with suppress(UnicodeError):
            data.decode(encoding)
            return encoding
    return "cp1252"


def _likely_encodings(data: bytes, code_page: str) -> list[str]:
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return ["utf-32"]
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return ["utf-16"]
    if data.count(0) > len(data) // 8:
        return ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    chinese = ["gb2312", "cp950", "gb18030"] if _CHINESE.search(data) else []
    return ["utf-8-sig", code_page, *chinese]
