"""Text files as editors really save them."""

import locale
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO

from twinboard.engine.decoding import decode
from twinboard.engine.errors import TwinboardError

MEBIBYTE = 2**20
LARGEST_TEXT = 32 * MEBIBYTE
# The totals of an export are one line, with an entry for every two players who have met.
LONGEST_LINE = 64 * MEBIBYTE


def read_text(source: str) -> str:
    """A file's text, or with `-` that of standard input."""
    with _opened(source) as file:
        data = file.read(LARGEST_TEXT + 1)
    if len(data) > LARGEST_TEXT:
        name = "The input" if source == "-" else source
        raise TwinboardError(
            "too_large",
            f"{name} is larger than {LARGEST_TEXT // MEBIBYTE} MiB, the most that is read at once.",
        )
    return decode(data, locale.getencoding())


def read_lines(source: Path) -> Iterator[bytes]:
    """As `read_text`, for a file of any size, a line at a time."""
    with _opened(str(source)) as file:
        while line := file.readline(LONGEST_LINE + 1):
            if len(line) > LONGEST_LINE:
                raise TwinboardError(
                    "too_large",
                    f"{source} has a line of over {LONGEST_LINE // MEBIBYTE} MiB, the most that is read.",
                )
            yield line


def _opened(source: str) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb")
