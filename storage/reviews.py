"""The solver's opinion of finished hands. It is a cache: unsigned, and safe to delete."""

from typing import NamedTuple


class SkillSum(NamedTuple):
    """A player's rated hands, added up: their points, and three of the four causes of them."""

    player: str
    hands: int
    cards: float
    sets: float
    net: int
    mistakes: float


class SkillRow(NamedTuple):
    """One player's part in one hand, against people or `bots`. Unless `split`, only `lost` means anything."""

    player: str
    bots: bool
    split: bool
    cards: float
    sets: float
    net: int
    lost: float
    mistakes: float = 0.0
