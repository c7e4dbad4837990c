import csv
import json
import re
from datetime import UTC, datetime
from decimal import Decimal

from playwright.async_api import expect

from tests.browser.audit import check, long_named_party
from tests.browser.phones import number
from tests.engine.test_notation import TEXT
from tests.support import twinboard
from twinboard.engine import parse_deals
from twinboard.server import clock

HOME_RUN = """Mei: As / Ah Ad / Ks Kh Qs Qh
Ben: 2c / 3c 4d / 2d 3h 4h 7c
board: Kd Qc 9s 8d 5h
board: Ac Jd Ts 9h 6s"""
MAY_BE_EVEN = "you may have evened out already"


async def ledger_of(phones, client, path="", **options):
    return await phones.of(client, f"#/l/{client.club}/{path}", **options)


async def copied(phone, button):
    await phone.evaluate("addEventListener('copy', (event) => { window.copied = event.target.value })")
    await phone.tap(button)
    return await phone.evaluate("window.copied")


async def nets_are(phone, *nets):
    await expect(phone.locator(".lines .net .points")).to_have_text(list(nets))


def exactly(text):
    return Decimal(text.replace("−", "-").replace(",", ""))


async def parts_by_name(phone):
    """The table's figures, after checking that each line's parts add up to its net."""
    await expect(phone.locator(".lines")).to_be_visible()
    [_, *headings], *rows = await phone.locator(".lines tr").evaluate_all(
        "all => all.map(row => [...row.cells].map(cell => (cell.querySelector('.name, .points') ?? cell).textContent))"
    )
    lines = {name: dict(zip(headings, map(exactly, figures), strict=True)) for name, *figures in rows}
    assert all(sum(line.values()) == 2 * line["Net"] for line in lines.values())
    return lines


async def test_a_standing_leads_to_a_pair_a_hand_and_its_five_cards(phones, hall):
    party = await hall.party(3)
    results = [await party.play() for _ in range(27)]
    phone = await ledger_of(phones, party.players[1], speed="slow")
    total = sum(result.players[0].net for result in results)
    assert (await parts_by_name(phone))["Mei"]["Net"] == total

    await phone.tap("Mei from Ana")
    await expect(phone.locator(".record")).to_have_count(25)
    shares = await phone.locator(".record > .points").all_inner_texts()
    assert list(map(number, shares)) == [result.pairs[1].points for result in results[:1:-1]]
    await phone.tap("Older", "Table 1, hand 1", "Replay")
    await phone.sees("The sets are in")
    await phone.tap("Skip", "Against Ana, board 2 bottom")
    assert await phone.cards(".five") == [
        card for p in results[0].players[1:] for card in p.holdings[1][2].five
    ]

    await phone.tap("Entries")
    await expect(phone.locator(".entries .transfer")).to_have_count(6)
    (deal,) = parse_deals(await copied(phone, "Copy as text"))
    assert list(deal.score().nets) == [player.net for player in results[0].players]
    await phone.tap("Close", "Back")
    await expect(phone.locator(".record")).to_have_count(2)
    await phone.get_by_label("Period").select_option(label="Tonight")
    await expect(phone.locator(".record")).to_have_count(25)
    await phone.get_by_label("Opponent").focus()
    await phone.get_by_label("Opponent").select_option(label="Anyone")
    await expect(phone.locator(".record > .points").first).to_have_text(
        re.compile(rf"{abs(results[-1].players[0].net)}$")
    )
    await expect(phone.get_by_label("Opponent")).to_be_focused()


async def test_the_host_adjusts_merges_and_closes_a_period(phones, hall):
    party = await hall.party(3)
    await party.host.request("book", text=TEXT)
    phone = await ledger_of(phones, party.host)
    await phone.tap("Tools", "Adjust points")
    await phone.get_by_label("Reason").fill("<b>Tea</b>")
    await phone.type("Points", "3")
    await phone.tap("Adjust")
    await expect(phone.get_by_label("From", exact=True)).to_be_focused()
    await phone.pick(opponent="Ana", player="Mei")
    await phone.tap("Adjust")
    await nets_are(phone, "+7", "−4", "−3")
    await expect(phone.locator(".lines tbody tr").last).to_contain_text("Corrections only")
    await phone.tap("Tools", "Merge two lines")
    await phone.get_by_label("Reason").fill("Same person")
    await phone.pick(player="Ana", into="Ben")
    await phone.tap("Merge")
    await nets_are(phone, "+7", "−7")
    await phone.tap("Tools", "Undo the merge of Ana")
    await phone.get_by_label("Reason").fill("Not so")
    await phone.tap("Undo")
    await nets_are(phone, "+7", "−4", "−3")

    friend = await ledger_of(phones, party.players[1])
    await nets_are(friend, "+7", "−4", "−3")
    await phone.get_by_label("Period").select_option(label="Tonight")
    await phone.tap("Close period")
    await phone.sees("This closes 1 night")
    await phone.type("Its name", "Spring")
    await phone.tap("Close the period")
    await expect(phone.get_by_role("heading", name="Spring")).to_be_visible()
    await expect(phone.locator(".evening-out li")).to_have_text(["Ben gives Mei 4", "Ana gives Mei 3"])
    await expect(phone.get_by_text(MAY_BE_EVEN)).to_have_count(0)
    for path in ("standings/span=all", "night"):
        await (await ledger_of(phones, party.host, path)).sees(MAY_BE_EVEN)

    await friend.sees("Nothing has been played in this period.")
    await expect(friend.button("The latest night")).to_be_visible()
    await friend.tap("The last closed period")
    await nets_are(friend, "+7", "−4", "−3")
    await friend.tap("Hands")
    await friend.sees("“<b>Tea</b>”")


async def test_an_open_ledger_follows_play_and_its_parts_add_up(phones, hall):
    party = await hall.party(2)
    mei, ben = party.players
    await mei.request("book", text=HOME_RUN)
    phone = await ledger_of(phones, mei, "standings/span=all")
    await nets_are(phone, "+20", "−20")
    rows = {"Top": 2, "Middle": 4, "Bottom": 6}
    assert (await parts_by_name(phone))["Mei"] == {**rows, "Bonuses": 8, "Net": 20}

    await mei.request("close_period", name="Week 1")
    await mei.request("void", seq=1, reason="Misdeal")
    await mei.request("book", text=TEXT)
    await mei.request("adjust", player=mei.player, opponent=ben.player, points=3, reason="Tea")
    nets = [{"player": mei.player, "points": 50}, {"player": ben.player, "points": -50}]
    await mei.request("enter_results", night="2020-03-06", nets=nets, key="march")
    await nets_are(phone, "+57", "−57")
    line = (await parts_by_name(phone))["Mei"]
    assert (line["Adjusted"], line["Entered"], "Bonuses" in line) == (3, 50, False)
    await expect(phone.locator(".matrix a")).to_have_text(["+7", "−7"])
    await phone.sees("Results without cards are left out")
    await expect(phone.locator(".chart-ticks span").first).to_have_text("6 Mar 2020")

    await phone.tap("Skill")
    await phone.sees("1 hand rated")
    assert (await parts_by_name(phone))["Mei"]["Net"] == 57
    await phone.tap("Hands")
    await phone.get_by_text("More filters").tap()
    await phone.get_by_label("Source").select_option(label="Results without cards")
    await expect(phone.locator(".record")).to_have_text(
        [re.compile("Totals entered by MeiThe night of 6 Mar 2020 · Recorded on .* · Record 6")]
    )
    for query, seqs in [
        (f"player={ben.player}&sweep=against", [1]),
        (f"player={mei.player}&opponent={ben.player}", [5, 4, 3, 1]),
    ]:
        await phone.goto(f"{phones.url}/#/l/{mei.club}/hands/span=all&{query}")
        await expect(phone.locator(".record")).to_contain_text([f"Record {seq}" for seq in seqs])
        await expect(phone.locator(".record")).to_have_count(len(seqs))

    await phone.tap("Standings")
    await nets_are(phone, "+57", "−57")
    await phone.get_by_label("Period").select_option(label="Since the last closing")
    await nets_are(phone, "+13", "−13")
    await phone.sees("the void of 1 hand from another period")
    await phone.sees("also entered for 1 night before this period")
    await phone.get_by_label("Period").select_option(label="Week 1")
    await phone.sees("1 of these hands was voided later")
    await phone.tap("Tools")
    for label, table in [("Export for a spreadsheet", "entries"), ("Export hands", "hands")]:
        async with phone.expect_download() as download:
            await phone.tap(label)
        file = await download.value
        assert file.suggested_filename.startswith(f"twinboard-{table}-week-1-")
        lines = (await file.path()).read_text(encoding="utf-8-sig").splitlines()
        assert [int(row["points"]) for row in csv.DictReader(lines) if row["player"] == "Mei"] == [20]


async def test_a_page_that_is_left_open_overnight_moves_on_to_the_next_night(phones, hall, monkeypatch):
    host, evening = await hall.host(), int(datetime(2025, 12, 31, 20, tzinfo=UTC).timestamp() * 1000)
    await host.request("set_zone", zone="UTC")
    monkeypatch.setattr(clock, "now", lambda: evening)
    phone = await ledger_of(phones, host, "totals", prepare=lambda page: page.clock.install())
    await expect(phone.get_by_label("Date")).to_have_value("2025-12-31")
    monkeypatch.setattr(clock, "now", lambda: evening + 86_400_000)
    await phone.clock.fast_forward("05:00")
    await expect(phone.get_by_label("Date")).to_have_value("2026-01-01")


async def test_a_hand_says_that_it_had_house_rules_and_shows_them(phones, hall):
    host = await hall.host()
    await host.request("book", text=TEXT, add=True)
    await host.request("book", text=HOME_RUN, options={"sweep_bonus": 77})
    phone = await ledger_of(phones, host, "hands")
    await expect(phone.locator(".record small")).to_have_text(
        [re.compile("Taiwanese · house rules$"), re.compile("Taiwanese$")]
    )
    await phone.locator(".record").first.tap()
    await phone.tap("Entries", "The rules of this hand")
    await phone.sees("77 more")


async def test_a_night_has_one_date_for_everybody_and_can_be_typed(phones, hall, monkeypatch):
    party = await hall.party(2)
    mei, ben = party.players
    await mei.request("set_zone", zone="Asia/Taipei")
    # In Taipei: Friday 23:00, Saturday 02:00, and a later Tuesday 20:00.
    for text, (day, hour) in [
        (TEXT, (13, 15)),
        (HOME_RUN, (13, 18)),
        (HOME_RUN.replace("2c", "2s"), (17, 12)),
    ]:
        at = int(datetime(2026, 3, day, hour, tzinfo=UTC).timestamp() * 1000)
        monkeypatch.setattr(clock, "now", lambda at=at: at)
        await mei.request("book", text=text)
    for player, zone in [(ben, "Pacific/Auckland"), (mei, "America/Los_Angeles")]:
        phone = await ledger_of(phones, player, "hands", timezone=zone)
        await expect(phone.locator(".record small")).to_contain_text(
            [
                "Tue, 17 Mar 2026 20:00",
                "Sat, 14 Mar 2026 02:00 · The night of 13 Mar",
                "Fri, 13 Mar 2026 23:00",
            ]
        )

    await phone.tap("Standings")
    await nets_are(phone, "+44", "−44")
    await phone.get_by_label("Period").select_option(label="Tonight")
    await nets_are(phone, "+20", "−20")
    await phone.tap("Earlier night")
    await nets_are(phone, "+24", "−24")
    await expect(phone.get_by_label("Night", exact=True)).to_have_value("2026-03-13")
    await phone.get_by_label("Period").select_option(label="A range of dates")
    await nets_are(phone, "+44", "−44")
    # The same digits make a date whether the browser puts the day or the month first.
    first = phone.get_by_label("From", exact=True)
    await first.press_sequentially("12122026", delay=30)
    await expect(first).to_have_value("2026-12-12")
    await expect(first).to_be_focused()
    await nets_are(phone, "+20", "−20")


async def test_an_export_and_receipts_from_the_browser_verify_offline(phones, hall, tmp_path):
    party = await hall.party(2)
    (old := tmp_path / "old").mkdir()
    twinboard("backup", old / "twinboard.sqlite3", "--data", hall.settings.data)
    phone = await phones.at(party)
    for hand in range(1, 46):
        await party.play()
        await phone.sees(f"Hand {hand}")
    await phone.tap("Menu", "Ledger", "Tools", "Fairness")
    await phone.sees("The history still has them all.")
    await phone.sees("45 hands ·")
    files = []
    for path in (["Save my receipts"], ["Tools", "Export for checking"]):
        async with phone.expect_download() as download:
            await phone.tap(*path)
        files.append(await (await download.value).path())
    assert len(json.loads(files[0].read_text())["receipts"]) == 45
    assert "All 45 of your receipts" in twinboard("verify", files[1], "--receipts", files[0]).stdout

    await hall.restart(data=old)
    await phone.sees("45 of them are missing from the history.")
    await expect(phone.get_by_text("still has them all")).to_have_count(0)


async def test_the_ledger_screens_fit_and_are_accessible(phones, hall):
    party = await long_named_party(hall)
    for _ in range(3):
        await party.play()
    await party.host.request("void", seq=2, reason="Misdeal " * 20)
    phone, club = await ledger_of(phones, party.host, theme="light"), party.host.club
    for route, text in [
        (f"l/{club}/standings/span=night", "Who won from whom"),
        (f"l/{club}/hands/player={party.host.player}", "Record 1"),
        (f"l/{club}/fairness", "Too few hands"),
        (f"h/{club}/1", "Entries"),
        (f"h/{club}/4", "Ledger entries"),
        (f"k/{club}/2", "Board 2"),
    ]:
        await phone.goto(f"{phones.url}/#/{route}")
        await phone.sees(text)
        await check(phone)
