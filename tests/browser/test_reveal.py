import pytest
from playwright.async_api import expect

from tests.browser.phones import DESKTOP, number
from twinboard.engine import DECK, entrants, parse_cards


@pytest.fixture
def stack(monkeypatch):
    """Deal these cards first: seven to a seat, then the boards."""

    def stack(text):
        cards = parse_cards(text)
        deck = cards + tuple(card for card in DECK if card not in cards)
        monkeypatch.setattr(entrants, "shuffled", lambda *_: deck)

    return stack


HOME_RUN = "As Ah Ad Ks Kd Qs Qd  2c 3c 3d 4c 5d 6c 7d  Ac Kh Qc Jh 9s  Kc Qh Js 9h 8s"


async def frozen_time(page):
    await page.clock.install()


async def test_the_boards_come_street_by_street_and_the_standings_wait(phones, hall, stack):
    stack(HOME_RUN)
    party = await hall.party(2)
    phone = await phones.at(party, size=DESKTOP, speed="slow", prepare=frozen_time)
    assert await phone.standings() == {"Mei": 0, "Ben": 0}
    await party.play()
    for street, cards in [("The sets are in", 0), ("The flops", 6), ("The turns", 8), ("The rivers", 10)]:
        await phone.sees(street)
        assert len(await phone.cards(".board")) == cards
        assert len(await phone.cards(".seat")) == 14
        assert await phone.standings() == {"Mei": 0, "Ben": 0}
        await expect(phone.locator(".race .mine")).to_have_count(6 if cards else 0)
        await phone.clock.fast_forward(3400)
    await phone.sees("Home Run!")
    await phone.sees("Home Run +8")
    await expect(phone.locator(".standings li").first).to_contain_text("+20")


async def test_a_cell_lights_both_fives_and_says_why(phones, hall, stack):
    stack("Ah 9c 9d 2s 3s 4d 5d  Qd 7c 7d Jc Tc 6h 6s  Kh Kd 8h 4s 2c  As Ac Kc Ks Qs")
    party = await hall.party(2)
    result = await party.play()
    phone = await phones.at(party, speed="slow")
    await phone.tap("Skip to the points", "Against Ben, board 1 top: won 1")
    await phone.sees("Pair of kings, ace kicker over queen.")
    fives = [player.holdings[0][0].five for player in result.players]
    assert await phone.cards(".five") == [*fives[0], *fives[1]]
    lit = await phone.locator(".felt .lit").evaluate_all("all => all.map(card => card.dataset.card)")
    assert set(lit) == {*fives[0], *fives[1]}
    await phone.tap("Against Ben, board 2 middle: no points")
    await phone.sees("Two pair, aces and kings, with every card equal.")


async def test_any_pair_can_be_inspected_and_the_last_hand_reopened(phones, hall):
    party = await hall.party(3)
    result = await party.play()
    phone = await phones.at(party)
    await phone.locator(".seat", has_text="Ben").get_by_role("button").tap()
    assert await phone.net() == result.players[1].net
    assert (
        number(await phone.locator(".tile:has(h3)", has_text="Ana").locator(".points").inner_text())
        == result.pairs[2].points
    )

    await party.deal()
    await phone.set_hand()
    draft = await phone.rows()
    await phone.tap("Menu", "Last hand")
    assert await phone.net() == result.players[0].net
    await phone.tap("Back to the table")
    assert await phone.rows() == draft


async def test_the_next_hand_can_be_automatic(phones, hall):
    party = await hall.party(2)
    phone = await phones.at(party, prepare=frozen_time)
    await phone.tap("Menu", "Settings")
    await phone.choose("Automatic next hand", "On")
    await phone.tap("Close")
    await party.play()
    await phone.sees("Next hand (auto)")
    await party.players[1].ready(party.table)
    await phone.clock.fast_forward(6000)
    assert len(await phone.dealt()) == 7


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
async def test_reduced_motion_is_honoured(phones, hall, motion, moves):
    party = await hall.party(2)
    await party.play()
    phone = await phones.at(party, speed="slow", motion=motion)
    name = await phone.locator(".seat .card").first.evaluate("card => getComputedStyle(card).animationName")
    assert (name != "none") is moves
