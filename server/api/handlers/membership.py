"""Following and running a club."""

from functools import partial

import segno

from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.protocol import replies, requests
from twinboard.server.tables.machine import commands


@handles(Access.VIEWER)
async def follow(session: Session, request: requests.Follow) -> replies.Following:
    session.club.followers.add(session.peer, changes=request.changes)
    session.site.followers[session.peer] = session.visitor
    return session.site.addresses(replies.Following, session.visitor)


@handles(Access.VIEWER, cost=10)
async def qr(session: Session, request: requests.Qr) -> replies.QrCode:
    # The largest code takes tens of milliseconds with one mask, and eight times that to pick the best.
    code = await session.site.workers.in_thread(partial(segno.make_qr, request.text, error="l", mask=2))
    return replies.QrCode(rows=["".join(map(str, row)) for row in code.matrix])


@handles(Access.VIEWER, cost=5)
async def find_player(session: Session, request: requests.FindPlayer) -> replies.PlayerFound:
    player = session.club.members.roster.player_named(request.name)
    return replies.PlayerFound(player=player.id if player else None)


@handles(Access.MEMBER)
async def rename(session: Session, request: requests.Rename) -> replies.Renamed:
    club, player = session.club, request.player or session.player
    async with club.change() as change:
        name = club.members.rename(change, session.player, player, request.name)
        await club.at_seats_of(change, player, partial(commands.rename, player=player, name=name))
    return replies.Renamed(name=name)


@handles(Access.HOST)
async def remove(session: Session, request: requests.Remove) -> None:
    club = session.club
    async with club.change() as change:
        club.members.remove(change, session.player, request.player)
        await club.at_seats_of(change, request.player, partial(commands.leave, player=request.player))
    club.sign_out(lambda device: device.player == request.player, "removed")
    club.disconnect_screens()


@handles(Access.HOST)
async def make_host(session: Session, request: requests.MakeHost) -> None:
    async with session.club.change() as change:
        has_device = await _has_device(session, request.player)
        session.club.members.make_host(change, session.player, request.player, has_device=has_device)


@handles(Access.HOST)
async def set_deputy(session: Session, request: requests.SetDeputy) -> None:
    async with session.club.change() as change:
        has_device = await _has_device(session, request.player)
        session.club.members.set_deputy(
            change, session.player, request.player, deputy=request.deputy, has_device=has_device
        )


@handles(Access.HOST)
async def rotate_invite(session: Session, request: requests.RotateInvite) -> replies.NewInvite:
    club = session.club
    async with club.change() as change:
        club.members.rotate_invite(change, session.player)
    club.disconnect_screens()
    return replies.NewInvite(invite=club.members.club.invite)


@handles(Access.HOST)
async def rename_club(session: Session, request: requests.RenameClub) -> None:
    async with session.club.change() as change:
        session.club.members.rename_club(change, session.player, request.name)


async def _has_device(session: Session, player: str) -> bool:
    return bool(await session.club.store.membership.devices_of(player, 1))
