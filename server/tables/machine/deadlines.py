"""Whom the table is waiting for, and for how long."""

from collections.abc import Collection

from msgspec.structs import replace

from twinboard.engine.entrants import is_built_in
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables.machine.commands import play_for, sit_out
from twinboard.server.tables.machine.state import Table, Wait

SECOND = 1000
# Between hands people are still watching the reveal, so a short move timer does not apply.
LEAST_TIME_TO_READY = 45 * SECOND
COUNTDOWN = 20 * SECOND
GRACE_ON_RETURN = 15 * SECOND
GRACE_AFTER_OUTAGE = 30 * SECOND
# After this long a player counts as absent, even with the page open.
PATIENCE = 90 * SECOND
SHORTEST_SLOW_TIMER = 3600


def update_waits(table: Table, now: int) -> Table:
    """Start a wait on each seat that holds the table up, and end all others."""
    if hand := table.live_hand:
        awaited, allowed = {p for p in hand.to_act if not is_built_in(p)}, table.timer * SECOND
    else:
        unready = {seat.player for seat in table.seats if not seat.ready and not seat.sitting_out}
        awaited = unready if table.has_quorum and not table.paused else set()
        allowed = max(table.timer * SECOND, LEAST_TIME_TO_READY)
    fresh = Wait(now, now + allowed if table.timer else None)
    seats = [
        seat
        if (seat.player in awaited) == (seat.wait is not None)
        else replace(seat, wait=None if seat.wait else fresh)
        for seat in table.seats
    ]
    return replace(table, seats=tuple(seats))


def by_player(table: Table) -> dict[str, int]:
    return {seat.player: seat.wait.deadline for seat in table.seats if seat.wait and seat.wait.deadline}


def next_deadline(table: Table) -> int | None:
    return min(by_player(table).values(), default=None)


def expire(table: Table, now: int) -> Table:
    """Move for everyone whose time is up, and sit them out."""
    for seat in table.seats:
        if seat.wait and seat.wait.deadline and seat.wait.deadline <= now:
            if table.live_hand:
                table = play_for(table, table.live_hand, seat.player)
            table = sit_out(table, seat.player, timed_out=True)
    return table


def start_countdown(
    table: Table, now: int, caller: str, player: str, *, hosts: Collection[str], present: Collection[str]
) -> Table:
    seat = table.require_seat(player)
    if caller not in hosts:
        table.require_seat(caller)
    if table.slow:
        raise RefusedError("slow_table", "Nobody can be hurried at a slow table.")
    if not seat.wait:
        raise RefusedError("not_awaited", f"The table is not waiting for {seat.name}.", name=seat.name)
    if seat.wait.deadline:
        return table
    if now - seat.wait.since < PATIENCE:
        if player in present:
            raise RefusedError(
                "player_present",
                f"{seat.name} is here. Give them {PATIENCE // SECOND} seconds first.",
                name=seat.name,
                seconds=PATIENCE // SECOND,
            )
        if caller not in hosts and any(host in present for host in hosts):
            raise RefusedError(
                "host_only", "While the host is here, only the host can start a countdown.", why="countdown"
            )
    return table.with_seat(replace(seat, wait=replace(seat.wait, deadline=now + COUNTDOWN)))


def welcome_back(table: Table, now: int, player: str) -> Table:
    """Give a returning player their turns back, and time to act: once a move, so that it cannot stall the table."""
    seat = table.seat_of(player)
    if seat and seat.timed_out and table.live_hand:
        return table.with_seat(replace(seat, timed_out=False))
    if not seat or not seat.wait or seat.wait.graced or not seat.wait.deadline:
        return table
    if seat.wait.deadline >= now + GRACE_ON_RETURN:
        return table
    return table.with_seat(
        replace(seat, wait=replace(seat.wait, deadline=now + GRACE_ON_RETURN, graced=True))
    )


def after_outage(table: Table, now: int) -> Table:
    """Time in which the server was down, or could not save a move, is nobody's fault."""
    for seat in table.seats:
        if seat.wait and seat.wait.deadline:
            deadline = max(seat.wait.deadline, now + GRACE_AFTER_OUTAGE)
            table = table.with_seat(replace(seat, wait=replace(seat.wait, deadline=deadline)))
    return table


def clock_went_back(table: Table, now: int) -> bool:
    return any(seat.wait and seat.wait.since > now for seat in table.seats)


def after_clock_went_back(table: Table, now: int) -> Table:
    """A wait that began in what is now the future starts again, or it would last until then."""
    for seat in table.seats:
        if (wait := seat.wait) and wait.since > now:
            deadline = wait.deadline and now + wait.deadline - wait.since
            table = table.with_seat(replace(seat, wait=replace(wait, since=now, deadline=deadline)))
    return table


def check_timer(seconds: int, slow: bool) -> None:
    if slow and seconds < SHORTEST_SLOW_TIMER:
        raise RefusedError("bad_timer", "A slow table needs a timer of at least an hour.")


def set_timer(table: Table, seconds: int, slow: bool | None = None) -> Table:
    """A table that stays slow can be changed in mid-hand. The deadlines that have been given then stand."""
    slow = table.slow if slow is None else slow
    check_timer(seconds, slow)
    if table.live_hand and slow and table.slow:
        return replace(table, timer=seconds)
    if table.live_hand:
        raise RefusedError(
            "hand_in_play", "A hand is being played. Change the timer once it is settled.", why="timer"
        )
    seats = tuple(replace(seat, wait=None) for seat in table.seats)
    if not slow:
        table = replace(table, paused=False, chat=())
    return replace(table, timer=seconds, slow=slow, seats=seats)
