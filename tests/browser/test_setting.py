import pytest
from playwright.async_api import expect

from tests.browser.phones import Phone
from tests.databases import sql
from tests.support import as_dealt, eventually


@pytest.fixture
async def party(hall):
    party = await hall.party(2)
    await party.deal()
    return party


async def committed_rows(party):
    view = await party.host.until(party.table, lambda view: view.placed)
    return [list(row) for row in view.placed]


async def test_three_taps_set_a_hand_and_two_more_swap(phones, party):
    phone = await phones.at(party)
    hand = await phone.dealt()
    await expect(phone.button("Commit")).to_be_disabled()
    await phone.tap_cards(hand[6], hand[0], hand[3])
    top, middle, bottom = await phone.rows()
    assert (top, middle, set(bottom)) == ([hand[6]], [hand[0], hand[3]], {hand[1], hand[2], hand[4], hand[5]})

    await phone.tap_cards(hand[6], hand[0])
    assert (await phone.rows())[:2] == [[hand[0]], [hand[6], hand[3]]]
    await phone.tap("Undo", "Undo")
    assert await phone.rows() == [[hand[6]], [hand[0]], []]
    await phone.tap_cards(hand[1])
    rows = await phone.rows()
    await phone.tap("Commit")
    assert await committed_rows(party) == rows


async def test_a_finger_drags_cards_to_rows_onto_each_other_and_back(phones, party):
    phone = await phones.at(party, motion="no-preference")
    first, second, *_ = await phone.dealt()
    touch = await phone.context.new_cdp_session(phone.page)

    async def drag(card, target):
        await phone.locator(f"[data-card='{card}']").hover()
        boxes = [await phone.locator(where).bounding_box() for where in (f"[data-card='{card}']", target)]
        start, end = ({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes)
        for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
            await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await expect(phone.locator(".setter [style*='translate']")).to_have_count(0)

    await drag(first, "[data-row='2'] p")
    await drag(second, "[data-slot='0']")
    assert await phone.rows() == [[second], [], [first]]
    await drag(first, f"[data-card='{second}']")
    assert await phone.rows() == [[first], [], [second]]
    await drag(first, ".tray")
    assert await phone.rows() == [[], [], [second]]


async def test_the_keyboard_alone_plays_a_whole_hand(phones, party, hall):
    phone = await phones.at(party)
    by_rank = await phone.dealt()
    await phone.keyboard.press("s")
    hand = await phone.dealt()
    assert sorted(hand) == sorted(by_rank)
    assert [card[1] for card in hand] == sorted((card[1] for card in hand), key="shcd".index)

    for key in ("7", "u", "2", "1", "ArrowRight", "Enter"):
        await phone.keyboard.press(key)
    rows = await phone.rows()
    assert (rows[0], rows[1][0], len(rows[2])) == ([hand[1]], hand[0], 4)
    await phone.keyboard.press("Enter")
    assert await committed_rows(party) == rows

    await party.commit(party.players[1])
    await expect(phone.button("Next hand")).to_be_focused()
    await expect(phone.locator(".fresh")).to_have_count(0)
    for key in ("Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter"):
        await phone.keyboard.press(key)
    await phone.sees("Board 2 · bottom")
    await phone.keyboard.press("Escape")
    await expect(phone.get_by_label("Whose results")).to_be_focused()
    assert sql(hall.data, "SELECT count(*) FROM records") == [(1,)]


async def test_a_draft_follows_the_player_to_another_tab_and_device(phones, party):
    phone = await phones.at(party)
    await phone.dealt()
    tab = Phone(await phone.context.new_page())
    await tab.goto(phone.url)
    await tab.dealt()
    await phone.set_hand()
    for other in (tab, await phones.at(party)):
        await other.sees("Tap two cards to swap")
        assert await other.rows() == await phone.rows()


async def test_an_untouched_device_that_reconnects_leaves_the_draft_alone(phones, hall, party):
    idle = await phones.at(party)
    await idle.dealt()
    rows = as_dealt(party.host.tables[party.table].cards)
    await party.host.request(
        "draft", table=party.table, hand=1, top=rows.top, middle=rows.middle, bottom=rows.bottom
    )
    await hall.restart()
    await eventually(
        lambda: hall.app.site.replies["standings", "ok"] and hall.app.site.replies["chat_log", "ok"]
    )
    assert (await (await hall.again(party.host)).watch(party.table)).draft == rows
