"""The odds for a hand's reveal, worked out once for all who are watching it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from twinboard.engine.deal import Deal
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy import advice
from twinboard.server.analysis.workers import Urgency, Workers
from twinboard.server.net.peer import Peer, encode
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.protocol.pushes import RevealOdds


async def send_odds(
    workers: Workers, peers: Iterable[Peer], table: str, hand: int, deal: Deal, rules: Taiwanese
) -> None:
    """If the solver is busy, the reveal goes on without them."""
    with suppress(RefusedError):
        frame = await workers.run(Urgency.PLAYER, partial(_frame, table, hand, deal, rules))
        for peer in peers:
            peer.send(frame)


def _frame(table: str, hand: int, deal: Deal, rules: Taiwanese) -> bytes:
    """This runs in a worker."""
    return encode(RevealOdds(table, hand, advice.row_chances(deal, rules)))
