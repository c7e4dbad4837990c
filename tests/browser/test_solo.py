from urllib.parse import quote

import pytest
from playwright.async_api import expect

from tests.browser.audit import check
from tests.browser.test_relatives import place
from tests.server.tables.test_games import deal_first
from tests.server.tables.test_solo import LAST_STREET
from tests.support import rows
from twinboard.server.clubs import club as club_module


async def start_solo(phones):
    phone = await phones.open()
    await phone.tap("Solo Pineapple")
    await phone.choose("Strength", "Easy")
    await phone.tap("Deal")
    return phone


async def test_suggest_lays_out_a_move_and_the_hand_waits_through_a_restart(phones, hall):
    phone = await start_solo(phones)
    await phone.sees("1,000 credits")
    await phone.tap("Suggest")
    await expect(phone.locator(".move").first).to_contain_text("Fantasyland")
    await check(phone)
    await phone.locator(".move").first.tap()
    await check(phone)
    await phone.tap("Set")
    await expect(phone.locator(".tray [data-card]")).to_have_count(3)
    before = await phone.cards(".stage")

    await phone.goto("about:blank")
    await hall.restart()
    await phone.goto(phones.url)
    await phone.tap("Solo Pineapple")
    await phone.dealt()
    assert await phone.cards(".stage") == before


async def test_credits_reach_zero_and_start_again(phones, monkeypatch):
    monkeypatch.setattr(club_module, "SOLO_CREDITS", 10)
    deal_first(monkeypatch, "As Ah Ad 2c 3d  4h 5s Kh  7c 8d Kd  9h Js Ks  Qc 6d Kc   Tc Td Th Ts 2h")
    phone = await start_solo(phones)
    for move in ["As Ah Ad / 2c / 3d", "/ 4h / 5s", "/ 7c / 8d", "/ 9h / Js", "/ Qc / 6d"]:
        await place(phone, rows(move))
        await phone.tap("Set")
        if "Ad" not in move and "4h" not in move:
            await phone.tap("Set anyway")
    await phone.tap("I have read this")
    await phone.sees("· 0 credits")
    monkeypatch.undo()
    await phone.tap("Start again with 1,000")
    await phone.sees("1,000 credits")
    assert len(await phone.dealt()) == 5


@pytest.mark.parametrize(("query", "counted"), [("", 1), ("/retry=1", 0)])
async def test_a_position_that_was_played_for_real_is_no_first_try(phones, query, counted):
    phone = await phones.open(f"#/p/pineapple/{quote(LAST_STREET, safe='')}{query}")
    await place(phone, rows("Qd / 2c /"))
    await phone.tap("Grade")
    await phone.sees("Blunder")
    assert len(await phone.stored("grades") or []) == counted


async def test_the_desk_grades_pineapple_and_chinese_positions(phones):
    phone = await phones.open(f"#/p/pineapple/{quote(LAST_STREET, safe='')}")
    await place(phone, rows("Qd / 2c /"))
    await phone.tap("Save this hand", "Grade")
    await expect(phone.locator(".grade")).to_contain_text("Blunder")
    await check(phone)
    await phone.tap("Next hand")
    await phone.dealt()
    await check(phone)
    await phone.tap("Practice desk")
    await phone.get_by_label("Game", exact=True).select_option("chinese")
    await phone.tap("Random hand", "Suggest")
    await phone.locator(".move").first.tap()
    await phone.tap("Grade")
    await phone.sees("No move does better.")
