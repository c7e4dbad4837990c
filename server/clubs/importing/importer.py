"""Writing an import into the ledger, and taking one back."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from twinboard.server import clock, randomness
from twinboard.server.clubs import names
from twinboard.server.clubs.bookkeeping import Bookkeeping
from twinboard.server.clubs.importing.matching import KnownPeople
from twinboard.server.clubs.importing.plan import KnownNights, Plan
from twinboard.server.clubs.members import Members
from twinboard.server.clubs.results import best_first, results_in
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.protocol.replies import ListedImport
from twinboard.storage.change import Change
from twinboard.storage.clubs import Player
from twinboard.storage.ledger import events
from twinboard.storage.ledger.nights import NightReader
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.records import Body
from twinboard.storage.ledger.totals import Span, Totals
from twinboard.storage.turns import Turns

Item = TypeVar("Item")
_ROWS_A_RECORD = 60


class Known(NamedTuple):
    """What a plan depends on. It holds while the club's `stamp` is the same."""

    people: KnownPeople
    nights: KnownNights
    stamp: object


class _PastImport(NamedTuple):
    body: Body
    event: events.Import


class Importer:
    """Methods that write add to a `Change` that holds the club's lock."""

    def __init__(self, ledger: LedgerReader, members: Members, bookkeeping: Bookkeeping) -> None:
        self._ledger = ledger
        self._members = members
        self._bookkeeping = bookkeeping

    async def known(self) -> Known:
        stamp, timeline, people = self._stamp(), self._bookkeeping.timeline, self._bookkeeping.people
        selection, imports = await timeline.select(), await self._past_imports()
        standing, voided = await results_in(self._ledger, selection)
        with_games = {each.imported for each in standing.values()}
        in_force = {each.body.seq: each.event for each in imports if each.body.seq in with_games}
        players = dict(self._members.players)
        with_results = {player for each in standing.values() for player, _ in each.nets}
        added = {player for each in imports for player in each.event.added}
        nights = await NightReader(timeline, people, selection, bots=False).nights()
        return Known(
            KnownPeople(
                players,
                people,
                remembered={name: player for event in in_force.values() for name, player in event.names},
                spare=frozenset(p for p in added - with_results if players[p].removed and players[p].guest),
                once_taken_for={name: player for each in imports for name, player in each.event.names},
            ),
            KnownNights(
                await timeline.tonight(clock.now()),
                list(standing.values()),
                voided=frozenset(each.source for each in voided.values() if each.imported in in_force),
                with_hands=frozenset(night.night for night in nights if night.hands),
            ),
            stamp,
        )

    async def earlier(self, key: str) -> tuple[int, events.Import] | None:
        """The import that was made with this key, and its record's number."""
        record = await self._ledger.record_for(events.import_key(key))
        if record and isinstance(record.body.event, events.Import):
            return record.body.seq, record.body.event
        return None

    async def write(
        self, change: Change, by: str, file: str, key: str, plan: Plan, known: Known
    ) -> tuple[int, events.Import]:
        """The plan must have new games, and no problems."""
        self._members.require_host_or_deputy(by)
        if known.stamp != self._stamp():
            raise changed_since_preview()
        ids, added = self._admit_newcomers(change, plan, known.people)
        written = tuple((name, ids[player.id]) for name, player in plan.meant.items() if player.id in ids)
        event = events.Import(by, names.label(file), key, len(plan.new), written, added)
        self._members.announce(change, event.kind, by, by)
        seq = await self._bookkeeping.append(change, event)
        async for number, game in _in_turns(enumerate(plan.new)):
            nets = best_first({ids[player]: net for player, net in game.nets.items()})
            results = events.Results(by, game.night, nets, f"{seq}.{number}.{game.source}", seq, game.source)
            await self._bookkeeping.append(change, results)
        return seq, event

    async def undo(self, change: Change, by: str, reason: str, seq: int) -> int:
        """Void each of an import's games that still stands, and return how many that was."""
        self._members.require_host_or_deputy(by)
        reason = names.clean(reason, "reason", limits.REASON_LENGTH)
        imports = await self._past_imports()
        if not any(each.body.seq == seq for each in imports):
            raise RefusedError("bad_import", f"Record {seq} is not an import.", why="unknown", seq=seq)
        standing, _ = await results_in(self._ledger, await self._bookkeeping.timeline.select())
        undone = {target: each for target, each in standing.items() if each.imported == seq}
        if not undone:
            return 0
        self._members.announce(change, "undo_import", by, by)
        taken_back: dict[str, list[events.Entry]] = {}
        async for target, results in _in_turns(undone.items()):
            void = events.ResultsVoid(by, reason, target, results.night, results.nets)
            await self._bookkeeping.append(change, void)
            for entry in events.entries_of(void):
                taken_back.setdefault(entry.player, []).append(entry)
        kept = [each for each in standing.values() if each.imported != seq]
        await self._remove_idle_guests(change, imports, kept, taken_back)
        return len(undone)

    async def listed(self) -> list[ListedImport]:
        imports, listed = await self._past_imports(), []
        selection = await self._bookkeeping.timeline.select()
        standing, _ = await results_in(self._ledger, selection)
        games = Counter(each.imported for each in standing.values())
        for body, event in reversed(imports):
            first, last = (selection.night_of(body.seq + place) for place in (1, event.games))
            listed.append(
                ListedImport(
                    body.seq, body.at, event.by, event.file, event.games, games[body.seq], first, last
                )
            )
        return listed

    def _stamp(self) -> object:
        return self._bookkeeping.revision, list(self._members.players.values())

    async def _past_imports(self) -> list[_PastImport]:
        bodies = [record.body for record in await self._ledger.corrections("import")]
        return [_PastImport(body, body.event) for body in bodies if isinstance(body.event, events.Import)]

    def _admit_newcomers(
        self, change: Change, plan: Plan, people: KnownPeople
    ) -> tuple[dict[str, str], tuple[str, ...]]:
        """The lasting id of each player in the new games, and the ids of those who are added."""
        playing = {player for game in plan.new for player in game.nets}
        newcomers = {
            player.id: Player(
                player.id if player.id in people.spare else randomness.new_id(),
                player.name,
                clock.now(),
                guest=True,
            )
            for player in plan.meant.values()
            if player.id in playing and people.is_newcomer(player)
        }
        self._members.add_people(change, list(newcomers.values()))
        ids = {player: newcomers[player].id if player in newcomers else player for player in playing}
        return ids, tuple(player.id for player in newcomers.values())

    async def _remove_idle_guests(
        self,
        change: Change,
        imports: Sequence[_PastImport],
        kept: Sequence[events.Results],
        taken_back: Mapping[str, Sequence[events.Entry]],
    ) -> None:
        """Those whom imports added, unless they have since claimed their line or have anything else in the ledger."""
        merged = self._bookkeeping.people.merged
        with_results = {player for results in kept for player, _ in results.nets}
        added = {player for each in imports for player in each.event.added}
        players = [
            self._members.players[each] for each in sorted(added - {*with_results, *merged, *merged.values()})
        ]
        guests = {player.id: player for player in players if player.guest and not player.removed}
        stored = await self._ledger.totals_over(Span(0, (await self._ledger.head()).seq), list(guests))
        turns = Turns()
        for guest in guests.values():
            entries = [*stored.of(guest.id), *taken_back.get(guest.id, ())]
            if not any(any(entry.figures) for entry in Totals(entries)):
                self._members.save_player(change, replace(guest, removed=True))
            await turns.count(2 * len(entries))


def changed_since_preview() -> RefusedError:
    return RefusedError(
        "bad_import",
        "The club has changed since this preview, so nothing was imported. Look at it again.",
        why="changed",
    )


async def _in_turns(items: Iterable[Item]) -> AsyncIterator[Item]:
    """Signing thousands of records must not keep the event loop from the tables."""
    turns = Turns()
    for item in items:
        yield item
        await turns.count(_ROWS_A_RECORD)
