"""What every store must do. Sums, charts and history over a long ledger are in ledger/test_report.py."""

import asyncio
from datetime import date
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec.structs import replace

from tests.storage.books import CLUB, IDS, KEY, open_books, played, void_of
from tests.support import refused
from twinboard.storage.chain import Chain
from twinboard.storage.change import Change
from twinboard.storage.clubs import ClubRow, Device, Notice, Passphrase, Player, Subscription, TableRow
from twinboard.storage.ledger.calendar import HOUR, Calendar, Season
from twinboard.storage.ledger.events import Closing, Entry, Results, ResultsVoid, entries_of
from twinboard.storage.ledger.records import NO_HASH, Body, Head, seal
from twinboard.storage.ledger.slices import Slice, sums_of
from twinboard.storage.ledger.totals import Span, Totals, nets_in
from twinboard.storage.opening import open_store
from twinboard.storage.reviews import ChosenSet, SkillRow, SkillSum
from twinboard.storage.store import (
    AddClub,
    AddDevice,
    AddNotice,
    AppendRecord,
    SaveCalendar,
    SaveDeputy,
    SavePassphrase,
    SavePlayer,
    SaveReview,
    SaveSubscription,
    SaveTable,
    SignOutDevice,
    SignOutDevicesSince,
    UpdateClub,
)

OTHER = "another-club-of-tests"
ROW = ClubRow(CLUB, "Fridays", "mei", "invite", KEY, 0)


def sealed(seq, event):
    return seal(Body(CLUB, seq, 0, NO_HASH, event), Ed25519PrivateKey.from_private_bytes(KEY))


async def test_a_club_that_does_not_exist_has_nothing(store):
    club = store.club(CLUB)
    assert (await store.clubs(), await club.membership.club(), await club.membership.has_moved()) == (
        [],
        None,
        False,
    )
    assert await store.count_clubs() == (0, 0, 0)
    assert (await club.ledger.head(), await club.ledger.current_totals()) == (Head(), (0, []))


async def test_a_club_is_added_once_and_then_updated(store, club):
    with refused("not_saved"):
        await club.commit(AddClub(replace(ROW, name="Impostors")))
    await club.commit(UpdateClub(changed := replace(ROW, name="Saturdays", host="ben", invite="new")))
    assert await store.clubs() == [await club.membership.club()] == [changed]


async def test_players_keep_their_order_and_their_text(club):
    renamed = Player("mei", "美玲'; DROP TABLE players; --", 0, removed=True, guest=True)
    await club.commit(SavePlayer(renamed))
    players = await club.membership.players()
    assert (list(players), players["mei"]) == (IDS, renamed)


async def test_a_token_signs_in_one_player_of_one_club_until_it_is_revoked(store, club):
    await open_books(store, OTHER)
    phone, tablet = (
        Device(b"phone", "ben", None, "join", "iPhone", 5),
        Device(b"tablet", "ben", "link", "link", "", 7),
    )
    await club.commit(AddDevice(tablet), AddDevice(phone), AddDevice(Device(b"laptop", "ana", added=9)))
    assert (await club.membership.device(b"phone"), await store.token_is_taken(b"phone")) == (phone, True)
    assert await store.club(OTHER).membership.device(b"phone") is None
    assert [await club.membership.devices_of("ben", limit) for limit in (1, 5)] == [[tablet], [phone, tablet]]

    await club.commit(SignOutDevicesSince("ben", 7))
    assert await club.membership.devices_of("ben", 5) == [phone]
    assert await club.membership.device(b"tablet") == replace(tablet, signed_out=True)
    assert [await club.membership.link_is_spent(link) for link in ("link", "other")] == [True, False]
    for again in (
        Device(b"phone", "ana"),
        Device(b"tablet", "ana"),
        Device(b"new", "ana", "link"),
        Device(b"new", "nobody"),
    ):
        with refused("not_saved"):
            await club.commit(AddDevice(again))
    await club.commit(SignOutDevice(b"phone"))
    assert [await club.membership.sign_outs(player) for player in ("ben", "ana")] == [2, 0]


async def test_a_subscription_lasts_until_it_is_removed_or_its_device_is_signed_out(club):
    subscription = Subscription("https://push.example/1", "key", "auth", "https://cards.example")
    await club.commit(*(AddDevice(Device(token, "ben")) for token in (b"a", b"b", b"c")))
    await club.commit(*(SaveSubscription(token, subscription) for token in (b"a", b"b", b"c")))
    await club.commit(SaveSubscription(b"a", None), SignOutDevice(b"b"))
    assert await club.membership.subscribed_devices() == [Device(b"c", "ben", subscription=subscription)]


async def test_deputies_and_passphrases_are_saved_replaced_and_removed(club):
    await club.commit(SaveDeputy("ben", True), SaveDeputy("ben", True), SaveDeputy("ana", True))
    await club.commit(SaveDeputy("ana", False))
    assert await club.membership.deputies() == {"ben"}
    for passphrase in (Passphrase("first", 1), Passphrase("second", 2), None):
        await club.commit(SavePassphrase("ben", passphrase))
        assert [await club.membership.passphrase(player) for player in ("ben", "ana")] == [passphrase, None]


async def test_a_club_is_due_once_any_of_its_tables_is(store, club):
    await club.commit(
        *(SaveTable(TableRow(table, False, b"", due)) for table, due in (("a", 9), ("b", 5), ("c", None)))
    )
    assert [await store.clubs_due(now) for now in (4, 5, 9)] == [[], [club.id], [club.id]]
    await club.commit(SaveTable(TableRow("b", False, b"")))
    assert await store.clubs_due(8) == []


async def test_notices_come_back_in_the_order_that_they_were_added(club):
    notices = [
        Notice(9, "host", "mei", "ben"),
        Notice(5, "link", None, "ben"),
        Notice(7, "host", "ben", "mei"),
    ]
    await club.commit(*map(AddNotice, notices))
    assert (await club.membership.notices(2), await club.membership.handover_times()) == (notices[1:], [9, 7])


async def test_tables_keep_their_place_when_saved_again_or_closed(club):
    first, second, third = (TableRow(table, False, b"new") for table in "zma")
    await club.commit(*map(SaveTable, (first, second, third)))
    await club.commit(
        SaveTable(first := first._replace(state=b"later")), SaveTable(second := second._replace(closed=True))
    )
    assert (await club.tables.ids(), await club.tables.saved()) == (["z", "m", "a"], [first, third])
    assert await club.tables.saved(closed_too=True) == [first, second, third]


async def test_a_commit_fails_whole_and_alone_and_the_store_works_on(store, club):
    def saving(table):
        return SaveTable(TableRow(table, False, b""))

    commits = club.commit(saving("a")), club.commit(saving("b"), AddClub(ROW)), club.commit(saving("c"))
    outcomes = await asyncio.gather(*commits, return_exceptions=True)
    assert [outcome and outcome.code for outcome in outcomes] == [None, "not_saved", None]
    assert (await club.tables.ids(), store.health.failures, club.health.working) == (["a", "c"], 1, True)


async def test_what_was_committed_is_there_after_reopening(location):
    async with open_store(location) as store:
        record = await (await open_books(store)).append(played(1), 7)
    async with open_store(location) as store:
        assert await store.club(CLUB).ledger.record(1) == record


async def test_simultaneous_hands_form_one_signed_chain_for_each_club(store, club, chain):
    other = await open_books(store, "another-club-of-tests")
    appends = [
        books.append(played(number), 100 - number) for number in range(1, 9) for books in (chain, other)
    ]
    records = (await asyncio.gather(*appends))[::2]
    key, previous = Ed25519PublicKey.from_public_bytes(bytes.fromhex(chain.public_key)), "0" * 64
    for seq, record in enumerate(records, start=1):
        assert record == await club.ledger.record(seq)
        assert (record.body.seq, record.body.prev, record.body.at) == (seq, previous, 100 - seq)
        previous = sha256(record.text).hexdigest()
        key.verify(
            bytes.fromhex(record.receipt.signature), f"twinboard-record-1 {CLUB} {seq} {previous}".encode()
        )
    assert await club.ledger.head() == chain.head == (8, 92, previous)


@pytest.mark.parametrize("record", [sealed(2, played(1)), sealed(1, played(2)), sealed(3, played(2))])
async def test_a_second_settlement_or_a_record_out_of_turn_is_refused(club, chain, record):
    first = await chain.append(played(1), 0)
    with refused("not_saved"):
        await club.commit(AppendRecord(record))
    assert (await chain.append(played(2), 0)).body.prev == first.receipt.hash


async def test_a_change_that_fails_leaves_the_chain_where_it_was(club):
    chain = Chain(CLUB, KEY, Head())

    async def append_two(*also):
        async with Change(club) as change:
            await chain.append(change, played(1), 0)
            await chain.append(change, played(2), 0)
            change.write(*also)

    with refused("not_saved"):
        await append_two(AddClub(ROW))
    assert chain.head == Head()
    await append_two()
    assert chain.head == await club.ledger.head()
    assert chain.head.seq == 2


async def test_records_are_found_by_number_key_kind_time_and_points(club, chain):
    hands = [played(number) for number in (1, 2, 3)]
    events = [*hands, void_of(hands[2], 3), void_of(hands[0], 1), Closing("mei", "May")]
    records = [await chain.append(event, 10 * seq) for seq, event in enumerate(events, start=1)]
    ledger = club.ledger
    assert (await ledger.records(Span(1, 3)), await ledger.record(7)) == (records[1:3], None)
    assert (await ledger.record_for(hands[1].once), await ledger.record_for("hand:table:9")) == (
        records[1],
        None,
    )
    assert (await ledger.corrections("void"), await ledger.corrections("merge")) == (records[3:5], [])
    assert (await ledger.voided(4), await ledger.voided(6), await ledger.voids_of([1, 2, 3])) == (
        {3: 4},
        {3: 4, 1: 5},
        {1: 5, 3: 4},
    )
    assert await ledger.hashes([2, 9]) == [records[1].receipt.hash, None]
    assert ((await ledger.times_of([2]))[2], await ledger.last_before(30), await ledger.last_before(10)) == (
        20,
        2,
        0,
    )
    entry = entries_of(hands[1])[0]
    assert await ledger.dealt_hands_with(entry, 5) == [records[1]]
    assert await ledger.dealt_hands_with(replace(entry, top=99), 5) == []


async def test_entries_and_totals_follow_the_records(club, chain):
    hands = [played(number, IDS[:6]) for number in range(1, 6)]
    for hand in hands:
        await chain.append(hand, 0)

    def summed(some):
        return list(Totals(entry for hand in some for entry in entries_of(hand)))

    assert set((await club.ledger.entries(Span(1, 2)))[2]) == set(entries_of(hands[1]))
    assert await club.ledger.current_totals() == (5, summed(hands))
    assert list(await club.ledger.totals_at(2)) == summed(hands[:2])
    assert list(await club.ledger.totals_over(Span(2, 4))) == summed(hands[2:4])


async def test_players_sums_are_those_of_their_entries(club, chain):
    hands = [played(number, [*IDS[:3], "bot-easy"]) for number in range(1, 6)]
    for number, hand in enumerate(hands):
        await chain.append(hand, number // 2 * HOUR)

    def nets(some, bots):
        return nets_in(entry for hand in some for entry in entries_of(hand) if entry.with_bot == bots)

    assert sorted(await club.ledger.player_totals()) == sorted(
        (player, bots, net, 5) for bots in (False, True) for player, net in nets(hands, bots).items()
    )
    for seq in range(6):
        assert await club.ledger.nets_at(seq) == nets(hands[:seq], bots=False)


async def test_reviews_are_cached_and_voided_hands_leave_skill(club, chain):
    for event in (*map(played, (1, 2, 3, 4)), void_of(played(3), 3)):
        await chain.append(event, 0)
    rows = {seq: SkillRow("mei", False, True, 1.5, -seq, 2, lost=seq, mistakes=0.5) for seq in (1, 2, 3)}
    await club.commit(
        *(SaveReview(seq, b"old", [row]) for seq, row in rows.items()), SaveReview(1, b"new", [rows[1]])
    )
    reviews, everything = club.reviews, Span(0, 5)
    assert (await reviews.review(1), await reviews.review(4), (await reviews.cached(Span(1, 2)))[2].rows) == (
        b"new",
        None,
        [rows[2]],
    )
    assert (await reviews.reviewed(), await reviews.unreviewed(everything, ["taiwanese"], 9)) == (
        [1, 2, 3],
        [4],
    )
    assert (
        await reviews.skill(everything, False, without=[3]),
        await reviews.skill(everything, True, []),
    ) == (
        [SkillSum("mei", 2, 3, -3, 4, 1)],
        [],
    )
    assert await reviews.worst_hands(["mei"], 9) == [(2, "mei"), (1, "mei")]


@pytest.mark.parametrize("span", [(0, 700), (0, 512), (256, 257), (3, 9), (255, 513), (300, 600), (512, 512)])
async def test_skill_over_any_span_is_the_sum_of_its_rows(club, chain, span):
    def review(seq, net):
        return SaveReview(seq, b"", [SkillRow("mei", False, seq != 400, seq / 2, -1, net, 0, 0.25)])

    await club.commit(*(review(seq, 9) for seq in range(250, 260)))
    await club.commit(*(review(seq, seq) for seq in range(1, 701)))
    without = [5, 257, 350, 650]
    counted = set(range(span[0] + 1, span[1] + 1)) - {400, *without}
    hands, total = len(counted), sum(counted)
    expected = [SkillSum("mei", hands, total / 2, -hands, total, hands / 4)] if hands else []
    assert await club.reviews.skill(Span(*span), False, without) == expected
    assert await club.reviews.sums_agree()


async def test_chosen_sets_are_listed_once_each_without_the_voided(club, chain):
    for at, event in enumerate((*map(played, (1, 2, 3, 4)), void_of(played(3), 3))):
        await chain.append(event, at)
    for seq, (leak, cost) in enumerate([(None, 0), ("weak_top", 0.5), ("joker", 1), (None, None)], start=1):
        rows = [SkillRow("mei", bots, True, 0, 0, 0, 0, 0, leak, cost) for bots in (False, True)]
        await club.commit(SaveReview(seq, b"", rows))
    latest, first = ChosenSet(2, "mei", 1, "weak_top", 0.5), ChosenSet(1, "mei", 0, None, 0)
    assert await club.reviews.chosen_sets(["mei", "ben"], 9) == [latest, first]
    assert await club.reviews.chosen_sets(["mei"], 1) == [latest]


async def test_a_calendar_is_empty_until_it_is_saved(club):
    assert await club.membership.calendar() == Calendar()
    for zone in ("Asia/Taipei", "Europe/Paris"):
        calendar = Calendar(zone, (Season("spring", "Spring", date(2026, 3, 1)),))
        await club.commit(SaveCalendar(calendar))
        assert await club.membership.calendar() == calendar


async def test_slices_end_with_the_hour_and_around_results(club, chain):
    night, nets = date(2026, 1, 2), (("mei", 5), ("ben", 0), ("ana", -5))
    history = [
        (played(1), 0),
        (played(2, ["mei", "ben", "bot-easy"]), HOUR - 1),
        (void_of(played(1), 1), HOUR),
        (Results("mei", night, nets, "key"), HOUR),
        (ResultsVoid("mei", "wrong", 4, night, nets), HOUR),
        (Closing("mei", "Spring"), HOUR),
        (played(3), HOUR + 1),
    ]
    for event, at in history:
        await chain.append(event, at)
    ledger = club.ledger
    slices = await ledger.slices(0, 9)
    assert slices == [
        Slice(Span(0, 2), 0, HOUR - 1),
        Slice(Span(2, 3), HOUR, HOUR),
        Slice(Span(3, 4), HOUR, HOUR, night),
        Slice(Span(4, 5), HOUR, HOUR, night),
        Slice(Span(5, 7), HOUR, HOUR + 1, ended=False),
    ]
    assert await ledger.slices(2, 2) == slices[1:3]
    for bots in (False, True):
        assert await ledger.slice_sums([Span(0, 3)], bots) == {
            Span(0, 3): sums_of(await ledger.entries(Span(0, 3)), bots)
        }
        assert await ledger.slice_sums([each.span for each in slices[:4]], bots) == {
            each.span: sums_of(await ledger.entries(each.span), bots, results)
            for each, results in zip(slices, [0, 0, 1, -1], strict=False)
        }
    assert await ledger.backdated_nets(0, date(2026, 1, 3)) == dict.fromkeys(["mei", "ben", "ana"], 0)
    assert await ledger.backdated_nets(4, date(2026, 1, 3)) == {"mei": -5, "ben": 0, "ana": 5}
    assert await ledger.backdated_nets(4, night) == {}
    assert ("results", 1, Entry("ana", "mei", -5)) in await ledger.totals_without_cards(Span(0, 7))
    assert (await ledger.voided(7), await ledger.voided(7, "results_void")) == ({1: 3}, {4: 5})
    assert (await ledger.next_closing(0), await ledger.next_closing(6)) == (6, None)
    assert await ledger.times_of([2, 7, 8]) == {2: HOUR - 1, 7: HOUR + 1}


async def test_a_snapshot_does_not_see_later_commits(club, store):
    async with store.snapshot():
        before = await club.tables.ids()
        await club.commit(SaveTable(TableRow("table", False, b"")))
        assert await club.tables.ids() == before
    assert await club.tables.ids() == ["table"]


async def test_an_audit_covers_every_club(store, chain):
    await open_books(store, OTHER)
    await chain.append(played(1), 0)
    audits = await store.audit(None, lambda done, total: None)
    assert {audit.header.club: audit.head.seq for audit in audits} == {CLUB: 1, OTHER: 0}
