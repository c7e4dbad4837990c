"""The pictures and the text that the ledger makes for a group chat."""

import json
import re
from base64 import b64decode
from datetime import UTC, datetime
from pathlib import Path

from playwright.async_api import expect

from tests.engine.test_notation import TEXT
from tests.support import ROOT
from twinboard.server import clock

CHINESE = json.loads((ROOT / "client_web/languages/zh-Hant.json").read_text(encoding="utf-8"))
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_NOTE_WHAT_IS_DRAWN = """
  const { fillText, fillRect } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    // Each picture begins with its background.
    fillRect(...place) { window.drawn = []; fillRect.apply(this, place); },
    fillText(text, ...place) { drawn.push(text); fillText.call(this, text, ...place); },
  });
"""
# The player cancels the first share.
_ADD_A_SHARE_SHEET = """() => {
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    shared.push(data);
    if (shared.length === 1) throw new DOMException("", "AbortError");
  };
}"""
_DESCRIBE_THE_SHARED_FILE = """async () => {
  const { files: [file], ...rest } = shared[1];
  const start = [...new Uint8Array(await file.slice(0, 8).arrayBuffer())];
  return { name: file.name, type: file.type, start, ...rest };
}"""


async def drawn(phone):
    """Every text on the latest picture, in the order that it was drawn."""
    await expect(phone.locator(".sharing img")).to_be_visible()
    return "|".join(await phone.evaluate("drawn"))


async def test_a_night_a_season_and_a_hand_are_drawn_saved_and_shared(phones, hall, monkeypatch):
    # It is already Saturday in Taipei, and still Friday's night.
    at = int(datetime(2026, 3, 6, 17, tzinfo=UTC).timestamp() * 1000)
    monkeypatch.setattr(clock, "now", lambda: at)
    mei = await hall.host("Mei")
    await mei.request("rename_club", name="週五牌友")
    await mei.request("set_zone", zone="Asia/Taipei")
    ben = await hall.friend(mei, "Ben")
    hand = (await mei.request("book", text=TEXT))["seq"]
    await ben.request("rename", name="阿哲")
    phone = await phones.of(
        mei, f"#/l/{mei.club}", locale="zh-TW", prepare=lambda page: page.add_init_script(_NOTE_WHAT_IS_DRAWN)
    )

    await phone.tap("分享")
    night = await drawn(phone)
    assert night.startswith("週五牌友|2026年3月6日")
    assert "|+4|本場第一|Mei|1|M|Mei|+4|2|阿|阿哲|−4|" in night
    assert "|4|阿哲給 Mei|" in night
    assert (
        await phone.locator(".sharing img").evaluate("image => image.decode().then(() => image.naturalWidth)")
        == 1080
    )

    assert not await phone.evaluate("isSecureContext")
    await expect(phone.locator(".sharing button")).to_have_text(["儲存圖片", "複製文字"])
    async with phone.expect_download() as saving:
        await phone.tap("儲存圖片")
    download = await saving.value
    assert download.suggested_filename == "twinboard-2026-03-06.png"
    shown = (await phone.locator(".sharing img").get_attribute("src")).removeprefix("data:image/png;base64,")
    assert Path(await download.path()).read_bytes() == b64decode(shown)  # noqa: ASYNC240 - one small file

    # The open sheet follows the ledger.
    await phone.evaluate(_ADD_A_SHARE_SHEET)
    nets = [{"player": mei.player, "points": -1500}, {"player": ben.player, "points": 1500}]
    await mei.request("enter_results", night="2026-02-27", nets=nets, key="last week")
    await expect(phone.locator(".sharing-text")).to_contain_text("+1,496")
    season = await drawn(phone)
    assert "|+1,496|戰績第一|阿哲|出席|奪冠|總分|1|阿|阿哲|+1,496|2 / 2|1|2|M|Mei|−1,496|2 / 2|1|" in season
    assert "|單場最高分|+1,500|阿哲|2026年2月27日|" in season

    await phone.tap("分享圖片", "分享圖片", "分享文字")
    assert await phone.evaluate(_DESCRIBE_THE_SHARED_FILE) == {
        "name": "twinboard-2026-02-27-2026-03-06.png",
        "type": "image/png",
        "start": list(PNG_SIGNATURE),
    }
    heading, dates, *figures = (await phone.evaluate("shared[2].text")).splitlines()
    assert heading == "週五牌友：從開始到現在"
    assert dates.startswith("2026/2/27～3/6")
    assert figures == ["", "阿哲 +1,496", "Mei −1,496", "", "分數這樣結清：", "Mei 給阿哲：1,496 分"]
    await expect(phone.get_by_text("沒辦法分享")).to_have_count(0)

    await mei.request("close_period", name="二月")
    await mei.request("void", seq=hand, reason="Misdeal")
    await expect(phone.locator(".sharing-text")).to_contain_text(CHINESE["ledger.transfers.closed"])
    await phone.goto(f"{phones.url}/#/l/{mei.club}/standings")
    await phone.tap("分享")
    note = await phone.locator("main .warning").inner_text()
    assert f"|{note}|" in await drawn(phone)
    await expect(phone.locator(".sharing-text")).to_contain_text(note)

    await phone.goto(f"{phones.url}/#/h/{mei.club}/{hand}")
    await expect(phone.locator(".felt")).to_be_visible()
    await expect(phone.locator(".bar")).to_contain_text(re.compile("2026年3月7日.*1:00.*3月6日的場次"))
    await phone.tap("分享")
    cards = await drawn(phone)
    assert "|已作廢|" in cards
    assert "|第 1 組|10|8|3|4|6|第 2 組|A|A|9|7|2|" in cards
    assert "|阿|阿哲|−4||A|頭墩|K|K|中墩|Q|J|10|8|尾墩|" in cards
