"""The installed command, before it has loaded the rest."""

import os
import subprocess
import sys
from importlib.metadata import entry_points

from tests.support import COMMAND


def test_a_worker_that_imports_the_command_again_does_not_load_the_server():
    (command,) = entry_points(group="console_scripts", name="twinboard")
    program = f"import sys, {command.module}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert command.module in loaded.split()
    assert {"typer", "websockets", "aiosqlite"}.isdisjoint(loaded.split())


def test_ctrl_c_while_the_command_loads_prints_nothing(tmp_path):
    (tmp_path / "typer.py").write_text("raise KeyboardInterrupt")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run([*COMMAND, "--version"], env=environment, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")
