"""The join page and the club's page, for those who change language or type with an input method."""

from playwright.async_api import expect

from tests.databases import sql


async def test_what_was_entered_on_the_join_page_outlasts_a_change_of_language(phones, hall):
    party = await hall.party(1)
    link = f"#/t/{party.host.club}/{party.table}/{party.host.invite}"
    phone = await phones.open(link, size=(360, 640), name="Someone earlier")
    await phone.type("Your name", "美玲")
    await phone.get_by_label("Just watch").check()
    await expect(phone.button("繁體中文")).to_be_in_viewport(ratio=1)
    await phone.tap("繁體中文")
    await phone.sees("加入 Mei 的牌友會")
    await expect(phone.get_by_label("你的名字")).to_have_value("美玲")
    await expect(phone.get_by_label("只觀戰")).to_be_checked()
    assert await phone.evaluate("localStorage.getItem('twinboard:join-draft')") is None


async def test_a_half_composed_character_leaves_the_list_of_players_alone(phones, hall):
    host = await hall.host()
    for name in ("陳美玲", "陳大文", "林志明", "Ana", "Ben", "Raj"):
        await host.request("add_player", name=name)
    phone = await phones.open(f"#/c/{host.club}/{host.invite}", locale="zh-TW")
    names, field = phone.locator(".roster .name"), phone.get_by_label("你的名字")
    await expect(names).to_have_count(7)
    keyboard = await phone.context.new_cdp_session(phone.page)

    async def compose(text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        await keyboard.send("Input.imeSetComposition", {"text": text, **caret})

    await field.fill("陳")
    await compose("ㄇㄟ")
    await expect(field).to_have_value("陳ㄇㄟ")
    await expect(names).to_have_count(2)
    await keyboard.send("Input.insertText", {"text": "美"})
    await expect(names).to_have_text(["陳美玲"])
    await compose("ㄏㄨㄚ")
    await keyboard.send("Input.insertText", {"text": "華"})
    await expect(field).to_have_value("陳美華")
    await expect(names).to_have_count(7)


async def test_saving_a_default_name_untouched_keeps_it_a_default(phones, hall):
    host = await hall.host()
    phone = await phones.of(host, f"#/c/{host.club}", locale="zh-TW")
    await phone.tap("更改牌友會名稱")
    await expect(phone.get_by_label("名稱", exact=True)).to_have_value("Mei 的牌友會")
    await phone.tap("儲存")
    await expect(phone.locator("dialog")).to_have_count(0)
    assert sql(hall.data, "SELECT name FROM clubs") == [("Mei’s club",)]


async def test_an_alarm_is_worded_in_the_language_of_the_day(phones, hall):
    host = await hall.host()
    receipts = {"club": host.club, "public_key": "", "receipts": [{"seq": 7, "hash": "00" * 32}], "known": []}
    storage = {"clubs": {host.club: {"token": host.token}}, f"receipts:{host.club}": receipts}
    phone = await phones.open(f"#/c/{host.club}", storage=storage)
    await expect(phone.locator(".alarm")).to_contain_text("Record 7, which this device saw settled")
    await phone.goto(f"{phones.url}/?language=zh-Hant#/c/{host.club}")
    await expect(phone.locator(".alarm")).to_contain_text("這台裝置看過第 7 筆結算")
