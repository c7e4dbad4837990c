"""What chats and lists put before a line: times, senders, bullets and numbers."""

import re

from twinboard.engine.characters import folded

_DATE = r"\d{1,4}[/.年-] ?\d{1,2}(?:[/.月-] ?\d{1,4})?[.日]?"
_DAY = rf"(?:{_DATE}|today|yesterday|今天|昨天)"
_TIME = r"(?:[上下中]午|晚上|凌晨|早上|清晨)? ?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
_STAMP = rf"(?:{_DAY},? {{0,2}}(?:at )?)?{_TIME}(?:,? {_DATE})?"
_LEADING_STAMP = re.compile(rf" *(?:[\[(]{_STAMP}[\])] *|{_STAMP}(?: [-–] |[ \t]+))(?=[^\s:])", re.IGNORECASE)
# Discord, Slack, Telegram and WeChat put the sender and the time on a line above the message.
_TRAILING_STAMP = re.compile(rf"(?: [—–-] |,? ){{1,2}}\[?{_STAMP}\]? *$", re.IGNORECASE)
_BULLET = re.compile(
    r" *(?:>+ |(?P<dash>[-*+–—]) |[•◦‣▪●・·] ?|(?:\d{1,2}[.)、]|\(\d{1,2}\))(?!\d) ?|#\d{1,2}[.)]? )\s*+"
)
_NAME_START = re.compile(r"[^:]{0,40}?[^\W_]")


def after_stamp(text: str) -> str | None:
    """The rest of a line that starts with a chat's time."""
    found = _LEADING_STAMP.match(folded(text))
    return text[found.end() :] if found else None


def sender_above(text: str) -> str | None:
    """The name on a line that holds only a sender and a time."""
    found = _TRAILING_STAMP.search(folded(text))
    return text[: found.start()].strip() if found else None


def without_bullet(text: str) -> str:
    """A name that is all punctuation, or has the same mark at both ends, keeps it."""
    narrow = folded(text).replace("\t", " ")
    found = _BULLET.match(narrow)
    if not found or not _NAME_START.match(narrow, found.end()):
        return text
    name, colon, _ = narrow.partition(":")
    is_framed = colon and found["dash"] and name.rstrip().endswith(" " + found["dash"])
    return text if is_framed else text[found.end() :]
