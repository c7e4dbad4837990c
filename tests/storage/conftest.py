import pytest

from tests.storage.books import CLUB, open_books
from twinboard.storage.opening import open_store


@pytest.fixture
async def store(location):
    async with open_store(location) as store:
        yield store


@pytest.fixture
async def chain(store):
    return await open_books(store)


@pytest.fixture
def club(store, chain):
    return store.club(CLUB)
