"""A Selenium browser for async tests. Every step waits for its effect, so a slow machine only takes longer."""

import asyncio
import json
import os
import time
from pathlib import Path

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.engines.drivers import PATIENCE_SECONDS

PHONE, SIDEWAYS, DESKTOP = (360, 640), (844, 390), (1280, 800)
_NOT_YET = (
    AssertionError,
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")
_FIND_CONTROL = """
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll("button:enabled, a, label")].find((control) =>
    !control.closest(".fresh") && (control.ariaLabel ?? control.textContent).startsWith(arguments[0]));
"""
_COLLECT_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
# Beside a size container and viewport units, WebKit can miss a resize and keep its old media queries.
_ADD_WIDTH_MARK = """
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@media (width = ${arguments[0]}px) { :root { --marked-width: ${arguments[0]} } }`);
  document.adoptedStyleSheets = [sheet];
  document.body.getBoundingClientRect();
"""
_MARKED_WIDTH = "return Number(getComputedStyle(document.documentElement).getPropertyValue('--marked-width'))"
_IS_STILL = """
  return document.getAnimations().every((each) =>
    each.playState !== "running" || each.effect.getTiming().iterations === Infinity);
"""


class Window:
    def __init__(self, engine, url):
        self.engine = engine
        self.driver = engine.driver
        self.url = url

    async def __aenter__(self):
        await self.resize(PHONE)
        return self

    async def __aexit__(self, *_):
        errors = await self.run("return window.errors ?? []")
        await asyncio.to_thread(self.driver.get, "about:blank")
        assert errors == []

    async def open(self, route="", member=None, theme="light"):
        """Load the client with empty storage, or signed in as a Python client's player."""
        saved = {"prefs": {"speed": "instant", "sound": False, "theme": theme}}
        if member:
            saved["clubs"] = {member.club: {"token": member.token, "name": "Club"}}
        await asyncio.to_thread(self.driver.get, f"{self.url}/healthz")
        await self.run("localStorage.clear()")
        await asyncio.to_thread(self.driver.delete_all_cookies)
        for key, value in saved.items():
            await self.run("localStorage.setItem(...arguments)", f"twinboard:{key}", json.dumps(value))
        await asyncio.to_thread(self.driver.get, f"{self.url}/{route}")
        await self.run(_COLLECT_ERRORS)

    async def go(self, route):
        await self.run("location.hash = arguments[0]", route)

    async def run(self, script, *arguments):
        return await asyncio.to_thread(self.driver.execute_script, script, *arguments)

    async def resize(self, size):
        def resized():
            self.engine.resize(*size)
            assert tuple(self.driver.execute_script("return [innerWidth, innerHeight]")) == size
            # Containers take their new size in one frame, and their contents in the next.
            self.driver.execute_async_script(
                "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
            )
            assert self.driver.execute_script(_MARKED_WIDTH) == size[0], "The media queries are stale."

        await self.run(_ADD_WIDTH_MARK, size[0])
        await _patiently(resized)

    async def tap(self, *names):
        for name in names:
            await _patiently(lambda name=name: self._control(name).click())

    async def tap_on(self, selector):
        await _patiently(lambda: self._settled(selector).click())

    async def drag(self, selector, target):
        def drag():
            start, end = self._settled(selector), self._settled(target)
            pointer = ActionChains(self.driver, duration=50)
            pointer.click_and_hold(start).move_by_offset(0, -12).move_to_element(end).release().perform()

        await _patiently(drag)
        # The page ignores clicks for a moment after a drag. Its timer fires before this one.
        await asyncio.to_thread(self.driver.execute_async_script, "setTimeout(arguments[0], 100)")

    async def type(self, label, text):
        field = f"//label[span='{label}']/*[self::input or self::textarea]"
        keys = text.replace("\n", Keys.ENTER)
        await _patiently(lambda: self.driver.find_element(By.XPATH, field).send_keys(keys))

    async def until(self, condition):
        def holds():
            assert self.driver.execute_script(f"return {condition}"), condition

        await _patiently(holds)

    async def sees(self, text):
        await self.until(f"document.body.innerText.includes({json.dumps(text)})")

    async def read(self, selector, attribute, count):
        """An attribute of each match, once there are that many."""

        def values():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            assert len(found) == count, selector
            return [element.get_attribute(attribute) for element in found]

        return await _patiently(values)

    async def download(self, button):
        """The name and the text of the file that a button offers."""
        return await asyncio.to_thread(self.engine.download, lambda: self._control(button).click())

    async def check(self, screen, main_button=None):
        """At each size, nothing overlaps or overflows, and the main button can be pressed."""

        def laid_out():
            assert self.driver.execute_script(_IS_STILL)
            button = main_button and self._control(main_button)
            faults = self.driver.execute_script(
                f"{_LAYOUT_FAULTS}; return layoutFaults(arguments[0])", button
            )
            assert faults == [], f"{screen} at {size}: {faults}"

        for size in (DESKTOP, SIDEWAYS, PHONE):
            await self.resize(size)
            try:
                await _patiently(laid_out)
            finally:
                if folder := os.environ.get("TWINBOARD_SCREENSHOTS"):
                    path = Path(folder, f"{self.engine.name}-{screen}-{size[0]}.png")
                    await asyncio.to_thread(self.driver.save_screenshot, path)

    def _control(self, name):
        control = self.driver.execute_script(_FIND_CONTROL, name)
        assert control, f"No enabled control starts with “{name}”."
        return control

    def _settled(self, selector):
        assert self.driver.execute_script(_IS_STILL)
        return self.driver.find_element(By.CSS_SELECTOR, selector)


async def _patiently(step):
    """Repeat a step until the page is ready for it. It runs in a thread, since the server shares the event loop."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return await asyncio.to_thread(step)
        except _NOT_YET:
            if time.monotonic() > deadline:
                raise
            await asyncio.sleep(0.1)
