"""Requests made at a table."""

from contextlib import suppress
from functools import partial

from twinboard.engine.deal import Rows
from twinboard.engine.games import profile
from twinboard.server import bots, limits, names, requests, world
from twinboard.server.messages import ChatLine
from twinboard.server.room import Room
from twinboard.server.routing import Access, Reply, handles
from twinboard.server.session import Session
from twinboard.server.table import clock, commands
from twinboard.server.table.state import Seat
from twinboard.storage.errors import StorageError
from twinboard.storage.events import Entrant, is_bot


@handles(Access.MEMBER, cost=10)
async def open_table(session: Session, request: requests.OpenTable) -> Reply:
    room = await session.club.open_table(
        request.game, profile(request.game, request.options), request.timer, request.solo
    )
    return {"table": room.table.id}


@handles(Access.VIEWER)
async def watch(session: Session, request: requests.Watch) -> None:
    room = session.club.room(request.table)
    await _welcome_back(session, room)
    session.club.room(request.table).watch(session.peer)


@handles(Access.VIEWER)
async def unwatch(session: Session, request: requests.Unwatch) -> None:
    session.club.room(request.table).unwatch(session.peer)


@handles(Access.MEMBER)
async def away(session: Session, request: requests.Away) -> None:
    if not request.away:
        for room in [room for room in session.club.rooms.values() if session.peer in room.watchers]:
            await _welcome_back(session, room)
    session.peer.away = request.away
    session.club.changed()


@handles(Access.MEMBER)
async def sit(session: Session, request: requests.Sit) -> None:
    room, members, player = session.club.room(request.table), session.club.members, session.player
    await room.apply(lambda table: commands.sit(table, player, members.current(player).name))
    await _welcome_back(session, room)
    session.club.room(request.table).watch(session.peer)


@handles(Access.MEMBER)
async def sit_out(session: Session, request: requests.SitOut) -> None:
    await session.club.room(request.table).apply(lambda table: commands.sit_out(table, session.player))


@handles(Access.MEMBER)
async def leave(session: Session, request: requests.Leave) -> None:
    await session.club.room(request.table).apply(lambda table: commands.leave(table, session.player))


@handles(Access.MEMBER)
async def ready(session: Session, request: requests.Ready) -> Reply:
    room, player, entropy = session.club.room(request.table), session.player, request.entropy or ""
    await room.apply(lambda table: commands.ready(table, player, entropy, request.commitment))
    # Another of the player's devices may have been first, and this one must not then cry foul.
    holders: tuple[Seat | Entrant, ...] = (
        *room.table.seats,
        *(room.table.hand.players if room.table.hand else ()),
    )
    return {"entropy_used": any((each.player, each.entropy) == (player, entropy) for each in holders)}


@handles(Access.MEMBER)
async def move(session: Session, request: requests.Move) -> None:
    rows = Rows(request.top, request.middle, request.bottom)
    await session.club.room(request.table).apply(
        lambda table: commands.move(table, session.player, request.hand, rows, request.turn)
    )


@handles(Access.MEMBER)
async def draft(session: Session, request: requests.Draft) -> None:
    rows = Rows(request.top, request.middle, request.bottom)
    await session.club.room(request.table).apply(
        lambda table: commands.draft(table, session.player, request.hand, rows if rows.cards else None),
        announce=False,
    )


@handles(Access.MEMBER)
async def countdown(session: Session, request: requests.Countdown) -> None:
    room, host = session.club.room(request.table), session.club.members.club.host
    await room.apply(
        lambda table: clock.start_countdown(
            table, world.now(), session.player, request.player, host=host, present=room.present
        )
    )


@handles(Access.MEMBER, cost=10)
async def chat(session: Session, request: requests.Chat) -> None:
    text = names.clean(
        request.text, "message", limits.REACTION_LENGTH if request.reaction else limits.CHAT_LENGTH
    )
    session.club.room(request.table).say(
        ChatLine(request.table, session.player, text, world.now(), request.reaction)
    )


@handles(Access.MEMBER)
async def chat_log(session: Session, request: requests.ChatLog) -> Reply:
    return {"lines": list(session.club.room(request.table).chat)}


@handles(Access.MEMBER)
async def add_bot(session: Session, request: requests.AddBot) -> Reply:
    club, room = session.club, session.club.room(request.table)
    _require_seat_or_host(session, room)
    # Someone else may seat the same bot first, and then this takes the next.
    while True:
        bot = await club.members.bot(
            *bots.free_bot(request.level, (seat.player for seat in room.table.seats))
        )
        if await room.apply(partial(commands.sit, player=bot.id, name=bot.name)):
            return {"player": bot.id}


@handles(Access.MEMBER)
async def unseat(session: Session, request: requests.Unseat) -> None:
    if is_bot(request.player):
        _require_seat_or_host(session, session.club.room(request.table))
    else:
        session.club.members.require_host(session.player)
    await session.club.room(request.table).apply(lambda table: commands.leave(table, request.player))


@handles(Access.HOST)
async def set_game(session: Session, request: requests.SetGame) -> None:
    club, rules = session.club, profile(request.game, request.options)
    await club.room(request.table).apply(lambda table: commands.change_game(table, request.game, rules))
    club.changed()


@handles(Access.HOST)
async def set_timer(session: Session, request: requests.SetTimer) -> None:
    await session.club.room(request.table).apply(lambda table: clock.set_timer(table, request.timer))


@handles(Access.HOST)
async def close_table(session: Session, request: requests.CloseTable) -> None:
    club = session.club
    await club.room(request.table).apply(commands.close)
    del club.rooms[request.table]


def _require_seat_or_host(session: Session, room: Room) -> None:
    if session.player != session.club.members.club.host:
        room.table.require_seat(session.player)


async def _welcome_back(session: Session, room: Room) -> None:
    player = session.peer.player
    if player and player not in room.present and clock.next_deadline(room.table):
        # A full disk must not stop someone from seeing the table.
        with suppress(StorageError):
            await room.apply(lambda table: clock.welcome_back(table, world.now(), player))
