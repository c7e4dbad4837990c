"""One open socket, as clubs and tables see it."""

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast

from twinboard.server import limits

encode = msgspec.json.Encoder().encode

# Sent when a connection loses its right to be here: its player was removed, or its invite replaced.
REVOKED = 4001


class Peer:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self.player: str | None = None
        self.admitted = False
        self.away = False
        self.dropped = False

    def send(self, frame: bytes) -> None:
        """Queue a JSON frame without waiting. A peer that has stopped reading is dropped, never waited for."""
        if self.dropped or self._socket.transport.is_closing():
            return
        broadcast([self._socket], frame, text=True)
        if self._socket.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self.drop()

    def drop(self) -> None:
        self.dropped = True
        self._socket.transport.abort()

    async def close_revoked(self, reason: str) -> None:
        await self._socket.close(REVOKED, reason)
