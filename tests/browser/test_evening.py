from playwright.async_api import expect

from tests.browser.phones import DESKTOP
from tests.databases import sql


async def test_three_friends_play_three_hands_through_a_reload_and_a_restart(phones, hall):
    mei = await phones.start("Mei")
    link = await mei.get_by_label("Invite your friends").input_value()
    friends = {"Mei": mei, "Ben": await phones.join(link, "Ben"), "美玲": await phones.join(link, "美玲")}
    assert await mei.evaluate("isSecureContext") is False
    await expect(mei.locator(".seat")).to_have_count(3)
    seen = dict.fromkeys(friends, 0)

    for hand in (1, 2, 3):
        for phone in friends.values():
            await phone.tap("Ready" if hand == 1 else "Next hand")
        for phone in friends.values():
            await phone.set_hand()
        if hand == 2:
            before = await mei.rows()
            await mei.reload()
            await mei.sees("Tap two cards to swap")
            assert await mei.rows() == before
        for phone in friends.values():
            await phone.tap("Commit")
        for name, phone in friends.items():
            seen[name] += await phone.net()
            await expect(phone.locator(".board [data-card]")).to_have_count(10)

    stored = dict(
        sql(hall.data, "SELECT name, sum(points) FROM entries JOIN players ON id = player GROUP BY id")
    )
    assert stored == seen
    for phone in friends.values():
        await phone.resize(DESKTOP)
        assert await phone.standings() == stored
    await hall.restart()
    for phone in friends.values():
        await phone.reload()
        assert await phone.standings() == stored
