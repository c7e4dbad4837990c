from http import HTTPStatus

import pytest

from tests.databases import sql
from tests.push_service import Browser, PushService, encoded
from tests.support import eventually, refused
from twinboard.server.net.web_push import service_of


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/cA1:APA91b-_x", "Google"),
        ("https://web.push.apple.com/QGuQyavXutnMH", "Apple"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=", "Mozilla"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2f%2b", "Microsoft"),
        ("http://fcm.googleapis.com/fcm/send/a", None),
        ("https://fcm.googleapis.com:8443/fcm/send/a", None),
        ("https://fcm.googleapis.com.evil.example/a", None),
        ("https://fcm.googleapis.com@evil.example/a", None),
        ("https://evil.example\\@fcm.googleapis.com/a", None),
        ("https://evil.example/#.push.apple.com/a", None),
        ("https://evilpush.apple.com/a", None),
        ("https://storage.googleapis.com/a", None),
        ("https://fcm.googleapis.com/a\n", None),
        ("https://127.0.0.1/a", None),
        ("", None),
    ],
)
def test_only_the_browsers_own_services_are_known(endpoint, service):
    assert service_of(endpoint) == service


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"endpoint": "https://cards.example/push"}, "unknown_push_service"),
        ({"origin": "http://192.168.1.5:8765"}, "bad_subscription"),
        ({"p256dh": encoded(b"\4" + b"\1" * 64)}, "bad_subscription"),
        ({"p256dh": "十三"}, "bad_subscription"),
        ({"auth": "short"}, "bad_subscription"),
    ],
)
async def test_a_subscription_that_could_not_work_is_refused(hall, change, code):
    with refused(code):
        await (await hall.host()).request("subscribe", **Browser().subscription | change)


@pytest.fixture
async def service(monkeypatch):
    async with PushService(monkeypatch) as service:
        yield service


@pytest.fixture
async def party(hall):
    """Ben's phone is in his pocket."""
    party = await hall.party(2)
    await party.players[1].request("away", away=True)
    return party


async def all_sent(hall, party):
    await eventually(lambda: not hall.club_of(party.host).notifier.busy)


async def test_only_someone_who_is_not_looking_is_told(hall, service, party):
    meis, bens = [await service.subscribe(player) for player in party.players]
    await party.deal()
    await all_sent(hall, party)
    await party.finish(hall)
    await all_sent(hall, party)
    assert (meis.notifications, [each["kind"] for each in bens.notifications]) == (
        [],
        ["your_move", "results"],
    )
    assert {(post["topic"], post["ttl"]) for post in bens.posts} == {(party.table, "600")}


async def test_each_turn_of_pineapple_is_told_once(hall, service):
    party = await hall.party(2, game="pineapple")
    await party.host.request("away", away=True)
    phone = await service.subscribe(party.host)
    await party.deal()
    await party.finish(hall)
    await all_sent(hall, party)
    assert sorted(each["kind"] for each in phone.notifications) == ["results"] + ["your_move"] * 5


@pytest.mark.parametrize(
    ("status", "kept"), [(404, False), (410, False), (429, True), (500, True), (307, True)]
)
async def test_only_a_dead_subscription_is_dropped_and_no_redirect_is_followed(
    hall, service, party, status, kept
):
    ben = party.players[1]
    phone = await service.subscribe(ben)
    phone.status = HTTPStatus(status)
    await party.deal()
    await all_sent(hall, party)
    assert len(phone.posts) == 1
    assert bool((await ben.request("notifications"))["endpoint"]) == kept
    assert sql(hall.data, "SELECT count(subscription) FROM devices") == [(kept,)]


async def test_a_service_that_hangs_delays_no_table(hall, service, party):
    phone = await service.subscribe(party.players[1])
    service.awake.clear()
    for _ in range(5):
        await party.play()
    await eventually(lambda: phone.posts)
    assert hall.club_of(party.host).notifier.busy
    service.awake.set()
    await all_sent(hall, party)
    assert len(phone.notifications) == 10


@pytest.mark.parametrize("how", ["unsubscribes", "signed out", "signs in again"])
async def test_a_device_stops_being_told(hall, service, party, how):
    mei, ben = party.players
    tablet = await hall.stranger(ben.club)
    await tablet.request("claim", code=(await ben.request("link_device"))["code"])
    phone = await service.subscribe(tablet)
    if how == "unsubscribes":
        await tablet.request("unsubscribe")
    elif how == "signed out":
        await ben.request("sign_out", device=(await ben.request("devices"))["devices"][1]["device"])
    else:
        await mei.request("subscribe", **phone.subscription)
    await party.play()
    await all_sent(hall, party)
    assert phone.posts == []
