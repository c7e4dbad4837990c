"""Lean views, the standings and odds that come with a result, and drafts that cost no flush."""

import msgspec
import pytest

from tests.support import as_dealt, eventually, latest
from twinboard.server.tables import audience
from twinboard.server.tables.machine import deadlines


@pytest.fixture
def never_due(monkeypatch):
    """A change that may wait is then sent only with one that may not."""
    monkeypatch.setattr(audience, "LEAN_INTERVAL_SECONDS", 3600)


async def watcher(hall, party, **wishes):
    client = await hall.again(party.host)
    await client.request("watch", table=party.table, **wishes)
    return client


async def views_of(client):
    await client.request("ping")
    return [frame for frame in client.frames if frame["type"] == "table"]


async def test_a_lean_watcher_gets_each_result_once_and_otherwise_the_same_views(hall, monkeypatch):
    monkeypatch.setattr(audience, "LEAN_INTERVAL_SECONDS", 0)
    party = await hall.party(3)
    lean, whole = await watcher(hall, party, lean=True), await watcher(hall, party)
    await party.play()
    await lean.request("sit", table=party.table)
    await party.play()
    lean_views = list({view["version"]: view for view in reversed(await views_of(lean))}.values())[::-1]
    whole_views = await views_of(whole)
    assert [view["hand"] for view in await views_of(lean) if "result" in view] == [1, 2]
    assert [view["hand"] for view in whole_views if "result" in view] == [1, 1, 1, 2]
    for short, full in zip(lean_views, whole_views, strict=True):
        assert {"standings": None, **full, **short} == {**full, "standings": short.get("standings")}
        assert full.keys() - short.keys() <= {"result"}
        assert "standings" not in full


async def test_watching_afresh_brings_the_result_again(hall):
    party = await hall.party(2)
    await party.play()
    lean = await watcher(hall, party, lean=True)
    await lean.request("watch", table=party.table, lean=True)
    await lean.request("unwatch", table=party.table)
    await lean.request("watch", table=party.table, lean=True)
    assert ["result" in view for view in await views_of(lean)] == [True, False, True]


@pytest.mark.usefixtures("never_due")
@pytest.mark.parametrize(("game", "views_in_hand"), [("taiwanese", 1), ("pineapple", 15)])
async def test_a_deal_a_turn_and_a_result_never_wait(hall, game, views_in_hand):
    party = await hall.party(3, game=game)
    lean = await watcher(hall, party, lean=True)
    await party.deal()
    await party.finish(hall)
    await party.host.request("close_table", table=party.table)
    *_, settled, closed = views = await views_of(lean)
    assert sum(view["phase"] == "playing" for view in views) == views_in_hand
    assert (settled["result"]["hand"], closed["closed"]) == (1, True)


async def test_the_last_of_several_quick_changes_arrives(hall):
    party = await hall.party(4)
    lean = await watcher(hall, party, lean=True)
    for player in party.players[:3]:
        await player.ready(party.table)
    await eventually(lambda: sum(seat.ready for seat in lean.tables[party.table].seats) == 3)


@pytest.mark.usefixtures("never_due")
async def test_a_slow_tables_result_is_not_lost_in_its_next_deal(hall):
    party = await hall.party(2, slow=True, timer=3600)
    lean = await watcher(hall, party, lean=True)
    await party.deal()
    for player in party.players:
        await party.commit(player)
    await party.see(lambda view: view.hand == 2)
    assert [view["hand"] for view in await views_of(lean) if "result" in view] == [1]


async def test_views_bring_the_standings_that_any_record_has_changed(hall):
    party = await hall.party(2)
    kim, lou, _ = [await hall.friend(party.host, name) for name in ("Kim", "Lou", "Idle")]
    lean = await watcher(hall, party, lean=True)
    await party.play()
    await party.host.request("adjust", player=kim.player, opponent=lou.player, points=5, reason="Tea")
    await party.play()
    views = [view for view in await views_of(lean) if "standings" in view]
    assert [("result" in view, {line["name"] for line in view["standings"]}) for view in views] == [
        (True, {"Mei", "Ben"}),
        (False, {"Kim", "Lou"}),
        (True, {"Mei", "Ben"}),
    ]
    merged = {line["player"]: line for view in views for line in view["standings"]}
    now = msgspec.to_builtins(await party.host.standings())
    assert merged == {line["player"]: line for line in now if line["name"] != "Idle"}


async def test_an_idle_table_hears_of_another_tables_points(hall, monkeypatch):
    monkeypatch.setattr(audience, "OTHER_TABLES_SECONDS", 0)
    party = await hall.party(2)
    screen = await hall.again(party.host)
    await screen.request("watch", table=await party.host.open_table(), lean=True)
    for hands in (1, 2):
        await party.play()
        await eventually(lambda hands=hands: sum("standings" in frame for frame in screen.frames) == hands)
    now = msgspec.to_builtins(await party.host.standings())
    assert (await views_of(screen))[-1]["standings"] == now


async def test_odds_are_worked_out_once_and_only_for_someone_who_is_looking(hall, monkeypatch):
    party, searches, run = await hall.party(2), [], hall.app.workers.run
    monkeypatch.setattr(hall.app.workers, "run", lambda *job: searches.append(job) or run(*job))
    watchers = [await watcher(hall, party, odds=True) for _ in range(2)]
    for each in watchers:
        await each.request("away", away=True)
    await party.play()
    for each in watchers:
        await each.request("away", away=False)
    result = await party.play()
    await eventually(lambda: all(each.frames[-1]["type"] == "odds" for each in watchers))
    assert (len(searches), await latest(party.host, "odds")) == (1, None)
    sets = [{"top": each.top, "middle": each.middle, "bottom": each.bottom} for each in result.players]
    asked = await party.host.request("chances", rules=result.rules, boards=result.boards, sets=sets)
    assert watchers[0].frames[-1] == {
        "type": "odds",
        "table": party.table,
        "hand": 2,
        "chances": asked["chances"],
    }


async def draft_as_dealt(party, player):
    rows = as_dealt(player.tables[party.table].cards)
    await player.request("draft", table=party.table, hand=1, **msgspec.structs.asdict(rows))
    return rows


@pytest.mark.parametrize(("timer", "flushes"), [(0, 0), (60, 1)])
async def test_a_draft_is_flushed_only_under_a_clock(hall, timer, flushes):
    party = await hall.party(2, timer=timer)
    await party.deal()
    before = hall.app.store.health.commits
    rows = await draft_as_dealt(party, party.host)
    assert hall.app.store.health.commits - before == flushes
    assert (await (await hall.again(party.host)).watch(party.table)).draft == rows


async def test_a_countdown_saves_the_draft_that_it_could_play(hall, monkeypatch):
    monkeypatch.setattr(deadlines, "PATIENCE", 0)
    party = await hall.party(2)
    await party.deal()
    rows = await draft_as_dealt(party, party.players[1])
    await party.host.request("countdown", table=party.table, player=party.players[1].player)
    await hall.restart()
    assert (await (await hall.again(party.players[1])).watch(party.table)).draft == rows


async def test_a_draft_outlasts_a_restart_with_no_clock_running(hall):
    party = await hall.party(2)
    await party.deal()
    rows = await draft_as_dealt(party, party.host)
    await hall.restart()
    assert (await (await hall.again(party.host)).watch(party.table)).draft == rows
