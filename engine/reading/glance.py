"""Quick tests of whether text holds cards, which decide what kind of line it is before it is read."""

import re
from functools import lru_cache

from twinboard.engine.cards import CARD, CARD_PATTERN, GAP_CHARACTERS
from twinboard.engine.characters import RECENT_LINES
from twinboard.engine.reading.words import ROW, ROW_BREAKS

SMALLEST_SET = 7
DATE_OR_LINK = re.compile(r"\b\d{1,4}/\d\d?/\d{1,4}|https?://\S+")

_GAPS = f"[{ROW_BREAKS}{GAP_CHARACTERS}]*+"
# Cards that are a whole word, so that "Ash" and "Adam" hold none.
_RUN = rf"(?<![A-Za-z0-9])(?:{CARD_PATTERN}){{1,17}}+(?![A-Za-z0-9])"
_ROW_LABEL = rf"(?<![^\W\d])(?i:{ROW.pattern})[:=]?"
_RUNS = re.compile(_RUN)
_FIRST_CARDS = re.compile(rf"(?:{_ROW_LABEL}[:={GAP_CHARACTERS}]{{0,6}})?{_RUN}")
_OPENING = re.compile(rf"{_GAPS}(?:{_ROW_LABEL}[:={GAP_CHARACTERS}]*+)?{_RUN}")
_ONLY_CARDS = re.compile(rf"{_GAPS}(?:(?:{CARD_PATTERN}){_GAPS})*+")
_ROW_BREAK = re.compile(f"[{ROW_BREAKS}]")
_NEAR_CARD = re.compile(r"[akqjtx\d].{0,2}|.\d+", re.IGNORECASE)
_RANKS_ALONE = re.compile(r"\b(?:[AKQJT2-9]|10)+\b")
_ROW_LABELS = re.compile(_ROW_LABEL)


@lru_cache(maxsize=RECENT_LINES)
def count_cards(text: str) -> int:
    return sum(len(CARD.findall(run)) for run in _RUNS.findall(text))


def count_row_breaks(text: str) -> int:
    return len(_ROW_BREAK.findall(text))


def holds_set(text: str) -> bool:
    """Whether it seems to be all of a player's rows, even with a card mistyped."""
    cards = count_cards(text)
    return cards >= SMALLEST_SET or (cards > 0 and count_row_breaks(text) >= 2)


def is_only_cards(text: str) -> bool:
    return bool(_ONLY_CARDS.fullmatch(text))


def opens_with_cards(text: str) -> bool:
    """A row's label may come before them."""
    return bool(_OPENING.match(text))


def is_mostly_cards(text: str) -> bool:
    return opens_with_cards(text) or holds_set(text) or count_cards(text) * 2 >= len(text.split())


def is_talk(text: str) -> bool:
    """Words that are not an attempt at cards. One card may be among them, as "as" and "ah" are cards."""
    text = DATE_OR_LINK.sub("date", text)
    cards, ranks = count_cards(text), "".join(_RANKS_ALONE.findall(text))
    if cards > 1 or count_row_breaks(text) > 1 or (len(ranks) >= SMALLEST_SET and not ranks.isdigit()):
        return False
    if not cards or not opens_with_cards(text):
        return bool(text.strip())
    unremarked = text.partition("(")[0].partition("#")[0]
    is_row = is_only_cards(unremarked) or all(map(_NEAR_CARD.fullmatch, unremarked.split()))
    return not is_row and not has_row_label(text)


def has_row_label(text: str) -> bool:
    return bool(_ROW_LABELS.search(text))


def first_cards_at(text: str) -> int | None:
    """Where the first cards start, or the row's label that is before them."""
    found = _FIRST_CARDS.search(text)
    return found.start() if found else None
