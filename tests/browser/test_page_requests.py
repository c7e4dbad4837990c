"""What a page sends in a hand, which the load benchmark must imitate."""

import json

import pytest
from playwright.async_api import expect

from tests.support import eventually
from tools.bench_load import start_worker
from tools.load_tables import PageTable
from twinboard.server.api import routing


@pytest.fixture
def sent(monkeypatch):
    """Each player's requests, as they arrive."""
    requests, answer = {}, routing.answer

    def noting(session, frame):
        requests.setdefault(session.peer.player, []).append(json.loads(frame))
        return answer(session, frame)

    monkeypatch.setattr(routing, "answer", noting)
    return requests


def shapes(requests):
    """A page pings after ten quiet seconds, which a slow machine may have and the benchmark's hands do not."""
    return [(each["type"], sorted(each)) for each in requests if each["type"] != "ping"]


def wishes(requests):
    return [
        {name: value for name, value in each.items() if name not in ("id", "table")}
        for each in requests
        if each["type"] in ("follow", "watch")
    ]


async def test_the_benchmark_sends_what_a_page_does(phones, hall, sent):
    imitation = PageTable(hall.url)
    await imitation.open()
    _, imitated, *_ = sent.values()
    imitated_wishes = wishes(imitated)
    imitated.clear()
    for _ in range(2):
        await imitation.play_hand()
    await imitation.close()

    # A page asks for odds that are a second late, as those of a worker that is still starting can be.
    await start_worker(hall.url)
    party = await hall.party(2)
    ben = party.players[1]
    phone = await phones.at(party, speed="slow")
    real = sent[party.host.player]
    await eventually(lambda: "standings" in {each["type"] for each in real})
    assert wishes(real) == imitated_wishes
    real.clear()
    for hand, button in enumerate(["Ready", "Next hand"], start=1):
        await ben.ready(party.table)
        await phone.tap(button)
        await party.see(lambda view, hand=hand: view.hand == hand)
        await party.commit(ben)
        await phone.commit()
        await expect(phone.locator(".race")).to_contain_text("%")
        await phone.tap("Skip to the points")
        await phone.net()
    assert shapes(real) == shapes(imitated)
    assert len(shapes(real)) == 2 * 3
