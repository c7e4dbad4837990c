"""Browsers as players hold them: separate, with touch, and on an insecure origin as on a home network."""

import json
import os
import re
import shutil

from playwright.async_api import expect

HOST = "poker.test"
# Otherwise the machine's own would choose the page's language, and how lists and dates are written.
LOCALE = "en-GB"
PHONE, DESKTOP = (390, 844), (1280, 800)
ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
expect.set_options(timeout=15_000)


def chromium_path():
    names = ["chromium", "chromium-browser", "google-chrome", "chrome"]
    return os.environ.get("TWINBOARD_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def lightest_chromium_path():
    """The headless shell is the same engine with no windows, and takes half the time. It has no push or install."""
    return os.environ.get("TWINBOARD_CHROMIUM") or shutil.which("chromium-headless-shell") or chromium_path()


async def launch(playwright):
    return await playwright.chromium.launch(executable_path=lightest_chromium_path(), args=ARGUMENTS)


class Phone:
    def __init__(self, page):
        self.page = page

    def __getattr__(self, name):
        return getattr(self.page, name)

    def button(self, start):
        name = re.compile("^" + re.escape(start).replace("/", r"\/"))
        scope = self.page.locator("dialog[open], #app:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name)).first

    async def tap(self, *names):
        for name in names:
            await self.button(name).tap()

    async def sees(self, text):
        """Playwright would ignore case, and so find "Undone" at once in "can be undone"."""
        if isinstance(text, str):
            text = re.compile(r"\s+".join(map(re.escape, text.split())).replace("/", r"\/"))
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def type(self, label, text):
        await self.page.get_by_label(label, exact=True).fill(text)

    async def choose(self, group, option):
        await self.page.get_by_role("group", name=group).get_by_label(option, exact=True).tap()

    async def pick(self, **labels):
        """In the open sheet's drop-down lists, by their fields' names."""
        for name, label in labels.items():
            await self.locator(f"dialog[open] select[name={name}]").select_option(label=label)

    async def cards(self, where):
        return await self.page.locator(f"{where} [data-card]").evaluate_all(
            "all => all.map(c => c.dataset.card)"
        )

    async def rows(self):
        return [await self.cards(f".setter [data-row='{row}']") for row in range(3)]

    async def tap_cards(self, *cards):
        for card in cards:
            await self.page.locator(f".setter [data-card='{card}']").tap()

    async def dealt(self):
        await expect(self.page.locator(".tray")).to_be_visible()
        return await self.cards(".tray")

    async def set_hand(self):
        await self.tap_cards(*(await self.dealt())[:3])

    async def commit(self):
        await self.set_hand()
        await self.tap("Commit")

    async def net(self):
        return number(await self.page.locator(".total .points").inner_text())

    async def standings(self):
        lines = self.page.locator(".standings li")
        await expect(lines.first).to_be_visible()
        pairs = await lines.evaluate_all(
            "all => all.map(li => [...li.querySelectorAll('bdi, b')].map(e => e.textContent))"
        )
        return {name: number(net) for name, net in pairs}

    async def stored(self, key):
        return await self.evaluate("(key) => JSON.parse(localStorage.getItem(`twinboard:${key}`))", key)

    async def resize(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})


def number(text):
    return int(text.replace("−", "-").replace(",", ""))


class Phones:
    """Opens browsers on a server, and collects every error that they log."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.faults = []
        self._contexts = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for context in self._contexts:
            await context.close()

    @property
    def url(self):
        return self.server.url.replace("127.0.0.1", HOST)

    async def open(
        self,
        address="",
        size=PHONE,
        storage=(),
        prepare=None,
        motion="reduce",
        scale=1,
        timezone="UTC",
        locale=LOCALE,
        **prefs,
    ):
        saved = {"prefs": {"speed": "instant", **prefs}, **dict(storage)}
        items = [{"name": f"twinboard:{key}", "value": json.dumps(value)} for key, value in saved.items()]
        context = await self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            timezone_id=timezone,
            locale=locale,
            reduced_motion=motion,
            device_scale_factor=scale,
            storage_state={"cookies": [], "origins": [{"origin": self.url, "localStorage": items}]},
        )
        self._contexts.append(context)
        context.set_default_timeout(15_000)
        page, origins = await context.new_page(), (self.url, self.server.url, "blob:")
        page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        page.on("console", self._note)
        page.on("request", lambda request: request.url.startswith(origins) or self.faults.append(request.url))
        if prepare:
            await prepare(page)
        await page.goto(address if address.startswith("http") else f"{self.url}/{address}")
        return Phone(page)

    async def start(self, name, **options):
        phone = await self.open(**options)
        await phone.type("Your name", name)
        await phone.tap("New table")
        await phone.sees("Invite your friends")
        return phone

    async def join(self, link, name, **options):
        phone = await self.open(link, **options)
        await phone.type("Your name", name)
        await phone.tap("Join")
        await expect(phone.locator(".felt")).to_be_visible()
        return phone

    async def of(self, client, route, **options):
        """A browser signed in as a Python client's player."""
        storage = {"clubs": {client.club: {"token": client.token, "name": "Club"}}}
        return await self.open(route, storage=storage, **options)

    async def at(self, party, seat=0, **options):
        client = party.players[seat]
        phone = await self.of(client, f"#/t/{client.club}/{party.table}", **options)
        await expect(phone.locator(".felt")).to_be_visible()
        return phone

    def _note(self, message):
        # Chromium itself logs each attempt to reach a server that a test has stopped.
        if message.type in ("error", "warning") and not message.text.startswith("WebSocket connection to"):
            self.faults.append(message.text)
