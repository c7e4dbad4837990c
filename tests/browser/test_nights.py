from datetime import date, timedelta

from playwright.async_api import expect

from tests.browser.audit import LONG_NAMES, check, check_layout, long_named_party
from tests.browser.phones import number

FIRST_NIGHT = date(2024, 1, 5)


async def enter(host, week, **nets):
    await host.request(
        "enter_results",
        night=(FIRST_NIGHT + timedelta(weeks=week)).isoformat(),
        key=f"week-{week}",
        nets=[{"name": name, "points": points} for name, points in nets.items()],
    )


def row_of(phone, table, name):
    return phone.locator(f"{table} tbody tr", has_text=name).locator("td")


async def test_a_season_leads_to_a_night_and_a_player_and_the_host_arranges_it(phones, hall):
    host = await hall.host()
    phone = await phones.of(host, f"#/l/{host.club}", timezone="Asia/Taipei")
    await expect(phone.button("Import from a spreadsheet")).to_be_visible()
    await phone.tap("Nights")
    await phone.sees("No nights yet")
    await expect(phone.button("Import from a spreadsheet")).to_be_visible()

    for week in range(15):
        await enter(host, week, Mei=10, Ben=-4, Ana=-6)
    await enter(host, 15, Mei=-30, Ben=30)
    await enter(host, 16, Mei=-5, Ben=5, Ana=0)
    await host.request("close_period", name="Spring")
    await phone.tap("Standings", "Nights")
    await expect(phone.button("2024")).to_have_attribute("aria-pressed", "true")
    await expect(row_of(phone, ".season-table", "Mei")).to_have_text(["15", "17", "2 down", "+115"])
    await expect(row_of(phone, ".night-grid", "Ana")).to_have_text(["0", "", *["−6"] * 13])
    await expect(phone.button("Longest winning streak")).to_contain_text("Mei · up to 12 Apr 202415 nights")
    await check(phone)

    await phone.tap("Older nights")
    await expect(row_of(phone, ".night-grid", "Ben")).to_have_text(["−4", "−4"])
    await phone.tap("Best night")
    await phone.sees("19 Apr 2024")
    await expect(phone.locator(".evening-out li")).to_have_text(["Mei gives Ben 30"])
    await expect(phone.locator(".chart")).to_have_count(0)
    await phone.tap("Later night")
    await expect(phone.locator(".evening-out li")).to_have_text(["Mei gives Ben 5"])
    await phone.tap("Ledger")
    await phone.sees("16–17 of 17")

    await phone.get_by_label("Period").select_option(label="Since the last closing")
    await phone.reload()
    await phone.sees("No nights in this period.")

    await phone.tap("All time")
    await phone.sees("1–15 of 17")
    await phone.tap("Ana")
    await expect(phone.locator(".player-figures dd")).to_have_text(
        ["−90", "3 / 3", "0", "16 / 17", "0 / 16", "–"]
    )
    await expect(row_of(phone, ".rivals", "Mei")).to_have_text(["16", "1", "15"])
    await check(phone)
    ids = {player.name: player.id for player in hall.club_of(host).members.players.values()}
    await host.request("merge", player=ids["Ana"], into=ids["Ben"], reason="One person")
    await phone.sees("Includes the points of Ana")
    await expect(phone.locator(".player-figures .points")).to_have_text("−115")

    await phone.tap("Tools", "Seasons", "Add a season")
    await phone.type("Season’s name", "April")
    await phone.type("Starts on", "2024-04-15")
    await phone.type("Ends on, if known", "2024-04-01")
    await phone.tap("Save")
    await phone.sees("cannot end before it starts")
    await phone.type("Ends on, if known", "2024-04-20")
    await phone.tap("Save")
    seasons = phone.locator("[name=span] optgroup").first.locator("option")
    await expect(seasons).to_contain_text(["31 Dec 2024", "April", "14 Apr 2024"])
    await phone.tap("April")
    await phone.type("Ends on, if known", "")
    await phone.tap("Save")
    await phone.sees("From 15 Apr 2024")
    await phone.tap("April", "End it tonight")
    await expect(phone.button("April")).to_contain_text("15 Apr 2024 –")
    await phone.tap("April", "Remove")
    await phone.sees("Remove April?")
    await phone.tap("Remove")
    await expect(phone.locator("dialog .item")).to_have_count(2)

    await phone.tap("Close", "Tools", "Time zone")
    await phone.get_by_label("Where the club plays").select_option("America/New_York")
    await phone.tap("Save")
    await expect(phone.locator("dialog")).to_have_count(0)
    assert (await host.request("periods"))["zone"] == "America/New_York"


async def test_tonights_page_follows_the_play(phones, hall):
    party = await long_named_party(hall, 2)
    page = f"#/l/{party.host.club}"
    phone = await phones.of(party.players[1], f"{page}/night")
    await phone.sees("will appear here as they are played")

    results = [await party.play() for _ in range(2)]
    await phone.sees("2 players · 2 hands")
    net = phone.locator(".lines tr", has_text=LONG_NAMES[0]).locator(".net")
    assert number(await net.inner_text()) == sum(result.players[0].net for result in results)
    await phone.sees("Best sets")
    await check(phone)
    await expect(phone.button("Close period")).to_have_count(0)
    await expect((await phones.of(party.host, f"{page}/night")).button("Close period")).to_be_visible()

    await phone.tap("Season:")
    await phone.sees("Night by night")
    await check_layout(phone)
    await phone.tap("Seasons")
    await phone.sees("Only the host can change the seasons.")
    await phone.goto(f"{phones.url}/{page}/night/from=2024-02-30")
    await phone.sees("That is not a date")
    await phone.goto(f"{phones.url}/{page}/player/player=nobody")
    await phone.sees("No such player")
