"""Deals as they come out of chats, pages and spreadsheets."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support import ROOT, rows
from twinboard.engine import PROFILES, NotationError, format_deal, parse_cards, parse_deals
from twinboard.engine.notation import parse_deal, parse_set
from twinboard.engine.position import parse_position
from twinboard.engine.reading.titles import profile_called

MEI, BEN = "2s / 9c 9d / Ah Kh Qh Jh", "Ad / Kc Kd / Qc Jc Tc 8c"
BOARDS = "board: Th 8h 3h 4s 6d\nboard: As Ac 9h 7d 2c"
TEXT = f"Mei: {MEI}\nBen: {BEN}\n{BOARDS}"
(DEAL,) = parse_deals(TEXT)
THIRTEEN = "3c 4d 8h / Qc Qd 2s 5h 7c / Ks Js 9s 6s 4s"


def for_both(form):
    """The form, filled in for each player."""
    players = [(1, "Mei", *MEI.split(" / ")), (2, "Ben", *BEN.split(" / "))]
    return "".join(form.format(n=n, name=name, t=t, m=m, b=b) + "\n" for n, name, t, m, b in players)


def refusal(text):
    with pytest.raises(NotationError) as caught:
        parse_deals(text)
    return str(caught.value)


@pytest.mark.parametrize(
    "typed",
    [
        "HA D10",
        "hA dT",
        "🂱🃊",
        "A:hearts: 10 :diamonds:",
        ":heart:A :diamonds:T",
        "['Ah', \"Td\"]",
        "愛心A方片10",
    ],
)
def test_more_spellings_of_cards(typed):
    assert parse_cards(typed) == ("Ah", "Td")
    assert parse_set(f"Mei: 2s / {typed} / 3c 4c 5c 6c").middle == ("Ah", "Td")


@pytest.mark.parametrize(
    "form",
    [
        "{name}: {t} {m} {b}",
        "{name}: {t} - {m} - {b}",
        "{name}: {b}, {m}, {t}",
        "{name}: [{t}] [{m}] [{b}]",
        "{name} {t} / {m} / {b}",
        "{name} - {t} / {m} / {b}",
        "{name}\t{t}\t{m}\t{b}",
        '"{name}","{t}","{m}","{b}"',
        "| {name} | {t} | {m} | {b} |",
        "{name}: middle {m}, back {b}, front {t}.",
        "{name}: Top: {t} | Mid: {m} | Bottom: {b}",
        "{name}: {m} (middle), {t} (top), {b} (back)",
        "{name}：尾墩：{b}，頭墩：{t}，中墩：{m}",
        "{name}：头{t} 尾{b} 中{m}",
        "{name}:\n{t}\n{m}\n{b}",
        "{name}\n{t}\n{m}\n{b}\n",
        "**{name}**\n- Back: {b}\n- Front: {t}\n- Middle: {m}",
        "{name}:\nBottom:\n{b}\nTop:\n{t}\nMiddle:\n{m}",
        "{name} top: {t}\n{name} back: {b}\n{name} middle: {m}",
        "{name}: back – {b} (a draw)\nmiddle – {m} (pair of 9s)\nfront – {t}",
        "{name}: {t} / {m} top pair / {b} went for it (+4)",
        "{name}: {t} / {m} / {b}  # or: Jh / 9c 9d / Ah Kh Qh 2s",
        "{name}: {t} / {m} / {b} // never again",
        "**{name}:** {t} / {m} / {b}",
        "{n}. {name}: {t} / {m} / {b}",
        "#{n} {name}: {t} / {m} / {b}",
        "#{n} {name}\n{t}\n{m}\n{b}",
        "• {name}: {t} / {m} / {b}",
        "\u200e[1/9/26, 9:15:0{n}\u202fPM] {name}: {t} / {m} / {b}\n[1/9/26, 9:16:00 PM] Kit: wow: as if",
        "09/01/2026, 21:15 - Kit: {name}: {t} / {m} / {b}",
        "[21:15, 9/1/2026] {name}: {t}\n[21:15, 9/1/2026] {name}: {m}\n[21:16, 9/1/2026] {name}: {b}",
        "[21:15] {name}: mine: {t} / {m} / {b}",
        "2026/01/09（五）\n下午09:15\t{name}\t{t} / {m} / {b}\n下午09:16\tKit\t[貼圖]",
        '21:15\t{name}\t"頭 {t}\n中 {m}\n尾 {b}"',
        "21:15 {name} {t} / {m} / {b}",
        "{name} — Today at 9:15 PM\n{t} / {m} / {b}\nunlucky!",
        "Kit — 1/9/26, 21:15\n{name}: {t} / {m} / {b}",
    ],
)
def test_a_players_rows_in_any_form(form):
    assert parse_deals(for_both(form) + BOARDS) == [DEAL]


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("| Name | Back | Front | Middle |\n|:--|--:|---|---|", "| **{name}** | {b} | {t} | {m} |"),
        ("#\tMiddle\tPlayer\tTop\tBottom\tNet", "{n}\t{m}\t{name}\t{t}\t{b}\t+4"),
        ("\tTop (1)\tMiddle (2)\tBottom (4)", "{name}\t{t}\t{m}\t{b}"),
        ("玩家,尾墩,中墩,頭墩,備註", '{name},"{b}",{m},{t},"好牌, 真的"'),
        ("Friday;;;\nplayer;top;bottom;middle", "{name};{t};{b};{m}\n;;;"),
        ("Player\nBack\nTop\nMiddle", "{name}\n{b}\n{t}\n{m}"),
        ("Back,Top,Middle,Who", "{b},{t},{m},{name}\n,,,Total"),
        ("Player Back Middle Front", "{name} {b} {m} {t}"),
    ],
)
def test_a_tables_columns_in_any_order(header, form):
    deal = f"{for_both(form)}{BOARDS}\n"
    assert parse_deals(f"{header}\n{deal}---\n{deal}") == [DEAL, DEAL]


@pytest.mark.parametrize(
    "typed",
    [
        f"\tMei\tBen\nMiddle\t9c 9d\tKc Kd\nTop\t2s\tAd\nBottom\tAh Kh Qh Jh\tQc Jc Tc 8c\n{BOARDS}",
        "Name,Top,Middle,Bottom\n" + TEXT.replace(": ", ",").replace(" / ", ","),
        TEXT.replace("\nboard: As", ". Board 2: As"),
        TEXT.replace("\nboard:", "\nBoards:\n", 1).replace("board:", ""),
        TEXT.replace("board:", "[21:15] Kit: Board 1:"),
        TEXT.replace("board:", "Board 2"),
        f"Last night's big one\nDate: 9/1/2026\n```\n{TEXT}\n```\nNote: Ben was sure\nWhat a hand!",
        f"遊戲：台灣撲克\nHand 3:\n{TEXT}",
        f"#1 hand of the night\n# Kit: 3c / 4c 5c / 6c 7c 3d 4d\n#board: 3c 4c 5c 6c 7c\n{TEXT}",
    ],
)
def test_boards_titles_and_remarks(typed):
    assert parse_deals(typed) == [DEAL]


@pytest.mark.parametrize(
    "name",
    [
        "Mei 2",
        "Top",
        "Big Top",
        "阿中",
        "Board",
        "Game",
        "Note",
        "A",
        "AK",
        "KC",
        "10:30",
        "- -",
        "3.14",
        "* K *",
        "a: b",
        "**Star",
    ],
)
def test_a_name_that_looks_like_something_else_is_kept(name):
    for typed in (MEI, "back Ah Kh Qh Jh, middle 9c 9d, top 2s"):
        (deal,) = parse_deals(TEXT.replace(f"Mei: {MEI}", f"{name}: {typed}"))
        assert (deal.names, deal.deal) == ((name, "Ben"), DEAL.deal)


NAME_PARTS = [
    "#",
    "2",
    ". ",
    "- ",
    "[21:15]",
    "21:15",
    ":",
    "Top",
    "As",
    "Mei",
    " ",
    '"',
    "**",
    "(fl)",
    "/",
    ":spades:",
]


@given(st.lists(st.sampled_from(NAME_PARTS), min_size=1, max_size=6).map("".join))
@example("#2 Ben")
@example("Kit — 21:15")
def test_a_name_made_of_prefixes_and_labels_survives_being_written(name):
    deal = replace(DEAL, names=(" ".join(name.split()) or "Mei", "Ben"))
    assert parse_deals(format_deal(deal)) == [deal]


@pytest.mark.parametrize(
    ("ben", "message"),
    [
        (f"#Ben: {BEN}", "line 2: '#Ben' may be a player or a comment"),
        ("#2 Ben: Ad / Kc Kx / Qc Jc Tc 8c", "line 2: unknown card 'Kx'"),
        ("Ben: Ad / Kc Kd / Qc Jc Tc 8x", "line 2: unknown card '8x'"),
        ("[21:15] Ben: A KK QJT8", "line 2: unknown card 'A'"),
        ("Ben: top A, middle KK, back QJT8", "line 2: unknown card 'A'"),
        (f"#Ben {BEN}", "line 2: '#Ben' may be a player or a comment"),
        ("Ben:", "line 2: 'Ben' has no cards"),
        ("Ben: fouled", "line 2: unknown card 'fouled'"),
        ("Ben: Ad Kc Kd Qc Jc Tc", "line 2: a player has 7 cards in this game, not 6"),
        ("Ben: top Ad / Kc Kd / Qc Jc Tc 8c", "line 2: the row Kc Kd has no label"),
        ("Ben: top Ad, top Kc Kd, back Qc Jc Tc 8c", "line 2: the top row is given twice"),
        ("Ben: top Ad, back Qc Jc Tc 8c", "line 2: the middle row takes 2 cards, not 0"),
        ("Ben:\nAd\nKc Kx\nQc Jc Tc 8c", "line 4: unknown card 'Kx'"),
        ("Ad\nKc Kd\nQc Jc Tc 8c", "line 2: 'Ad' needs a name"),
        (f"Ben\nso unlucky\n{BEN}", "line 4: 'Ad / Kc Kd / Qc Jc Tc 8c' needs a name"),
        (f"Ben\n{BEN}\nKit", "line 4: 'Kit' has no cards"),
        (f"[21:15] Ben: here goes {BEN}", "line 2: unknown card 'here'"),
        (f"Ben: {BEN}; Kit: 3c / 4c 5c / 6c 7c 3d 4d", "line 2: 'Kit' needs a line of its own"),
        (f"Ben: {BEN}\nboards=1", "line 3: 'boards=1' needs a name"),
        ("Ben: Ad Kc Kd / Qc Jc Tc 8c 3c / 4c 5c 6c 7c 3d", "line 2: this is a set for Chinese poker"),
        ("Name,Top,Middle,Bottom\nBen,,,", "line 3: the top row takes 1 card, not 0"),
        ("Name,Top,Middle,Bottom,Kept\nBen,Ad,Kc Kd,Qc Jc Tc 8c,3c", "line 3: '3c' is not under top"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(ben, message):
    assert refusal(f"Mei: {MEI}\n{ben}\n{BOARDS}").startswith(message)


def test_a_text_for_one_deal_has_a_limit_on_its_lines():
    assert parse_deal("# a comment\n" * 200 + "talk\n" * 116 + TEXT) == DEAL
    with pytest.raises(NotationError, match="at most 120 lines"):
        parse_deal("talk\n" * 117 + TEXT)


def test_thirteen_cards_are_top_first_unless_something_says_otherwise():
    top, middle, bottom = THIRTEEN.split(" / ")
    for typed in (f"{top} {middle} {bottom}", f"{bottom} - {middle} - {top}"):
        assert parse_deals(f"Mei: {typed}", "chinese")[0].deal.sets == (rows(THIRTEEN),)
    assert "put / between the rows" in refusal(f"game: chinese\nMei: {bottom} {middle} {top}")


@pytest.mark.parametrize(
    "typed",
    [
        f"Mei: {THIRTEEN} (Fantasyland)",
        f"Mei（夢幻樂園）：{THIRTEEN}",
        f"Name | Top | Middle | Bottom | FL\nMei | {THIRTEEN.replace('/', '|')} | yes",
    ],
)
def test_fantasyland_is_not_taken_for_a_remark(typed):
    (deal,) = parse_deals(typed, "pineapple")
    assert deal.names == ("Mei",)
    assert deal.deal.carry == (14,)


def test_a_game_is_known_by_its_title_in_every_language():
    for file in (ROOT / "client_web/languages").glob("*.json"):
        messages = json.loads(file.read_text("utf-8"))
        assert [profile_called(messages[f"game.title.{name}"]) for name in PROFILES] == list(PROFILES)
    assert list(map(profile_called, PROFILES)) == list(PROFILES)
    others = [
        "Taiwanese Poker",
        "十三支",
        "Open-face Chinese Pineapple",
        "Open-face Chinese",
        "Chinese jokers",
    ]
    assert list(map(profile_called, others)) == ["taiwanese", "chinese", "pineapple", None, None]


@pytest.mark.parametrize(
    "typed",
    [
        MEI,
        f"1. {MEI}",
        f"[21:15] Mei: {MEI} # hmm",
        "尾 AhKhQhJh 中 9c9d 頭 2s",
        "Back: Ah Kh Qh Jh\nTop: 2s\nMid: 9c 9d",
    ],
)
def test_one_set_takes_the_same_forms(typed):
    assert parse_set(typed) == rows(MEI)


def test_a_position_takes_the_same_forms():
    expected = parse_position("Me: / 9c 9d / Ah Kh Qh\nhand: Qs Qd 2h\ndead: 3c")
    for typed in (
        "Me: back Ah Kh Qh, middle 9c 9d\nDealt: Qs Qd 2h\nDiscards: 3c",
        "我：\n中墩：9c 9d\n尾墩：Ah Kh Qh\n手牌：Qs Qd 2h\n棄牌：3c",
        "Name\tTop\tMiddle\tBottom\nMe\t\t9c 9d\tAh Kh Qh\nHand\tQs Qd 2h\nDead\t3c",
    ):
        assert parse_position(typed) == expected
    assert parse_position("2s 3s 4s 5s 6s".replace("s", ":spades:")).view.cards == parse_cards("2s3s4s5s6s")


def test_a_taiwanese_deal_under_another_game_is_called_that():
    with pytest.raises(NotationError, match="line 1: this is a set for Taiwanese poker"):
        parse_deal(f"Ben: {BEN}", "pineapple")
