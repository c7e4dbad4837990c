"""Random histories, written as files of results in random shapes and styles."""

import csv
import io
import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, TypeAlias

import openpyxl

from twinboard.storage.spreadsheets.sheet import Answers

History: TypeAlias = list[tuple[date, dict[str, int]]]
Rows: TypeAlias = list[list[object]]

NAMES = [
    "Ivy",
    "Omar",
    "Mary Jo",
    "May",
    "Max",
    "Win",
    "Net",
    "Sum",
    "O'Neil",
    "Kit, Jr",
    "志明",
    "小玉",
    "R2",
]
WORDS = [
    {"date": "Date", "name": "Player", "net": "P/L", "in": "Buy-in", "out": "Cash out", "total": "Total"},
    {"date": "日期", "name": "姓名", "net": "輸贏", "in": "買入", "out": "帶出", "total": "合計"},
    {"date": "日期", "name": "玩家", "net": "盈亏", "in": "买入", "out": "带出", "total": "总计"},
]
DATES: list[tuple[Literal["dmy", "mdy", "ymd"] | None, Callable[[date], object]]] = [
    (None, lambda night: night),
    (None, lambda night: f"{night} 20:30"),
    (None, lambda night: f"{night:%Y%m%d}"),
    (None, lambda night: f"{night:%a, %b %d, %Y}"),
    (None, lambda night: f"{night:%d-%b-%y}"),
    (None, lambda night: f"{night.year}年{night.month}月{night.day}日"),
    (None, lambda night: f"{night.month}月{night.day}日（{'一二三四五六日'[night.weekday()]}）"),
    (None, lambda night: f"{night.year - 1911}/{night.month}/{night.day}"),
    (None, lambda night: (night - date(1899, 12, 30)).days),
    ("dmy", lambda night: f"{night:%d.%m.%Y}"),
    ("dmy", lambda night: f"{night.day}/{night.month}"),
    ("mdy", lambda night: f"{night.month}/{night.day}/{night:%y}"),
    ("ymd", lambda night: f"{night:%y/%m/%d}"),
]
AMOUNTS: list[tuple[Literal[".", ","], Callable[[int], object]]] = [
    (".", lambda points: points),
    (".", lambda points: points * 0.1 * 10),
    (".", lambda points: f"{points:+,}"),
    (".", lambda points: f"NT${points}元"),
    (".", lambda points: f"(${-points:,.2f})" if points < 0 else f"${points:,.2f}"),
    (".", lambda points: f"{-points}-" if points < 0 else points),
    (".", lambda points: str(points).translate(str.maketrans("-0123456789", "－０１２３４５６７８９"))),
    (",", lambda points: f"{points:,}".replace(",", ".")),
    (",", lambda points: f"{points},00 EUR"),
]


@dataclass
class Style:
    rng: random.Random
    words: dict[str, str]
    date: Callable[[date], object]
    amount: Callable[[int], object]
    absence: str

    def sometimes(self) -> bool:
        return self.rng.random() < 0.4

    def cell(self, points: int | None) -> object:
        return self.absence if points is None else self.amount(points)


def random_history(rng: random.Random, games: int) -> History:
    names = rng.sample(NAMES, rng.randint(2, 6))
    night = date(2024, 1, 1) + timedelta(rng.randrange(700))
    history = []
    for _ in range(games):
        night += timedelta(rng.choice([0, 1, 7, 7, 30]))
        *others, last = rng.sample(names, rng.randint(max(2, len(names) - 1), len(names)))
        points = {name: rng.choice([-1, 1]) * rng.randint(1, rng.choice([90, 9000])) for name in others}
        history.append((night, points | {last: -sum(points.values())}))
    return history


def names_in(history: History) -> list[str]:
    return list(dict.fromkeys(name for _, points in history for name in points))


def total_of(name: str, history: History) -> int:
    return sum(points.get(name, 0) for _, points in history)


def a_row_a_night(history: History, style: Style) -> Rows:
    names = names_in(history)
    rows: Rows = [
        [style.date(night), *(style.cell(points.get(name)) for name in names)] for night, points in history
    ]
    if style.sometimes():
        totals = [style.words["total"], *(style.amount(total_of(name, history)) for name in names)]
        rows.insert(style.rng.choice([0, len(rows)]), totals)
    header: list[object] = [style.words["date"], *names]
    if style.sometimes():
        header, rows = [*header, "Check"], [[*row, 0] for row in rows]
    if style.sometimes():
        header, rows = ["#", *header], [[number, *row] for number, row in enumerate(rows, 1)]
    if style.sometimes():
        header, rows = (
            [*header, "Where we met"],
            [[*row, style.rng.choice(["", "Flat 3; upstairs"])] for row in rows],
        )
    if len(rows) > 3 and style.sometimes():
        rows.insert(2, header)
    return [header, *rows]


def a_row_a_player(history: History, style: Style) -> Rows:
    names = names_in(history)
    rows: Rows = [[style.words["name"], *(style.date(night) for night, _ in history)]]
    rows += [[name, *(style.cell(points.get(name)) for _, points in history)] for name in names]
    if style.sometimes():
        place = style.rng.choice([1, len(rows[0])])
        totals = [style.words["total"], *(style.amount(total_of(name, history)) for name in names)]
        rows = [[*row[:place], total, *row[place:]] for row, total in zip(rows, totals, strict=True)]
    if style.sometimes():
        rows = [[number or "Rank", *row] for number, row in enumerate(rows)]
    return rows


def a_row_a_result(history: History, style: Style) -> Rows:
    columns = ["date", "name", *style.rng.choice([["net"], ["in", "out"], ["in", "out", "net"]])]
    style.rng.shuffle(columns)
    is_dated_once = style.sometimes()
    rows: Rows = [["Game", *(style.words[column] for column in columns)]]
    for game, (night, points) in enumerate(history, 1):
        for place, (name, net) in enumerate(points.items()):
            cells = {
                "date": "" if is_dated_once and place else style.date(night),
                "name": name,
                "in": style.amount(50_000),
                "out": style.amount(50_000 + net),
                "net": style.amount(net),
            }
            rows.append([game, *(cells[column] for column in columns)])
    return rows


def splitwise(history: History, style: Style) -> Rows:
    names = names_in(history)
    rows: Rows = [["Date", "Description", "Category", "Cost", "Currency", *names], []]
    for night, points in history:
        rows.append(
            [night, "Cards", "Games", 9, "TWD", *(style.amount(points.get(name, 0)) for name in names)]
        )
    totals = [style.amount(total_of(name, history)) for name in names]
    return [*rows, [], [history[0][0], "Total balance", " ", " ", "TWD", *totals]]


def as_workbook(tabs: dict[str, Rows]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_text(rows: Rows, separator: str = ",", line_end: str = "\n") -> str:
    csv.writer(file := io.StringIO(), delimiter=separator, lineterminator=line_end).writerows(rows)
    return file.getvalue()


def random_file(rng: random.Random) -> tuple[bytes, Answers, History]:
    """A file, the true answer to anything that it may leave open, and the games that it must be read as."""
    history = random_history(rng, rng.randint(2, 7))
    (order, write_date), (mark, write_amount) = rng.choice(DATES), rng.choice(AMOUNTS)
    style = Style(rng, rng.choice(WORDS), write_date, write_amount, rng.choice(["", "-", "x", "n/a", "缺席"]))
    write = rng.choice([a_row_a_night, a_row_a_player, a_row_a_result, splitwise])
    rows = write(history[::-1] if style.sometimes() else history, style)
    if write is splitwise:
        history = [(night, {name: net for name, net in points.items() if net}) for night, points in history]
    if style.sometimes():
        rows = [["Thursday cards"], ["Kept by", "Ivy"], [], *rows]
    if style.sometimes():
        rows = [["", *row] for row in rows]
    answers = Answers(date_order=order, year=history[0][0].year, decimal_mark=mark)
    if rng.random() < 0.15:
        return as_workbook({"Results": rows}), answers, history
    text = as_text(rows, rng.choice(",;\t|"), rng.choice(["\n", "\r\n"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])), answers, history
