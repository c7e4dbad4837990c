"""The solver's opinion of finished hands. It is a cache: unsigned, and safe to delete."""

from typing import NamedTuple


class SkillSum(NamedTuple):
    """A player's rated hands, added up: what the cards dealt were worth, what their sets gave up, and their points."""

    player: str
    hands: int
    cards: float
    sets: float
    net: int


class SkillRow(NamedTuple):
    """One player's part in one hand, against people or `bots`. Unless `split`, only `lost` means anything."""

    player: str
    bots: bool
    split: bool
    cards: float
    sets: float
    net: int
    lost: float
