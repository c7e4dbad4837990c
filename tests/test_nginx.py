"""The shipped configuration in a real nginx, over TLS, in front of two servers."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack

import pytest

from tests.databases import sql
from tests.support import ROOT, Guests, eventually, server_process

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def start_nginx(folder, port, servers):
    certificate = ["-x509", "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-newkey", "rsa:2048", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", "req", *certificate, *files], cwd=folder, check=True, capture_output=True)
    site = (ROOT / "deploy/nginx.conf").read_text()
    for old, new in [
        ("server 127.0.0.1:8765", f"server {servers[0].url.removeprefix('http://')}"),
        ("# server 127.0.0.1:8766", f"server {servers[1].url.removeprefix('http://')}"),
        ("listen 80", f"listen 127.0.0.1:{free_port()}"),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/ssl/twinboard", str(folder)),
    ]:
        assert old in site
        site = site.replace(old, new)
    temporary = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {temporary}\n{site}}}"
    )
    return subprocess.Popen([NGINX, "-p", folder, "-e", "stderr", "-c", folder / "nginx.conf"])


@pytest.mark.skipif(
    not NGINX and not os.environ.get("CI"), reason="nginx was not found, so the proxy is not tested."
)
async def test_clubs_are_spread_over_two_servers_and_play_through_tls(tmp_path):
    folders, port = [tmp_path / "one", tmp_path / "two"], free_port()
    with ExitStack() as stack:
        servers = [
            stack.enter_context(server_process(folder, "--trusted-proxy", "127.0.0.1")) for folder in folders
        ]
        nginx = stack.enter_context(start_nginx(tmp_path, port, servers))
        stack.callback(nginx.terminate)
        await eventually(lambda: answers(port))
        url, trust = (
            f"https://127.0.0.1:{port}",
            ssl.create_default_context(cafile=tmp_path / "fullchain.pem"),
        )
        async with Guests(url, ssl=trust, origin=url) as guests:
            parties = [await guests.party(2) for _ in range(24)]
            for party in parties:
                await party.play()
            assert (await parties[0].host.request("follow"))["loopback_only"] is False
            assert parties[0].host.socket.response.headers["X-Twinboard-Server"] in [
                s.url.removeprefix("http://") for s in servers
            ]
    counts = [sql(folder, "SELECT count(DISTINCT club) FROM records")[0][0] for folder in folders]
    assert (sum(counts), all(counts)) == (24, True)
