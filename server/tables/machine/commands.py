"""What players ask of a table. Each returns the next table, or raises. Repeating one changes nothing."""

from msgspec.structs import replace

from twinboard.engine.deal import Rows
from twinboard.engine.entrants import is_built_in
from twinboard.engine.games import Rules
from twinboard.engine.shuffle import commitment
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables.machine.hand import Hand
from twinboard.server.tables.machine.state import Said, Seat, Table


def sit(table: Table, player: str, name: str) -> Table:
    """Take a free seat or else a bot's, or come back from sitting out."""
    if seat := table.seat_of(player):
        return table.with_seat(_sitting_in(seat))
    if (
        table.credits is not None
        and not is_built_in(player)
        and not all(is_built_in(seat.player) for seat in table.seats)
    ):
        raise RefusedError(
            "solo_table", "This is a solo table, for one person and bots. You can still watch."
        )
    free = set(range(table.rules.max_players)) - {seat.position for seat in table.seats}
    bots = [seat.player for seat in table.seats if is_built_in(seat.player)]
    if not free and bots and not is_built_in(player):
        return sit(leave(table, bots[-1]), player, name)
    if not free:
        raise RefusedError(
            "table_full",
            f"All {table.rules.max_players} seats are taken. You can still watch.",
            seats=table.rules.max_players,
        )
    unseated_by = {other: by for other, by in table.unseated_by.items() if other != player}
    return replace(table, unseated_by=unseated_by).with_seat(Seat(min(free), player, name))


def leave(table: Table, player: str) -> Table:
    """Free the seat. A hand in play is still finished and settled, starting from the player's draft."""
    if table.live_hand and player in table.live_hand.to_act:
        table = play_for(table, table.live_hand, player)
    return replace(table, seats=tuple(seat for seat in table.seats if seat.player != player))


def unseat(table: Table, player: str, by: str) -> Table:
    """As `leave`, and the player is told who did it."""
    if table.seat_of(player) and player != by and not is_built_in(player):
        table = replace(table, unseated_by=table.unseated_by | {player: by})
    return leave(table, player)


def sit_out(table: Table, player: str, *, timed_out: bool = False, absent: bool = False) -> Table:
    """Keep the seat but skip hands, from the next one on."""
    return table.with_seat(
        replace(
            table.require_seat(player), sitting_out=True, timed_out=timed_out, absent=absent, entropy=None
        )
    )


def rename(table: Table, player: str, name: str) -> Table:
    seat = table.seat_of(player)
    return table.with_seat(replace(seat, name=name)) if seat else table


def ready(table: Table, now: int, player: str, entropy: str, seen_commitment: str | None = None) -> Table:
    seat = table.require_seat(player)
    # A second tap that lands just after the deal must not count towards the hand after it.
    # At a slow table there is no time between hands, so that is just when entropy for the next is given.
    in_hand = table.live_hand and table.live_hand.seat_of(player) is not None
    if seat.ready or (in_hand and not table.slow):
        return table
    if table.credits == 0:
        raise RefusedError("no_credits", "This table is out of credits. Start a fresh one.")
    if seen_commitment not in (None, commitment(table.next_seed)):
        raise RefusedError("stale_hand", "That hand has already been dealt.")
    if player in table.auto_played:
        others = {other: hand for other, hand in table.auto_played.items() if other != player}
        table = replace(table, auto_played=others)
    return table.with_seat(replace(_sitting_in(seat), entropy=entropy, ready_at=now))


def move(table: Table, player: str, number: int, rows: Rows, turn: int | None = None) -> Table:
    hand, seat = _place_in_hand(table, player, number)
    if any(rows.same_as(earlier) for earlier in hand.players[seat].moves):
        return table
    if turn is not None and turn != len(hand.players[seat].moves) and player in hand.to_act:
        raise RefusedError("stale_turn", "That move is for another turn.")
    return _after_move(table, hand.play(seat, rows), player)


def draft(table: Table, player: str, number: int, rows: Rows | None) -> Table:
    """Keep a legal move to play if time runs out, or with `None` forget it."""
    hand, seat = _place_in_hand(table, player, number)
    if rows is not None:
        hand.state.play(seat, rows)
    place = table.require_seat(player)
    return table.with_seat(replace(place, wait=replace(place.wait, draft=rows))) if place.wait else table


def change_game(table: Table, game: str, rules: Rules) -> Table:
    """Everyone has to say again that they are ready, since it is no longer the game that they agreed to."""
    if (game, rules) == (table.game, table.rules):
        return table
    if table.live_hand:
        raise RefusedError(
            "hand_in_play", "A hand is being played. Change the game once it is settled.", why="game"
        )
    if owed := next((seat for seat in table.seats if seat.carry), None):
        raise RefusedError(
            "fantasyland_owed", f"{owed.name} is owed a Fantasyland. Play that hand first.", name=owed.name
        )
    if len(table.seats) > rules.max_players:
        raise RefusedError(
            "table_full",
            f"That game has {rules.max_players} seats, and {len(table.seats)} are taken.",
            why="game",
            seats=rules.max_players,
            taken=len(table.seats),
        )
    seats = (replace(seat, position=position, entropy=None) for position, seat in enumerate(table.seats))
    return replace(table, game=game, rules=rules, seats=tuple(seats))


def save_chat(table: Table, said: Said) -> Table:
    return replace(table, chat=(*table.chat, said)[-limits.CHAT_KEPT :])


def pause(table: Table, paused: bool) -> Table:
    """A slow table is otherwise never between hands, which is when it can be changed or closed."""
    if paused and not table.slow:
        raise RefusedError("not_slow", "Only a slow table can be paused.")
    return replace(table, paused=paused)


def close(table: Table) -> Table:
    if table.live_hand:
        raise RefusedError(
            "hand_in_play", "A hand is being played. Close the table once it is settled.", why="close"
        )
    return replace(table, seats=(), closed=True)


def play_for(table: Table, hand: Hand, player: str) -> Table:
    """Move for a player who will not: their draft if they left one, or else the game's choice."""
    place = table.seat_of(player)
    _, seat = _place_in_hand(table, player, hand.number)
    rows = place.wait.draft if place and place.wait and place.wait.draft else hand.state.fallback(seat)
    return _after_move(table, hand.play(seat, rows, auto=True), player)


def _sitting_in(seat: Seat) -> Seat:
    return replace(seat, sitting_out=False, timed_out=False, absent=False)


def _after_move(table: Table, hand: Hand, player: str) -> Table:
    table = replace(table, hand=hand)
    seat = table.seat_of(player)
    return table.with_seat(replace(seat, wait=None)) if seat else table


def _place_in_hand(table: Table, player: str, number: int) -> tuple[Hand, int]:
    hand = table.hand
    if not hand or hand.number != number:
        current = f"The table is on hand {hand.number}" if hand else "No hand has been dealt"
        raise RefusedError("stale_hand", f"{current}; that move is for hand {number}.")
    if (seat := hand.seat_of(player)) is None:
        raise RefusedError("not_in_hand", "You were not dealt into this hand.")
    return hand, seat
