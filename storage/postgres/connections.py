"""Connecting, and saying why a connection failed."""

import os
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import asyncpg

from twinboard.storage.errors import StorageError
from twinboard.storage.location import DatabaseUrl, bad_url

# All that a query or a connection can fail with. A timeout is an `OSError`.
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
CONNECT_SECONDS = 5
_SETTINGS = {
    "search_path": "twinboard",
    "synchronous_commit": "on",
    # The guards and the fence must see what was committed while they waited for a lock.
    "default_transaction_isolation": "read committed",
    # Compiling costs more than any of these queries.
    "jit": "off",
}
_REMEDIES: dict[type[Exception], str] = {
    # The driver passes on, as a setting, each option that it does not know.
    asyncpg.UndefinedObjectError: " Take that option out of the address.",
    asyncpg.InsufficientPrivilegeError: " The user must own the database, or a schema in it named twinboard.",
}
_FILE_OPTIONS = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# PostgreSQL's text cannot hold NUL, which a client's key may. It is stored as this noncharacter and a digit.
_ESCAPE = "\uffff"


class Connector(NamedTuple):
    """Makes connections, each of which PostgreSQL lists under `name`."""

    url: DatabaseUrl
    name: str

    async def connect(self, query_seconds: float | None = None, **settings: str) -> asyncpg.Connection:
        connection = await asyncpg.connect(
            self.url.text,
            timeout=CONNECT_SECONDS,
            command_timeout=query_seconds,
            server_settings={**_SETTINGS, "application_name": self.name, **settings},
        )
        try:
            await connection.set_type_codec("text", schema="pg_catalog", encoder=_escaped, decoder=_unescaped)
            # The sum of whole numbers is `numeric`.
            await connection.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=int)
        except BaseException:
            connection.terminate()
            raise
        return connection


class Reconnecting:
    """One connection, which is made anew when it is next needed after a failure."""

    def __init__(self, connector: Connector, query_seconds: float | None, **settings: str) -> None:
        self._connector = connector
        self._query_seconds = query_seconds
        self._settings = settings
        self._connection: asyncpg.Connection | None = None

    async def get(self) -> asyncpg.Connection:
        if not self._connection or self._connection.is_closed():
            self.drop()
            self._connection = await self._connector.connect(self._query_seconds, **self._settings)
        return self._connection

    def drop(self) -> None:
        if self._connection:
            self._connection.terminate()
            self._connection = None


def is_refusal(error: BaseException) -> bool:
    """Whether a statement was turned down, and so certainly undone. Otherwise it is the connection that failed."""
    return isinstance(error, asyncpg.DataError) or getattr(error, "severity_en", None) == "ERROR"


def database_away(code: str) -> StorageError:
    return StorageError(
        code, "The server cannot reach its database, so that did not happen. Try again shortly.", "database"
    )


@contextmanager
def explained(url: DatabaseUrl) -> Iterator[None]:
    """Around the first use of a database. What cannot be parsed is never quoted, since it may be the password."""
    try:
        yield
    except ssl.SSLError as error:
        raise StorageError("bad_database", f"Cannot use TLS with {url}: {cause_of(error)}.") from None
    except (ValueError, IndexError, OverflowError) as error:
        if str(error).startswith("root certificate"):
            raise _needs_certificate(url, "sslrootcert") from None
        if str(error).startswith("`sslmode`"):
            raise StorageError("bad_database", f"Cannot use {url}: {cause_of(error)}.") from None
        raise bad_url() from None
    except OSError as error:
        if option := _unreadable_file(url):
            raise _needs_certificate(url, option) from None
        message = f"Cannot reach {url}: {cause_of(error)}. Check the address, and that PostgreSQL is running."
        raise StorageError("unreachable", message) from None
    except FAILURES as error:
        remedy = _REMEDIES.get(type(error), "")
        raise StorageError("bad_database", f"Cannot use {url}: {cause_of(error)}.{remedy}") from None


def _unreadable_file(url: DatabaseUrl) -> str | None:
    """The option that names it, which the driver's error does not say."""
    options = dict(parse_qsl(urlsplit(url.text).query))
    files = (option for option in _FILE_OPTIONS if option in options)
    return next((option for option in files if not os.access(options[option], os.R_OK)), None)


def _needs_certificate(url: DatabaseUrl, option: str) -> StorageError:
    return StorageError(
        "bad_database", f"Cannot use {url}: its option {option} must name a file that can be read."
    )


def cause_of(error: BaseException) -> str:
    """One line, without the details, in which PostgreSQL quotes rows."""
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, socket.gaierror):
        return "no such host is known"
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({error.verify_message.rstrip('.')})"
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno).lower()
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__


def _escaped(text: str) -> str:
    return text.replace(_ESCAPE, _ESCAPE + "1").replace("\0", _ESCAPE + "0")


def _unescaped(text: str) -> str:
    if _ESCAPE not in text:
        return text
    return text.replace(_ESCAPE + "0", "\0").replace(_ESCAPE + "1", _ESCAPE)
