"""A club is never live in two places."""

import gzip
import sqlite3
from pathlib import Path

import pytest

from tests.databases import sql, tamper
from tests.push_service import Browser
from tests.storage.books import CLUB, open_books, played
from tests.support import Hall, failure, refused, server_process, settings_for, twinboard
from tools.harness import flags_for
from twinboard.server.client import RefusedError
from twinboard.server.settings import Settings
from twinboard.storage.opening import open_store
from twinboard.storage.sql.moving import move_club
from twinboard.storage.sqlite.database import FILE_NAME


@pytest.fixture
async def folders(tmp_path):
    async with open_store(tmp_path / "1") as store:
        await (await open_books(store)).append(played(1), 0)
    return [tmp_path / name for name in "123"]


@pytest.fixture
def places(folders, location):
    """The second is on either kind of store."""
    return [folders[0], location, folders[2]]


async def move(source, target, writes_before_a_crash=None, club=CLUB):
    def crashing(write):
        async def wrapper(*arguments):
            nonlocal writes_before_a_crash
            writes_before_a_crash -= 1
            if writes_before_a_crash < 0:
                raise InterruptedError
            await write(*arguments)

        return wrapper

    async with open_store(source) as ours, open_store(target) as theirs:
        with pytest.MonkeyPatch.context() as patch:
            if writes_before_a_crash is not None:
                for club_class in {type(store.club(club)) for store in (ours, theirs)}:
                    patch.setattr(club_class, "write", crashing(club_class.write))
            await move_club(ours, theirs, club)


async def is_live(folder, club=CLUB):
    async with Hall(settings_for(folder)) as hall:
        with pytest.raises(RefusedError) as caught:
            await (await hall.stranger(club)).resume("no such token")
    return caught.value.code == "bad_token"


async def live(places):
    return [str(number) for number, place in enumerate(places, start=1) if await is_live(place)]


async def test_a_move_that_is_long_over_cannot_be_repeated(places):
    first, second, third = places
    await move(first, second)
    await move(second, third)
    for source, target in [(first, second), (second, first)]:
        with refused("club_moved"):
            await move(source, target)
    assert await live(places) == ["3"]


@pytest.mark.parametrize("writes", range(4))
async def test_a_move_cut_short_is_finished_by_running_it_again(places, writes):
    first, second, third = places
    with pytest.raises(InterruptedError):
        await move(first, second, writes)
    assert await live(places) == (["1"] if writes < 3 else [])
    if writes:
        with refused("club_moved"):
            await move(second, third)
    await move(first, second)
    assert await live(places) == ["2"]


async def test_a_move_cut_short_cannot_be_finished_once_the_club_has_gone_elsewhere(places):
    first, second, third = places
    with pytest.raises(InterruptedError):
        await move(first, second, 2)
    await move(first, third)
    with refused("club_moved"):
        await move(first, second)
    assert await live(places) == ["3"]


async def test_restoring_a_backup_does_not_change_where_a_club_lives(folders, tmp_path):
    first, second, _ = folders
    twinboard("backup", tmp_path / "while-live", "--data", first)
    await move(first, second)
    twinboard("backup", tmp_path / "while-away", "--data", first)
    said = twinboard("restore", tmp_path / "while-live", "--force", "--data", first).stdout
    assert await live(folders) == ["2"]
    assert "stays closed here" in said
    await move(second, first)
    twinboard("restore", tmp_path / "while-away", "--force", "--data", first)
    assert await live(folders) == ["1"]


async def test_a_copy_left_behind_can_be_revived_on_purpose(folders):
    first, second, third = folders
    await move(first, second)
    assert "--revive" in failure(twinboard("move", third, "--data", first))
    assert twinboard("move", third, "--revive", "--data", first).returncode == 0
    assert await is_live(third)


async def test_a_server_started_where_its_clubs_no_longer_are_says_so(folders):
    await move(*folders[:2])
    for folder, is_told in [(folders[0], True), (folders[1], False)]:
        with server_process(folder) as server:
            server.terminate()
            assert ("has been moved away" in server.stderr.read()) == is_told


async def test_a_backup_of_a_folder_whose_clubs_have_left_says_so(folders, tmp_path):
    await move(*folders[:2])
    for folder, is_told in [(folders[0], True), (folders[1], False)]:
        done = twinboard("backup", tmp_path / "copy", "--force", "--data", folder)
        assert (done.returncode, "moved away" in done.stderr) == (0, is_told)


async def test_every_command_says_that_a_move_was_cut_short(tmp_path, location):
    source, results = tmp_path / "source", tmp_path / "results.csv"
    results.write_text("Date,Mei,Ben\n2026-03-06,5,-5\n")
    async with Hall(settings_for(source)) as hall:
        await (party := await hall.party(2)).play()
    with pytest.raises(InterruptedError):
        await move(source, location, 1, party.host.club)
    for command, status in [(["verify"], 0), (["history"], 0), (["export"], 0), (["import", results], 1)]:
        done = twinboard(*command, *flags_for(location))
        assert (done.returncode, "cut short" in done.stdout + done.stderr) == (status, True), done
    with server_process(location) as server:
        server.terminate()
        assert "cut short" in server.stderr.read()


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("", "is empty"),
        ("postgressql://mei:s3cret@127.0.0.1:9/club", "must look like"),
        ("postgresql+asyncpg://mei:s3cret@127.0.0.1:9/club", "must look like"),
        (" postgresql://mei:s3cret@127.0.0.1:9/club", "must look like"),
        ("host=127.0.0.1 port=9 password=s3cret", "must look like"),
    ],
)
async def test_a_mistyped_address_is_not_taken_for_a_folder(folders, monkeypatch, target, cause):
    folders[1].mkdir()
    monkeypatch.chdir(folders[1])
    line = failure(twinboard("move", target, "--all", "--data", folders[0]))
    assert (cause in line, "s3cret" in line, list(folders[1].iterdir())) == (True, False, [])


async def test_a_club_that_moved_under_format_3_stays_closed(tmp_path):
    sample = Path(__file__).parents[2] / "storage/formats/3.sqlite3.gz"
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(sample.read_bytes()))
    clubs = []

    def mark(db: sqlite3.Connection):
        clubs.extend(db.execute("INSERT INTO moved SELECT id FROM clubs RETURNING club").fetchall()[0])

    tamper(tmp_path, mark)
    assert not await is_live(tmp_path, clubs[0])


async def test_a_move_is_remembered_through_a_backup_that_lacks_the_club(folders, tmp_path):
    first, second, third = folders
    twinboard("backup", tmp_path / "with", "--data", first)
    async with open_store(third):
        twinboard("backup", tmp_path / "without", "--data", third)
    await move(first, second)
    for backup in ("without", "with"):
        twinboard("restore", tmp_path / backup, "--force", "--data", first)
    assert await live(folders) == ["2"]
    assert (
        "Fridays is not in this backup"
        in twinboard("restore", tmp_path / "without", "--force", "--data", second).stdout
    )


async def test_naming_a_backup_does_not_move_the_database_beside_it(folders):
    first, second, _ = folders
    twinboard("backup", first / "copy", "--data", first)
    assert "not a data folder" in failure(twinboard("move", second, "--data", first / "copy"))
    assert await is_live(first)


async def test_a_move_takes_devices_passphrases_deputies_and_deadlines_along(tmp_path, location):
    source, middle, target = tmp_path / "1", location, tmp_path / "2"
    async with Hall(Settings(data=source)) as hall:
        party = await hall.party(2, slow=True, timer=3600)
        mei, ben = party.players
        await party.deal()
        await mei.request("set_deputy", player=ben.player, deputy=True)
        await ben.request("set_passphrase", passphrase="correct horse")
        await ben.request("subscribe", **Browser().subscription)
    await move(source, middle, club=mei.club)
    await move(middle, target, club=mei.club)
    for table in ("devices", "passphrases", "deputies", "tables"):
        assert sql(target, f"SELECT * FROM {table}") == sql(source, f"SELECT * FROM {table}") != []
    for folder, due in [(source, []), (middle, []), (target, [mei.club])]:
        async with open_store(folder) as store:
            assert await store.clubs_due(2**53) == due
            assert await store.count_clubs() == ((1, 0, 0) if folder == target else (0, 1, 0))
