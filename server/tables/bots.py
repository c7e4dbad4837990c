"""Bots as players of a club, and their moves."""

import asyncio
from collections.abc import Iterable
from functools import partial
from itertools import count
from typing import cast, get_args

from twinboard.engine.deal import Rows
from twinboard.engine.entrants import BOT_PREFIX
from twinboard.engine.errors import TwinboardError
from twinboard.engine.strategy.advice import bot_move
from twinboard.engine.strategy.suggestion import Level
from twinboard.server import randomness
from twinboard.server.analysis.workers import Urgency, Workers
from twinboard.server.protocol.errors import log_fault
from twinboard.server.tables.machine.hand import Hand

THINKING_SECONDS = 4.0


def free_bot(level: Level, seated: Iterable[str]) -> tuple[str, str]:
    """An id and a name. A bot of one level and number is the same player at every table of a club."""
    taken = set(seated)
    number = next(number for number in count(1) if f"{BOT_PREFIX}{level}-{number}" not in taken)
    return f"{BOT_PREFIX}{level}-{number}", f"{level.capitalize()} bot" + (f" {number}" if number > 1 else "")


async def think(workers: Workers, hand: Hand, seat: int) -> Rows:
    """The bot's move from its own view, or a quick legal one if its search fails or runs late."""
    level = hand.players[seat].player.split("-")[1]
    assert level in get_args(Level)
    seed = int(randomness.new_seed()[:8], 16)
    search = partial(bot_move, hand.rules, hand.state.view(seat), cast(Level, level), seed, len(hand.players))
    try:
        async with asyncio.timeout(THINKING_SECONDS):
            move = await workers.run(Urgency.BOT, search)
        hand.state.play(seat, move)
    except (TimeoutError, TwinboardError):
        return hand.state.fallback(seat)
    except Exception as error:
        log_fault("A bot's search failed", error)
        return hand.state.fallback(seat)
    return move
