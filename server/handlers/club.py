"""Following and running a club."""

from functools import partial

import segno

from twinboard.server import requests
from twinboard.server.routing import Access, Reply, handles
from twinboard.server.session import Session
from twinboard.server.table import commands

INVITE_REPLACED = "The invite has been replaced."


@handles(Access.VIEWER)
async def follow(session: Session, request: requests.Follow) -> Reply:
    session.club.followers.add(session.peer)
    session.club.changed()
    return {"loopback_only": session.site.loopback_only, "lan_address": session.site.lan_address}


@handles(Access.VIEWER, cost=10)
async def qr(session: Session, request: requests.Qr) -> Reply:
    # Trying all eight masks would hold the event loop for many milliseconds.
    code = segno.make_qr(request.text, error="l", mask=2)
    return {"rows": ["".join(map(str, row)) for row in code.matrix]}


@handles(Access.MEMBER)
async def rename(session: Session, request: requests.Rename) -> Reply:
    club, player = session.club, request.player or session.player
    name = await club.members.rename(session.player, player, request.name)
    await club.at_seats_of(player, partial(commands.rename, player=player, name=name))
    return {"name": name}


@handles(Access.MEMBER)
async def link_device(session: Session, request: requests.LinkDevice) -> Reply:
    code = await session.club.members.link_device(session.player, request.player or session.player)
    session.club.changed()
    return {"code": code}


@handles(Access.HOST)
async def remove(session: Session, request: requests.Remove) -> None:
    club = session.club
    await club.members.remove(session.player, request.player)
    club.revoke(request.player, "The host has removed you from this club.")
    club.revoke(None, INVITE_REPLACED)
    await club.at_seats_of(request.player, partial(commands.leave, player=request.player))


@handles(Access.HOST)
async def make_host(session: Session, request: requests.MakeHost) -> None:
    await session.club.members.make_host(session.player, request.player)
    session.club.changed()


@handles(Access.HOST)
async def rotate_invite(session: Session, request: requests.RotateInvite) -> Reply:
    club = session.club
    await club.members.rotate_invite(session.player)
    club.revoke(None, INVITE_REPLACED)
    club.changed()
    return {"invite": club.members.club.invite}


@handles(Access.HOST)
async def rename_club(session: Session, request: requests.RenameClub) -> None:
    await session.club.members.rename_club(session.player, request.name)
    session.club.changed()
