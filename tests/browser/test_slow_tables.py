"""Friends who are never online together."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from tests.browser.audit import check, check_layout, long_named_party
from tests.browser.secure import profile, sign_in
from tests.browser.test_proof import swap_the_seed
from tests.browser.test_relatives import place
from tests.databases import sql
from tests.support import eventually

HOUR = 3600
DAY = 24 * HOUR
ZONES = {"Mei": "Asia/Taipei", "Ben": "Europe/London", "Ana": "America/Los_Angeles"}


def local_time(at, zone):
    """A deadline as a browser in British English writes it."""
    time = datetime.fromtimestamp(at / 1000, ZoneInfo(zone))
    return re.compile(rf"{time:%a},?\s0?{time.hour}:{time:%M}")


class SlowGame:
    """Three friends, each of whom has the page open only during a visit. `observer` has no seat."""

    def __init__(self, phones, hall, skip_time):
        self.phones, self.hall, self.skip_time = phones, hall, skip_time
        self.friends = {}

    async def begin(self):
        mei = self.friends["Mei"] = await self.phones.open(timezone=ZONES["Mei"])
        await mei.type("Your name", "Mei")
        await mei.get_by_label("Slow table").tap()
        await mei.get_by_label("Time for each move").select_option(label="2 days")
        await mei.tap("New table")
        await mei.sees("2 days a move")
        self.link = mei.url
        self.club, self.table, self.invite = self.link.split("/")[-3:]
        for name in ("Ben", "Ana"):
            self.friends[name] = await self.phones.join(self.link, name, timezone=ZONES[name])
        await mei.tap("Ready")
        await mei.sees("Waiting for Ben and Ana.")
        for name in ("Ben", "Ana"):
            await self.friends[name].tap("Ready")
        for phone in self.friends.values():
            await phone.dealt()
            await phone.goto("about:blank")

    async def observer(self):
        client = await self.hall.stranger(self.club)
        await client.join("Zoe", self.invite)
        await client.watch(self.table)
        return client

    async def arrive(self, name):
        self.skip_time(6 * HOUR)
        phone = self.friends[name]
        await phone.goto(self.phones.url)
        return phone

    async def sees_reveal(self, name, hand):
        phone = self.friends[name]
        await expect(phone.locator(".bar")).to_contain_text(f"Hand {hand}")
        net = await phone.net()
        await expect(phone.button("Shuffle checked")).to_be_visible()
        return net


async def test_three_time_zones_play_five_hands_through_a_restart_and_a_missed_deadline(
    phones, hall, skip_time
):
    game = SlowGame(phones, hall, skip_time)
    await game.begin()
    seen = {name: {} for name in ZONES}

    def seats():
        return {
            seat.name: seat
            for seat in hall.app.registry.slots[game.club].club.runners[game.table].table.seats
        }

    async def visit(name, hand, *, is_last=False):
        """From the home page: the reveal that was missed, one tap, and the next set."""
        phone = await game.arrive(name)
        call = phone.locator(".calls a")
        await expect(call).to_contain_text("Your move")
        due = local_time(seats()[name].wait.deadline, ZONES[name])
        await expect(call).to_contain_text(due)
        await call.tap()
        if hand > 1 and hand - 1 not in seen[name] and (name, hand) != ("Ana", 5):
            seen[name][hand - 1] = await game.sees_reveal(name, hand - 1)
            await phone.tap("Next hand")
        await expect(phone.locator(".notices")).to_contain_text(due)
        await phone.commit()
        if is_last:
            seen[name][hand] = await game.sees_reveal(name, hand)
            await expect(phone.button("Next hand")).to_be_visible()
        else:
            await phone.sees("You can leave")
            await expect(phone.locator(".slow-wait")).to_contain_text(due)
        await phone.goto("about:blank")

    await visit("Mei", 1)
    await visit("Ben", 1)
    await visit("Ana", 1, is_last=True)

    await visit("Ana", 2)
    await hall.restart()
    await visit("Mei", 2)
    await visit("Ben", 2, is_last=True)

    # Ana's time runs out with nobody connected, and hand 4 is dealt without her.
    await visit("Mei", 3)
    await visit("Ben", 3)
    skip_time(2 * DAY)
    await hall.app.registry.wake_due_clubs()
    await eventually(lambda: sql(hall.data, "SELECT count(*) FROM records") == [(3,)])
    await visit("Mei", 4)
    ana = await game.arrive("Ana")
    await ana.tap("Table 1")
    seen["Ana"][2] = await game.sees_reveal("Ana", 2)
    await ana.tap("See hand 3")
    seen["Ana"][3] = await game.sees_reveal("Ana", 3)
    await ana.sees("You missed the deadline in this hand")
    await ana.tap("Back to the table")
    await ana.sees("You missed a deadline, so you are sitting out.")
    await ana.tap("Deal me in")
    await ana.sees("You are in the next one")
    await ana.goto("about:blank")
    await visit("Ben", 4, is_last=True)

    await visit("Ana", 5)
    await visit("Ben", 5)
    await visit("Mei", 5, is_last=True)
    for name in ("Ben", "Ana"):
        await game.friends[name].goto(game.link)
        seen[name][5] = await game.sees_reveal(name, 5)

    observer = await game.observer()
    played = {name: {} for name in ZONES}
    for hand in range(1, 6):
        for player in (await observer.request("result", table=game.table, hand=hand))["result"]["players"]:
            played[player["name"]][hand] = player["net"]
            assert len(player["entropy"]) == 32
    assert seen == played
    assert sorted(played["Ana"]) == [1, 2, 3, 5]


async def slow_party(hall, size=2, **table_options):
    party = await hall.party(size, **{"slow": True, "timer": DAY, **table_options})
    await party.deal()
    return party


async def test_the_standings_and_the_next_cards_wait_for_the_reveal_which_is_shown_once(phones, hall):
    party = await slow_party(hall)
    for player in party.players:
        await party.commit(player)
    await party.see(lambda view: view.hand == 2)
    phone = await phones.at(party, size=(1280, 800), speed="slow")
    await phone.sees("The standings follow the reveal.")
    await expect(phone.locator(".tray, .standings")).to_have_count(0)
    await phone.tap("Skip")
    assert await phone.net() == (await phone.standings())["Mei"]
    await expect(phone.button("Shuffle partly checked")).to_be_visible()
    await phone.reload()
    await phone.dealt()


async def test_a_page_in_the_background_keeps_the_reveal_until_it_is_looked_at(phones, hall):
    party = await slow_party(hall)
    phone = await phones.at(party)
    await phone.commit()
    await phone.sees("You can leave")
    await phone.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    await party.commit(party.players[1])
    await party.see(lambda view: view.hand == 2 and view.seats[0].ready)
    await phone.reload()
    await phone.net()


async def test_a_deck_that_was_swapped_between_visits_is_caught(phones, hall, monkeypatch):
    party = await slow_party(hall)
    phone = await phones.at(party)
    address = phone.url
    await phone.commit()
    await phone.sees("You can leave")
    await phone.goto("about:blank")
    swap_the_seed(monkeypatch)
    await party.commit(party.players[1])
    await party.see(lambda view: view.hand == 2)
    for player in party.players:
        await party.commit(player)
    await party.see(lambda view: view.hand == 3)
    await phone.goto(address)
    await expect(phone.locator(".alarm")).to_contain_text("Hand 2 failed this device’s check")


async def test_slow_pineapple_takes_a_street_a_visit_and_a_player_can_sit_out(phones, hall):
    party = await slow_party(hall, game="pineapple")
    phone = await phones.at(party)
    for street in range(5):
        await phone.sees("Set your cards by")
        await place(phone, party.hand(hall).state.fallback(0))
        await phone.tap("Set")
        # The game's own choice may be a foul, which the page asks about.
        await expect(phone.locator(".slow-wait, dialog")).to_be_visible()
        if await phone.locator("dialog").count():
            await phone.tap("Set anyway")
        await phone.sees("Waiting for Ben until")
        if street == 4:
            await phone.tap("Sit out next hand")
            await phone.sees("You are sitting out from the next hand.")
            await check_layout(phone)
        await party.step(hall)
        if street == 2:
            await phone.reload()
    await phone.net()
    await phone.tap("Deal me in")
    await expect(phone.locator(".bar")).to_contain_text("Hand 2")


async def test_a_newcomer_is_dealt_into_the_next_hand_with_a_share_of_its_shuffle(phones, hall):
    party = await slow_party(hall, game="chinese")
    phone = await phones.join(f"#/t/{party.host.club}/{party.table}/{party.host.invite}", "Ana")
    await phone.sees("You are in the next one")
    for _ in party.players:
        await party.step(hall)
    await phone.tap("Next hand")
    assert len(await phone.dealt()) == 13
    assert len(party.hand(hall).players[2].entropy) == 32


async def test_the_host_makes_a_table_slow_and_pauses_it_to_change_the_game(phones, hall):
    party = await hall.party(2)
    phone = await phones.at(party)
    await phone.tap("Menu", "Slow table")
    await phone.get_by_role("checkbox", name="Slow table").tap()
    await phone.get_by_label("Time for each move").select_option(label="1 week")
    await phone.tap("Save")
    await party.see(lambda view: (view.slow, view.timer) == (True, 7 * DAY))
    await party.deal()
    await phone.tap("Menu", "Change the game", "Pause after this hand")
    await phone.sees("The table pauses after this hand.")
    await party.commit(party.players[1])
    await phone.commit()
    await phone.sees("The table is paused.")
    await phone.tap("Menu", "Change the game")
    await phone.get_by_label("Game", exact=True).select_option("chinese")
    await phone.tap("Change", "Play Chinese", "Carry on dealing")
    await party.players[1].ready(party.table)
    assert len(await phone.dealt()) == 13


async def test_home_lists_every_table_that_waits_soonest_first(phones, hall):
    clubs = {}
    # The club that was visited longest ago is the most urgent, and beyond those that keep a connection.
    for number in range(1, 12):
        party = await slow_party(hall, timer=number * HOUR)
        await party.host.request("rename_club", name=f"Club {number}")
        if number in (2, 9):
            await party.commit(party.host)
        clubs[party.host.club] = {"token": party.host.token, "visited": number}
    phone = await phones.open(storage={"clubs": clubs})
    waiting = [f"Club {number}" for number in (1, 3, 4, 5, 6, 7, 8, 10, 11)]
    await expect(phone.locator(".stack > :first-child .name")).to_have_text(waiting)
    await eventually(
        lambda: sum(len(slot.club.peers) for slot in hall.app.registry.slots.values()) == 11 * 2 + 6
    )
    await check(phone)
    await phone.locator(".calls a").first.tap()
    await phone.dealt()


async def test_a_full_slow_table_fits_every_screen(phones, hall):
    party = await long_named_party(hall, slow=True, timer=7 * DAY)
    await party.deal()
    phone = await phones.at(party)
    await phone.sees("Set your cards by")
    await check_layout(phone)
    await phone.commit()
    await phone.sees("You can leave")
    await check(phone)


@pytest.mark.parametrize("game", ["chinese", "pineapple"])
async def test_on_https_notifications_are_offered_after_a_move(browser, hall, https, tmp_path, game):
    party = await slow_party(hall, game=game)
    for _ in range(3 if game == "pineapple" else 1):
        await party.step(hall)
    async with profile(browser, tmp_path, https) as phone:
        await phone.context.grant_permissions(["notifications"])
        await sign_in(phone, party.host, f"#/t/{party.host.club}/{party.table}")
        await expect(phone.button("Notify me")).to_be_visible()
        await check_layout(phone)
        await phone.tap("No notifications", "Menu")
        await expect(phone.button("Notifications")).to_contain_text("Off")


async def test_only_a_live_table_keeps_the_screen_awake(phones, hall):
    async def count_locks(page):
        await page.add_init_script("""
          window.locks = 0;
          navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) };
        """)

    party = await hall.party(2)
    phone = await phones.at(party, prepare=count_locks)
    assert await phone.evaluate("locks") == 1
    await party.host.request("set_timer", table=party.table, timer=DAY, slow=True)
    await phone.sees("Tap Ready once all your friends are seated.")
    assert await phone.evaluate("locks") == 0
