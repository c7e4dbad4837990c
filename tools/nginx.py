"""A shipped configuration in a real nginx on loopback."""

import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tools.certificates import write_self_signed
from tools.ports import free_port

PROGRAM = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
_DEPLOY = Path(__file__).parent.parent / "deploy"


@contextmanager
def proxying(configuration: str, folder: Path, changes: Mapping[str, str], *, tls: bool) -> Iterator[str]:
    """Yields its address. Its certificate is `fullchain.pem` in the folder."""
    assert PROGRAM, "nginx is not installed."
    write_self_signed(folder / "fullchain.pem", folder / "privkey.pem")
    site, port = (_DEPLOY / configuration).read_text(), free_port()
    for old, new in {
        **changes,
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443 ssl": f"listen 127.0.0.1:{port}{' ssl' * tls}",
        "/etc/ssl/twinboard": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    temporary = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; pid nginx.pid; error_log stderr crit; events {}"
        f" http {{ access_log off; proxy_max_temp_file_size 0; {temporary}\n{site}}}"
    )
    with subprocess.Popen([PROGRAM, "-p", folder, "-e", "stderr", "-c", folder / "nginx.conf"]) as nginx:
        try:
            while not _answers(port):
                assert nginx.poll() is None, "nginx did not start."
                time.sleep(0.02)
            yield f"{'https' if tls else 'http'}://127.0.0.1:{port}"
        finally:
            nginx.terminate()


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
