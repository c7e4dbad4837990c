"""A sign-in outlasts localStorage."""

import pytest
from playwright.async_api import expect

from tests.browser.secure import profile, sign_in, soon
from tests.databases import sql


async def cookie_is_set(phone):
    await soon(phone.context.cookies)


async def lose_storage(phone):
    await cookie_is_set(phone)
    await phone.evaluate("localStorage.clear()")
    await phone.reload()


def invite_route(party):
    return f"#/t/{party.host.club}/{party.table}/{party.host.invite}"


async def test_a_newcomer_asks_for_nothing_and_later_comes_back_without_the_form(phones, hall):
    party, requests = await hall.party(1), []

    async def watch(page):
        page.on("request", lambda request: requests.append(request.url))

    phone = await phones.open(invite_route(party), prepare=watch)
    await phone.sees("Join Mei’s club")
    assert not [url for url in requests if url.endswith("/sign-ins")]
    await phone.type("Your name", "Ben")
    await phone.tap("Join")

    await phone.add_init_script(
        """new MutationObserver(() => { window.sawForm ||= !!document.querySelector(".welcome form"); })
           .observe(document, { childList: true, subtree: true })"""
    )
    await lose_storage(phone)
    await expect(phone.button("Ready")).to_be_visible()
    assert await phone.evaluate("window.sawForm") is False
    assert sql(hall.data, "SELECT name FROM players ORDER BY name") == [("Ben",), ("Mei",)]


async def test_memberships_from_before_cookies_come_back_to_home_with_solo_games_still_apart(phones, hall):
    friends, alone = await hall.host(), await hall.host("You")
    clubs = {friends.club: {"token": friends.token}, alone.club: {"token": alone.token, "solo": True}}
    phone = await phones.open(storage={"clubs": clubs})
    await lose_storage(phone)
    await phone.sees("Mei’s club")
    await expect(phone.locator("section.box.list")).to_have_count(1)
    restored = await phone.evaluate("JSON.parse(localStorage.getItem('twinboard:clubs'))")
    assert (restored[alone.club]["token"], restored[alone.club]["solo"]) == (alone.token, True)


async def test_a_token_that_the_server_refuses_is_forgotten_for_good(phones, hall):
    party = await hall.party(2)
    phone = await phones.at(party, seat=1)
    await cookie_is_set(phone)
    await phone.evaluate("localStorage.clear()")
    await phone.goto("about:blank")
    await party.host.request("remove", player=party.players[1].player)

    await phone.goto(f"{phones.url}/#/c/{party.host.club}")
    await phone.sees("Members only")

    async def has_no_cookies():
        return not await phone.context.cookies()

    await soon(has_no_cookies)


async def test_a_club_stays_forgotten_when_the_server_never_hears_of_it(phones):
    phone = await phones.open(storage={"clubs": {"a-club-that-has-gone": {"token": "t" * 32}}})
    await cookie_is_set(phone)
    await phone.route("**/sign-ins", lambda route: route.fulfill(body="Bad gateway"))
    await phone.tap("Forget this club")
    await phone.unroute("**/sign-ins")
    await phone.reload()
    await phone.sees("Practice desk")
    assert await phone.evaluate("localStorage.getItem('twinboard:clubs')") == "{}"


async def test_the_page_opens_when_its_cookies_cannot_be_read_and_tries_again(phones, hall):
    host = await hall.host()
    phone = await phones.of(host, f"#/c/{host.club}")
    await cookie_is_set(phone)
    await phone.route("**/sign-ins", lambda route: route.fulfill(body="Bad gateway"))
    await lose_storage(phone)
    await phone.sees("Members only")
    await phone.unroute("**/sign-ins")
    await phone.tap("Home")
    await phone.sees("Mei’s club")


@pytest.mark.usefixtures("bundled")
async def test_on_https_the_cookies_are_secure_and_scripts_cannot_read_the_token(
    browser, hall, https, tmp_path
):
    host = await hall.host()
    async with profile(browser, tmp_path, https) as phone:
        await sign_in(phone, host, "")
        await lose_storage(phone)
        await phone.sees("Mei’s club")
        assert host.token not in await phone.evaluate("document.cookie")
        cookies = {(each["path"], each["secure"], each["httpOnly"]) for each in await phone.context.cookies()}
        assert cookies == {("/sign-ins", True, True), ("/", True, False)}
