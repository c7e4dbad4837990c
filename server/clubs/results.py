"""Entering a night's totals when its cards were not kept."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from twinboard.engine.entrants import is_bot
from twinboard.server import clock
from twinboard.server.clubs.bookkeeping import Bookkeeping
from twinboard.server.clubs.members import Members, unknown_player
from twinboard.server.protocol import requests
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.change import Change
from twinboard.storage.clubs import Player
from twinboard.storage.ledger import events
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.timeline import Period, Selection, joined
from twinboard.storage.spreadsheets.sheet import EARLIEST_NIGHT

_RECORDS_A_READ = 200


class Entered(NamedTuple):
    """`new` is false if the ledger had these results already, and `resent` says that it was by this key.

    `guests` is how many players were added.
    """

    seq: int
    new: bool
    guests: int = 0
    resent: bool = False


async def enter_results(
    change: Change, members: Members, bookkeeping: Bookkeeping, by: str, request: requests.EnterResults
) -> Entered:
    """The change must hold the club's lock."""
    timeline = bookkeeping.timeline
    if earlier := await timeline.ledger.record_for(events.results_key(request.key)):
        return Entered(earlier.body.seq, new=False, resent=True)
    _check_night(request.night, await timeline.tonight(clock.now()))
    players = _players_of(request.nets, members)
    nets = bookkeeping.people.fold_nets(
        {p.id: net.points for p, net in zip(players, request.nets, strict=True)}
    )
    _check_nets(nets, len(players))
    that_night = await timeline.select(Period(first_night=request.night, last_night=request.night))
    standing, voided = await results_in(timeline.ledger, that_night)
    same = _with_nets(standing, nets, bookkeeping.people)
    if request.replaces in same or (same and not request.again and not request.replaces):
        return Entered(request.replaces or same[0], new=False)
    if taken_out := _with_nets(voided, nets, bookkeeping.people):
        await _require_may_restore(bookkeeping, by, taken_out[-1])
    event = events.Results(by, request.night, best_first(nets), request.key)
    if request.replaces:
        replaced = await _void_replaced(change, bookkeeping, by, request.reason, request.replaces)
        # It stays part of its import, so that the file does not bring it again, and undoing takes it too.
        event = replace(event, imported=replaced.imported, source=replaced.source)
    guests = [player for player in players if player.id not in members.players]
    members.add_people(change, guests)
    if not request.replaces:
        members.announce(change, event.kind, by, by)
    return Entered(await bookkeeping.append(change, event), new=True, guests=len(guests))


async def results_in(
    ledger: LedgerReader, selection: Selection
) -> tuple[dict[int, events.Results], dict[int, events.Results]]:
    """By record number: those that stand, and those that have been voided."""
    standing: dict[int, events.Results] = {}
    voided: dict[int, events.Results] = {}
    for span in joined(part.span for part in selection.parts if part.slice.night):
        for piece in span.in_pieces(_RECORDS_A_READ):
            for record in await ledger.records(piece):
                match record.body.event:
                    case events.Results() as results:
                        standing[record.body.seq] = results
                    case events.ResultsVoid(target=target):
                        voided[target] = standing.pop(target)
    return standing, voided


def is_possible_night(night: date, tonight: date) -> bool:
    """After midnight, the calendar is a day ahead of tonight."""
    return EARLIEST_NIGHT <= night <= tonight + timedelta(days=1)


def best_first(nets: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple(sorted(nets.items(), key=lambda each: -each[1]))


def _with_nets(games: Mapping[int, events.Results], nets: Mapping[str, int], people: Identities) -> list[int]:
    return [seq for seq, game in games.items() if people.fold_nets(dict(game.nets)) == nets]


async def _require_may_restore(bookkeeping: Bookkeeping, by: str, voided: int) -> None:
    if not await bookkeeping.may_restore(by, voided):
        raise RefusedError(
            "host_only",
            f"These totals are record {voided}, which was voided. Only the host or a deputy can enter them again.",
            why="voided_results",
            seq=voided,
        )


async def _void_replaced(
    change: Change, bookkeeping: Bookkeeping, by: str, reason: str, seq: int
) -> events.Results:
    if not isinstance(replaced := (await bookkeeping.record(seq)).body.event, events.Results):
        raise RefusedError("bad_results", f"Record {seq} is not a night's totals.", why="replaces", seq=seq)
    await bookkeeping.void_to_replace(change, by, reason, seq)
    return replaced


def _players_of(nets: Sequence[requests.EnteredNet], members: Members) -> list[Player]:
    named = iter(members.players_named(net.name for net in nets if not net.player))
    players = [members.players.get(net.player) if net.player else next(named) for net in nets]
    if not all(player and not is_bot(player.id) for player in players):
        raise unknown_player()
    return list(filter(None, players))


def _check_night(night: date, tonight: date) -> None:
    if not is_possible_night(night, tonight):
        raise RefusedError("bad_results", "That night is in the future, or before 1970.", why="night")


def _check_nets(nets: Mapping[str, int], players: int) -> None:
    if len(nets) < max(players, 2):
        raise RefusedError("bad_results", "Results need two or more people, each once.", why="players")
    if off := sum(nets.values()):
        raise RefusedError(
            "bad_results", f"The points must sum to 0, and these sum to {off}.", why="sum", off=off
        )
