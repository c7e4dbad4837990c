"""Where a line's label ends and its cards begin, and the name and marks in a label."""

import re

from twinboard.engine.cards import CARD
from twinboard.engine.characters import folded, narrowed, plain
from twinboard.engine.reading import glance
from twinboard.engine.reading.words import BOARD, DEAD, HAND, MARKS, ROW

_QUOTED = re.compile(r'["“](.+)["”]')
_QUOTED_LABEL = re.compile(r' *["“].+["”](?: *\([^()]{1,40}\))* *(?=:)')
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_SHORTCODE = re.compile(r":(?:club|diamond|heart|spade)(?:s|_suit)?:", re.IGNORECASE)
_LAST_WORD_ROW = re.compile(rf"(?:(?<![^\s(,-])|(?=.[墩道]))(?:{ROW.pattern})\)? *$", re.IGNORECASE)
_KEYWORD = re.compile(
    rf"[\s|\"]*(?:{BOARD.pattern}|{HAND.pattern}|{DEAD.pattern})(?=[\s,;|=\"–—-])", re.IGNORECASE
)
_CELL = re.compile(r"[\s|]*+[^\t|]+(?=[\t|])")
_AROUND_NAME = " \t,，;|=-–—→>[("
_LONGEST_MARK = 40


def split_at_colon(text: str) -> tuple[str, str] | None:
    """The label as typed, and the narrowed text after it. A name may hold colons, and so may rows and remarks."""
    narrow = folded(text)
    if found := _QUOTED_LABEL.match(narrow):
        return _tidy(text[: found.end()]), narrowed(text[found.end() + 1 :])
    narrow = without_shortcodes(narrow)
    colons = [at for at, character in enumerate(narrow) if character == ":"]
    if not colons:
        return None
    end = _label_end(narrow, colons)
    label, value = narrow[:end], narrow[end + 1 :]
    if (row := _LAST_WORD_ROW.search(label)) and _is_first_row(value):
        return _tidy(text[: row.start()].rstrip(_AROUND_NAME + ":：")), narrowed(text[row.start() :])
    if glance.holds_set(label) and not glance.holds_set(value):
        return None
    # Markdown's bold often closes after the colon.
    closing = "**" if label.startswith("**") and value.startswith("**") else ""
    return _tidy(text[:end] + closing), narrowed(text[end + 1 :])


def split_at_cards(text: str) -> tuple[str, str]:
    """As `split_at_colon`, for a line that has none. The label is empty unless what follows is a set or a row."""
    narrow = folded(text)
    if keyword := _KEYWORD.match(narrow):
        return _tidy(text[: keyword.end()].strip(_AROUND_NAME + '"')), narrowed(text[keyword.end() :]).lstrip(
            " |="
        )
    cell = _CELL.match(narrow)
    start = cell.end() if cell and not glance.count_cards(cell[0]) else glance.first_cards_at(narrow)
    if start and not glance.opens_with_cards(narrow):
        value = narrowed(text[start:])
        if glance.holds_set(value) or ROW.match(value):
            label = text[:start].removesuffix('"') if text.count('"', 0, start) % 2 else text[:start]
            return _tidy(label.removesuffix("'").strip(_AROUND_NAME)), value
    return "", narrowed(text)


def without_shortcodes(text: str) -> str:
    """The text at the same length, with a symbol in place of each `:spades:` that is part of a card."""

    def symbol(found: re.Match[str]) -> str:
        start, end = found.span()
        if CARD.fullmatch(text, max(start - 1, 0), end) or CARD.fullmatch(text, max(start - 2, 0), end):
            return "♠".ljust(end - start)
        return "♠".rjust(end - start) if CARD.match(text, start) else found[0]

    return _SHORTCODE.sub(symbol, text)


def name_in(label: str) -> tuple[str, list[str]]:
    """The name without its quotes, and the marks in brackets that followed it."""
    marks, end = [], len(label)
    while (start := max(label.rfind(bracket, max(1, end - _LONGEST_MARK), end) for bracket in "(（")) > 0:
        bracketed = plain(label[start:end]).lower().replace(" ", "")
        if not bracketed.endswith(")") or not (mark := MARKS.get(bracketed[1:-1])):
            break
        marks.append(mark)
        end = start - 1 if label[start - 1] == " " else start
    found = _QUOTED.fullmatch(label[:end])
    return found[1] if found else label[:end], marks


def _label_end(text: str, colons: list[int]) -> int:
    """The first colon that cards follow, or the last if there are only cards after it and none before."""
    if glance.is_only_cards(text[colons[-1] + 1 :]) and glance.count_cards(text[: colons[-1]]) < 2:
        is_row = glance.count_row_breaks(text[colons[-1] :]) < 2 and len(colons) > 1
        if not is_row:
            return colons[-1]
    for colon, following in zip(colons, [*colons[1:], len(text)], strict=True):
        part = text[colon + 1 : following]
        if glance.opens_with_cards(part) or glance.count_cards(part) > 1 or ROW.fullmatch(part.strip()):
            return colon
    return colons[-1]


def _is_first_row(value: str) -> bool:
    """Whether a row's word before this text is its label, rather than the end of a name such as Big Top."""
    if ROW.match(value.strip()) or not value.strip():
        return False
    if glance.is_only_cards(value):
        return glance.count_row_breaks(value) < 2 and not glance.holds_set(value)
    return not glance.holds_set(value) or len(ROW.findall(value)) >= 2


def _tidy(label: str) -> str:
    label = " ".join(label.split()).strip("\ufeff\u200b\u200e").strip()
    bold = _BOLD.fullmatch(label)
    return bold[1] if bold else label
