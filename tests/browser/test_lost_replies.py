"""The server did it, but the phone never heard."""

import json

import pytest
from playwright.async_api import expect

from tests.databases import sql
from tests.support import eventually


class LossyLine:
    """Loses the reply to the first request of one type, and hangs up. With `stays_down`, no later socket connects."""

    def __init__(self, kind, stays_down=False):
        self.kind, self.stays_down = kind, stays_down
        self.lost = False

    async def attach(self, page):
        await page.route_web_socket("**/ws/*", self._connect)

    async def _connect(self, socket):
        if self.lost and self.stays_down:
            await socket.close()
            return
        server, doomed = socket.connect_to_server(), []

        def up(frame):
            if not self.lost and json.loads(frame)["type"] == self.kind:
                doomed.append(json.loads(frame)["id"])
            server.send(frame)

        async def down(frame):
            if json.loads(frame).get("id") in doomed:
                self.lost = True
                await socket.close()
            else:
                socket.send(frame)

        socket.on_message(up)
        server.on_message(down)


def names(hall):
    return sorted(name for (name,) in sql(hall.data, "SELECT name FROM players"))


async def test_a_new_table_is_made_once(phones, hall):
    line = LossyLine("create")
    await phones.start("Mei", prepare=line.attach)
    assert (line.lost, names(hall)) == (True, ["Mei"])


@pytest.mark.parametrize(("lost", "reloaded"), [("create", False), ("create", True), ("open_table", False)])
async def test_a_second_tap_on_new_table_finds_the_club_that_the_first_one_made(phones, hall, lost, reloaded):
    line = LossyLine(lost, stays_down=True)
    phone = await phones.open(prepare=line.attach)
    await phone.type("Your name", "Mei")
    await phone.tap("New table")
    await phone.sees("cannot be reached")
    line.stays_down = False
    if reloaded:
        await phone.reload()
        await phone.type("Your name", "Mei")
    await phone.tap("New table")
    await phone.sees("Invite your friends")
    assert names(hall) == ["Mei"]


async def test_a_name_is_added_to_the_scorekeeper_once(phones, hall):
    host, line = await hall.host(), LossyLine("add_player")
    phone = await phones.of(host, f"#/k/{host.club}", prepare=line.attach)
    await phone.tap("Add by name")
    await phone.type("Name", "Gus")
    await phone.tap("Add")
    await phone.sees("cannot be reached")
    await phone.tap("Add")
    await expect(phone.button("Gus")).to_have_attribute("aria-pressed", "true")
    assert names(hall) == ["Gus", "Mei"]


@pytest.mark.parametrize("reloaded", [False, True])
async def test_a_friend_joins_once(phones, hall, reloaded):
    party, line = await hall.party(1), LossyLine("join", stays_down=reloaded)
    phone = await phones.open(f"#/t/{party.host.club}/{party.table}/{party.host.invite}", prepare=line.attach)
    await phone.type("Your name", "Ben")
    await phone.tap("Join")
    await eventually(lambda: line.lost)
    if reloaded:
        line.stays_down = False
        await phone.reload()
        await phone.tap("Take a seat")
    await expect(phone.button("Ready")).to_be_visible()
    assert names(hall) == ["Ben", "Mei"]


async def test_a_sign_in_link_is_not_spent_for_nothing(phones, hall):
    party, line = await hall.party(2), LossyLine("claim")
    code = (await party.host.request("link_device"))["code"]
    phone = await phones.open(f"#/claim/{party.host.club}/{code}", prepare=line.attach)
    await phone.tap("Sign in")
    await expect(phone.button("Ready")).to_be_visible()
    assert line.lost


async def test_the_home_page_knows_its_games_and_keeps_its_buttons_while_the_server_is_silent(phones):
    silent = True

    async def hold_sockets(page):
        await page.route_web_socket("**/ws/*", lambda socket: None if silent else socket.connect_to_server())

    phone = await phones.open(prepare=hold_sockets)
    await expect(phone.get_by_label("Game", exact=True)).to_contain_text("Pineapple")
    await phone.tap("How to play")
    await phone.sees("Split seven cards")
    await phone.tap("Got it")
    await phone.type("Your name", "Mei")
    await phone.tap("New table", "Play against bots")
    silent = False
    await phone.tap("New table")
    await phone.sees("Invite your friends")
