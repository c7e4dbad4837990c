"""The desk's library: saving, notes, search, links, and moving it to another device."""

from urllib.parse import quote

from playwright.async_api import expect

from tests.browser.audit import check
from tests.browser.phones import Phone
from tests.engine.test_notation import TEXT

NOTE = "<b>頭墩</b> next time"
POSITION = "Me: / 9c 9d / Ah Kh Qh\nBen: Ks / 4c 5c / 8d 8s\nhand: Qs Qd 2h"
WATCH_COPIES = "addEventListener('copy', ({ target }) => { window.copied = target.value })"


async def choose_file(phone, content):
    await phone.get_by_label("Import").set_input_files(
        {"name": "hands", "mimeType": "text/plain", "buffer": content}
    )


async def copied_link(phone):
    await phone.evaluate(WATCH_COPIES)
    await phone.tap("Copy link")
    return await phone.evaluate("window.copied")


async def test_hands_are_saved_found_shared_and_moved(phones, hall):
    party = await hall.party(3)
    await party.deal()
    for player in party.players:
        await party.commit(player)
    ben = party.players[1]
    [record] = (await ben.request("history"))["records"]
    phone = await phones.of(ben, f"#/h/{ben.club}/{record['seq']}")
    real_net = await phone.net()
    await phone.tap("Save this hand")
    await phone.type("Tags", "real")
    await phone.get_by_role("button", name="Save", exact=True).tap()
    await phone.sees("Saved in the practice desk's library")
    await phone.net()

    options = quote('{"row_points":[1,1,9]}')
    await phone.goto(f"{phones.url}/#/p/taiwanese/Ah Kh Qh Jh 9c 9d 2s/players=3&dead=5s&options={options}")
    await phone.tap("Save this hand", "Note and tags")
    await phone.get_by_role("textbox", name="Note").focus()
    keyboard = await phone.context.new_cdp_session(phone.page)
    await keyboard.send("Input.imeSetComposition", {"text": "ㄊㄡ", "selectionStart": 2, "selectionEnd": 2})
    await keyboard.send("Input.insertText", {"text": NOTE})
    await phone.tap("Save")
    other_tab = await phone.context.new_page()
    await other_tab.goto(f"{phones.url}/#/p/library")
    await expect(other_tab.locator(".saved-hand")).to_have_count(2)
    unplayed_link = await copied_link(Phone(other_tab))
    await phone.tap_cards("9d", "2s", "9c")
    await phone.tap("Reveal")
    net = await phone.net()
    await expect(other_tab.locator(".saved-hand").first.get_by_role("group", name="top")).to_be_visible()

    await phone.tap("Practice desk", "Open the library")
    await phone.sees(NOTE)
    await check(phone)
    await phone.tap("real")
    await expect(phone.locator(".saved-hand")).to_have_count(1)
    real_link = await copied_link(phone)
    await phone.tap("real")
    await phone.type("Search the library", "A♥ 頭墩")
    await phone.tap("Remove")
    await phone.sees("No saved hand matches.")
    await phone.tap("Undo")
    await phone.sees(NOTE)
    async with phone.expect_download() as download:
        await phone.tap("Export")
    exported = (await (await download.value).path()).read_bytes()

    friend = await phones.open(unplayed_link)
    await expect(friend.button("Reveal")).to_be_disabled()
    await friend.tap_cards("9d", "2s", "9c")
    await friend.tap("Reveal")
    assert await friend.net() == net
    await friend.tap("Save this hand")
    await friend.goto(real_link)
    await expect(friend.button("Reveal")).to_be_enabled()
    assert len(await friend.stored("desk-tried")) == 2, "A set that is already laid out is no first try."
    await friend.tap("Reveal")
    assert await friend.net() == real_net
    await friend.tap("Practice desk", "Open the library")
    await choose_file(friend, exported)
    await friend.sees("Imported: 1 new, 1 updated, 0 here already.")
    await friend.sees(NOTE)
    await choose_file(friend, f"{TEXT}---\nMei: Ah Ah".encode())
    await friend.sees("Nothing was imported.")
    await choose_file(friend, f"{TEXT}---\n{POSITION}\n---\n{TEXT}".replace("\n", "\r\n").encode("utf-16"))
    await friend.sees("Imported: 2 new, 0 updated, 1 here already.")
    for new, known in [(1, 0), (0, 1)]:
        await choose_file(friend, b"Ah Kh Qh Jh 9c 9d 3s")
        await friend.sees(f"Imported: {new} new, 0 updated, {known} here already.")
