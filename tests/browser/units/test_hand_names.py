"""The page words hands and fouls for itself. In English it must say just what the server tells programs."""

import json
from itertools import combinations_with_replacement
from random import Random
from typing import get_args, get_type_hints

import msgspec
import pytest

from tests.browser.units.test_units import evaluate
from tests.engine.one_row import best_holding
from twinboard.engine.cards import JOKERS, RANKS, SUITS, parse_cards
from twinboard.engine.deal import Rows
from twinboard.engine.games import PROFILES
from twinboard.engine.games.protocol import Foul
from twinboard.engine.games.thirteen import ROW_SIZES
from twinboard.engine.holdings import holding_of, low_holding
from twinboard.engine.jokers import best_strength
from twinboard.engine.ranking import Category

NAME_HANDS = """async (hands) => {
  const { handName } = await import("/client_web/text/hands.js");
  return JSON.parse(hands).map(handName);
}"""
WORD_APPRAISALS = """async (appraisals) => {
  const { foulText, handName } = await import("/client_web/text/hands.js");
  return JSON.parse(appraisals).map((appraisal) => [appraisal.hands.map(handName), foulText(appraisal)]);
}"""
THIRTEEN_CARD_GAMES = [name for name, rules in PROFILES.items() if rules.layout.row_sizes == ROW_SIZES]
FOULS = {
    "beats": ("chinese", "Ac Ad 2c / Kc Kd 3c 4d 5h / 9c 9d 9h 7s 8s"),
    "beats_on_kickers": ("chinese", "Qc Qd Ac / Qh Qs Jc 9d 3h / Kc Kd Kh 7s 8s"),
    "cannot_catch_up": ("pineapple", "Ac Ad / 2c 4d 7h 9s / Kc"),
    "cannot_fit": ("pineapple", "Qc Qd 2c / Kc 7d 5h 3s / Qh Qs Jc 9d 4h"),
    "no_low": ("pineapple-27", "2c / Kc 7d / Ah"),
}


def every_row(size):
    """Each choice of ranks in mixed suits, and also in one suit where it can be."""
    for ranks in combinations_with_replacement(RANKS, size):
        mixed = tuple(rank + SUITS[place % len(SUITS)] for place, rank in enumerate(ranks))
        if len(set(mixed)) == size:
            yield mixed
        if len(set(ranks)) == size:
            yield tuple(rank + "s" for rank in ranks)


def high_holding(cards):
    return holding_of(cards, best_strength(cards))


async def check_names(browser, holdings):
    hands = [{"category": each.category, "ranks": each.ranks, "low": each.low} for each in holdings]
    names = await evaluate(browser, NAME_HANDS, json.dumps(hands))
    pairs = zip(holdings, names, strict=True)
    assert [(holding.five, holding.name, name) for holding, name in pairs if name != holding.name] == []


async def check_appraisals(browser, appraisals):
    worded = await evaluate(browser, WORD_APPRAISALS, msgspec.json.encode(appraisals).decode())
    for appraisal, (names, problem) in zip(appraisals, worded, strict=True):
        assert (tuple(names), problem) == (appraisal.names, appraisal.problem)


@pytest.mark.parametrize("make", [high_holding, low_holding])
async def test_every_row_finished_or_not_has_the_servers_name(browser, make):
    holdings = [make(row) for size in range(6) for row in every_row(size)]
    assert {holding.category for holding in holdings} == {category.name.lower() for category in Category}
    await check_names(browser, holdings)


@pytest.mark.parametrize("jokers", [JOKERS[:1], JOKERS], ids=len)
async def test_every_row_with_jokers_has_the_servers_name(browser, jokers):
    rows = [row + jokers for size in range(6 - len(jokers)) for row in every_row(size)]
    await check_names(browser, [high_holding(row) for row in rows])


async def test_hands_made_with_a_board_have_the_servers_name(browser):
    random = Random(1)
    deals = [tuple(random.sample(PROFILES["taiwanese-jokers"].deck, 9)) for _ in range(1000)]
    await check_names(browser, [best_holding(cards[:4], cards[4:], (2,)) for cards in deals])


async def test_every_kind_of_foul_is_worded_as_the_server_words_it(browser):
    appraisals = [
        PROFILES[game].appraise(Rows(*map(parse_cards, text.split("/")))) for game, text in FOULS.values()
    ]
    kinds = get_args(get_type_hints(Foul)["why"])
    assert [appraisal.foul.why for appraisal in appraisals] == list(kinds)
    await check_appraisals(browser, appraisals)


@pytest.mark.parametrize("game", THIRTEEN_CARD_GAMES)
async def test_random_rows_are_appraised_in_the_servers_words(browser, game):
    """Here a joker may be held down by the row below it."""
    rules, random = PROFILES[game], Random(1)
    appraisals = []
    for _ in range(300):
        deck = random.sample(rules.deck, len(rules.deck))
        sizes = [size - random.choice([0, 0, 0, 0, 1, 2, size]) for size in ROW_SIZES]
        appraisals.append(rules.appraise(Rows(*(tuple(deck.pop() for _ in range(size)) for size in sizes))))
    await check_appraisals(browser, appraisals)
