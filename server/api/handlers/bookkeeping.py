"""The scorekeeper, corrections and closings."""

from twinboard.engine.notation import parse_deal
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.clubs.names import Roster
from twinboard.server.clubs.scorekeeper import Replacing, booking
from twinboard.server.protocol import replies, requests
from twinboard.server.tables import views


@handles(Access.ANYONE, cost=5)
async def score(session: Session, request: requests.Score) -> replies.HandResult:
    """Names that the sender's club knows become its players' ids. Any other is its own id, after a `?`."""
    deal = parse_deal(request.text, request.game, request.options)
    roster = session.club.members.roster if session.peer.player else Roster()
    ids = [player.id if (player := roster.player_named(name)) else f"?{name}" for name in deal.names]
    return replies.HandResult(
        result=views.shown_result(booking(deal, "", zip(ids, deal.names, strict=True)), deal.score())
    )


@handles(Access.MEMBER, cost=10)
async def add_player(session: Session, request: requests.AddPlayer) -> replies.PlayerAdded:
    async with session.club.change() as change:
        guest = session.club.members.add_guest(change, request.name)
        session.quota.spend("new players")
    return replies.PlayerAdded(player=guest.id, name=guest.name)


@handles(Access.MEMBER)
async def book(session: Session, request: requests.Book) -> replies.Booked:
    deal = parse_deal(request.text, request.game, request.options)
    replacing = Replacing(request.replaces, request.reason) if request.replaces else None
    async with session.club.change() as change:
        booked = await session.club.scorekeeper.book(
            change, session.player, deal, add=request.add, replacing=replacing
        )
        session.quota.spend("new players", booked.guests)
    return replies.Booked(seq=booked.seq, new=booked.new, differs=booked.differs)


@handles(Access.MEMBER)
async def void(session: Session, request: requests.Void) -> replies.Recorded:
    async with session.club.change() as change:
        return replies.Recorded(
            seq=await session.club.bookkeeping.void(change, session.player, request.reason, request.seq)
        )


@handles(Access.HOST)
async def adjust(session: Session, request: requests.Adjust) -> replies.Recorded:
    async with session.club.change() as change:
        seq = await session.club.bookkeeping.adjust(
            change,
            session.player,
            request.reason,
            request.player,
            request.opponent,
            request.points,
            request.key,
        )
    return replies.Recorded(seq=seq)


@handles(Access.HOST)
async def merge(session: Session, request: requests.Merge) -> replies.Recorded:
    async with session.club.change() as change:
        seq = await session.club.bookkeeping.merge(
            change, session.player, request.reason, request.player, request.into
        )
    return replies.Recorded(seq=seq)


@handles(Access.HOST)
async def close_period(session: Session, request: requests.ClosePeriod) -> replies.Recorded:
    async with session.club.change() as change:
        return replies.Recorded(
            seq=await session.club.bookkeeping.close_period(change, session.player, request.name)
        )
