"""Names and chat: any script is welcome, but no control characters and no two names that look alike."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from confusable_homoglyphs.confusables import confusables_data

from twinboard.server import limits
from twinboard.server.errors import RefusedError

# These reorder the text around them, so one name could disguise another.
_DIRECTION_CONTROLS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters and symbols that draw nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u2800\u3164\uffa0" + "".join(map(chr, range(0xFE00, 0xFE10))))


def clean(text: str, what: str, limit: int) -> str:
    """One tidy line of text. `what` names it in an error, and gives the error its code."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    line = "".join(
        c for c in line if unicodedata.category(c) != "Cc" and c not in _DIRECTION_CONTROLS
    ).strip()
    if not _visible(line):
        raise RefusedError(f"bad_{what}", f"A {what} cannot be empty.")
    if len(line) > limit:
        raise RefusedError(f"bad_{what}", f"A {what} can have at most {limit} characters.")
    return line


def distinct_name(wanted: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it could be mistaken for one that is taken."""
    name = base = clean(wanted, "name", limits.NAME_LENGTH)
    seen = {look for other in taken for look in _looks(other)}
    numbers = count(2)
    while not seen.isdisjoint(_looks(name)):
        name = f"{base} {next(numbers)}"
    return name


def folded(name: str) -> str:
    """What is left of a name once case, width and spacing are set aside."""
    return _visible(unicodedata.normalize("NFKD", name)).casefold()


def _visible(text: str) -> str:
    return "".join(
        c for c in text if unicodedata.category(c) != "Cf" and c not in _BLANKS and not c.isspace()
    )


@lru_cache(maxsize=4096)
def _looks(name: str) -> tuple[str, str]:
    """Two, because case hides one likeness (Ian and lan) and makes another (Mei and MEI)."""
    shapes = "".join(map(_shape, _visible(unicodedata.normalize("NFKD", name))))
    return shapes.casefold(), folded(name)


def _shape(character: str) -> str:
    """One representative of all the characters that Unicode lists as confusable with this one."""
    alike = [entry["c"].strip("\u200e") for entry in confusables_data.get(character, ())]
    # A variant lists only its prototype; a prototype lists all its variants.
    if len(alike) == 1 and len(confusables_data.get(alike[0], ())) > 1:
        return str(alike[0])
    return str(min([character, *alike])) if len(alike) == 1 else character
