"""The project as it was at a git revision, to measure beside today's."""

import subprocess
import tarfile
from io import BytesIO
from pathlib import Path

RELEASE = "095217e"
ROOT = Path(__file__).parent.parent
_PACKAGES = ("engine", "storage", "server", "client_web")


def unpacked(revision: str, scratch: Path) -> Path:
    """Python imports from its working folder first, so a command that runs in the one returned runs that revision."""
    source = scratch / revision
    if not source.exists():
        command = ["git", "archive", "--end-of-options", revision]
        archive = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE)
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as tar:
            tar.extractall(source, filter="data")
        (source / "twinboard").mkdir()
        for package in _PACKAGES:
            (source / package).rename(source / "twinboard" / package)
    return source
