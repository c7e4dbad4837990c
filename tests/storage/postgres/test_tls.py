import os
import shutil
from pathlib import Path

import pytest

from tests.databases import ADMINISTRATOR, execute, sql
from tests.storage.books import open_books
from tests.support import missing
from tools import postgres
from tools.certificates import write_self_signed
from twinboard.engine import TwinboardError
from twinboard.storage.location import DatabaseUrl
from twinboard.storage.opening import open_store

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def secure():
    """A database's address, and its certificate's file."""
    if not postgres.programs() or not shutil.which("openssl"):
        missing("TLS to a database is tested only with PostgreSQL's server and openssl.")
    with postgres.cluster(durable=False) as cluster:
        ((name,),) = sql(cluster.url(), "SHOW data_directory")
        folder = Path(name)
        write_self_signed(folder / "server.crt", folder / "server.key")
        os.chown(folder / "server.key", folder.stat().st_uid, -1)
        execute(cluster.url(), "ALTER SYSTEM SET ssl = on")
        ADMINISTRATOR.hang_up(cluster.port)
        cluster.stop()
        cluster.start()
        yield cluster.url().text, folder / "server.crt"


async def test_a_database_whose_certificate_is_trusted_is_used(secure):
    address, certificate = secure
    async with open_store(DatabaseUrl(f"{address}?sslmode=verify-full&sslrootcert={certificate}")) as store:
        await open_books(store)
        assert await store.db.rows("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()") == [(True,)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sslmode=verify-full", "sslrootcert must name a file"),
        ("sslmode=verify-full&sslrootcert=system", "sslrootcert must name a file"),
        ("sslmode=require&sslcert={folder}/nowhere", "sslcert must name a file"),
        ("sslmode=verify-full&sslrootcert={folder}/other.crt", "certificate is not trusted"),
        ("sslmode=verify-full&sslrootcert={folder}/other.key", "Cannot use TLS"),
    ],
)
async def test_a_fault_of_tls_is_not_blamed_on_the_address(secure, tmp_path, monkeypatch, options, cause):
    monkeypatch.setenv("HOME", str(tmp_path))
    write_self_signed(tmp_path / "other.crt", tmp_path / "other.key")
    with pytest.raises(TwinboardError, match=cause):
        async with open_store(DatabaseUrl(f"{secure[0]}?{options.format(folder=tmp_path)}")):
            pass
