"""Trains the Taiwanese policies by repeated best response, and measures what a best response still gains.

python -m tools.train_taiwanese train [NAME ...]
python -m tools.train_taiwanese refine [NAME]
python -m tools.train_taiwanese measure [--game G] [--policy P] [--hands N] [--samples N] [--seed N]
"""

import random
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple, TypeAlias

import numpy as np
import typer
from numpy.typing import NDArray

from tools.figures import mean_with_margin
from twinboard.engine import profile
from twinboard.engine.deal import BOARD_SIZE
from twinboard.engine.games.taiwanese import HAND_SIZE, Taiwanese
from twinboard.engine.strategy import taiwanese
from twinboard.engine.strategy.taiwanese.codes import FIRST_JOKER, Codes, Indexes, ascending, draw, generator
from twinboard.engine.strategy.taiwanese.evaluation import Boards, set_strengths
from twinboard.engine.strategy.taiwanese.layout import BOTTOMS, UPPERS
from twinboard.engine.strategy.taiwanese.patterns import (
    every_spacing,
    every_suiting,
    spacings_of,
    suitings_of,
)
from twinboard.engine.strategy.taiwanese.policies import (
    PATTERN_LIMIT,
    Policy,
    TrainedPolicy,
    Worths,
    arranged,
    policy_named,
)
from twinboard.engine.strategy.taiwanese.rollout import sample
from twinboard.engine.strategy.taiwanese.shapes import TERMS, groups, numbered, shapes

Floats: TypeAlias = NDArray[np.float64]


class Goal(NamedTuple):
    """A style answers balanced, for points that are not the table's. One table serves it for both decks."""

    rules: Taiwanese
    is_style: bool = False
    home_run_extra: int = 0


GOALS = {
    "balanced": Goal(Taiwanese()),
    "balanced-jokers": Goal(Taiwanese(jokers=2)),
    "home-run": Goal(Taiwanese(jokers=2), is_style=True, home_run_extra=40),
    "bottom-heavy": Goal(Taiwanese(row_points=(1, 2, 9), jokers=2), is_style=True),
}
# Best responses chase each other in wide circles, so balanced adopts only a shrinking share of each.
STEPS = [max(1 / number, 0.2 - 0.002 * number) for number in range(1, 81)]
STYLE_STEPS = [1, 1, 0.7, 0.5, 0.4, 0.3, 0.25, 0.2]
REFINING_STEPS = [2 / (number + 7) for number in range(1, 51)]
HANDS, BATCH = 32_768, 16_384


class Effort(NamedTuple):
    """How many sets of a hand are tried, on how many deals, and how far below the best they are sought."""

    candidates: int
    deals: int
    reach: float


TRAINING, REFINING = Effort(6, 32, 0.15), Effort(4, 128, 0.0)
# A weight moves half way to its estimate on this many deals, so rare shapes follow their families.
SHAPE_PRIOR, FAMILY_PRIOR = 400, 40
UNITS_A_POINT = 200
SPLITS = np.arange(len(BOTTOMS))
# Every split costs the solver time, so a stored policy gives up the rarest, for this many points a hand in all.
SPARED_POINTS, SPARING_HANDS = 0.001, 40_000

app = typer.Typer(add_completion=False)


def ranks_key(cards: Codes) -> NDArray[np.int64]:
    key: NDArray[np.int64] = 16 ** np.arange(len(cards)) @ (cards >> 2)
    return key


def suits_key(cards: Codes) -> NDArray[np.int64]:
    """The length and highest card of each suit that is held twice or more, and the number of jokers."""
    suits = []
    for suit in range(4):
        held = (cards & 3 == suit) & (cards < FIRST_JOKER)
        length = held.sum(axis=0)
        suits.append((length > 1) * (length << 4 | (held * cards >> 2).max(axis=0)))
    key: NDArray[np.int64] = 256 ** np.arange(4) @ np.sort(suits, axis=0) << 2
    key += (cards >= FIRST_JOKER).sum(axis=0)
    return key


def spacing_keys() -> NDArray[np.int64]:
    """By bottom and spacing: the bottom's places, and which cards have the rank of the next."""
    steps = every_spacing()
    pairs = 2 ** np.arange(len(steps)) @ (steps == 0)
    keys: NDArray[np.int64] = np.arange(len(BOTTOMS))[:, None] << len(steps) | pairs
    return keys


def suiting_keys() -> NDArray[np.int64]:
    """By bottom and suiting: how many cards of each suit are in the bottom, and how many above it."""
    held = every_suiting()[..., None] == np.arange(every_suiting().max() + 1)
    counts = held[np.array(BOTTOMS)].sum(axis=1) * 4 + held[np.array(UPPERS)].sum(axis=1)
    keys: NDArray[np.int64] = np.sort(counts) @ 32 ** np.arange(counts.shape[-1])
    return keys


class Model:
    """All the tables of `Worths`, end to end.

    Each shape also has two families, one by ranks and one by suits, whose members learn from each other.
    A pattern has one.
    """

    def __init__(self) -> None:
        bottoms, uppers = shapes()
        spacings, suitings = spacing_keys(), suiting_keys()
        self.spacing_count, self.suiting_count = spacings.shape[1], suitings.shape[1]
        self.starts = np.cumsum([0, bottoms.max() + 1, uppers.max() + 1, spacings.size, suitings.size])
        self.worths = np.zeros(self.starts[-1])
        self.families = np.zeros((2, len(self.worths)), np.intp)
        fours, threes = groups(4), groups(3)
        middles = [np.delete(threes, top, axis=0) for top in range(3)]
        upper_ranks = np.array([ranks_key(middle) for middle in middles]) << 4 | threes >> 2
        upper_suits = np.array([suits_key(middle) << 8 | ranks_key(middle) for middle in middles])
        for family, members, keys in (
            (0, bottoms, ranks_key(fours)),
            (1, bottoms, suits_key(fours)),
            (0, self.starts[1] + uppers, upper_ranks),
            (1, self.starts[1] + uppers, upper_suits),
            (0, np.arange(*self.starts[2:4]), spacings.ravel()),
            (1, np.arange(*self.starts[3:5]), suitings.ravel()),
        ):
            self.families[family, members] = self.families.max() + 1 + numbered(keys)

    def shapes_of(self, hands: Codes) -> Indexes:
        """By part (one for each table), set and hand."""
        fours, threes = (
            np.array([sum(TERMS[at][hands[place]] for at, place in enumerate(group)) for group in places])
            for places in (BOTTOMS, UPPERS)
        )
        uppers = shapes().uppers[:, threes].swapaxes(0, 1).reshape(-1, hands.shape[1])
        bottoms = shapes().bottoms[fours].repeat(3, axis=0)
        places = np.arange(len(BOTTOMS)).repeat(3)[:, None]
        spacings = self.spacing_count * places + spacings_of(hands)
        suitings = self.suiting_count * places + suitings_of(hands)
        parts: Indexes = np.stack([bottoms, uppers, spacings, suitings]) + self.starts[:-1, None, None]
        return parts

    def rounded(self) -> Worths:
        units = (self.worths * UNITS_A_POINT).round().astype(np.int16)
        bottoms, uppers, *patterns = np.split(units, self.starts[1:-1])
        return Worths(bottoms, uppers, *(table.reshape(len(BOTTOMS), -1) for table in patterns))

    def correction(self, parts: Indexes, points: Floats, deals: int) -> Floats:
        """Ridge regression of the differences between sets of one hand, by conjugate gradients."""
        size = len(self.worths)

        def worths_of(weights: Floats) -> Floats:
            worths: Floats = weights[:size] + weights[size:][self.families].sum(axis=0)
            return worths

        def gathered(values: Floats) -> Floats:
            centred = (values - values.mean(axis=0)).ravel()
            return with_families(np.sum([np.bincount(part.ravel(), centred, size) for part in parts], axis=0))

        def with_families(by_shape: Floats) -> Floats:
            return np.append(by_shape, np.bincount(self.families.ravel(), np.tile(by_shape, 2)))

        ridge = np.repeat([SHAPE_PRIOR, FAMILY_PRIOR], [size, self.families.max() + 1]) / deals
        scale = with_families(np.bincount(parts.ravel(), minlength=size).astype(float)) + ridge
        residual = gathered(points - self.worths[parts].sum(axis=0))
        weights, direction = np.zeros_like(residual), residual / scale
        for _ in range(30):
            image = gathered(worths_of(direction)[parts].sum(axis=0)) + ridge * direction
            before = residual @ (residual / scale)
            length = before / (direction @ image)
            weights += length * direction
            residual -= length * image
            direction = residual / scale + residual @ (residual / scale) / before * direction
        return worths_of(weights)


def mean_points(sets: Codes, goal: Goal, opponent: Policy, deals: int, rng: np.random.Generator) -> Floats:
    """What each of several sets of each hand wins heads-up, all on the same deals."""
    rules, (_, candidates, hands) = goal.rules, sets.shape
    dead = np.tile(ascending(sets[:, 0]), deals)
    theirs, boards = sample(dead, rules, 1, opponent, hands * deals, rng)
    seats = np.tile(np.hstack([theirs, np.tile(sets, deals)]), rules.boards)
    strengths = set_strengths(seats, Boards(boards.reshape(BOARD_SIZE, -1)))
    signs = np.sign(strengths[:, 1:] - strengths[:, :1]).reshape(3, candidates, rules.boards, deals, hands)
    wins = signs.sum(axis=2, dtype=np.int16)
    rows_won = wins.sum(axis=0, dtype=np.int16)
    points: Floats = np.tensordot(rules.row_points, wins.sum(axis=2, dtype=np.int16), 1) / deals
    points += (rules.sweep_bonus + goal.home_run_extra) * (rows_won == 3 * rules.boards).mean(axis=1)
    points -= rules.sweep_bonus * (rows_won == -3 * rules.boards).mean(axis=1)
    return points


def improve(model: Model, goal: Goal, step: float, effort: Effort, rng: np.random.Generator) -> None:
    """Fit only sets that the policy nearly plays: errors among the others cost nothing."""
    rules = goal.rules
    opponent = (
        policy_named("balanced", rules.jokers) if goal.is_style else TrainedPolicy(model.rounded(), SPLITS)
    )
    parts, points, count = [], [], BATCH // effort.deals
    for _ in range(HANDS // count):
        hands = ascending(draw(rng, len(rules.deck), np.empty(0, np.uint8), HAND_SIZE, count))
        of_sets = model.shapes_of(hands)
        worths = model.worths[of_sets].sum(axis=0)
        # Gumbel noise explores widely while the steps are long.
        worths -= (effort.reach + step) * np.log(rng.standard_exponential(worths.shape))
        numbers = np.argpartition(-worths, effort.candidates, axis=0)[: effort.candidates]
        parts.append(np.take_along_axis(of_sets, numbers[None], axis=1))
        points.append(mean_points(arranged(hands, numbers), goal, opponent, effort.deals, rng))
    change = model.correction(np.dstack(parts), np.hstack(points), effort.deals)
    model.worths += step * change
    patterns = model.worths[model.starts[2] :]
    patterns.clip(-PATTERN_LIMIT / UNITS_A_POINT, PATTERN_LIMIT / UNITS_A_POINT, out=patterns)


@app.command()
def train(names: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """Write the policies' tables into the package."""
    for name in names or GOALS:
        goal, model, rng = GOALS[name], Model(), generator(1)
        for number, step in enumerate(STYLE_STEPS if goal.is_style else STEPS, start=1):
            improve(model, goal, step, TRAINING, rng)
            print(f"{name}: round {number}", flush=True)
        save(name, model)


@app.command()
def refine(name: Annotated[str, typer.Argument()] = "balanced") -> None:
    """Go on from a stored table, with short steps and many deals for the few sets that are nearly tied."""
    model, rng = Model(), generator(2)
    with np.load(file_of(name)) as stored:
        model.worths = np.concatenate([stored[part].ravel() for part in Worths._fields]) / UNITS_A_POINT
    for number, step in enumerate(REFINING_STEPS, start=1):
        improve(model, GOALS[name], step, REFINING, rng)
        print(f"{name}: round {number}", flush=True)
    save(name, model)


def file_of(name: str) -> Path:
    return Path(taiwanese.__file__).with_name(f"{name}.npz")


def needed_splits(model: Model, goal: Goal) -> Indexes:
    hands = ascending(
        draw(generator(3), len(goal.rules.deck), np.empty(0, np.uint8), HAND_SIZE, SPARING_HANDS)
    )
    worths = model.worths[model.shapes_of(hands)].sum(axis=0).reshape(len(SPLITS), 3, -1).max(axis=1)
    splits, least = SPLITS, worths.max(axis=0).mean() - SPARED_POINTS
    while True:
        without = [worths[splits[splits != split]].max(axis=0).mean() for split in splits]
        if max(without) < least:
            return splits
        splits = np.delete(splits, np.argmax(without))


def save(name: str, model: Model) -> None:
    np.savez_compressed(file_of(name), **model.rounded()._asdict(), splits=needed_splits(model, GOALS[name]))


@app.command()
def measure(
    game: str = "taiwanese", policy: str = "balanced", hands: int = 2000, samples: int = 30_000, seed: int = 2
) -> None:
    """The mean gap from a policy's set to the best set against it, on the deals that picked it and on others.

    Noise raises the first figure. It lowers the second, since the set that is picked may not be the best.
    """
    rules, rng = taiwanese.check_modelled(profile(game)), random.Random(seed)
    gaps, fresh_gaps = [], []
    for number in range(hands):
        cards = rng.sample(rules.deck, HAND_SIZE)
        solve = partial(taiwanese.solve, cards, rules, policy=policy, samples=samples)
        sets = solve(seed=1000 + number).sets
        best, chosen = sets[0], next(ranked for ranked in sets if ranked.policy_choice)
        gaps.append(chosen.gap)
        if chosen is best:
            fresh_gaps.append(0.0)
        else:
            points = {
                (ranked.top, ranked.middle): ranked.ev for ranked in solve(seed=1000 + hands + number).sets
            }
            fresh_gaps.append(points[best.top, best.middle] - points[chosen.top, chosen.middle])
    print(f"Against {policy} in {game}, a best response gains, in points a hand:")
    for title, found in (("the same deals", gaps), ("other deals", fresh_gaps)):
        print(f"  {mean_with_margin(found, '.4f')}, valued on {title}")
    print(
        f"The policy plays the best set in {gaps.count(0) / hands:.0%} of hands; its worst gap is {max(gaps):.2f}."
    )


if __name__ == "__main__":
    app()
