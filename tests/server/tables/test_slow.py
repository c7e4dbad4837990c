"""Slow tables, on a moved clock."""

import pytest

from tests.databases import sql, tamper
from tests.push_service import PushService
from tests.support import as_dealt, eventually, hang_up, latest, refused, twinboard
from twinboard.engine import profile
from twinboard.server.clubs import registry
from twinboard.server.tables.machine import deadlines

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture(autouse=True)
def quick_housekeeping(monkeypatch):
    monkeypatch.setattr(registry, "IDLE_SECONDS", 0.05)
    monkeypatch.setattr(registry, "DUE_CHECK_SECONDS", 0.05)


async def club_leaves_memory(hall):
    await eventually(lambda: not hall.app.registry.slots)


def hands_settled(hall):
    return sql(hall.data, "SELECT count(*) FROM records")[0][0]


async def look(hall, party, player):
    client = await hall.again(player)
    return client, await client.watch(party.table)


async def visit(hall, party, player):
    """As a page does: read the result that was missed, give entropy for the next deal, commit, and go."""
    client, view = await look(hall, party, player)
    missed = (
        view.hand > 1 and (await client.request("result", table=party.table, hand=view.hand - 1))["result"]
    )
    entropy = f"{player.player} for {view.hand + 1}"
    readied = await client.request("ready", table=party.table, entropy=entropy, commitment=view.commitment)
    assert readied["entropy_used"]
    await client.move(party.table, view.hand, as_dealt(view.cards))
    await hang_up(hall, client)
    await club_leaves_memory(hall)
    return view.hand, missed


async def test_three_friends_play_five_hands_with_one_visit_each_a_hand(hall, skip_time, monkeypatch):
    party = await hall.party(3, slow=True, timer=DAY)
    mei, ben, ana = party.players
    async with PushService(monkeypatch) as service:
        phones = [await service.subscribe(player) for player in party.players]
        await party.deal()
        await hang_up(hall, *party.players)
        results = {}
        for hand in range(1, 6):
            if hand == 3:
                await hall.restart()
            for player in (mei, ben) if hand >= 4 else party.players:
                skip_time(7 * HOUR)
                number, results[hand - 1] = await visit(hall, party, player)
                assert number == hand
            if hand == 4:
                await hall.restart()
                assert (hands_settled(hall), hall.app.registry.slots) == (3, {})
                skip_time(10 * HOUR + 60)
                await eventually(lambda: hands_settled(hall) == 4)
                await club_leaves_memory(hall)

    assert hands_settled(hall) == 5
    for hand in (2, 3, 4):
        assert all(each["entropy"] == f"{each['player']} for {hand}" for each in results[hand]["players"])
    assert [each["auto"] for each in results[4]["players"]] == [False, False, True]
    _, view = await look(hall, party, ana)
    assert (view.hand, view.cards, view.auto_played.hand, view.seats[2].sitting_out) == (6, (), 4, True)

    # Hand 1 was dealt in front of everyone. Whoever commits last may still be looking when the next is dealt.
    meis, _, anas = ([(each["kind"], each["results"]) for each in phone.notifications] for phone in phones)
    assert meis == [("your_move", True)] * 5
    assert anas[-1] == ("results", True)
    assert phones[0].notifications[0] == {
        "kind": "your_move",
        "results": True,
        "club": "Mei’s club",
        "named_after": "Mei",
        "table": 1,
        "address": None,
        "route": f"#/t/{mei.club}/{party.table}/{mei.invite}",
    }
    assert twinboard("verify", hall.data).returncode == 0


async def test_a_deadline_that_passed_while_the_server_was_down_fires_after_the_usual_grace(hall, skip_time):
    party = await hall.party(2, slow=True, timer=HOUR)
    await party.deal()
    await hall.stop()
    skip_time(DAY)
    await hall.restart()
    await eventually(lambda: hall.app.registry.slots)
    await club_leaves_memory(hall)
    assert hands_settled(hall) == 0
    skip_time(deadlines.GRACE_AFTER_OUTAGE / 1000)
    await eventually(lambda: hands_settled(hall))
    await club_leaves_memory(hall)
    assert sql(hall.data, "SELECT due FROM tables") == [(None,)]


async def test_a_deadline_fires_by_the_time_of_day_after_the_computer_has_slept(hall, skip_time):
    party = await hall.party(2, slow=True, timer=HOUR)
    await party.deal()
    skip_time(HOUR)
    view, _ = await party.see(lambda view: view.result)
    assert [seat.timed_out for seat in view.seats] == [True, True]


async def test_the_first_hand_waits_for_everyone_and_a_latecomer_holds_nobody_up(hall, skip_time):
    party = await hall.party(3, slow=True, timer=DAY)
    mei, ben, ana = party.players
    for player in (mei, ben):
        await player.ready(party.table)
    await hang_up(hall, mei, ben)
    skip_time(20 * HOUR)
    await ana.ready(party.table)
    assert all(seat.playing for seat in (await ana.until(party.table, lambda view: view.hand)).seats)
    await (await hall.friend(mei, "Raj")).sit(party.table)
    party = await hall.reseat(party)
    for player in party.players:
        await party.commit(player)
    view = await ana.until(party.table, lambda view: view.hand == 2)
    assert [seat.playing for seat in view.seats] == [True] * 4


async def test_sitting_out_lasts_although_the_hand_is_played_to_its_end(hall):
    party = await hall.party(3, slow=True, timer=DAY)
    await party.deal()
    await party.host.request("sit_out", table=party.table)
    for player in party.players:
        await party.commit(player)
    view = await party.host.until(party.table, lambda view: view.hand == 2)
    assert [seat.playing for seat in view.seats] == [False, True, True]


async def test_a_table_that_stood_still_for_weeks_deals_nobody_in_who_has_not_come_back(hall, skip_time):
    party = await hall.party(2, slow=True, timer=DAY)
    mei, ben = party.players
    await mei.ready(party.table)
    await ben.request("follow")
    assert (await latest(ben, "club"))["tables"][0]["awaiting_ready"] == [ben.player]
    await hang_up(hall, mei)
    skip_time(30 * DAY)
    await ben.ready(party.table)
    view = await ben.until(party.table, lambda view: view.seats[0].sitting_out)
    assert view.hand == 0


async def test_nobody_is_hurried_or_unseated_while_they_have_time(hall, skip_time):
    party = await hall.party(3, slow=True, timer=DAY)
    mei, ben, ana = party.players
    await party.deal()
    await hang_up(hall, ana)
    skip_time(20 * HOUR)
    with refused("slow_table"):
        await mei.request("countdown", table=party.table, player=ana.player)
    with refused("host_only"):
        await ben.request("unseat", table=party.table, player=ana.player)
    for player in (mei, ben):
        await party.commit(player)
    skip_time(5 * HOUR)
    await ben.until(party.table, lambda view: view.hand == 2)
    await ben.request("unseat", table=party.table, player=ana.player)


@pytest.mark.parametrize("game", ["taiwanese", "pineapple"])
async def test_the_solver_is_mine_again_once_all_my_cards_are_committed(hall, game):
    party = await hall.party(2, slow=True, timer=DAY, game=game)
    await party.deal()
    first = next(each for each in party.players if each.player == party.hand(hall).to_act[0])
    search = {"cards": profile("taiwanese").deck[:7], "samples": 2}
    while not party.hand(hall).has_finished(first.player):
        with refused("in_live_hand"):
            await first.request("solve", **search)
        await party.step(hall)
    assert party.hand(hall).to_act
    assert len((await first.request("solve", **search))["sets"]) == 105


async def test_a_host_pauses_the_table_to_change_or_close_it(hall):
    party = await hall.party(2, slow=True, timer=DAY)
    mei, table = party.host, party.table
    (view, _) = await party.deal()
    await mei.request("set_timer", table=table, timer=HOUR)
    assert (await mei.until(table, lambda view: view.timer == HOUR)).seats[0].deadline == view.seats[
        0
    ].deadline
    with refused("hand_in_play"):
        await mei.request("set_timer", table=table, timer=30, slow=False)
    await mei.request("pause", table=table, paused=True)
    await party.finish(hall)
    assert sql(hall.data, "SELECT due FROM tables") == [(None,)]
    await mei.request("pause", table=table, paused=False)
    await mei.until(table, lambda view: view.hand == 2)
    await mei.request("pause", table=table, paused=True)
    await party.finish(hall)
    await mei.request("close_table", table=table)


async def test_chat_waits_for_whoever_comes_next(hall):
    party = await hall.party(2, slow=True, timer=DAY)
    mei, ben = party.players
    for number in range(52):
        await mei.request("chat", table=party.table, text=f"Line {number}")
    await mei.request("chat", table=party.table, text="👏", reaction=True)
    before = (await ben.request("chat_log", table=party.table))["lines"]
    await hall.restart()
    assert (await (await hall.again(ben)).request("chat_log", table=party.table))["lines"] == before
    assert [line["text"] for line in before] == [f"Line {number}" for number in range(2, 52)]


async def test_a_slow_table_needs_a_long_timer_and_only_it_can_pause(hall):
    mei = await hall.host()
    with refused("bad_timer"):
        await mei.request("open_table", slow=True, timer=HOUR - 1)
    table = await mei.open_table(timer=DAY)
    with refused("not_slow"):
        await mei.request("pause", table=table, paused=True)
    await mei.request("set_timer", table=table, timer=DAY, slow=True)
    with refused("bad_timer"):
        await mei.request("set_timer", table=table, timer=0)


async def test_verify_finds_a_deadline_that_would_never_fire(hall):
    await (await hall.party(2, slow=True, timer=DAY)).deal()
    await hall.stop()
    tamper(hall.data, "UPDATE tables SET due = NULL")
    assert "wrong deadline" in twinboard("verify", hall.data).stderr
