"""Each player reads their own language: the browser's, unless they have picked another."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser.audit import check
from tests.databases import sql
from tests.support import ROOT

NAMES = {"en": "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文"}
CATALOGUES = {
    tag: json.loads((ROOT / f"client_web/languages/{tag}.json").read_text("utf-8")) for tag in NAMES
}


def wording(tag, english):
    """A language's message for an English one that has no values."""
    return next(CATALOGUES[tag][key] for key, message in CATALOGUES["en"].items() if message == english)


async def speaks(phone, tag):
    await expect(phone.locator("html")).to_have_attribute("lang", tag)


async def switch(phone, tag):
    await phone.tap(NAMES[tag])
    await speaks(phone, tag)
    await expect(phone.locator(".screen")).to_be_visible()


async def test_three_languages_share_a_hand_an_error_and_the_ledger(phones):
    async def sit_down(address, tag, locale, name, verb):
        phone = await phones.open(address, locale=locale)
        await speaks(phone, tag)
        await phone.type(wording(tag, "Your name"), name)
        await phone.tap(verb)
        await expect(phone.locator(".felt")).to_be_visible()
        return phone

    mei = await sit_down("", "zh-Hant", "zh-TW", "美玲", "開一桌")
    ben = await sit_down(mei.url, "en", "en-GB", "Ben", "Join")
    wei = await sit_down(mei.url, "zh-Hans", "zh-CN", "小伟", "加入")
    players = {"en": ben, "zh-Hant": mei, "zh-Hans": wei}

    for phone, ready in [(ben, "Ready"), (mei, "準備好了"), (wei, "准备好了")]:
        await phone.tap(ready)
    for phone, top, commit in [(ben, "Top", "Commit"), (mei, "頭墩", "交牌"), (wei, "头墩", "交牌")]:
        await phone.set_hand()
        await expect(phone.locator(".setter")).to_contain_text(top)
        await phone.tap(commit)
    nets = dict(
        zip(["Ben", "美玲", "小伟"], await asyncio.gather(ben.net(), mei.net(), wei.net()), strict=True)
    )
    assert sum(nets.values()) == 0

    for tag, phone in players.items():
        await phone.locator(".bar > .icon-button").first.tap()
        await expect(phone.locator(".standings li")).to_have_count(3)
        assert await phone.standings() == nets
        await phone.locator(".item", has_text=wording(tag, "You")).filter(has=phone.locator(".avatar")).tap()
        await phone.tap(wording(tag, "Rename"))
        await phone.get_by_role("dialog").get_by_role("textbox").fill(" ")
        await phone.tap(wording(tag, "Save"))
        await expect(phone.locator(".toast")).to_have_text(CATALOGUES[tag]["error.bad_name.empty"])
        await phone.tap(wording(tag, "Close"))

    for phone, ledger, club in [
        (ben, "Ledger", "美玲’s club"),
        (mei, "帳本", "美玲的牌友會"),
        (wei, "账本", "美玲的牌友会"),
    ]:
        await phone.tap(ledger)
        await expect(phone.page).to_have_title(f"{ledger} · Twinboard")
        await expect(phone.locator(".bar")).to_contain_text(club)
        await expect(phone.locator(".lines tbody tr")).to_have_count(3)
    for tag, phone in players.items():
        await speaks(phone, tag)


async def test_the_switch_at_home_overrides_the_browser_for_good_and_keeps_a_typed_name(phones):
    phone = await phones.open(locale="zh-TW", size=(360, 640))
    await expect(phone.button("English")).to_be_in_viewport(ratio=1)
    await expect(phone.button("開一桌")).to_be_in_viewport(ratio=1)
    await check(phone)
    await phone.type("你的名字", "美玲")
    await switch(phone, "en")
    await expect(phone.get_by_label("Your name")).to_have_value("美玲")
    assert phone.url == f"{phones.url}/"

    await phone.reload()
    await expect(phone.button("English")).to_have_attribute("aria-pressed", "true")
    await phone.tap("New table")
    assert "language" not in await phone.get_by_label("Invite your friends").input_value() + phone.url


async def test_the_switch_on_the_join_page_keeps_the_invite_and_a_typed_name(phones, hall):
    party = await hall.party(1)
    route = f"#/t/{party.host.club}/{party.table}/{party.host.invite}"
    phone = await phones.open(f"?openExternalBrowser=1{route}")
    await phone.type("Your name", "小伟")
    await switch(phone, "zh-Hans")
    await phone.sees("Mei 的牌友会")
    await expect(phone.get_by_label("你的名字")).to_have_value("小伟")
    assert phone.url == f"{phones.url}/{route}"
    await phone.tap("加入")
    await party.host.until(party.table, lambda view: len(view.seats) == 2)
    await phone.reload()
    await speaks(phone, "zh-Hans")


async def test_the_switch_in_settings_keeps_a_half_set_hand(phones, hall):
    party = await hall.party(2)
    await party.deal()
    phone = await phones.at(party)
    await phone.tap_cards((await phone.dealt())[0])
    address, rows = phone.url, await phone.rows()
    await phone.tap("Menu", "Settings")
    await switch(phone, "zh-Hant")
    await expect(phone.button("交牌")).to_be_visible()
    assert (phone.url, await phone.rows()) == (address, rows)
    await phone.tap("邀請")
    assert "language" not in await phone.get_by_role("dialog").get_by_role("textbox").input_value()


async def test_a_clubs_default_name_follows_a_switch_before_the_club_answers(phones):
    phone = await phones.start("Mei")
    await phone.tap("Club", "Home")
    await phone.route_web_socket("**/ws/*", lambda _: None)
    await switch(phone, "zh-Hant")
    await phone.sees("Mei 的牌友會")


@pytest.mark.parametrize(("locale", "play"), [("en-GB", "Play against bots"), ("zh-CN", "人机对战")])
async def test_the_solo_clubs_names_follow_a_switch(phones, hall, locale, play):
    phone = await phones.open(locale=locale)
    await phone.tap(play)
    await phone.dealt()
    # The release stored the same.
    ((club, name),) = sql(hall.data, "SELECT id, name FROM clubs")
    assert name == "Solo games"
    assert ("You",) in sql(hall.data, "SELECT name FROM players")

    await phone.goto(f"{phones.url}/?language=zh-Hant#/c/{club}")
    await expect(phone.get_by_role("heading", level=1)).to_have_text("單人遊戲")
    await expect(phone.locator(".item .name")).to_contain_text(["你"])
    await expect(phone.get_by_text("You")).to_have_count(0)


async def test_names_that_friends_chose_are_never_translated(phones, hall):
    host = await hall.host("You")
    await host.request("rename_club", name="Solo games")
    phone = await phones.of(host, f"#/c/{host.club}", locale="zh-TW")
    await expect(phone.get_by_role("heading", level=1)).to_have_text("Solo games")
    await expect(phone.locator(".item .name")).to_have_text(["You"])


async def test_a_form_complains_in_the_pages_language_and_not_the_browsers(phones):
    phone = await phones.open("?language=zh-Hant")
    await phone.tap("開一桌")
    await phone.sees("這一欄還沒填。")
    await expect(phone.get_by_label("你的名字")).to_be_focused()
