import re

import pytest
from playwright.async_api import expect

from tests.browser.audit import check
from tests.browser.phones import DESKTOP

GUESTS = 44


@pytest.fixture
async def host(hall):
    host = await hall.host()
    nets = [{"name": f"Guest {number}", "points": GUESTS - 1 - 2 * number} for number in range(GUESTS)]
    await host.request(
        "enter_results", night="2024-01-05", key="key", nets=[*nets, {"name": "Mei", "points": 0}]
    )
    return host


async def test_long_lists_are_paged_and_searched_and_follow_the_club(phones, hall, host):
    phone = await phones.of(host, f"#/c/{host.club}")
    lines = phone.locator(".standings li")
    await expect(lines).to_have_count(21)
    await expect(lines.last).to_contain_text("Mei")
    await phone.sees("You are number 23 in this list")
    await phone.tap("Next page", "Next page", "Ledger")
    await expect(phone.locator(".tabs")).to_be_visible()
    await phone.go_back()
    await phone.sees("41–45 of 45")

    ben = await hall.friend(host, "Ben")
    await phone.sees("41–46 of 46")
    await hall.restart()
    await hall.friend(host, "Benny")
    await phone.get_by_label("Find a player").first.fill("ben")
    await expect(lines).to_have_count(2)

    await phone.goto(f"{phones.url}/#/l/{host.club}/standings/span=all")
    await expect(phone.locator(".lines tbody tr")).to_have_count(21)
    await phone.get_by_label("Find a player").first.fill("Zoe")
    await phone.sees("Nobody here has that name.")
    await phone.get_by_label("Find a player").first.fill("")
    await check(phone)

    host = await hall.again(host)
    table = await host.open_table()
    await host.sit(table)
    await phone.resize(DESKTOP)
    await phone.goto(f"{phones.url}/#/t/{host.club}/{table}")
    assert await phone.standings() == {"Mei": 0}
    await phone.tap("The whole club")
    await phone.sees("1–20 of 47")
    await host.request("remove", player=ben.player)
    await phone.sees("1–20 of 46")


async def test_players_with_equal_points_are_told_the_same_place(phones, hall, host):
    await hall.friend(host, "Ana")
    phone = await phones.of(await hall.friend(host, "Ben"), f"#/c/{host.club}")
    await phone.sees("You are number 23 in this list")


async def test_who_played_is_chosen_by_search_and_stays_in_view(phones, host):
    phone = await phones.of(host, f"#/l/{host.club}/totals")
    chips, search = phone.locator(".chips button"), phone.get_by_label("Find a player")
    await expect(chips).to_have_count(20)
    for name in ("Guest 43", "Guest 42", "Mei"):
        await search.fill(name.lower())
        await phone.tap(name)
    await search.fill("")
    await phone.tap("Guest 42")
    await expect(chips).to_have_count(22)
    await expect(phone.locator(".points-fields li")).to_have_count(2)
    await phone.get_by_role("textbox", name="Guest 43").fill("-7")
    await phone.get_by_role("textbox", name="Mei").fill("7")
    await search.press("Enter")
    await check(phone)
    await phone.tap("Save")
    await expect(phone.page).to_have_url(re.compile("/night/"))
    assert {line.name: line.net for line in await host.standings()}["Mei"] == 7

    await phone.goto(f"{phones.url}/#/k/{host.club}")
    await search.press_sequentially("mei")
    await phone.tap("Mei")
    await search.fill("nobody")
    await expect(chips).to_have_text(["Add by name"])
