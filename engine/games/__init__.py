"""The profiles that a table can play. A family is a module, and a profile is its options as data."""

from typing import TypeAlias

from twinboard.engine.errors import RulesError, quoted
from twinboard.engine.games.protocol import Game, HandState, SeatView
from twinboard.engine.games.taiwanese import Taiwanese

__all__ = ["DEFAULT_PROFILE", "PROFILES", "Game", "HandState", "Rules", "SeatView", "profile"]

# The families as stored data. Each is tagged with its name and is a `Game`.
Rules: TypeAlias = Taiwanese

DEFAULT_PROFILE = "taiwanese"
PROFILES: dict[str, Rules] = {"taiwanese": Taiwanese(), "taiwanese-jokers": Taiwanese(jokers=2)}


def profile(name: str) -> Rules:
    if name not in PROFILES:
        raise RulesError(
            "unknown_game", f"There is no game {quoted(name)}. Choose from: {', '.join(PROFILES)}."
        )
    return PROFILES[name]
