"""The games, as clients are told of them."""

from twinboard.engine.games import DEFAULT_PROFILE, PROFILES, TITLES
from twinboard.engine.games.options import describe_options
from twinboard.server.protocol import replies


def describe_games() -> replies.Profiles:
    described = {
        name: replies.Profile(
            rules=rules,
            max_players=rules.max_players,
            options=rules.house_options,
            title=TITLES.get(name, name),
            house_options=describe_options(rules),
        )
        for name, rules in PROFILES.items()
    }
    families = {str(rules.__struct_config__.tag): rules.layout for rules in PROFILES.values()}
    return replies.Profiles(games=described, families=families, default=DEFAULT_PROFILE)
