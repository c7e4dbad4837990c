import asyncio
import os
import signal
import subprocess
from contextlib import suppress
from importlib.metadata import version

import pytest

from tests.support import Guests, failure, server_process, twinboard


async def test_ctrl_c_stops_cleanly_with_players_connected(tmp_path):
    with server_process(tmp_path) as server:
        async with Guests(server.url) as guests:
            party = await guests.party(2, timer=60)
            await party.deal()
            server.send_signal(signal.SIGINT)
            assert await asyncio.to_thread(server.wait, 20) == 0
            assert party.host.socket.close_code == 1012
        assert server.stderr.read().endswith("Press Ctrl-C to stop.\nStopped. Every hand is saved.\n")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_more_signals_while_it_stops_change_nothing(tmp_path, number):
    with server_process(tmp_path) as server:
        for _ in range(20_000):
            server.send_signal(number)
            with suppress(subprocess.TimeoutExpired):
                server.wait(0.001)
                break
        server.kill()
        assert server.stderr.read().endswith("Press Ctrl-C to stop.\nStopped. Every hand is saved.\n")


async def test_an_acknowledged_commit_survives_a_kill(tmp_path):
    async with Guests() as guests:
        with server_process(tmp_path) as server:
            guests.url = server.url
            party = await guests.party(2)
            cards = (await party.deal())[0].cards
            await party.commit(party.host)
            server.kill()
        with server_process(tmp_path) as server:
            guests.url = server.url
            view = await (await guests.again(party.host)).watch(party.table)
    assert (view.cards, view.seats[0].committed) == (cards, True)


def test_a_busy_port_a_locked_folder_and_a_bad_folder_get_plain_messages(tmp_path):
    with server_process(tmp_path / "one") as server:
        port = server.url.rpartition(":")[2]
        assert f"Port {port} is already in use" in failure(
            twinboard("serve", "--port", port, "--data", tmp_path / "two")
        )
        assert "Another Twinboard server" in failure(
            twinboard("serve", "--port", 0, "--data", tmp_path / "one")
        )
    (tmp_path / "file").touch()
    assert "it is a file" in failure(twinboard("serve", "--port", 0, "--data", tmp_path / "file"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--host", "127.0..1"], "not an address"),
        (["--metrics-port", 9, "--metrics-host", "127.0..1"], "not an address"),
        (["--trusted-proxy", "nginx"], "--trusted-proxy"),
        (["--create-key", "k" * 257], "at most 256"),
        (["--prot"], "See 'twinboard --help'"),
    ],
)
def test_a_bad_setting_is_one_clear_line(tmp_path, flags, cause):
    assert cause in failure(twinboard("serve", "--port", 0, "--data", tmp_path, *flags))


@pytest.mark.parametrize(("key", "warned"), [("", True), ("sesame", False)])
def test_a_public_server_without_a_key_says_so(tmp_path, key, warned):
    settings = {"TWINBOARD_CREATE_KEY": key, "TWINBOARD_TRUSTED_PROXY": "127.0.0.1, ::1"}
    with server_process(tmp_path, env={**os.environ, **settings}) as server:
        assert ("Anyone who can connect" in server.stderr.readline()) == warned


def test_the_version_is_the_packages():
    assert twinboard("--version").stdout == f"twinboard {version('twinboard')}\n"
