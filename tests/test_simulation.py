import asyncio

import pytest
from msgspec.structs import replace

from tools.simulation.run import simulate
from twinboard.server.api.handlers import sign_in
from twinboard.server.clubs.registry import ClubRegistry, ClubSlot
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables import runner, views
from twinboard.server.tables.machine import absence
from twinboard.storage.chain import Chain
from twinboard.storage.ledger.audit import AuditError
from twinboard.storage.ledger.events import HandPlayed
from twinboard.storage.sqlite import writer
from twinboard.storage.sqlite.database import Database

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
        if len(statements) > 1 or "INTO tables" not in statements[0].sql:
            return await self.writer.write(*statements)
        writes.append(asyncio.create_task(self.writer.write(*statements)))
        writes[-1].add_done_callback(lambda task: task.cancelled() or task.exception())
        return None

    monkeypatch.setattr(Database, "write", write)


def settle_twice(monkeypatch):
    append = Chain.append

    async def twice(self, change, event, now):
        if isinstance(event, HandPlayed):
            await append(self, change, event, now)
        return await append(self, change, event, now)

    monkeypatch.setattr(HandPlayed, "once", None)
    monkeypatch.setattr(Chain, "append", twice)


def leak_a_card(monkeypatch):
    own_view = views.own_view

    def leaky(table, player):
        view = own_view(table, player)
        return replace(view, discards=table.hand.state.dealt_to(0)[-1:]) if table.live_hand else view

    monkeypatch.setattr(views, "own_view", leaky)


def deal_in_the_absent(monkeypatch):
    monkeypatch.setattr(absence, "LONGEST_ABSENCE", 10**12)


def forget_slow_deadlines(monkeypatch):
    monkeypatch.setattr(ClubRegistry, "start", lambda self: None)


def trust_a_failed_flush(monkeypatch):
    monkeypatch.setattr(writer, "_CERTAIN_FAILURES", ("",))


def run_clocks_on_a_full_disk(monkeypatch):
    monkeypatch.setattr(runner, "_after_outage", lambda command, now: command)


def forget_a_repeat(monkeypatch):
    async def create(self, *arguments):
        if await self.find():
            raise RefusedError("club_exists", "This club already exists.")
        return await found(self, *arguments)

    async def nobody(*arguments):
        return None

    found = ClubSlot.create
    monkeypatch.setattr(ClubSlot, "create", create)
    monkeypatch.setattr(sign_in, "_earlier_device", nobody)
    monkeypatch.setattr(sign_in, "_refuse_if_taken", nobody)


def write_in_parts(monkeypatch):
    async def write(self, *statements):
        await self.writer.write(*statements[:1])
        await self.writer.write(*statements[1:])

    monkeypatch.setattr(Database, "write", write)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (acknowledge_before_the_write, "is lost|back in time"),
        (settle_twice, "settled twice|was replaced"),
        (leak_a_card, "secret card"),
        (deal_in_the_absent, "had gone"),
        (forget_slow_deadlines, "stalled|is lost"),
        (trust_a_failed_flush, "said not to have happened"),
        (run_clocks_on_a_full_disk, "could not be saved"),
        (forget_a_repeat, "same player"),
        (write_in_parts, "half done|is lost|is missing|said not to|not given the same player"),
    ],
)
async def test_a_planted_bug_is_found(monkeypatch, plant, finding):
    plant(monkeypatch)
    with pytest.raises((AssertionError, AuditError), match=finding):
        await simulated(range(8))
