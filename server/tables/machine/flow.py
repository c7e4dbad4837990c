"""What follows from a command: moves for leavers, the settlement, the next deal and the clocks."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from twinboard.engine.deal import Deal
from twinboard.engine.entrants import Entrant, is_built_in
from twinboard.engine.settlement import Result
from twinboard.server.tables.machine import absence, deadlines
from twinboard.server.tables.machine.absence import Attendance
from twinboard.server.tables.machine.commands import play_for
from twinboard.server.tables.machine.hand import Hand
from twinboard.server.tables.machine.state import CREDITS_A_POINT, AutoPlayed, Command, Table


class Settlement(NamedTuple):
    """A hand that has just ended, face up, and its score."""

    hand: Hand
    deal: Deal
    result: Result


class Step(NamedTuple):
    """The table to save, and the settlement to write with it."""

    table: Table
    settlement: Settlement | None


def step(
    before: Table, command: Command, now: int, attendance: Attendance, new_seed: Callable[[], str]
) -> Step:
    table = command(before)
    while (hand := table.live_hand) and (gone := [p for p in hand.to_act if _is_gone(table, p)]):
        table = play_for(table, hand, gone[0])
    settlement = None
    if before.live_hand and table.hand and not table.live_hand:
        # The next deal waits for a step of its own, so that everyone is sent this result first.
        table, settlement = _settle(table, table.hand)
        if table.slow:
            table = _stay_in(table, now)
    elif dealable := _ready_to_deal(table, attendance, now):
        table = _deal(dealable, new_seed())
    table = deadlines.update_waits(table, now)
    if table == before:
        return Step(before, None)
    table = absence.note_who_is_seen(before, table, attendance, now)
    return Step(replace(table, version=before.version + 1), settlement)


def wake_at(table: Table, now: int, attendance: Attendance) -> int | None:
    """When the table next needs a step although nobody has asked for one."""
    if _ready_to_deal(table, attendance, now) or (table.slow and table.can_deal):
        return now
    if deadlines.clock_went_back(table, now):
        return now
    times = deadlines.next_deadline(table), absence.next_deadline(table, attendance)
    return min(filter(None, times), default=None)


def due_at(table: Table) -> int | None:
    """As `wake_at`, for a table whose club is not in memory. 0 is at once."""
    if not table.slow:
        return None
    if table.can_deal or (table.live_hand and any(map(is_built_in, table.live_hand.to_act))):
        return 0
    return deadlines.next_deadline(table)


def expire(table: Table, now: int, attendance: Attendance) -> Table:
    """The command for that step."""
    table = deadlines.expire(deadlines.after_clock_went_back(table, now), now)
    if not table.slow:
        return absence.expire(table, attendance, now)
    return absence.before_dealing(table, attendance, now) if table.can_deal else table


def _ready_to_deal(table: Table, attendance: Attendance, now: int) -> Table | None:
    """The table with the absent sitting out, if that leaves a hand, and someone to see it unless it is slow."""
    if not table.can_deal:
        return None
    table = absence.before_dealing(table, attendance, now)
    attended = any(seat.ready and seat.player in attendance.connected for seat in table.seats)
    return table if (attended or table.slow) and table.has_quorum else None


def _deal(table: Table, next_seed: str) -> Table:
    seats = [seat for seat in table.seats if seat.ready]
    players = tuple(Entrant(seat.player, seat.name, seat.entropy or "", carry=seat.carry) for seat in seats)
    # The first hand's button is the last seat, so that the first seat acts first.
    later = [index for index, seat in enumerate(seats) if seat.position > table.button]
    button = min(later, default=0) if table.hand else len(seats) - 1
    number = table.hand.number + 1 if table.hand else 1
    return replace(
        table,
        hand=Hand(number, table.game, table.rules, table.next_seed, players, button),
        next_seed=next_seed,
        button=seats[button].position,
        seats=tuple(replace(seat, entropy=None, ready_at=0, wait=None) for seat in table.seats),
    )


def _settle(table: Table, hand: Hand) -> tuple[Table, Settlement]:
    deal = hand.state.showdown()
    result = hand.rules.score(deal)
    for entrant, net, carry in zip_longest(hand.players, result.nets, result.carry):
        if seat := table.seat_of(entrant.player):
            table = table.with_seat(replace(seat, points=seat.points + net, carry=carry or 0))
        if entrant.auto and not is_built_in(entrant.player):
            missed = {entrant.player: AutoPlayed(hand.number, net)}
            table = replace(table, auto_played=table.auto_played | missed)
        if table.credits is not None and not is_built_in(entrant.player):
            table = replace(table, credits=max(0, table.credits + net * CREDITS_A_POINT))
    return table, Settlement(hand, deal, result)


def _stay_in(table: Table, now: int) -> Table:
    """Everyone who is not sitting out is ready again, with the entropy that they gave during the hand."""
    for seat in table.seats:
        if not seat.sitting_out and not is_built_in(seat.player):
            entropy = None if table.credits == 0 else seat.entropy or ""
            table = table.with_seat(replace(seat, entropy=entropy, ready_at=now))
    return table


def _is_gone(table: Table, player: str) -> bool:
    """Someone who has left or timed out is not waited for again in this hand."""
    seat = table.seat_of(player)
    return not seat or seat.timed_out
