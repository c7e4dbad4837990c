import os
import subprocess
import sys

import psutil
import pytest

from twinboard.storage.ledger.processes import RECORDS_A_WORKER, Processes, workers_for


def with_process(number):
    return number * number, os.getpid()


def test_results_come_in_order_from_workers_that_then_end():
    with Processes(2) as processes:
        results = list(processes.results(with_process, iter(range(50))))
    assert [(job, square) for job, (square, _) in results] == [(n, n * n) for n in range(50)]
    workers = {pid for _, (_, pid) in results} - {os.getpid()}
    assert len(workers) == 2
    assert not any(map(psutil.pid_exists, workers))


def take_until_error(results, error):
    taken = []
    with pytest.raises(error):
        taken.extend(result for _, result in results)
    return taken


@pytest.mark.parametrize("place", [1, 5])
def test_an_error_in_a_job_waits_for_the_results_before_it(place):
    jobs = ["7"] * place + ["seven", "7"]
    with Processes(1) as processes:
        assert take_until_error(processes.results(int, iter(jobs)), ValueError) == [7] * place


def test_an_error_in_reading_jobs_waits_too():
    with Processes(1) as processes:
        assert take_until_error(processes.results(abs, (6 // n for n in (3, 2, 0))), ZeroDivisionError) == [
            2,
            3,
        ]


def test_the_jobs_of_a_worker_that_dies_are_still_done():
    with Processes(1) as processes:
        results = processes.results(with_process, iter(range(40)))
        _, (_, worker) = next(results)
        assert worker != os.getpid()
        psutil.Process(worker).kill()
        assert [square for _, (square, _) in results] == [n * n for n in range(1, 40)]


def test_workers_that_cannot_start_are_done_without(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    with Processes(2) as processes:
        assert list(processes.results(abs, iter([-1]))) == [(-1, 1)]


def test_a_script_with_no_main_guard_runs_once(tmp_path):
    (tmp_path / "script.py").write_text(
        "from twinboard.storage.ledger.processes import Processes\n"
        "open(__file__ + '.ran', 'a').write('once')\n"
        "with Processes(1) as processes:\n"
        "    print(list(processes.results(abs, iter([-1]))))\n"
    )
    done = subprocess.run(
        [sys.executable, tmp_path / "script.py"], capture_output=True, text=True, check=True
    )
    assert (done.stdout, done.stderr) == ("[(-1, 1)]\n", "")
    assert (tmp_path / "script.py.ran").read_text() == "once"


def test_a_small_ledger_starts_no_worker():
    assert workers_for(RECORDS_A_WORKER - 1) == 0
