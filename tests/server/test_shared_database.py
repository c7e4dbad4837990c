"""Two servers on one PostgreSQL database. The first reaches it by a cable that may fail."""

import asyncio
from http import HTTPStatus
from http.client import HTTPConnection

import pytest
from websockets import InvalidStatus

from tests.databases import end_leases, sql
from tests.push_service import PushService
from tests.support import Hall, eventually, hang_up, refused, settings_for
from twinboard.server.clubs import registry
from twinboard.server.tables.machine import deadlines

HOUR = 3600


@pytest.fixture
async def first(cable):
    async with Hall(settings_for(cable.url, rate_limits=False)) as hall:
        yield hall


@pytest.fixture
async def second(database):
    async with Hall(settings_for(database, rate_limits=False)) as hall:
        yield hall


@pytest.fixture
def quick_housekeeping(monkeypatch):
    monkeypatch.setattr(registry, "IDLE_SECONDS", 0.05)
    monkeypatch.setattr(registry, "DUE_CHECK_SECONDS", 0.05)


async def get(hall, path):
    def fetch():
        connection = HTTPConnection("127.0.0.1", hall.port, timeout=20)
        connection.request("GET", path)
        with connection.getresponse() as response:
            return response.status, response.read().decode()

    return await asyncio.to_thread(fetch)


async def answers_for(club, *halls):
    return [(await get(hall, f"/serves/{club}"))[0] for hall in halls]


async def half_played(hall, **table_options):
    party = await hall.party(2, **table_options)
    dealt = [view.cards for view in await party.deal()]
    await party.commit(party.host)
    return party, dealt


async def goes_on(hall, party, dealt):
    party = await hall.reseat(party)
    views = [player.tables[party.table] for player in party.players]
    assert [view.cards for view in views] == dealt
    assert [seat.committed for seat in views[0].seats] == [True, False]
    await party.commit(party.players[1])
    await party.see(lambda view: view.result)


async def test_a_drained_server_hands_on_its_club_at_once_in_mid_hand(first, second):
    party, dealt = await half_played(first)
    club = party.host.club
    assert await answers_for(club, first, second) == [HTTPStatus.OK, HTTPStatus.NOT_FOUND]
    with pytest.raises(InvalidStatus, match="503"):
        await second.stranger(club)

    await first.stop()
    assert await answers_for(club, second) == [HTTPStatus.OK]
    await goes_on(second, party, dealt)


async def test_a_server_that_was_cut_off_sends_its_players_on_and_deals_no_more(
    first, second, cable, database
):
    party, dealt = await half_played(first)
    cable.cut()
    await eventually(lambda: not first.app.store.health.working)
    end_leases(database)
    await goes_on(second, party, dealt)
    with refused("not_saved"):
        await party.commit(party.players[1])

    cable.mend()
    await eventually(lambda: party.host.socket.close_code == 1012)
    assert not party.host.tables[party.table].result
    assert await answers_for(party.host.club, first, second) == [HTTPStatus.NOT_FOUND, HTTPStatus.OK]


async def test_while_the_database_is_away_moves_are_refused_and_clocks_wait(first, cable, skip_time):
    party, _ = await half_played(first, timer=60)
    ben = party.players[1]
    cable.cut()
    await eventually(lambda: not first.app.store.health.working)
    assert await get(first, "/healthz") == (503, "The server cannot reach its database.\n")
    assert await answers_for(ben.club, first) == [HTTPStatus.SERVICE_UNAVAILABLE]
    with refused("not_saved") as caught:
        await party.commit(ben)
    assert caught.value.why == "database"

    skip_time(HOUR)
    first.club_of(ben).runners[party.table].schedule()
    before = ben.tables[party.table].version
    cable.mend()
    view = await ben.until(party.table, lambda view: view.version > before)
    assert (view.phase, (await get(first, "/healthz"))[0]) == ("playing", 200)
    await party.commit(ben)
    view, _ = await party.see(lambda view: view.result)
    assert [seat.timed_out for seat in view.seats] == [False, False]


@pytest.mark.usefixtures("quick_housekeeping")
@pytest.mark.parametrize("first_is_alive", [True, False])
async def test_a_slow_deadline_and_its_notifications_fire_once(
    first, second, database, skip_time, monkeypatch, first_is_alive
):
    party = await first.party(2, slow=True, timer=HOUR)
    async with PushService(monkeypatch) as service:
        phones = [await service.subscribe(player) for player in party.players]
        await party.deal()
        await hang_up(first, *party.players)
        if not first_is_alive:
            await first.stop()
        skip_time(HOUR + deadlines.GRACE_AFTER_OUTAGE / 1000)
        await eventually(lambda: all(phone.notifications for phone in phones))
        await eventually(lambda: not sql(database, "SELECT FROM claims"))
    assert sql(database, "SELECT count(*) FROM records") == [(1,)]
    assert [len(phone.notifications) for phone in phones] == [1, 1]
