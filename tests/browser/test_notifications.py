"""The browser's side of Web Push. No push service is involved: subscriptions are made up, and DevTools delivers."""

import asyncio
import json
import secrets
from base64 import urlsafe_b64encode

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.async_api import expect

from tests.browser.audit import check
from tests.browser.phones import Phone
from tests.browser.secure import AS_IPHONE, profile, sign_in, soon
from tests.support import eventually
from twinboard.server.net.web_push import Outcome, PushSender

STAND_IN = """if (location.protocol === "https:") {
  const scopes = new WeakMap();
  const { get } = Object.getOwnPropertyDescriptor(ServiceWorkerRegistration.prototype, "pushManager");
  Object.defineProperty(ServiceWorkerRegistration.prototype, "pushManager", {
    get() {
      scopes.set(get.call(this), this.scope);
      return get.call(this);
    },
  });
  const wrap = (scope, held) => held && { ...held, toJSON: () => held, unsubscribe: () => endSubscription(scope) };
  PushManager.prototype.getSubscription = async function () {
    return wrap(scopes.get(this), await heldSubscription(scopes.get(this)));
  };
  PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    return wrap(scopes.get(this), await newSubscription(scopes.get(this), applicationServerKey));
  };
  const { requestPermission } = Notification;
  Notification.requestPermission = () => {
    window.askedDuring = window.event?.type;
    return requestPermission.call(Notification);
  };
}"""
SCOPES = "navigator.serviceWorker.getRegistrations().then((all) => all.map(({ scope }) => scope))"
WORKERS = (
    "navigator.serviceWorker.getRegistrations().then((all) => all.map(({ active }) => active.scriptURL))"
)
WATCH_NEXT_SHOWING = """() => {
  self.showing = new Promise((resolve) => {
    registration.showNotification = (...details) => {
      delete registration.showNotification;
      const showing = registration.showNotification(...details);
      resolve(showing);
      return showing;
    };
  });
}"""
SHOWN = (
    "registration.getNotifications().then((all) => all.map(({ title, body }) => `${title}: ${body}`).sort())"
)
# Only a real tap lets a worker focus or open a window.
TAP = """async (body) => {
  let outcome;
  WindowClient.prototype.focus = async () => { outcome = "focused"; };
  clients.openWindow = async (url) => { outcome = String(url); };
  const notification = (await registration.getNotifications()).find((each) => each.body.includes(body));
  const tap = new NotificationEvent("notificationclick", { notification });
  await new Promise((resolve) => {
    tap.waitUntil = resolve;
    dispatchEvent(tap);
  });
  return outcome;
}"""


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class Subscriptions:
    """What a browser would hold, by the scope of each worker."""

    def __init__(self):
        self.service = "https://fcm.googleapis.com"
        self.held = {}

    async def attach(self, context):
        await context.expose_function("heldSubscription", lambda scope: self.held.get(scope))
        await context.expose_function("endSubscription", lambda scope: bool(self.held.pop(scope)))
        await context.expose_function("newSubscription", lambda scope, key: self.make(scope, key))
        await context.add_init_script(STAND_IN)

    def make(self, scope, server_key):
        point = ec.generate_private_key(ec.SECP256R1()).public_key()
        keys = {
            "p256dh": encoded(point.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)),
            "auth": encoded(secrets.token_bytes(16)),
        }
        self.held[scope] = {
            "endpoint": f"{self.service}/{secrets.token_hex()}",
            "keys": keys,
            "key": server_key,
        }
        return self.held[scope]


@pytest.fixture(autouse=True)
def nothing_is_posted(monkeypatch):
    async def send(*_):
        return Outcome.SENT

    monkeypatch.setattr(PushSender, "send", send)


@pytest.fixture
async def phone(browser, https, tmp_path):
    async with profile(browser, tmp_path, https) as phone:
        phone.subscriptions = Subscriptions()
        await phone.subscriptions.attach(phone.context)
        await phone.context.grant_permissions(["notifications"], origin=https)
        yield phone


def route_of(party):
    return f"#/t/{party.host.club}/{party.table}/{party.host.invite}"


async def menu_shows(phone, state):
    await phone.tap("Menu")
    await expect(phone.button("Notifications").locator(".tag")).to_have_text(state)


async def turn_on(phone, party):
    await sign_in(phone, party.host, route_of(party))
    await menu_shows(phone, "Off")
    await phone.tap("Notifications")
    await phone.sees("Notifications are on")


async def on_server(party):
    setup = await party.host.request("notifications")
    return setup["key"], setup["endpoint"]


def in_browser(phone, https, party):
    held = phone.subscriptions.held[f"{https}/push/{party.host.club}/"]
    return held["key"], held["endpoint"]


async def push(phone, worker, news):
    """Delivers a push, and gives all the notifications that the worker then has on display.

    They are read once, after the showing has ended. Chromium's `getNotifications` forgets for good any notification
    that is stored but not yet on display, so polling it loses the one that is awaited.
    """
    scope, ids = await worker.evaluate("registration.scope"), {}
    devtools = await phone.context.new_cdp_session(phone.page)
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: ids.update(
            {each["scopeURL"]: each["registrationId"] for each in event["registrations"]}
        ),
    )
    await devtools.send("ServiceWorker.enable")
    await eventually(lambda: scope in ids)
    await worker.evaluate(WATCH_NEXT_SHOWING)
    target = {"origin": await worker.evaluate("location.origin"), "registrationId": ids[scope]}
    await devtools.send("ServiceWorker.deliverPushMessage", {**target, "data": json.dumps(news)})
    await asyncio.wait_for(worker.evaluate("showing"), 20)
    await devtools.detach()
    return await worker.evaluate(SHOWN)


async def test_each_club_is_turned_on_and_off_by_itself(phone, hall, https):
    first, second = await hall.party(1), await hall.party(1)
    for party in (first, second):
        await turn_on(phone, party)
        assert await phone.evaluate("window.askedDuring") == "click"
    for party in (first, second):
        assert await on_server(party) == in_browser(phone, https, party)

    await phone.tap("Notifications")
    await phone.sees("Notifications are off")
    await phone.reload()
    await menu_shows(phone, "Off")
    assert await phone.evaluate("window.askedDuring") is None
    assert await phone.evaluate(SCOPES) == [f"{https}/push/{first.host.club}/"]
    assert [(await on_server(party))[1] is None for party in (first, second)] == [False, True]


async def test_a_subscription_is_mended_when_the_club_is_next_opened(phone, hall, https):
    party = await hall.party(1)
    await turn_on(phone, party)

    async def is_replaced_after_reload():
        before = in_browser(phone, https, party)
        await phone.reload()
        await menu_shows(phone, "On")
        assert await on_server(party) == in_browser(phone, https, party)
        return in_browser(phone, https, party) != before

    assert not await is_replaced_after_reload()
    await party.host.request("unsubscribe")
    assert await is_replaced_after_reload()
    phone.subscriptions.make(f"{https}/push/{party.host.club}/", "a key of the browser's choosing")
    await phone.evaluate("localStorage.clear()")
    assert await is_replaced_after_reload()


async def test_a_refusal_by_the_server_or_the_browser_is_explained(phone, hall, https):
    party = await hall.party(1)
    phone.subscriptions.service = "https://push.test"
    await sign_in(phone, party.host, route_of(party))
    await menu_shows(phone, "Off")
    await phone.tap("Notifications")
    await phone.sees("not one that the server knows")
    await expect(phone.button("Notifications").locator(".tag")).to_have_text("Off")

    await phone.context.clear_permissions()
    await phone.context.grant_permissions([], origin=https)
    await phone.reload()
    await menu_shows(phone, "Blocked")
    await phone.tap("Notifications")
    await phone.sees("Notifications are blocked")


@pytest.mark.usefixtures("bundled")
async def test_the_worker_shows_one_notification_a_table_and_a_tap_leads_there(phone, hall, https):
    party = await hall.party(1)
    await turn_on(phone, party)
    await phone.goto("/#/")
    await eventually(lambda: phone.context.service_workers)
    (worker,) = phone.context.service_workers
    news = {
        "kind": "your_move",
        "results": False,
        "club": "$& {table}",
        "address": None,
        "route": route_of(party),
    }

    first = "$& {table}: The results are in at table 1, and it’s your move."
    second = "$& {table}: The results are in at table 2."
    for pushed, shown in [
        ({**news, "table": 1}, ["$& {table}: It’s your move at table 1."]),
        ({**news, "table": 1, "results": True}, [first]),
        ({**news, "table": 2, "kind": "results", "address": "https://moved.test"}, [first, second]),
        ({"kind": "of a later release"}, [first, second, "Twinboard: There is news from your club."]),
    ]:
        assert await push(phone, worker, pushed) == shown

    assert await worker.evaluate(TAP, "table 2") == f"https://moved.test/{route_of(party)}"
    assert await worker.evaluate(TAP, "table 1") == "focused"
    await expect(phone.locator(".felt")).to_be_visible()

    await phone.goto("about:blank")
    await phone.goto("/" + route_of(party).replace("#/t/", "#/tv/"))
    assert await worker.evaluate(TAP, "news") == f"{https}/"
    assert await worker.evaluate("caches.keys()") == []


async def test_every_clubs_notifications_follow_a_change_of_language(phone, hall, https):
    parties = [await hall.party(1), await hall.party(1)]
    for party in parties:
        await turn_on(phone, party)
    subscribed = [await on_server(party) for party in parties]
    await phone.goto("/#/")
    await phone.tap("繁體中文")
    await phone.sees("練習區")

    async def are_reworded():
        return ["language=zh-Hant" in address for address in await phone.evaluate(WORKERS)] == [True, True]

    async def reworded_worker():
        return next((each for each in phone.context.service_workers if "language=zh-Hant" in each.url), None)

    await soon(are_reworded)
    worker = await soon(reworded_worker)
    for table, host in enumerate(["Mei", "美玲"], 1):
        news = {
            "kind": "your_move",
            "club": f"{host}’s club",
            "named_after": host,
            "table": table,
            "route": "#/",
        }
        shown = await push(phone, worker, news)
    assert shown == ["Mei 的牌友會: 第 1 桌輪到你了。", "美玲的牌友會: 第 2 桌輪到你了。"]
    await phone.goto(f"/?language=en{route_of(parties[0])}")
    await menu_shows(phone, "On")
    assert [await on_server(party) for party in parties] == subscribed


@pytest.mark.parametrize(("answer", "state"), [("Notify me", "On"), ("No notifications", "Off")])
async def test_a_slow_table_offers_them_once(phone, hall, answer, state):
    party = await hall.party(2, slow=True, timer=86_400)
    await party.deal()
    await sign_in(phone, party.host, route_of(party))
    await phone.commit()
    offer = phone.locator(".notifications-offer")
    await expect(offer).to_be_visible()
    await check(phone)
    await phone.tap(answer)
    if state == "On":
        await phone.sees("Notifications are on")
    await phone.reload()
    await menu_shows(phone, state)
    await expect(offer).to_have_count(0)


async def test_an_iphone_is_sent_to_the_home_screen_and_plain_http_is_offered_nothing(phone, phones, hall):
    party = await hall.party(1)
    iphone = Phone(await phone.context.new_page())
    await iphone.add_init_script(AS_IPHONE)
    await sign_in(iphone, party.host, route_of(party))
    await iphone.tap("Menu", "Notifications")
    await iphone.sees("add Twinboard to the Home Screen first")

    plain = await phones.at(party, prepare=lambda page: page.add_init_script(AS_IPHONE))
    await plain.tap("Menu")
    await plain.sees("How to play")
    await expect(plain.button("Notifications")).to_have_count(0)
