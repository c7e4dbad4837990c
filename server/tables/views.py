"""The one place where a table's state becomes what a watcher sees. Fields are copied in, never filtered out."""

from collections.abc import Callable
from functools import lru_cache

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from twinboard.engine.games import PROFILES, Rules, options_of
from twinboard.engine.games.protocol import OpenSeat
from twinboard.engine.holdings import Holding
from twinboard.engine.settlement import Result, nets_of
from twinboard.engine.shuffle import commitment
from twinboard.server.net.peer import encode
from twinboard.server.protocol.pushes import (
    HouseOptions,
    OwnView,
    ShownAutoPlay,
    ShownHolding,
    ShownPair,
    ShownPlayer,
    ShownResult,
    ShownSeat,
    Standing,
    TableView,
)
from twinboard.server.tables.machine.hand import Hand
from twinboard.server.tables.machine.state import Seat, Table
from twinboard.storage.ledger.events import HandPlayed, Scored
from twinboard.storage.ledger.records import Record

# Every view of a hand has the same one.
_commitment = lru_cache(4096)(commitment)


class _Extras(Struct, omit_defaults=True):
    """The fields of a `TableView` that not every watcher is sent."""

    result: Raw | None = None
    standings: list[Standing] | None = None


class Frames:
    """A table's views as JSON. Each is made of parts that are encoded once, and then its player's own."""

    def __init__(
        self, table: Table, last_result: Raw, standings_changed_after: Callable[[int], list[Standing]]
    ) -> None:
        self._table = table
        self._last_result = last_result
        self._standings_changed_after = standings_changed_after
        self._public = _opening(public_view(table))
        self._shared: dict[tuple[bool, int | None], bytes] = {(False, None): self._public}

    def of(self, player: str | None, *, result: bool, standings_after: int | None = None) -> bytes:
        if (key := (result, standings_after)) not in self._shared:
            standings = None if standings_after is None else self._standings_changed_after(standings_after)
            extras = _Extras(self._last_result if result else None, standings)
            self._shared[key] = self._public + _opening(extras)[1:]
        return self._shared[key] + encode(own_view(self._table, player))[1:]


def _opening(fields: Struct) -> bytes:
    """A JSON object that is left open for more fields."""
    return encode(fields)[:-1] + b","


def public_view(table: Table) -> TableView:
    """What everyone sees, but for the result."""
    live = table.live_hand
    face_up = live.state.view(None).table if live else ()
    leavers = [p for p in live.players if not table.seat_of(p.player)] if face_up and live else []
    return TableView(
        table=table.id,
        version=table.version,
        hand=table.hand.number if table.hand else 0,
        phase="playing" if live else "settled" if table.hand else "waiting",
        game=table.game,
        rules=table.rules,
        options=house_options(table.game, table.rules),
        timer=table.timer,
        commitment=_commitment(table.next_seed),
        seats=[_shown_seat(table.hand, seat, face_up) for seat in table.seats],
        left=[_shown_seat(live, Seat(-1, each.player, each.name), face_up) for each in leavers],
        closed=table.closed,
        credits=table.credits,
        slow=table.slow,
        paused=table.paused,
    )


def house_options(game: str, rules: Rules) -> HouseOptions:
    return {} if rules == PROFILES[game] else msgspec.convert(options_of(game, rules), HouseOptions)


def own_view(table: Table, player: str | None) -> OwnView:
    missed = table.auto_played.get(player or "")
    auto_played = ShownAutoPlay(missed.hand, missed.net) if missed else None
    unseated_by = table.unseated_by.get(player or "")
    if not table.hand or (seat := table.hand.seat_of(player)) is None:
        return OwnView(cards=(), auto_played=auto_played, unseated_by=unseated_by)
    own, entrant = table.hand.state.view(seat), table.hand.players[seat]
    place = table.seat_of(entrant.player)
    if entrant.auto and table.live_hand:
        auto_played = ShownAutoPlay(table.hand.number, None)
    return OwnView(
        cards=own.cards,
        placed=own.placed,
        to_place=own.to_place,
        turn=len(entrant.moves),
        discards=own.discards,
        draft=place.wait.draft if place and place.wait else None,
        auto_played=auto_played,
        unseated_by=unseated_by,
    )


def recorded_result(record: Record, result: Result | None = None) -> ShownResult:
    """Points come from the record. Only the five-card hands that explain them are worked out again."""
    event = record.body.event
    assert isinstance(event, Scored)
    shown = replace(
        shown_result(event, result or event.rules.score(event.deal)),
        at=record.body.at,
        receipt=record.receipt,
    )
    return (
        replace(shown, table=event.table, hand=event.hand, seed=event.seed)
        if isinstance(event, HandPlayed)
        else shown
    )


def shown_result(event: Scored, result: Result) -> ShownResult:
    ids = [entrant.player for entrant in event.players]
    nets = nets_of(event.pairs, len(ids))
    players = [
        ShownPlayer(
            player=entrant.player,
            name=entrant.name,
            top=rows.top,
            middle=rows.middle,
            bottom=rows.bottom,
            net=net,
            holdings=[list(map(_shown_holding, board)) for board in holdings],
            entropy=entrant.entropy,
            auto=entrant.auto,
            marks=marks,
            moves=entrant.moves if len(entrant.moves) > 1 else (),
            carry=entrant.carry,
        )
        for entrant, rows, net, holdings, marks in zip(
            event.players,
            event.deal.sets,
            nets,
            result.holdings,
            result.marks or [{}] * len(ids),
            strict=True,
        )
    ]
    return ShownResult(
        game=event.game,
        rules=event.rules,
        boards=event.boards,
        players=players,
        pairs=[ShownPair(ids[p.a], ids[p.b], p.points, p.rows, p.bonuses) for p in event.pairs],
        leaders=result.leaders,
    )


def _shown_holding(holding: Holding) -> ShownHolding:
    return ShownHolding(
        holding.five,
        holding.name,
        holding.jokers,
        holding.royalty,
        holding.category,
        holding.ranks,
        holding.low,
    )


def _shown_seat(hand: Hand | None, seat: Seat, face_up: tuple[OpenSeat, ...]) -> ShownSeat:
    index = hand.seat_of(seat.player) if hand else None
    dealt_in = index is not None
    return ShownSeat(
        player=seat.player,
        name=seat.name,
        committed=hand is not None and dealt_in and seat.player not in hand.to_act,
        position=seat.position,
        playing=dealt_in,
        open=face_up[index] if face_up and index is not None else None,
        button=hand is not None and index == hand.button,
        carry=seat.carry,
        points=seat.points,
        ready=seat.ready,
        sitting_out=seat.sitting_out,
        timed_out=seat.timed_out,
        absent=seat.absent,
        since=seat.wait.since if seat.wait else None,
        deadline=seat.wait.deadline if seat.wait else None,
    )
