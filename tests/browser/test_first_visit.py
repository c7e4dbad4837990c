"""What a friend with an empty cache is served. tools/bench_first_visit.py measures how long it takes."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.databases import sql
from twinboard.server.net import client_files

pytestmark = pytest.mark.usefixtures("bundled")
TABLE_BUDGET_BYTES = 80_000


def invite_link(party):
    return f"#/t/{party.host.club}/{party.table}/{party.host.invite}"


class SlowNetwork:
    """Holds back some files, and every socket, until `release`."""

    def __init__(self, files):
        self.files = files
        self._released = asyncio.Event()

    async def attach(self, page):
        await page.route(self.files, self._hold_file)
        await page.route_web_socket("**/ws/*", self._hold_socket)

    def release(self):
        self._released.set()

    async def _hold_file(self, route):
        await self._released.wait()
        await route.continue_()

    async def _hold_socket(self, socket):
        await self._released.wait()
        socket.connect_to_server()


async def test_the_page_alone_shows_cards(phones):
    async def no_scripts(page):
        await page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript"))

    phone = await phones.open(prepare=no_scripts)
    await expect(phone.locator(".hero .card")).to_have_count(5)
    await expect(phone.locator(".hero")).to_have_css("background-image", re.compile("radial-gradient"))


async def test_the_form_needs_neither_the_table_nor_a_socket_and_keeps_what_is_typed(phones, hall):
    party, network = await hall.party(1), SlowNetwork("**/table.js")
    phone = await phones.open(invite_link(party), prepare=network.attach)
    await phone.sees("Finding the club")
    field = phone.get_by_label("Your name")
    await field.press_sequentially("Be")
    place = await field.bounding_box()

    network.release()
    await phone.sees("Join Mei’s club")
    assert await field.bounding_box() == place
    await phone.keyboard.type("n\n")
    await expect(phone.button("Ready")).to_be_visible()
    assert sql(hall.data, "SELECT name FROM players ORDER BY name") == [("Ben",), ("Mei",)]


async def test_a_name_sent_before_the_club_has_answered_is_still_checked(phones, hall):
    party, network = await hall.party(1), SlowNetwork("**/table.js")
    phone = await phones.open(invite_link(party), prepare=network.attach)
    await phone.type("Your name", "Mei")
    await phone.tap("Join")
    network.release()
    await phone.sees("Mei is already here")


async def test_a_friend_who_joins_before_the_table_has_loaded_is_seated(phones, hall):
    party, held = await hall.party(1), []

    async def hold_the_table(page):
        await page.route("**/table.js", lambda route: held.append(route))

    phone = await phones.open(invite_link(party), prepare=hold_the_table)
    await phone.type("Your name", "Ben")
    await phone.tap("Join")
    await party.see(lambda view: len(view.seats) == 2)
    await held[0].continue_()
    await expect(phone.button("Ready")).to_be_visible()


async def test_a_wrong_invite_replaces_the_form(phones, hall):
    party = await hall.party(1)
    phone = await phones.open(f"#/c/{party.host.club}/wrong")
    await phone.sees("This link does not work")
    await expect(phone.get_by_label("Your name")).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("en-GB", ["Your name", "Join", "Ready", "Commit"]),
        ("zh-TW", ["你的名字", "加入", "準備好了", "交牌"]),
    ],
)
async def test_the_table_takes_one_file_beyond_the_page_and_is_within_its_budget(phones, hall, locale, words):
    party, (name, join, ready, commit) = await hall.party(1), words
    phone = await phones.open(invite_link(party), locale=locale)
    await phone.type(name, "Ben")
    await phone.tap(join, ready)
    await party.host.ready(party.table)
    await phone.set_hand()
    await phone.tap(commit)
    await party.see(lambda view: view.cards)
    await party.commit(party.host)
    await phone.net()

    page = await (await phone.request.get(hall.url)).text()
    files = await phone.evaluate("performance.getEntries().filter((entry) => 'encodedBodySize' in entry)")
    names = [file["name"].rpartition("/")[2] for file in files if file["entryType"] == "resource"]
    assert [name for name in names if f'/{name}"' not in page] == ["table.js", "sign-ins"]
    assert 10_000 < sum(file["encodedBodySize"] for file in files) <= TABLE_BUDGET_BYTES


@pytest.mark.parametrize("lacking", ["CSS.registerProperty", "Array.prototype.toReversed", "window.CSS"])
async def test_an_old_browser_is_told_so(phones, hall, lacking):
    party, sockets = await hall.party(1), []

    async def age(page):
        page.on("websocket", lambda socket: sockets.append(socket))
        await page.add_init_script(f"delete {lacking}")

    phone = await phones.open(invite_link(party), prepare=age)
    shown = await phone.evaluate("document.body.innerText")
    assert shown.strip().startswith("This browser is too old for Twinboard")
    assert ("Loading" in shown, "Your name" in shown, sockets) == (False, False, [])


async def test_an_open_page_reloads_after_an_upgrade(phones, hall, monkeypatch):
    party = await hall.party(1)
    phone = await phones.at(party)
    old_build = hall.app.site.build
    monkeypatch.setattr(client_files, "is_bundle_current", lambda _: False)
    async with phone.expect_event("load"):
        await hall.restart()
    assert hall.app.site.build != old_build
    await expect(phone.locator(f"script[src='static/{hall.app.site.build}/main.js']")).to_be_attached()
    await expect(phone.locator(".felt")).to_be_visible()
