"""The page learns its games from the server."""

from playwright.async_api import expect

from twinboard.engine import games
from twinboard.engine.games.taiwanese import Taiwanese

NAME, TITLE = "lucky-sevens", "Lucky sevens"


async def test_a_variant_that_only_the_engine_knows_is_opened_played_and_read_in_the_ledger(
    phones, hall, monkeypatch
):
    monkeypatch.setitem(games.PROFILES, NAME, Taiwanese(row_points=(7, 7, 7), jokers=2))
    monkeypatch.setitem(games.TITLES, NAME, TITLE)
    await hall.restart()
    mei = await phones.open()
    await mei.get_by_label("Game", exact=True).select_option(label=TITLE)
    await mei.type("Your name", "Mei")
    await mei.tap("New table")
    await expect(mei.get_by_role("heading", name=TITLE)).to_be_visible()
    await mei.tap("How to play")
    await mei.sees("the top is worth 7, the middle 7 and the bottom 7")
    await mei.sees("Two jokers are wild")
    await mei.tap("Got it")

    ben = await phones.open(mei.url)
    await ben.sees(f"Play {TITLE} with Mei.")
    await ben.type("Your name", "Ben")
    await ben.tap("Join", "Ready")
    await mei.tap("Ready")
    await mei.sees("7 pts")
    await mei.commit()
    await ben.commit()
    net = await mei.net()
    assert net % 7 == 0 or abs(net) == 6 * 7 + 8
    await expect(mei.button("Shuffle checked")).to_be_visible()

    await mei.tap("Menu", "Ledger", "Hands")
    await mei.get_by_text("More filters").tap()
    await mei.get_by_label("Game", exact=True).select_option(label=TITLE)
    record = mei.locator(".record")
    await expect(record).to_contain_text(TITLE)
    await record.tap()
    assert await mei.net() == net


async def test_a_sweep_is_named_for_the_boards_that_were_played(phones, hall):
    mei = await hall.host()
    sets = "Mei: As / Kh Kd / Qh Qd 9s 9c\nBen: 3c / 4d 5h / 2c 2d 3h 4s\nboard: Ac Ks Qc 8d 7h"
    await mei.request("book", text=sets, options={"boards": 1}, add=True)
    await mei.request("book", text=f"{sets}\nboard: Ad Kc Qs 8h 7d")
    phone = await phones.of(mei, f"#/l/{mei.club}/hands")
    await expect(phone.locator(".record .tag:first-of-type")).to_have_text(["Home Run", "Scoop"])


async def test_the_chooser_allows_what_the_server_allows(phones, hall):
    party = await hall.party(2)
    phone = await phones.at(party)
    await phone.tap("Menu", "Change the game")
    await phone.get_by_text("House options").tap()
    bonus = phone.get_by_label("Bonus for winning every row")
    await bonus.fill("1001")
    await phone.tap("Change")
    await expect(bonus).to_be_focused()
    await bonus.fill("1000")
    await phone.choose("Boards", "One")
    await phone.tap("Change")
    await party.see(lambda view: view.options == {"boards": 1, "sweep_bonus": 1000})

    await phone.tap("How to play")
    await phone.sees("for a scoop: 1,000 more")


async def test_in_a_new_bonus_table_a_royal_pays_as_a_straight_flush_until_it_is_edited(phones, hall):
    party = await hall.party(2)
    phone = await phones.at(party)
    await phone.tap("Menu", "Change the game")
    await phone.get_by_text("House options").tap()
    await phone.locator("fieldset:has([name=bonus_table])").get_by_label("Yes").tap()
    for label, points in [("Straight flush: top", "12"), ("Royal: middle", "20")]:
        await phone.get_by_label(label).fill(points)
        await phone.get_by_label(label).blur()
        await expect(phone.get_by_label("Royal: top")).to_have_value("12")
    await phone.tap("Change")
    view, _ = await party.see(lambda view: view.rules.bonus_table)
    assert [row[6:] for row in view.rules.bonus_table] == [(12, 12), (0, 20), (0, 0)]


async def test_a_wsop_table_shows_its_bonuses_and_suggests_for_them(phones, hall):
    party = await hall.party(1, game="taiwanese-wsop")
    for level in ("medium", "hard"):
        await party.host.request("add_bot", table=party.table, level=level)
    await party.deal()
    phone = await phones.at(party)
    await phone.tap("Suggest")
    await phone.locator(".move").first.tap()
    await phone.tap("Commit")
    net = await phone.net()
    result = party.host.tables[party.table].result
    assert (net, len(result.boards)) == (result.players[0].net, 1)
    await phone.tap("Menu", "How to play")
    await phone.sees("Royal 6/5/4")
    await expect(phone.get_by_text("Win every row")).to_have_count(0)
