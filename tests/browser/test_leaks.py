import re

from playwright.async_api import expect

from tests.browser.audit import check
from tests.engine.test_notation import TEXT


async def test_real_and_practice_mistakes_are_ranked_and_the_costliest_is_drilled(phones, hall):
    host = await hall.host()
    await host.request("book", text=TEXT, add=True)
    phone = await phones.of(host, "#/p/taiwanese/7c %2F Ac 5c %2F 8s 8d 6d 5s/players=3&dead=2c")
    await phone.tap("Reveal", "Best on average")
    await phone.sees("the same 500,000 random")
    await phone.sees("The best set keeps together a pair that yours splits.")
    await phone.tap("4")
    await phone.sees("against 3 opponents")
    await phone.tap("Practice desk")
    await expect(phone.locator(".player-count [aria-pressed=true]")).to_have_text("2")
    await phone.tap("My leaks")
    names = phone.locator(".leak h2")
    await expect(names).to_have_text(["A weak card on top", "Splitting a pair"])
    await expect(phone.locator(".leak figcaption").last).to_contain_text(
        re.compile(r"in all to 2 opponents.*3 players · 1 dead card")
    )
    await check(phone)
    await phone.locator(".leak").last.get_by_text("Open this hand").tap()
    await expect(phone.locator(".dead-cards .card")).to_have_count(1)
    await phone.go_back()
    await phone.get_by_label("Real", exact=True).check()
    await expect(names).to_have_text(["A weak card on top"])
    assert await phone.cards(".leak [aria-label=top]") == ["2s", "Ah"]

    await phone.tap("Drill")
    cards = await phone.dealt()
    await phone.reload()
    assert await phone.dealt() == cards
    await phone.set_hand()
    await phone.tap("Reveal")
    await phone.sees("of 1 right")
    await check(phone)
    await phone.tap("Next hand")
    assert await phone.dealt() != cards
    await phone.reload()
    await phone.sees("of 1 right")
    await phone.tap("My leaks")
    await phone.get_by_label("All", exact=True).check()
    await phone.sees("over 2 hands")


async def test_a_review_is_one_tap_from_the_table_and_ends_when_cards_are_dealt(phones, hall):
    party = await hall.party(2)
    await party.play()
    phone = await phones.at(party)
    await phone.tap("Review")
    await expect(phone.locator(".verdict h3").first).to_have_text("Mei")
    await party.players[1].ready(party.table)
    await phone.sees("waiting for you")
    await check(phone)
    await party.host.ready(party.table)
    assert len(await phone.dealt()) == 7
