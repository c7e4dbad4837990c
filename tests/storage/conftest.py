import pytest

from tests.storage.books import open_books
from twinboard.storage.database import open_database


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path) as db:
        yield db


@pytest.fixture
async def ledger(db):
    return await open_books(db)
