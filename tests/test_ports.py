import socket
import subprocess
import sys

from tests.support import ROOT
from tools.ports import free_port


def test_a_port_is_never_one_that_the_system_or_another_process_would_pick():
    own = {free_port() for _ in range(400)}
    program = "from tools.ports import free_port; print(*(free_port() for _ in range(400)))"
    others = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, check=True).stdout
    assert own.isdisjoint(map(int, others.split()))
    assert max(own) < 32768


def test_a_port_that_is_listened_on_is_passed_over():
    port = free_port()
    with socket.create_server(("127.0.0.1", port)):
        assert port not in {free_port() for _ in range(400)}
