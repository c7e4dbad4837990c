"""Players who have gone. A glance at another app keeps a place in the next hand, and going home does not."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from twinboard.engine.entrants import is_built_in
from twinboard.server.tables.machine.commands import sit_out
from twinboard.server.tables.machine.state import Seat, Table

LONGEST_ABSENCE = 120_000
# A slow table that has stood still for this long does not start again on the strength of an old Ready.
LONGEST_SLOW_ABSENCE = 8 * 24 * 3600_000
LONG_GONE = 600_000
_SEEN_PRECISION = 60_000


class Attendance(NamedTuple):
    """Who has a socket on the table, and when others last did. It is not stored, so it starts at `known_since`."""

    connected: Container[str]
    left_at: Mapping[str, int]
    known_since: int


def next_deadline(table: Table, attendance: Attendance) -> int | None:
    if table.slow:
        return None
    return min((_deadline(table, seat, attendance) for seat in _missing(table, attendance)), default=None)


def expire(table: Table, attendance: Attendance, now: int) -> Table:
    """Sit out those who have certainly been gone too long."""
    for seat in _missing(table, attendance):
        if _deadline(table, seat, attendance) <= now:
            table = sit_out(table, seat.player, absent=True)
    return table


def before_dealing(table: Table, attendance: Attendance, now: int) -> Table:
    """Also sit out those who have not been seen since a restart, and may have been gone for a week."""
    return expire(table, attendance._replace(known_since=0), now)


def note_who_is_seen(before: Table, table: Table, attendance: Attendance, now: int) -> Table:
    """Attendance is lost when a club leaves memory, so a table that is being saved anyway takes a rough copy."""
    for seat in table.seats:
        is_stale = now - seat.seen_at > _SEEN_PRECISION
        if is_stale and (seat.player in attendance.connected or not before.seat_of(seat.player)):
            table = table.with_seat(replace(seat, seen_at=now))
    return table


def seats_free_at(table: Table, attendance: Attendance) -> dict[str, int]:
    """When each player who is not connected will be long gone. At a slow table, only those who sit out can be."""
    patience = table.timer * 1000 if table.slow else LONG_GONE
    return {
        seat.player: max(seat.seen_at, seat.ready_at, attendance.left_at.get(seat.player, 0)) + patience
        for seat in table.seats
        if seat.player not in attendance.connected
        and not is_built_in(seat.player)
        and (seat.sitting_out or not table.slow)
    }


def _missing(table: Table, attendance: Attendance) -> list[Seat]:
    return [
        seat
        for seat in table.seats
        if seat.entropy is not None
        and seat.player not in attendance.connected
        and not is_built_in(seat.player)
    ]


def _deadline(table: Table, seat: Seat, attendance: Attendance) -> int:
    last_seen = max(seat.ready_at, attendance.left_at.get(seat.player, 0), attendance.known_since)
    return last_seen + (LONGEST_SLOW_ABSENCE if table.slow else LONGEST_ABSENCE)
