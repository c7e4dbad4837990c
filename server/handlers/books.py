"""The scorekeeper, corrections and closings."""

from collections.abc import Awaitable

from twinboard.engine.notation import NamedDeal, parse_deals
from twinboard.server import requests, views
from twinboard.server.books import booking
from twinboard.server.errors import RefusedError
from twinboard.server.routing import Access, Reply, handles
from twinboard.server.session import Session


@handles(Access.ANYONE, cost=5)
async def score(session: Session, request: requests.Score) -> Reply:
    """Names that the sender's club knows become its players' ids. Any other is its own id, after a `?`."""
    deal = _one_deal(request)
    books = session.club.books if session.peer.player else None
    event = booking(deal, "", lambda name: ((books and books.player_called(name)) or f"?{name}", name))
    return {"result": views.shown_result(event, deal.score())}


@handles(Access.MEMBER, cost=10)
async def add_player(session: Session, request: requests.AddPlayer) -> Reply:
    player = await session.club.members.add_guest(request.name)
    session.club.changed()
    return {"player": player.id, "name": player.name}


@handles(Access.MEMBER)
async def book(session: Session, request: requests.Book) -> Reply:
    club = session.club
    seq, new = await club.books.book(session.player, _one_deal(request), add=request.add)
    club.changed()
    return {"seq": seq, "new": new}


@handles(Access.HOST)
async def void(session: Session, request: requests.Void) -> Reply:
    return await _written(session, session.club.books.void(session.player, request.reason, request.seq))


@handles(Access.HOST)
async def adjust(session: Session, request: requests.Adjust) -> Reply:
    between = request.player, request.opponent
    return await _written(
        session,
        session.club.books.adjust(session.player, request.reason, *between, request.points, request.key),
    )


@handles(Access.HOST)
async def merge(session: Session, request: requests.Merge) -> Reply:
    return await _written(
        session, session.club.books.merge(session.player, request.reason, request.player, request.into)
    )


@handles(Access.HOST)
async def close_period(session: Session, request: requests.ClosePeriod) -> Reply:
    return await _written(session, session.club.books.close_period(session.player, request.name))


async def _written(session: Session, write: Awaitable[int]) -> Reply:
    club = session.club
    seq = await write
    club.changed()
    return {"seq": seq}


def _one_deal(request: requests.Score) -> NamedDeal:
    deal, *others = parse_deals(request.text, request.game, request.options)
    if others:
        raise RefusedError("many_deals", "Enter one deal at a time.")
    return deal
