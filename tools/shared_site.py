"""What deploy/failover describes, as processes on loopback: PostgreSQL, two servers and nginx."""

import signal
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

from tools import nginx, postgres
from tools.harness import Running, server_process
from tools.ports import free_port
from twinboard.storage.location import DatabaseUrl


class Server:
    """It keeps its port when it is started again."""

    running: Running

    def __init__(self, database: DatabaseUrl, stack: ExitStack) -> None:
        self.port = free_port()
        self._database = database
        self._stack = stack
        self.start()

    def start(self) -> None:
        self.running = self._stack.enter_context(server_process(self._database, port=self.port))
        # A frozen process would never act on the signal that ends it.
        self._stack.callback(self.running.process.send_signal, signal.SIGCONT)

    def send(self, number: signal.Signals) -> None:
        self.running.process.send_signal(number)

    def serves(self, club: str) -> bool:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=10)) as connection:
            connection.request("GET", f"/serves/{club}")
            return connection.getresponse().status == HTTPStatus.OK


class SharedSite(NamedTuple):
    url: str
    cluster: postgres.Cluster
    servers: list[Server]

    def server_of(self, club: str) -> Server:
        """The one server that has a club which is in use."""
        serving = [server for server in self.servers if server.serves(club)]
        assert len(serving) == 1, f"A club is live on {len(serving)} servers."
        return serving[0]


@contextmanager
def shared_site() -> Iterator[SharedSite]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(postgres.cluster())
        servers = [Server(cluster.url(), stack) for _ in range(2)]
        listing = "".join(f"server 127.0.0.1:{server.port} max_fails=0;\n" for server in servers)
        (folder / "twinboard-servers.conf").write_text(listing)
        url = stack.enter_context(nginx.proxying("failover/nginx.conf", folder, {}, tls=False))
        yield SharedSite(url, cluster, servers)
