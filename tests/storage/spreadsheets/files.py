"""Reading a file in a test. In a text, ` // ` stands for the end of a line."""

import pytest

from twinboard.storage.spreadsheets.reading import read_sheet
from twinboard.storage.spreadsheets.sheet import Answers, SheetError


def read(file, **answers):
    data = file if isinstance(file, bytes) else file.replace(" // ", "\n").encode()
    return read_sheet(data, Answers(**answers))


def games(sheet):
    """Each game as a line such as `2025-05-02 Ivy 30 Omar -30`."""
    assert sheet.questions == []
    return [
        " ".join([str(game.night), *(f"{name} {net}" for name, net in game.points.items())])
        for game in sheet.games
    ]


def kinds(sheet):
    return [remark.kind for remark in sheet.remarks]


def questions(sheet):
    assert sheet.games == []
    return [(question.topic, question.line, question.text, question.choices) for question in sheet.questions]


def refusal(file, **answers):
    with pytest.raises(SheetError) as caught:
        read(file, **answers)
    assert caught.value.code == "bad_file"
    return (caught.value.why, *caught.value.values.values())
