"""A table tells its players what has happened to them, in words that fit."""

import asyncio

from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.audit import check_layout
from tests.browser.test_far_apart import Line
from tests.databases import sql
from tests.server.tables.test_games import FANTASY, FANTASY_MOVES, deal_first
from tests.support import eventually
from twinboard.server.tables.machine import absence, deadlines

SMALL = (360, 640)
IS_CUT = "e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 1"


async def test_a_link_to_a_closed_table_leads_to_an_open_one(phones, hall):
    party = await hall.party(2)
    await party.host.open_table()
    await party.host.request("close_table", table=party.table)
    phone = await phones.of(party.players[1], f"#/t/{party.host.club}/{party.table}")
    await phone.sees("This table is closed")
    await expect(phone.button("New table")).to_be_visible()
    await phone.tap("Table 2", "Take a seat")
    await expect(phone.button("Ready")).to_be_visible()


async def test_the_clock_stays_in_sight_over_the_last_hand(phones, hall):
    party = await hall.party(2, timer=600)
    await party.play()
    await party.deal()
    phone = await phones.at(party)
    await phone.tap("Menu", "Last hand")
    await phone.net()
    await expect(phone.get_by_role("timer")).to_be_visible()
    await check_layout(phone)


async def test_a_player_who_returns_is_shown_the_hand_that_they_missed_once(phones, hall):
    party = await hall.party(3)
    await party.deal()
    phone = await phones.at(party, seat=2)
    address = phone.url
    await phone.commit()
    await phone.sees("Waiting for")
    await phone.goto("about:blank")
    await party.players.pop().request("sit_out", table=party.table)
    await asyncio.gather(*map(party.commit, party.players))
    net = (await party.see(lambda view: view.result))[0].result.players[2].net
    await party.play()
    await party.deal()

    await phone.goto(address)
    assert await phone.net() == net
    await expect(phone.button("Shuffle partly checked")).to_be_visible()
    await party.commit(party.host)
    await phone.tap("Back to the table")
    await phone.sees("A hand is being played")
    await phone.reload()
    await phone.tap("Deal me in")
    await phone.sees("You are in the next one")


async def test_a_commit_that_arrives_too_late_is_not_scolded(phones, hall, monkeypatch):
    monkeypatch.setattr(deadlines, "COUNTDOWN", 10)
    party, line = await hall.party(2), Line()
    mei, ben = party.players
    await party.deal()
    phone = await phones.at(party, seat=1, prepare=line.attach)
    await phone.set_hand()
    line.cut()
    await phone.tap("Commit")
    for peer in hall.club_of(mei).peers:
        peer.away_since = 1 if peer.player == ben.player else None
    await mei.request("countdown", table=party.table, player=ben.player)
    await party.see(lambda view: view.seats[1].timed_out)
    await phone.evaluate("""() => {
      window.toasts = [];
      const note = () => toasts.push(...[...document.querySelectorAll(".toast")].map((each) => each.textContent));
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    line.up = True
    await phone.evaluate("dispatchEvent(new Event('online'))")
    await phone.sees("Cards were set for you in hand 1")
    await eventually(lambda: any(kind == "move" for kind, _ in hall.app.site.replies))
    await phone.tap("OK")
    assert await phone.evaluate("toasts") == []


async def test_a_player_is_told_who_freed_their_seat(phones, hall):
    party = await hall.party(2)
    ben = party.players[1]
    await party.host.request("unseat", table=party.table, player=ben.player)
    phone = await phones.at(party, seat=1)
    await phone.sees("Mei freed your seat.")
    await phone.tap("Take a seat")
    await expect(phone.get_by_text("freed your seat")).to_have_count(0)


async def test_a_player_is_told_why_they_are_sitting_out(phones, hall, monkeypatch):
    monkeypatch.setattr(absence, "LONGEST_ABSENCE", 10)
    party = await hall.party(2)
    mei, ben = party.players
    await ben.ready(party.table)
    await ben.close()
    await mei.until(party.table, lambda view: view.seats[1].sitting_out)
    phone = await phones.at(party, seat=1)
    await phone.sees("away for two minutes")
    await phone.tap("Menu", "Stop sitting out", "Menu", "Sit out")
    await expect(phone.locator(".notices")).to_have_text("You are sitting out.")
    await phone.reload()
    await expect(phone.locator(".notices")).to_have_text("You are sitting out.")


async def test_a_change_of_game_is_named_in_full_on_a_small_phone(phones, hall):
    party = await hall.party(2)
    await party.play()
    phone = await phones.at(party, seat=1, size=SMALL)
    await phone.net()
    await party.host.request("set_game", table=party.table, game="taiwanese-jokers")
    title = phone.get_by_role("heading", level=1)
    await expect(title).to_have_text("Taiwanese with jokers")
    assert not await title.evaluate(IS_CUT)
    assert not await phone.button("Play Taiwanese with jokers").evaluate(IS_CUT)
    await check_layout(phone)


async def test_a_name_in_a_countdown_and_a_seats_status_can_be_read_on_a_small_phone(phones, hall):
    party = await hall.party(2)
    await party.players[1].request("rename", name="Bartholomew Featherstonehaugh III")
    await party.deal()
    await party.commit(party.host)
    await party.players[1].close()
    phone = await phones.at(party, size=SMALL)
    assert not await phone.button("Start a countdown on Bartholomew Featherstonehaugh III").evaluate(IS_CUT)
    await expect(phone.locator(".plate small").first).to_have_css("font-size", "12px")
    await check_layout(phone)


async def test_the_chooser_keeps_its_edits(phones, hall):
    party = await hall.party(2, game="taiwanese-single")
    await party.deal()
    phone = await phones.at(party)
    await phone.tap("Menu", "Change the game")
    await phone.get_by_text("House options").tap()
    await phone.get_by_label("Quads: top").fill("9")
    bonuses = phone.locator("fieldset:has([name=bonus_table])")
    await bonuses.get_by_label("No").tap()
    await bonuses.get_by_label("Yes").tap()
    await expect(phone.get_by_label("Quads: top")).to_have_value("9")
    await expect(phone.get_by_label("Quads: middle")).to_have_value("5")

    await phone.tap("Change")
    await phone.sees("Change the game once it is settled")
    await asyncio.gather(*map(party.commit, party.players))
    await phone.tap("Change")
    await party.see(lambda view: 9 in view.rules.bonus_table[0])
    await expect(phone.locator("dialog")).to_have_count(0)


async def test_fantasyland_shows_at_a_ready_seat_and_is_told_to_its_player(phones, hall, monkeypatch):
    deal_first(monkeypatch, FANTASY)
    party = await hall.party(2, game="pineapple")
    await party.deal()
    await party.finish(hall, FANTASY_MOVES)
    phone = await phones.at(party, size=SMALL)
    await phone.tap("I have read this", "Next hand")  # The stacked deck is rightly caught.
    await expect(phone.locator(".seat.ready")).to_contain_text("Fantasyland")
    await party.players[1].ready(party.table)
    await phone.sees("You are in Fantasyland: set 13 cards at once.")
    await check_layout(phone)


async def test_a_double_tap_on_start_again_opens_one_table(phones, hall):
    party = await hall.party(1, game="pineapple", solo=True)
    await hall.club_of(party.host).runners[party.table].apply(lambda table: replace(table, credits=0))
    phone = await phones.at(party)
    await phone.button("Start again").evaluate("button => { button.click(); button.click(); }")
    await phone.sees("1,000 credits")
    assert sql(hall.data, "SELECT count(*) FROM tables") == [(2,)]
