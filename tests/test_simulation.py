import asyncio

import pytest
from msgspec.structs import replace

from tools.simulation.run import simulate
from twinboard.server import views
from twinboard.storage.database import Database
from twinboard.storage.events import HandPlayed
from twinboard.storage.ledger import Ledger

SEEDS = range(3)


async def simulated(seeds):
    """A simulation runs event loops of its own."""
    return await asyncio.to_thread(lambda: [simulate(seed) for seed in seeds])


async def test_clubs_in_every_profile_lose_nothing_and_a_seed_repeats():
    outcomes = await simulated(SEEDS)
    assert sum(outcome.hands for outcome in outcomes) > 200
    assert await simulated(SEEDS[:1]) == outcomes[:1]


def acknowledge_before_the_write(monkeypatch):
    writes = []

    async def write(self, *statements):
        if "INTO tables" not in statements[0].sql:
            return await self.writer.write(*statements)
        writes.append(asyncio.create_task(self.writer.write(*statements)))
        writes[-1].add_done_callback(lambda task: task.cancelled() or task.exception())
        return None

    monkeypatch.setattr(Database, "write", write)


def settle_twice(monkeypatch):
    append = Ledger.append

    async def twice(self, event, now, *also):
        await append(self, event, now, *also)
        return await append(self, event, now, *also)

    monkeypatch.setattr(HandPlayed, "once", None)
    monkeypatch.setattr(Ledger, "append", twice)


def leak_a_card(monkeypatch):
    own_view = views.own_view

    def leaky(table, player):
        view = own_view(table, player)
        return replace(view, discards=table.hand.state.dealt_to(0)[-1:]) if table.live_hand else view

    monkeypatch.setattr(views, "own_view", leaky)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (acknowledge_before_the_write, "is lost|back in time"),
        (settle_twice, "settled twice|was replaced"),
        (leak_a_card, "secret card"),
    ],
)
async def test_a_planted_bug_is_found(monkeypatch, plant, finding):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=finding):
        await simulated(SEEDS)
