"""Results that come from a spreadsheet, or are typed in without their cards."""

import random
import re
from collections import Counter
from datetime import date, timedelta

from playwright.async_api import expect

from tests.browser.audit import check, check_access
from tests.browser.phones import number
from tests.browser.test_lost_replies import LossyLine
from twinboard.server.clubs.verify import verify_store
from twinboard.storage.sqlite.store import read_store

PLAYERS = ["Mei", "Ben", "Ana", "Rajesh", "Kim", "Bernadette", "阿哲", "Zoe"]
MISSPELT = {("Ben", 17): "Benn", ("Bernadette", 60): "Bernadete"}


def two_years():
    """A spreadsheet of 104 Fridays with a row for each result, and each year's points by player."""
    chance, lines, by_year = random.Random(16), ["Date,Name,Points"], {2023: Counter(), 2024: Counter()}
    for week in range(104):
        night = date(2023, 1, 6) + timedelta(weeks=week)
        points = [chance.randint(-40, 40) for _ in PLAYERS[1:]]
        for name, net in zip(PLAYERS, [*points, -sum(points)], strict=True):
            lines.append(f"{night},{MISSPELT.get((name, week), name)},{net}")
            by_year[night.year][name] += net
    return "\n".join(lines), by_year


async def choose_file(phone, text):
    file = {"name": "fridays.csv", "mimeType": "text/csv", "buffer": text.encode()}
    await phone.locator("input[type=file]").set_input_files(file)


async def verified_nets(hall, client):
    async with read_store(hall.data) as store:
        await verify_store(store, None, lambda done, total: None)
    standings = (await client.request("standings"))["standings"]
    return without_zeros({each["name"]: each["net"] for each in standings})


def without_zeros(nets):
    return {name: net for name, net in nets.items() if net}


async def nets_in(lines):
    await expect(lines.first).to_be_visible()
    pairs = await lines.evaluate_all(
        "all => all.map(line => ['.name', '.points'].map(part => line.querySelector(part).textContent))"
    )
    return {name: number(net) for name, net in pairs}


async def test_two_years_are_imported_once_and_undone(phones, hall):
    party = await hall.party(3)
    host, (text, by_year) = party.host, two_years()
    imported = {name: by_year[2023][name] + by_year[2024][name] for name in PLAYERS}
    line = LossyLine("import_results")
    phone = await phones.of(host, f"#/l/{host.club}/import", prepare=line.attach)
    await phone.sees("Nothing has been imported yet")
    await check_access(phone)
    await choose_file(phone, "x" * (4 * 2**20 + 1))
    await phone.sees("A file can have at most 4 MB")

    await choose_file(phone, text)
    await phone.sees("Check 2 names first")
    await expect(phone.button("Import 104 games")).to_be_disabled()
    await check(phone)
    # A server forgets its uploads when it restarts.
    await hall.restart()
    party = await hall.reseat(party)
    host = party.host
    for question in ("“Benn” is in 1 game. Is that Ben?", "“Bernadete” is in 1 game. Is that Bernadette?"):
        await phone.get_by_role("group", name=question).get_by_text("Same person").tap()
    await phone.sees("Ready.")
    assert await nets_in(phone.locator(".import-totals li")) == imported
    await phone.tap("Import 104 games")
    await phone.sees("Imported 104 games")
    await phone.sees("now count in the running standings")
    assert (line.lost, await verified_nets(hall, host)) == (True, imported)

    played = {each.name: each.net for each in (await party.play()).players}
    both = {name: net + played.get(name, 0) for name, net in imported.items()}
    assert await verified_nets(hall, host) == without_zeros(both)
    await phone.tap("See the nights")
    await phone.sees("105 nights")
    assert await nets_in(phone.locator(".season-table tbody tr")) == both
    await phone.tap("2024")
    await phone.sees("52 nights")
    assert await nets_in(phone.locator(".season-table tbody tr")) == by_year[2024]
    await phone.go_back()
    await phone.tap("Import another file")
    await choose_file(phone, text)
    await phone.sees("104 games are already in the ledger")
    await expect(phone.button("Import")).to_be_disabled()
    assert await verified_nets(hall, host) == without_zeros(both)

    await phone.tap("Start again", "Undo", "Undo the import")
    await phone.sees("Undone")
    assert await verified_nets(hall, host) == without_zeros(played)
    assert (await host.request("nights"))["played"] == 1


async def test_pasted_cells_are_settled_before_they_are_imported(phones, hall):
    host = await hall.host()
    phone = await phones.of(host, f"#/l/{host.club}/import")
    cells = "Date\tMei\tBao\tCy\n3/6/2025\t12\t-12\t\n4/6/2025\t-5\t2\t\n5/6/2025\t7\t-1\t-1"
    await phone.get_by_label("Or paste cells").fill(cells.replace("-5", "five"))
    await phone.tap("Read these cells")
    await expect(phone.locator(".warning")).to_have_text(re.compile(r"^Line 3: “five” is not a number"))
    await phone.tap("Start again")
    await phone.get_by_label("Or paste cells").fill(cells)
    await phone.tap("Read these cells")
    await phone.choose("“3/6/2025”", "Day first: 3 June")
    await phone.sees("These add up to −3, and must add up to 0.")
    await phone.tap("Edit")
    await phone.get_by_label("Add a player").select_option("Cy")
    await phone.tap("+3, the rest, to Cy")
    await check_access(phone)
    await phone.tap("Save")
    await phone.sees("Check 1 game first")
    await phone.tap("Skip", "Bao")
    await phone.type("Their name in the club", "Bao Lin")
    await phone.tap("Save", "Import 2 games")
    await phone.sees("Imported 2 games")
    assert await verified_nets(hall, host) == {"Mei": 7, "Bao Lin": -10, "Cy": 3}
    nights = (await host.request("nights"))["nights"]
    assert [each["night"] for each in nights] == ["2025-06-04", "2025-06-03"]


async def test_totals_survive_a_reload_and_count_once_when_the_reply_is_lost(phones, hall):
    host = await hall.host()
    ben = await hall.friend(host, "Ben")
    line, address = LossyLine("enter_results"), f"#/l/{host.club}/totals"
    phone = await phones.of(ben, address, prepare=line.attach)
    await phone.type("Date", "2025-03-07")
    await phone.type("Mei", "1,200")
    await phone.sees("Adds up to +1,200")
    await phone.type("Mei", "12")
    await phone.tap("Minus for Mei", "Add a player")
    await phone.type("Name", "Ana")
    await phone.tap("Add")
    await phone.type("Ana", "５")
    await phone.reload()
    await phone.sees("Adds up to −7, not yet 0")
    await check(phone)
    await phone.tap("+7, the rest, to Ben", "Save")
    await expect(phone.page).to_have_url(f"{phones.url}/#/l/{host.club}/night/from=2025-03-07")
    assert (line.lost, await verified_nets(hall, host)) == (True, {"Ben": 7, "Ana": 5, "Mei": -12})

    await phone.goto(f"{phones.url}/{address}")
    await expect(phone.get_by_label("Mei", exact=True)).to_have_value("")
    for label, text in {"Date": "2025-03-07", "Mei": "-12", "Ben": "7", "Ana": "5"}.items():
        await phone.type(label, text)
    await phone.sees("This night already has totals")
    await phone.tap("Save")
    await phone.sees("These totals are already in the ledger")
    await phone.tap("Cancel")

    (entered,) = (await host.request("history", kind="results"))["records"]
    await phone.goto(f"{phones.url}/{address}/replaces={entered['seq']}")
    await phone.sees("Saving voids the old totals")
    await phone.type("Ben", "8")
    await phone.type("Ana", "4")
    await phone.tap("Save")
    await expect(phone.locator(".totals-form")).to_have_count(0)
    assert await verified_nets(hall, host) == {"Ben": 8, "Ana": 4, "Mei": -12}
