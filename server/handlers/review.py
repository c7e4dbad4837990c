"""Reading the ledger."""

from twinboard.server import requests, views
from twinboard.server.errors import RefusedError
from twinboard.server.messages import Standing
from twinboard.server.routing import Access, Reply, handles
from twinboard.server.session import Session
from twinboard.storage.ledger import read_hand, read_nets


@handles(Access.VIEWER)
async def standings(session: Session, request: requests.Standings) -> Reply:
    club = session.club
    nets = await read_nets(club.db, club.id)
    lines = [
        Standing(player.id, player.name, nets.get(player.id, 0))
        for player in club.members.players.values()
        if player.id in nets or not player.removed
    ]
    return {"standings": sorted(lines, key=lambda line: -line.net)}


@handles(Access.MEMBER)
async def result(session: Session, request: requests.Result) -> Reply:
    record = await read_hand(session.club.db, session.club.id, request.table, request.hand)
    if not record:
        raise RefusedError("unknown_hand", "There is no such settled hand.")
    return {"result": views.shown_result(record)}
