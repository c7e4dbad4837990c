import json

from tests.support import failure, twinboard

SETS = "2s / 9c 9d / Ah Kh Qh Jh\n# The same hand, set well.\nMei: Ah / 9d 9c / Kh Qh Jh 2s\n"
FLAGS = [
    "--samples",
    20_000,
    "--options",
    "boards=1 row_points=1,2,5 settlement=best-hand",
    "--dead",
    "9h 9s",
    "--players",
    3,
]


def test_a_grade_is_the_sets_place_in_the_ranking_under_the_same_options():
    sets = json.loads(twinboard("solve", "Ah Kh Qh Jh 9c 9d 2s", "--json", *FLAGS).stdout)["sets"]
    grades = map(
        json.loads, twinboard("grade", "-", "--json", *FLAGS, stdin=SETS.encode()).stdout.splitlines()
    )
    for grade, top in zip(grades, ["2s", "Ah"], strict=True):
        ranked = sets[grade["rank"] - 1]
        assert (ranked["top"], sorted(ranked["middle"]), ranked["gap"]) == (
            [top],
            ["9c", "9d"],
            grade["loss"],
        )
        assert grade["best"] == {row: sets[0][row] for row in ("top", "middle", "bottom")}


def test_a_bad_line_is_named_before_anything_is_solved():
    done = twinboard(
        "grade", "-", "--dead", "5c", "--dead", "6c", stdin=f"{SETS}2s / 9c 5c / Ah Kh Qh Jh".encode()
    )
    assert (failure(done), done.stdout) == ("twinboard: line 4: 5c is used twice.", "")
