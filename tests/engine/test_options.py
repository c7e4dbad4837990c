import pytest

from twinboard.engine import PROFILES, RulesError, profile
from twinboard.engine.games.options import (
    ChoiceOption,
    FlagOption,
    RowNumbersOption,
    RowTableOption,
    describe_options,
)
from twinboard.engine.strategy import taiwanese

OPTIONS = [
    pytest.param(name, option, id=f"{name}-{option.name}")
    for name, rules in PROFILES.items()
    for option in describe_options(rules)
]


def edge_values(option):
    """Values that the description allows, and the nearest that it does not."""
    if isinstance(option, FlagOption):
        return [True, False], ["yes"]
    if isinstance(option, ChoiceOption):
        return option.choices, ["other"]

    def filled(number):
        if isinstance(option, RowTableOption):
            return [[number] * option.columns] * 3
        return [number] * 3 if isinstance(option, RowNumbersOption) else number

    least, most = option.minimum, option.maximum
    return [filled(least), filled(most)], [filled(least - 1), filled(most + 1)]


@pytest.mark.parametrize(("game", "option"), OPTIONS)
def test_an_options_description_allows_what_the_rules_allow(game, option):
    allowed, refused = edge_values(option)
    for value in allowed:
        profile(game, {option.name: value})
    for value in refused:
        with pytest.raises(RulesError):
            profile(game, {option.name: value})


@pytest.mark.parametrize("rules", PROFILES.values(), ids=PROFILES)
def test_a_layout_gives_the_cards_that_are_dealt_and_the_rows_that_they_end_in(rules):
    state, dealt = rules.start(rules.deck, 1), []
    while state.to_act:
        dealt.append(len(state.view(0).cards))
        state = state.play(0, state.fallback(0))
    assert tuple(dealt) == rules.layout.cards_dealt
    assert tuple(map(len, state.showdown().sets[0])) == rules.layout.row_sizes


def test_the_solver_takes_the_largest_points_that_a_host_can_set():
    most = {"row_points": [100] * 3, "sweep_bonus": 1000, "bonus_table": [[1000] * 8] * 3}
    rules = profile("taiwanese", most)
    assert len(taiwanese.solve(rules.deck[-7:], rules, players=6, samples=10).sets) == 105


def test_choices_keep_the_order_that_they_were_written_in():
    assert describe_options(profile("chinese"))[0] == ChoiceOption("scoring", ("2-4", "1-6"))
