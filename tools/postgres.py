"""A throwaway PostgreSQL on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.ports import free_port
from twinboard.storage.location import DatabaseUrl

# PostgreSQL will not run as root.
_USER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
_START_SECONDS = 60


def programs() -> Path | None:
    """The folder of PostgreSQL's server, which Debian keeps off `PATH`."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    found = shutil.which("initdb", path=os.pathsep.join([os.environ["PATH"], *map(str, debians)]))
    return Path(found).resolve().parent if found else None


class Cluster:
    """Only the user `guarded` is asked for a password."""

    process: subprocess.Popen[bytes]

    def __init__(self, folder: Path, *, durable: bool) -> None:
        found = programs()
        assert found, "PostgreSQL's server is not installed."
        self.programs = found
        self.port = free_port()
        self._folder = folder
        self._durable = durable
        options = ["--no-sync", "--username=twinboard", "--encoding=UTF8", "--locale=C"]
        subprocess.run(
            [found / "initdb", *options, folder], user=_USER, cwd=folder, check=True, capture_output=True
        )
        (folder / "pg_hba.conf").write_text(
            "host all guarded 127.0.0.1/32 md5\nhost all all 127.0.0.1/32 trust"
        )

    def url(self, database: str = "postgres") -> DatabaseUrl:
        return DatabaseUrl(f"postgresql://twinboard@127.0.0.1:{self.port}/{database}")

    def start(self) -> None:
        """Returns once it takes connections."""
        settings = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", *([] if self._durable else ["-F"])]
        self.process = subprocess.Popen(
            [self.programs / "postgres", "-D", self._folder, *settings],
            user=_USER,
            cwd=self._folder,
            stderr=subprocess.DEVNULL,
        )
        is_ready = [str(self.programs / "pg_isready"), "--quiet", f"--dbname={self.url().text}"]
        give_up_at = time.monotonic() + _START_SECONDS
        while subprocess.run(is_ready, check=False).returncode:
            assert self.process.poll() is None, "PostgreSQL stopped as it started."
            assert time.monotonic() < give_up_at, "PostgreSQL did not start."
            time.sleep(0.05)

    def stop(self, *, crash: bool = False) -> None:
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait()


@contextmanager
def cluster(*, durable: bool = True) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        running = Cluster(Path(folder), durable=durable)
        running.start()
        try:
            yield running
        finally:
            running.stop(crash=True)
