"""One way in to every family's strategy. All of it works from a seat's view, and so from nothing hidden.

The searches are imported on first use and answer in plain data, so that a process which only hands these
functions to its workers never loads NumPy.
"""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from twinboard.engine.cards import Cards
from twinboard.engine.deal import Deal, Rows
from twinboard.engine.errors import RulesError
from twinboard.engine.games import Rules, SeatView
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.games.thirteen import SET_SIZE
from twinboard.engine.strategy.leaks import Leak, leak_of
from twinboard.engine.strategy.suggestion import Level, Solution, Suggestion, check_level

SAMPLES = 30_000
QUICK_SAMPLES = 1000
REVIEW_MS = 100
# A gap under this is within the error of a review's estimates.
TOO_CLOSE: dict[object, float] = {"taiwanese": 0.05, "chinese": 0.03, "pineapple": 0.25}


class Verdict(Struct, frozen=True):
    """A move beside the best one. `value` is what the best is worth, and `lost` what this one gave up.

    In Taiwanese, `leak` is the kind of mistake, unless the move is `too_close` to be called one.
    """

    played: Rows
    best: Rows
    value: float
    lost: float
    too_close: bool
    leak: Leak | None = None


def solve(
    cards: Cards,
    rules: Rules,
    players: int,
    policy: str,
    samples: int,
    seed: int,
    between_steps: Callable[[], None] = lambda: None,
    dead: Cards = (),
) -> Solution:
    """`between_steps` can end a long search by raising."""
    from twinboard.engine.strategy import taiwanese
    from twinboard.engine.strategy.taiwanese.rollout import Chunk, Tally

    def stepwise(play: Callable[[Chunk], Tally], chunks: Iterable[Chunk]) -> Iterator[Tally]:
        for chunk in chunks:
            between_steps()
            yield play(chunk)

    return taiwanese.solve(
        cards,
        only_taiwanese(rules),
        players=players,
        policy=policy,
        samples=samples,
        seed=seed,
        dead=dead,
        map=stepwise,
    )


def row_chances(deal: Deal, rules: Rules) -> list[list[list[list[float]]]]:
    from twinboard.engine.strategy import taiwanese

    return taiwanese.row_chances(deal, only_taiwanese(rules))


def expected_points(deal: Deal, rules: Rules) -> list[float]:
    from twinboard.engine.strategy import taiwanese

    return taiwanese.expected_points(deal, only_taiwanese(rules))


def suggest(
    rules: Rules, view: SeatView, ms: int, seed: int = 0, include: Rows | None = None, players: int = 2
) -> list[Suggestion]:
    """Moves, best first. Where there are too many to list, `include` is among them all the same.

    `players` matters where only the best hand collects. Points are then each opponent's share.
    """
    from twinboard.engine.strategy import pineapple, thirteen

    if isinstance(rules, Taiwanese):
        return _taiwanese_sets(rules, view, players, SAMPLES, seed)
    if isinstance(rules, Pineapple) and view.to_place < SET_SIZE:
        return pineapple.suggest(rules, view, seed, ms)
    return thirteen.suggest(rules, view, seed, ms, include)


def bot_move(rules: Rules, view: SeatView, level: Level, seed: int, players: int = 2) -> Rows:
    from twinboard.engine.strategy import pineapple, taiwanese, thirteen

    if isinstance(rules, Taiwanese):
        check_level(level)
        if level == "hard":
            return _taiwanese_sets(rules, view, players, SAMPLES, seed)[0].rows
        # The stored policies know only the usual points.
        if level == "medium" and rules != Taiwanese(jokers=rules.jokers):
            return _taiwanese_sets(rules, view, players, QUICK_SAMPLES, seed)[0].rows
        return taiwanese.choose_set(
            view.cards, rules, "balanced" if level == "medium" else "bottom-heavy", seed
        )
    if isinstance(rules, Pineapple) and view.to_place < SET_SIZE:
        return pineapple.choose(rules, view, level, seed)
    return thirteen.choose(rules, view, level, seed)


def judge(rules: Rules, view: SeatView, played: Rows, players: int = 2) -> Verdict:
    """Figures are points a hand against one opponent."""
    moves = suggest(rules, view, REVIEW_MS, include=played, players=players)
    lost = moves[0].ev - next(move.ev for move in moves if move.rows.same_as(played))
    best, too_close = moves[0], lost < TOO_CLOSE[rules.__struct_config__.tag]
    leak = leak_of(played, best.rows) if isinstance(rules, Taiwanese) and not too_close else None
    return Verdict(played, best.rows, best.ev, lost, too_close, leak)


def decision_from(rules: Rules, deck: Cards, seed: int) -> SeatView:
    """One of the decisions of a hand that two bots play from this deck."""
    state, views = rules.start(deck, 2), []
    while state.to_act:
        views.append(state.view(state.to_act[0]))
        state = state.play(state.to_act[0], bot_move(rules, views[-1], "medium", seed))
    return views[seed % len(views)]


def only_taiwanese(rules: Rules) -> Taiwanese:
    if not isinstance(rules, Taiwanese):
        raise RulesError("cannot_model", "That is for the Taiwanese games only.", why="taiwanese_only")
    return rules


def _taiwanese_sets(
    rules: Taiwanese, view: SeatView, players: int, samples: int, seed: int
) -> list[Suggestion]:
    from twinboard.engine.strategy import taiwanese

    # Pairs settle on their own, so a larger table would only be slower to give the same answer.
    seats = max(players, 2) if rules.settlement == "best-hand" else 2
    sets = taiwanese.solve(view.cards, rules, players=seats, samples=samples, seed=seed).sets
    return [Suggestion(each.top, each.middle, each.bottom, (), each.ev / (seats - 1)) for each in sets]
