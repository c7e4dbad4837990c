"""The commands on PostgreSQL."""

import asyncio
import os
import subprocess

import pytest

from tests.databases import contents, execute, sql
from tests.support import COMMAND, Hall, eventually, failure, settings_for, twinboard
from tools.ports import free_port


async def test_a_folder_goes_in_whole_and_a_club_comes_back_out_in_mid_hand(tmp_path, database):
    folder, new_folder = tmp_path / "old", tmp_path / "new"
    async with Hall(settings_for(folder)) as hall:
        party, other = await hall.party(2), await hall.party(3)
        await party.play()
        dealt = [view.cards for view in await party.deal()]
    club = ["--club", party.host.club]
    records = twinboard("history", "--json", "--data", folder, *club).stdout
    export = twinboard("export", "--data", folder, *club).stdout

    assert twinboard("move", database, "--all", "--data", folder).stdout.count("Moved") == 2
    assert "no club left" in twinboard("move", database, "--all", "--data", folder).stdout
    assert twinboard("history", "--json", "--database", database, *club).stdout == records != ""
    assert twinboard("export", "--database", database, *club).stdout == export != ""
    async with Hall(settings_for(database)) as hall:
        await (await hall.reseat(other)).play()
        await (party := await hall.reseat(party)).commit(party.host)
        cut_short = await asyncio.to_thread(twinboard, "move", new_folder, "--all", "--database", database)
        assert ("lets go" in failure(cut_short), "still to move: 2" in cut_short.stdout) == (True, True)

    assert "Take a new dump" in twinboard("move", new_folder, "--database", database, *club).stdout
    async with Hall(settings_for(new_folder)) as hall:
        party = await hall.reseat(party)
        assert [player.tables[party.table].cards for player in party.players] == dealt
        await party.commit(party.players[1])
        await party.see(lambda view: view.result)
    assert [twinboard("verify", place).returncode for place in (database, new_folder)] == [0, 0]


def dump(cluster, database, file):
    options = ["--format=custom", "--schema=twinboard", f"--file={file}", f"--dbname={database.text}"]
    subprocess.run([cluster.programs / "pg_dump", *options], check=True)


def restore(cluster, database, file):
    execute(database, "DROP SCHEMA twinboard CASCADE; CREATE SCHEMA twinboard")
    options = ["--single-transaction", "--no-owner", "--schema=twinboard", f"--dbname={database.text}"]
    subprocess.run([cluster.programs / "pg_restore", *options, file], check=True)


async def test_postgresqls_own_backup_comes_back_whole(cluster, database, tmp_path):
    async with Hall(settings_for(database)) as hall:
        party = await hall.party(2)
        await party.play()
    assert "pg_dump" in failure(twinboard("backup", tmp_path / "dump", "--database", database))
    before = contents(database)
    dump(cluster, database, tmp_path / "dump")
    restore(cluster, database, tmp_path / "dump")
    assert contents(database) == before
    async with Hall(settings_for(database)) as hall:
        await (await hall.reseat(party)).play()
    assert sql(database, "SELECT count(*) FROM records") == [(2,)]
    assert twinboard("verify", "--database", database).returncode == 0


async def test_a_restore_under_a_running_server_leaves_no_gap_in_the_ledger(cluster, database, tmp_path):
    async with Hall(settings_for(database)) as hall:
        party = await hall.party(2)
        await party.deal()
        dump(cluster, database, tmp_path / "dump")
        await party.finish(hall)
        restore(cluster, database, tmp_path / "dump")
        await eventually(lambda: hall.app.store.health.working)
        with pytest.raises(ConnectionError):
            await party.host.ready(party.table)

        party = await hall.reseat(party)
        await party.finish(hall)
        assert (await party.play()).hand == 2
    assert twinboard("verify", "--database", database).returncode == 0


def test_a_flag_beats_a_variable_and_no_message_has_the_password(tmp_path):
    down = f"postgresql://mei:s3cret@127.0.0.1:{free_port()}/club"

    def run(*words):
        variables = {**os.environ, "TWINBOARD_DATABASE": down, "TWINBOARD_DATA": str(tmp_path)}
        return subprocess.run([*COMMAND, *words], env=variables, capture_output=True, text=True, check=False)

    for words, cause in [
        (["serve", "--port", "0"], "Cannot reach postgresql://127.0.0.1:"),
        (["history", "--data", tmp_path], str(tmp_path)),
        (["history", "--data", tmp_path, "--database", down], "only one"),
        (["history", "--data", down], "use --database"),
        (["history", down], "extra argument"),
        (["backup", down, "--data", tmp_path], "pg_dump"),
        (["restore", down, "--data", tmp_path], "pg_restore"),
        (["export", down], "use --database"),
        (["verify", down.replace("ql:", "ql+asyncpg:")], "must look like"),
        (["score", down.replace("postgresql", "mysql")], "No such file"),
        (["move", down.replace("postgresql", "postgres")], "to itself"),
    ]:
        line = failure(run(*words))
        assert (cause in line, "s3cret" in line) == (True, False), line
