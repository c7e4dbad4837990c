"""Gathers a deal's lines under their labels: a player, a board or a setting."""

import re

from msgspec import Struct

from twinboard.engine.characters import folded, narrowed, plain
from twinboard.engine.errors import NotationError, quoted, shortened
from twinboard.engine.reading import glance, words
from twinboard.engine.reading.labels import split_at_cards, split_at_colon, without_shortcodes
from twinboard.engine.reading.lines import Line, lines_by_deal
from twinboard.engine.reading.prefixes import after_stamp, sender_above, without_bullet
from twinboard.engine.reading.titles import profile_called

# Of a text with one deal, which anyone can send to the server.
MOST_LINES = 120

_SETTING = re.compile(
    rf" *({words.GAME.pattern}|{words.OPTIONS.pattern})\s*+(:|(?<=\s)|[,;])(.*)", re.IGNORECASE
)
_ANOTHER_BOARD = re.compile(rf"(?:{words.BOARD.pattern}) ?:", re.IGNORECASE)
_SENDER = re.compile(r"([^\t:]+)[\t:]\s*")
_OPTION = re.compile(r"[a-z]{4} ?= ?\S")
_NAME_LIKE = re.compile(r"(?:\S+ ){0,2}\S*[^\s!?,:。`]")
_KEYWORDS = (words.BOARD, words.HAND, words.DEAD)


class Entry(Struct):
    """`label` is as it was typed, and `keyword` is its plain, lower-case form. The `lines` hold narrowed text."""

    number: int
    label: str
    lines: list[Line]

    @property
    def keyword(self) -> str:
        return plain(self.label).lower()

    @property
    def value(self) -> str:
        return " ".join(" ".join(line.text for line in self.lines).split())

    def sets(self, setting: re.Pattern[str]) -> bool:
        """A player may be called Game or Hand, but a player has rows."""
        if not setting.fullmatch(self.keyword) or glance.count_row_breaks(self.value):
            return False
        return not (glance.opens_with_cards(self.value) and words.ROW.match(self.value))


def entries_by_deal(text: str, nameless: str = "", most_lines: int | None = None) -> list[list[Entry]]:
    """With `nameless`, that is the label of cards that come before any other."""
    gathered = (_Gatherer(nameless).gather(lines) for lines in lines_by_deal(text, most_lines))
    deals = [entries for entries in gathered if entries]
    if not deals:
        raise NotationError(
            "no_deal", "there is no deal here; a player's line is like 'Mei: 2s / 9c 9d / Ah Kh Qh Jh'"
        )
    return deals


def only_deal(text: str, what: str, nameless: str = "") -> list[Entry]:
    """The entries of a text that may hold just one. `what` names it in the error."""
    first, *others = entries_by_deal(text, nameless, MOST_LINES)
    if others:
        raise NotationError("many_deals", f"Enter one {what} at a time.")
    return first


def no_label(line: Line) -> NotationError:
    text = plain(line.text)
    message = f"line {line.number}: {quoted(text)} needs a name or 'board', then a colon"
    return NotationError("no_label", message, line=line.number, text=shortened(text))


class _Gatherer:
    def __init__(self, nameless: str) -> None:
        self._entries: list[Entry] = []
        self._by_label: dict[str, Entry] = {}
        # The entry that cards with no label would continue.
        self._open: Entry | None = None
        # Whose chat message this is, and whether it has yet to give any cards.
        self._sender, self._is_new_message = "", False
        self._nameless = nameless
        # The lines without cards since the last that had some. One may be the name of the cards to come.
        self._headings: list[Line] = []
        self._names_stand_alone = False
        self._row_above = ""

    def gather(self, lines: list[Line]) -> list[Entry]:
        alone = (words.ROW.fullmatch(plain(line.text).rstrip(": ")) for line in lines)
        rows_stand_alone = len({words.row_of(row) for row in alone if row}) == 3
        for line in lines:
            if rows_stand_alone and words.ROW.fullmatch(row := plain(line.text).rstrip(": ")):
                self._row_above = f"{row}: "
            else:
                self._read(line)
        self._drop_headings()
        return self._entries

    def _read(self, line: Line) -> None:
        text, is_chat = line.text, False
        if (message := after_stamp(text)) is not None:
            text, is_chat = self._without_sender(message), True
        elif (sender := sender_above(text)) and not glance.holds_set(folded(text)) and ":" not in sender:
            self._start_message(sender)
            return
        line = Line(line.number, without_bullet(text), line.order)
        if self._read_setting(line):
            return
        labelled = split_at_colon(line.text)
        if not labelled:
            self._read_unlabelled(line, is_chat)
            return
        label, value = labelled
        may_be_talk = (
            is_chat or (self._sender and self._is_new_message) or words.REMARK.fullmatch(plain(label))
        )
        if (may_be_talk and glance.is_talk(value)) or glance.DATE_OR_LINK.fullmatch(line.text):
            return
        if not value.strip() and words.REMARK.fullmatch(plain(label)):
            return
        if self._sender and words.ONESELF.fullmatch(plain(label)):
            label = self._sender
        self._add(label, Line(line.number, value, line.order))

    def _without_sender(self, text: str) -> str:
        found = _SENDER.match(without_shortcodes(folded(text)))
        if not found or glance.count_cards(found[1]) > 1 or _SETTING.match(folded(text)):
            self._start_message("")
            return text
        if any(word.fullmatch(found[1].strip()) for word in _KEYWORDS):
            return text
        self._start_message(" ".join(text[: found.end(1)].split()))
        message = text[found.end(1) + 1 :].strip()
        # LINE puts quotes around a message of several lines.
        return message.removeprefix('"') if message.count('"') == 1 else message

    def _start_message(self, sender: str) -> None:
        self._sender, self._is_new_message, self._headings = sender, True, []

    def _read_setting(self, line: Line) -> bool:
        found = _SETTING.fullmatch(plain(line.text))
        if not found:
            return False
        keyword, mark, value = found[1], found[2], found[3].partition("#")[0].strip()
        if glance.count_row_breaks(value) or glance.holds_set(value):
            return False
        if not value or (mark != ":" and "=" not in value and not profile_called(value)):
            return False
        self._entries.append(Entry(line.number, keyword, [Line(line.number, value)]))
        self._open = None
        return True

    def _read_unlabelled(self, line: Line, is_chat: bool) -> None:
        label, value = split_at_cards(line.text)
        is_keyword = any(word.fullmatch(plain(label)) for word in _KEYWORDS)
        # In a chat, words such as "here is mine" before the cards are no name.
        if (self._sender and not is_keyword) or glance.is_talk(value):
            label, value = "", narrowed(line.text)
        awaits_cards = self._open is not None and not self._open.lines and not is_chat
        if not label and not awaits_cards and glance.is_talk(value):
            if _OPTION.search(value):
                raise no_label(line)
            if not is_chat:
                self._headings.append(line)
        elif label or awaits_cards or self._nameless or self._sender or glance.is_mostly_cards(value):
            self._add(label, Line(line.number, value, line.order))
        else:
            raise no_label(line)

    def _add(self, label: str, line: Line) -> None:
        line.text, self._row_above = self._row_above + line.text, ""
        is_whole = glance.holds_set(line.text)
        if not plain(label):
            label = self._label_above(line)
        self._drop_headings()
        self._is_new_message = False
        if not label:
            if not self._open or (is_whole and self._open.lines):
                raise no_label(line)
            self._open.lines.append(line)
        elif words.BOARD.fullmatch(plain(label)):
            for board in _ANOTHER_BOARD.split(line.text):
                self._start(label, Line(line.number, board, line.order))
        elif label in self._by_label and not is_whole and self._adds_a_row(label, line):
            self._open = self._by_label[label]
            self._open.lines.append(line)
        else:
            self._start(label, line)

    def _adds_a_row(self, label: str, line: Line) -> bool:
        return label == self._sender or bool(words.ROW.match(line.text.strip()))

    def _start(self, label: str, line: Line) -> None:
        self._open = self._by_label[label] = Entry(
            line.number, label, [line] if line.text.strip(" \t*") else []
        )
        self._entries.append(self._open)

    def _label_above(self, line: Line) -> str:
        """The name for cards that have none on their line, or "" if they continue the lines before."""
        names = [above for above in self._headings if _NAME_LIKE.fullmatch(plain(above.text))]
        if names and names[-1] is self._headings[-1]:
            is_doubtful = self._sender or (len(names) > 1 and names[-2].number == names[-1].number - 1)
            if is_doubtful:
                raise no_label(line)
            self._names_stand_alone = True
            label, _ = split_at_colon(self._headings.pop().text + ":") or ("", "")
            return label
        if self._is_new_message and self._sender and (not self._open or self._open.lines):
            return self._sender
        return "" if self._by_label else self._nameless

    def _drop_headings(self) -> None:
        """Where names stand alone above their cards, one with no cards is a player and not a remark."""
        if self._names_stand_alone and self._open:
            for line in self._headings:
                if _NAME_LIKE.fullmatch(plain(line.text)):
                    self._entries.append(Entry(line.number, line.text, []))
        self._headings = []
