"""Real faults, against a real process."""

import asyncio
import http.client
import os
import sys

import psutil
import pytest

from tests.support import Guests, Hall, eventually, failure, refused, server_process, twinboard
from tools import kills
from twinboard.server.settings import Settings
from twinboard.storage.sqlite.database import FILE_NAME


async def test_kills_under_play_lose_nothing():
    _, moves = await kills.run(4)
    assert moves > 0


def health(url):
    connection = http.client.HTTPConnection(url.removeprefix("http://"), timeout=10)
    connection.request("GET", "/healthz")
    with connection.getresponse() as response:
        return response.status


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process's file size.")
async def test_a_full_disk_refuses_moves_until_there_is_room_and_logs_no_secret(tmp_path):
    with server_process(tmp_path) as server:
        async with Guests(server.url) as guests:
            party, process = await guests.party(2), psutil.Process(server.pid)
            cards = (await party.deal())[0].cards
            room = process.rlimit(psutil.RLIMIT_FSIZE)
            process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / f"{FILE_NAME}-wal").stat().st_size, room[1]))
            with refused("not_saved"):
                await party.commit(party.host)
            assert health(server.url) == 503
            process.rlimit(psutil.RLIMIT_FSIZE, room)
            await asyncio.gather(*map(party.commit, party.players))
            assert health(server.url) == 200
        server.terminate()
        log = server.stderr.read()
    assert "A write failed" in log
    assert not any(
        secret in log for secret in (party.host.token, party.host.invite, *(f"'{card}'" for card in cards))
    )
    assert "(1 in all)" in twinboard("verify", "--data", tmp_path).stdout


async def test_workers_do_not_outlive_a_killed_server(tmp_path):
    with server_process(tmp_path) as server:
        async with Guests(server.url) as guests:
            await (await guests.stranger()).request("practice")
        workers = psutil.Process(server.pid).children()
        server.kill()
        await eventually(
            lambda: not any(w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in workers)
        )
    assert workers


async def test_a_killed_worker_is_replaced_and_a_bot_plays_on(tmp_path):
    with server_process(tmp_path, "--workers", "1") as server:
        async with Guests(server.url) as guests:
            party = await guests.party(1)
            await party.host.request("add_bot", table=party.table)
            await party.host.request("practice")
            (worker,) = (c for c in psutil.Process(server.pid).children() if "spawn_main" in str(c.cmdline()))
            worker.kill()
            assert (await party.play()).hand == 1
            assert (await party.host.request("practice"))["cards"]


@pytest.mark.only_on("sqlite")
async def test_a_damaged_database_is_explained_and_left_untouched(hall):
    await (await hall.party(2)).play()
    await hall.stop()
    file = hall.data / FILE_NAME
    damaged = file.read_bytes()[:8192] + b"\xff" * 20_000 + file.read_bytes()[28_192:]
    file.write_bytes(damaged)
    assert "left untouched" in failure(twinboard("serve", "--port", 0, *hall.flags))
    assert failure(twinboard("verify", *hall.flags))
    assert file.read_bytes() == damaged


async def test_settings_come_from_the_environment_too(tmp_path):
    with server_process(tmp_path, env={**os.environ, "TWINBOARD_CREATE_KEY": "sesame"}) as server:
        async with Guests(server.url) as guests:
            with refused("key_needed"):
                await guests.host()


async def test_a_club_moves_to_another_folder_and_back_in_mid_hand(hall, tmp_path):
    party = await hall.party(2)
    await party.play()
    cards = (await party.deal())[0].cards
    await hall.stop()
    assert "no club" in failure(twinboard("move", tmp_path / "other", *hall.flags, "--club", "typo"))
    assert "with 1 record, to a new data folder" in twinboard("move", tmp_path / "other", *hall.flags).stdout
    assert "has been moved" in twinboard("history", *hall.flags).stderr
    assert "already live" in failure(twinboard("move", tmp_path / "other", *hall.flags))
    await hall.start()
    with refused("club_moved"):
        await hall.again(party.host)
    await hall.stop()

    async with Hall(Settings(data=tmp_path / "other")) as other:
        party = await other.reseat(party)
        assert party.host.tables[party.table].cards == cards
        await party.finish(other)
    assert "with 2 records" in twinboard("move", hall.data, "--data", tmp_path / "other").stdout
    await hall.start()
    assert (await (await hall.reseat(party)).play()).receipt.seq == 3
    assert twinboard("verify", *hall.flags).returncode == 0
