import asyncio
import os
import sys

import pytest

from tests.databases import sql
from tests.support import Hall, failure, twinboard
from twinboard.server.settings import Settings
from twinboard.storage.sqlite.database import FILE_NAME

pytestmark = pytest.mark.only_on("sqlite")


async def test_a_backup_taken_under_play_restores_verifies_and_carries_on(hall, tmp_path):
    party = await hall.party(3)
    await party.play()
    backup = asyncio.create_task(
        asyncio.to_thread(twinboard, "backup", tmp_path / "copy", "--data", hall.data)
    )
    while not backup.done():
        await party.play()
    assert backup.result().returncode == 0, backup.result().stderr

    assert twinboard("restore", tmp_path / "copy", "--data", tmp_path / "new").returncode == 0
    ((before,),) = sql(tmp_path / "new", "SELECT count(*) FROM records")
    async with Hall(Settings(data=tmp_path / "new")) as restored:
        party = await restored.reseat(party)
        if party.host.tables[party.table].phase != "playing":
            await party.host.ready(party.table)
            for player in party.players[1:]:
                await player.ready(party.table)
            await party.see(lambda view: view.phase == "playing")
        await asyncio.gather(*map(party.commit, party.players))
        assert (await party.see(lambda view: view.result))[0].result.receipt.seq == before + 1
    assert f"({before + 1} in all)" in twinboard("verify", "--data", tmp_path / "new").stdout
    assert f"({before} in all)" in twinboard("verify", tmp_path / "copy").stdout


async def test_nothing_is_overwritten_without_force_or_under_a_running_server(hall, tmp_path):
    await hall.host()
    copy, data = tmp_path / "copy", ["--data", hall.data]
    twinboard("backup", copy, *data)
    assert "--force" in failure(twinboard("backup", copy, *data))
    assert "Another Twinboard server" in failure(twinboard("restore", copy, "--force", *data))
    await hall.host()
    await hall.stop()
    assert "--force" in failure(twinboard("restore", copy, *data))
    (tmp_path / "junk").write_text("not a database " * 20)
    assert "not a database" in failure(twinboard("restore", tmp_path / "junk", "--force", *data))
    assert sql(hall.data, "SELECT count(*) FROM clubs") == [(2,)]

    assert "replaced-" in twinboard("restore", copy, "--force", *data).stdout
    assert sql(hall.data, "SELECT count(*) FROM clubs") == [(1,)]
    assert not list(hall.data.glob("*.partial"))


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="Only root can act for another user.")
@pytest.mark.parametrize("command", ["restore", "move"])
async def test_what_root_puts_in_a_services_folder_belongs_to_the_service(hall, tmp_path, command):
    await hall.host()
    await hall.stop()
    service = tmp_path / "service"
    service.mkdir()
    os.chown(service, 4321, 4321)
    arguments = [hall.data, "--data", service] if command == "restore" else [service, "--data", hall.data]
    assert twinboard(command, *arguments).returncode == 0
    assert {file.stat().st_uid for file in service.iterdir()} == {4321}


@pytest.mark.parametrize("command", ["backup", "export"])
async def test_no_output_replaces_a_data_folders_file_even_with_force(hall, tmp_path, command):
    await hall.host()
    elsewhere = tmp_path / FILE_NAME
    for _ in range(2):
        assert twinboard("backup", elsewhere, "--force", "--data", hall.data).returncode == 0
    for name in (FILE_NAME, f"{FILE_NAME}-wal"):
        assert "data folder" in failure(twinboard(command, hall.data / name, "--force", "--data", elsewhere))
    assert "would be copied" in failure(twinboard(command, elsewhere, "--force", "--data", elsewhere))
    assert sql(hall.data, "SELECT count(*) FROM clubs") == [(1,)]


async def test_the_wrong_kind_of_file_is_named_as_such(hall, tmp_path):
    await hall.host()
    twinboard("export", tmp_path / "ledger.csv", "--data", hall.data)
    assert "CSV export" in failure(twinboard("verify", tmp_path / "ledger.csv"))
    assert "twinboard backup" in failure(
        twinboard("restore", tmp_path / "ledger.csv", "--data", tmp_path / "new")
    )
    assert not (tmp_path / "new").exists()
