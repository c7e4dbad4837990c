"""Results without cards, seasons, and what a run of nights comes to."""

import pytest

from tests.databases import sql
from tests.engine.test_notation import TEXT
from tests.support import latest, refused


@pytest.fixture
async def friends(hall):
    host = await hall.host()
    await host.request("set_zone", zone="Asia/Taipei")
    return host, await hall.friend(host, "Ben"), await hall.friend(host, "Ana")


def enter(client, night, key=None, **nets):
    lines = [{"name": name, "points": points} for name, points in nets.items()]
    return client.request("enter_results", night=night, nets=lines, key=key or f"{night} {nets}")


async def nets(client, **period):
    names = {line.player: line.name for line in await client.standings()}
    return {
        names[line["player"]]: line["net"]
        for line in (await client.request("report", **period))["report"]["lines"]
    }


async def test_results_count_in_their_own_night_and_show_no_pairs(friends):
    mei, ben, _ = friends
    await enter(ben, "2025-03-07", Mei=7, Ben=-7, Kim=0)
    assert await nets(mei, first_night="2025-03-07", last_night="2025-03-07") == {
        "Mei": 7,
        "Kim": 0,
        "Ben": -7,
    }
    periods = await mei.request("periods")
    assert await nets(mei, first_night=periods["tonight"]) == await nets(mei, since=1_750_000_000_000) == {}
    report = (await mei.request("report"))["report"]
    assert (report["pairs"], [line["entered"] for line in report["lines"]]) == ([], [7, 0, -7])
    assert [season["name"] for season in periods["seasons"]] == ["2025", periods["tonight"][:4]]
    assert periods["latest_night"] == "2025-03-07"


async def test_a_season_has_wins_attendance_streaks_and_records(friends):
    mei, ben, ana = friends
    await enter(mei, "2025-01-24", Mei=-4, Ben=2, Ana=2)
    await enter(mei, "2025-01-03", Mei=5, Ben=-5)
    await enter(mei, "2025-01-10", Ben=-20, Ana=20)
    await enter(mei, "2025-01-17", Mei=1, Ben=-9, Ana=8)
    await mei.request("adjust", player=ben.player, opponent=mei.player, points=1, reason="Tea")
    found = await ben.request("nights", player=mei.player)
    figures = ("net", "nights", "won", "up", "down", "streak")
    assert {line["player"]: [line[name] for name in figures] for line in found["lines"]} == {
        ana.player: [30, 3, 3, 3, 0, 3],
        mei.player: [1, 3, 1, 2, 1, -1],
        ben.player: [-31, 4, 1, 1, 3, 1],
    }
    assert {
        name: feat and [feat["player"], feat["value"], feat["night"]]
        for name, feat in found["records"].items()
    } == {
        "best_night": [ana.player, 20, "2025-01-10"],
        "worst_night": [ben.player, -20, "2025-01-10"],
        "most_sweeps": None,
        "longest_streak": [ana.player, 3, "2025-01-24"],
        "longest_attendance": [ben.player, 4, "2025-01-24"],
    }
    assert (found["played"], [len(night["present"]) for night in found["nights"]]) == (4, [0, 3, 3, 2])
    assert found["rivals"][0] == {"player": ben.player, "nights": 3, "ahead": 2, "behind": 1}
    one = await ben.request("nights", first_night="2025-01-10", last_night="2025-01-10")
    assert (one["earlier"], one["later"]) == ("2025-01-03", "2025-01-17")


async def test_results_are_entered_once_whoever_repeats_them(friends):
    mei, ben, _ = friends
    first = await enter(ben, "2025-03-07", "key", Mei=7, Ben=-7)
    for client, key in [(ben, "key"), (mei, "another")]:
        assert (await enter(client, "2025-03-07", key, Ben=-7, mei=7))["new"] is False
    lines = [{"player": mei.player, "points": 7}, {"player": ben.player, "points": -7}]
    again = await mei.request("enter_results", night="2025-03-07", nets=lines, key="second game", again=True)
    assert (again["seq"], await nets(mei)) == (first["seq"] + 1, {"Mei": 14, "Ben": -14})


@pytest.mark.parametrize(
    ("night", "points", "why"),
    [
        ("2025-03-07", {"Mei": 7, "Raj": -6}, "sum"),
        ("2025-03-07", {"Raj": 0}, "players"),
        ("2025-03-07", {"Raj": 7, "raj": -7}, "players"),
        ("2999-03-07", {"Mei": 7, "Raj": -7}, "night"),
        ("0001-01-01", {"Mei": 7, "Raj": -7}, "night"),
    ],
)
async def test_results_that_cannot_be_true_add_nothing(hall, friends, night, points, why):
    with refused("bad_results") as caught:
        await enter(friends[0], night, **points)
    assert (caught.value.why, sql(hall.data, "SELECT count(*) FROM players")) == (why, [(3,)])


async def test_a_member_cannot_bring_back_totals_that_the_host_voided(friends):
    mei, ben, _ = friends
    await mei.request("void", seq=(await enter(ben, "2025-03-07", Mei=-50, Ben=50))["seq"], reason="A boast")
    with refused("host_only"):
        await enter(ben, "2025-03-07", "again", Ben=50, Mei=-50)
    modest = (await enter(ben, "2025-03-07", Mei=-5, Ben=5))["seq"]
    lines = [{"name": "Mei", "points": -50}, {"name": "Ben", "points": 50}]
    with refused("host_only"):
        await ben.request("enter_results", night="2025-03-07", nets=lines, key="corrected", replaces=modest)
    await ben.request("void", seq=modest, reason="Not sure")
    await enter(ben, "2025-03-07", "sure now", Mei=-5, Ben=5)
    await enter(mei, "2025-03-07", "true after all", Mei=-50, Ben=50)
    assert await nets(mei) == {"Mei": -55, "Ben": 55}


async def test_a_correction_replaces_results_once(friends):
    mei, ben, _ = friends
    await mei.request("follow")
    wrong = (await enter(ben, "2025-03-07", Mei=7, Ben=-7))["seq"]
    lines = [{"player": mei.player, "points": 2}, {"player": ben.player, "points": -2}]
    for _ in range(2):
        await ben.request("enter_results", night="2025-03-14", nets=lines, key="right", replaces=wrong)
    with refused("already_voided"):
        await mei.request("enter_results", night="2025-03-21", nets=lines, key="late", replaces=wrong)
    assert [night["night"] for night in (await mei.request("nights"))["nights"]] == ["2025-03-14"]
    assert await nets(mei) == {"Mei": 2, "Ben": -2}
    notices = (await latest(mei, "club"))["notices"]
    assert [each["kind"] for each in notices[1:]] == ["results", "results_correction"]


async def test_a_nights_chart_has_only_its_own_records(friends):
    mei, _, _ = friends
    tonight = (await mei.request("periods"))["tonight"]
    await mei.request("add_bot", table=(await mei.request("open_table"))["table"], level="easy")
    with_bot = TEXT.replace("Ben", "Easy bot")
    await mei.request("book", text=with_bot.replace("2s", "3s"))
    hand = (await mei.request("book", text=TEXT))["seq"]
    for night in ("2025-03-07", tonight):
        await mei.request("void", seq=(await enter(mei, night, Mei=70, Ana=-70))["seq"], reason="Wrong")
    last = (await mei.request("book", text=with_bot.replace("2s", "5s")))["seq"]
    among_friends, against_bots = [
        (await mei.request("nights", bots=bots))["chart_by_time"] for bots in (False, True)
    ]
    at = (await mei.request("record", seq=hand))["record"]["at"]
    assert [(point["at"], point["nets"].get(mei.player)) for point in among_friends] == [(at, None), (at, 4)]
    assert [point["seq"] for point in against_bots] == [0, 1, last]


async def test_old_results_stay_out_of_periods(hall, friends):
    mei, _, _ = friends
    await mei.request("book", text=TEXT)
    closing = (await mei.request("close_period", name="Week 1"))["seq"]
    closed = await nets(mei, period=0)
    await enter(mei, "2025-03-07", Mei=70, Ana=-70)
    await enter(mei, (await mei.request("periods"))["tonight"], Mei=1, Ana=-1)
    assert (await nets(mei, period=0), await nets(mei, period=closing)) == (closed, {"Mei": 1, "Ana": -1})
    assert (await mei.request("report", period=closing))["report"]["backdated"] == 1
    await hall.restart()
    standings = await (await hall.again(mei)).standings()
    assert [(line.net, line.period) for line in standings if line.name == "Ana"] == [(-71, -1)]


async def test_a_member_corrects_their_own_booking_that_night_only(friends, skip_time):
    mei, ben, ana = friends
    await mei.request("follow")
    wrong = (await ben.request("book", text=TEXT))["seq"]
    swapped = TEXT.replace("Mei", "?").replace("Ben", "Mei").replace("?", "Ben")
    assert (await ben.request("book", text=swapped))["differs"]
    with refused("host_only"):
        await ana.request("book", text=swapped, replaces=wrong)
    first, repeat = [await ben.request("book", text=swapped, replaces=wrong) for _ in range(2)]
    assert (first["new"], repeat["new"], repeat["differs"], repeat["seq"]) == (
        True,
        False,
        False,
        first["seq"],
    )
    assert await nets(mei) == {"Ben": 4, "Mei": -4}
    assert [(each["kind"], each["actor"]) for each in (await latest(mei, "club"))["notices"][1:]] == [
        ("correction", ben.player)
    ]
    assert [(await each.request("record", seq=first["seq"]))["may_void"] for each in friends] == [
        True,
        True,
        False,
    ]
    skip_time(24 * 3600)
    with refused("host_only"):
        await ben.request("void", seq=first["seq"], reason="I lost")


async def test_a_records_text_has_todays_names(friends):
    mei, ben, ana = friends
    seq = (await mei.request("book", text=TEXT))["seq"]
    await mei.request("rename", name="Meiling")
    await mei.request("merge", player=ben.player, into=ana.player, reason="One person")
    text = (await mei.request("record", seq=seq))["text"]
    assert ("Meiling:" in text, "Ana:" in text, "Ben" in text) == (True, True, False)


async def test_seasons_cannot_overlap_and_outlast_a_restart(hall, friends):
    mei, _, _ = friends
    for _ in range(2):
        await mei.request("save_season", season="a", name="Spring", first="2025-03-01", last="2025-05-31")
    for fields, why in [
        ({"name": "Summer", "first": "2025-05-31"}, "overlap"),
        ({"name": "Winter", "first": "2025-01-01", "last": "2025-03-01"}, "overlap"),
        ({"name": "spring", "first": "2026-03-01"}, "name"),
        ({"name": "Summer", "first": "2025-08-01", "last": "2025-07-01"}, "dates"),
    ]:
        with refused("bad_season") as caught:
            await mei.request("save_season", season="b", **fields)
        assert caught.value.why == why
    await mei.request("set_zone", zone="Europe/Paris", unless_chosen=True)
    with refused("unknown_zone"):
        await mei.request("set_zone", zone="Mars/Olympus")
    await hall.restart()
    periods = await (await hall.again(mei)).request("periods")
    assert (periods["zone"], [each["name"] for each in periods["seasons"] if each["named"]]) == (
        "Asia/Taipei",
        ["Spring"],
    )
    mei = await hall.again(mei)
    await mei.request("save_season", season="b", name="Winter", first="2025-01-01")
    assert (await mei.request("periods"))["open_ended"] == ["b"]


async def test_a_follower_of_the_ledger_hears_of_each_hand(hall):
    party = await hall.party(2)
    await party.host.request("follow_ledger")
    await party.play()
    assert [await latest(each, "ledger") for each in party.players] == [
        {"type": "ledger", "records": 1},
        None,
    ]
    await party.host.request("follow_ledger", on=False)
    await party.play()
    assert (await latest(party.host, "ledger"))["records"] == 1
