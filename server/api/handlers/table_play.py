"""Requests made at a table."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from twinboard.engine.deal import Rows
from twinboard.engine.entrants import Entrant, is_built_in
from twinboard.engine.games import profile
from twinboard.server import clock
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.clubs import names
from twinboard.server.protocol import limits, replies, requests
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.protocol.pushes import ChatLine
from twinboard.server.tables import bots
from twinboard.server.tables.audience import Wishes
from twinboard.server.tables.machine import commands, deadlines
from twinboard.server.tables.machine.state import Seat, Table
from twinboard.server.tables.runner import TableRunner
from twinboard.storage.change import Change
from twinboard.storage.errors import StorageError


@handles(Access.MEMBER, cost=10)
async def open_table(session: Session, request: requests.OpenTable) -> replies.TableOpened:
    rules = profile(request.game, request.options)
    async with session.club.change() as change:
        table = await session.club.open_table(
            change, request.game, rules, request.timer, solo=request.solo, slow=request.slow
        )
    return replies.TableOpened(table=table)


@handles(Access.VIEWER)
async def watch(session: Session, request: requests.Watch) -> None:
    await _welcome_back(session, [session.club.runner(request.table)])
    session.club.runner(request.table).watch(session.peer, Wishes(request.lean, request.odds))


@handles(Access.VIEWER)
async def unwatch(session: Session, request: requests.Unwatch) -> None:
    session.club.runner(request.table).unwatch(session.peer)


@handles(Access.MEMBER)
async def away(session: Session, request: requests.Away) -> None:
    club, peer = session.club, session.peer
    if request.away == peer.away:
        return
    if not request.away:
        await _welcome_back(session, (runner for runner in club.runners.values() if peer in runner.watchers))
    peer.away_since = clock.now() if request.away else None
    club.changed()


@handles(Access.MEMBER)
async def sit(session: Session, request: requests.Sit) -> None:
    runner, members, player = session.club.runner(request.table), session.club.members, session.player

    def command(table: Table) -> Table:
        table = commands.sit(table, player, members.current(player).name)
        return table if player in runner.present else deadlines.welcome_back(table, clock.now(), player)

    await runner.apply(command)
    runner.watch(session.peer, Wishes(request.lean, request.odds))


@handles(Access.MEMBER)
async def sit_out(session: Session, request: requests.SitOut) -> None:
    await session.club.runner(request.table).apply(lambda table: commands.sit_out(table, session.player))


@handles(Access.MEMBER)
async def leave(session: Session, request: requests.Leave) -> None:
    await session.club.runner(request.table).apply(lambda table: commands.leave(table, session.player))


@handles(Access.MEMBER)
async def ready(session: Session, request: requests.Ready) -> replies.Readied:
    runner, player, entropy = session.club.runner(request.table), session.player, request.entropy or ""
    await runner.apply(lambda table: commands.ready(table, clock.now(), player, entropy, request.commitment))
    # Another of the player's devices may have been first, and this one must not then cry foul.
    holders: tuple[Seat | Entrant, ...] = (
        *runner.table.seats,
        *(runner.table.hand.players if runner.table.hand else ()),
    )
    return replies.Readied(
        entropy_used=any((each.player, each.entropy) == (player, entropy) for each in holders)
    )


@handles(Access.MEMBER)
async def move(session: Session, request: requests.Move) -> None:
    rows = Rows(request.top, request.middle, request.bottom)
    await session.club.runner(request.table).apply(
        lambda table: commands.move(table, session.player, request.hand, rows, request.turn)
    )


@handles(Access.MEMBER)
async def draft(session: Session, request: requests.Draft) -> None:
    rows = Rows(request.top, request.middle, request.bottom)
    await session.club.runner(request.table).keep_draft(
        session.player, request.hand, rows if rows.cards else None
    )


@handles(Access.MEMBER)
async def countdown(session: Session, request: requests.Countdown) -> None:
    runner, hosts = session.club.runner(request.table), session.club.members.host_and_deputies
    await runner.apply(
        lambda table: deadlines.start_countdown(
            table, clock.now(), session.player, request.player, hosts=hosts, present=runner.present
        )
    )


@handles(Access.MEMBER, cost=10)
async def chat(session: Session, request: requests.Chat) -> None:
    text = names.clean(
        request.text, "message", limits.REACTION_LENGTH if request.reaction else limits.CHAT_LENGTH
    )
    await session.club.runner(request.table).say(
        ChatLine(request.table, session.player, text, clock.now(), request.reaction)
    )


@handles(Access.MEMBER)
async def chat_log(session: Session, request: requests.ChatLog) -> replies.RecentChat:
    return replies.RecentChat(lines=list(session.club.runner(request.table).chat))


@handles(Access.MEMBER)
async def add_bot(session: Session, request: requests.AddBot) -> replies.BotSeated:
    club, runner = session.club, session.club.runner(request.table)
    async with club.change() as change:
        await runner.hold(change)
        _require_seat_or_host(session, runner)
        bot = club.members.bot(
            change, *bots.free_bot(request.level, (seat.player for seat in runner.table.seats))
        )
        await runner.stage(change, partial(commands.sit, player=bot.id, name=bot.name))
    return replies.BotSeated(player=bot.id)


@handles(Access.MEMBER)
async def unseat(session: Session, request: requests.Unseat) -> None:
    runner, player = session.club.runner(request.table), request.player

    def command(table: Table) -> Table:
        if is_built_in(player) or not table.seat_of(player) or _is_long_gone(runner, player):
            _require_seat_or_host(session, runner)
        elif session.player not in session.club.members.host_and_deputies:
            raise RefusedError(
                "host_only",
                "Only the host or a deputy can unseat someone who is not long gone.",
                why="unseat",
            )
        return commands.unseat(table, player, session.player)

    await runner.apply(command)


@handles(Access.HOST)
async def set_game(session: Session, request: requests.SetGame) -> None:
    runner, rules = session.club.runner(request.table), profile(request.game, request.options)
    await runner.apply(lambda table: commands.change_game(table, request.game, rules))


@handles(Access.HOST)
async def set_timer(session: Session, request: requests.SetTimer) -> None:
    await session.club.runner(request.table).apply(
        lambda table: deadlines.set_timer(table, request.timer, request.slow)
    )


@handles(Access.HOST)
async def pause(session: Session, request: requests.Pause) -> None:
    await session.club.runner(request.table).apply(lambda table: commands.pause(table, request.paused))


@handles(Access.HOST)
async def close_table(session: Session, request: requests.CloseTable) -> None:
    await session.club.runner(request.table).apply(commands.close)


def _require_seat_or_host(session: Session, runner: TableRunner) -> None:
    if session.player not in session.club.members.host_and_deputies:
        runner.table.require_seat(session.player)


def _is_long_gone(runner: TableRunner, player: str) -> bool:
    free_at = runner.seats_free_at().get(player)
    return free_at is not None and free_at <= clock.now()


async def _welcome_back(session: Session, runners: Iterable[TableRunner]) -> None:
    if not (player := session.peer.player):
        return
    command = partial(deadlines.welcome_back, now=clock.now(), player=player)
    returned_to = [
        each for each in runners if player not in each.present and command(each.table) is not each.table
    ]
    # A full disk must not stop someone from seeing the table.
    with suppress(StorageError):
        async with Change(session.club.store) as change:
            await session.club.at_seats_of(change, player, command, among=returned_to)
