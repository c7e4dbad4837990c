"""A ledger whose pairs outgrow its checkpoints gives the same sums as its entries do."""

import asyncio
import random
from collections import Counter

import pytest

from tests.storage.books import CLUB, open_books, played
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.ledger.events import Merge, entries_of
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.night_chart import chart_of_night
from twinboard.storage.ledger.pairs import read_pairs
from twinboard.storage.ledger.report import read_report
from twinboard.storage.ledger.timeline import Period, Timeline
from twinboard.storage.ledger.totals import Span, Totals, nets_in
from twinboard.storage.opening import open_store

COUNT = 1200
PLAYERS = [*(f"player{first}{second}" for first in "abcdef" for second in "abcdefg"), "bot-easy"]
SPANS = [(0, COUNT), (0, 1190), (0, 700), (100, 1150), (300, 600), (520, 900), (900, COUNT), (5, 60)]


@pytest.fixture(scope="module")
async def crowd(module_location):
    """Six friends play 200 hands, and then 43 mix at random, all on one night."""
    rng = random.Random(1)
    seatings = (rng.sample(PLAYERS[:6] if seq < 200 else PLAYERS, 4) for seq in range(COUNT))
    events = [played(seq, players) for seq, players in enumerate(seatings, start=1)]
    async with open_store(module_location) as store:
        chain = await open_books(store)
        await asyncio.gather(*(chain.append(event, seq * 1000) for seq, event in enumerate(events, start=1)))
        yield store.club(CLUB).ledger, [entries_of(event) for event in events]


def entries_in(records, after, through, bots=None):
    return [entry for record in records[after:through] for entry in record if bots in (None, entry.with_bot)]


def moved(nets):
    return {player: net for player, net in nets.items() if net}


async def test_checkpoints_thin_out_as_the_pairs_grow(crowd):
    ledger, _ = crowd
    taken = {seq: len(rows) for seq in range(128, COUNT, 128) if (rows := await ledger.checkpoint(seq))}
    assert list(taken) == [128, 640, 1152]
    assert sum(taken.values()) <= 4 * COUNT


@pytest.mark.parametrize("span", SPANS)
async def test_sums_by_pair_are_those_of_the_entries(crowd, span):
    ledger, records = crowd
    assert list(await ledger.totals_at(span[1])) == list(Totals(entries_in(records, 0, span[1])))
    expected = [entry for entry in Totals(entries_in(records, *span)) if any(entry.figures)]
    assert [entry for entry in await ledger.totals_over(Span(*span)) if any(entry.figures)] == expected
    some = await ledger.totals_over(Span(*span), PLAYERS[:2], PLAYERS[1:9])
    assert [entry for entry in some if any(entry.figures)] == [
        entry for entry in expected if entry.player in PLAYERS[:2] and entry.opponent in PLAYERS[1:9]
    ]


@pytest.mark.parametrize("bots", [False, True])
@pytest.mark.parametrize("span", SPANS)
async def test_lines_pairs_and_charts_are_by_person(crowd, span, bots):
    (ledger, records), people = crowd, Identities()
    people.apply(Merge("mei", "One person", PLAYERS[0], PLAYERS[1]))
    selection = await Timeline(ledger, Calendar("UTC")).select(Period(after=span[0], through=span[1]))
    report, pairs = (
        await read_report(ledger, people, selection, bots),
        people.fold(entries_in(records, *span, bots)),
    )
    for figure, owner, counted in [
        ("net", "player", "points"),
        ("hands", "player", "hands"),
        ("top", "player", "top"),
        ("sweeps", "player", "sweeps"),
        ("swept", "opponent", "sweeps"),
    ]:
        expected = Counter()
        for entry in pairs:
            expected[getattr(entry, owner)] += getattr(entry, counted)
        assert moved({line.player: getattr(line, figure) for line in report.lines}) == moved(expected)
    read = [pair async for batch in read_pairs(ledger, people, selection, bots=bots) for pair in batch]
    assert [(pair.a, pair.b, pair.points) for pair in read if pair.points] == [
        (entry.player, entry.opponent, entry.points) for entry in pairs if entry.points
    ]
    for point in report.chart[1::20]:
        so_far = people.fold_nets(nets_in(entries_in(records, span[0], point.seq, bots)))
        assert moved(point.nets) == moved(so_far)


async def test_a_very_busy_night_is_charted_slice_by_slice(crowd):
    ledger, records = crowd
    timeline = Timeline(ledger, Calendar("UTC"))
    selection = await timeline.select()
    chart = await chart_of_night(timeline, Identities(), selection, selection.night_of(1), bots=False)
    assert [point.seq for point in (*chart[:3], chart[-1])] == [0, 128, 256, COUNT]
    assert chart[0].at == 1000
    for point in chart[::8]:
        assert moved(point.nets) == moved(nets_in(entries_in(records, 0, point.seq, bots=False)))
