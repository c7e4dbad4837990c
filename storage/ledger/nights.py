"""A period's points, night by night."""

from bisect import insort
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from datetime import date
from itertools import groupby
from typing import TypeAlias

from msgspec import Struct

from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.slices import SliceSums, shares_in, sums_of
from twinboard.storage.ledger.timeline import Part, Selection, Timeline
from twinboard.storage.ledger.totals import Span
from twinboard.storage.ledger.voids import voids_in
from twinboard.storage.turns import Turns

_SLICES_A_READ = 250
_NEARBY_SLICES = 20
# Parts in a row, of one night, whose sums are read as one.
_Run: TypeAlias = list[Part]


class Night(Struct, frozen=True):
    """`nets` is best first, and has anyone whose points moved. Only those who are `present` played.

    With nobody present, the date has only corrections. `entered` says whether it has results without cards.
    """

    night: date
    hands: int
    entered: bool
    nets: dict[str, int]
    present: list[str]
    winners: list[str]
    sweeps: dict[str, int]


class Feat(Struct, frozen=True):
    """The most that anyone did of something, and when. A hand also has its record's number."""

    player: str
    value: int
    night: date
    seq: int | None = None


class _Tally:
    """One night's sums so far, by id."""

    def __init__(self) -> None:
        self.hands = 0
        self.points: defaultdict[str, int] = defaultdict(int)
        self.played: defaultdict[str, int] = defaultdict(int)
        self.entered: defaultdict[str, int] = defaultdict(int)
        self.sweeps: defaultdict[str, int] = defaultdict(int)

    def add(self, sums: SliceSums) -> None:
        self.hands += sums.hands
        for player, points, hands, sweeps, results, _ in sums.players:
            self.points[player] += points
            if hands:
                self.played[player] += hands
                self.sweeps[player] += sweeps
            if results:
                self.entered[player] += results

    def take_back_hand(self, sums: SliceSums) -> None:
        """The void's own entries have taken back its points."""
        self.hands -= sums.hands
        for each in sums.players:
            self.played[each.player] -= each.hands
            self.sweeps[each.player] -= each.sweeps

    def as_night(self, night: date, people: Identities) -> Night:
        entered = _above_zero(self.entered)
        attended = people.fold_nets(_above_zero(self.played) | entered)
        points = sorted(people.fold_nets(self.points).items(), key=lambda each: (-each[1], each[0]))
        nets = {player: net for player, net in points if net or player in attended}
        present = [player for player in nets if player in attended]
        winners = [player for player in present if nets[player] == nets[present[0]] > 0]
        sweeps = people.fold_nets(_above_zero(self.sweeps))
        return Night(night, self.hands, bool(entered), nets, present, winners, sweeps)


def _above_zero(counts: dict[str, int]) -> dict[str, int]:
    return {player: count for player, count in counts.items() if count > 0}


class NightReader:
    """Reads the nights of a selection among people, or with `bots` against bots."""

    def __init__(self, timeline: Timeline, people: Identities, selection: Selection, bots: bool) -> None:
        self._timeline = timeline
        self._ledger = timeline.ledger
        self._people = people
        self._selection = selection
        self._bots = bots
        self._best_hands: list[tuple[int, _Run]] = []
        self._turns = Turns()

    async def nights(self) -> list[Night]:
        """Oldest first, without those whose results have all been voided."""
        return [night async for night in self.each_night()]

    async def each_night(
        self, *, newest_first: bool = False, at_once: int = _SLICES_A_READ
    ) -> AsyncGenerator[Night]:
        """It reads a few hundred slices at a time, so that no table waits for it."""
        taken_back = await self._voided_on_their_night()
        self._best_hands = []
        for parts in _batches(self._selection.parts, newest_first, at_once):
            tallies: dict[date, _Tally] = {}
            for run, sums in await self._sums(_runs_of(parts)):
                tallies.setdefault(run[0].night, _Tally()).add(sums)
                self._best_hands.append((_best_hand_in(sums), run))
                await self._turns.count(len(sums.players))
            for day, tally in tallies.items():
                for hand in taken_back.get(day, ()):
                    tally.take_back_hand(hand)
                if (night := tally.as_night(day, self._people)).nets:
                    yield night
                await self._turns.count(len(tally.points))

    async def biggest_hand(self) -> Feat | None:
        """The most that anyone won in a hand that has not been voided. The nights must have been read."""
        best: Feat | None = None
        candidates = sorted(self._best_hands, key=_latest_and_least_first)
        while candidates and candidates[-1][0] > (best.value if best else 0):
            _, run = candidates.pop()
            if len(run) > 1:
                for one, sums in await self._sums([[part] for part in run]):
                    insort(candidates, (_best_hand_in(sums), one), key=_latest_and_least_first)
                    await self._turns.count(len(sums.players))
            elif (found := await self._biggest_hand_in(run[0])) and (not best or found.value > best.value):
                best = found
        return best

    async def _biggest_hand_in(self, part: Part) -> Feat | None:
        entries = await self._ledger.entries(part.span)
        voided = await self._ledger.voids_of(list(entries))
        feats: list[Feat] = []
        for seq in sorted(entries.keys() - voided):
            feats += (
                Feat(self._people.person(share.player), share.best_hand, part.night, seq)
                for share in shares_in(entries[seq], self._bots)
                if share.best_hand
            )
            await self._turns.count(len(entries[seq]))
        return max(feats, key=lambda feat: feat.value, default=None)

    async def _sums(self, runs: list[_Run]) -> list[tuple[_Run, SliceSums]]:
        spans = [Span(run[0].span.after, run[-1].span.through) for run in runs]
        stored = await self._timeline.slice_sums(
            [span for span, run in zip(spans, runs, strict=True) if run[0].has_stored_sums], self._bots
        )
        return [
            (run, stored.get(span) or await self._sums_of_entries(span))
            for span, run in zip(spans, runs, strict=True)
        ]

    async def _sums_of_entries(self, span: Span) -> SliceSums:
        entries = await self._ledger.entries(span)
        await self._turns.count(sum(map(len, entries.values())))
        return sums_of(entries, self._bots)

    async def _voided_on_their_night(self) -> dict[date, list[SliceSums]]:
        found: dict[date, list[SliceSums]] = {}
        for seq, void in (await voids_in(self._ledger)).items():
            if seq not in self._selection or void.target not in self._selection:
                continue
            night = self._selection.night_of(seq)
            if night == self._selection.night_of(void.target):
                entries = [entry.reversed() for entry in void.entries]
                found.setdefault(night, []).append(sums_of({void.target: entries}, self._bots))
        return found


async def nearest_night(reader: NightReader, *, newest: bool) -> date | None:
    """The newest or the oldest on which anyone played."""
    async with aclosing(reader.each_night(newest_first=newest, at_once=_NEARBY_SLICES)) as nights:
        async for night in nights:
            if night.present:
                return night.night
    return None


def _runs_of(parts: Iterable[Part]) -> list[_Run]:
    runs: list[_Run] = []
    for part in parts:
        if runs and _is_summed_with(runs[-1][-1], part):
            runs[-1].append(part)
        else:
            runs.append([part])
    return runs


def _is_summed_with(last: Part, part: Part) -> bool:
    follows = last.night == part.night and last.span.through == part.span.after
    return follows and last.has_stored_sums and part.has_stored_sums


def _best_hand_in(sums: SliceSums) -> int:
    """It may have been voided since."""
    return max((each.best_hand for each in sums.players), default=0)


def _latest_and_least_first(candidate: tuple[int, _Run]) -> tuple[int, int]:
    best_hand, run = candidate
    return best_hand, -run[0].span.after


def _batches(parts: Iterable[Part], newest_first: bool, size: int) -> Iterable[list[Part]]:
    """Whole nights, in order."""
    batch: list[Part] = []
    in_order = sorted(parts, key=lambda part: part.night, reverse=newest_first)
    for _, of_night in groupby(in_order, key=lambda part: part.night):
        batch += of_night
        if len(batch) >= size:
            yield batch
            batch = []
    if batch:
        yield batch
