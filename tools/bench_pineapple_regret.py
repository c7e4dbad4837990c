"""Measures what Pineapple bots give up on each street, against long play-outs of the moves that are close.

OPENBLAS_NUM_THREADS=1 python -m tools.bench_pineapple_regret hard hard@095217e --hands 200
"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

import numpy as np

from tools.bench_pineapple import choices_of
from tools.figures import mean_with_margin
from tools.pineapple_revision import TimedChoice
from twinboard.engine.deal import Rows
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.engine.games.thirteen import SET_SIZE
from twinboard.engine.strategy.pineapple import suggest
from twinboard.engine.strategy.pineapple.boards import Floats, Ints, board_of, size_of, tally_of
from twinboard.engine.strategy.pineapple.network import file_name, shipped
from twinboard.engine.strategy.pineapple.outcomes import worth
from twinboard.engine.strategy.pineapple.search import opposing_rows, unseen_cards
from twinboard.engine.strategy.suggestion import Level

RULES = Pineapple()
# The last street is left out, since every bot that searches plays it alike.
STREETS = 4
# The bots' moves meet at most this many rivals, which a short search puts within so many points of the lead.
RIVALS, REACH = 4, 0.6
PLAY_OUTS = 700
# A play-out ends on several last draws, which are cheap and hold most of the luck.
LAST_DRAWS = 5


def played_out(view: SeatView, boards: Ints, rng: np.random.Generator) -> Floats:
    """Each board's mean points when the network finishes it, on draws that all the boards share."""
    net = shipped(file_name(RULES))
    (other,) = opposing_rows(view)
    unseen = unseen_cards(RULES, view)
    live, per_deal, count = tally_of(unseen[None]), len(unseen) // 3, len(boards)
    weights, _ = worth(RULES, net.outcomes(RULES, board_of(other), live)[0] if other.cards else net.typical)
    shuffled = rng.permuted(np.tile(unseen, (PLAY_OUTS // per_deal, 1)), axis=1)
    deals = shuffled[:, : 3 * per_deal].reshape(-1, per_deal, 3)
    draws = (np.tile(np.roll(deals, turn, axis=1).reshape(-1, 3), (count, 1)) for turn in range(per_deal))
    boards = boards.repeat(len(deals) * per_deal, axis=0)
    live = live.repeat(len(boards), axis=0)
    while size_of(boards) < SET_SIZE - 2:
        draw = next(draws)
        boards, _ = net.play(RULES, boards, draw, live, weights)
        live = live - tally_of(draw)
    endings = [net.play(RULES, boards, next(draws), live, weights)[1] @ weights for _ in range(LAST_DRAWS)]
    points: Floats = np.mean(endings, axis=0).reshape(count, -1).mean(axis=1)
    return points


def regrets(view: SeatView, moves: Sequence[Rows], rng: np.random.Generator) -> Floats:
    """By move: its gap to the best, on the play-outs that picked that (too high) and on others (too low)."""
    ranked = suggest(RULES, view, ms=20)
    rivals = [move.rows for move in ranked[:RIVALS] if move.ev > ranked[0].ev - REACH]
    after = np.concatenate([board_of((view.placed or Rows()) + move) for move in (*moves, *rivals)])
    boards, places = np.unique(after, axis=0, return_inverse=True)
    if len(boards) == 1:
        return np.zeros((len(moves), 2), np.float32)
    one, other = played_out(view, boards, rng), played_out(view, boards, rng)
    means = (one + other) / 2
    bests = np.array([means.max(), (one[other.argmax()] + other[one.argmax()]) / 2])
    gaps: Floats = bests - means[places.ravel()[: len(moves)], None]
    return gaps


def regrets_of_hand(bots: Sequence[tuple[Level, TimedChoice]], rng: np.random.Generator) -> Iterator[Floats]:
    """For each street, the mean over both seats. The hand goes on with the first bot's moves."""
    hand = RULES.start(tuple(rng.permutation(RULES.deck).tolist()), 2)
    for _ in range(STREETS):
        found = []
        for _ in range(2):
            view, seed = hand.view(hand.to_act[0]), int(rng.integers(2**32))
            moves = [choose(RULES, view, level, seed)[0] for level, choose in bots]
            found.append(regrets(view, moves, rng))
            hand = hand.play(hand.to_act[0], moves[0])
        yield np.mean(found, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+", metavar="LEVEL[@REVISION]")
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.hands < 2 or args.seed < 0:
        parser.error("--hands must be at least 2, and --seed at least 0")
    rng = np.random.default_rng(args.seed)
    with ExitStack() as stack:
        bots = choices_of(args.bots, parser, stack)
        by_hand = np.array([list(regrets_of_hand(bots, rng)) for _ in range(args.hands)])
    totals = by_hand.sum(axis=1)
    for at, name in enumerate(args.bots):
        most, least = (mean_with_margin(column, ".3f") for column in totals[:, at].T.tolist())
        streets = ", ".join(f"{gap:.3f}" for gap in by_hand[:, :, at, 0].mean(axis=0))
        print(f"{name} gives up from {least} to {most} points a hand (by street, at most {streets})")
        if at:
            excess = totals[:, at, 0] - totals[:, 0, 0]
            print(f"  {mean_with_margin(excess.tolist(), '.3f')} more than {args.bots[0]}")


if __name__ == "__main__":
    main()
