import pytest

from tests.support import as_dealt, refused
from twinboard.engine import Rows, profile
from twinboard.engine.strategy.arena import Estimate, duel


def careless(rules, view):
    return as_dealt(view.cards)


@pytest.mark.parametrize("game", ["taiwanese", "chinese", "pineapple"])
def test_mirrored_deals_leave_a_bot_exactly_even_with_itself(game):
    assert duel("easy", "easy", profile(game), deals=3) == ((0, 0), (0, 0))


def test_a_careless_bot_loses_what_its_opponent_wins():
    lost, won = (
        duel(*bots, profile("taiwanese"), deals=150).points
        for bots in [(careless, "medium"), ("medium", careless)]
    )
    assert lost.mean + lost.margin < 0
    assert won == (-lost.mean, lost.margin)


def test_an_illegal_move_is_an_error():
    with refused("wrong_row_size"):
        duel(lambda rules, view: Rows(view.cards), "easy", profile("taiwanese"))


def test_what_is_no_move_at_all_is_named():
    with pytest.raises(TypeError, match="must return Rows, not NoneType"):
        duel(lambda rules, view: None, "easy", profile("taiwanese"))


@pytest.mark.parametrize("game", ["taiwanese", "chinese", "pineapple"])
def test_a_mistyped_level_does_not_play_as_another(game):
    with refused("unknown_level") as caught:
        duel("Hard", "easy", profile(game))
    assert "easy, medium, hard" in caught.value.message


def test_an_interval_is_two_standard_errors():
    assert str(Estimate.of([0, 2] * 50)) == "+1.00 ± 0.20"
