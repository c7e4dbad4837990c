"""Typing Chinese, where a word is spelled out in the field and then replaced by the characters that are picked."""

from urllib.parse import unquote

from playwright.async_api import expect

from tests.databases import sql
from tests.engine.test_notation import TEXT
from tests.support import eventually

KEY_CODES = {"Enter": 13, "Escape": 27}
INPUT_METHOD_KEY_CODE = 229
NOTE_COMPOSITIONS = """(field) => {
  window.compositions = [];
  for (const type of ["compositionstart", "compositionend"]) {
    field.addEventListener(type, () => compositions.push(type));
  }
}"""


class InputMethod:
    def __init__(self, phone, field, devtools):
        self.phone, self.field, self.devtools = phone, field, devtools

    @classmethod
    async def on(cls, phone, field):
        await field.focus()
        await field.evaluate(NOTE_COMPOSITIONS)
        return cls(phone, field, await phone.context.new_cdp_session(phone.page))

    async def spell(self, text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        await self.devtools.send("Input.imeSetComposition", {"text": text, **caret})

    async def pick(self, word):
        await self.devtools.send("Input.insertText", {"text": word})

    async def press(self, key, code=None):
        """The browser acts on it as on any key, unless the page stops that."""
        event = {"key": key, "code": key, "windowsVirtualKeyCode": code or KEY_CODES[key]}
        await self.devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r" * (key == "Enter"), **event}
        )
        await self.devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    async def write(self, spelling, word, meanwhile=None):
        """Composes a word, with the keys that an input method takes for itself, and checks that nothing broke in."""
        before = await self.field.input_value()
        await self.phone.evaluate("compositions.length = 0")
        await self.spell(spelling[:1])
        if meanwhile:
            await meanwhile()
        await self.spell(spelling)
        await self.press("Escape")
        await self.press("Enter")
        await expect(self.field).to_have_value(before + spelling)
        await self.pick(word)
        # Safari reports the key after the composition that it ended.
        await self.press("Enter", INPUT_METHOD_KEY_CODE)
        await expect(self.field).to_be_focused()
        await expect(self.field).to_have_value(before + word)
        assert await self.phone.evaluate("compositions") == ["compositionstart", "compositionend"]


def redraw_of(phone):
    """Each drawing of the page writes its title."""
    return lambda: phone.evaluate("""() => new Promise((done) => {
      new MutationObserver(done).observe(document.head, { childList: true, subtree: true });
      dispatchEvent(new Event("resize"));
    })""")


async def test_a_name_is_sent_only_by_an_enter_of_its_own(phones, hall):
    phone = await phones.open(locale="zh-TW")
    typing = await InputMethod.on(phone, phone.get_by_label("你的名字"))
    await typing.write("ㄇㄟˇ", "美", redraw_of(phone))
    await typing.write("ㄌㄧㄥˊ", "玲")
    await typing.press("Enter")
    await expect(phone.locator(".felt")).to_be_visible()
    assert sql(hall.data, "SELECT name FROM players") == [("美玲",)]


async def test_a_name_is_composed_on_the_join_page_while_others_arrive(phones, hall):
    host = await hall.host()
    phone = await phones.open(f"#/c/{host.club}/{host.invite}", locale="zh-CN")
    await phone.sees("Mei 的牌友会")

    async def another_joins():
        await hall.friend(host, "Ben")
        await expect(phone.locator(".roster li")).to_have_count(2)

    typing = await InputMethod.on(phone, phone.get_by_label("你的名字"))
    await typing.write("xiao wei", "小伟", another_joins)
    await typing.press("Enter")
    await eventually(lambda: sql(hall.data, "SELECT count(*) FROM players") == [(3,)])
    assert ("小伟",) in sql(hall.data, "SELECT name FROM players")


async def test_a_spelling_may_pass_the_limit_and_a_name_may_not(phones):
    phone = await phones.open()
    field = phone.get_by_label("Your name")
    await field.fill("美" * 38)
    typing = await InputMethod.on(phone, field)

    async def limit_is_lifted():
        assert await field.get_attribute("maxlength") is None

    await typing.write("peng you", "朋友", limit_is_lifted)
    assert await field.evaluate("field => field.validity.valid")
    await phone.keyboard.type("x")
    await expect(field).to_have_value("美" * 38 + "朋友")
    await typing.write("men", "們")
    assert await field.evaluate("field => field.validity.tooLong")


async def test_chat_is_composed_while_a_hand_is_dealt(phones, hall):
    party = await hall.party(2)
    phone = await phones.at(party)
    await phone.tap("Chat")

    async def table_moves_on():
        await party.deal()
        await party.commit(party.players[1])
        await party.players[1].request("chat", table=party.table, text="Hurry")
        await expect(phone.locator("dialog .line")).to_have_count(1)

    typing = await InputMethod.on(phone, phone.get_by_role("dialog").get_by_role("textbox"))
    await typing.write("deng yi xia", "等一下", table_moves_on)
    await typing.press("Enter")
    await expect(phone.locator("dialog .line")).to_contain_text(["Hurry", "等一下"])
    await expect(phone.locator("dialog .line")).to_have_count(2)
    await expect(typing.field).to_have_value("")
    await typing.press("Escape")
    await expect(phone.locator("dialog")).to_have_count(0)


async def test_a_reason_is_composed_in_a_sheet(phones, hall):
    party = await hall.party(2)
    await party.play()
    phone = await phones.of(party.host, f"#/h/{party.host.club}/1")
    await phone.tap("Entries", "Void this hand")
    typing = await InputMethod.on(phone, phone.get_by_label("Reason"))
    await typing.write("fa cuo pai", "發錯牌", redraw_of(phone))
    await typing.press("Enter")
    await phone.sees("VOIDED")
    await phone.goto(f"{phones.url}/#/l/{party.host.club}/hands")
    await phone.sees("“發錯牌”")


async def test_a_name_is_composed_in_the_scorekeepers_text(phones, hall):
    host = await hall.host()
    phone = await phones.of(host, f"#/k/{host.club}")
    await phone.choose("Enter the cards by", "Typing")
    before, after = TEXT.split("Ben")
    await phone.get_by_role("textbox").fill(before)
    typing = await InputMethod.on(phone, phone.get_by_role("textbox"))
    await typing.write("a ming", "阿明", redraw_of(phone))
    await phone.keyboard.insert_text(after)
    await phone.tap("Score", "Add 阿明 and book")
    await phone.sees("Booked as record 1.")


async def test_a_name_is_composed_in_the_desks_text(phones):
    phone = await phones.open("#/p")
    await phone.tap("Type a hand")
    before, after = TEXT.split("Ben")
    await phone.get_by_role("textbox").fill(before)
    typing = await InputMethod.on(phone, phone.get_by_role("textbox"))
    await typing.write("a ming", "阿明", redraw_of(phone))
    await phone.keyboard.insert_text(after)
    await phone.tap("Open")
    await expect(phone.button("Reveal")).to_be_visible()
    assert "阿明: Ad" in unquote(phone.url)
