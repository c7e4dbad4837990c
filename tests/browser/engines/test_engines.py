"""An evening in Safari's engine and in Firefox's, with the layout checked on each screen."""

import csv
import re

import pytest

from tests.browser.audit import long_named_party
from tests.browser.engines.window import DESKTOP, PHONE
from tests.browser.phones import number
from tests.engine.test_notation import DEAL, TEXT
from tests.support import as_dealt

KEEPER_COLUMNS = "getComputedStyle(document.querySelector('.keeper')).gridTemplateColumns.split(' ').length"
SHEET_COLOUR = "return getComputedStyle(document.querySelector('dialog')).backgroundColor"


def card(name):
    return f".setter [data-card='{name}']"


def row(index):
    return f".setter [data-row='{index}']"


def table_route(party):
    return f"#/t/{party.host.club}/{party.table}/{party.host.invite}"


async def test_a_host_opens_a_table_sets_by_tapping_and_reads_the_result(window, hall):
    await window.open()
    await window.sees("Your name")
    await window.check("home", "New table")
    await window.type("Your name", "Mei")
    await window.tap("New table")
    await window.read(".qr path[d^='M']", "d", count=1)
    await window.check("lobby", "Ready")

    (link,) = await window.read(".share input", "value", count=1)
    club, table, invite = link.split("/")[-3:]
    ben = await hall.stranger(club)
    await ben.join("Ben", invite)
    await ben.sit(table)
    await ben.ready(table)
    await window.tap("Ready")
    hand = await window.read(".tray [data-card]", "data-card", count=7)
    await window.check("dealt")
    for placed, name in enumerate(hand[:3]):
        await window.read(".tray [data-card]", "data-card", count=7 - placed)
        await window.tap_on(card(name))
    await window.check("set", "Commit")
    await window.tap("Commit")

    view = await ben.until(table, lambda view: view.cards)
    await ben.move(table, view.hand, as_dealt(view.cards))
    mei = (await ben.until(table, lambda view: view.result)).result.players[0]
    assert (list(mei.top), set(mei.middle)) == (hand[:1], set(hand[1:3]))
    (net,) = await window.read(".total .points", "textContent", count=1)
    assert number(net) == mei.net
    await window.check("result", "Next hand")
    await window.tap_on(".cell")
    await window.check("comparison", "Next hand")


async def test_a_friend_joins_and_sets_by_dragging(window, hall):
    party = await hall.party(1)
    await window.open(table_route(party))
    await window.sees("Join Mei’s club")
    await window.check("join", "Join")
    await window.type("Your name", "Ben")
    await window.tap("Join", "Ready")
    await party.deal()

    first, second, third, *_ = await window.read(".tray [data-card]", "data-card", count=7)
    await window.drag(card(first), f"{row(1)} p")
    assert await window.read(f"{row(1)} [data-card]", "data-card", count=1) == [first]
    await window.drag(card(second), f"{row(0)} p")
    assert await window.read(f"{row(0)} [data-card]", "data-card", count=1) == [second]
    await window.drag(card(third), f"{row(1)} p")
    await window.tap("Commit")
    await party.commit(party.host)
    ben = (await party.see(lambda view: view.result))[0].result.players[1]
    assert (list(ben.top), set(ben.middle)) == ([second], {first, third})

    await window.sees("Tap a cell for why")
    await window.drag(".board .card:first-child", ".board .card:last-child")
    assert await window.run("return getSelection().toString().trim()") == ""


async def test_the_scorekeeper_books_a_hand_and_the_ledger_exports_it(window, hall):
    party = await hall.party(2)
    await window.open(f"#/k/{party.host.club}", member=party.host)
    await window.tap("Mei", "Ben")
    await window.read(".entry", "class", count=4)
    await window.check("scorekeeper", "Add by name")
    for name in DEAL.deal.cards:
        await window.tap_on(f".pad [data-card='{name}']")
    await window.check("scorekeeper-full", "Score")
    await window.tap("Score")
    await window.check("scored", "Book in the ledger")
    await window.tap("Edit", "Typing")
    await window.type("The deal, as top / middle / bottom", TEXT)
    await window.check("scorekeeper-typed", "Score")
    for size, columns in [(DESKTOP, 2), (PHONE, 1)]:
        await window.resize(size)
        await window.until(f"{KEEPER_COLUMNS} === {columns}")
    await window.tap("Score", "Book in the ledger")
    await window.sees("Booked as record 1.")

    await window.tap("Ledger", "Standings")
    assert await window.read(".lines .net .points", "textContent", count=2) == ["+4", "−4"]
    await window.check("ledger")
    await window.tap("Tools")
    await window.check("tools", "Keep score")
    name, text = await window.download("Export for a spreadsheet")
    assert re.fullmatch(r"twinboard-entries-all-time-\d{4}-\d\d-\d\d\.csv", name)
    assert sorted(int(entry["points"]) for entry in csv.DictReader(text.splitlines())) == [-4, 4]
    await window.sees(f"Look for {name} in your downloads.")


async def test_a_full_table_and_the_other_screens_fit(window, hall):
    party = await long_named_party(hall)
    club = party.host.club
    for _ in range(3):
        await party.play()
    await window.open(table_route(party), member=party.host, theme="dark")
    await window.check("six-seats", "Next hand")
    for button, screen in [("Invite friends", "invite"), ("Chat", "chat"), ("Menu", "menu")]:
        await window.tap(button)
        await window.check(screen, "Close")
        assert await window.run(SHEET_COLOUR) == "rgb(23, 33, 29)"
        await window.tap("Close")
    for route, text, screen in [
        (f"#/c/{club}", "Replace the invite", "club"),
        (f"#/l/{club}/standings", "Who won from whom", "standings"),
        (f"#/l/{club}/hands", "Record 1", "hands"),
        (f"#/l/{club}/nights", "Season records", "nights"),
        (f"#/l/{club}/night", "Standings", "night"),
        (f"#/l/{club}/player/player={party.host.player}", "Head to head", "player"),
        (f"#/h/{club}/1", "Record 1", "record"),
        (f"#/tv/{club}/{party.table}/{party.host.invite}", "Scan to join", "big-screen"),
        ("#/p", "Practice", "desk"),
    ]:
        await window.go(route)
        await window.sees(text)
        await window.check(screen)
    await window.tap("Type a hand")
    await window.type("Your cards, or a whole deal or position with you first", "2s / 9c 9d / Ah Kh Qh Jh")
    await window.tap("Open", "Reveal", "Best on average")
    await window.sees("Blunder")
    await window.check("best-on-average")


@pytest.mark.parametrize("game", ["chinese", "pineapple"])
async def test_thirteen_card_games_fit(window, hall, game):
    party = await hall.party(2, game=game)
    await party.deal()
    (first, *_) = party.hand(hall).to_act
    await window.open(table_route(party), member=next(each for each in party.players if each.player == first))
    await window.tap_on(".tray [data-card]")
    await window.check(game)
    await party.finish(hall)
    await window.check(f"{game}-result", "Next hand")
