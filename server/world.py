"""The server's clock and randomness."""

import secrets
import string
import time


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def new_seed() -> str:
    return secrets.token_hex(32)


def new_id() -> str:
    """A public id, safe in a URL, a spreadsheet cell and a command line."""
    return "".join(secrets.choice(string.ascii_lowercase) for _ in range(10))


def new_secret(size: int = 24) -> str:
    return secrets.token_urlsafe(size)


def same_secret(given: str, actual: str) -> bool:
    return secrets.compare_digest(given.encode(), actual.encode())
