"""Output that keeps people's text as text."""

import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from rich.console import Console
from rich.progress import Progress


def printable(text: str) -> str:
    """Text with no control character that a terminal could act on."""
    return "".join("\ufffd" if unicodedata.category(c) == "Cc" or c in "\u202d\u202e" else c for c in text)


def console() -> Console:
    """Brackets and colons in names are never markup or emoji, and piped lines are never wrapped."""
    return Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 400)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """A function to call with how much is done and how much there is. It draws only on a terminal."""
    errors = Console(stderr=True)
    with Progress(
        console=errors, transient=True, redirect_stdout=False, disable=not errors.is_terminal
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode(), flush=True)


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"
