"""The cards on one line, in the groups that row breaks and labels make, without the remarks among them."""

import re

from msgspec import Struct

from twinboard.engine.cards import CARD, GAP_CHARACTERS, Card, Cards, end_of, spelled, unknown_card
from twinboard.engine.errors import NotationError, quoted, shortened
from twinboard.engine.reading.glance import count_cards, holds_set, is_only_cards
from twinboard.engine.reading.words import MARKS, ROW, ROW_BREAKS, row_of

_GAP = re.compile(f"[{GAP_CHARACTERS}]*")
_LABEL_GAP = re.compile(f"[:=>→{GAP_CHARACTERS}]*")
_ROW_BREAK = re.compile(f"[{ROW_BREAKS}]")
_BRACKETED = re.compile(r"[(\[【]([^()\[\]【】]*+)[)\]】]")
_COMMENT = re.compile(r"#.*|(?<=\s)// ?(?=[^\W\d]{3}|I ).*")
_PHRASE = re.compile(f"[^,;、\t{ROW_BREAKS}]*")
_MISTYPED_CARD = re.compile(r"(?:\d+\w{0,2}|[akqjtx]\w?|\w\d+)(?![\w'’])|jok|🃏", re.IGNORECASE | re.ASCII)
_BARE_MARK = re.compile(rf"\b(?:{'|'.join(MARKS)})\b", re.IGNORECASE)
# What may stand between rows on a line that has no slashes or labels, from the surest to the least.
_PAUSES = [re.compile(marks) for marks in ("\t", ";", r"[)\]}】]", r"\s[-−]|[‐-―]", "[,、]", "[-+.。·]")]


class Group(Struct):
    """`row` is from its label, if it has one. `gaps` holds the text before each card."""

    cards: list[Card] = []
    gaps: list[str] = []
    row: int | None = None


class Groups(Struct):
    groups: list[Group]
    marks: list[str]


def groups_in(text: str) -> Groups:
    """The text must be narrowed already."""
    text, marks = _without_remarks(text)
    groups, labels = [Group()], list[int]()
    labels_follow = False
    at = 0
    while (start := end_of(_GAP, text, at)) < len(text):
        group = groups[-1]
        if card := CARD.match(text, start):
            group.cards.append(spelled(card[0]))
            group.gaps.append(text[at:start])
            at = card.end()
        elif _ROW_BREAK.match(text, start):
            groups.append(Group())
            at = start + 1
        elif label := _row_label(text, start):
            at = end_of(_LABEL_GAP, text, label.end())
            labels_follow = labels_follow if labels else bool(group.cards) and _ends_with_label(text)
            labels.append(row_of(label))
            if labels_follow:
                group.row = labels[-1]
                groups.append(Group())
            else:
                groups.append(Group(row=labels[-1]))
        else:
            at = _end_of_remark(text, start, after_cards=bool(group.cards))
    if labels:
        groups = [group for group in groups if group.cards or group.row is not None]
    return Groups(groups, marks)


def split_at_pauses(group: Group) -> list[Cards]:
    """Its cards, parted where a tab, a comma or a dash stands between some of them but not most."""
    for pause in _PAUSES:
        starts = [at for at, gap in enumerate(group.gaps) if at and pause.search(gap)]
        if 1 <= len(starts) <= 3:
            ends = [*starts, len(group.cards)]
            return [tuple(group.cards[start:end]) for start, end in zip([0, *starts], ends, strict=True)]
    return [tuple(group.cards)]


def _without_remarks(text: str) -> tuple[str, list[str]]:
    marks: list[str] = []

    def kept(found: re.Match[str]) -> str:
        inside = found[1].strip().lower()
        if inside in MARKS:
            marks.append(MARKS[inside])
        elif is_only_cards(found[1]) or ROW.fullmatch(inside) or _is_mistyped_row(found[1]):
            return found[0]
        return " "

    return _COMMENT.sub("", _BRACKETED.sub(kept, text)), marks


def _is_mistyped_row(text: str) -> bool:
    words = text.replace(",", " ").split()
    return count_cards(text) > 0 and all(len(word) <= 3 and not word.isalpha() for word in words)


def _row_label(text: str, at: int) -> re.Match[str] | None:
    """A row's word is no label in a remark such as "top pair"."""
    if not (label := ROW.match(text, at)):
        return None
    after = end_of(_LABEL_GAP, text, label.end())
    follows = (pattern.match(text, after) for pattern in (CARD, _MISTYPED_CARD, _ROW_BREAK, ROW))
    return label if after == len(text) or ":" in text[label.end() : after] or any(follows) else None


def _ends_with_label(text: str) -> bool:
    *_, last = ROW.finditer(text)
    return end_of(_GAP, text, last.end()) == len(text)


def _end_of_remark(text: str, at: int, after_cards: bool) -> int:
    """Words may follow a row's cards, as long as nothing that counts could be lost with them."""
    end = end_of(_PHRASE, text, at)
    phrase = text[at:end]
    name, colon, _ = phrase.partition(":")
    if after_cards and name and colon and holds_set(text[at:]):
        raise NotationError(
            "no_label",
            f"{quoted(name)} needs a line of its own",
            why="shared_line",
            text=shortened(name),
        )
    is_joined = text[at - 1 : at].isalnum() and text[at].isascii() and text[at].isalnum()
    could_count = count_cards(phrase) or _MISTYPED_CARD.match(phrase) or _BARE_MARK.search(phrase)
    if not after_cards or is_joined or could_count:
        raise unknown_card(text, at)
    return end
