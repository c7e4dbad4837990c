"""One spelling for characters that look alike."""

import unicodedata
from functools import lru_cache

# Each step of reading asks the same of a line, so the answers for one deal's lines are kept.
RECENT_LINES = 256

_LONGEST_FORM = 3
_COLONS = "︰∶"


def plain(text: str) -> str:
    """Text with full-width forms narrowed, spaces collapsed, and invisible marks dropped."""
    return " ".join(narrowed(text).split())


@lru_cache(maxsize=RECENT_LINES)
def narrowed(text: str) -> str:
    """As `plain`, with its spaces and tabs left alone."""
    # Normalising the text as a whole would sort each run of combining marks, in quadratic time.
    return text if text.isascii() else "".join(map(_narrowed, text))


@lru_cache(maxsize=RECENT_LINES)
def folded(text: str) -> str:
    """As `narrowed`, but of the same length, so that what is found in it can be cut from the text as typed."""
    return text if text.isascii() else "".join(map(_folded, text))


@lru_cache(maxsize=4096)
def _narrowed(character: str) -> str:
    if unicodedata.category(character) == "Cf" or character in "\ufe0e\ufe0f":
        return ""
    narrow = ":" if character in _COLONS else unicodedata.normalize("NFKC", character)
    # One character can normalise to eighteen, and none that long is part of a card.
    return narrow if len(narrow) <= _LONGEST_FORM else character


@lru_cache(maxsize=4096)
def _folded(character: str) -> str:
    narrow = _narrowed(character) or " "
    return narrow if len(narrow) == 1 else character
