"""SQLite's own count of its steps shows a query that reads the whole ledger, on any machine."""

import asyncio

from tests.storage.books import CLUB, open_books
from twinboard.storage.ledger.calendar import HOUR
from twinboard.storage.ledger.events import Adjustment
from twinboard.storage.ledger.totals import Span
from twinboard.storage.sqlite.store import open_store


async def test_appending_and_dating_cost_no_more_in_a_long_ledger(tmp_path):
    steps = []
    async with open_store(tmp_path) as store:
        chain, ledger = await open_books(store), store.club(CLUB).ledger

        def append(number):
            return chain.append(Adjustment("mei", "Tea", "mei", "ben", 1, str(number)), number * HOUR)

        async def work():
            before, last = len(steps), (await append(chain.head.seq + 1)).body.seq
            assert [each.ended for each in await ledger.slices(last - 2, 9)] == [True, False]
            assert await ledger.times_of([1, last]) == {1: HOUR, last: last * HOUR}
            assert len(await ledger.slice_sums([Span(last - 2, last - 1)], bots=False)) == 1
            assert await ledger.next_closing(0) is None
            assert (await ledger.voided(last), await ledger.corrections("import")) == ({}, [])
            return len(steps) - before

        await store.db._connection.set_progress_handler(lambda: steps.append(1), 10)
        store.db.writer._connection._connection.set_progress_handler(lambda: steps.append(1), 10)
        await asyncio.gather(*map(append, range(1, 4)))
        in_a_short_one = await work()
        await asyncio.gather(*map(append, range(5, 300)))
        assert await work() < 1.2 * in_a_short_one
