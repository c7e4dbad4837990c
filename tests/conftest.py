import inspect

import pytest
from hypothesis import HealthCheck, settings

from tests.cable import Cable
from tests.databases import ADMINISTRATOR, Databases
from tests.support import Hall, missing, settings_for
from tools import postgres
from twinboard.server import clock
from twinboard.server.net import web_push

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    """The tests of the server and of storage run on both stores. Others, and the browsers', use a data folder."""
    if "store_kind" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only_on")
        on_both = metafunc.module.__name__.startswith(("tests.server.", "tests.storage."))
        if only or on_both:
            kinds = only.args if only else ["sqlite", "postgres"]
            metafunc.parametrize("store_kind", kinds, indirect=True, scope="module")


def pytest_collection_modifyitems(items):
    """A test that runs the command waits a second or so for each process."""
    for item in items:
        if {"twinboard", "server_process"} & set(inspect.unwrap(item.function).__code__.co_names):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def no_real_push_service(monkeypatch):
    """A test may store a real service's endpoint, but nothing is posted except on loopback."""
    post = web_push._post

    def post_on_loopback(service, subscription, *rest):
        if not subscription.endpoint.startswith("http://127.0.0.1:"):
            return web_push.Outcome.SENT
        return post(service, subscription, *rest)

    monkeypatch.setattr(web_push, "_post", post_on_loopback)


@pytest.fixture
def skip_time(monkeypatch):
    """Moves the server's clock on by some seconds. Timers that are already set still wait in real time."""

    def skip(seconds):
        earlier = clock.now
        monkeypatch.setattr(clock, "now", lambda: earlier() + round(seconds * 1000))

    return skip


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        missing("PostgreSQL's server was not found, so nothing is tested on it.")
    with postgres.cluster(durable=False) as cluster:
        yield cluster
        ADMINISTRATOR.hang_up(cluster.port)


@pytest.fixture(scope="session")
def databases(cluster):
    return Databases(cluster)


@pytest.fixture
def database(databases):
    with databases.empty() as url:
        yield url


@pytest.fixture
async def cable(cluster, database):
    async with Cable(cluster, database) as cable:
        yield cable


@pytest.fixture(scope="module")
def store_kind(request):
    return getattr(request, "param", "sqlite")


@pytest.fixture
def location(request, store_kind, tmp_path):
    """Where an empty store can be opened."""
    return tmp_path / "data" if store_kind == "sqlite" else request.getfixturevalue("database")


@pytest.fixture(scope="module")
def module_location(request, store_kind, tmp_path_factory):
    if store_kind == "sqlite":
        yield tmp_path_factory.mktemp("data")
    else:
        with request.getfixturevalue("databases").empty() as url:
            yield url


@pytest.fixture
async def hall(location, caplog):
    async with Hall(settings_for(location, rate_limits=False)) as hall:
        yield hall
    assert [record.message for record in caplog.get_records("call") if record.name == "twinboard"] == []
