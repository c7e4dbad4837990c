import json

import pytest
from playwright.async_api import expect

from tests.engine.test_notation import DEAL, TEXT
from tests.support import ROOT
from twinboard.engine import parse_deals

CHINESE = json.loads((ROOT / "client_web/languages/zh-Hant.json").read_text(encoding="utf-8"))


async def test_a_typed_in_hand_is_booked_voided_and_rebooked(phones, hall):
    host = await hall.host()
    phone = await phones.of(host, f"#/k/{host.club}")
    await phone.tap("Mei", "Add by name")
    await phone.type("Name", "Ben")
    await phone.tap("Add")
    await expect(phone.locator(".entry")).to_have_count(4)
    for card in DEAL.deal.cards:
        await phone.locator(f".pad [data-card='{card}']").tap()
    await expect(phone.locator(".pad :disabled")).to_have_count(24)
    await phone.reload()
    await phone.tap("Score")
    assert await phone.net() == 4
    await phone.tap("Book in the ledger")
    await phone.sees("Booked as record 1.")

    await phone.choose("Enter the cards by", "Typing")
    await phone.get_by_role("textbox").fill(TEXT.replace("Kd", "Ah"))
    await phone.tap("Score")
    await phone.sees("Line 3: Ah is already on line 2.")
    await phone.get_by_role("textbox").fill(TEXT)
    await phone.tap("Score", "Book in the ledger")
    await phone.sees("already booked, as record 1")

    await phone.tap("Ledger", "Entered by Mei", "Entries", "Void this hand")
    await phone.get_by_label("Reason").fill("It was Ana")
    await phone.tap("Void")
    await phone.sees("VOIDED")
    await phone.tap("Entries", "Correct it and book again")
    await expect(phone.get_by_role("textbox")).to_have_value(TEXT)
    await phone.get_by_role("textbox").fill(TEXT.replace("Ben", "Ana"))
    await phone.tap("Score", "Add Ana and book")
    await phone.sees("Mei brought back a voided hand.")
    assert {line.name: line.net for line in await host.standings()} == {"Mei": 4, "Ben": 0, "Ana": -4}

    await phone.tap("Ledger", "Mei brought back record 1", "Entries", "The voided hand that this brings back")
    await phone.sees("VOIDED")
    await phone.tap("Entries")
    await expect(phone.button("Brought back as record 3")).to_be_visible()

    ana = await phones.open(f"#/c/{host.club}/{host.invite}")
    await ana.tap("That’s me: Ana", "Yes, that’s me")
    await expect(ana.locator(".standings .mine")).to_contain_text("−4")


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
    await phone.goto(f"{phones.url}/#/k/{host.club}")
    await phone.reload()
    await phone.choose(CHINESE["scorekeeper.entry.label"], CHINESE[f"scorekeeper.entry.{way}"])
    await phone.tap(CHINESE["scorekeeper.score"], CHINESE["scorekeeper.book"])
    await expect(phone.locator(".keeper")).to_be_visible()
    assert await booked_players(host, 3) == [each.player for each in result.players]


async def test_a_nameless_solo_players_hand_is_booked_again_in_chinese(phones, hall):
    host, result = await voided_hand_with_a_bot(hall, "You")
    storage = {"clubs": {host.club: {"token": host.token, "name": "Solo games", "solo": True}}}
    phone = await phones.open(f"#/k/{host.club}/1", storage=storage, locale="zh-TW")
    await expect(phone.locator(".entry .name").first).to_have_text(CHINESE["common.you"])
    await phone.tap(CHINESE["scorekeeper.score"], CHINESE["scorekeeper.book"])
    await expect(phone.locator(".keeper")).to_be_visible()
    assert await booked_players(host, 3) == [each.player for each in result.players]


async def test_a_released_form_with_a_bot_is_booked_in_chinese(phones, hall):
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
    phone = await phones.open(f"#/k/{host.club}", storage=storage, locale="zh-TW")
    await phone.tap(CHINESE["scorekeeper.score"], CHINESE["scorekeeper.book"])
    await expect(phone.locator(".keeper")).to_be_visible()
    assert await booked_players(host, 3) == players
