import pytest

from tests.support import rows
from twinboard.engine import NotationError
from twinboard.engine.position import format_position, parse_position, parse_positions

TEXT = "Me: / 9c 9d / Ah Kh Qh\nBen (fantasyland): / /\nhand: Qs Qd 2h\ndead: 3c"


def test_a_position_is_the_first_players_view_and_survives_being_written():
    (position,) = parse_positions(TEXT)
    view = position.view
    assert (position.game, view.placed, view.to_place) == ("pineapple", rows("/ 9c 9d / Ah Kh Qh"), 2)
    assert (view.cards, view.discards, view.table[1].hidden) == (("Qs", "Qd", "2h"), ("3c",), True)
    assert parse_positions(format_position(position.game, view)) == [position]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2h", "9c", "line 3: duplicate card 9c"),
        ("Me: /", "Me: 4c 5c 6c 7c /", "line 1: the top row has room for 3"),
        ("9c 9d", "9c", "needs 0, 5, 7, 9 or 11 cards placed, not 4"),
        (" 2h", "", "'hand:' takes 3 cards, not 2"),
        ("Me", "game: chinese\nMe", "a Chinese position is empty rows"),
        ("Me", "game: taiwanese\nMe", "for Taiwanese use solve"),
    ],
)
def test_a_bad_position_is_explained(old, new, message):
    with pytest.raises(NotationError, match=message):
        parse_positions(TEXT.replace(old, new))


@pytest.mark.parametrize(
    "text",
    [
        "{} {} {}",
        "Mei: {} {} {}",
        "Mei: {} / {} / {}\nBen: 7c 7d Qh / Tc Td 3h 3c Kd / 4h 5h 6c 7h 8d",
        "Mei\ntop: {}\nmiddle: {}\nbottom: {}",
    ],
)
def test_a_chinese_hand_may_be_bare_or_the_first_of_a_finished_deal(text):
    typed = ["2c 5d 9h", "Jc Jd 4s 6h 8c", "As Ks 9s 7s 3s"]
    view = parse_position("game: chinese\n" + text.format(*typed)).view
    assert (view.cards, view.placed.cards) == (tuple(" ".join(typed).split()), ())
