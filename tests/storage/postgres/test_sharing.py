"""Two stores on one database. The first reaches it by a cable that may fail."""

import asyncio

import pytest

from tests.databases import end_leases, sql
from tests.storage.books import CLUB, LoneChain, open_books, played
from tests.support import eventually, refused
from twinboard.storage.clubs import Player
from twinboard.storage.errors import ClubElsewhereError, StorageError
from twinboard.storage.opening import open_store
from twinboard.storage.store import SavePlayer


@pytest.fixture
async def first(cable):
    async with open_store(cable.url) as store:
        await open_books(store)
        yield store


@pytest.fixture
async def second(database):
    async with open_store(database) as store:
        yield store


def rename(club, name):
    return club.commit(SavePlayer(Player("mei", name, 0)))


def name_in(database):
    return sql(database, "SELECT name FROM players WHERE id = 'mei'")[0][0]


def hands_in(database):
    return sql(database, "SELECT count(*) FROM records")[0][0]


async def up_to_its_commit(store, cable):
    """Starts to record a hand. Returns that task, and the function that lets its COMMIT through."""
    appending = asyncio.create_task(LoneChain(store.club(CLUB)).append(played(1), 0))
    return appending, await cable.catch(b"COMMIT")


async def test_a_club_has_one_writer_until_it_is_let_go(first, second, database):
    assert [await store.is_elsewhere(CLUB) for store in (first, second)] == [False, True]
    with pytest.raises(ClubElsewhereError):
        await rename(second.club(CLUB), "Too soon")
    await open_books(second, "another-club-of-tests")

    held = first.club(CLUB)
    await held.claim()
    held.release()
    await eventually(lambda: not sql(database, f"SELECT FROM claims WHERE club = '{CLUB}'"))
    await rename(second.club(CLUB), "Second")
    assert await first.is_elsewhere(CLUB)


async def test_of_two_that_claim_a_club_at_once_one_wins(first, second):
    for number in range(20):
        claims = [store.club(f"club-{number}").claim() for store in (first, second)]
        outcomes = await asyncio.gather(*claims, return_exceptions=True)
        assert {type(outcome) for outcome in outcomes} == {type(None), ClubElsewhereError}


async def test_a_former_owner_cannot_write_even_once_it_has_the_club_again(first, cable, database):
    old, lost = first.club(CLUB), asyncio.Event()
    await old.claim(lost.set)
    cable.stall()
    late = asyncio.create_task(rename(old, "Late"))
    end_leases(database)
    async with open_store(database) as other:
        await rename(other.club(CLUB), "Other")
    cable.mend()
    with pytest.raises(StorageError):
        await late
    await eventually(lambda: lost.is_set() and first.health.working)
    assert name_in(database) == "Other"

    await rename(first.club(CLUB), "Back")
    with pytest.raises(ClubElsewhereError):
        await rename(old, "From an old memory")
    assert name_in(database) == "Back"


async def test_the_database_stops_a_write_of_a_server_that_does_not_know_its_loss(first, database):
    club = first.club(CLUB)
    await club.claim()
    sql(database, "UPDATE claims SET number = number + 1")
    with pytest.raises(ClubElsewhereError):
        await rename(club, "Unaware")
    assert name_in(database) == "Mei"


async def test_a_server_frozen_in_a_transaction_neither_blocks_nor_overwrites(first, second, cable, database):
    appending, send_commit = await up_to_its_commit(first, cable)
    cable.stall()
    end_leases(database)
    await LoneChain(second.club(CLUB)).append(played(1, table="other"), 0)
    send_commit()
    cable.mend()
    with refused("not_saved"):
        await appending
    (audit,) = await second.audit(None, lambda done, total: None)
    assert (hands_in(database), audit.head) == (1, await second.club(CLUB).ledger.head())


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_commit_without_a_reply_is_answered_once_its_fate_is_known(first, cable, database, arrives):
    appending, send_commit = await up_to_its_commit(first, cable)
    cable.cut()
    if arrives:
        send_commit()
    await eventually(lambda: not first.health.working)
    with refused("not_saved"):
        await rename(first.club(CLUB), "Meanwhile")
    assert not appending.done()

    cable.mend()
    if arrives:
        await appending
    else:
        with refused("not_saved"):
            await appending
        send_commit()
    await eventually(lambda: first.health.working)
    await rename(first.club(CLUB), "Afterwards")
    assert hands_in(database) == arrives


async def test_a_server_that_stops_before_it_can_find_out_says_so(cable):
    async with open_store(cable.url) as store:
        await open_books(store)
        appending, _ = await up_to_its_commit(store, cable)
        cable.cut()
    with refused("outcome_unknown"):
        await appending
