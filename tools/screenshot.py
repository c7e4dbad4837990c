"""Plays a hand in Chromium and writes the README's picture: `python -m tools.screenshot`."""

import asyncio
import base64
import tempfile
from pathlib import Path
from typing import Any

from playwright.async_api import async_playwright

from tests.browser.phones import Phones, launch
from tests.support import ROOT, Hall
from twinboard.server.settings import Settings

FRAME = "<img style='width:300px;margin:8px;border-radius:18px' src='data:image/png;base64,{}'>"


async def play(hall: Any, phones: Any) -> list[bytes]:  # noqa: ANN401 - the test helpers are untyped
    party = await hall.party(6)
    phone = await phones.at(party, theme="dark", speed="slow", scale=2)
    await party.deal()
    await party.commit(party.players[2])
    await phone.tap_cards(*(await phone.dealt())[:2])
    shots = [await phone.screenshot()]
    await phone.tap_cards((await phone.dealt())[0])
    await phone.tap("Commit")
    await asyncio.gather(*map(party.commit, party.players[1:]))
    await phone.sees("The turns")
    shots.append(await phone.screenshot())
    await phone.tap("Skip")
    await phone.locator(".celebration").wait_for(state="detached")
    shots.append(await phone.screenshot())
    await phone.locator(".cell").nth(2).tap()
    return [*shots, await phone.screenshot()]


async def main(data: Path) -> None:
    async with async_playwright() as playwright, Hall(Settings(data=data)) as hall:
        browser = await launch(playwright)
        async with Phones(browser, hall) as phones:
            shots = await play(hall, phones)
        page = await browser.new_page(viewport={"width": 1264, "height": 666})
        frames = "".join(FRAME.format(base64.b64encode(shot).decode()) for shot in shots)
        await page.set_content(f"<body style='margin:0;display:flex'>{frames}")
        await page.screenshot(path=ROOT / "docs" / "screenshot.png", omit_background=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
