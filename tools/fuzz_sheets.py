"""Fuzzes the reader of files of results, and fails on a misread file, a crash or a slow refusal.

python -m tools.fuzz_sheets [ROUNDS [SEED]]
"""

import io
import pickle
import random
import sys
import time
import zipfile

from msgspec.structs import replace

from tools.sample_sheets import random_file
from twinboard.storage.spreadsheets.reading import read_sheet
from twinboard.storage.spreadsheets.sheet import MOST_POINTS, Answers, SheetError

SLOWEST_SECONDS = 3
POKERNOW = (
    b"player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"
    b"Ivy,p1,2025-05-02T12:00:00.000Z,,400,,650,250\n"
    b"Omar,p2,2025-05-02T12:05:00.000Z,2025-05-02T15:00:00.000Z,400,150,0,-250\n"
)
PIECES = [
    *",;\t\n\r\"'.-/(0 9=<>\0²٣",
    *[
        "1e99",
        "Total",
        "Date",
        "Name",
        "Net",
        "Rebuy",
        "2/29",
        "0000",
        "9999",
        "民國",
        "=A1",
        "sep=",
        "#REF!",
    ],
]


def check_round_trip(rng: random.Random) -> None:
    """A file gives exactly its history, with only those answers that it asks for."""
    data, truth, history = random_file(rng)
    sheet = read_sheet(data, Answers())
    if sheet.questions:
        assert not sheet.games
        sheet = read_sheet(
            data, Answers(**{each.topic: getattr(truth, each.topic) for each in sheet.questions})
        )
    found = sorted((game.night, sorted(game.points.items())) for game in sheet.games)
    assert found == sorted((night, sorted(points.items())) for night, points in history), data
    assert not [remark for remark in sheet.remarks if remark.kind.endswith("_differs")], data


def check_mutant(rng: random.Random) -> None:
    """A damaged file gives games, questions or a `SheetError`, and nothing else."""
    data, answers, _ = random_file(rng)
    if rng.random() < 0.1:
        data = POKERNOW
    is_inside = data.startswith(b"PK") and rng.random() < 0.8
    data = mutated_inside(rng, data) if is_inside else mutated(rng, data)
    answers = rng.choice([Answers(), answers, replace(answers, year=9999, scale="1000")])
    try:
        sheet = read_sheet(data, answers)
    except SheetError as error:
        pickle.loads(pickle.dumps(error))
        return
    assert bool(sheet.games) != bool(sheet.questions), data
    assert all(game.points for game in sheet.games), data
    assert all(abs(points) <= MOST_POINTS for game in sheet.games for points in game.points.values())
    assert pickle.loads(pickle.dumps(sheet)) == sheet


def mutated(rng: random.Random, data: bytes) -> bytes:
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 1, 2, 10, 60])
        piece = rng.choice([b"", rng.randbytes(1), data[start:end], *rng.choices(PIECES, k=3)])
        written = piece.encode() if isinstance(piece, str) else piece
        data = data[:start] + written * rng.choice([1, 1, 1, 2, 300]) + data[end:]
    return data


def mutated_inside(rng: random.Random, workbook: bytes) -> bytes:
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as source,
        zipfile.ZipFile(file := io.BytesIO(), "w") as target,
    ):
        chosen = rng.choice([*source.namelist(), *["xl/worksheets/sheet1.xml"] * 9])
        for name in source.namelist():
            target.writestr(name, mutated(rng, source.read(name)) if name == chosen else source.read(name))
    return file.getvalue()


def main(rounds: int = 20_000, seed: int = 0) -> bool:
    slowest = 0.0
    for number in range(seed, seed + rounds):
        for check in (check_round_trip, check_mutant):
            start = time.process_time()
            try:
                check(random.Random(number))
            except Exception as error:
                error.add_note(f"To repeat it: python -m tools.fuzz_sheets 1 {number}")
                raise
            slowest = max(slowest, time.process_time() - start)
    print(
        f"{rounds:,} files read back, and as many damaged ones handled. The slowest took {slowest * 1000:.0f} ms."
    )
    return slowest <= SLOWEST_SECONDS


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
