"""The shipped configurations in a real nginx, in front of two servers."""

import ssl
from contextlib import ExitStack

import pytest

from tests.databases import sql
from tests.support import Guests, missing, server_process
from tools import failover, nginx


@pytest.fixture(autouse=True)
def needs_nginx():
    if not nginx.PROGRAM:
        missing("nginx was not found, so the proxy is not tested.")


async def test_clubs_are_spread_over_two_servers_and_play_through_tls(tmp_path):
    folders = [tmp_path / "one", tmp_path / "two"]
    with ExitStack() as stack:
        servers = [
            stack.enter_context(server_process(folder, "--trusted-proxy", "127.0.0.1")) for folder in folders
        ]
        first, second = (server.url.removeprefix("http://") for server in servers)
        listed = {"server 127.0.0.1:8765": f"server {first}", "# server 127.0.0.1:8766": f"server {second}"}
        url = stack.enter_context(nginx.proxying("nginx.conf", tmp_path, listed, tls=True))
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        async with Guests(url, ssl=trust, origin=url) as guests:
            parties = [await guests.party(2) for _ in range(24)]
            for party in parties:
                await party.play()
            assert (await parties[0].host.request("follow"))["loopback_only"] is False
            assert parties[0].host.socket.response.headers["X-Twinboard-Server"] in (first, second)
    counts = [sql(folder, "SELECT count(DISTINCT club) FROM records")[0][0] for folder in folders]
    assert (sum(counts), all(counts)) == (24, True)


@pytest.mark.usefixtures("cluster")
async def test_a_kill_a_freeze_and_a_restart_of_the_database_lose_nothing():
    outcome = await failover.run(len(failover.FAULTS))
    assert (list(outcome.waits), outcome.hands > 0) == (list(failover.FAULTS), True)
