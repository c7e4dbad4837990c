"""Checks of a database as a whole, beside the audit of each club's ledger."""

import sqlite3
from contextlib import closing

from twinboard.storage.ledger.audit import AuditError
from twinboard.storage.sql.database import Reader
from twinboard.storage.sqlite import schema

_OBJECTS = "SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL"
_COLUMNS = (
    "SELECT master.name, field.name, lower(field.type)"
    " FROM sqlite_master AS master, pragma_table_info(master.name) AS field WHERE master.type = 'table'"
)


async def check_pages(db: Reader) -> None:
    """SQLite's own check of pages and indexes, and of rows that refer to nothing."""
    ((verdict,),) = await db.summed_rows("PRAGMA integrity_check(1)", ())
    if verdict != "ok":
        raise AuditError(f"The database file is damaged: {' '.join(verdict.split())}.")
    if await db.summed_rows("SELECT 1 FROM pragma_foreign_key_check LIMIT 1", ()):
        raise AuditError("The database holds rows whose club, record or opposite entry is missing.")


async def check_types(db: Reader) -> None:
    """SQLite lets any column hold anything, and a record numbered 1.5 or 'x' would slip between the audit's steps."""
    misfits: dict[str, list[str]] = {}
    for table, column, kind in _in_new_database(_COLUMNS):
        misfits.setdefault(table, []).append(f"(typeof({column}) <> '{kind}' AND {column} NOT NULL)")
    for table, conditions in misfits.items():
        if await db.rows(f"SELECT 1 FROM {table} WHERE {' OR '.join(conditions)} LIMIT 1"):
            raise AuditError(f"The database's table '{table}' holds a value of the wrong type.")


async def check_indexes(db: Reader) -> None:
    """Queries name them, so nothing else can be checked without them."""
    found = {name for kind, name, _ in await db.rows(_OBJECTS) if kind == "index"}
    for kind, name, _ in _in_new_database(_OBJECTS):
        if kind == "index" and name not in found:
            raise AuditError(f"The database's index '{name}' is missing.")


async def check_guards(db: Reader) -> None:
    """The schema must be Twinboard's own. Other tools may add tables and indexes, but a trigger could alter writes."""
    found = {(kind, name): sql for kind, name, sql in await db.rows(_OBJECTS)}
    for kind, name, sql in _in_new_database(_OBJECTS):
        if (stored := found.pop((kind, name), None)) != sql:
            fate = "has been changed" if stored else "is missing"
            raise AuditError(f"The database's {kind} '{name}' {fate}, so the ledger is not guarded.")
    for kind, name in found:
        if kind == "trigger":
            raise AuditError(f"The database has a trigger that is not Twinboard's: '{name}'.")


def _in_new_database(query: str) -> list[tuple[str, str, str]]:
    with closing(sqlite3.connect(":memory:")) as reference:
        reference.executescript("".join(schema.MIGRATIONS))
        return reference.execute(query).fetchall()
