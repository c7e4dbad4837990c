"""Whatever is done to a database or an export, if a figure that is reported changes, `verify` fails."""

import gzip
import json
import random
import shutil
import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest

from tests.databases import sql, tamper
from tests.engine.test_notation import TEXT
from tests.support import Hall, failure, twinboard
from twinboard.engine import TwinboardError
from twinboard.server.clubs.club import Club, Services
from twinboard.server.clubs.summaries import summary
from twinboard.server.clubs.verify import verify_store
from twinboard.server.settings import Settings
from twinboard.storage.ledger.nights import NightReader
from twinboard.storage.ledger.reader import Filter
from twinboard.storage.ledger.report import read_report
from twinboard.storage.ledger.timeline import Period
from twinboard.storage.ledger.verify_export import verify_export
from twinboard.storage.sqlite.database import FILE_NAME
from twinboard.storage.sqlite.store import read_store

pytestmark = pytest.mark.slow
FORMATS = Path(__file__).parents[2] / "storage/formats"


def quietly(done, total):
    pass


@pytest.fixture(scope="module")
async def honest(tmp_path_factory):
    """Every kind of record, a checkpoint and a review. It ends in a merge, which has no entries."""
    folder = tmp_path_factory.mktemp("honest")
    async with Hall(Settings(data=folder, rate_limits=False)) as hall:
        party = await hall.party(3)
        mei, ben, ana = party.players
        await party.play()
        await ben.request("book", text=TEXT)
        await mei.request("void", seq=2, reason="Misdeal")
        await mei.request("book", text=TEXT)
        await mei.request("close_period", name="Spring")
        nets = [{"player": ana.player, "points": 9}, {"player": ben.player, "points": -9}]
        for night in ("2026-01-02", "2026-01-09"):
            entered = await ben.request("enter_results", night=night, nets=nets, key=night)
        await mei.request("void", seq=entered["seq"], reason="Twice")
        for points in range(1, 123):
            await mei.request("adjust", player=ana.player, opponent=ben.player, points=points, reason="Tea")
        await mei.request("set_game", table=party.table, game="pineapple")
        await party.deal()
        await party.finish(hall)
        await mei.request("review", seq=1)
        await mei.request("merge", player=ana.player, into=mei.player, reason="One person")
    assert twinboard("export", folder / "export", "--data", folder).returncode == 0
    return folder


@pytest.fixture
def copy(honest, tmp_path):
    shutil.copy(honest / FILE_NAME, tmp_path)
    return tmp_path


@pytest.fixture
def lines(honest):
    return [json.loads(line) for line in (honest / "export").read_bytes().splitlines()]


def saved(folder, lines, **style):
    (folder / "export").write_text("".join(json.dumps(line, **style) + "\n" for line in lines))
    return folder / "export"


async def reported(folder, club_id):
    """The figures that the server would give, by player id. `None` if it could give none."""
    with suppress(Exception):
        async with read_store(folder) as store:
            club = await Club.load(store.club(club_id), Services(None, None, 0))
            await club.stop()
            ledger, people, timeline = club.store.ledger, club.bookkeeping.people, club.bookkeeping.timeline
            everything = await timeline.select()
            page = await timeline.history_page(everything, Filter(), 200)
            periods = [Period(after=5, through=130), Period(since=page[-9].body.at, until=page[3].body.at)]
            selections = [everything, *[await timeline.select(period) for period in periods]]
            standings, nights = (
                club.bookkeeping.standings.lines(),
                NightReader(timeline, people, everything, False),
            )
            return (
                {each.player: (each.net, each.period, each.bots) for each in standings if each.net},
                [await read_report(ledger, people, selection) for selection in selections],
                (await nights.nights(), await nights.biggest_hand()),
                [summary(record, everything, people) for record in page],
                await ledger.voids_of([record.body.seq for record in page]),
                await club.store.reviews.skill(everything.bounds, bots=False, without=[]),
            )
    return None


async def verifies(folder):
    try:
        async with read_store(folder) as store:
            await verify_store(store, None, quietly)
    except TwinboardError:
        return False
    return True


def near(rng, value, others):
    """A value that could pass for this one, or that of another row, or one of the wrong type."""
    if isinstance(value, int | float) and rng.random() < 0.6:
        return rng.choice([value + 1, value - 1, -value, 0, value + 0.5, value + 128, 2**40])
    return rng.choice([*rng.choices(others, k=4), None, "", "x", b"x"])


def random_edit(rng):
    def edit(db):
        weights = {"records": 5, "entries": 4, "pair_totals": 2, "checkpoints": 2, "players": 2, "skill": 2}
        weights |= {"slices": 3, "slice_sums": 3}
        names = [
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1")
        ]
        (table,) = rng.choices(names, [weights.get(name, 1) for name in names])
        columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
        if not (rows := db.execute(f"SELECT {', '.join(columns)} FROM {table}").fetchall()):
            return
        # The ends of the chain are where the unusual records are, and where a cut would be made.
        row, other = (rng.choice(rng.choice([rows, rows[:6], rows[-2:]])) for _ in range(2))
        at = rng.randrange(len(columns))

        def with_value(original, value):
            return (*original[:at], value, *original[at + 1 :])

        altered = with_value(row, near(rng, row[at], [each[at] for each in rows]))
        removed, added = rng.choice(
            [
                ([row], []),
                ([row], [altered]),
                ([], [(None, *altered[1:]) if columns[0] == "id" and table != "clubs" else altered]),
                ([row, other], [with_value(row, other[at]), with_value(other, row[at])]),
            ]
        )
        for each in removed:
            db.execute(f"DELETE FROM {table} WHERE {' AND '.join(f'{name} IS ?' for name in columns)}", each)
        for each in added:
            with suppress(sqlite3.IntegrityError):
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", each)

    return edit


@pytest.mark.parametrize("seed", range(4))
async def test_no_edit_of_a_database_changes_a_figure_and_verifies(honest, copy, seed):
    ((club,),) = sql(honest, "SELECT id FROM clubs")
    rng, truth, changed = random.Random(seed), await reported(copy, club), 0
    assert truth
    assert await verifies(copy)
    for attempt in range(75):
        shutil.copy(honest / FILE_NAME, copy)
        tamper(copy, *(random_edit(rng) for _ in range(rng.choice([1, 1, 2, 3]))))
        if await reported(copy, club) != truth:
            changed += 1
            assert not await verifies(copy), f"attempt {attempt}"
    assert changed > 20


def edit_a_value(rng, value):
    """Alter, repeat, delete or move something inside a JSON object or array."""
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    inner = value[key]
    if inner and isinstance(inner, dict | list) and rng.random() < 0.8:
        edit_a_value(rng, inner)
    elif isinstance(inner, int | str) and rng.random() < 0.6:
        value[key] = inner + (1 if isinstance(inner, int) else "x")
    elif isinstance(value, list) and rng.random() < 0.7:
        value.insert(rng.randrange(len(value)), inner if rng.random() < 0.5 else value.pop(key))
    else:
        del value[key]


def stated(lines):
    """What a reader takes from an export. Entries and totals have no order, and their last figures default to 0."""

    def unordered(entries):
        return sorted(json.dumps([*entry, 0, 0, 0, 0, 0][:8]) for entry in entries)

    with suppress(KeyError, TypeError, ValueError):
        header, *records, footer = lines
        return (
            [header[key] for key in ("club", "name", "records", "voided")],
            [(each["id"], each["name"]) for each in header["players"]],
            [(record["body"], unordered(record["entries"])) for record in records],
            unordered(footer["totals"]),
        )
    return None


@pytest.mark.parametrize("seed", range(2))
def test_no_edit_of_an_export_changes_what_it_says_and_verifies(lines, seed):
    rng, original, changed = random.Random(seed), msgspec.json.encode(lines), 0
    for _ in range(150):
        edited = msgspec.json.decode(original)
        for _ in range(rng.choice([1, 1, 2, 3])):
            edit_a_value(rng, rng.choice([edited, edited[0], edited[-1], edited[rng.randrange(1, 6)]]))
        if stated(edited) != stated(lines):
            changed += 1
            with pytest.raises(TwinboardError):
                verify_export(map(msgspec.json.encode, edited), None, quietly)
    assert changed > 50


def unsigned_merge(seq):
    def insert(db):
        (body,) = db.execute("SELECT body FROM records WHERE kind = 'merge'").fetchone()
        forged = json.loads(zlib.decompress(body))
        (forged["event"]["player"],) = db.execute("SELECT id FROM players WHERE name = 'Ben'").fetchone()
        db.execute(
            "INSERT INTO records SELECT NULL, club, ?, at, kind, once, table_id, game, players, sweeps, ?, hash,"
            " signature FROM records WHERE kind = 'merge'",
            (seq, zlib.compress(json.dumps(forged).encode())),
        )

    return insert


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (unsigned_merge(0), "record numbered 0"),
        (unsigned_merge(2**40), "record 133: it is missing"),
        (unsigned_merge("last"), "wrong type"),
        ("DELETE FROM records WHERE kind = 'merge'", "told of a merge"),
        ("DELETE FROM players WHERE name = 'Ben'", "not among the club's players"),
        ("INSERT INTO checkpoints SELECT 256, * FROM totals", "totals for record 256"),
        (
            "INSERT INTO pair_totals VALUES ('a-later-club', 'a', 'b', 9, 0, 0, 0, 0, 0, 0, 0)",
            "a club that is not here",
        ),
        ("UPDATE skill SET net = net + 1", "solver's notes"),
        ("UPDATE skill_sums SET cards = cards + 0.01", "sums of the solver's notes"),
        (
            """UPDATE tables SET state = CAST(replace(state, '"number":2', '"number":1') AS BLOB)""",
            "table 1 has yet",
        ),
        ("DELETE FROM tables", "a table that is missing"),
        ("DROP INDEX corrections", "index 'corrections' is missing"),
        (
            "CREATE TRIGGER tilt AFTER INSERT ON entries BEGIN DELETE FROM pair_totals; END",
            "not Twinboard's: 'tilt'",
        ),
    ],
)
def test_a_row_outside_the_chain_is_named(copy, change, cause):
    tamper(copy, change)
    assert cause in failure(twinboard("verify", "--data", copy))


def test_a_missing_guard_fails_but_another_tools_table_does_not(copy):
    tamper(copy, "CREATE TABLE replication (position)", "ANALYZE")
    assert twinboard("verify", "--data", copy).returncode == 0
    with sqlite3.connect(copy / FILE_NAME) as db:
        db.execute("DROP TRIGGER entries_no_update")
    db.close()
    assert "'entries_no_update' is missing" in failure(twinboard("verify", "--data", copy))


def test_names_that_were_swapped_are_pointed_out(copy):
    tamper(copy, "UPDATE players SET name = iif(name = 'Mei', 'BEN', 'Mei ') WHERE name <> 'Ana'")
    assert "now called BEN is not the one who played" in twinboard("verify", "--data", copy).stdout


@pytest.mark.parametrize(
    ("unsigned", "cause"), [(False, "not the one that the club signed"), (True, "removed")]
)
def test_an_export_cut_short_and_recounted_fails(lines, tmp_path, unsigned, cause):
    header, *records, _, footer = lines
    header["records"] -= 1
    if unsigned:
        header.pop("head", None)
    assert cause in failure(twinboard("verify", saved(tmp_path, [header, *records, footer])))


def test_a_repeated_row_of_totals_fails(lines, tmp_path):
    lines[-1]["totals"].append(lines[-1]["totals"][0])
    assert "stored total" in failure(twinboard("verify", saved(tmp_path, lines)))


def test_an_export_with_its_keys_sorted_holds(lines, tmp_path):
    assert twinboard("verify", saved(tmp_path, lines, sort_keys=True)).returncode == 0


@pytest.mark.parametrize("sort_keys", [False, True])
def test_an_export_with_no_signed_head_verifies_and_says_what_cannot_be_known(tmp_path, sort_keys):
    lines = map(json.loads, gzip.decompress((FORMATS / "3.jsonl.gz").read_bytes()).splitlines())
    done = twinboard("verify", saved(tmp_path, lines, sort_keys=sort_keys))
    assert (done.returncode, "cannot be known whether records were cut" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    ("resave", "cause"),
    [
        (gzip.compress, "compressed"),
        (lambda text: text.decode().encode("utf-16"), "UTF-16"),
        (lambda text: msgspec.json.format(text.splitlines()[0]), "spread over lines"),
    ],
)
def test_an_export_saved_in_another_form_is_named_as_such(honest, tmp_path, resave, cause):
    (tmp_path / "export").write_bytes(resave((honest / "export").read_bytes()))
    assert cause in failure(twinboard("verify", tmp_path / "export"))


async def test_an_export_of_part_of_a_ledger_says_so(hall, tmp_path):
    party = await hall.party(2)
    for _ in range(2):
        await party.play()
    (tmp_path / "part").write_text((await party.host.request("export", format="jsonl", through=1))["text"])
    assert "stop at record 1. The ledger had 2." in twinboard("verify", tmp_path / "part").stdout
