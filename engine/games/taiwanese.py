"""Taiwanese poker: seven cards set 1 / 2 / 4 in private, then played on every board."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twinboard.engine.cards import DECK, JOKERS, RANK_OF, Cards
from twinboard.engine.deal import Deal, Rows, check_drawn_from, check_sizes
from twinboard.engine.errors import RulesError
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.holdings import best_five, best_holding
from twinboard.engine.settlement import HOME_RUN, Holdings, Leaders, Pair, Result, compare_rows, sweep

ROW_SIZES = (1, 2, 4)
# How many of its private cards each row may play.
ROW_USES = ((0, 1), (0, 1, 2), (2,))
HAND_SIZE = sum(ROW_SIZES)
BOARD_SIZE = 5
STREETS = (3, 4, 5)
_JOKER_WORTH = 24

Stake = Annotated[int, Meta(ge=1, le=100)]
Bonus = Annotated[int, Meta(ge=0, le=1000)]


class TaiwaneseHand(Struct, frozen=True):
    hands: tuple[Cards, ...]
    boards: tuple[Cards, ...]
    sets: tuple[Rows | None, ...]

    @property
    def to_act(self) -> tuple[int, ...]:
        return tuple(seat for seat, rows in enumerate(self.sets) if rows is None)

    def play(self, seat: int, move: Rows) -> "TaiwaneseHand":
        if seat not in self.to_act:
            raise RulesError("already_committed", "Your set is already committed, and a commit is final.")
        check_sizes(move, ROW_SIZES)
        check_drawn_from(move.cards, self.hands[seat], "your hand")
        return replace(self, sets=(*self.sets[:seat], move, *self.sets[seat + 1 :]))

    def fallback(self, seat: int) -> Rows:
        return max(all_sets(self.hands[seat]), key=_rule_of_thumb)

    def view(self, seat: int | None) -> SeatView:
        return SeatView() if seat is None else SeatView(self.hands[seat], self.sets[seat])

    def dealt_to(self, seat: int) -> Cards:
        return self.hands[seat]

    def showdown(self) -> Deal:
        if self.to_act:
            raise RulesError("hand_in_play", "The boards stay hidden until everyone has committed.")
        return Deal(tuple(rows for rows in self.sets if rows is not None), self.boards)


class Taiwanese(Struct, frozen=True, tag="taiwanese", tag_field="family"):
    boards: Annotated[int, Meta(ge=1, le=2)] = 2
    row_points: tuple[Stake, Stake, Stake] = (1, 2, 3)
    sweep_bonus: Bonus = 8
    jokers: Annotated[int, Meta(ge=0, le=2)] = 0

    @property
    def deck(self) -> Cards:
        return DECK + JOKERS[: self.jokers]

    @property
    def max_players(self) -> int:
        return 6

    def start(self, deck: Cards, players: int) -> TaiwaneseHand:
        self._check_players(players)
        hands = _packets(deck, players, HAND_SIZE)
        boards = _packets(deck[players * HAND_SIZE :], self.boards, BOARD_SIZE)
        return TaiwaneseHand(hands, boards, (None,) * players)

    def check_set(self, rows: Rows) -> None:
        check_sizes(rows, ROW_SIZES)

    def check_deal(self, deal: Deal) -> None:
        self._check_players(len(deal.sets))
        for rows in deal.sets:
            self.check_set(rows)
        if len(deal.boards) != self.boards:
            raise RulesError("wrong_boards", f"This game takes {self.boards} boards, not {len(deal.boards)}.")
        if any(len(board) != BOARD_SIZE for board in deal.boards):
            raise RulesError("wrong_boards", f"A board takes {BOARD_SIZE} cards.")
        check_drawn_from(deal.cards, self.deck, "this game's deck")

    def score(self, deal: Deal) -> Result:
        self.check_deal(deal)
        holdings = [_holdings(rows, deal.boards) for rows in deal.sets]
        pairs = (self._settle(a, b, holdings) for a, b in combinations(range(len(holdings)), 2))
        return Result(tuple(holdings), tuple(pairs), tuple(_leaders(deal, shown) for shown in STREETS))

    def _settle(self, a: int, b: int, holdings: Sequence[Holdings]) -> Pair:
        rows = compare_rows(holdings[a], holdings[b], self.row_points)
        bonus = sweep(rows) * self.sweep_bonus
        return Pair.of(a, b, rows, {HOME_RUN: bonus} if bonus else {})

    def _check_players(self, players: int) -> None:
        if not 1 <= players <= self.max_players:
            raise RulesError(
                "wrong_players", f"This game takes 1 to {self.max_players} players, not {players}."
            )


def all_sets(hand: Cards) -> Iterator[Rows]:
    """The 105 ways to set seven cards."""
    for top in hand:
        rest = [card for card in hand if card != top]
        for middle in combinations(rest, 2):
            yield Rows((top,), middle, tuple(card for card in rest if card not in middle))


def _packets(deck: Cards, count: int, size: int) -> tuple[Cards, ...]:
    return tuple(deck[start : start + size] for start in range(0, count * size, size))


def _holdings(rows: Rows, boards: Sequence[Cards]) -> Holdings:
    return tuple(
        tuple(best_holding(row, board, uses) for row, uses in zip(rows, ROW_USES, strict=True))
        for board in boards
    )


def _leaders(deal: Deal, shown: int) -> Leaders:
    def best(rows: Sequence[Cards], board: Cards, uses: Sequence[int]) -> tuple[int, ...]:
        values = [best_five(row, board, uses)[0] for row in rows]
        return tuple(seat for seat, value in enumerate(values) if value == max(values))

    by_row = list(zip(zip(*deal.sets, strict=True), ROW_USES, strict=True))
    return tuple(tuple(best(rows, board[:shown], uses) for rows, uses in by_row) for board in deal.boards)


def _rule_of_thumb(rows: Rows) -> float:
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
