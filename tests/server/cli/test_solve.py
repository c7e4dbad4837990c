import json
import subprocess
import sys

import pytest

from tests.support import failure, twinboard

HAND = "Ah Kh Qh Jh 9c 9d 2s"


def test_each_line_of_input_gives_a_json_line_that_repeats_with_two_workers():
    options = ["--json", "--samples", 70_000, "--seed", 4, "--game", "taiwanese-jokers", "--players", 3]
    piped = twinboard("solve", *options, stdin=f"x1,A♠,10d,9d,4c,4h,2s\r\n\r\n{HAND}\r\n".encode())
    first, second = map(json.loads, piped.stdout.splitlines())
    assert (first["samples"], len(first["sets"]), first["cards"][0]) == (70_000, 105, "X1")
    assert first["seconds"] > 0
    assert first["sets"][0].keys() >= {"top", "middle", "bottom", "ev", "stderr", "policy_choice"}
    assert json.loads(twinboard("solve", HAND, *options, "--workers", 2).stdout)["sets"] == second["sets"]


def test_the_report_ranks_every_set_and_marks_the_policy():
    lines = twinboard("solve", *HAND.split(), "--samples", 2000, "--policy", "random").stdout.splitlines()
    ranking = lines[2:107]
    assert [line.split()[0] for line in ranking] == [str(place) for place in range(1, 106)]
    assert sum("*" in line for line in ranking) == 1
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["Ah Kh"], "", "A hand takes 7 cards, not 2."),
        ([], f"{HAND}\n{HAND.replace('Kh', 'Ah')}", "line 2: Ah is used twice."),
        (["2s / 9c 9d / Ah Kh Qh Jh"], "", "'twinboard grade' takes sets"),
        ([], f"options: boards=1\n{HAND}", "line 1: give house options with --options"),
        ([], "\n", "there is no hand here"),
        ([HAND, "--policy", "clever"], "", "There is no policy 'clever'"),
        ([HAND, "--players", 7], "", "--players"),
    ],
)
def test_an_error_is_one_plain_line(arguments, stdin, message):
    assert message in failure(twinboard("solve", *arguments, stdin=stdin.encode()))


def test_the_other_commands_start_without_numpy():
    check = "import sys, twinboard.server.cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
