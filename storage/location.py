"""Where a store is kept."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urlsplit

from twinboard.storage.errors import StorageError

# Mistyped ones too, which must not become a folder's name. A `Path` has lost one of the two slashes.
_LIKE_AN_ADDRESS = re.compile(r"\w\w://|postgres[\w+]*:[/\\]|\w\w:[/\\].*:.*@|\bpassword=", re.IGNORECASE)


@dataclass(frozen=True)
class DatabaseUrl:
    """A PostgreSQL database. It prints without its user, password and options."""

    text: str = field(repr=False)

    def __post_init__(self) -> None:
        if not self.text.startswith(("postgresql://", "postgres://")):
            raise bad_url()
        try:
            parts = urlsplit(self.text)
        except ValueError:
            raise bad_url() from None
        # With a stray @, part of the password would be taken for the host's name, and be printed.
        if self.text.count("@") != min(parts.netloc.count("@"), 1):
            raise bad_url()
        # So would options that lack their question mark.
        if "password=" in str(self):
            raise bad_url()

    def __str__(self) -> str:
        parts = urlsplit(self.text)
        return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"


Location: TypeAlias = Path | DatabaseUrl


def names_a_database(text: str) -> bool:
    return bool(_LIKE_AN_ADDRESS.search(text))


def location_named(text: str) -> Location:
    return DatabaseUrl(text) if names_a_database(text) else Path(text).expanduser()


def bad_url() -> StorageError:
    return StorageError(
        "bad_database",
        "The database's address must look like postgresql://USER:PASSWORD@HOST:5432/NAME. "
        "In the password, write @ as %40, / as %2F, ? as %3F and # as %23.",
    )
