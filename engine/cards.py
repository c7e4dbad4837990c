"""Cards, spelled as rank and suit: `Ah`, `Td`, `2c`."""

import re
from typing import TypeAlias

from twinboard.engine.characters import plain
from twinboard.engine.errors import NotationError, quoted, shortened

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
JOKERS: Cards = ("X1", "X2")
RANK_OF = {card: RANKS.index(card[0]) + 2 for card in DECK}

_SUIT_NAMES = {
    "c": "♣ ♧ 梅花 草花 :clubs: :club_suit:",
    "d": "♦ ♢ 方塊 方块 方片 磚塊 :diamonds: :diamond_suit:",
    "h": "♥ ♡ ❤ 紅心 红心 紅桃 红桃 愛心 :hearts: :heart: :heart_suit:",
    "s": "♠ ♤ 黑桃 :spades: :spade_suit:",
}
_SUIT_LETTERS = {name: suit for suit, names in _SUIT_NAMES.items() for name in names.split()}
# Unicode's playing cards have a knight, C, between the jack and the queen.
_PICTURES = {
    chr(ace + offset): rank + suit
    for suit, ace in zip("shdc", range(0x1F0A1, 0x1F0E1, 16), strict=True)
    for offset, rank in enumerate("A23456789TJCQK")
    if rank != "C"
}
_RANK, _SUIT = "(?:10|[2-9tjqka])", f"(?:{'|'.join(_SUIT_LETTERS)})"
# After a suit's letter a rank must be a capital, or "ha" and "cat" would start with cards.
_LETTER_FIRST = "[cdhs](?-i:10|[2-9TJQKA])"
_SPACE, _PICTURE = r"[ \t]{0,3}", f"[{''.join(_PICTURES)}]"
# Ruling out a first character is far quicker than trying every spelling.
_START = "".join(sorted({name[0] for name in _SUIT_LETTERS}))
_MAY_START = rf"(?=[\dtjqkacdhsx{_START}🂡-🃞])"
_RANK_AND_SUIT = f"{_RANK}{_SPACE}(?:[cdhs]|{_SUIT})|{_SUIT}{_SPACE}{_RANK}|{_LETTER_FIRST}"
CARD_PATTERN = f"(?ai:{_MAY_START}(?:{_RANK_AND_SUIT}|x[12]|{_PICTURE}))"
CARD = re.compile(CARD_PATTERN)
GAP_CHARACTERS = r"\s,;.、。·()\[\]{}【】「」'\"‘’“”`*_+‐-―−-"
_GAP = re.compile(f"[{GAP_CHARACTERS}]*")
_RANK_FIRST = re.compile(f"({_RANK})(.+)")
_SUIT_FIRST = re.compile(f"(.+?)({_RANK})")
_WORD = re.compile(r"[^\s,;、/|]*")


def parse_cards(text: str) -> Cards:
    """Read cards as people type them: `Ah 10d`, `A♥,T♦`, `♥A ♦10`, `紅心A`, `ahtd`, `HA D10`."""
    text = plain(text)
    cards: list[Card] = []
    at = 0
    while (at := end_of(_GAP, text, at)) < len(text):
        if not (found := CARD.match(text, at)):
            raise unknown_card(text, at)
        cards.append(spelled(found[0]))
        at = found.end()
    return tuple(cards)


def spelled(typed: str) -> Card:
    """The card that `CARD` matched."""
    lower = "".join(typed.lower().split())
    if found := _RANK_FIRST.fullmatch(lower):
        rank, suit = found.groups()
    elif not lower.startswith("x") and (found := _SUIT_FIRST.fullmatch(lower)):
        suit, rank = found.groups()
    else:
        return _PICTURES.get(typed, typed.upper())
    return rank.upper().replace("10", "T") + _SUIT_LETTERS.get(suit, suit)


def unknown_card(text: str, at: int) -> NotationError:
    """The error for the word that holds this place in the text."""
    start = max(text.rfind(mark, 0, at) for mark in " \t/|") + 1
    word = text[start : end_of(_WORD, text, at + 1)]
    message = f"unknown card {quoted(word)}"
    if word.lower().startswith(("jk", "jok", "🃏")):
        return NotationError(
            "unknown_card", f"{message}; jokers are X1 and X2", why="joker", word=shortened(word)
        )
    return NotationError("unknown_card", message, word=shortened(word))


def end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at
