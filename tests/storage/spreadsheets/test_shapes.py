from datetime import date

import pytest

from tests.storage.spreadsheets.files import games, kinds, questions, read, refusal

FIRST, SECOND = "2025-05-02 Ivy 30 Omar -30", "2025-05-09 Ivy -8 Omar 8"
SAME_NIGHT = "2025-05-02 Ivy -8 Omar 8"
NIGHTS = "Date,Ivy,Omar // 2025-05-02,30,-30 // 2025-05-09,-8,8"
RESULTS = "Date,Name,Net // 2025-05-02,Ivy,30 // 2025-05-02,Omar,-30"
SPLITWISE = (
    "Date,Description,Category,Cost,Currency,Ivy,Omar,Lu //  // 2025-05-02,Cards,General,30,TWD,30,-30,0.00"
)
POKERNOW = (
    "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net // "
    "Ivy,p1,2025-05-02T23:00:00.000Z,,400,,900,500 // "
    "Omar,p2,2025-05-02T21:30:00.000Z,2025-05-03T01:00:00.000Z,400,100,0,-300 // "
    "iv,p1,,2025-05-02T22:40:00.000Z,200,0,0,-200"
)

# Each holds the same two nights, and these remarks.
LAYOUTS = {
    "titles": ("Our games // Saved,2025-06-01 // Nights,2 //  // " + NIGHTS, ["line_left_out"] * 2),
    "sep line": ("sep=: // Date:Ivy:Omar // 2025-05-02:30:-30 // 2025-05-09:-8:8", []),
    "markdown": ("|Date|Ivy|Omar| // |---|--:|--:| // |2025-05-02|30|-30| // |2025-05-09|-8|8|", []),
    "no corner": (",Ivy,Omar // 2025-05-02,30,-30 // 2025-05-09,-8,8", []),
    "merged header": ("Date,Players, // ,Ivy,Omar // 2025-05-02,30,-30 // 2025-05-09,-8,8", []),
    "date last": ("#,Ivy,Omar,Sum,Host,日期 // 1,30,-30,0,Ivy,2025-05-02 // 2,-8,8,0,Lu,2025-05-09", []),
    "unknown count": ("Date,Ivy,Omar,Beers // 2025-05-02,30,-30,6 // 2025-05-09,-8,8,2", ["left_out"]),
    "unknown text": ("Date,Ivy,Omar,Food // 2025-05-02,30,-30,7-11 // 2025-05-09,-8,8,pizza", ["left_out"]),
    "summary rows": (NIGHTS + " // Total,22,-22 // Average,11,-11 // 排名,1,2", []),
    "subtotals": ("Date,Ivy,Omar // 2025-05-02,30,-30 // 小計,30,-30 // 2025-05-09,-8,8 // 小計,-8,8", []),
    "wrong total": (NIGHTS + " // Total,22,-30", ["total_differs"]),
    "bare total": (NIGHTS + " // ,22,-22", ["taken_as_total"]),
    "bare total first": (NIGHTS.replace("Omar", "Omar // ,22,-22"), ["taken_as_total"]),
    "unknown row": (NIGHTS + " // Biggest,30,8", ["left_out"]),
    "cancelled": (NIGHTS + " // 2025-05-16,rained off // 2025-05-23,,", ["left_out"]),
    "table below": (NIGHTS + " //  // Player,Total // Ivy,22 // Omar,-22", ["table_left_out"]),
    "table above": ("Player,Total // Ivy,22 // Omar,-22 //  // " + NIGHTS, ["table_left_out"]),
    "table beside": (
        "Date,Ivy,Omar,,Player,Net // 2025-05-02,30,-30,,Ivy,22 // 2025-05-09,-8,8,,Omar,-22",
        ["left_out"],
    ),
    "players": (
        "#,玩家,總分,2025/5/2,2025/5/9,勝率 // 1,Ivy,22,30,-8,50% // 2,Omar,-22,-30,8,50% // ,合計,0,0,0",
        [],
    ),
    "players, no corner": (",2025-05-02,2025-05-09 // Venue,Lu's,Pub // Ivy,30,-8 // Omar,-30,8", []),
    "players, in blocks": ("Name,45779 // Ivy,30 // Omar,-30 // Name,45786 // Ivy,-8 // Omar,8", []),
    "results": (RESULTS + " // 2025-05-09,Ivy,-8 // 2025-05-09,Omar,8 // Total,,0", []),
    "results, then totals": (
        RESULTS + " // 2025-05-09,Ivy,-8 // 2025-05-09,Omar,8 // Totals // ,Ivy,22 // ,Omar,-22",
        ["line_left_out"] * 2,
    ),
    "results, then each total": (
        RESULTS + " // 2025-05-09,Ivy,-8 // 2025-05-09,Omar,8 // ,Ivy Total,22 // ,Omar Total,-22",
        ["left_out"] * 2,
    ),
    "results by name": (
        "Who,When,Won,Lost // Ivy,2025-05-02,30, // Ivy,2025-05-09,,8 // Omar,2025-05-02,,30 // Omar,2025-05-09,8,",
        [],
    ),
    "results under dates": (
        "2025-05-02 // Name,Net // Ivy,30 // Omar,-30 // Total,0 // 2025-05-09 // Name,Net // Ivy,-8 // Omar,8",
        [],
    ),
    "results, dated once": (
        "日期,姓名,買入,帶出 // 2025/5/2,Ivy,50,80 // ,Omar,50,20 // 2025/5/9,Ivy,8,0 // ,Omar,8,16",
        [],
    ),
    "results, no header": (
        "2025-05-02,Ivy,30 // 2025-05-02,Omar,-30 // 2025-05-09,Ivy,-8 // 2025-05-09,Omar,8",
        [],
    ),
    "typed list": ("2025/5/2 // Ivy +30 // Omar: -30 //  // 2025/5/9 // Ivy -8 // Omar 8", []),
}


@pytest.mark.parametrize(("file", "remarks"), LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(file, remarks):
    sheet = read(file)
    assert (games(sheet), kinds(sheet)) == ([FIRST, SECOND], remarks)


def test_a_line_that_differs_from_its_own_sum_is_named():
    sheet = read("Date,Ivy,Omar,Total // 2025-05-02,30,-30,0 // 2025-05-09,-8,9,0 // 2025-05-16,1,-1,0")
    assert [remark.message for remark in sheet.remarks] == [
        "Line 3: the file gives 0 as this line's sum, but its results make 1."
    ]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("Date,Ivy,Omar,Lu // 2025-05-02,30,-20,-1o", ("bad_amount", 2, "-1o")),
        ("Name,2025-05-02 // Ivy,30 // Omar,-20 // Lu,-1o", ("bad_amount", 4, "-1o")),
        ("Date,Ivy,,Omar // 2025-05-02,30,-10,-20", ("no_name", 2, "-10")),
        (NIGHTS + " // 2025-05-16,1,200,-1,200", ("no_name", 4, "-1")),
        ("Date,Ivy,Ivy // 2025-05-02,30,-30", ("name_twice", 2, "Ivy")),
        (NIGHTS.replace("Omar", "Omar // ,5,-5"), ("no_date", 2)),
        (NIGHTS + " // Final,5,-5", ("bad_date", 4, "Final")),
        ('Date,Ivy,Omar,Note // 2025-05-02,30,-30,"fun // 2025-05-09,-8,8,', ("open_quote", 2)),
        (RESULTS + " // 2025-05-09,,8", ("no_name", 4, "8")),
        (RESULTS + " // 2025-05-09,Ivy,1,200", ("no_name", 4, "200")),
        (RESULTS + " // 2025-05-09,Sum,-3o", ("bad_amount", 4, "-3o")),
        (RESULTS + " // 9 Mya,Ivy,8", ("bad_date", 4, "9 Mya")),
        ("Name,Buy-in,Cash-out // Ivy,,80 // Omar,50,20", ("no_amount", 2, "Ivy")),
        ("Name,Buy-in,Rebuys,Cash-out // Ivy,50,0,130 // Omar,50,1,20", ("rebuys", 1, "Rebuys")),
        (NIGHTS.replace("Ivy", "I" * 101), ("long_name", 1, "I" * 24 + "…", 100)),
        ("Date,Ivy,Omar", ("no_results",)),
        (" // ", ("empty",)),
    ],
)
def test_a_refusal_names_the_line_and_the_value(file, expected):
    assert refusal(file) == expected


def test_a_header_further_down_may_change_the_players():
    sheet = read(NIGHTS + " // Date,Omar,Lu,Ivy // 2025-05-16,1,2,-3")
    assert games(sheet) == [FIRST, SECOND, "2025-05-16 Omar 1 Lu 2 Ivy -3"]


@pytest.mark.parametrize(
    "file",
    [
        "Date,Ivy,Omar // 2025-05-02,30,-30 // ,-8,8",
        "Player,2025-05-02, // Ivy,30,-8 // Omar,-30,8",
        RESULTS + " // 2025-05-02,Ivy,-8 // 2025-05-02,Omar,8",
    ],
)
def test_two_games_on_one_date(file):
    assert games(read(file)) == [FIRST, SAME_NIGHT]


@pytest.mark.parametrize("name", ["Net", "May", "Max", "Sum", "Total", "Win", "Host", "007"])
def test_a_player_may_be_named_like_a_heading(name):
    for file in (
        f"Date,Ivy,{name},Omar,Total // 2025-05-02,30,-10,-20,0",
        f"Player,2025-05-02 // Ivy,30 // {name},-10 // Omar,-20 // 合計,0",
        f"Date,Name,Net // 2025-05-02,Ivy,30 // 2025-05-02,{name},-10 // 2025-05-02,Omar,-20 // ,合計,0",
    ):
        assert games(read(file)) == [f"2025-05-02 Ivy 30 {name} -10 Omar -20"]


def test_a_game_that_does_not_sum_to_zero_is_returned_as_it_is():
    assert games(read("Date,Ivy,Omar,Lu // 2025-05-02,30,-30,4")) == [FIRST + " Lu 4"]


def test_a_list_without_a_date_asks_for_its_night():
    assert questions(read("Mary Jo\t30 // Omar\t-30")) == [("night", 1, "Mary Jo", ())]
    for file in ("Ivy 30 // Omar -30", "Player,Score // Ivy,30 // Omar,-30", "Ivy,Omar // 30,-30"):
        assert games(read(file, night=date(2025, 5, 2))) == [FIRST]


def test_a_net_is_held_against_the_columns_that_it_comes_from():
    sheet = read("Date,Name,In,Out,P/L // 2025-05-02,Ivy,50,80,30 // 2025-05-02,Omar,50,25,-30")
    assert games(sheet) == [FIRST]
    assert [remark.values for remark in sheet.remarks] == [{"line": 3, "stated": "-30", "found": "-25"}]


def test_two_rows_of_one_player_in_a_game_are_added_up():
    sheet = read(RESULTS.replace("Ivy,30", "Ivy,50") + " // 2025-05-02,Ivy,-20")
    assert (games(sheet), kinds(sheet)) == ([FIRST], ["added_up"])


def test_splitwise_leaves_out_payments_and_those_who_were_not_there():
    sheet = read(
        SPLITWISE + " // 2025-05-03,Omar paid Ivy,Payment,20,TWD,-20,20,0"
        " // 2025-05-04,Settle all balances,General,10,TWD,-10,10,0 // 2025-06-01,Total balance, , ,TWD,0,0,0"
    )
    assert (sheet.shape, games(sheet), kinds(sheet)) == ("splitwise", [FIRST], ["payment"] * 2)


def test_splitwise_in_another_language():
    sheet = read(
        "Fecha,Descripción,Categoría,Coste,Moneda,Ivy,Omar // 2025-05-02,Cartas,General,30,EUR,30,-30"
        " // 2025-05-03,Omar pagó a Ivy,Pago,5,EUR,-5,5 // 2025-06-01,Saldo total, , ,EUR,25,-25"
    )
    assert (games(sheet), kinds(sheet)) == ([FIRST], ["translated_payments", "payment"])


@pytest.mark.parametrize(
    ("zone", "night"), [(None, "2025-05-02"), ("Asia/Taipei", "2025-05-02"), ("Asia/Tokyo", "2025-05-03")]
)
def test_pokernow_is_one_game_on_the_night_that_it_started(zone, night):
    sheet = read(POKERNOW, zone=zone)
    assert (games(sheet), kinds(sheet)) == ([f"{night} Ivy 300 Omar -300"], ["hundredths", "zone"])


def test_pokernow_adds_up_two_ids_with_one_name():
    sheet = read(POKERNOW + " // Omar,p3,,,100,0,0,-100", scale="0.01")
    assert (games(sheet), kinds(sheet)) == (["2025-05-02 Ivy 3 Omar -4"], ["zone", "added_up"])


def test_pokernow_refuses_what_it_cannot_date():
    assert refusal(POKERNOW, zone="Mars") == ("unknown_zone", "Mars")
    assert refusal(POKERNOW + " // Lu,p3,noon,,1,1,0,0") == ("bad_time", 5, "noon")


def test_many_remarks_of_a_kind_are_counted():
    sheet = read(NIGHTS + " // Total,1," * 25)
    assert (len(sheet.remarks), sheet.remarks[-1].values) == (11, {"count": 15})


def test_years_cannot_be_worked_out_in_a_list_that_is_sorted_by_name():
    file = "Name,Date,Net // Ivy,1/15,3 // Ivy,6/20,4 // Omar,1/15,-3 // Omar,6/20,-4"
    assert refusal(file, year=2025) == ("sorted_by_name", 2, "1/15")
