"""The front page, and opening a table from it."""

from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.phones import DESKTOP
from tests.databases import sql


def club_names(hall):
    return sorted(name for (name,) in sql(hall.data, "SELECT name FROM clubs"))


async def test_a_returning_hosts_new_table_is_in_their_club_and_another_club_is_named(phones, hall):
    phone = await phones.start("Mei")
    await phone.tap("Club", "Home")
    await phone.sees("Start another club")
    await phone.tap("New table", "Open")
    await expect(phone.page).to_have_title("Table 2 · Twinboard")
    assert club_names(hall) == ["Mei’s club"]

    await phone.tap("Club", "Home", "Start another club")
    await phone.type("Name of the club", "Cousins")
    await phone.tap("Start the club")
    await expect(phone.page).to_have_title("Table 1 · Twinboard")
    assert club_names(hall) == ["Cousins", "Mei’s club"]


async def test_the_first_table_can_have_house_options(phones):
    phone = await phones.open()
    await phone.type("Your name", "Mei")
    await phone.get_by_text("House options").tap()
    await phone.choose("Boards", "One")
    await phone.tap("New table")
    await phone.sees("house rules")
    await expect(phone.locator(".board")).to_have_count(1)


async def test_someone_with_a_club_has_the_whole_page_on_a_desktop(phones, hall):
    phone = await phones.of(await hall.host(), "#/", size=DESKTOP)
    await phone.sees("Mei’s club")
    assert (await phone.locator(".home").bounding_box())["width"] == 1000


async def test_home_says_how_many_credits_are_left(phones, hall):
    party = await hall.party(1, game="pineapple", solo=True)
    runner = hall.club_of(party.host).runners[party.table]
    await runner.apply(lambda table: replace(table, credits=1230))
    phone = await phones.open(storage={"clubs": {party.host.club: {"token": party.host.token, "solo": True}}})
    await expect(phone.button("Solo Pineapple")).to_contain_text("1,230 credits")


async def test_home_says_when_a_slow_table_is_stuck_on_me(phones, hall, skip_time):
    party = await hall.party(2, slow=True, timer=3600)
    mei, ben = party.players
    meis, bens = [await phones.of(player, "") for player in party.players]
    await mei.ready(party.table)
    await bens.sees("Get ready for the next hand")
    await expect(meis.locator(".calls")).to_have_count(0)

    await party.deal()
    await mei.request("pause", table=party.table, paused=True)
    await party.commit(mei)
    skip_time(3600)
    await hall.app.registry.wake_due_clubs()
    await bens.sees("You missed a deadline")
    await meis.sees("Paused until you carry on")
    await ben.leave(party.table)
    await expect(bens.locator(".calls")).to_have_count(0)


async def test_a_browser_with_no_club_is_pointed_to_the_one_that_it_may_have_forgotten(phones, hall):
    await (await phones.open()).sees("Open their invite link instead")
    await (await phones.open(hall.url)).sees("open the link in the terminal")
