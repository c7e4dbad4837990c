"""The one place that decides which records a night, a season or a period holds."""

import asyncio
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from twinboard.engine.errors import TwinboardError, quoted
from twinboard.storage.ledger.calendar import HOUR, Calendar, Dater, Season, evening_of, night_of
from twinboard.storage.ledger.events import Closing
from twinboard.storage.ledger.reader import Filter, LedgerReader
from twinboard.storage.ledger.records import Record
from twinboard.storage.ledger.slices import Slice, SliceSums
from twinboard.storage.ledger.totals import Span

_SLICES_A_READ = 1000
_LAST_ZONE = "Etc/GMT+12"


class Period(Struct, frozen=True, kw_only=True):
    """Part of a ledger, where each field that is given narrows it.

    `after` and `through` are record numbers, and `since` and `until` times. `period` is the number of a closing,
    or 0, and means all from there to the next closing, but for results that are dated before it.
    """

    after: int = 0
    through: int | None = None
    since: int | None = None
    until: int | None = None
    first_night: date | None = None
    last_night: date | None = None
    period: int | None = None


ALL_TIME = Period()


class Part(NamedTuple):
    """Records in a row that belong to one night, and the slice that they are all or some of."""

    span: Span
    night: date
    slice: Slice

    @property
    def has_stored_sums(self) -> bool:
        return self.slice.ended and self.span == self.slice.span


class Selection:
    """The records of a period. They need not be in a row, since results are entered under any date.

    `bounds` reaches from the first to the last. `backdated` are the results that a closing keeps out.
    """

    def __init__(self, parts: list[Part], if_empty: Span, backdated: Sequence[Part] = ()) -> None:
        self.parts = parts
        self.bounds = Span(parts[0].span.after, parts[-1].span.through) if parts else if_empty
        self.backdated = backdated

    @cached_property
    def spans(self) -> list[Span]:
        return joined(part.span for part in self.parts)

    def night_of(self, seq: int) -> date:
        """The record must be here."""
        return self.parts[self._place_of(seq)].night

    def __contains__(self, seq: int) -> bool:
        place = self._place_of(seq)
        return place < len(self.parts) and self.parts[place].span.after < seq

    def _place_of(self, seq: int) -> int:
        return bisect_left(self.parts, seq, key=lambda part: part.span.through)


class Timeline:
    """A ledger's nights under one calendar. It reads each slice once, when it is first needed."""

    def __init__(self, ledger: LedgerReader, calendar: Calendar) -> None:
        self.ledger = ledger
        self.calendar = calendar
        self._ended: list[Part] = []
        self._sums: dict[bool, dict[Span, SliceSums]] = {False: {}, True: {}}
        self._dater = Dater(calendar.zone)
        self._reading = asyncio.Lock()

    async def select(self, period: Period = ALL_TIME) -> Selection:
        parts, _ = await self._catch_up()
        last = parts[-1].span.through if parts else 0
        within = Span(period.after, last if period.through is None else min(period.through, last))
        backdated: list[Part] = []
        if period.period is not None:
            within = _overlap(within, await self._from_closing(period.period, last))
        parts = _within(parts, within)
        if period.period and (earliest := await self.first_night_after(period.period)):
            backdated = [part for part in parts if part.slice.night and part.night < earliest]
            parts = [part for part in parts if not part.slice.night or part.night >= earliest]
        if period.first_night or period.last_night:
            first, final = period.first_night or date.min, period.last_night or date.max
            parts = [part for part in parts if first <= part.night <= final]
        place = within.through
        if period.since is not None or period.until is not None:
            parts = await self._made_between(parts, period.since or 0, period.until)
            if period.until is not None:
                place = min(place, await self.ledger.last_before(period.until))
        return Selection(parts, Span(place, place), backdated)

    async def slice_sums(self, spans: Sequence[Span], bots: bool) -> dict[Span, SliceSums]:
        """As the ledger's. Slices that have ended never change, so their sums are read once."""
        known = self._sums[bots]
        known |= await self.ledger.slice_sums([span for span in spans if span not in known], bots)
        return {span: known[span] for span in spans}

    async def first_night_after(self, closing: int) -> date | None:
        """Results that are dated earlier are older than the period that this closing began."""
        record = await self.ledger.record(closing)
        if not record or not isinstance(event := record.body.event, Closing):
            return None
        # One that has no night gets the earliest that any time zone gives, so that a change of zone alters no period.
        return event.on or night_of(record.body.at, _LAST_ZONE)

    async def tonight(self, now: int) -> date:
        """The night that a hand would count in, if it ended now."""
        _, dater = await self._catch_up()
        return dater.night_at(now)

    async def history_page(self, selection: Selection, wanted: Filter, limit: int) -> list[Record]:
        """The newest records that match, newest first."""
        found: list[Record] = []
        for span in reversed(selection.spans):
            if len(found) < limit:
                found += await self.ledger.history_page(span, wanted, limit - len(found))
        return found

    def seasons_of(self, nights: Iterable[date]) -> list[Season]:
        """All of the host's seasons, and the years that these nights fall in beside them, in order."""
        days = {*nights, *(season.first for season in self.calendar.seasons)}
        seasons: list[Season] = []
        for night in sorted(days):
            if not seasons or night > (seasons[-1].last or date.max):
                seasons.append(self.calendar.season_of(night))
        return seasons

    async def in_season(self, period: Period, name: str | None) -> Period:
        """The period, narrowed to the season of this name if one is given."""
        if name is None:
            return period
        seasons = self.seasons_of(part.night for part in (await self.select()).parts)
        matching = [season for season in seasons if season.name.casefold() == name.casefold()]
        if len(matching) != 1:
            listing = "; ".join(f"{each.name} (from {each.first})" for each in seasons[-20:]) or "none yet"
            problem = "Several seasons are" if matching else "No season is"
            raise TwinboardError(
                "unknown_season", f"{problem} called {quoted(name, 40)}. The club has: {listing}."
            )
        return replace(
            period,
            first_night=max(matching[0].first, period.first_night or date.min),
            last_night=min(matching[0].last or date.max, period.last_night or date.max),
        )

    async def _catch_up(self) -> tuple[list[Part], Dater]:
        async with self._reading:
            while True:
                after = self._ended[-1].span.through if self._ended else 0
                slices = await self.ledger.slices(after, _SLICES_A_READ)
                for each in slices:
                    part, dater = _dated(each, self._dater)
                    if not each.ended:
                        return [*self._ended, part], dater
                    self._ended.append(part)
                    self._dater = dater
                if len(slices) < _SLICES_A_READ:
                    return list(self._ended), self._dater

    async def _from_closing(self, closing: int, last: int) -> Span:
        return Span(closing, await self.ledger.next_closing(closing) or last)

    async def _made_between(self, parts: list[Part], since: int, until: int | None) -> list[Part]:
        def is_between(at: int) -> bool:
            return since <= at and (until is None or at < until)

        found = []
        for part in parts:
            hour = part.slice.first_at // HOUR * HOUR
            if part.slice.night:
                if is_between(evening_of(part.night, self.calendar.zone)):
                    found.append(part)
            elif is_between(hour) and is_between(hour + HOUR - 1):
                found.append(part)
            elif since < hour + HOUR and (until is None or hour < until):
                times = await self.ledger.times_of(range(part.span.after + 1, part.span.through + 1))
                kept = (Span(seq - 1, seq) for seq, at in sorted(times.items()) if is_between(at))
                found += (part._replace(span=span) for span in joined(kept))
        return found


def _dated(records: Slice, dater: Dater) -> tuple[Part, Dater]:
    """The slice with its night, and the dater for the next one."""
    if records.night:
        return Part(records.span, records.night, records), dater
    night = dater.night_at(records.first_at)
    return Part(records.span, night, records), Dater(dater.zone, night, records.last_at)


def _overlap(one: Span, other: Span) -> Span:
    return Span(max(one.after, other.after), min(one.through, other.through))


def _within(parts: list[Part], span: Span) -> list[Part]:
    if span.after >= span.through:
        return []
    first, last = (
        bisect_left(parts, seq, key=lambda part: part.span.through) for seq in (span.after + 1, span.through)
    )
    found = parts[first : last + 1]
    for end in (0, -1):
        found[end] = found[end]._replace(span=_overlap(found[end].span, span))
    return found


def joined(spans: Iterable[Span]) -> list[Span]:
    runs: list[list[int]] = []
    for after, through in spans:
        if runs and runs[-1][1] == after:
            runs[-1][1] = through
        else:
            runs.append([after, through])
    return [Span(after, through) for after, through in runs]
