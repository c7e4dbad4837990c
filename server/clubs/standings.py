"""Everyone's points as they stand, kept in memory so that a hand costs no read."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import partial

from twinboard.engine.entrants import is_bot
from twinboard.engine.settlement import nets_of
from twinboard.server.clubs.members import Members
from twinboard.server.protocol.pushes import Standing
from twinboard.storage.change import Change
from twinboard.storage.ledger import events
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import PlayerTotal
from twinboard.storage.ledger.records import Body
from twinboard.storage.ledger.timeline import Timeline


class Standings:
    """Is shown each record as it is appended, and counts it once it has been saved."""

    def __init__(self, members: Members, people: Identities) -> None:
        self._members = members
        self._people = people
        self._nets: Counter[str] = Counter()
        self._hands: Counter[str] = Counter()
        self._bot_nets: Counter[str] = Counter()
        self._before_period: Counter[str] = Counter()
        self._first_night: date | None = None
        self._last_record: dict[str, int] = {}

    async def load(self, timeline: Timeline, period_start: int) -> None:
        for total in await timeline.ledger.player_totals():
            self._add(total)
        if period_start and (first_night := await timeline.first_night_after(period_start)):
            self._first_night = first_night
            self._before_period.update(await timeline.ledger.nets_at(period_start))
            self._before_period.update(await timeline.ledger.backdated_nets(period_start, first_night))

    def lines(self, changed_after: int | None = None) -> list[Standing]:
        """Best first. With a record's number, only of the players who are in a later one."""
        people, players = self._people, self._members.people
        nets, hands, bots, before = map(
            people.fold_nets, (self._nets, self._hands, self._bot_nets, self._before_period)
        )
        if changed_after is not None:
            changed = {
                people.person(player) for player, seq in self._last_record.items() if seq > changed_after
            }
            players = [player for player in players if player.id in changed]
        lines = [
            Standing(p.id, p.name, net := nets.get(p.id, 0), net - before.get(p.id, 0), bots.get(p.id, 0))
            for p in players
            if nets.get(p.id) or hands.get(p.id) or not (p.removed or p.id in people.merged)
        ]
        return sorted(lines, key=lambda line: -line.net)

    def stage(self, change: Change, body: Body) -> None:
        change.once_saved(partial(self._count, body, list(_totals_of(body.event))))

    def _count(self, body: Body, totals: list[PlayerTotal]) -> None:
        event = body.event
        for total in totals:
            self._add(total)
            self._last_record[total.player] = body.seq
        if isinstance(event, events.Closing):
            self._before_period, self._first_night = self._nets.copy(), event.on or None
        elif isinstance(event, events.Dated) and self._first_night and event.night < self._first_night:
            self._before_period.update({total.player: total.points for total in totals})

    def _add(self, total: PlayerTotal) -> None:
        player, bots, points, hands = total
        if bots:
            self._bot_nets[player] += points
        else:
            self._nets[player] += points
            self._hands[player] += hands


def _totals_of(event: events.Event) -> Iterator[PlayerTotal]:
    """What its entries come to. Hands and results come by the thousand, so theirs are not made."""
    match event:
        case events.Results():
            return (PlayerTotal(player, False, net, 0) for player, net in event.nets)
        case events.ResultsVoid():
            return (PlayerTotal(player, False, -net, 0) for player, net in event.nets)
        case events.Scored() if not any(is_bot(each.player) for each in event.players):
            nets = nets_of(event.pairs, len(event.players))
            return (
                PlayerTotal(each.player, False, net, 1) for each, net in zip(event.players, nets, strict=True)
            )
    return (
        PlayerTotal(each.player, each.with_bot, each.points, each.hands) for each in events.entries_of(event)
    )
