import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from tests.browser.phones import Phone
from tests.browser.test_lost_replies import LossyLine
from tests.databases import sql
from tests.engine.test_notation import DEAL, TEXT
from tests.support import ROOT
from twinboard.engine import parse_deals

CHINESE = json.loads((ROOT / "client_web/languages/zh-Hant.json").read_text(encoding="utf-8"))
DOUBLE_TAP = """async (button, shows) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  button.click();
  while (!document.querySelector(shows)) await new Promise(requestAnimationFrame);
  document.elementFromPoint(x + width / 2, y + height / 2).click();
}"""


async def nets_of(client):
    return {line.name: line.net for line in await client.standings()}


async def tap_in(phone, cards):
    for card in cards:
        await phone.locator(f".pad [data-card='{card}']").dispatch_event("click")


async def double_tap(phone, name, shows):
    """The second tap lands wherever the first one did, as soon as the page has changed."""
    await phone.button(name).tap(trial=True)
    await phone.button(name).evaluate(DOUBLE_TAP, shows)


async def book_typed(phone, text):
    await phone.choose("Enter the cards by", "Typing")
    await phone.get_by_label("The deal").fill(text)
    await phone.tap("Score", "Book in the ledger")


async def test_a_newcomer_keeps_score_and_no_slip_loses_or_doubles_the_hand(phones, hall):
    line = LossyLine("book")
    phone = await phones.open(prepare=line.attach)
    await phone.tap("Keep score for real cards")
    await phone.locator("dialog").get_by_label("Your name").fill("Mei")
    await phone.tap("Start keeping score", "Mei", "Add by name")
    await phone.type("Name", "Ben")
    await phone.tap("Add")
    await expect(phone.locator(".entry")).to_have_count(4)
    await tap_in(phone, DEAL.deal.cards)
    await double_tap(phone, "Clear", shows=".slot")
    await phone.tap("Undo clear")
    other_tab = Phone(await phone.context.new_page())
    await other_tab.goto(phone.url)
    await expect(other_tab.locator(".pad :disabled")).to_have_count(24)

    await double_tap(phone, "Score", shows=".showdown")
    await double_tap(phone, "Edit", shows=".keeper")
    await expect(phone.locator(".pad :disabled")).to_have_count(24)
    assert sql(hall.data, "SELECT kind FROM records") == []
    await phone.tap("Score")
    await expect(phone.button("Edit")).to_be_visible()
    await phone.go_back()
    await phone.tap("Score", "Book in the ledger")
    await expect(phone.locator(".booking").get_by_text("Correct")).to_be_in_viewport()
    for tab in (phone, other_tab):
        await expect(tab.locator(".booking-nets")).to_have_text(["Mei+4Ben−4"])
        await expect(tab.locator(".slot")).to_have_count(24)
    assert (line.lost, sql(hall.data, "SELECT kind FROM records")) == (True, [("booked",)])

    await phone.goto(f"{phones.url}/#/")
    await phone.tap("Keep score for real cards")
    await phone.sees("Booked tonight")


async def test_a_member_corrects_and_takes_back_their_own_booking(phones, hall):
    mei, ben, _ = (await hall.party(3)).players
    await ben.request("book", text=TEXT)
    phone = await phones.of(ben, f"#/k/{ben.club}")
    await phone.tap("Mei", "Ben")
    await tap_in(phone, ["7s"])
    await phone.tap("Correct", "Give Ben’s cards", "Ana")
    await phone.type("What was wrong? (optional)", "It was Ana")
    await phone.reload()
    await phone.tap("Score")
    assert await nets_of(mei) == {"Mei": 4, "Ben": -4, "Ana": 0}
    await phone.tap("Book in place of record 1")
    await expect(phone.locator(".booking-nets")).to_have_text(["Mei+4Ana−4", "Mei+4Ben−4Voided"])
    assert (await mei.request("record", seq=2))["record"]["details"]["reason"] == "It was Ana"
    await phone.reload()
    await expect(phone.locator(".entry [data-card]")).to_have_attribute("data-card", "7s")
    await phone.go_back()
    await phone.goto(f"{phones.url}/#/k/{ben.club}/1")
    await phone.sees("booked again already, as record 3")

    await phone.tap("Keep score", "Void")
    await expect(phone.get_by_label("Reason")).to_have_value("Entered by mistake")
    await phone.tap("Void")
    await phone.sees("Ben voided a hand.")
    assert await nets_of(mei) == {"Mei": 0, "Ben": 0, "Ana": 0}

    await phone.choose("Enter the cards by", "Typing")
    await phone.get_by_label("The deal").fill(TEXT.replace("Kd", "Ah"))
    await phone.tap("Score")
    await phone.sees("Line 3: Ah is already on line 2.")
    await phone.get_by_label("The deal").fill(TEXT.replace("Ben", "Gus").replace("Mei", "mei"))
    await phone.tap("Score")
    await expect(phone.locator(".play")).to_contain_text("Mei")
    await phone.tap("Add Gus and book")
    await expect(phone.locator(".booking-nets").first).to_have_text("Mei+4Gus−4")


async def test_two_people_keep_score_of_one_hand(phones, hall):
    mei, ben = (await hall.party(2)).players
    hosts, bens = [await phones.of(each, f"#/k/{mei.club}") for each in (mei, ben)]
    await mei.request("book", text=TEXT)
    await expect(bens.locator(".booking")).to_contain_text("by Mei")
    await expect(bens.locator(".booking .button")).to_have_count(0)
    await book_typed(bens, TEXT.replace("2s", "3s"))
    await bens.sees("Record 1 has nearly the same cards.")
    await bens.sees("Only the host or a deputy can correct it")
    await bens.tap("Keep record 1")
    await expect(bens.get_by_label("The deal")).to_have_value("")

    await book_typed(hosts, TEXT.replace("Mei", "X").replace("Ben", "Mei").replace("X", "Ben"))
    await hosts.sees("Record 1 already has these cards")
    await hosts.tap("Replace record 1")
    await expect(bens.locator(".booking-nets")).to_have_text(["Ben+4Mei−4", "Mei+4Ben−4Voided"])
    assert await nets_of(mei) == {"Mei": -4, "Ben": 4}


async def test_a_record_follows_renames_and_merges_and_is_booked_again(phones, hall):
    mei, ben, ana = (await hall.party(3)).players
    await mei.request("book", text=TEXT)
    await mei.request("set_zone", zone="Asia/Taipei")
    phone = await phones.of(mei, f"#/h/{mei.club}/1", timezone="America/New_York")
    at = (await mei.request("record", seq=1))["record"]["at"]
    await phone.sees(f"{datetime.fromtimestamp(at / 1000, ZoneInfo('Asia/Taipei')):%H:%M}")
    await mei.request("merge", player=ben.player, into=ana.player, reason="One person")
    await phone.sees("Ana was called Ben then")
    await expect(phone.locator(".play")).not_to_contain_text("Ben")

    await phone.tap("Entries", "Void this hand")
    await phone.get_by_label("Reason").fill("Misdeal")
    await phone.tap("Void")
    await phone.sees("VOIDED")
    await phone.tap("Entries", "Correct it and book again")
    await phone.choose("Enter the cards by", "Typing")
    await ana.request("rename", name="Anna")
    await expect(phone.get_by_label("The deal")).to_have_value(TEXT.replace("Ben", "Anna"))
    await phone.tap("Score", "Book in the ledger")
    await expect(phone.locator(".booking")).to_have_count(2)
    await phone.go_back()
    await phone.tap("Entries")
    await expect(phone.button("Brought back as record 4")).to_be_visible()
    assert await nets_of(mei) == {"Mei": 4, "Anna": -4}


async def test_totals_are_shown_without_their_pairs_and_voided(phones, hall):
    mei = await hall.host()
    nets = [{"name": name, "points": points} for name, points in [("Mei", 5), ("Ben", 7), ("Ana", -12)]]
    await mei.request("enter_results", night="2024-03-08", nets=nets, key="first")
    phone = await phones.of(mei, f"#/h/{mei.club}/1")
    await expect(phone.locator(".record-totals .points")).to_have_text(["+7", "+5", "−12"])
    await expect(phone.locator(".transfer")).to_have_count(0)
    await expect(phone.locator("main .list")).to_have_text(
        re.compile("^Correct these totalsVoid these totalsThe night")
    )
    for label, page in [
        ("Correct", "totals/night=2024-03-08&replaces=1"),
        ("The night", "night/from=2024-03-08"),
    ]:
        await expect(phone.button(label)).to_have_attribute("href", f"#/l/{mei.club}/{page}")
    await phone.tap("Void these totals")
    await phone.get_by_label("Reason").fill("Wrong night")
    await phone.tap("Void", "Voided by record 2")
    await expect(phone.locator(".record-totals .points")).to_have_text(["+12", "−5", "−7"])


async def test_a_records_shield_says_only_what_this_device_knows(phones, hall):
    party = await hall.party(2)
    ben = party.players[1]
    phone = await phones.at(party)
    await phone.tap("Ready")
    await ben.ready(party.table)
    await ben.until(party.table, lambda view: view.cards)
    await party.commit(ben)
    await phone.commit()
    await phone.net()
    await phone.goto(f"{phones.url}/#/h/{party.host.club}/1")
    await phone.sees("Record 1")
    await expect(phone.button("Shuffle checked")).to_be_visible()
    await phone.evaluate(f"localStorage.removeItem('twinboard:witness:{party.table}')")
    await phone.reload()
    await phone.tap("Shuffle repeated")
    await phone.sees("cannot say whether it added randomness")


async def voided_hand_with_a_bot(hall, name):
    party = await hall.party(1)
    await party.host.request("rename", name=name)
    await party.host.request("add_bot", table=party.table, level="easy")
    result = await party.play()
    await party.host.request("void", seq=1, reason="發錯牌")
    return party.host, result


async def booked_players(host, seq):
    return [each["player"] for each in (await host.request("record", seq=seq))["result"]["players"]]


@pytest.mark.parametrize("way", ["tapping", "typing"])
@pytest.mark.parametrize("name", ["陳：小美（大）", "Easy bot"], ids=["chinese name", "the bot's usual name"])
async def test_a_hand_with_a_bot_is_booked_again_in_chinese(phones, hall, name, way):
    host, result = await voided_hand_with_a_bot(hall, name)
    phone = await phones.of(host, f"#/h/{host.club}/1", locale="zh-TW")
    await phone.tap(CHINESE["record.entries.open"], CHINESE["record.correct"])
    await expect(phone.locator(".entry", has_text=CHINESE["name.bot.easy"])).to_be_visible()
    await phone.reload()
    await phone.choose(CHINESE["scorekeeper.entry.label"], CHINESE[f"scorekeeper.entry.{way}"])
    await phone.tap(CHINESE["scorekeeper.score"], CHINESE["scorekeeper.book"])
    await expect(phone.locator(".booking")).to_be_visible()
    assert await booked_players(host, 3) == [each.player for each in result.players]


async def test_a_nameless_solo_players_hand_is_booked_again_in_chinese(phones, hall):
    host, result = await voided_hand_with_a_bot(hall, "You")
    storage = {"clubs": {host.club: {"token": host.token, "name": "Solo games", "solo": True}}}
    phone = await phones.open(f"#/k/{host.club}/1", storage=storage, locale="zh-TW")
    await expect(phone.locator(".entry .name").first).to_have_text(CHINESE["common.you"])
    await phone.tap(CHINESE["scorekeeper.score"], CHINESE["scorekeeper.book"])
    await expect(phone.locator(".booking")).to_be_visible()
    assert await booked_players(host, 3) == [each.player for each in result.players]


async def test_a_released_form_with_a_bot_is_booked_in_chinese_after_a_rename(phones, hall):
    host, result = await voided_hand_with_a_bot(hall, "小美")
    (deal,) = parse_deals((await host.request("record", seq=1))["text"])
    cards = [
        (f"{name}, {row} card {place}", card)
        for name, rows in zip(deal.names, deal.deal.sets, strict=True)
        for row, held in zip(("top", "middle", "bottom"), rows, strict=True)
        for place, card in enumerate(held, start=1)
    ] + [
        (f"Board {board}, card {place}", card)
        for board, held in enumerate(deal.deal.boards, start=1)
        for place, card in enumerate(held, start=1)
    ]
    players = [each.player for each in result.players]
    storage = {
        "clubs": {host.club: {"token": host.token, "name": "Club"}},
        f"keeper:{host.club}": {"players": players, "cards": cards, "game": "taiwanese"},
    }
    await host.request("rename", name="美美")
    phone = await phones.open(f"#/k/{host.club}", storage=storage, locale="zh-TW")
    await phone.tap(CHINESE["scorekeeper.score"], CHINESE["scorekeeper.book"])
    await expect(phone.locator(".booking")).to_be_visible()
    assert await booked_players(host, 3) == players
