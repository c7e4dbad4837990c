"""The exact best sets of a Fantasyland hand: royalties plus the value of staying."""

from collections.abc import Sequence

import numpy as np

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.games.fouls import foul_in
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.royalties import QUALIFYING_LOW, royalty
from twinboard.engine.games.thirteen import greedy_set, holdings_of
from twinboard.engine.strategy.suggestion import Suggestion
from twinboard.engine.strategy.thirteen.field import trained_field
from twinboard.engine.strategy.thirteen.frontier import Frontier

STAY = 10


def ranked(rules: Pineapple, sets: Frontier, most: int) -> list[Suggestion]:
    """Of equal totals, the set whose rows win most often comes first. If all foul, any one will do."""
    clean = np.flatnonzero(sets.strengths[:, 1] >= (QUALIFYING_LOW if rules.low_middle else 0))
    if not len(clean):
        return [valued(rules, sets.cards, greedy_set(sets.cards, rules.low_middle))]
    totals = np.array([_worth(rules, strengths)[0] for strengths in sets.strengths[clean].tolist()])
    beaten = trained_field(rules.low_middle).rows_beaten(sets.strengths[clean])
    order = clean[np.lexsort((beaten, totals))[::-1][:most]].tolist()
    return [_clean(rules, sets.cards, sets.rows(index), sets.strengths[index].tolist()) for index in order]


def valued(rules: Pineapple, cards: Cards, rows: Rows) -> Suggestion:
    holdings = holdings_of(rows, rules.low_middle)
    if foul_in(holdings, rules.low_middle):
        return Suggestion(rows.top, rows.middle, rows.bottom, _spare(cards, rows), 0.0, 1.0, 0.0)
    return _clean(rules, cards, rows, [holding.strength for holding in holdings])


def _clean(rules: Pineapple, cards: Cards, rows: Rows, strengths: Sequence[int]) -> Suggestion:
    total, stays = _worth(rules, strengths)
    return Suggestion(
        rows.top, rows.middle, rows.bottom, _spare(cards, rows), float(total), 0.0, float(stays)
    )


def _worth(rules: Pineapple, strengths: Sequence[int]) -> tuple[int, bool]:
    stays = rules.fantasyland(strengths, staying=True) > 0
    royalties = sum(royalty(row, value, rules.low_middle) for row, value in enumerate(strengths))
    return royalties + STAY * stays, stays


def _spare(cards: Cards, rows: Rows) -> Cards:
    return tuple(card for card in cards if card not in rows.cards)
