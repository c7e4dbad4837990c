import json
import sqlite3
import zlib
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.storage.books import CLUB, IDS, open_books, played, void_of
from tests.support import refused
from twinboard.storage.ledger.audit import AuditError, SavedReceipts
from twinboard.storage.ledger.csv_export import as_text
from twinboard.storage.ledger.events import Adjustment, Closing, HandBooked, Merge
from twinboard.storage.ledger.export import Exporter
from twinboard.storage.ledger.timeline import Timeline
from twinboard.storage.ledger.totals import Span
from twinboard.storage.ledger.verify_export import verify_export
from twinboard.storage.sqlite import schema
from twinboard.storage.sqlite.database import FILE_NAME
from twinboard.storage.sqlite.store import open_store, read_store

EVENTS = [
    *map(played, range(1, 131)),
    void_of(played(2), 2),
    Adjustment("mei", "tea", "mei", "ben", 3, "k"),
    Closing("mei", "May"),
]


def quietly(done, total):
    pass


async def write(folder, events):
    """Returns the receipts that a player would hold."""
    async with open_store(folder) as store:
        chain = await open_books(store)
        return SavedReceipts(
            CLUB, chain.public_key, [(await chain.append(event, 0)).receipt for event in events]
        )


async def verify(folder, saved=None):
    async with read_store(folder) as store:
        (audit,) = await store.audit(saved, quietly)
        return audit.head.seq


async def exported(folder):
    async with read_store(folder) as store:
        club, after, text = store.club(CLUB), 0, ""
        through = (await club.ledger.head()).seq
        exporter = Exporter(
            Timeline(club.ledger, await club.membership.calendar()),
            await club.membership.club(),
            await club.membership.players(),
            through,
        )
        while after < through:
            piece, after = await exporter.next_piece(Span(after, through))
            text += piece
    return text.encode().splitlines()


@pytest.fixture(scope="module")
async def honest(tmp_path_factory):
    folder = tmp_path_factory.mktemp("honest")
    return folder, await write(folder, EVENTS), await exported(folder)


async def test_an_honest_ledger_and_its_export_verify(honest):
    folder, saved, lines = honest
    assert await verify(folder, saved) == verify_export(lines, saved, quietly).head.seq == 133
    respaced = [b"\xef\xbb\xbf", *(json.dumps(json.loads(line)).encode() + b"\r\n" for line in lines)]
    assert verify_export(respaced, saved, quietly).receipts_checked == 133


async def test_an_older_format_is_read_through_an_upgraded_copy(honest, monkeypatch):
    before = (honest[0] / FILE_NAME).read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later (x);"])
    assert await verify(honest[0]) == 133
    assert (honest[0] / FILE_NAME).read_bytes() == before


def edit_card(body):
    card = played(3).boards[0][0].encode()
    return zlib.compress(zlib.decompress(body).replace(b'"%b"' % card, b'"X1"'))


@pytest.mark.parametrize(
    ("tampering", "message"),
    [
        ("UPDATE records SET body = edit_card(body) WHERE seq = 3", "record 3: it was changed after"),
        ("UPDATE records SET body = x'00' WHERE seq = 3", "record 3: it cannot be read"),
        ("UPDATE entries SET points = -points WHERE record = 4", "record 4: its ledger entries differ"),
        ("UPDATE records SET signature = zeroblob(64) WHERE seq = 5", "record 5: its signature"),
        ("UPDATE records SET players = '' WHERE seq = 5", "record 5: the columns"),
        ("DELETE FROM records WHERE seq = 6", "record 6: it is missing"),
        ("DELETE FROM records WHERE seq = 128", "record 128: it is missing"),
        ("UPDATE records SET seq = 15 - seq WHERE seq IN (7, 8)", "record 7: it is missing or out of order"),
        (
            "UPDATE pair_totals SET points = points + 1 WHERE opponent = 'mei'",
            "total of Ana against Mei after record 133",
        ),
        (
            "UPDATE checkpoints SET top = top + 1 WHERE player = 'ben'",
            "total of Ben against Ana after record 128",
        ),
        ("DELETE FROM records WHERE seq = 133", "record 133: you hold a receipt for it"),
    ],
)
async def test_tampering_with_the_database_is_named(honest, tmp_path, tampering, message):
    (tmp_path / FILE_NAME).write_bytes((honest[0] / FILE_NAME).read_bytes())
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as db:
        db.create_function("edit_card", 1, edit_card)
        for (trigger,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            db.execute(f"DROP TRIGGER {trigger}")
        db.execute(tampering)
    with pytest.raises(AuditError, match=message):
        await verify(tmp_path, honest[1])


def changed(lines, index, change):
    line = json.loads(lines[index])
    change(line)
    return [*lines[:index], json.dumps(line).encode(), *lines[index:][1:]]


def swap_pair(line):
    for entry in line["entries"]:
        entry[2] = -entry[2]


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        (
            lambda ls: changed(ls, 3, lambda line: line["body"]["event"]["boards"][0].reverse()),
            "record 3: it was changed",
        ),
        (lambda ls: changed(ls, 4, swap_pair), "record 4: its ledger entries differ"),
        (
            lambda ls: changed(ls, -1, lambda line: line["totals"][0].__setitem__(2, 999)),
            "total of Ana against Ben",
        ),
        (lambda ls: ls[:6] + ls[7:], "record 6: it is missing"),
        (lambda ls: [*ls[:7], ls[8], ls[7], *ls[9:]], "record 7: it is missing or out of order"),
        (lambda ls: ls[:100], "should have 133 records, but has 99"),
        (lambda ls: ls[:-1], "ends without its totals"),
        (lambda ls: ls + ls, "stray lines"),
        (lambda ls: ls[1:], "not a Twinboard export"),
        (lambda ls: [b"record,time_utc"], "Line 1 is not part"),
    ],
)
def test_tampering_with_an_export_is_named(honest, tamper, message):
    with pytest.raises(AuditError, match=message):
        verify_export(tamper(honest[2]), None, quietly)


FIRST, SECOND = played(1), played(2)


def booked(hand, restores):
    return HandBooked(
        hand.game, hand.rules, hand.players, hand.boards, hand.pairs, hand.button, "mei", 1, restores
    )


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([replace(FIRST, boards=FIRST.boards[::-1])], "boards are not the ones"),
        ([replace(FIRST, seed=SECOND.seed)], "do not follow from the shuffle"),
        ([replace(FIRST, pairs=SECOND.pairs)], "points are not what its cards score"),
        ([SECOND], "a hand was left out"),
        ([FIRST, void_of(SECOND, 1)], "does not reverse record 1"),
        ([FIRST, booked(FIRST, restores=1)], "does not bring back"),
        ([FIRST, void_of(FIRST, 1), booked(SECOND, restores=1)], "does not bring back"),
        ([Merge("mei", "one", "mei", "ben"), Merge("mei", "other", "ben", "mei")], "into themselves"),
    ],
)
async def test_a_well_signed_lie_is_caught(tmp_path, events, message):
    await write(tmp_path, events)
    with pytest.raises(AuditError, match=message):
        await verify(tmp_path)


@pytest.mark.parametrize(
    ("events", "message"), [([FIRST], "ends at record 1"), ([played(1, IDS[:2])], "rewritten")]
)
async def test_only_a_receipt_exposes_a_history_signed_anew(honest, tmp_path, events, message):
    await write(tmp_path, events)
    lines = await exported(tmp_path)
    assert verify_export(lines, None, quietly).head.seq == 1
    with pytest.raises(AuditError, match=message):
        verify_export(lines, honest[1], quietly)


def test_a_forged_receipt_accuses_nobody(honest):
    forged = replace(honest[1], receipts=[replace(honest[1].receipts[0], seq=999)])
    with refused("audit_failed") as caught:
        verify_export(honest[2], forged, quietly)
    assert "proves nothing" in caught.value.message


@given(
    st.integers(0, 2),
    st.integers(0, 1500),
    st.binary(min_size=1, max_size=4) | st.sampled_from([b"[" * 9000, b"1e999", b"null"]),
)
def test_a_damaged_export_is_refused_and_never_crashes(honest, index, at, junk):
    lines = honest[2][:3]
    lines[index] = lines[index][:at] + junk + lines[index][at + len(junk) :]
    with pytest.raises(AuditError):
        verify_export(lines, None, quietly)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@Mei", "'@Mei"),
        ("-x", "'-x"),
        ("007", "'007"),
        ("3/4", "'3/4"),
        ("a;=1", "a;'=1"),
        ("美玲", "美玲"),
        ("Mei 2", "Mei 2"),
        ("May", "May"),
        ("Mayor 2", "Mayor 2"),
        ("May 2", "'May 2"),
        ("2 June", "'2 June"),
        ("Sept-3", "'Sept-3"),
        ("5 pm", "'5 pm"),
        ("3月6日", "'3月6日"),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    assert as_text(name) == cell
