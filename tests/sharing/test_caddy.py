"""The shipped Caddyfile in a real Caddy, in front of a server with the compose file's settings."""

import re
import shutil
import subprocess
from contextlib import contextmanager

from tests.sharing.support import spend_guesses, through_proxy
from tests.support import ROOT, Party, eventually, missing, refused, server_process
from tools.ports import free_port

CADDY = shutil.which("caddy")
DOMAIN = "poker.test"


@contextmanager
def caddy_process(folder, port, upstream):
    """With its own authority in place of a public one, and nothing installed or listening beyond loopback."""
    (folder / "Caddyfile").write_text(f"""{{
        admin off
        local_certs
        skip_install_trust
        default_bind 127.0.0.1
        auto_https disable_redirects
        http_port {free_port()}
        https_port {port}
    }}
    import {ROOT / "deploy/Caddyfile"}
    """)
    variables = {"HOME": str(folder), "XDG_DATA_HOME": str(folder), "DOMAIN": DOMAIN, "UPSTREAM": upstream}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen([CADDY, "run"], cwd=folder, env=variables, stderr=log) as process,
    ):
        try:
            yield
        finally:
            process.kill()


def compose_variables():
    text = (ROOT / "deploy/compose.yaml").read_text()
    given = {"DOMAIN": DOMAIN, "KEY": "sesame"}
    filled = re.sub(r"\$\{(\w+)[^}]*\}", lambda found: given[found[1]], text)
    return dict(re.findall(r"^ +(TWINBOARD_\w+): (.*)", filled, re.MULTILINE))


async def test_a_club_plays_through_caddy_and_strangers_are_kept_out(tmp_path):
    if not CADDY:
        missing("Caddy was not found, so its configuration is not tested.")
    port, address, variables = free_port(), f"https://{DOMAIN}", compose_variables()
    # Here Caddy connects from loopback, and not from a container's network.
    variables["TWINBOARD_TRUSTED_PROXY"] += ",127.0.0.1"
    authority = tmp_path / "caddy/pki/authorities/local/root.crt"
    with (
        server_process(tmp_path / "data", env=variables) as server,
        caddy_process(tmp_path, port, server.url.removeprefix("http://")),
    ):
        assert server.stdout.readline() == f"Invites use {address}\n"
        await eventually(lambda: "certificate obtained successfully" in (tmp_path / "log").read_text())
        claim = {"X-Forwarded-For": "127.0.0.2"}
        async with (
            through_proxy(address, port, authority, "127.0.0.2") as friends,
            through_proxy(address, port, authority, "127.0.0.3", additional_headers=claim) as strangers,
        ):
            stranger = await strangers.stranger()
            with refused("key_needed"):
                await stranger.create("Eve")
            with refused("invite_only"):
                await stranger.request("practice")
            await spend_guesses(stranger)

            host = await friends.stranger()
            await host.create("Mei", "sesame")
            assert (await host.request("follow"))["public_address"] == address
            party = Party(await host.open_table(), [host, await friends.friend(host, "Ben")])
            for player in party.players:
                await player.sit(party.table)
            assert len((await party.play()).players) == 2
