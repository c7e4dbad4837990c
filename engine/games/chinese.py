"""Chinese poker: thirteen cards set 3 / 5 / 5 in private."""

from itertools import combinations
from typing import Literal

from msgspec import Struct

from twinboard.engine.cards import DECK, Cards
from twinboard.engine.deal import Deal, Rows, check_players, check_shape, check_sizes, packets
from twinboard.engine.games.face_down import FaceDownHand
from twinboard.engine.games.protocol import Appraisal, Layout
from twinboard.engine.games.thirteen import (
    ROW_SIZES,
    SET_SIZE,
    appraisal_of,
    disorder,
    greedy_set,
    holdings_of,
)
from twinboard.engine.holdings import Holding
from twinboard.engine.ranking import Category
from twinboard.engine.settlement import NO_POINTS, Pair, Result, RowPoints, compare_rows, sweep

# By row: what these hands win in place of one point.
_ROYALTIES = (
    {Category.THREE_OF_A_KIND: 3},
    {Category.FULL_HOUSE: 2, Category.FOUR_OF_A_KIND: 8, Category.STRAIGHT_FLUSH: 10},
    {Category.FOUR_OF_A_KIND: 4, Category.STRAIGHT_FLUSH: 5},
)


class Chinese(Struct, frozen=True, tag="chinese", tag_field="family"):
    """With `royalties`, a row that is won with a strong hand pays more than its one point."""

    low_middle: bool = False
    scoring: Literal["2-4", "1-6"] = "2-4"
    royalties: bool = False

    @property
    def layout(self) -> Layout:
        return Layout("Chinese", ROW_SIZES, (SET_SIZE,))

    @property
    def deck(self) -> Cards:
        return DECK

    @property
    def max_players(self) -> int:
        return 4

    @property
    def house_options(self) -> tuple[str, ...]:
        return "scoring", "royalties"

    def start(self, deck: Cards, players: int, button: int = -1, carry: tuple[int, ...] = ()) -> FaceDownHand:
        check_players(players, self.max_players)
        return FaceDownHand(self, packets(deck, players, SET_SIZE), (), (None,) * players, button)

    def quick_set(self, cards: Cards) -> Rows:
        return greedy_set(cards, self.low_middle)

    def appraise(self, rows: Rows, gone: Cards = ()) -> Appraisal:
        holdings = holdings_of(rows, self.low_middle)
        return appraisal_of(holdings, (), disorder(holdings, self.low_middle))

    def check_set(self, rows: Rows) -> None:
        check_sizes(rows, ROW_SIZES)

    def check_deal(self, deal: Deal) -> None:
        check_shape(deal, self.deck, self.max_players, ROW_SIZES)

    def score(self, deal: Deal) -> Result:
        self.check_deal(deal)
        holdings = [holdings_of(rows, self.low_middle) for rows in deal.sets]
        fouls = [disorder(held, self.low_middle) is not None for held in holdings]
        prices = list(map(self._prices, holdings))
        scoops = [sum(each) + sum(self._bonus(((1, 1, 1),)).values()) for each in prices]
        pairs = []
        for a, b in combinations(range(len(holdings)), 2):
            if fouls[a] or fouls[b]:
                pairs.append(
                    Pair.of(a, b, NO_POINTS, {"foul": scoops[a if fouls[b] else b] * (fouls[b] - fouls[a])})
                )
            else:
                won = compare_rows(holdings[a], holdings[b])
                paid = tuple(sign * prices[a if sign > 0 else b][row] for row, sign in enumerate(won[0]))
                pairs.append(Pair.of(a, b, (paid,), self._bonus(won)))
        return Result(
            tuple((held,) for held in holdings), tuple(pairs), marks=tuple({"foul": foul} for foul in fouls)
        )

    def price(self, row: int, category: Category) -> int:
        """What a row pays when it is won with such a hand."""
        if not self.royalties or (row == 1 and self.low_middle):
            return 1
        return _ROYALTIES[row].get(category, 1)

    def _prices(self, holdings: tuple[Holding, ...]) -> list[int]:
        return [self.price(row, Category[held.category.upper()]) for row, held in enumerate(holdings)]

    def _bonus(self, rows: RowPoints) -> dict[str, int]:
        if self.scoring == "1-6":
            return {"scoop": 3 * sweep(rows)}
        lead = sum(rows[0])
        return {"scoop" if sweep(rows) else "most_rows": (lead > 0) - (lead < 0)}
