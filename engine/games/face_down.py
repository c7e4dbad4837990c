"""A hand in which everyone sets all their cards at once, in private."""

from typing import Protocol

from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Deal, Rows, check_drawn_from
from twinboard.engine.errors import RulesError
from twinboard.engine.games.protocol import Game, SeatView


class FaceDownGame(Game, Protocol):
    def quick_set(self, cards: Cards) -> Rows: ...


class FaceDownHand(Struct, frozen=True):
    game: FaceDownGame
    hands: tuple[Cards, ...]
    boards: tuple[Cards, ...]
    sets: tuple[Rows | None, ...]
    button: int

    @property
    def to_act(self) -> tuple[int, ...]:
        return tuple([seat for seat, rows in enumerate(self.sets) if rows is None])

    def play(self, seat: int, move: Rows) -> "FaceDownHand":
        if not 0 <= seat < len(self.sets) or self.sets[seat] is not None:
            raise RulesError("already_committed", "Your set is already committed, and a commit is final.")
        self.game.check_set(move)
        check_drawn_from(move.cards, self.hands[seat], "your hand")
        if problem := self.game.appraise(move).problem:
            raise RulesError("mis_set", problem)
        sets = list(self.sets)
        sets[seat] = move
        return FaceDownHand(self.game, self.hands, self.boards, tuple(sets), self.button)

    def fallback(self, seat: int) -> Rows:
        return self.game.quick_set(self.hands[seat])

    def view(self, seat: int | None) -> SeatView:
        if seat is None:
            return SeatView()
        return SeatView(
            self.hands[seat], self.sets[seat], 0 if self.sets[seat] else len(self.hands[seat]), seat=seat
        )

    def dealt_to(self, seat: int) -> Cards:
        return self.hands[seat]

    def showdown(self) -> Deal:
        if self.to_act:
            raise RulesError("hand_in_play", "The cards stay hidden until everyone has committed.")
        return Deal(tuple([rows for rows in self.sets if rows is not None]), self.boards, self.button)
