import asyncio
import csv
import json

from tests.support import failure, twinboard

FILE = "Player,28/12,4/1,4/1 (2)\nMei,5,-2,1\nBenn,-5,9,-1\nRaj,,-7,\n"


def lines_of(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_dry_run_needs_no_data_folder_and_names_the_flag_that_it_lacks(tmp_path):
    command = ["import", "-", "--dry-run", "--json", "--data", tmp_path / "none"]
    assert "--year" in failure(twinboard(*command, stdin=FILE.encode()))
    nights = lines_of(twinboard(*command, "--year", 2024, stdin=FILE.encode()))
    assert {each["date"]: {p["name"]: p["net"] for p in each["players"]} for each in nights} == {
        "2024-12-28": {"Mei": 5, "Benn": -5},
        "2025-01-04": {"Mei": -1, "Benn": 8, "Raj": -7},
    }
    unbalanced = failure(twinboard(*command, "--year", 2024, stdin=FILE.replace("9", "8").encode()))
    assert ("sums to -1" in unbalanced, "--skip-unbalanced" in unbalanced) == (True, True)
    assert list(tmp_path.iterdir()) == []


async def test_an_import_is_made_once_and_is_read_by_season(hall, tmp_path):
    await hall.friend(await hall.host(), "Ben")
    (file := tmp_path / "results.csv").write_text(FILE)
    command = ["import", file, "--year", 2024, *hall.flags]
    rehearsal = await asyncio.to_thread(twinboard, *command, "--dry-run")
    assert '--name "Benn=Ben"' in rehearsal.stderr
    assert "Import on the ledger's page" in failure(await asyncio.to_thread(twinboard, *command))
    await hall.stop()
    assert "Imported 3 games on 2 nights" in twinboard(*command, "--name", "Benn=Ben").stdout
    assert "nothing new" in twinboard(*command).stdout

    (record,) = lines_of(twinboard("history", "--json", "--season", 2024, *hall.flags))
    assert (record["date"], record["kind"]) == ("2024-12-28", "results")
    assert [(each["name"], each["net"]) for each in record["players"]] == [("Mei", 5), ("Ben", -5)]
    text = twinboard("export", "--format", "csv", "--since", "2025-01-01", *hall.flags).stdout
    rows = list(csv.DictReader(text.lstrip("\ufeff").splitlines()))
    assert {(row["night"], row["season"], row["bot"]) for row in rows} == {("2025-01-04", "2025", "0")}
    assert sum(int(row["points"]) for row in rows if row["player"] == "Ben") == 8
