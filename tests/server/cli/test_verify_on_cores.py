"""A ledger that is long enough for `verify` to share out."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.databases import tamper
from tests.storage.ledger.test_audit import changed, quietly, swap_pair, verify
from tests.support import COMMAND, twinboard
from tools.bench_ledger import fill
from twinboard.storage.ledger.audit import AuditError
from twinboard.storage.ledger.processes import RECORDS_A_WORKER, workers_for
from twinboard.storage.ledger.verify_export import verify_export
from twinboard.storage.sqlite.database import FILE_NAME

HANDS = RECORDS_A_WORKER + 30
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not workers_for(HANDS), reason="There is only one core.")]


@pytest.fixture(scope="module")
async def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("long")
    await fill(folder, HANDS)
    assert twinboard("export", folder / "export", "--data", folder).returncode == 0
    return folder


@pytest.fixture
def copy(folder, tmp_path):
    shutil.copy(folder / FILE_NAME, tmp_path)
    return tmp_path


async def test_a_folder_verifies_with_a_checkpoint_absent(copy):
    tamper(copy, "DELETE FROM checkpoints WHERE seq = 256")
    assert await verify(copy) == HANDS


@pytest.mark.parametrize(
    ("earlier", "message"),
    [
        ("UPDATE entries SET top = top + 1 WHERE record = 200", "record 200: its ledger entries differ"),
        ("UPDATE slice_sums SET sweeps = sweeps + 1 WHERE through = 128", "record 128: the stored totals of"),
        (
            "DELETE FROM checkpoints WHERE seq = 256 AND player = 'playeraaaa'",
            "after record 256 is not the sum",
        ),
    ],
)
async def test_the_first_fault_of_a_folder_is_named_though_a_later_is_found_sooner(copy, earlier, message):
    tamper(copy, earlier, "UPDATE records SET signature = zeroblob(64) WHERE seq = 390")
    with pytest.raises(AuditError, match=message):
        await verify(copy)


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_an_export_verifies_through_a_pipe(folder, name):
    assert f"({HANDS} in all)" in twinboard("verify", name, stdin=(folder / "export").read_bytes()).stdout


def test_an_export_verifies_and_its_first_fault_is_named(folder):
    lines, steps = (folder / "export").read_bytes().splitlines(), []
    verify_export(lines, None, lambda done, total: steps.append((done, total)))
    assert steps == [(done, HANDS) for done in (*range(128, HANDS, 128), HANDS)]
    lines[390] = b"junk"
    with pytest.raises(AuditError, match="Line 391 is not part"):
        verify_export(lines, None, quietly)
    with pytest.raises(AuditError, match="record 200: its ledger entries differ"):
        verify_export(changed(lines, 200, swap_pair), None, quietly)


def workers_of(command):
    """Some imports briefly run other programs."""
    with suppress(psutil.NoSuchProcess):
        return [
            each
            for each in psutil.Process(command.pid).children()
            if "serve_jobs" in " ".join(each.cmdline())
        ]
    return []


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group.")
@pytest.mark.parametrize("target", [FILE_NAME, "export"])
def test_ctrl_c_leaves_no_traceback_and_no_worker(folder, target):
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*COMMAND, "verify", folder / target], stdout=pipe, stderr=pipe, process_group=0
    ) as command:
        while not (workers := workers_of(command)):
            assert command.poll() is None
            time.sleep(0.005)
        os.killpg(command.pid, signal.SIGINT)
        output, errors = command.communicate()
    assert errors == b""
    assert command.returncode == (0 if b"Verified" in output else 130)
    assert not any(worker.is_running() for worker in workers)
