"""English respelled in Cyrillic. In a page that speaks it, whatever is in Latin letters has bypassed the catalogue."""

import json
import re
from pathlib import Path
from string import ascii_letters

from tests.browser.phones import Phone, Phones
from tests.support import ROOT, Guests

CLIENT = ROOT / "client_web"
ENGLISH = json.loads((CLIENT / "languages/en.json").read_text("utf-8"))
# Intl writes Bulgarian in Cyrillic, with English's two plurals. XA is the region for pseudo-languages.
TAG, LOCALE = "bg-XA", "bg"
_LETTERS = "абцдефгхижклмнопщрстувшчъз"
_RESPELLING = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
_WATCHER = Path(__file__).with_name("watcher.js")

SAME_IN_EVERY_LANGUAGE = {
    "products": r"Twinboard|Linux|Chrome|English",
    "addresses": r"https?://\S+|\w+\.test(:\d+)?",
    "files": r"\S+\.(csv|jsonl?)",
    "commands": r"twinboard( [a-z]+| --[a-z-]+| [A-Z]+)+|make (share|run ARGS=--lan)",
    "quoted from the terminal": r"Signed out as host\?",
    "cards": r"([2-9TJQKA]|10)[shdc]|X[12]|[JQKA]|Jk",
    "notation": r"game: [a-z27-]+|board:|s, h, d \w+ c",
    "time zones, as the browser lists them": r"GMT\S* · .+|UTC|[A-Z][a-z]+(/\w+)+",
    "hashes": r"[0-9a-f]{8,}",
}
_ALLOWED = re.compile(rf"(?<![A-Za-z])({'|'.join(SAME_IN_EVERY_LANGUAGE.values())})(?![A-Za-z])")


def pseudo(text):
    return text.translate(_RESPELLING)


def catalogue():
    def respelled(message):
        if isinstance(message, dict):
            return {form: respelled(text) for form, text in message.items()}
        return re.sub(r"(\{\w+\})|[^{]+", lambda part: part[1] or pseudo(part[0]), message)

    return {key: respelled(message) for key, message in ENGLISH.items()} | {"language.serves": LOCALE}


class Sightings:
    """All that the pages have shown."""

    def __init__(self):
        self._seen = set()

    async def watch(self, page):
        await page.expose_function("reportToTest", lambda kind, text: self._seen.add((kind, text)))
        await page.add_init_script(path=_WATCHER)

    def bare_texts(self):
        texts = (each for each in self._seen if each[0] != "route")
        return sorted((kind, text) for kind, text in texts if re.search("[A-Za-z]", _ALLOWED.sub("", text)))

    def unvisited_routes(self):
        table = re.search(
            r"const ROUTES = \{\n(.*?)\n\};", (CLIENT / "main.js").read_text("utf-8"), re.DOTALL
        )
        routes = {f"#/{name}" for name in re.findall(r'^  "?([\w-]*)"?:', table[1], re.MULTILINE)}
        return sorted(routes - self._of_kind("route"))

    def unopened_sheets(self):
        """By the keys of their titles. A sheet whose title is not a message, given in the call, is not known here."""
        sources = "".join(
            path.read_text("utf-8") for path in CLIENT.rglob("*.js") if "dist" not in path.parts
        )
        keys = set(re.findall(r'(?:open|confirm|prompt)Sheet\(\s*t\("([\w.]+)"', sources))
        return sorted(key for key in keys if not self._has_opened(ENGLISH[key]))

    def _has_opened(self, title):
        forms = [title] if isinstance(title, str) else title.values()
        patterns = (
            ".+".join(re.escape(pseudo(part)) for part in re.split(r"\{\w+\}", form)) for form in forms
        )
        return any(re.fullmatch(pattern, seen) for pattern in patterns for seen in self._of_kind("sheet"))

    def _of_kind(self, wanted):
        return {text for kind, text in self._seen if kind == wanted}


class PseudoPhone(Phone):
    """It is told what to look for in English, as any other is."""

    def button(self, start):
        return super().button(pseudo(start))

    def get_by_label(self, label, **options):
        return self.page.get_by_label(pseudo(label), **options)

    def get_by_text(self, text, **options):
        return self.page.get_by_text(pseudo(text), **options)

    async def sees(self, text):
        await super().sees(pseudo(text))

    async def type(self, label, text):
        await super().type(pseudo(label), pseudo(text))

    async def choose(self, group, option):
        await super().choose(pseudo(group), pseudo(option))

    async def visit(self, route):
        await self.page.evaluate("(route) => { location.hash = route }", route)

    async def look_into(self, *paths):
        """Opens each sheet by its taps, as in "Menu > Settings", and closes it."""
        for path in paths:
            await self.tap(*path.split(" > "))
            await self.close_sheet()

    async def close_sheet(self):
        await self.page.locator("dialog > header button").tap()


class PseudoPhones(Phones):
    def __init__(self, browser, server, sightings):
        super().__init__(browser, server)
        self.sightings = sightings

    async def open(self, address="", **options):
        phone = await super().open(address, locale=LOCALE, prepare=self.sightings.watch, **options)
        return PseudoPhone(phone.page)

    async def of(self, client, route, **options):
        return await self.open(route, storage={"clubs": {client.club: {"token": client.token}}}, **options)


class PseudoGuests(Guests):
    """Players whose names have no Latin letters."""

    async def host(self, name="Mei"):
        return await super().host(pseudo(name))

    async def friend(self, host, name):
        return await super().friend(host, pseudo(name))
