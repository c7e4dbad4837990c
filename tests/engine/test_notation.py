import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from twinboard.engine import NotationError, format_deal, parse_cards, parse_deals

TEXT = """game: taiwanese
Mei: 2s / 9c 9d / Ah Kh Qh Jh
Ben: Ad / Kc Kd / Qc Jc Tc 8c
board: Th 8h 3h 4s 6d
board: As Ac 9h 7d 2c
"""
(DEAL,) = parse_deals(TEXT)


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text).replace(" ", "\u3000")


@pytest.mark.parametrize(
    "typed",
    [
        "Ah Td",
        "ah 10D",
        "AHTD",
        "Ah,10d",
        "A♥ 10♦",
        "A♥️10♦️",
        "♥A ♦10",
        "A♡、T♢",
        "A ♥ 10 ♦",
        "[Ah] [Td].",
        "Ａｈ，１０ｄ",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert parse_cards(typed) == ("Ah", "Td")


@pytest.mark.parametrize(
    "typed",
    [
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace(" ", ""),
        TEXT.replace(" ", " \t\u00a0"),
        TEXT.replace("\n", "\r\n\r\n"),
        TEXT.replace("\n", "\r"),
        "\ufeff" + TEXT,
        full_width(TEXT),
        TEXT.replace("board", "Board 1", 1).replace("board", "Board 2"),
        TEXT.replace("Th 8h 3h 4s 6d", "10h 8h 3h / 4s / 6d"),
        TEXT.replace("6d\nboard:", "6d /"),
        TEXT.removeprefix("game: taiwanese\n"),
        f"# Friday: the big one\n---\n{TEXT}---\n",
    ],
)
def test_a_deal_typed_differently_is_the_same_deal(typed):
    (deal,) = parse_deals(typed)
    assert (deal.game, deal.deal) == (DEAL.game, DEAL.deal)


@pytest.mark.parametrize("separator", ["---", " ----- ", "—", "－－－"])
def test_a_rule_separates_deals(separator):
    assert parse_deals(f"{TEXT}{separator}\n{TEXT}") == [DEAL, DEAL]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Kd", "Ah", "line 3: duplicate card Ah, already on line 2"),
        ("Kd", "kc", "line 3: duplicate card Kc, already on this line"),
        ("9h", "1h", "line 5: unknown card '1h'"),
        ("Ad /", "110d /", "line 3: unknown card '110d'"),
        ("9d", "Jk", "line 2: unknown card 'Jk'; jokers are X1 and X2"),
        ("9d", "X1", "line 2: X1 is not in this game's deck"),
        ("9c 9d /", "9c / 9d", "line 2: the middle row takes 2 cards, not 1"),
        ("Kd /", "Kd", "line 3: a player needs 3 rows"),
        ("board: As", "dead: 3s\nboard: As", "line 5: a deal has no dead cards"),
        (" 6d", "", "line 4: a board takes 5 cards, not 4"),
        ("board: As Ac 9h 7d 2c", "", "the deal from line 1: this game takes 2 boards, not 1"),
        ("Ben", "Mei", "line 3: 'Mei' is in this deal twice"),
        ("Ben:", "", "line 3: 'Ad / Kc Kd / Qc Jc Tc 8c' needs a name"),
        ("taiwanese", "holdem", "line 1: there is no game 'holdem'"),
        ("Ben", "game: taiwanese\nBen", "line 3: a second 'game:' line"),
        (TEXT, " \n", "there is no deal here"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(NotationError) as caught:
        parse_deals(TEXT.replace(old, new))
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    "name", ["board", "Game", "#1", "a: b", "美玲：", '"Ace"', "---", "A / B", "👩‍👩‍👧", "=1+1"]
)
def test_any_name_survives_being_written_and_read(name):
    deal = replace(DEAL, names=(name, "Ben"))
    assert parse_deals(format_deal(deal)) == [deal]


@given(st.integers(0, len(TEXT)), st.integers(0, 8), st.text(max_size=8))
def test_damaged_text_is_scored_or_refused_but_never_crashes(at, cut, junk):
    try:
        deals = parse_deals(TEXT[:at] + junk + TEXT[at + cut :])
    except NotationError:
        return
    assert all(sum(deal.score().nets) == 0 for deal in deals)


@pytest.mark.parametrize("suits", ["黑桃 紅心 方塊 梅花", "黑桃 红桃 方块 梅花"])
def test_cards_and_boards_can_be_typed_as_the_chinese_pages_call_them(suits):
    words = dict(zip("shdc", suits.split(), strict=True))
    typed = re.sub(r"\b(10|[2-9TJQKA])([shdc])\b", lambda card: words[card[2]] + card[1], TEXT)
    assert "黑桃2" in typed
    assert parse_deals(typed.replace("board:", "公共牌：")) == [DEAL]
