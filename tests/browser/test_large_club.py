from playwright.async_api import expect

from tests.browser.audit import check
from tests.browser.phones import DESKTOP

GUESTS = 44


async def test_long_lists_are_paged_and_searched_and_follow_the_club(phones, hall):
    host = await hall.host()
    nets = [{"name": f"Guest {number}", "points": GUESTS - 1 - 2 * number} for number in range(GUESTS)]
    await host.request(
        "enter_results", night="2024-01-05", key="key", nets=[*nets, {"name": "Mei", "points": 0}]
    )
    phone = await phones.of(host, f"#/c/{host.club}")
    lines = phone.locator(".standings li")
    await expect(lines).to_have_count(21)
    await expect(lines.last).to_contain_text("Mei")
    await phone.sees("You are number 23 in this list")
    await phone.tap("Next page", "Next page", "Ledger")
    await expect(phone.locator(".tabs")).to_be_visible()
    await phone.go_back()
    await phone.sees("41–45 of 45")

    await hall.friend(host, "Ben")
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
