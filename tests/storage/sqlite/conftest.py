import pytest

from twinboard.storage.sqlite.store import open_store


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path) as store:
        yield store


@pytest.fixture
def db(store):
    return store.db
