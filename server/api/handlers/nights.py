"""Nights and seasons."""

from datetime import date, timedelta

from msgspec.structs import replace

from twinboard.server.api.handlers.ledger_queries import selection_asked
from twinboard.server.api.long_replies import encoded_items
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.clubs import calendars
from twinboard.server.clubs.results import enter_results as enter
from twinboard.server.protocol import replies, requests
from twinboard.storage.ledger import seasons
from twinboard.storage.ledger.calendar import Season
from twinboard.storage.ledger.featured import featured, narrowed_to
from twinboard.storage.ledger.night_chart import chart_of_night
from twinboard.storage.ledger.nights import NightReader, nearest_night
from twinboard.storage.ledger.timeline import Period

_DAY = timedelta(days=1)


@handles(Access.MEMBER, cost=5)
async def nights(session: Session, request: requests.Nights) -> replies.NightsReport:
    club, people, timeline = session.club, session.club.bookkeeping.people, session.club.bookkeeping.timeline
    selection = await selection_asked(club, request)
    reader = NightReader(timeline, people, selection, request.bots)
    found, player = await reader.nights(), people.person(request.player) if request.player else None
    biggest_hand = await reader.biggest_hand()
    by_time = []
    if len(found) == 1 and request.featured != 0:
        by_time = await chart_of_night(timeline, people, selection, found[0].night, request.bots)
    earlier = later = None
    if request.first_night and request.first_night > date.min:
        before = await timeline.select(Period(last_night=request.first_night - _DAY))
        earlier = await nearest_night(NightReader(timeline, people, before, request.bots), newest=True)
    if request.last_night and request.last_night < date.max:
        after = await timeline.select(Period(first_night=request.last_night + _DAY))
        later = await nearest_night(NightReader(timeline, people, after, request.bots), newest=False)

    asked_after = [people.person(session.player), *filter(None, [player])]

    def report() -> replies.NightsReport:
        lines = seasons.season_lines(found)
        listed = [night for night in reversed(found) if not player or player in night.nets]
        by_night, through_night = seasons.running_totals(found), by_time
        if request.featured is not None:
            shown = featured([line.player for line in lines], request.featured, asked_after)
            by_night = narrowed_to(shown, by_night)
            through_night = narrowed_to(shown, by_time)
        return replies.NightsReport(
            nights=listed[request.offset : request.offset + request.limit],
            listed=len(listed),
            played=sum(bool(night.present) for night in found),
            hands=sum(night.hands for night in found),
            first_night=found[0].night if found else None,
            last_night=found[-1].night if found else None,
            lines=lines if request.lines else [],
            records=seasons.club_records(found, lines),
            biggest_hand=biggest_hand,
            chart=by_night,
            chart_by_time=through_night,
            rivals=seasons.rivals_of(player, found) if player else [],
            earlier=earlier,
            later=later,
        )

    reply = await club.workers.in_thread(report)
    return replace(
        reply,
        nights=await encoded_items(reply.nights),
        chart=await encoded_items(reply.chart),
        chart_by_time=await encoded_items(reply.chart_by_time),
    )


@handles(Access.MEMBER, cost=5)
async def enter_results(session: Session, request: requests.EnterResults) -> replies.ResultsEntered:
    club = session.club
    async with club.change() as change:
        entered = await enter(change, club.members, club.bookkeeping, session.player, request)
        session.quota.spend("new players", entered.guests)
    return replies.ResultsEntered(seq=entered.seq, new=entered.new, resent=entered.resent)


@handles(Access.HOST, cost=5)
async def set_zone(session: Session, request: requests.SetZone) -> None:
    async with session.club.change() as change:
        bookkeeping = session.club.bookkeeping
        calendar = bookkeeping.timeline.calendar
        if not (request.unless_chosen and calendar.chosen_zone):
            changed = replace(calendar, chosen_zone=calendars.checked_zone(request.zone))
            bookkeeping.save_calendar(
                change, session.player, changed, None if request.unless_chosen else "zone"
            )


@handles(Access.HOST, cost=5)
async def save_season(session: Session, request: requests.SaveSeason) -> None:
    async with session.club.change() as change:
        bookkeeping = session.club.bookkeeping
        season = Season(request.season, request.name, request.first, request.last)
        changed = calendars.with_season(bookkeeping.timeline.calendar, season)
        bookkeeping.save_calendar(change, session.player, changed, "season")


@handles(Access.HOST, cost=5)
async def remove_season(session: Session, request: requests.RemoveSeason) -> None:
    async with session.club.change() as change:
        bookkeeping = session.club.bookkeeping
        changed = calendars.without_season(bookkeeping.timeline.calendar, request.season)
        bookkeeping.save_calendar(change, session.player, changed, "season")
