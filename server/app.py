"""The server: one port for the web client and its sockets."""

import asyncio
import errno
import logging
import os
import re
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from http import HTTPStatus

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

import twinboard.server.api.handlers  # noqa: F401 - registers the routes
from twinboard.engine.errors import TwinboardError
from twinboard.server.analysis.workers import Workers
from twinboard.server.api import routing
from twinboard.server.api.catalogue import describe_games
from twinboard.server.api.session import Session
from twinboard.server.api.site import Site
from twinboard.server.clubs.registry import ClubRegistry
from twinboard.server.net.addresses import shareable_hosts, url_of
from twinboard.server.net.connection import Connection
from twinboard.server.net.metrics import Readings, serving_metrics
from twinboard.server.net.peer import Peer, encode
from twinboard.server.net.pulse import Pulses
from twinboard.server.net.rate_limits import AddressLimiter, AddressQuota
from twinboard.server.net.responses import plain_response
from twinboard.server.net.static import StaticFiles
from twinboard.server.net.visitors import is_own_page, visitor_at
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import INTERNAL_FAULT, RefusedError, log_fault
from twinboard.server.settings import Settings
from twinboard.storage.errors import StorageError
from twinboard.storage.opening import open_store
from twinboard.storage.store import Store

STOP_SECONDS = 3
_CLUB_PATH = re.compile(r"/(?P<route>ws|serves)/(?P<club>[A-Za-z0-9_-]{16,64})(\?.*)?")
_ELSEWHERE = "Another server has this club."
_DATABASE_AWAY = "The server cannot reach its database."

# Phones drop connections all the time, and websockets would log each one with a traceback.
_socket_log = logging.getLogger("twinboard.sockets")
_socket_log.addFilter(lambda record: record.msg == "connection handler failed")


class App:
    """A running server. `url` works on this computer, and `site` has the addresses for others."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store
        self.workers = Workers(settings.workers)
        self.registry = ClubRegistry(store, self.workers)
        self.limiter = AddressLimiter(
            settings.rate_limits, settings.trusted_proxies, tunnelled=bool(settings.tunnel)
        )
        self._static = StaticFiles(games=encode(describe_games()))
        self.site = Site(
            self._static.build,
            store,
            self.workers,
            settings.create_key,
            invite_only=settings.invite_only,
            tunnel=settings.tunnel,
            public_address=settings.public_url,
        )
        self.registry.services.push.public_address = lambda: self.site.public_address
        self.pulses = Pulses(lambda: store.health.working)
        self.url = ""
        self.port = 0
        self.metrics_port: int | None = None

    async def listen(self) -> Server:
        try:
            server = await serve(
                self._converse,
                self.settings.host,
                self.settings.port,
                process_request=self._route,
                create_connection=Connection,
                compression=None,
                max_size=limits.FRAME_BYTES,
                ping_interval=limits.KEEPALIVE_SECONDS,
                ping_timeout=limits.KEEPALIVE_SECONDS,
                close_timeout=2,
                backlog=2048,
                server_header=None,
                logger=_socket_log,
            )
        except (OSError, UnicodeError) as error:
            raise TwinboardError("cannot_listen", _why_not_listening(self.settings, error)) from error
        bound = [listener.getsockname() for listener in server.sockets]
        host, port = bound[0][:2]
        self.port = port
        self.url = url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        self.site.lan_addresses = [
            url_of(each, port) for each in shareable_hosts(address[0] for address in bound)
        ]
        return server

    def readings(self) -> Readings:
        slots = list(self.registry.slots.values())
        clubs = [slot.club for slot in slots if slot.club]
        return Readings(
            sockets=sum(slot.sockets for slot in slots),
            clubs=len(clubs),
            tables=sum(len(club.runners) for club in clubs),
            searches=sum(self.workers.waiting.values()),
            commits=self.store.health.commits,
            failed_writes=self.store.health.failures,
            replies=self.site.replies.copy(),
        )

    async def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        try:
            return await self._response_to(connection, request)
        except Exception as error:
            log_fault("An HTTP request failed", error)
            return plain_response(request, HTTPStatus.INTERNAL_SERVER_ERROR, INTERNAL_FAULT)

    async def _response_to(self, connection: ServerConnection, request: Request) -> Response | None:
        """`None` lets the request become a websocket."""
        if request.path.partition("?")[0] == "/healthz":
            return self._health(request)
        if not request.path.startswith(("/ws/", "/serves/")):
            return self._static.respond(request)
        if not (path := _CLUB_PATH.fullmatch(request.path)):
            return plain_response(
                request, HTTPStatus.NOT_FOUND, "A club's id is 16 to 64 of A-Z, a-z, 0-9, _ and -."
            )
        assert isinstance(connection, Connection)
        quota = self.limiter.quota(connection.peer_address, request.headers.get_all("X-Forwarded-For"))
        try:
            if path["route"] == "serves":
                return await self._whether_served(request, path["club"], quota)
            return await self._refusal_of_socket(connection, request, path["club"], quota)
        except RefusedError as error:
            return plain_response(request, HTTPStatus.TOO_MANY_REQUESTS, error.message)
        except StorageError:
            return plain_response(request, HTTPStatus.SERVICE_UNAVAILABLE, _DATABASE_AWAY)

    def _health(self, request: Request) -> Response:
        if self.store.health.working:
            return plain_response(request, HTTPStatus.OK, "ok")
        cause = _DATABASE_AWAY if self.settings.database else "The last write to disk failed."
        return plain_response(request, HTTPStatus.SERVICE_UNAVAILABLE, cause)

    async def _whether_served(self, request: Request, club_id: str, quota: AddressQuota) -> Response:
        """A proxy asks each server in turn, and sends the club's sockets to the first that says yes."""
        quota.spend("requests")
        if await self.store.is_elsewhere(club_id):
            return plain_response(request, HTTPStatus.NOT_FOUND, _ELSEWHERE)
        return plain_response(request, HTTPStatus.OK, "ok")

    async def _refusal_of_socket(
        self, connection: Connection, request: Request, club_id: str, quota: AddressQuota
    ) -> Response | None:
        if not is_own_page(request.headers, self.site.public_address):
            return plain_response(
                request, HTTPStatus.FORBIDDEN, "Pages from other sites cannot connect here."
            )
        connection.count_against(quota)
        if await self.store.is_elsewhere(club_id):
            return plain_response(request, HTTPStatus.SERVICE_UNAVAILABLE, _ELSEWHERE)
        return None

    async def _converse(self, connection: ServerConnection) -> None:
        assert isinstance(connection, Connection)
        assert connection.request
        assert connection.quota
        club_id, _, query = connection.request.path.removeprefix("/ws/").partition("?")
        peer, visitor = Peer(connection), visitor_at(connection.peer_address, connection.request.headers)
        with (
            self.registry.visit(
                club_id, lambda: connection.drop(CloseCode.SERVICE_RESTART, _ELSEWHERE)
            ) as slot,
            self.pulses.sent_to(peer) if self.store.is_shared and query == "pulse" else nullcontext(),
            suppress(ConnectionClosed),
        ):
            session = Session(peer, slot, self.site, connection.quota, visitor)
            try:
                while not connection.dropped:
                    await routing.answer(session, await connection.next_request())
            finally:
                session.end()


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[App]:
    """Serve until the block ends. Requests in flight finish, and then the database is closed."""
    async with open_store(settings.location) as store, AsyncExitStack() as stack:
        app = App(settings, store)
        stack.push_async_callback(app.workers.stop)
        stack.push_async_callback(app.registry.stop)
        if settings.metrics_port is not None:
            app.metrics_port = stack.enter_context(
                serving_metrics(app.readings, settings.metrics_host, settings.metrics_port)
            )
        server = await app.listen()
        app.registry.start()
        if store.is_shared:
            stack.callback(asyncio.create_task(app.pulses.keep_sending()).cancel)
        try:
            yield app
        finally:
            server.close(code=CloseCode.SERVICE_RESTART)
            # A browser may hold a spare connection on which it has asked nothing, and that is not worth a wait.
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), STOP_SECONDS)


def _why_not_listening(settings: Settings, error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError):
        return f"Cannot listen on {settings.host}: that is not an address or a host name."
    if error.errno == errno.EADDRINUSE:
        return (
            f"Port {settings.port} is already in use. Stop the other program, or choose a port with --port."
        )
    cause = (
        os.strerror(error.errno) if error.errno and not isinstance(error, socket.gaierror) else error.strerror
    )
    return f"Cannot listen on {settings.host} port {settings.port}: {cause or 'this computer has no such address'}."
