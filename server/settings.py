"""How a server is set up. docs/hosting.md lists the flags and variables."""

from dataclasses import dataclass, field
from pathlib import Path

from twinboard.server.analysis.workers import default_size
from twinboard.server.net.rate_limits import Network
from twinboard.server.protocol.pushes import TunnelName
from twinboard.storage.location import DatabaseUrl, Location
from twinboard.storage.sqlite.database import default_folder

DEFAULT_PORT = 8765


@dataclass(frozen=True)
class Settings:
    """What `twinboard serve` was given, with the same defaults."""

    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    data: Path = field(default_factory=default_folder)
    rate_limits: bool = True
    workers: int = field(default_factory=default_size)
    create_key: str | None = field(default=None, repr=False)
    trusted_proxies: tuple[Network, ...] = ()
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    tunnel: TunnelName | None = None
    public_url: str | None = None
    database: DatabaseUrl | None = None

    @property
    def location(self) -> Location:
        return self.database or self.data

    @property
    def invite_only(self) -> bool:
        """Behind a proxy of one's own nobody is known to be local, so without a key nobody could start a club."""
        return bool(self.tunnel or (self.public_url and self.create_key))
