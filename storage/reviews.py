"""The solver's opinion of finished hands. It is a cache: unsigned, and safe to delete."""

from typing import NamedTuple

from twinboard.engine.strategy.leaks import Leak


class SkillSum(NamedTuple):
    """A player's rated hands, added up: their points, and three of the four causes of them."""

    player: str
    hands: int
    cards: float
    sets: float
    net: int
    mistakes: float


class SkillRow(NamedTuple):
    """One player's part in one hand, against people or `bots`. Unless `split`, only `lost` means anything.

    `leak_cost` is `None` unless the player chose a Taiwanese set themselves, and 0 if it has no `leak`.
    """

    player: str
    bots: bool
    split: bool
    cards: float
    sets: float
    net: int
    lost: float
    mistakes: float = 0.0
    leak: Leak | None = None
    leak_cost: float | None = None


class CachedReview(NamedTuple):
    """A hand's review as it was saved, and the rows that were saved with it."""

    review: bytes | None
    rows: list[SkillRow]


class ChosenSet(NamedTuple):
    """A Taiwanese set that a player chose, with the id that they played under."""

    seq: int
    player: str
    at: int
    leak: Leak | None
    cost: float
