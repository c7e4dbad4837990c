from playwright.async_api import expect

from tests.browser.audit import check
from twinboard.engine.strategy.guide import RULES, guide_set, sets_ruled_out


async def test_following_a_rule_of_the_guide_passes_its_drill(phones):
    phone = await phones.open("#/p")
    await phone.tap("Strategy guide")
    await expect(phone.locator(".guide-rule")).to_have_count(len(RULES))
    assert await phone.cards(".guide-rule:nth-child(2) [aria-label=top]") == ["Ad", "As"]
    await phone.sees("points a hand to the solver’s best set")
    await check(phone)

    await phone.tap("Drill rule 4")
    cards = tuple(await phone.dealt())
    assert sets_ruled_out("two_suits", cards)
    rows = guide_set(cards)
    await phone.tap_cards(*rows.top, *rows.middle)
    await phone.tap("Reveal")
    await phone.sees("1 of 1 right")
    await phone.sees("Rule 4: Give the bottom two cards of one suit")
    await check(phone)
    await phone.tap("Strategy guide")
    await phone.sees("What it assumes")
