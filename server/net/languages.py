"""The web client's catalogues of messages, and which of them a visitor is sent."""

import html
import re
from collections.abc import Iterable, Mapping
from importlib.resources.abc import Traversable
from typing import TypeAlias
from urllib.parse import parse_qs

import msgspec
from websockets.http11 import Request

FOLDER = "languages"
DEFAULT = "en"
# These areas of a catalogue are for the ledger and the desk alone, so a page fetches them when one is opened.
LATER_AREAS = (
    "desk.",
    "error.already_voided",
    "error.bad_file",
    "error.bad_import",
    "error.bad_option.no_value",
    "error.bad_results",
    "error.bad_season",
    "error.duplicate_card.earlier_line",
    "error.duplicate_name",
    "error.line_too_long",
    "error.many_deals",
    "error.no_deal",
    "error.no_label",
    "error.second_game",
    "error.unknown_card",
    "error.unknown_upload",
    "error.unknown_zone",
    "error.wrong_boards.typed",
    "error.wrong_hand_size.",
    "error.wrong_row_size.placed",
    "error.wrong_rows",
    "import.",
    "ledger.",
    "lesson.",
    "picture.",
    "record.",
    "totals.",
    "scorekeeper.",
)
_COOKIE = "twinboard-language"
_COOKIE_SECONDS = 400 * 24 * 3600
_COOKIE_VALUE = re.compile(rf"(?:^|;) *{_COOKIE}=([\w-]+)")
_WANTED = re.compile(r" *([a-z0-9-]{1,35}) *(?:; *q=([01](?:\.\d{0,3})?))? *")
_MOST_WANTED = 30
_MESSAGE_IN_PAGE = re.compile(r"\{\{([\w.]+)\}\}")

# A message is a sentence, or one for each plural category.
Catalogue: TypeAlias = dict[str, str | dict[str, str]]


class Languages:
    """Each is one file, named by its BCP 47 tag. Its `language.serves` lists other tags whose readers it suits."""

    def __init__(self, root: Traversable) -> None:
        files = sorted((root / FOLDER).iterdir(), key=lambda file: file.name)
        self.catalogues: dict[str, Catalogue] = {
            file.name.removesuffix(".json"): msgspec.json.decode(file.read_text("utf-8-sig"))
            for file in files
            if file.name.endswith(".json")
        }
        self._serving = {
            served.lower(): tag
            for tag, catalogue in self.catalogues.items()
            for served in [tag, *str(catalogue["language.serves"]).split()]
        }

    def chosen_by(self, request: Request) -> str | None:
        """The language that the player picked: just now in the address, or earlier."""
        in_address = parse_qs(request.path.partition("?")[2]).get("language", [])
        in_cookie = _COOKIE_VALUE.findall(";".join(request.headers.get_all("Cookie")))
        return next((tag for tag in in_address + in_cookie if tag in self.catalogues), None)

    def preferred_by(self, request: Request) -> str:
        """The first of the browser's languages that has a catalogue."""
        wanted = _by_preference(",".join(request.headers.get_all("Accept-Language")))
        return best_match(wanted, self._serving) or DEFAULT

    def worded(self, page: str, tag: str) -> str:
        """The page with its `{{…}}` filled in."""
        messages = self._messages(tag) | {"language.tag": tag}
        return _MESSAGE_IN_PAGE.sub(lambda found: html.escape(str(messages[found[1]])), page)

    def for_page(self, tag: str) -> bytes:
        """JSON with the messages that a page starts with, and the names of all the languages."""
        names = {other: catalogue["language.name"] for other, catalogue in self.catalogues.items()}
        first = {key: text for key, text in self._messages(tag).items() if not key.startswith(LATER_AREAS)}
        return msgspec.json.encode({"names": names, "messages": first})

    def for_later(self, tag: str) -> bytes:
        """JSON with the rest of the messages."""
        return msgspec.json.encode(
            {key: text for key, text in self._messages(tag).items() if key.startswith(LATER_AREAS)}
        )

    def _messages(self, tag: str) -> Catalogue:
        """English fills the gaps, so that a translation can be tried before it is finished."""
        return self.catalogues[DEFAULT] | self.catalogues[tag]


def cookie_for(tag: str) -> str:
    """The server sets it, because Safari keeps a script's cookie for only a week."""
    return f"{_COOKIE}={tag}; Max-Age={_COOKIE_SECONDS}; Path=/; SameSite=Lax; HttpOnly"


def best_match(wanted: Iterable[str], serving: Mapping[str, str]) -> str | None:
    """Each wanted tag is shortened until it is served, so zh-hans-hk tries zh-hans and then zh."""
    for tag in wanted:
        parts = tag.split("-")
        for length in range(len(parts), 0, -1):
            if found := serving.get("-".join(parts[:length])):
                return found
    return None


def _by_preference(header: str) -> list[str]:
    offers = filter(None, map(_WANTED.fullmatch, header.lower().split(",", _MOST_WANTED)[:_MOST_WANTED]))
    weighted = [(offer[1], float(offer[2] or 1)) for offer in offers]
    return [tag for tag, weight in sorted(weighted, key=lambda offer: -offer[1]) if weight]
