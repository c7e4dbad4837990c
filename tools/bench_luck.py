"""Plays a good bot against a poor one, and splits their points as the ledger's Skill does.

python -m tools.bench_luck [HANDS [GAME]]
"""

import random
import sys

from tools.figures import mean_with_margin
from twinboard.engine import profile, shuffled
from twinboard.engine.entrants import Entrant
from twinboard.engine.strategy.advice import bot_move
from twinboard.engine.strategy.suggestion import Level
from twinboard.server.analysis.reviewer import review_of, skill_rows
from twinboard.storage.ledger.events import HandPlayed

LEVELS: tuple[Level, Level] = ("medium", "easy")


def play(game: str, number: int) -> HandPlayed:
    rules, seed = profile(game), random.Random(number).randbytes(32).hex()
    state, entrants = rules.start(shuffled(rules.deck, seed, ["", ""]), 2), []
    for seat, level in enumerate(LEVELS):
        move = bot_move(rules, state.view(seat), level, number)
        state = state.play(seat, move)
        entrants.append(Entrant(level, level, moves=(move,)))
    deal = state.showdown()
    return HandPlayed(
        game, rules, tuple(entrants), deal.boards, rules.score(deal).pairs, -1, "", number, seed
    )


def main(hands: str = "5000", game: str = "taiwanese") -> None:
    events = (play(game, number) for number in range(int(hands)))
    rows = [row for event in events for row in skill_rows(event, review_of(event))]
    for level in LEVELS:
        own = [row for row in rows if row.player == level]
        parts = {
            "net": [float(row.net) for row in own],
            "cards": [row.cards for row in own],
            "sets": [row.sets for row in own],
            "opponents' mistakes": [row.mistakes for row in own],
            "luck": [row.net - row.cards - row.sets - row.mistakes for row in own],
        }
        figures = (f"{part} {mean_with_margin(each, '+.3f')}" for part, each in parts.items())
        print(f"{level}, in points a hand: {', '.join(figures)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
