"""What all of a server's sockets share: how it is reached, and whom it serves."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from typing import TypeVar

from twinboard.server.analysis.workers import Workers
from twinboard.server.api.uploads import Uploads
from twinboard.server.net.peer import Peer, encode
from twinboard.server.net.rate_limits import Bucket
from twinboard.server.net.visitors import Visitor
from twinboard.server.protocol import limits
from twinboard.server.protocol.pushes import Addresses, SiteChanged, TunnelName
from twinboard.storage.store import Store

Shape = TypeVar("Shape", bound=Addresses)


@dataclass
class Site:
    """`public_address` is `None` while the `tunnel` is down. If `invite_only`, a stranger can do no more than join."""

    build: str
    store: Store
    workers: Workers
    create_key: str | None = field(default=None, repr=False)
    owner_key: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)
    invite_only: bool = False
    tunnel: TunnelName | None = None
    public_address: str | None = None
    lan_addresses: list[str] = field(default_factory=list)
    followers: dict[Peer, Visitor] = field(default_factory=dict)
    clubs_by_members: Bucket = field(default_factory=lambda: Bucket(*limits.CLUBS_BY_MEMBERS))
    uploads: Uploads = field(default_factory=Uploads)
    replies: Counter[tuple[str, str]] = field(default_factory=Counter)

    def addresses(self, shape: type[Shape], visitor: Visitor) -> Shape:
        return shape(
            # Behind a proxy, a loopback server is reachable after all.
            loopback_only=not (self.lan_addresses or self.public_address or visitor.proxied),
            lan_address=next(iter(self.lan_addresses), None),
            other_lan_addresses=self.lan_addresses[1:],
            public_address=self.public_address,
            tunnel=self.tunnel,
        )

    def change_public_address(self, address: str | None) -> None:
        if address != self.public_address:
            self.public_address = address
            for peer, visitor in self.followers.items():
                peer.send(encode(self.addresses(SiteChanged, visitor)))
