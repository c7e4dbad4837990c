"""Encodings, workbooks, other kinds of file, and the limits."""

import io
import random
import subprocess
import sys
import zipfile
from datetime import date, datetime, timedelta

import openpyxl
import pytest

from tests.storage.spreadsheets.files import games, kinds, questions, read, refusal
from tools import fuzz_sheets, sample_sheets
from tools.sample_sheets import as_workbook
from twinboard.storage.spreadsheets import sheet as limits

ROWS = [["Date", "Ivy", "Omar"], [date(2025, 5, 2), 30, -30]]
GAME = "2025-05-02 Ivy 30 Omar -30"
TAB = "xl/worksheets/sheet1.xml"


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(old, new, rows=ROWS):
    with zipfile.ZipFile(io.BytesIO(as_workbook({"Results": rows}))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[TAB]
    return zipped(parts | {TAB: parts[TAB].replace(old, new)})


@pytest.mark.parametrize(
    ("encoding", "heading", "name", "remarks"),
    [
        *((encoding, "日期", "志明", []) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")),
        ("cp950", "日期", "許功蓋", ["encoding"]),
        ("cp950", "Date", "小宇", ["encoding"]),
        ("gbk", "日期", "小华", ["encoding"]),
        ("cp1252", "Date", "Zoë", ["encoding"]),
    ],
)
def test_encodings(encoding, heading, name, remarks):
    sheet = read(f"{heading},{name},Omar\r\n2025-05-02,30,-30\r\n".encode(encoding))
    assert (games(sheet), kinds(sheet)) == ([f"2025-05-02 {name} 30 Omar -30"], remarks)


def test_a_workbook_has_dates_and_numbers_of_its_own():
    rows = [ROWS[0], [datetime(2025, 5, 2, 20), 1.125, 0.1 + 0.2 - 1.425], ["Total", "=SUM(B2)", "=SUM(C2)"]]
    sheet = read(as_workbook({"Results": rows}), scale="1000")
    assert (games(sheet), kinds(sheet)) == (["2025-05-02 Ivy 1125 Omar -1125"], [])


def test_a_formula_needs_its_value():
    rows = [ROWS[0], [date(2025, 5, 2), 30, "=-B2"]]
    assert refusal(as_workbook({"Results": rows})) == ("formula", 2, "=-B2")
    assert games(read(edited(b"</f><v />", b"</f><v>-30</v>", rows))) == [GAME]


def test_a_net_without_its_value_is_worked_out():
    rows = [["Name", "Buy-in", "Cash-out", "Net"], ["Ivy", 50, 80, "=C2-B2"], ["Omar", 50, 20, "=C3-B3"]]
    assert games(read(as_workbook({"Results": rows}), night=date(2025, 5, 2))) == [GAME]


def test_merged_cells():
    book = openpyxl.Workbook()
    for row in (["Thursdays"], ["Date", "Name", "Net"], [date(2025, 5, 2), "Ivy", 30], [None, "Omar", -30]):
        book.active.append(row)
    book.active.merge_cells("A1:C1")
    book.active.merge_cells("A3:A4")
    book.save(file := io.BytesIO())
    assert games(read(file.getvalue())) == [GAME]


def test_a_tab_is_asked_only_if_several_hold_results():
    others = {"Rules": [["Be kind"]], "Standings": [["Player", "Total"], ["Ivy", 30], ["Omar", -30]]}
    sheet = read(as_workbook(others | {"2025": ROWS}))
    assert (games(sheet), kinds(sheet)) == ([GAME], ["tab_left_out"] * 2)
    two = as_workbook(others | {"2024": [ROWS[0], ["2024-05-03", 1, -1]], "2025": ROWS})
    assert questions(read(two)) == questions(read(two, tab="Rules")) == [("tab", 1, "2024", ("2024", "2025"))]
    assert games(read(two, tab="2025")) == [GAME]


def test_the_size_that_a_tab_claims_is_not_believed():
    for size in (b"A1:A1", b"A1:XFD1048576"):
        assert games(read(edited(b"<sheetViews>", b'<dimension ref="%s"/><sheetViews>' % size))) == [GAME]


OTHER_FILES = {
    "old_excel": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "other_spreadsheet .numbers": lambda: zipped({"Index/Document.iwa": ""}),
    "other_spreadsheet .ods": lambda: zipped({"content.xml": ""}),
    "pdf": lambda: b"%PDF-1.7",
    "picture": lambda: b"\x89PNG\r\n",
    "picture of an iPhone": lambda: b"\0\0\0\x18ftypheic",
    "own_export": lambda: b"\xef\xbb\xbfrecord,time_utc,kind,game\r\n",
    "own_export to verify": lambda: b'{"type":"club","format":1}\n',
    "not_a_sheet": lambda: zipped({"word/document.xml": ""}),
    "not_a_sheet but noise": lambda: random.Random(0).randbytes(5000),
    "damaged": lambda: as_workbook({"Results": ROWS})[:-40],
    "damaged by entities": lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
    "too_large": lambda: b"," * (limits.LARGEST_FILE + 1),
    "too_many_cells": lambda: b"sep=,\n" + b"1," * (limits.MOST_CELLS + 1),
    "too_many_games": lambda: "Date,Ivy,Omar" + " // 2025-05-02,1,-1" * (limits.MOST_GAMES + 1),
    "too_many_names": lambda: "Date,Name,Net" + "".join(f" // 2025-05-02,P{n},1" for n in range(501)),
    "workbook_too_large unpacked": lambda: zipped({TAB: b" " * (limits.LARGEST_UNPACKED + 1)}),
    "workbook_too_large in elements": lambda: edited(b"<sheetData>", b"<a/>" * 100_001 + b"<sheetData>"),
    "workbook_too_large in rows": lambda: edited(b'<row r="2"', b'<row r="2000000000"'),
    "workbook_too_large in columns": lambda: edited(
        b"</sheetData>", b'<row><c r="XFD1"/></row>' * 400 + b"</sheetData>"
    ),
}


@pytest.mark.parametrize("case", OTHER_FILES)
def test_what_cannot_be_read_is_named(case):
    assert refusal(OTHER_FILES[case]())[0] == case.split()[0]


@pytest.mark.parametrize("shape", ["a_row_a_night", "a_row_a_player", "a_row_a_result", "splitwise"])
def test_five_thousand_nights_of_eight_players(shape):
    points = dict(zip("ABCDEFGH", (1, 2, 3, 4, 5, 6, 7, -28), strict=True))
    history = [(date(2000, 1, 1) + timedelta(day), points) for day in range(5000)]
    style = sample_sheets.Style(random.Random(0), sample_sheets.WORDS[0], str, str, "")
    text = sample_sheets.as_text(getattr(sample_sheets, shape)(history, style))
    assert [(game.night, game.points) for game in read(text).games] == history


def test_random_histories_in_random_styles_are_read_back():
    for seed in range(300):
        fuzz_sheets.check_round_trip(random.Random(seed))


def test_damaged_files_are_read_or_refused():
    for seed in range(300):
        fuzz_sheets.check_mutant(random.Random(seed))


def test_only_a_workbook_loads_its_library():
    code = "import sys, twinboard.storage.spreadsheets.reading; sys.exit('openpyxl' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
