from playwright.async_api import expect

from tests.databases import sql


async def test_a_player_moves_to_another_device_and_keeps_one_line(phones, hall):
    party = await hall.party(2)
    await party.deal()
    old = await phones.at(party, seat=1)
    cards = await old.dealt()
    await old.tap("Menu", "Add a device")
    link = await old.get_by_label("Sign-in link").input_value()
    new = await phones.open(link)
    await new.tap("Sign in")
    assert await new.dealt() == cards
    assert sql(hall.data, "SELECT count(*) FROM players") == [(2,)]
    late = await phones.open(link)
    await late.tap("Sign in")
    await late.sees("has been used")


async def test_the_host_runs_the_club_in_sight_of_all(phones, hall):
    party = await hall.party(3)
    host, ben, ana = [await phones.at(party, seat) for seat in range(3)]
    await host.tap("Ben", "Make a sign-in link")
    await ana.sees("Mei made a sign-in link for Ben.")
    await host.tap("Close", "Ben", "Rename")
    await host.type("Name", "Ana")
    await host.tap("Save", "Ana 2", "Unseat")
    await expect(ben.button("Take a seat")).to_be_visible()

    await host.tap("Club", "Ana 2 Online", "Remove from the club", "Remove")
    await ben.sees("The host has removed you")
    invite = await host.get_by_label("Invite link").input_value()
    await host.tap("Replace the invite", "Replace")
    await expect(host.get_by_label("Invite link")).not_to_have_value(invite)
    await (await phones.open(invite)).sees("This invite is wrong or has been replaced")

    await host.tap("Ana Online", "Make host", "Make host")
    await ana.sees("Mei made Ana the host.")
    await ana.tap("Menu", "Close the table", "Close table")
    await ana.sees("This table is closed")


async def test_the_home_page_lists_my_clubs_and_their_tables(phones):
    phone = await phones.start("Mei")
    await phone.tap("Club", "Rename the club")
    await phone.type("Name", "Fridays")
    await phone.tap("Save", "New table")
    await phone.sees("House options")
    await phone.tap("Open")
    await phone.sees("Waiting to start")
    await phone.goto(phones.url)
    await phone.sees("Fridays")
    await phone.tap("Table 2", "How to play")
    await phone.sees("Split seven cards")
    await phone.keyboard.press("Escape")
    await expect(phone.button("How to play")).to_be_focused()


async def test_the_invite_says_whether_friends_can_reach_it(phones, hall):
    phone = await phones.start("Mei")
    await phone.sees("Friends cannot reach")
    await phone.tap("Copy link")
    await phone.sees("Copied.")
    hall.app.site.lan_addresses = ["http://laptop.test:8765"]
    local = await phones.start("Ben", address=hall.url)
    assert (await local.get_by_label("Invite your friends").input_value()).startswith(
        "http://laptop.test:8765/?openExternalBrowser=1#/t/"
    )
    await expect(local.locator(".warning")).to_have_count(0)


async def test_broken_links_are_explained(phones, hall):
    host = await hall.host()
    for route, message in [
        ("#/t/short", "This link is incomplete"),
        (f"#/c/{host.club}", "Members only"),
        (f"#/c/{'x' * 20}/invite", "There is no such club"),
    ]:
        await (await phones.open(route)).sees(message)
    await (await phones.of(host, f"#/t/{host.club}/gone")).sees("This table is closed")


async def test_a_newcomer_is_seen_between_hands_and_can_be_unseated(phones, hall):
    party = await hall.party(2)
    await party.play()
    host = await phones.at(party)
    newcomer = await phones.open(host.url)
    await newcomer.type("Your name", "ben")
    await newcomer.tap("Join")
    await newcomer.sees("Ben is already here")
    await newcomer.tap("I am someone else")
    await expect(newcomer.button("Ready")).to_be_visible()
    await expect(host.locator(".seat")).to_have_count(3)
    await host.tap("Menu", "Players", "ben 2", "Unseat")
    await expect(host.locator(".seat")).to_have_count(2)


async def test_the_club_page_calls_a_player_back_to_their_table(phones, hall):
    party = await hall.party(2)
    phone = await phones.of(party.host, f"#/c/{party.host.club}")
    await phone.sees("2/6")
    await party.deal()
    await phone.sees("Your move")


async def test_a_server_with_a_key_asks_for_it_once(phones, hall):
    await hall.restart(create_key="open sesame")
    phone = await phones.open()
    await phone.type("Your name", "Mei")
    await phone.tap("New table")
    await phone.type("Key", "open sesame")
    await phone.tap("Continue")
    await phone.sees("Invite your friends")
    await phone.goto(phones.url)
    await phone.tap("Play against bots")
    await phone.dealt()
