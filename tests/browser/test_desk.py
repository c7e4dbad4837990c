import re

import pytest
from playwright.async_api import expect

from tests.browser.audit import check
from tests.engine.test_notation import TEXT
from twinboard.engine.notation import parse_deal
from twinboard.server.analysis.workers import Workers
from twinboard.server.errors import RefusedError


@pytest.mark.parametrize(
    ("lesson", "cell", "why"),
    [
        ("Only two of four hearts", "board 1 bottom", "Three aces beats ace high"),
        ("Royal boards", "board 2 bottom", "Ace-high straight beats queen-high straight"),
    ],
)
async def test_a_lesson_shows_what_it_says(phones, lesson, cell, why):
    phone = await phones.open()
    await phone.tap("Practice desk", lesson, "Reveal", f"Against Rival 1, {cell}")
    await phone.sees(why)


async def test_rearranging_on_the_same_boards_shows_which_rows_changed(phones):
    phone = await phones.open("#/p/lesson/sweep")
    await phone.sees("Can it win all six?")
    await check(phone)
    await phone.tap("Reveal")
    assert await phone.net() == 20
    await check(phone)
    await phone.tap("Rearrange")
    await phone.tap_cards("Ks", "8h")
    await phone.tap("Reveal")
    await phone.sees("+20 became +10. Changed: board 1 top.")
    await expect(phone.locator(".cell.changed")).to_have_count(1)


async def test_a_typed_hand_is_graded_tracked_and_saved(phones):
    phone = await phones.open("#/p")
    await phone.tap("Type a hand")
    await phone.get_by_role("textbox").fill("[21:15] Mei: a♥ kh qh jh 9c 9d 2s")
    await phone.tap("Open")
    await phone.tap_cards("9d", "2s", "9c")
    assert "/Ah%20Kh%20Qh%20Jh%209c%209d%202s/" in phone.url
    await phone.tap("Save this hand", "Reveal", "Best on average")
    await expect(phone.locator(".grade")).to_contain_text("Blunder")
    await phone.sees("the same 500,000 random")
    assert await phone.cards(".ranking li:first-child [aria-label=top]") == ["Ah"]
    await check(phone)
    await phone.tap("Practice desk")
    await phone.sees("over your last 1 hand")
    await check(phone)
    await phone.locator(".shelf").first.tap()
    await expect(phone.button("Reveal")).to_be_enabled()
    assert (await phone.rows())[0] == ["9d"]


async def figures(locator):
    return [float(text) for text in await locator.all_inner_texts()]


async def test_a_bare_set_is_explained_at_any_table_size_and_counts_once(phones):
    phone = await phones.open("#/p")
    await phone.tap("Type a hand")
    await phone.get_by_role("textbox").fill("2s / 9c 9d / Ah Kh Qh Jh")
    await phone.tap("Open", "Reveal", "Best on average")
    await phone.sees("the same 500,000 random")
    assert await phone.cards(".reasons li:first-child") == ["Ah", "2s"]
    await expect(phone.locator(".reasons li")).to_have_text(
        [
            re.compile(words)
            for words in (r"gains the top 1\.5", "Home Runs.* gains", r"costs the bottom 0\.4")
        ]
    )
    assert await phone.cards(".reasons tbody tr:last-child td:first-of-type") == ["Ah"]
    gains, costs = (
        await figures(phone.locator(".reasons .won")),
        await figures(phone.locator(".reasons .lost")),
    )
    (total,) = await figures(phone.locator(".reasons .in-all b"))
    assert sum(gains) - sum(costs) == pytest.approx(total)
    await phone.sees(f"It gives up {total:.2f} points")

    await phone.tap("4")
    await phone.sees("against 3 opponents")
    await expect(phone.locator(".grade")).to_contain_text(re.compile(r"^Blunder.*Blunder from 3\.00"))
    (at_four,) = await figures(phone.locator(".reasons .in-all b"))
    assert at_four == pytest.approx(3 * total, rel=0.1)
    await phone.tap("On these boards")
    net = await phone.net()
    await phone.reload()
    await phone.tap("Reveal")
    assert await phone.net() == net
    await phone.tap("Best on average")
    await phone.sees("the same 500,000 random")
    await phone.tap("Practice desk")
    await phone.sees("over your last 1 hand.")


async def test_typed_house_rules_are_obeyed_and_can_be_changed(phones):
    text = TEXT.replace("board: As Ac 9h 7d 2c", "options: boards=1 row_points=[2,4,7] sweep_bonus=3")
    phone = await phones.open("#/p")
    await phone.tap("Type a hand")
    await phone.get_by_role("textbox").fill(text)
    await phone.tap("Open", "Reveal")
    assert await phone.net() == parse_deal(text).score().nets[0] == 1
    await phone.tap("Best on average")
    await phone.sees("Scoop")

    await phone.tap("Rules")
    await phone.type("Points for top, middle and bottom: bottom", "9")
    await phone.type("Dead cards", "As Ad")
    await phone.tap("Apply")
    await expect(phone.locator("dialog .warning")).to_have_text("Ad is used twice.")
    await check(phone)
    await phone.type("Dead cards", "As Ac")
    await phone.tap("Apply")
    await phone.sees("2 dead cards are left out.")
    await phone.reload()
    await expect(phone.locator(".dead-cards .card")).to_have_count(2)
    await phone.tap("Reveal")
    assert await phone.net() == 3


async def test_the_desk_has_no_solver_for_someone_in_a_live_hand(phones, hall):
    party = await hall.party(2)
    await party.deal()
    phone = await phones.of(party.host, "#/p/taiwanese")
    await phone.set_hand()
    await phone.tap("Reveal", "Best on average")
    await phone.sees("closed while you are in a hand against people")


async def test_a_bot_game_is_one_tap_from_home_and_shows_chances(phones):
    phone = await phones.open(speed="slow")
    await phone.tap("Play against bots")
    cards = await phone.dealt()
    await phone.tap("Home", "Play against bots")
    assert await phone.dealt() == cards
    await phone.commit()
    await expect(phone.locator(".race td small")).to_have_text([re.compile(r"\d+%")] * 6)
    await phone.tap("Skip", "Shuffle checked", "Close", "Menu", "Add a bot", "Hard")
    await expect(phone.locator(".seat")).to_have_count(4)


async def test_history_reviews_a_hand_and_a_period_and_the_desk_drills_it(phones, hall):
    host = await hall.host()
    await host.request("book", text=TEXT.replace("2s / 9c 9d", "9d / 2s 9c"), add=True)
    phone = await phones.of(host, f"#/h/{host.club}/1")
    await phone.tap("Review")
    await expect(phone.locator(".verdict").first).to_contain_text("Gave up")
    await check(phone)
    await phone.goto(f"{phones.url}/#/l/{host.club}/skill")
    await expect(phone.locator(".lines tbody tr")).to_have_count(2)
    await check(phone)
    await phone.goto(f"{phones.url}/#/p")
    await phone.tap("ace of hearts")
    assert set(await phone.dealt()) == {"2s", "9c", "9d", "Ah", "Kh", "Qh", "Jh"}


async def test_a_joker_is_shown_as_what_it_became(phones, hall):
    host = await hall.host()
    await host.request(
        "book", text=TEXT.replace("taiwanese", "taiwanese-jokers").replace("2s", "X1"), add=True
    )
    phone = await phones.of(host, f"#/h/{host.club}/1")
    await phone.tap("Against Ben, board 2 top")
    await expect(phone.get_by_label("joker as ace of hearts")).to_be_visible()


async def test_a_typing_error_and_a_lesson_are_in_chinese(phones):
    phone = await phones.open("#/p", locale="zh-TW")
    await phone.tap("自己輸入")
    await phone.get_by_role("textbox").fill("小美：2s／9c 9d／Ah Kh Qh Jx")
    await phone.tap("開始")
    await expect(phone.locator("dialog .warning")).to_have_text("第 1 行：看不懂「Jx」是哪張牌。")
    await expect(phone.get_by_role("textbox")).to_have_value("小美：2s／9c 9d／Ah Kh Qh Jx")
    await phone.tap("關閉", "來一支全壘打", "開牌", "重排")
    await phone.tap_cards("Ks", "8h")
    await phone.tap("開牌")
    await phone.sees("從 +20 變成 +10。結果不同的有：第 1 組頭墩。")
    await phone.sees("對手 1")


@pytest.mark.parametrize(
    ("locale", "button", "words"),
    [("zh-TW", "玩法說明", "全壘打只要全贏一位對手"), ("zh-CN", "玩法说明", "全垒打只要全赢一位对手")],
)
async def test_the_chinese_rules_card_says_that_a_home_run_is_against_one(phones, locale, button, words):
    phone = await phones.open(locale=locale)
    await phone.tap(button)
    await phone.sees(words)


async def test_the_desk_asks_a_busy_solver_again(phones, monkeypatch):
    real, refusals = Workers.run, iter(range(2))

    async def busy_at_first(self, *arguments):
        if next(refusals, None) is not None:
            raise RefusedError("solver_busy", "The solver is busy.")
        return await real(self, *arguments)

    monkeypatch.setattr(Workers, "run", busy_at_first)
    phone = await phones.open("#/p/lesson/sweep")
    await phone.tap("Reveal")
    assert (await phone.net(), list(refusals)) == (20, [])
