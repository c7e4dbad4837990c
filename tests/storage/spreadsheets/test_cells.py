"""Amounts and dates, as people write them."""

from datetime import date

import pytest

from tests.storage.spreadsheets.files import games, kinds, questions, read, refusal


def with_amounts(*amounts):
    return "Date\tIvy\tOmar // " + " // ".join(f"2025-05-02\t{amount}\t1" for amount in amounts)


def with_dates(*dates):
    return "Date\tIvy\tOmar // " + " // ".join(f"{each}\t30\t-30" for each in dates)


def nights(*dates, **answers):
    return [game[:10] for game in games(read(with_dates(*dates), **answers))]


def test_amounts():
    written = {
        1250: [
            "+1250",
            "NT$1,250.00",
            "1 250",
            "1'250",
            "1.250,00 €",
            "１２５０元",
            "1.25e3",
            "贏1250",
            "1250 pts",
        ],
        -40: [
            "(40)",
            "($40.00)",
            "-$40",
            "$-40",
            "40-",
            "−40",
            "– 40",
            "（４０）",
            "輸40",
            "-39.99999999999999",
        ],
        0: ["0", "-0", "5.55E-17"],
        None: ["", "-", "—", "x", "N/A", "缺席", "$ -"],
    }
    for points, texts in written.items():
        assert [game.points.get("Ivy") for game in read(with_amounts(*texts)).games] == [points] * len(texts)


@pytest.mark.parametrize("typo", ["3o", "3 0", "1,2,3", "--3", "(3", "3²", "3k", "3%", "#REF!", "1$2", "?"])
def test_a_typo_is_refused(typo):
    assert refusal(with_amounts("5", typo)) == ("bad_amount", 3, typo)


def test_a_mark_that_may_be_thousands_or_decimals_is_asked_unless_another_cell_tells():
    assert questions(read(with_amounts("7", "1,250"))) == [("decimal_mark", 3, "1,250", (".", ","))]
    assert read(with_amounts("1,250"), decimal_mark=".").games[0].points["Ivy"] == 1250
    assert read(with_amounts("1.250", "3,00")).games[0].points["Ivy"] == 1250
    assert read(with_amounts("1.250", "3.5"), scale="100").games[0].points["Ivy"] == 125
    assert refusal(with_amounts("3,5"), decimal_mark=".") == ("other_decimal_mark", 2, "3,5", ".")


def test_nothing_is_rounded():
    assert questions(read(with_amounts("4", "2.5", "0.25"))) == [("scale", 3, "2.5", ("100", "1000"))]
    assert questions(read(with_amounts("0.25"), scale="10")) == [("scale", 2, "0.25", ("100", "1000"))]
    assert games(read(with_amounts("0.29"), scale="100")) == ["2025-05-02 Ivy 29 Omar 100"]
    assert refusal(with_amounts("3.3333")) == ("fraction", 2, "3.3333")
    assert refusal(with_amounts("2000000"), scale="1000")[:3] == ("too_many_points", 2, "2000000")


def test_dates_that_leave_nothing_open():
    texts = [
        *("2025-05-02", "2025/5/2", "2025.05.02.", "20250502", "45779", "45779.85", "２０２５／５／２"),
        *(
            "2025年5月2日",
            "2025年05月02日 星期五",
            "民國114年5月2日",
            "114年5月2號",
            "114/5/2(五)",
            "1140502",
        ),
        *("2 May 2025", "Friday, May 2nd, 2025", "02-May-25", "Fri 2 May '25", "2025-05-02T21:00:00"),
        *("2025/5/2 下午 8:30:00", "May 2, 2025 8pm", "2025-05-02 (2)", "2025/5/2 第二場"),
    ]
    assert nights(*texts) == ["2025-05-02"] * len(texts)
    assert kinds(read(with_dates(*texts))) == []


@pytest.mark.parametrize(
    "text", ["2025-02-30", "2025-05-021", "5/2/202", "13/13/2025", "1969-05-02", "Easter"]
)
def test_what_is_no_date_is_refused(text):
    assert refusal(with_dates("2025-05-02", text, "2025-05-09")) == ("bad_date", 3, text)


def test_the_order_of_day_and_month_is_asked_only_if_it_matters():
    assert questions(read(with_dates("5/5/2025", "5/6/2025"))) == [
        ("date_order", 3, "5/6/2025", ("dmy", "mdy"))
    ]
    assert questions(read(with_dates("25/05/02"))) == [("date_order", 2, "25/05/02", ("dmy", "ymd"))]
    assert nights("5/6/2025", "13/6/2025") == ["2025-06-05", "2025-06-13"]
    assert nights("5/6/25", date_order="mdy") == ["2025-05-06"]
    assert refusal(with_dates("13/6/2025", "6/20/2025")) == ("other_date_order", 3, "6/20/2025")


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (["Dec 19", "Jan 9"], ["2024-12-19", "2025-01-09"]),
        (["Jan 9", "Dec 19", "Dec 5"], ["2024-12-05", "2024-12-19", "2025-01-09"]),
        (["May 2", "May 16", "May 9", "Jun 6"], ["2024-05-02", "2024-05-09", "2024-05-16", "2024-06-06"]),
        (["Jan 5", "Jan 12", "Nov 1", "Mar 7"], ["2024-01-05", "2024-01-12", "2024-11-01", "2025-03-07"]),
        (["2021-12-19", "1月9日"], ["2021-12-19", "2022-01-09"]),
    ],
)
def test_years_turn_as_the_dates_do(dates, expected):
    assert nights(*dates, year=2024) == expected


def test_a_leap_day_needs_a_leap_year():
    assert refusal(with_dates("Feb 29"), year=2025) == ("bad_date", 2, "Feb 29")


def test_every_open_question_is_asked_at_once():
    sheet = read("Date;Ivy;Omar // 5/6;1.250;-1.250")
    assert [question.topic for question in sheet.questions] == ["date_order", "year", "decimal_mark"]


def test_a_date_that_may_be_another_night_gets_a_remark():
    assert kinds(read(with_dates("2025-05-03 01:30"))) == ["date_only"]
    assert kinds(read(with_dates("2025-06-05", "13/5/2025"))) == ["mixed_dates"]


def test_an_answer_does_not_override_the_file():
    assert nights("2025-05-02", year=2020, night=date(2020, 1, 1), date_order="dmy") == ["2025-05-02"]
