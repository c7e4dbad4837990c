"""Prometheus metrics, on a port of their own so that they are not public with the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from twinboard.engine.errors import TwinboardError

if TYPE_CHECKING:
    from twinboard.server.app import App


class _Counts(Collector):
    """Reads plain counters when scraped, so that play pays nothing for it."""

    def __init__(self, app: "App") -> None:
        self._app = app

    def collect(self) -> Iterator[Metric]:
        app, doors = self._app, list(self._app.lobby.doors.values())
        clubs = [door.club for door in doors if door.club]
        yield GaugeMetricFamily("twinboard_sockets", "Open websockets", sum(door.sockets for door in doors))
        yield GaugeMetricFamily("twinboard_clubs", "Clubs in memory", len(clubs))
        yield GaugeMetricFamily(
            "twinboard_tables", "Tables in memory", sum(len(club.rooms) for club in clubs)
        )
        yield GaugeMetricFamily(
            "twinboard_searches", "Searches waiting or running", sum(app.workers.waiting.values())
        )
        yield CounterMetricFamily("twinboard_commits", "Durable commits", app.db.writer.commits)
        yield CounterMetricFamily(
            "twinboard_failed_writes", "Writes that were not saved", app.db.writer.failures
        )
        replies = CounterMetricFamily(
            "twinboard_replies", "Replies, by request type and outcome", labels=["type", "code"]
        )
        for labels, count in app.site.replies.copy().items():
            replies.add_metric(labels, count)
        yield replies


@contextmanager
def serving_metrics(app: "App", host: str, port: int) -> Iterator[int]:
    registry = CollectorRegistry()
    registry.register(_Counts(app))
    ProcessCollector(registry=registry)
    try:
        server, _ = start_http_server(port, host, registry)
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "that is not an address or a host name"
        raise TwinboardError(
            "cannot_listen", f"Cannot serve metrics on {host} port {port}: {cause}."
        ) from error
    try:
        yield server.server_port
    finally:
        server.shutdown()
        server.server_close()
