"""What a request handler knows of its caller."""

import asyncio
from dataclasses import dataclass, field

from twinboard.server.club import Club
from twinboard.server.errors import RefusedError
from twinboard.server.lobby import Door
from twinboard.server.peer import Peer
from twinboard.server.workers import Workers


@dataclass(frozen=True)
class Site:
    """The client's build, and how friends can reach this server: not at all, or at `lan_address` if known."""

    build: str
    loopback_only: bool
    lan_address: str | None


@dataclass(frozen=True, slots=True)
class Session:
    peer: Peer
    door: Door
    site: Site
    workers: Workers
    searches: set[asyncio.Task[None]] = field(default_factory=set)

    def require_club(self) -> Club:
        """The club, for a member or a shared screen."""
        if not self.peer.admitted or not self.door.club:
            raise RefusedError("not_signed_in", "Create, join or resume first.")
        return self.door.club

    def require_player(self) -> str:
        """The caller's id, for a member."""
        self.require_club()
        if not self.peer.player:
            raise RefusedError("members_only", "A shared screen can only watch. Join the club to do that.")
        return self.peer.player

    @property
    def club(self) -> Club:
        return self.require_club()

    @property
    def player(self) -> str:
        return self.require_player()
