"""Telling what a file is from its content, since its name may say anything."""

import re

from twinboard.storage.spreadsheets import refusals

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif|avif)|II\*\0|MM\0\*", re.DOTALL
)
_OWN_EXPORT = re.compile(r'"?record\W{1,3}time_utc\W|\{\s*"type":\s*"club"')
_DOCUMENT = re.compile(r"<[?!a-zA-Z]|\{\\rtf|[{\[]\s*[{\[\"]|SQLite format")
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")
_SAMPLE = 2000


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def refuse_other_files(data: bytes) -> None:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusals.old_excel()
    if data.startswith(b"%PDF-"):
        raise refusals.pdf()
    if _PICTURE.match(data):
        raise refusals.picture()


def refuse_other_archives(names: list[str]) -> None:
    if any(name.endswith(".iwa") or ".numbers/" in name for name in names):
        raise refusals.other_spreadsheet(".numbers")
    if "content.xml" in names:
        raise refusals.other_spreadsheet(".ods")
    if "xl/workbook.bin" in names:
        raise refusals.other_spreadsheet(".xlsb")
    if not any(name.startswith("xl/") for name in names):
        raise refusals.not_a_sheet()


def refuse_other_text(text: str) -> None:
    start = text.lstrip()[:_SAMPLE]
    if _OWN_EXPORT.match(start):
        raise refusals.own_export()
    if _DOCUMENT.match(start) or len(_CONTROL.findall(start)) > 2 + len(start) // 25:
        raise refusals.not_a_sheet()
