"""Runs the web client's unit tests in Chromium. They import its sources, and need no server."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.phones import HOST
from tests.support import ROOT

MESSAGES = json.loads((ROOT / "client_web/languages/en.json").read_text("utf-8"))
CATALOGUE = json.dumps({"names": {"en": "English"}, "messages": MESSAGES})
PAGE = f"""<!doctype html><html lang="en"><meta charset="utf-8">
<script type="application/json" id="language">{CATALOGUE}</script>"""
RUN = """async (name) => {
  await import(`/tests/browser/units/${name}`);
  return (await import("/tests/browser/units/harness.js")).runTests();
}"""


async def from_the_checkout(route):
    if path := urlsplit(route.request.url).path.lstrip("/"):
        await route.fulfill(path=ROOT / path, content_type="text/javascript")
    else:
        await route.fulfill(body=PAGE, content_type="text/html")


async def evaluate(browser, script, argument):
    async with await browser.new_page() as page:
        await page.route("**/*", from_the_checkout)
        await page.goto(f"http://{HOST}/")
        return await page.evaluate(script, argument)


@pytest.mark.parametrize("name", sorted(file.name for file in Path(__file__).parent.glob("*.test.js")))
async def test_unit(browser, name):
    outcomes = await evaluate(browser, RUN, name)
    assert outcomes
    failures = [f"{test}\n{failure}" for test, failure in outcomes.items() if failure]
    assert not failures, "\n\n".join(failures)
