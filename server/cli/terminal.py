"""Output that keeps people's text as text."""

import sys
import unicodedata

import msgspec
from rich.console import Console


def printable(text: str) -> str:
    """Text with no control character that a terminal could act on."""
    return "".join("\ufffd" if unicodedata.category(c) == "Cc" or c in "\u202d\u202e" else c for c in text)


def console() -> Console:
    """Brackets and colons in names are never markup or emoji, and piped lines are never wrapped."""
    return Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 400)


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode(), flush=True)


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"
