"""A ledger as flat rows, for spreadsheets and for analysts."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

from twinboard.storage.clubs import Player
from twinboard.storage.ledger import events
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.records import Body
from twinboard.storage.ledger.timeline import Selection, Timeline
from twinboard.storage.ledger.totals import Span, nets_in
from twinboard.storage.turns import Turns

_ROWS_A_RECORD = 200
# For results that are dated before the period in which they were entered.
NO_PERIOD = "(none)"


class EntryRow(NamedTuple):
    """What `player` won from `opponent` in one record. The rows whose `bot` is false sum to the standings.

    Names are today's, after merges, and the ids are those that were recorded. `period` is the name of a closing.
    """

    record: int
    time_utc: datetime
    kind: str
    game: str
    table: str
    hand: int | None
    player: str
    opponent: str
    points: int
    top: int
    middle: int
    bottom: int
    reason: str
    voids: int | None
    player_id: str
    opponent_id: str
    night: date
    season: str
    bot: bool
    period: str


class HandRow(NamedTuple):
    """One player's cards in one hand. `points` are against people, and `bot_points` from pairs with a bot."""

    record: int
    time_utc: datetime
    night: date
    season: str
    period: str
    kind: str
    game: str
    table: str
    hand: int | None
    player: str
    player_id: str
    points: int
    bot_points: int
    top: str
    middle: str
    bottom: str
    board_1: str
    board_2: str
    auto: bool
    voided_by: int | None


class RowReader:
    """Reads the rows of short spans of one selection."""

    def __init__(
        self, timeline: Timeline, selection: Selection, names: Mapping[str, str], closings: Mapping[int, str]
    ) -> None:
        self._timeline = timeline
        self._ledger = timeline.ledger
        self._selection = selection
        self._names = names
        self._closings = closings
        self._closing_seqs = sorted(closings)
        self._turns = Turns()

    @classmethod
    async def open(
        cls, timeline: Timeline, selection: Selection, players: Mapping[str, Player]
    ) -> "RowReader":
        people = await Identities.load(timeline.ledger)
        names = {player: players[people.person(player)].name for player in players}
        bodies = (record.body for record in await timeline.ledger.corrections("closing"))
        closings = {body.seq: body.event.name for body in bodies if isinstance(body.event, events.Closing)}
        return cls(timeline, selection, names, closings)

    async def entries(self, span: Span) -> list[EntryRow]:
        stored, rows = await self._ledger.entries(span), list[EntryRow]()
        for record in await self._ledger.records(span):
            body = record.body
            rows += self._entry_rows(body, stored.get(body.seq, []), await self._period_of(body))
            await self._turns.count(_ROWS_A_RECORD)
        return rows

    async def hands(self, span: Span) -> list[HandRow]:
        bodies = [record.body for record in await self._ledger.records(span)]
        voids, rows = await self._ledger.voids_of([body.seq for body in bodies]), list[HandRow]()
        for body in bodies:
            if isinstance(body.event, events.Scored):
                rows += self._hand_rows(body, body.event, voids.get(body.seq), await self._period_of(body))
                await self._turns.count(_ROWS_A_RECORD)
        return rows

    def _entry_rows(self, body: Body, entries: list[events.Entry], period: str) -> Iterator[EntryRow]:
        event, time, (night, season) = body.event, _time_of(body), self._dates_of(body)
        table, hand = _place_of(event)
        for entry in entries:
            yield EntryRow(
                record=body.seq,
                time_utc=time,
                kind=event.kind,
                game=event.game if isinstance(event, events.Scored) else "",
                table=table,
                hand=hand,
                player=self._names[entry.player],
                opponent=self._names[entry.opponent],
                points=entry.points,
                top=entry.top,
                middle=entry.middle,
                bottom=entry.bottom,
                reason=event.reason if isinstance(event, events.Correction) else "",
                voids=event.target if isinstance(event, events.Void | events.ResultsVoid) else None,
                player_id=entry.player,
                opponent_id=entry.opponent,
                night=night,
                season=season,
                bot=entry.with_bot,
                period=period,
            )

    def _hand_rows(
        self, body: Body, event: events.Scored, voided_by: int | None, period: str
    ) -> Iterator[HandRow]:
        entries, (night, season) = events.entries_of(event), self._dates_of(body)
        among_people, with_bots = (
            nets_in(e for e in entries if e.with_bot == bots) for bots in (False, True)
        )
        table, hand = _place_of(event)
        board_1, board_2, *_ = (*map(" ".join, event.boards), "", "")
        for entrant in event.players:
            top, middle, bottom = map(" ".join, entrant.rows)
            yield HandRow(
                record=body.seq,
                time_utc=_time_of(body),
                night=night,
                season=season,
                period=period,
                kind=event.kind,
                game=event.game,
                table=table,
                hand=hand,
                player=self._names[entrant.player],
                player_id=entrant.player,
                points=among_people.get(entrant.player, 0),
                bot_points=with_bots.get(entrant.player, 0),
                top=top,
                middle=middle,
                bottom=bottom,
                board_1=board_1,
                board_2=board_2,
                auto=entrant.auto,
                voided_by=voided_by,
            )

    def _dates_of(self, body: Body) -> tuple[date, str]:
        night = self._selection.night_of(body.seq)
        return night, self._timeline.calendar.season_of(night).name

    async def _period_of(self, body: Body) -> str:
        """Empty in the open period."""
        place = bisect_left(self._closing_seqs, body.seq)
        if place and isinstance(body.event, events.Dated):
            earliest = await self._timeline.first_night_after(self._closing_seqs[place - 1])
            if earliest and body.event.night < earliest:
                return NO_PERIOD
        return self._closings[self._closing_seqs[place]] if place < len(self._closing_seqs) else ""


def _time_of(body: Body) -> datetime:
    return datetime.fromtimestamp(body.at // 1000, UTC)


def _place_of(event: events.Tagged) -> tuple[str, int | None]:
    return (event.table, event.hand) if isinstance(event, events.HandPlayed) else ("", None)
