"""Ranks the sets of a hand, or picks one as a policy would."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from twinboard.engine.cards import Card
from twinboard.engine.deal import Rows
from twinboard.engine.errors import RulesError
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.suggestion import Solution
from twinboard.engine.strategy.taiwanese.checks import check_modelled, checked_hand
from twinboard.engine.strategy.taiwanese.codes import Codes, encode, generator
from twinboard.engine.strategy.taiwanese.layout import rows_of
from twinboard.engine.strategy.taiwanese.policies import POLICIES, policy_named
from twinboard.engine.strategy.taiwanese.rollout import Chunk, Tally, play_chunk
from twinboard.engine.strategy.taiwanese.solution import contenders, summarise
from twinboard.engine.strategy.taiwanese.tables import tables

Mapper: TypeAlias = Callable[[Callable[[Chunk], Tally], Iterable[Chunk]], Iterable[Tally]]

DEFAULT_SAMPLES = 100_000
_STANDARD = Taiwanese()
_PILOT, _CHUNK = 2048, 32_768
# A pool's map queues all that it is given, so a long run is handed over a part at a time.
_CHUNKS_AT_ONCE = 256


def solve(
    cards: Sequence[Card],
    rules: Taiwanese = _STANDARD,
    *,
    players: int = 2,
    policy: str = "balanced",
    samples: int = DEFAULT_SAMPLES,
    seed: int = 0,
    dead: Sequence[Card] = (),
    map: Mapper = map,
) -> Solution:
    """Play every set through the same `samples` deals, without the `dead` cards.

    A process pool's `map` changes only the speed.
    """
    hand = checked_hand(cards, check_modelled(rules))
    if not 2 <= players <= rules.max_players:
        raise RulesError(
            "wrong_players",
            f"The solver takes 2 to {rules.max_players} players, not {players}.",
            why="solver",
            most=rules.max_players,
            players=players,
        )
    rules.check_dead(cards, dead, players)
    if samples < 1:
        raise RulesError("wrong_samples", f"The solver needs at least one sample, not {samples}.")
    choice = _choice(hand, rules, policy, seed)
    # Pairing every set with every other would be a fifth of the work, so a pilot picks those that may be best.
    gone = bytes(sorted(encode([*cards, *dead])))
    pilot = Chunk(hand.tobytes(), gone, rules, players, policy, seed, stream=1, deals=min(samples, _PILOT))
    total = _run(
        pilot._replace(anchors=contenders(play_chunk(pilot), rules, players, pilot.deals)), samples, map
    )
    best = int(total.points(rules).argmax())
    if best not in total.anchors:
        total = _run(pilot._replace(anchors=(best,)), samples, map)
    return summarise(total, hand, rules, players, samples, choice)


def choose_set(cards: Sequence[Card], rules: Taiwanese, policy: str, seed: int = 0) -> Rows:
    """What the policy plays, under any house options. Only `random` uses the seed."""
    hand = checked_hand(cards, rules)
    return rows_of(hand, _choice(hand, rules, policy, seed))


def warm_up(rules: Taiwanese) -> None:
    """Build this process's tables now, so that its first answer is as quick as the rest."""
    tables()
    for name in POLICIES:
        policy_named(name, rules.jokers)


def _run(pattern: Chunk, samples: int, mapper: Mapper) -> Tally:
    chunks = (
        pattern._replace(stream=stream, deals=min(_CHUNK, samples - done))
        for stream, done in enumerate(range(0, samples, _CHUNK), start=1)
    )
    total = Tally(pattern.anchors)
    while part := list(islice(chunks, _CHUNKS_AT_ONCE)):
        for tally in mapper(play_chunk, part):
            total.add(tally)
    return total


def _choice(hand: Codes, rules: Taiwanese, policy: str, seed: int) -> int:
    return int(policy_named(policy, rules.jokers).choose(hand[:, None], generator(seed))[0])
