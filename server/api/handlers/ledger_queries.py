"""Reading the ledger."""

from functools import partial

from msgspec.structs import replace

from twinboard.engine.cards import Cards
from twinboard.engine.fairness import against_chance
from twinboard.engine.games import options_of
from twinboard.engine.notation import NamedDeal, format_deal
from twinboard.server import clock
from twinboard.server.api.long_replies import encoded_batches, encoded_items, encoded_text
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.clubs import summaries
from twinboard.server.clubs.club import Club
from twinboard.server.protocol import replies, requests
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables import views
from twinboard.storage.ledger import events
from twinboard.storage.ledger.calendar import Season
from twinboard.storage.ledger.csv_export import next_csv_piece
from twinboard.storage.ledger.export import Exporter
from twinboard.storage.ledger.featured import featured, narrowed_to
from twinboard.storage.ledger.nights import NightReader, nearest_night
from twinboard.storage.ledger.pairs import read_pairs
from twinboard.storage.ledger.reader import Filter
from twinboard.storage.ledger.report import read_report
from twinboard.storage.ledger.timeline import Period, Selection
from twinboard.storage.ledger.totals import Span

FAIRNESS_HANDS = 2000
# Few enough hands that replaying them does not hold up a table.
FAIRNESS_STEP = 20


@handles(Access.VIEWER)
async def standings(session: Session, request: requests.Standings) -> replies.CurrentStandings:
    return replies.CurrentStandings(standings=session.club.bookkeeping.standings.lines())


@handles(Access.MEMBER)
async def result(session: Session, request: requests.Result) -> replies.HandResult:
    record = await session.club.store.ledger.record_for(events.hand_key(request.table, request.hand))
    if not record:
        raise RefusedError("unknown_hand", "There is no such settled hand.")
    return replies.HandResult(result=views.recorded_result(record))


@handles(Access.MEMBER, cost=5)
async def report(session: Session, request: requests.Report) -> replies.SpanReport:
    ledger, people = session.club.store.ledger, session.club.bookkeeping.people
    selection = await selection_asked(session.club, request)
    found = await read_report(ledger, people, selection, request.bots, chart=request.chart)
    chart, shown = found.chart, None
    if request.featured is not None:
        shown = featured(
            [line.player for line in found.lines], request.featured, [people.person(session.player)]
        )
        chart = narrowed_to(shown, chart)
    winners, losers = ([people.person(request.player)], None) if request.player else (shown, shown)
    pairs = read_pairs(ledger, people, selection, bots=request.bots, winners=winners, losers=losers)
    return replies.SpanReport(
        report=replace(found, pairs=await encoded_batches(pairs), chart=await encoded_items(chart))
    )


@handles(Access.MEMBER, cost=3)
async def periods(session: Session, request: requests.Periods) -> replies.PeriodList:
    club, people, timeline = session.club, session.club.bookkeeping.people, session.club.bookkeeping.timeline
    closings = await club.store.ledger.corrections("closing")
    selection, tonight = await timeline.select(), await timeline.tonight(clock.now())
    so_far = NightReader(timeline, people, await timeline.select(Period(last_night=tonight)), bots=False)
    seasons = []
    for season in timeline.seasons_of({tonight, *(part.night for part in selection.parts)}):
        if (
            season.named
            or season.first <= tonight <= (season.last or tonight)
            or await _was_played(club, season)
        ):
            seasons.append(season)
    return replies.PeriodList(
        closings=[summaries.summary(record, selection, people) for record in closings],
        tables=await club.store.tables.ids(),
        zone=timeline.calendar.zone,
        tonight=tonight,
        latest_night=await nearest_night(so_far, newest=True),
        seasons=seasons,
        period_from=await timeline.first_night_after(club.bookkeeping.period_start),
        open_ended=[season.id for season in timeline.calendar.seasons if season.last is None],
    )


@handles(Access.MEMBER)
async def follow_ledger(session: Session, request: requests.FollowLedger) -> None:
    if request.on:
        session.club.ledger_followers.add(session.peer)
    else:
        session.club.ledger_followers.discard(session.peer)


@handles(Access.MEMBER, cost=5)
async def history(session: Session, request: requests.History) -> replies.HistoryPage:
    club, people = session.club, session.club.bookkeeping.people
    wanted = Filter(
        people.ids_of(request.player),
        people.ids_of(request.opponent),
        request.table,
        request.game,
        request.kind,
        request.sweep,
        request.bots,
    )
    selection = await selection_asked(club, request)
    found = await club.bookkeeping.timeline.history_page(selection, wanted, request.limit + 1)
    page = found[: request.limit]
    voids = await club.store.ledger.voids_of([record.body.seq for record in page])
    records = await club.workers.in_thread(
        lambda: [
            summaries.summary(record, selection, people, voids.get(record.body.seq), wanted)
            for record in page
        ]
    )
    return replies.HistoryPage(records=records, more=len(found) > len(page))


@handles(Access.MEMBER)
async def record(session: Session, request: requests.Record) -> replies.OpenedRecord:
    club = session.club
    found = await club.bookkeeping.record(request.seq)
    event, voids = found.body.event, await club.store.ledger.voids_of([request.seq])
    selection = await club.bookkeeping.timeline.select()
    can_be_voided = isinstance(event, events.Scored | events.Results) and not voids
    opened = replies.OpenedRecord(
        record=summaries.summary(found, selection, club.bookkeeping.people, voids.get(request.seq)),
        entries=events.entries_of(event),
        receipt=found.receipt,
        may_void=can_be_voided and await club.bookkeeping.may_void(session.player, found),
    )
    if not isinstance(event, events.Scored):
        return opened
    players = club.members.players
    people = [club.bookkeeping.people.person(entrant.player) for entrant in event.players]
    # Today's names, unless two of the hand's players have since become one.
    ids = people if len(set(people)) == len(people) else [entrant.player for entrant in event.players]
    names = tuple(players[player].name for player in ids)
    named = NamedDeal(event.game, names, event.deal, options_of(event.game, event.rules))
    # The first hands that a process scores also build its tables.
    result, text = await club.workers.in_thread(lambda: (views.recorded_result(found), format_deal(named)))
    return replace(
        opened,
        result=result,
        restored_by=await club.scorekeeper.restorer_of(found) if voids else None,
        replaced_by=await club.scorekeeper.replacement_of(request.seq, voids[request.seq]) if voids else None,
        text=text,
        options=views.house_options(event.game, event.rules),
    )


@handles(Access.MEMBER)
async def hashes(session: Session, request: requests.Hashes) -> replies.RecordHashes:
    return replies.RecordHashes(hashes=await session.club.store.ledger.hashes(request.seqs))


@handles(Access.MEMBER)
async def export(session: Session, request: requests.Export) -> replies.ExportPiece:
    club = session.club
    timeline, players, records = club.bookkeeping.timeline, club.members.players, club.chain.head.seq
    if request.format == "jsonl" and (
        request.first_night or request.last_night or request.period is not None
    ):
        raise RefusedError(
            "bad_request", "A signed export is the whole ledger. Export a period as CSV.", why="whole_export"
        )
    rest = await selection_asked(club, request)
    if request.format == "jsonl":
        text, after = await Exporter(timeline, club.members.club, players, records).next_piece(rest.bounds)
    else:
        text, after = await next_csv_piece(request.format, timeline, rest, players, first=request.after == 0)
    return replies.ExportPiece(text=await encoded_text(text), after=after, through=rest.bounds.through)


@handles(Access.MEMBER, cost=100)
async def fairness(session: Session, request: requests.Fairness) -> replies.FairnessReport:
    club, people = session.club, session.club.bookkeeping.people
    dealt: dict[str, list[Cards]] = {}
    hands, span = 0, Span(0, club.chain.head.seq)
    while hands < FAIRNESS_HANDS and (
        page := await club.store.ledger.history_page(span, Filter(kind="hand"), FAIRNESS_STEP)
    ):
        for event in (found.body.event for found in page):
            assert isinstance(event, events.HandPlayed)
            state = event.replayed()
            for seat, entrant in enumerate(event.players):
                dealt.setdefault(people.person(entrant.player), []).append(state.dealt_to(seat))
        hands, span = hands + len(page), Span(0, page[-1].body.seq - 1)
    players = [
        replies.CardsDealt(
            player=player,
            hands=len(cards),
            measures=await club.workers.in_thread(partial(against_chance, cards)),
        )
        for player, cards in dealt.items()
    ]
    return replies.FairnessReport(hands=hands, players=players)


async def selection_asked(club: Club, request: requests.Spanned) -> Selection:
    period = Period(**{field: getattr(request, field) for field in Period.__struct_fields__})
    # A record is on disk a moment before the club knows of it, and of any players that came with it.
    last = club.chain.head.seq
    through = last if request.through is None else min(request.through, last)
    return await club.bookkeeping.timeline.select(replace(period, through=through))


async def _was_played(club: Club, season: Season) -> bool:
    selection = await club.bookkeeping.timeline.select(
        Period(first_night=season.first, last_night=season.last)
    )
    reader = NightReader(club.bookkeeping.timeline, club.bookkeeping.people, selection, bots=False)
    return await nearest_night(reader, newest=True) is not None
