"""A real page behind nginx, as its server and then the database fail."""

import asyncio
import signal

import pytest
from playwright.async_api import expect

from tests.browser.phones import Phones
from tests.databases import ADMINISTRATOR, sql
from tests.support import Guests, eventually, missing
from tools import nginx
from tools.shared_site import shared_site


@pytest.fixture
def site(cluster):
    if not nginx.PROGRAM:
        missing("nginx was not found, so failover is not tested.")
    with shared_site() as site:
        yield site
        ADMINISTRATOR.hang_up(site.cluster.port)


def owner(site):
    return sql(site.cluster.url(), "SELECT server FROM claims")


async def test_a_page_leaves_a_frozen_server_and_waits_for_the_database_in_one_hand(browser, site):
    async with Guests(site.url) as guests, Phones(browser, site) as phones:
        party = await guests.party(2, timer=600)
        await party.deal()
        await party.commit(party.players[1])
        phone = await phones.at(party)
        await phone.evaluate("window.samePage = true")
        await phone.set_hand()
        rows = await phone.rows()
        ledger = await phones.of(party.players[1], f"#/l/{party.host.club}/standings")
        await ledger.sees("Nothing has been played")

        frozen, first_owner = site.server_of(party.host.club), owner(site)
        frozen.send(signal.SIGSTOP)
        await eventually(lambda: owner(site) != first_owner, pause=0.2)
        await expect(phone.locator(".seat").first).to_be_visible()

        await asyncio.to_thread(site.cluster.stop)
        await phone.sees("Paused: the server cannot save.")
        await expect(phone.button("Commit")).to_have_text("Commit")
        await phone.tap("Commit")
        await phone.sees("so that did not happen")
        await ledger.tap("Nights")
        await asyncio.to_thread(site.cluster.start)
        await ledger.sees("No nights yet")
        await expect(phone.locator(".offline p")).to_have_count(0)

        assert await phone.rows() == rows
        await phone.tap("Commit")
        net = await phone.net()
        assert await phone.evaluate("window.samePage")
        frozen.send(signal.SIGCONT)
    stored = sql(site.cluster.url(), f"SELECT points FROM entries WHERE player = '{party.host.player}'")
    assert stored == [(net,)]
    assert [fault for fault in phones.faults if "Failed to load resource" not in fault] == []
