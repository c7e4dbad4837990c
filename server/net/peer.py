"""One open socket, as clubs and tables see it."""

import msgspec

from twinboard.server.net.connection import Connection
from twinboard.server.protocol.pushes import Revocation, Revoked
from twinboard.storage.clubs import Device

encode = msgspec.json.Encoder().encode

# Sent when a connection loses its right to be here: it was signed out, or its invite replaced.
REVOKED = 4001
_CLOSE_REASONS: dict[Revocation, str] = {
    "removed": "The host has removed you from this club.",
    "signed_out": "This device has been signed out.",
    "invite_replaced": "The invite has been replaced.",
}
_LONGEST_SILENCE_MS = 120_000
_LONGEST_GLANCE_MS = 30 * 60_000


class Peer:
    """`send` never waits. A shared screen is `admitted` with no `player` or `device`."""

    def __init__(self, socket: Connection) -> None:
        self._socket = socket
        self.player: str | None = None
        self.device: Device | None = None
        self.admitted = False
        self.away_since: int | None = None
        self.send = socket.push

    @property
    def away(self) -> bool:
        """Whether its page is hidden."""
        return self.away_since is not None

    def is_attended(self, now: int) -> bool:
        """An open socket may be a tab that was forgotten, or one that died while the server's computer slept."""
        forgotten = self.away_since is not None and now - self.away_since > _LONGEST_GLANCE_MS
        return not forgotten and now - self._socket.heard_at < _LONGEST_SILENCE_MS

    def reply(self, frame: bytes | bytearray) -> None:
        """As `send`, but in one packet with the view that the request has caused, if there is one."""
        self._socket.push_soon(frame)

    def drop(self) -> None:
        self._socket.drop()

    async def close_revoked(self, why: Revocation) -> None:
        self.send(encode(Revoked(why)))
        await self._socket.close(REVOKED, _CLOSE_REASONS[why])
