import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.phones import number
from tests.databases import sql
from tests.support import eventually
from twinboard.server.net.rate_limits import Bucket
from twinboard.server.tables.machine import deadlines

HOSTILE = "<img src=x onerror=alert(1)>"


class Line:
    """A phone's network, which can fail silently as a real one does: no close, and no bytes."""

    def __init__(self):
        self.sockets = []
        self.up = True

    async def attach(self, page):
        await page.route_web_socket("**/ws/*", self._connect)

    def cut(self):
        self.up = False
        self.sockets.clear()

    async def _connect(self, socket):
        if not self.up:
            await socket.close()
            return
        server = socket.connect_to_server()
        self.sockets.append(socket)
        socket.on_message(lambda frame: socket in self.sockets and server.send(frame))
        server.on_message(lambda frame: socket in self.sockets and socket.send(frame))


async def wake(phone):
    await phone.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")


async def test_a_player_cut_off_while_setting_and_in_the_reveal_comes_back_without_reloading(phones, hall):
    party, line = await hall.party(2), Line()
    phone = await phones.at(party, prepare=line.attach, speed="normal")
    await phone.evaluate("window.samePage = true")
    await party.deal()
    await party.commit(party.players[1])
    await phone.dealt()

    line.cut()
    await phone.commit()
    await phone.sees("Offline. Reconnecting…")
    await phone.sees("Sending…")
    rows = await phone.rows()
    line.up = True
    await phone.sees("The flops")
    result = (await party.see(lambda view: view.result))[0].result
    assert list(result.players[0].middle) == rows[1]

    line.cut()
    await wake(phone)
    await phone.sees("Offline. Reconnecting…")
    line.up = True
    await wake(phone)
    assert await phone.net() == result.players[0].net
    await party.players[1].ready(party.table)
    await phone.tap("Next hand")
    await phone.dealt()
    await expect(phone.get_by_text("Offline")).to_have_count(0)
    assert await phone.evaluate("window.samePage")
    assert sql(hall.data, "SELECT count(*) FROM records") == [(1,)]


async def test_a_server_restart_is_ridden_out(phones, hall):
    party = await hall.party(2)
    await party.deal()
    phone = await phones.at(party)
    await phone.set_hand()
    await hall.stop()
    await phone.sees("Offline. Reconnecting…")
    await phone.tap("Commit")
    await hall.restart()
    await phone.sees("Start a countdown on Ben")


async def test_a_sign_in_that_meets_a_limit_waits_and_tries_again(phones, hall):
    await hall.restart(rate_limits=True)
    party = await hall.party(2)
    quota = hall.app.limiter.quotas["127.0.0.1"]
    quota._buckets["wrong links"] = Bucket(0, 0)
    phone = await phones.of(party.host, f"#/t/{party.host.club}/{party.table}")
    await eventually(lambda: hall.app.site.replies["resume", "rate_limited"])
    quota._buckets.clear()
    await phone.sees("Invite your friends")


async def test_the_table_calls_the_player_and_a_countdown_moves_past_an_absent_one(phones, hall, monkeypatch):
    monkeypatch.setattr(deadlines, "COUNTDOWN", 1500)
    party = await hall.party(2)
    phone = await phones.at(party)
    await phone.evaluate("navigator.vibrate = () => { window.buzzed = true }; 0")
    await phone.tap("Ready")
    await party.players[1].ready(party.table)
    await expect(phone.page).to_have_title("● Your move · Twinboard")
    await phone.wait_for_function("() => window.buzzed")
    await phone.commit()
    await phone.sees("Waiting for Ben")
    await party.players[1].close()
    await expect(phone.locator(".seat", has_text="Ben")).to_contain_text("Away")
    await phone.tap("Start a countdown on Ben")
    await expect(phone.locator(".seat", has_text="Ben")).to_contain_text("Sitting out")
    await phone.get_by_label("Whose results").select_option(label="Ben")
    await phone.sees("Set automatically")


async def test_a_timeout_plays_the_draft_and_the_player_can_return(phones, hall):
    party = await hall.party(2)
    phone = await phones.at(party)
    await phone.tap("Menu", "Move timer")
    await phone.choose("Time for each move", "30 s")
    await party.see(lambda view: view.timer == 30)
    await phone.tap("Close")
    await party.host.request("set_timer", table=party.table, timer=7)
    await party.deal()
    await party.commit(party.players[1])
    await phone.set_hand()
    await expect(phone.get_by_role("timer")).to_be_visible()
    draft = await phone.rows()
    await phone.sees("Time ran out")
    mine = (await party.see(lambda view: view.result))[0].result.players[0]
    assert ([list(mine.top), list(mine.middle), list(mine.bottom)], mine.auto) == (draft, True)
    await phone.tap("Deal me in")
    await party.see(lambda view: view.seats[0].ready)
    await phone.tap("Menu", "Sit out")
    await party.see(lambda view: view.seats[0].sitting_out)


@pytest.mark.parametrize("text", [HOSTILE, "美玲 🎉 ليلى"])
async def test_names_and_chat_are_shown_as_text(phones, text):
    host = await phones.start("Mei")
    guest = await phones.join(host.url, text)
    await guest.tap("Chat")
    await guest.type("Message", text)
    await guest.keyboard.press("Enter")
    await expect(guest.get_by_label("Message")).to_have_value("")
    await guest.tap("Applause")
    await expect(host.locator(".bubble")).to_have_text("👏")
    await expect(host.locator(".seat .name").last).to_have_text(text)
    await host.tap("Chat, 1 unread")
    await expect(host.locator(".log .line").first).to_have_text(text * 2)
    await expect(host.locator("img")).to_have_count(0)


async def test_a_spectator_and_a_big_screen_see_the_table_and_no_private_card(phones, hall):
    party = await hall.party(2)
    await party.deal()
    await party.commit(party.host)
    route = f"{party.host.club}/{party.table}/{party.host.invite}"
    spectator = await phones.open(f"#/t/{route}")
    await spectator.type("Your name", "Zoe")
    await spectator.get_by_label("Just watch").tap()
    await spectator.tap("Join")
    await spectator.sees("You are watching.")
    screen = await phones.of(party.host, f"#/tv/{route}")
    await screen.sees("Still thinking: Ben")
    await expect(screen.locator(".qr path")).to_have_attribute("d", re.compile("^M0 0.5h7"))
    assert await asyncio.gather(spectator.cards("body"), screen.cards("body")) == [[], []]

    await party.commit(party.players[1])
    await screen.sees("Best hands")
    await spectator.tap("Take a seat")
    await expect(spectator.button("Next hand")).to_be_visible()
    await expect(screen.locator(".standings li")).to_have_count(3)


async def test_a_player_is_told_once_of_a_hand_that_was_played_for_them(phones, hall, monkeypatch):
    monkeypatch.setattr(deadlines, "COUNTDOWN", 10)
    party = await hall.party(3)
    await party.deal()
    ana = party.players.pop()
    await ana.request("away", away=True)
    await party.host.request("countdown", table=party.table, player=ana.player)
    await asyncio.gather(*map(party.commit, party.players))
    net = (await party.see(lambda view: view.result))[0].result.players[2].net
    await party.play()

    phone = await phones.of(ana, f"#/t/{ana.club}/{party.table}")
    await phone.sees("Your cards in hand 1 were set for you")
    assert number(await phone.locator("dialog .points").inner_text()) == net
    await phone.tap("See the hand")
    assert await phone.net() == net
    await phone.reload()
    await expect(phone.button("Deal me in")).to_be_visible()
    await expect(phone.locator("dialog")).to_have_count(0)


async def test_a_player_who_returns_before_the_hand_is_over_is_told_at_once(phones, hall, monkeypatch):
    monkeypatch.setattr(deadlines, "COUNTDOWN", 10)
    party = await hall.party(2)
    mei, ben = party.players
    await party.deal()
    await ben.request("away", away=True)
    await mei.request("countdown", table=party.table, player=ben.player)
    await party.see(lambda view: view.seats[1].timed_out)
    phone = await phones.at(party, seat=1)
    await phone.sees("Cards were set for you in hand 1")
