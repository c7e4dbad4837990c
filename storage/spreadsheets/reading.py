"""From a file's bytes to its games."""

import csv
import io
import re
from collections import Counter
from datetime import date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

from twinboard.storage.spreadsheets.sheet import Answers, Question, Sheet, SheetError, SheetGame


def read_sheet(data: bytes, answers: Answers) -> Sheet:
    """Raises `SheetError` for a file that no answer would make readable."""
    try:
        text = data.decode("utf-8-sig")
        reader = csv.reader(io.StringIO(text), delimiter="\t" if "\t" in text else ",")
        (_, header), *rows = [(reader.line_num, row) for row in reader if any(row)]
        return _read(header, rows, answers)
    except (ValueError, ArithmeticError, LookupError, csv.Error) as error:
        raise SheetError("bad_file", "No results were found in this file.", why="no_results") from error


def _read(header: list[str], rows: list[tuple[int, list[str]]], answers: Answers) -> Sheet:
    if header[0] == "player_nickname":
        names = {row[1]: row[0] for _, row in sorted(rows, key=lambda each: each[1][2])}
        nets: Counter[str] = Counter()
        for _, row in rows:
            nets[names[row[1]]] += int(row[7])
        start = datetime.fromisoformat(min(row[2] for _, row in rows if row[2]))
        night = (start.astimezone(ZoneInfo(answers.zone or "UTC")) - timedelta(hours=6)).date()
        return Sheet("pokernow", [SheetGame(night, 2, dict(nets))])
    if header[0] == "Player":
        if answers.year is None:
            return Sheet("row_a_player", [], [Question("year", 1, header[2])])
        games: list[SheetGame] = []
        for column, label in enumerate(header[2:], 2):
            month, day = map(int, re.findall(r"\d+", label)[:2])
            night = date(games[-1].night.year if games else answers.year, month, day)
            if games and night < games[-1].night:
                night = night.replace(year=night.year + 1)
            games.append(SheetGame(night, 1, {row[0]: int(row[column]) for _, row in rows if row[column]}))
        return Sheet("row_a_player", games)
    if header[0] == "Name":
        if answers.date_order is None:
            return Sheet("row_a_result", [], [Question("date_order", 2, rows[0][1][1], ("dmy", "mdy"))])
        by_night: dict[date, SheetGame] = {}
        for line, row in rows:
            night = datetime.strptime(
                row[1], "%m/%d/%Y" if answers.date_order == "mdy" else "%d/%m/%Y"
            ).date()
            by_night.setdefault(night, SheetGame(night, line, {})).points[row[0]] = int(row[-1])
        return Sheet("row_a_result", sorted(by_night.values(), key=lambda game: game.night))
    first = 5 if "Currency" in header else 1
    games = [
        SheetGame(
            date.fromisoformat(row[0]),
            line,
            {
                name: int(Decimal(cell))
                for name, cell in zip(header[first:], row[first:], strict=False)
                if cell
            },
        )
        for line, row in rows
        if not {"Total", "Total balance"} & set(row)
    ]
    return Sheet("splitwise" if first == 5 else "row_a_night", sorted(games, key=lambda game: game.night))
