"""Taiwanese poker: seven cards set 1 / 2 / 4 in private, then played on every board."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Annotated, Literal

from msgspec import Meta, Struct

from twinboard.engine.cards import DECK, JOKERS, RANK_OF, Card, Cards
from twinboard.engine.deal import (
    BOARD_SIZE,
    Deal,
    Rows,
    check_drawn_from,
    check_players,
    check_shape,
    check_sizes,
    packets,
)
from twinboard.engine.errors import RulesError
from twinboard.engine.fives import best_strengths
from twinboard.engine.games.face_down import FaceDownHand
from twinboard.engine.games.protocol import Appraisal, Layout
from twinboard.engine.games.taiwanese_settlement import Strengths, best_hand, pairwise, pairwise_at_stakes
from twinboard.engine.holdings import Holding, best_holdings
from twinboard.engine.ranking import CATEGORY_SHIFT, category_of, is_royal
from twinboard.engine.settlement import Leaders, Pair, Result, row_totals, sweep_name

ROW_SIZES = (1, 2, 4)
HAND_SIZE = sum(ROW_SIZES)
_JOKER_WORTH = 24

Stake = Annotated[int, Meta(ge=1, le=100)]
Bonus = Annotated[int, Meta(ge=0, le=1000)]
Bonuses = Annotated[tuple[Bonus, ...], Meta(min_length=7, max_length=8)]


class Taiwanese(Struct, frozen=True, tag="taiwanese", tag_field="family"):
    """`bonus_table` gives each row's bonus for winning with two pair, trips, and so on up to a straight flush.

    An eighth column is for a royal flush, which otherwise pays as a straight flush.
    """

    boards: Annotated[int, Meta(ge=1, le=2)] = 2
    row_points: tuple[Stake, Stake, Stake] = (1, 2, 3)
    sweep_bonus: Bonus = 8
    jokers: Annotated[int, Meta(ge=0, le=2)] = 0
    settlement: Literal["pairwise", "best-hand"] = "pairwise"
    bonus_table: tuple[Bonuses, Bonuses, Bonuses] | None = None

    def __post_init__(self) -> None:
        if self.bonus_table and len(set(map(len, self.bonus_table))) > 1:
            raise ValueError("The rows of a bonus table must all have seven numbers, or all eight")

    @property
    def layout(self) -> Layout:
        return Layout("Taiwanese", ROW_SIZES, (HAND_SIZE,))

    @property
    def deck(self) -> Cards:
        return DECK + JOKERS[: self.jokers]

    @property
    def max_players(self) -> int:
        return 6

    @property
    def house_options(self) -> tuple[str, ...]:
        return "boards", "row_points", "sweep_bonus", "settlement", "bonus_table"

    def start(self, deck: Cards, players: int, button: int = -1, carry: tuple[int, ...] = ()) -> FaceDownHand:
        check_players(players, self.max_players)
        boards = packets(deck[players * HAND_SIZE :], self.boards, BOARD_SIZE)
        return FaceDownHand(self, packets(deck, players, HAND_SIZE), boards, (None,) * players, button)

    def quick_set(self, cards: Cards) -> Rows:
        return max(all_sets(cards), key=rule_of_thumb)

    def appraise(self, rows: Rows, gone: Cards = ()) -> Appraisal:
        """Rows make nothing until the boards come, and any order is allowed."""
        return Appraisal()

    def check_hand(self, cards: Sequence[Card]) -> None:
        if len(cards) != HAND_SIZE:
            raise RulesError(
                "wrong_hand_size",
                f"A hand takes {HAND_SIZE} cards, not {len(cards)}.",
                wanted=HAND_SIZE,
                given=len(cards),
            )
        check_drawn_from(cards, self.deck, "this game's deck")

    def check_dead(self, hand: Sequence[Card], dead: Sequence[Card], players: int) -> None:
        """Dead cards are known to be out of play, and must leave enough to deal the rest."""
        check_drawn_from((*hand, *dead), self.deck, "this game's deck")
        spare = len(self.deck) - players * HAND_SIZE - self.boards * BOARD_SIZE
        if dead and not spare:
            message = f"With {players} players every card is dealt, so none can be dead."
            raise RulesError("too_many_dead", message, why="none", players=players, most=0)
        if len(dead) > spare:
            raise RulesError(
                "too_many_dead",
                f"With {players} players, at most {spare} cards can be dead, not {len(dead)}.",
                players=players,
                most=spare,
            )

    def check_set(self, rows: Rows) -> None:
        check_sizes(rows, ROW_SIZES)

    def check_deal(self, deal: Deal) -> None:
        check_shape(deal, self.deck, self.max_players, ROW_SIZES, self.boards)

    def score(self, deal: Deal) -> Result:
        self.check_deal(deal)
        by_board = best_holdings(deal.sets, deal.boards)
        holdings = tuple(zip(*by_board, strict=True))
        strengths = [[(a.strength, b.strength, c.strength) for a, b, c in boards] for boards in holdings]
        return Result(holdings, self.settle(strengths, deal.button), _leaders(by_board))

    def pairs_of(self, deal: Deal) -> tuple[Pair, ...]:
        """The pairs of `score`, in a third of the time, since no holding is described."""
        self.check_deal(deal)
        by_board = best_strengths(deal.sets, deal.boards)
        return self.settle(list(zip(*by_board, strict=True)), deal.button)

    def settle(self, strengths: Strengths, button: int) -> tuple[Pair, ...]:
        if self.settlement == "best-hand":
            paid = best_hand(strengths, self._price, button)
        elif self.bonus_table:
            paid = pairwise(strengths, self._price)
        else:
            paid = pairwise_at_stakes(strengths, self.row_points)
        name, pairs = sweep_name(self.boards), []
        for a, b, rows, swept in paid:
            top, middle, bottom, _ = row_totals(rows)
            bonus = swept * self.sweep_bonus
            pairs.append(Pair(a, b, top + middle + bottom + bonus, rows, {name: bonus} if bonus else {}))
        return tuple(pairs)

    def bonus(self, row: int, strength: int) -> int:
        """What a hand adds to its row's points when it beats one of a lower category."""
        if not self.bonus_table:
            return 0
        return (
            self.bonus_table[row][-1]
            if is_royal(strength)
            else (0, 0, *self.bonus_table[row])[category_of(strength)]
        )

    def _price(self, row: int, winner: int, loser: int) -> int:
        if not self.bonus_table or winner >> CATEGORY_SHIFT == loser >> CATEGORY_SHIFT:
            return self.row_points[row]
        return self.row_points[row] + self.bonus(row, winner)


def all_sets(hand: Cards) -> Iterator[Rows]:
    """The 105 ways to set seven cards."""
    for top in hand:
        rest = [card for card in hand if card != top]
        for middle in combinations(rest, 2):
            yield Rows((top,), middle, tuple(card for card in rest if card not in middle))


def _leaders(by_board: Sequence[Sequence[Sequence[Holding]]]) -> tuple[Leaders, ...]:
    """From holdings by board, seat and row, to the seats in front by street, board and row."""
    boards = [zip(*map(_in_front, zip(*seats, strict=True)), strict=True) for seats in by_board]
    return tuple(zip(*boards, strict=True))


def _in_front(seats: Sequence[Holding]) -> list[tuple[int, ...]]:
    """The seats that lead one row of one board, on each street."""
    streets: list[tuple[int, ...]] = []
    for values in zip(*[holding.by_street for holding in seats], strict=True):
        best = max(values)
        if values.count(best) == 1:
            streets.append((values.index(best),))
        else:
            streets.append(tuple([seat for seat, value in enumerate(values) if value == best]))
    return streets


def rule_of_thumb(rows: Rows) -> float:
    """High cards up, a pair in the middle, and pairs, suits and connectors kept together below."""
    bottom = sorted(map(_two_card_worth, combinations(rows.bottom, 2)), reverse=True)
    return (
        0.8 * RANK_OF.get(rows.top[0], _JOKER_WORTH)
        + _two_card_worth(rows.middle)
        + 0.5 * bottom[0]
        + 0.25 * bottom[1]
    )


def _two_card_worth(cards: Cards) -> float:
    low, high = sorted(RANK_OF.get(card, _JOKER_WORTH) for card in cards)
    if low == high or high == _JOKER_WORTH:
        return 15 + 1.3 * low + 10 * (high == _JOKER_WORTH)
    return 0.8 * high + 0.4 * low + 2 * (cards[0][1] == cards[1][1]) + (high - low <= 2)
