"""Text that is costly to read, for the stall benchmark and the fuzzer."""

from twinboard.engine.reading.entries import MOST_LINES

DEAL = """Mei: 2s / 9c 9d / Ah Kh Qh Jh
Ben: Ad / Kc Kd / Qc Jc Tc 8c
board: Th 8h 3h 4s 6d
board: As Ac 9h 7d 2c
"""
# Each is repeated to fill a field.
RUNS = {
    "letters": "a",
    "digits": "9",
    "spaces": " ",
    "expanding to 18": "\ufdfa",
    "expanding to a word": "\u3316",
    "Hangul": "\ud7a3",
    "emoji": "\U0001f0cf",
    "invisible": "\u200b\u2060\U000e0041",
    "many scripts": "".join(map(chr, range(0x3200, 0x3400))),
    "brackets": "([{",
    "quotes": '"\\',
    "colons": ":",
    "row breaks": "/",
    "marks": "(fl)",
    "cards": "Ah",
    "assignments": "a=",
    "short lines": "a://\n",
    "options lines": "options:boards=2\n",
    "deals": DEAL + "---\n",
    "tabs": "\t",
    "cells": "a,",
    "row labels": "top ",
    "labelled rows": "top:Ah ",
    "shortcodes": "A:spades:",
    "times": "1:11 ",
    "remarks": "Ah(a)",
    "talk": "a\n",
    "chat": "1:11 a:a\n",
    "headers": "top,mid,back\n",
    "table": "a,top,mid,back\na,,,\n",
    "row words": "中\n",
    "board labels": "board:",
    "positions": "hand:2c3c4c5c6c\n--\n",
}


def texts(length: int) -> dict[str, str]:
    """The runs, and combining marks in the order that is slowest to sort."""
    half = (length - 1) // 2
    filled = {name: (run * (length // len(run) + 1))[:length] for name, run in RUNS.items()}
    return {**filled, "combining marks": "a" + "\u0301" * half + "\u0316" * half}


def sheets(length: int, line_length: int) -> dict[str, str]:
    """Deals whose every line is as long as is allowed, with each text in each part of a line."""
    forms = {
        "option": "options: {}",
        "label": "{}: //",
        "row": "a: {}",
        "comment": "#{}",
        "game": "game: {}",
        "bare line": "{}",
        "message": "[1:11] a: {}",
    }
    long_lines = {
        f"{name} as each {part}": (f"{form.format(text)}\n" * (length // line_length + 1))[:length]
        for part, form in forms.items()
        for name, text in texts(line_length - len(form)).items()
    }
    many_lines = {
        f"{name} on many lines": (text.replace("\n", " ") + "\n") * MOST_LINES
        for name, text in texts(length // MOST_LINES - 1).items()
    }
    return long_lines | many_lines
