"""What the database itself refuses, whoever is connected."""

import asyncpg
import pytest

from tests.databases import contents, execute
from tests.storage.books import CLUB, played
from twinboard.storage.ledger.audit import AuditError

pytestmark = pytest.mark.only_on("postgres")

ENTRIES = "INSERT INTO entries (record, player, opponent, points, top, middle, bottom, sweeps, hands) VALUES"


def record(seq, once):
    """Adds a copy of the second record."""
    columns = "at, kind, players, sweeps, body, hash, signature"
    return (
        f"INSERT INTO records (club, seq, once, {columns}) SELECT club, {seq}, {once}, {columns}"
        " FROM records WHERE seq = 2"
    )


def entries(of_record, *points):
    pairs = zip([("mei", "zoe"), ("zoe", "mei")], points, strict=False)
    return ENTRIES + ", ".join(f"({of_record}, '{a}', '{b}', {n}, 0, 0, 0, 0, 0)" for (a, b), n in pairs)


@pytest.fixture(autouse=True)
async def two_hands(chain):
    for number in (1, 2):
        await chain.append(played(number), 0)


@pytest.mark.parametrize(
    ("tampering", "cause"),
    [
        ("UPDATE entries SET points = 0", "append-only"),
        ("DELETE FROM entries", "append-only"),
        ("TRUNCATE entries", "append-only"),
        ("UPDATE records SET at = 1", "append-only"),
        ("DELETE FROM records WHERE seq = 2", "append-only"),
        ("TRUNCATE clubs CASCADE", "append-only"),
        (record(2, "NULL"), "must follow the last"),
        (record(4, "NULL"), "must follow the last"),
        (record(3, "once"), "settled_once"),
        (entries(2, 5, -5), "written once"),
        (entries(9, 5, -5), "written once"),
        (f"{record(3, 'NULL')}; {entries(3, 5, -4)}", "its opposite"),
        (f"{record(3, 'NULL')}; {entries(3, 5)}", "its opposite"),
    ],
)
def test_history_cannot_be_rewritten_unbalanced_or_settled_twice(database, tampering, cause):
    before = contents(database)
    with pytest.raises(asyncpg.IntegrityConstraintViolationError, match=cause):
        execute(database, tampering)
    assert contents(database) == before


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ("DROP TRIGGER entries_append_only ON entries", "trigger 'entries_append_only' is missing"),
        ("ALTER TABLE records DISABLE TRIGGER records_only_extend", "'records_only_extend' has been changed"),
        ("ALTER TABLE records DROP CONSTRAINT settled_once", "constraint 'settled_once' is missing"),
        (
            "CREATE OR REPLACE FUNCTION refuse_rewriting() RETURNS trigger LANGUAGE plpgsql"
            " AS 'BEGIN RETURN NULL; END'",
            "function 'refuse_rewriting' has been changed",
        ),
        (
            "CREATE TRIGGER extra BEFORE DELETE ON players EXECUTE FUNCTION refuse_rewriting()",
            "not Twinboard's: 'extra'",
        ),
    ],
)
async def test_an_audit_notices_a_guard_that_was_taken_down(store, database, change, finding):
    execute(database, "CREATE INDEX an_analysts_own ON players (name)")
    (audit,) = await store.audit(None, lambda done, total: None)
    assert audit.header.club == CLUB
    execute(database, change)
    with pytest.raises(AuditError, match=finding):
        await store.audit(None, lambda done, total: None)
