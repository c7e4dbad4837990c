import json

import pytest

from tests.engine.test_notation import TEXT
from tests.support import failure, twinboard
from twinboard.engine.decoding import decode


def test_json_has_one_line_a_deal():
    done = twinboard("score", "-", "--json", stdin=f"{TEXT}---\n{TEXT}".encode())
    expected = {
        "players": [{"name": "Mei", "net": 4}, {"name": "Ben", "net": -4}],
        "pairs": [{"a": "Mei", "b": "Ben", "points": 4}],
    }
    assert [json.loads(line) for line in done.stdout.splitlines()] == [expected, expected]


def test_the_report_shows_both_fives_and_the_arithmetic_with_names_as_text():
    out = twinboard("score", "-", stdin=TEXT.replace("Ben", "[red]:smile:\x1b[2J").encode()).stdout
    (line,) = (line for line in out.splitlines() if line.startswith("Board 1 bottom"))
    assert (
        " ".join(line.split()[3:])
        == "Ah Kh Th 8h 3h Ace-high flush Tc Th 8c 8h 6d Two pair, tens and eights +3"
    )
    assert "Mei from [red]:smile:\ufffd[2J: -1 -2 +3 -1 +2 +3 = +4" in out


def test_one_player_alone_is_described():
    out = twinboard("score", "-", stdin=TEXT.replace("Ben", "# Ben").encode()).stdout
    assert "Ace-high flush" in out


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *(
            (encoding, "美玲：A♠\r\n")
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
        ("utf-8", "Mei: As / Kd Kc \0"),
        ("cp1252", "Renée: As"),
        ("cp950", "美玲：As／Kd"),
        ("gbk", "美玲：As／Kd"),
    ],
)
def test_every_notepad_encoding_is_read(encoding, text):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["score", "-"], "line 3: duplicate card Ah, already on line 2"),
        (["score", "missing.txt"], "missing.txt: No such file"),
        (["score"], "Missing argument"),
        (["serve", "--port", "99999"], "--port"),
        (["dance"], "No such command"),
    ],
)
def test_an_error_is_one_plain_line(arguments, message):
    assert message in failure(twinboard(*arguments, stdin=TEXT.replace("Kd", "Ah").encode()))
