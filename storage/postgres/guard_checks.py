"""Checking that the ledger's guards are those that the migrations made."""

import re

from twinboard.storage.ledger.audit import AuditError
from twinboard.storage.postgres.schema import MIGRATIONS
from twinboard.storage.sql.database import Reader

_IN_SCHEMA = "CAST('twinboard' AS regnamespace)"
_TRIGGERS = f"""
SELECT tgname, pg_get_triggerdef(pg_trigger.oid, true), tgenabled = 'O'
FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid WHERE relnamespace = {_IN_SCHEMA} AND NOT tgisinternal
"""
_FUNCTIONS = f"SELECT proname, prosrc FROM pg_proc WHERE pronamespace = {_IN_SCHEMA}"
_CONSTRAINTS = f"SELECT conname FROM pg_constraint WHERE connamespace = {_IN_SCHEMA}"


async def check_guards(db: Reader) -> None:
    """Other tools may add tables and indexes, but a trigger could alter writes."""
    script = "".join(MIGRATIONS)
    expected = {
        name: text for text, name in re.findall(r"(CREATE (?:CONSTRAINT )?TRIGGER (\w+)[^;]+);", script)
    }
    triggers = {name: text if enabled else "disabled" for name, text, enabled in await db.rows(_TRIGGERS)}
    _compare("trigger", expected, triggers)
    if foreign := triggers.keys() - expected.keys():
        raise AuditError(f"The database has a trigger that is not Twinboard's: '{min(foreign)}'.")
    functions = re.findall(r"FUNCTION (\w+)\([^;$]+\$\$(.+?)\$\$", script, re.DOTALL)
    _compare("function", dict(functions), dict(await db.rows(_FUNCTIONS)))
    constraints = {name: name for name in re.findall(r"CONSTRAINT (?!TRIGGER)(\w+)", script)}
    _compare("constraint", constraints, {name: name for (name,) in await db.rows(_CONSTRAINTS)})


def _compare(kind: str, expected: dict[str, str], found: dict[str, str]) -> None:
    for name, text in expected.items():
        if found.get(name, "").split() != text.split():
            fate = "has been changed" if name in found else "is missing"
            raise AuditError(f"The database's {kind} '{name}' {fate}, so the ledger is not guarded.")
