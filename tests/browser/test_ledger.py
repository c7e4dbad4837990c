import json
from datetime import UTC, datetime

from playwright.async_api import expect

from tests.browser.audit import check, long_named_party
from tests.browser.phones import number
from tests.engine.test_notation import TEXT
from tests.support import ROOT, twinboard
from twinboard.engine import parse_deals
from twinboard.server import clock

CHINESE = json.loads((ROOT / "client_web/languages/zh-Hant.json").read_text(encoding="utf-8"))


async def ledger_of(phones, client, path="", **options):
    return await phones.of(client, f"#/l/{client.club}/{path}", **options)


async def copied(phone, button):
    await phone.evaluate("addEventListener('copy', (event) => { window.copied = event.target.value })")
    await phone.tap(button)
    return await phone.evaluate("window.copied")


async def nets_are(phone, *nets):
    await expect(phone.locator(".lines li > a .points")).to_have_text(list(nets))


async def test_a_standing_leads_to_a_pair_a_hand_and_its_five_cards(phones, hall):
    party = await hall.party(3)
    results = [await party.play() for _ in range(27)]
    phone = await ledger_of(phones, party.players[1], speed="slow")
    total = sum(result.players[0].net for result in results)
    assert (
        number(await phone.locator(".lines li > a", has_text="Mei").locator(".points").inner_text()) == total
    )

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


async def test_the_host_adjusts_merges_and_closes_a_period(phones, hall):
    party = await hall.party(3)
    await party.host.request("book", text=TEXT)
    phone = await ledger_of(phones, party.host)
    await phone.tap("Tools", "Adjust points")
    await phone.get_by_label("Reason").fill("<b>Tea</b>")
    await phone.type("Points", "3")
    await phone.tap("Adjust")
    await nets_are(phone, "+7", "−3", "−4")
    await phone.tap("Tools", "Merge two lines")
    await phone.get_by_label("Reason").fill("Same person")
    await phone.get_by_label("As", exact=True).select_option(label="Ben")
    await phone.tap("Merge")
    await nets_are(phone, "+7", "−7")
    await phone.tap("Tools", "Undo the merge of Ana")
    await phone.get_by_label("Reason").fill("Not so")
    await phone.tap("Undo")
    await nets_are(phone, "+7", "−3", "−4")

    await phone.tap("Close period")
    await phone.type("Its name", "Spring")
    await phone.tap("Close the period")
    await expect(phone.get_by_role("heading", name="Spring")).to_be_visible()
    assert await copied(phone, "Copy summary") == (
        "Mei’s club: Spring\nMei +7\nAna −3\nBen −4\n\nTo even out, in points:\nBen gives Mei: 4\nAna gives Mei: 3"
    )
    await phone.get_by_label("Period").select_option(label="Since the last closing")
    await phone.sees("No hands in this period.")
    await (await ledger_of(phones, party.players[1], "hands/span=all")).sees("“<b>Tea</b>”")


async def test_a_night_is_in_the_viewers_time_zone_and_runs_past_midnight(phones, hall, monkeypatch):
    party = await hall.party(2)
    mei, ben = party.players
    # In Taipei: Friday 23:00, Saturday 02:00, and the next Tuesday 20:00.
    for points, (day, hour) in [(1, (6, 15)), (10, (6, 18)), (100, (10, 12))]:
        at = int(datetime(2026, 3, day, hour, tzinfo=UTC).timestamp() * 1000)
        monkeypatch.setattr(clock, "now", lambda at=at: at)
        await mei.request("adjust", player=mei.player, opponent=ben.player, points=points, reason="Test")
    phone = await ledger_of(phones, mei, timezone="Asia/Taipei")
    await phone.get_by_label("Period").select_option(label="Tonight")
    await nets_are(phone, "+100", "−100")
    await phone.tap("Earlier night")
    await nets_are(phone, "+11", "−11")
    await expect(phone.get_by_label("Night", exact=True)).to_have_value("2026-03-06")
    await phone.goto(f"{phones.url}/#/l/{mei.club}/standings/span=dates&from=2026-03-07&to=2026-03-10")
    await nets_are(phone, "+100", "−100")


async def test_an_export_and_receipts_from_the_browser_verify_offline(phones, hall):
    party = await hall.party(2)
    phone = await phones.at(party)
    for _ in range(45):
        await party.play()
    await phone.sees("Hand 45")
    await phone.tap("Menu", "Ledger", "Fairness")
    await phone.sees("The history still has them all.")
    await phone.sees("45 hands ·")
    files = []
    for path in (["Save my receipts"], ["Tools", "Export for checking"]):
        async with phone.expect_download() as download:
            await phone.tap(*path)
        files.append(await (await download.value).path())
    assert len(json.loads(files[0].read_text())["receipts"]) == 45
    assert "All 45 of your receipts" in twinboard("verify", files[1], "--receipts", files[0]).stdout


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


async def test_a_summary_is_copied_in_chinese(phones, hall):
    host = await hall.host("小美")
    await host.request("book", text=TEXT.replace("Mei", "小美"), add=True)
    phone = await ledger_of(phones, host, locale="zh-TW")
    assert await copied(phone, CHINESE["ledger.summary.copy"]) == (
        "小美的牌友會：從開始到現在\n小美 +4\nBen −4\n\n分數這樣打平：\nBen 給小美：4 分"
    )
