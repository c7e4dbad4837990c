"""Two bots against each other, offline. Each deal is played twice with the seats swapped, to cancel luck."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Rows
from twinboard.engine.errors import RulesError
from twinboard.engine.games import Rules, SeatView
from twinboard.engine.settlement import Result
from twinboard.engine.shuffle import shuffled
from twinboard.engine.strategy.advice import bot_move
from twinboard.engine.strategy.suggestion import Z_95, Level

# From the rules and what a seat may see, to the cards that it places. A level stands for that built-in bot.
Bot: TypeAlias = Callable[[Rules, SeatView], Rows] | Level


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), Z_95 * stdev(samples) / len(samples) ** 0.5)

    def __str__(self) -> str:
        return f"{self.mean:+.2f} ± {self.margin:.2f}"


class Duel(NamedTuple):
    """What the first bot wins in a hand, and how many more Fantasylands it earns in one. None of those is played."""

    points: Estimate
    fantasylands: Estimate


def duel(first: Bot, second: Bot, rules: Rules, *, deals: int = 1000, seed: int = 0) -> Duel:
    """The same seed gives the same deals. An illegal move raises `RulesError`."""
    if deals < 2:
        raise RulesError("wrong_samples", f"An interval needs at least two deals, not {deals}.")
    points, fantasylands = zip(*mirrored_deals(first, second, rules, deals, seed), strict=True)
    return Duel(Estimate.of(points), Estimate.of(fantasylands))


def mirrored_deals(
    first: Bot, second: Bot, rules: Rules, deals: int, seed: int
) -> Iterator[tuple[float, float]]:
    """The two figures of a `Duel`, for one deal at a time. `first` has the first seat, and then the second."""
    for number in range(deals):
        deck = shuffled(rules.deck, sha256(f"duel {seed} {number}".encode()).hexdigest(), [])
        there, back = (play(seats, rules, deck, number) for seats in ((first, second), (second, first)))
        fantasylands = _lead_in_fantasylands(there) - _lead_in_fantasylands(back)
        yield (there.nets[0] + back.nets[1]) / 2, fantasylands / 2


def play(bots: Sequence[Bot], rules: Rules, deck: Cards, seed: int = 0) -> Result:
    """One hand, with a seat for each bot."""
    hand = rules.start(deck, len(bots))
    while hand.to_act:
        seat = hand.to_act[0]
        bot, view = bots[seat], hand.view(seat)
        move = bot(rules, view) if callable(bot) else bot_move(rules, view, bot, seed, len(bots))
        if not isinstance(move, Rows):
            raise TypeError(f"A bot must return Rows, not {type(move).__name__}.")
        hand = hand.play(seat, move)
    return rules.score(hand.showdown())


def _lead_in_fantasylands(result: Result) -> int:
    return bool(result.carry[0]) - bool(result.carry[1]) if result.carry else 0
