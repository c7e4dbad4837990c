"""The profiles that a table can play. A family is a module, and a profile is its options as data."""

from collections.abc import Mapping
from typing import TypeAlias

import msgspec

from twinboard.engine.errors import RulesError, quoted, shortened
from twinboard.engine.games.chinese import Chinese
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import Game, HandState, SeatView
from twinboard.engine.games.taiwanese import Taiwanese

__all__ = [
    "DEFAULT_PROFILE",
    "PROFILES",
    "TITLES",
    "Game",
    "HandState",
    "Rules",
    "SeatView",
    "options_of",
    "profile",
]

# The families as stored data. Each is tagged with its name and is a `Game`.
Rules: TypeAlias = Taiwanese | Chinese | Pineapple

DEFAULT_PROFILE = "taiwanese"
# A variant is one entry here: its name, its title for players, and its rules.
_VARIANTS: list[tuple[str, str, Rules]] = [
    ("taiwanese", "Taiwanese", Taiwanese()),
    ("taiwanese-jokers", "Taiwanese with jokers", Taiwanese(jokers=2)),
    (
        "taiwanese-single",
        "Taiwanese, one board",
        Taiwanese(
            boards=1,
            sweep_bonus=3,
            settlement="best-hand",
            bonus_table=((1, 2, 3, 3, 4, 6, 12), (0, 1, 2, 2, 3, 5, 10), (0, 0, 0, 0, 2, 4, 8)),
        ),
    ),
    (
        "taiwanese-wsop",
        "Taiwanese, WSOP",
        Taiwanese(
            boards=1,
            sweep_bonus=0,
            settlement="best-hand",
            bonus_table=((1, 2, 2, 2, 3, 4, 5, 6), (0, 1, 1, 1, 2, 3, 4, 5), (0, 0, 0, 0, 1, 2, 3, 4)),
        ),
    ),
    ("chinese", "Chinese", Chinese()),
    ("chinese-27", "Chinese, 2-7 middle", Chinese(low_middle=True)),
    ("pineapple", "Pineapple", Pineapple()),
    ("pineapple-27", "Pineapple, 2-7 middle", Pineapple(low_middle=True)),
    ("pineapple-jokers", "Pineapple with jokers", Pineapple(jokers=2)),
]
PROFILES: dict[str, Rules] = {name: rules for name, _, rules in _VARIANTS}
TITLES: dict[str, str] = {name: title for name, title, _ in _VARIANTS}


def profile(name: str, options: Mapping[str, object] | None = None) -> Rules:
    """A profile's rules, with any house options checked and applied."""
    if name not in PROFILES:
        raise RulesError(
            "unknown_game",
            f"There is no game {quoted(name)}. Choose from: {', '.join(PROFILES)}.",
            name=shortened(name),
            games=", ".join(PROFILES),
        )
    rules = PROFILES[name]
    if not options:
        return rules
    if unknown := [option for option in options if option not in rules.house_options]:
        known = ", ".join(rules.house_options) or "none"
        raise RulesError(
            "bad_option",
            f"{name} has no house option {quoted(unknown[0])}. It has: {known}.",
            why="unknown",
            option=shortened(unknown[0]),
            known=", ".join(rules.house_options),
        )
    try:
        return msgspec.convert({**msgspec.to_builtins(rules), **options}, type(rules))
    except msgspec.ValidationError as error:
        raise RulesError("bad_option", f"A house option is not valid: {error}.") from error


def options_of(name: str, rules: Rules) -> dict[str, object]:
    """The house options in which these rules differ from their profile."""
    return {
        key: getattr(rules, key)
        for key in rules.house_options
        if getattr(rules, key) != getattr(PROFILES[name], key)
    }
