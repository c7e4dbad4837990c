import asyncio
import random
from collections import Counter

import pytest

from tests.storage.books import CLUB, IDS, open_books, played
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.ledger.events import Merge, entries_of
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import Filter
from twinboard.storage.ledger.report import read_report
from twinboard.storage.ledger.timeline import Period, Timeline
from twinboard.storage.ledger.totals import Span
from twinboard.storage.opening import open_store

COUNT = 1300


@pytest.fixture(scope="module")
async def long_ledger(module_location):
    """Hands among changing players at two tables, a second apart. Zoe plays only the first."""
    rng = random.Random(4)
    seatings = [["zoe", "mei"], *(rng.sample(IDS[:6], rng.randint(2, 3)) for _ in range(COUNT - 1))]
    events = [played(seq, players, f"table-{seq % 2}") for seq, players in enumerate(seatings, start=1)]
    async with open_store(module_location) as store:
        chain = await open_books(store)
        await asyncio.gather(*(chain.append(event, seq * 1000) for seq, event in enumerate(events, start=1)))
        yield store.club(CLUB).ledger, events


async def selected(ledger, **period):
    return await Timeline(ledger, Calendar("UTC")).select(Period(**period))


def plain_nets(events, people):
    nets = Counter()
    for entry in (entry for event in events for entry in entries_of(event)):
        nets[people.person(entry.player)] += entry.points
    return {player: net for player, net in nets.items() if net}


def merged():
    people = Identities()
    for player, into in [("lou", "kim"), ("kim", "ben")]:
        people.apply(Merge("mei", "one person", player, into))
    return people


@pytest.mark.parametrize("people", [Identities(), merged()], ids=["plain", "merged"])
@pytest.mark.parametrize(
    "span", [(0, 0), (0, 1), (0, 128), (127, 129), (128, 512), (5, 700), (0, COUNT), (131, 1280)]
)
async def test_a_report_and_its_chart_equal_plain_sums(long_ledger, span, people):
    ledger, events = long_ledger
    report = await read_report(ledger, people, await selected(ledger, after=span[0], through=span[1]))
    assert {line.player: line.net for line in report.lines if line.net} == plain_nets(
        events[slice(*span)], people
    )
    assert sum(line.sweeps for line in report.lines) == sum(line.swept for line in report.lines)
    assert all(
        line.net - line.top - line.middle - line.bottom == line.bonus == 8 * (line.sweeps - line.swept)
        for line in report.lines
    )
    assert (report.chart[0].seq, report.chart[-1].seq) == span
    assert len(report.chart) <= 102
    for point in report.chart[:: len(report.chart) // 5 + 1]:
        assert {p: net for p, net in point.nets.items() if net} == plain_nets(
            events[span[0] : point.seq], people
        )


async def test_hands_are_counted_once_and_absent_players_are_left_out(long_ledger):
    ledger, events = long_ledger
    report = await read_report(ledger, Identities(), await selected(ledger, after=1, through=900))
    assert {line.player: line.hands for line in report.lines} == Counter(
        p.player for e in events[1:900] for p in e.players
    )
    assert (report.earlier, report.later) == (1000, 901_000)


@pytest.mark.parametrize(
    ("since", "until", "span"),
    [(5000, 9000, (4, 8)), (None, 1000, (0, 0)), (10**9, None, (COUNT, COUNT)), (9000, 5000, (4, 4))],
)
async def test_times_become_record_numbers(long_ledger, since, until, span):
    assert (await selected(long_ledger[0], since=since, until=until)).bounds == span


def swept(event, winners=IDS, losers=IDS):
    return any(e.sweeps and e.player in winners and e.opponent in losers for e in entries_of(event))


def seated(event):
    return {entrant.player for entrant in event.players}


@pytest.mark.parametrize(
    ("wanted", "matches"),
    [
        (Filter(player=["zoe"]), lambda e: "zoe" in seated(e)),
        (
            Filter(player=["mei"], opponent=["ben", "kim", "lou"]),
            lambda e: "mei" in seated(e) and seated(e) & {"ben", "kim", "lou"},
        ),
        (Filter(table="table-1", game="taiwanese", kind="hand"), lambda e: e.table == "table-1"),
        (Filter(sweep="any"), swept),
        (Filter(player=["mei"], sweep="for"), lambda e: swept(e, winners=["mei"])),
        (Filter(player=["mei"], opponent=["ana"], sweep="against"), lambda e: swept(e, ["ana"], ["mei"])),
    ],
)
async def test_pages_of_history_hold_exactly_the_matching_hands(long_ledger, wanted, matches):
    ledger, events = long_ledger
    found, through = [], COUNT
    while page := await ledger.history_page(Span(0, through), wanted, 60):
        found += [record.body.seq for record in page]
        through = found[-1] - 1
    assert found
    assert found == [event.hand for event in reversed(events) if matches(event)]
