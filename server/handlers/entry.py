"""Ways into a club."""

from twinboard.server import requests, world
from twinboard.server.errors import RefusedError
from twinboard.server.routing import Access, Reply, handles
from twinboard.server.session import Session


@handles(Access.ANYONE)
async def ping(session: Session, request: requests.Ping) -> Reply:
    return {"now": world.now(), "build": session.site.build}


@handles(Access.STRANGER)
async def create(session: Session, request: requests.Create) -> Reply:
    with session.visitor.guessing():
        if session.site.create_key and not world.same_secret(request.key, session.site.create_key):
            why = (
                "That is not this server's key"
                if request.key
                else "Starting a club on this server takes its key"
            )
            raise RefusedError("key_needed", f"{why}. Ask whoever runs it.")
    session.visitor.spend("new clubs")
    token = await session.door.create(request.name)
    club = await session.door.open()
    club.admit(session.peer, club.members.club.host)
    return {"player": session.player, "token": token, "invite": club.members.club.invite}


@handles(Access.STRANGER)
async def join(session: Session, request: requests.Join) -> Reply:
    club = await session.door.open()
    with session.visitor.guessing():
        club.members.check_invite(request.invite)
    session.visitor.spend("new players")
    player, token = await club.members.join(request.name, request.invite, request.guest)
    club.admit(session.peer, player)
    return {"player": player, "token": token, "name": club.members.players[player].name}


@handles(Access.STRANGER)
async def resume(session: Session, request: requests.Resume) -> Reply:
    club = await session.door.open()
    with session.visitor.guessing():
        club.admit(session.peer, await club.members.resume(request.token))
    return {"player": session.player}


@handles(Access.STRANGER)
async def claim(session: Session, request: requests.Claim) -> Reply:
    club = await session.door.open()
    with session.visitor.guessing():
        player, token = await club.members.claim(request.code)
    club.admit(session.peer, player)
    seated_at = (table for table, room in club.rooms.items() if room.table.seat_of(player))
    return {"player": player, "token": token, "table": next(seated_at, None)}


@handles(Access.STRANGER)
async def screen(session: Session, request: requests.Screen) -> None:
    club = await session.door.open()
    with session.visitor.guessing():
        club.members.check_invite(request.invite)
    club.admit(session.peer, None)
