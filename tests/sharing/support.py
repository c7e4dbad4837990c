"""Stand-ins for the tunnel programs, and visitors who come through them. Nothing here leaves loopback."""

import asyncio
import json
import re
import shlex
import signal
import ssl
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.support import COMMAND, Guests, eventually, missing
from tools import nginx
from tools.ports import free_port
from twinboard.engine import TwinboardError
from twinboard.server.protocol import limits


class StandIns:
    """`path` is a PATH that holds nothing else, so that no real tunnel program can be found."""

    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "bin"
        self.path.mkdir(parents=True)
        self.port = free_port()

    def install(self, *programs, plan=()):
        if not nginx.PROGRAM:
            missing("nginx was not found, so sharing is not tested.")
        settings = {"nginx": nginx.PROGRAM, "port": self.port, "plan": plan}
        (self.folder / "settings.json").write_text(json.dumps(settings))
        names = "subjectAltName=DNS:*.trycloudflare.com,DNS:*.tail1234.ts.net"
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "privkey.pem"]
        certificate = ["-x509", "-subj", "/CN=test", "-addext", names, "-out", "fullchain.pem"]
        subprocess.run(
            ["openssl", "req", *key, *certificate], cwd=self.folder, check=True, capture_output=True
        )
        for program in programs:
            command = [sys.executable, "-IS", Path(__file__).with_name("stand_in.py"), self.folder, program]
            (self.path / program).write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
            (self.path / program).chmod(0o755)

    @property
    def runs(self):
        """The process id of each run so far."""
        return [int(pid) for pid in (self.folder / "runs").read_text().split()]

    def go_on(self):
        (self.folder / "go-on").touch()

    def visitors(self, address, source="127.0.0.2", **options):
        return through_proxy(address, self.port, self.folder / "fullchain.pem", source, **options)


def through_proxy(address, port, authority, source, **options):
    """Browsers at `source` that open `address`, but connect to a proxy on loopback and never look its name up."""
    return Guests(
        address,
        host="127.0.0.1",
        port=port,
        proxy=None,
        local_addr=(source, 0),
        ssl=ssl.create_default_context(cafile=authority),
        origin=address,
        **options,
    )


class Terminal:
    """A running `twinboard serve`, and what it has printed."""

    def __init__(self, process):
        self.process = process
        self.out, self.errors = [], []

    async def shows(self, pattern, lines=None):
        lines = self.out if lines is None else lines
        try:
            await eventually(lambda: re.search(pattern, "".join(lines)))
        except TimeoutError:
            raise AssertionError(f"No {pattern} in {self.out} or {self.errors}") from None
        return re.search(pattern, "".join(lines))[0]

    def warns(self, pattern):
        return self.shows(pattern, self.errors)

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)


def _heed_hangups():
    """If the tests are run under nohup, the server would inherit that and rightly ignore SIGHUP."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@asynccontextmanager
async def serving(stand_ins, *flags):
    variables = {"PATH": str(stand_ins.path), "TUNNEL_HTTP_HOST_HEADER": "localhost"}
    arguments = [*COMMAND, "serve", "--port", "0", "--data", stand_ins.folder / "data", *flags]
    process = await asyncio.create_subprocess_exec(
        *arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=variables, preexec_fn=_heed_hangups
    )
    terminal = Terminal(process)

    async def gather(stream, lines):
        async for line in stream:
            lines.append(line.decode())

    reading = asyncio.gather(gather(process.stdout, terminal.out), gather(process.stderr, terminal.errors))
    try:
        yield terminal
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await asyncio.wait_for(asyncio.gather(reading, process.wait()), 20)
    assert "Traceback" not in "".join(terminal.errors)


async def spend_guesses(client):
    """Send wrong keys until the server will check no more from this address. Returns how many requests it took."""
    for count in range(limits.AN_ADDRESS["wrong links"][1]):
        with pytest.raises(TwinboardError) as caught:
            await client.request("show_keys", keys=["guess"] * limits.KEYS_SHOWN)
        if "wrong links" in caught.value.message:
            return count
    pytest.fail("Guesses were not limited.")


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
