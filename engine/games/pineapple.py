"""Pineapple: rows of 3 / 5 / 5 built face up, with royalties and Fantasyland."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twinboard.engine.cards import DECK, JOKERS, Cards
from twinboard.engine.deal import Deal, Rows, check_players, check_shape, check_sizes, packets
from twinboard.engine.games.fouls import certain_foul, foul_in
from twinboard.engine.games.open_face import CARDS_DEALT, PACKET, OpenFaceHand
from twinboard.engine.games.protocol import Appraisal, Layout
from twinboard.engine.games.royalties import BEST_LOW, royalty
from twinboard.engine.games.thirteen import ROW_SIZES, appraisal_of, holdings_of
from twinboard.engine.holdings import Holding
from twinboard.engine.ranking import Category, category_of, high_rank_of
from twinboard.engine.settlement import NO_POINTS, Pair, Result, compare_rows, sweep

FANTASYLAND = 14
SCOOP, FOUL = 3, 6


class Pineapple(Struct, frozen=True, tag="pineapple", tag_field="family"):
    low_middle: bool = False
    jokers: Annotated[int, Meta(ge=0, le=2)] = 0
    middle_stay: bool = True
    progressive: bool = False

    def __post_init__(self) -> None:
        if self.low_middle and self.jokers:
            raise ValueError("A deuce-to-seven middle is not played with jokers")

    @property
    def layout(self) -> Layout:
        return Layout("Pineapple", ROW_SIZES, CARDS_DEALT)

    @property
    def deck(self) -> Cards:
        return DECK + JOKERS[: self.jokers]

    @property
    def max_players(self) -> int:
        return 3

    @property
    def house_options(self) -> tuple[str, ...]:
        return ("progressive",) if self.low_middle else ("middle_stay", "progressive")

    def start(self, deck: Cards, players: int, button: int = -1, carry: tuple[int, ...] = ()) -> OpenFaceHand:
        check_players(players, self.max_players)
        return OpenFaceHand(
            self, packets(deck, players, PACKET), button, carry or (0,) * players, ((),) * players
        )

    def appraise(self, rows: Rows, gone: Cards = ()) -> Appraisal:
        live = [card for card in self.deck if card not in gone and card not in rows.cards]
        return appraisal_of(
            holdings_of(rows, self.low_middle),
            self.royalties(rows),
            certain_foul(rows, live, self.low_middle),
        )

    def royalties(self, rows: Rows) -> tuple[int, ...]:
        """What the rows would earn as they stand, if the hand ends clean."""
        return tuple(holding.royalty for holding in self._holdings(rows))

    def check_set(self, rows: Rows) -> None:
        check_sizes(rows, ROW_SIZES)

    def check_deal(self, deal: Deal) -> None:
        check_shape(replace(deal, carry=()), self.deck, self.max_players, ROW_SIZES)

    def score(self, deal: Deal) -> Result:
        self.check_deal(deal)
        holdings, marks, carry = [], [], []
        for seat, rows in enumerate(deal.sets):
            held = self._holdings(rows)
            if foul := foul_in(held, self.low_middle) is not None:
                held = tuple(replace(holding, royalty=0) for holding in held)
            staying = bool(deal.carry and deal.carry[seat])
            carry.append(0 if foul else self.fantasyland([holding.strength for holding in held], staying))
            marks.append(
                {
                    "foul": foul,
                    "royalties": sum(holding.royalty for holding in held),
                    "fantasyland": carry[-1],
                }
            )
            holdings.append(held)
        pairs = []
        for a, b in combinations(range(len(holdings)), 2):
            rows_won = (
                NO_POINTS if marks[a]["foul"] or marks[b]["foul"] else compare_rows(holdings[a], holdings[b])
            )
            bonuses = {
                "scoop": SCOOP * sweep(rows_won),
                "foul": FOUL * (marks[b]["foul"] - marks[a]["foul"]),
                "royalties": marks[a]["royalties"] - marks[b]["royalties"],
            }
            pairs.append(Pair.of(a, b, rows_won, bonuses))
        return Result(
            tuple((held,) for held in holdings), tuple(pairs), marks=tuple(marks), carry=tuple(carry)
        )

    def fantasyland(self, strengths: Sequence[int], staying: bool) -> int:
        """How many cards a clean hand with these rows earns for the next, or 0."""
        top, middle, bottom = strengths
        trips = category_of(top) is Category.THREE_OF_A_KIND
        pair = high_rank_of(top) if category_of(top) is Category.ONE_PAIR else 0
        if staying:
            by_middle = (
                middle == BEST_LOW
                if self.low_middle
                else self.middle_stay and category_of(middle) >= Category.FULL_HOUSE
            )
            return FANTASYLAND * (trips or by_middle or category_of(bottom) >= Category.FOUR_OF_A_KIND)
        if self.low_middle:
            if not trips and pair < 13:
                return FANTASYLAND * (middle == BEST_LOW)
            extra = self.progressive * (3 if trips else pair - 12) + (middle == BEST_LOW)
            return min(FANTASYLAND + extra, PACKET)
        if not trips and pair < 12:
            return 0
        return FANTASYLAND + self.progressive * (3 if trips else pair - 12)

    def _holdings(self, rows: Rows) -> tuple[Holding, ...]:
        held = holdings_of(rows, self.low_middle)
        # An unfinished low only looks low.
        unfinished = self.low_middle and len(rows.middle) < ROW_SIZES[1]
        earned = (
            0 if row == 1 and unfinished else royalty(row, h.strength, self.low_middle)
            for row, h in enumerate(held)
        )
        return tuple(replace(holding, royalty=points) for holding, points in zip(held, earned, strict=True))
