"""Next week the server has another address, where no browser knows anyone."""

import asyncio

from playwright.async_api import expect

from tests.browser.phones import Phones, lightest_chromium_path
from tests.databases import sql

FIRST_NIGHT, SECOND_NIGHT = "first-night.test", "second-night.test"
NAMES = ["Mei", "Ben", "Ana", "Raj"]
PASSPHRASE = "two boards at midnight"
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => { window.taps += 1 }, true)"


class MovingPhones(Phones):
    hostname = FIRST_NIGHT

    @property
    def url(self):
        return self.server.url.replace("127.0.0.1", self.hostname)


async def launch_with_both_names(browser):
    rules = f"MAP {FIRST_NIGHT} 127.0.0.1, MAP {SECOND_NIGHT} 127.0.0.1, MAP * ~NOTFOUND"
    return await browser.browser_type.launch(
        executable_path=lightest_chromium_path(), args=[f"--host-resolver-rules={rules}", "--no-proxy-server"]
    )


async def play_a_hand(players):
    for phone in players:
        await phone.tap("Ready")
    await asyncio.gather(*(phone.commit() for phone in players))
    return [await phone.net() for phone in players]


async def test_four_players_come_back_at_a_new_address_in_three_taps_each(browser, hall):
    async with await launch_with_both_names(browser) as both, MovingPhones(both, hall) as phones:
        host = await phones.start("Mei")
        route = await host.evaluate("location.hash")
        friends = [await phones.join(route, name) for name in NAMES[1:]]
        players = [host, *friends]
        points = dict(zip(NAMES, await play_a_hand(players), strict=True))
        await host.tap("Club", "Passphrase")
        await host.get_by_label("New passphrase").fill(PASSPHRASE)
        await host.tap("Save")
        await host.sees("Your passphrase is saved.")
        lines = sql(hall.data, "SELECT id, name FROM players ORDER BY id")

        await hall.stop()
        await hall.start()
        phones.hostname = SECOND_NIGHT
        for phone, name in zip(players, NAMES, strict=True):
            await phone.add_init_script(COUNT_TAPS)
            await phone.goto(f"{phones.url}/{route}")
            await phone.tap(f"That’s me: {name}")
        await host.get_by_label("Your passphrase").tap()
        await host.keyboard.type(PASSPHRASE)
        await host.tap("Sign in")
        await expect(host.locator(".felt")).to_be_visible()
        taps = [await host.evaluate("taps")]

        await host.sees("3 devices ask to sign in")
        for friend, name in zip(friends, NAMES[1:], strict=True):
            code = await friend.locator(".code").inner_text()
            await expect(host.locator(".return-requests li", has_text=name)).to_contain_text(code)
            await host.tap(f"Let in {name}")
            await expect(friend.locator(".felt")).to_be_visible()
            taps.append(await friend.evaluate("taps"))
        assert taps == [3, 1, 1, 1]
        assert await host.evaluate("taps") == 3 + len(friends)

        await expect(host.locator(".seat")).to_have_count(4)
        for phone, name in zip(players, NAMES, strict=True):
            await phone.tap("Club")
            assert await phone.standings() == points
            await expect(phone.locator(".standings .mine")).to_contain_text(name)
        assert sql(hall.data, "SELECT id, name FROM players ORDER BY id") == lines
        # The phones were opened at the first address, so they report each request to the second.
        assert [fault for fault in phones.faults if not fault.startswith(phones.url)] == []
