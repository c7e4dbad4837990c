"""A websocket whose sends never wait, and which drops a client that floods it or stops reading."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.protocol import OPEN, Event

from twinboard.server import clock
from twinboard.server.net.rate_limits import AddressQuota, Bucket
from twinboard.server.protocol import limits

# One read can hold 40,000 tiny frames. Parsing it in slices ends a flood before it has cost a pause.
_SLICE = 4096
# The longest frame whose length fits in two bytes.
_FRAGMENT = 64 * 1024 - 1


class _Waiting(NamedTuple):
    """What is left of a message. `unread` is how much of it counts against the client."""

    rest: memoryview
    unread: int
    is_begun: bool = False


class _Outbox:
    """A long message that is on its way, and those that must follow it."""

    def __init__(self) -> None:
        self.messages: deque[_Waiting] = deque()
        self.unread = 0
        self.emptied = asyncio.Event()


class Connection(ServerConnection):
    """Frames pass through websockets' Sans-I/O `protocol`, and the guards are asyncio's own callbacks.

    A long message goes out in fragments, as fast as the client takes them. Pings pass between those, so keepalive
    tells a slow reader from one that has stopped.

    Three things here are not public in websockets: `process_event`, `protocol.writes`, and the parser that
    `connection_lost` closes.
    """

    quota: AddressQuota | None = None
    dropped = False
    heard_at = 0
    _lost = False
    _frames: Bucket | None = None
    _outbox: _Outbox | None = None
    _is_backed_up = False
    _requests_waiting = 0

    @property
    def peer_address(self) -> str:
        """A socket that has already closed may have none."""
        return self.remote_address[0] if self.remote_address else "0.0.0.0"

    def count_against(self, quota: AddressQuota) -> None:
        if self._lost:
            return
        quota.open_socket()
        self.quota = quota
        if quota.limited:
            self._frames = Bucket(*limits.FRAMES)

    def push(self, text: bytes) -> None:
        """Send a text frame without waiting."""
        if self._outbox or len(text) > _FRAGMENT:
            self._queue(text, unread=len(text))
        elif self.protocol.state is OPEN:
            self.protocol.writes.append(_text_frame(text))
            self._flush()

    def push_soon(self, text: bytes | bytearray) -> None:
        """As `push`, for a reply, which shares a packet with a frame that is already due in this turn of the loop.

        It may be of any length, because `next_request` keeps long ones from piling up.
        """
        if self._outbox or len(text) > _FRAGMENT:
            self._queue(text, unread=0)
        elif self.protocol.state is OPEN:
            self.protocol.writes.append(_text_frame(text))
            self.loop.call_soon(self._flush)

    async def next_request(self) -> str | bytes:
        """It is not taken until any long message has been sent."""
        if self._outbox:
            await self._outbox.emptied.wait()
        elif self._requests_waiting:
            # One that has already arrived is received without a pause, so others get a turn here.
            await asyncio.sleep(0)
        request = await self.recv()
        self._requests_waiting -= 1
        return request

    async def close(self, code: CloseCode | int = CloseCode.NORMAL_CLOSURE, reason: str = "") -> None:
        if self._outbox:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._outbox.emptied.wait(), self.close_timeout)
        await super().close(code, reason)

    def drop(self, code: CloseCode = CloseCode.POLICY_VIOLATION, reason: str = "Too many messages.") -> None:
        """End the connection at once, with a reason if that can still be sent."""
        self.dropped = True
        if self.protocol.state is OPEN:
            self.protocol.fail(code, reason)
            self._flush()
        self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self.heard_at = clock.now()
        for start in range(0, len(data), _SLICE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + _SLICE])
        self._drop_if_unread()

    def process_event(self, event: Event) -> None:
        """Pings and fragments never become requests, so frames have a limit of their own."""
        if self._frames and isinstance(event, Frame) and not self._frames.take(1 + len(event.data) // 1024):
            self.drop()
            return
        if isinstance(event, Frame) and event.fin and event.opcode in DATA_OPCODES:
            self._requests_waiting += 1
        super().process_event(event)

    def pause_writing(self) -> None:
        """Websockets is not told, since its keepalive would then wait for the client, and so never end."""
        self._is_backed_up = True

    def resume_writing(self) -> None:
        self._is_backed_up = False
        if self._outbox:
            self.loop.call_soon(self._send_fragment)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._lost = True
        self._end_outbox()
        if self.quota:
            self.quota.close_socket()
        # The parser and its error both point back at the protocol, which would then wait for the collector.
        self.protocol.parser.close()
        if self.protocol.parser_exc:
            self.protocol.parser_exc.__traceback__ = None

    def _flush(self) -> None:
        data = b"".join(self.protocol.data_to_send())
        if data and not self.transport.is_closing():
            self.transport.write(data)
            self._drop_if_unread()

    def _queue(self, text: bytes | bytearray, unread: int) -> None:
        if self.protocol.state is not OPEN:
            return
        if not self._outbox:
            self._outbox = _Outbox()
            self.loop.call_soon(self._send_fragment)
        self._outbox.messages.append(_Waiting(memoryview(text), unread))
        self._outbox.unread += unread
        self._drop_if_unread()

    def _send_fragment(self) -> None:
        """A fragment's worth in each turn of the loop, for as long as the socket takes them."""
        if not (outbox := self._outbox) or self._is_backed_up:
            return
        room = _FRAGMENT
        while room > 0 and outbox.messages and self.protocol.state is OPEN:
            rest, unread, is_begun = outbox.messages.popleft()
            send = self.protocol.send_continuation if is_begun else self.protocol.send_text
            send(rest[:_FRAGMENT], len(rest) <= _FRAGMENT)
            room -= len(rest)
            if len(rest) > _FRAGMENT:
                outbox.messages.appendleft(_Waiting(rest[_FRAGMENT:], unread, is_begun=True))
            else:
                outbox.unread -= unread
        self._flush()
        if not outbox.messages or self.protocol.state is not OPEN:
            self._end_outbox()
        elif not self._is_backed_up:
            self.loop.call_soon(self._send_fragment)

    def _end_outbox(self) -> None:
        if self._outbox:
            self._outbox.emptied.set()
            self._outbox = None

    def _drop_if_unread(self) -> None:
        if self._is_backed_up and not self.transport.is_closing():
            waiting = self._outbox.unread if self._outbox else 0
            if self.transport.get_write_buffer_size() + waiting > limits.UNREAD_BYTES:
                self.dropped = True
                self.transport.abort()


def _text_frame(text: bytes | bytearray) -> bytes:
    """A whole, unmasked message, as in RFC 6455 §5.2. Websockets' general code was a twentieth of a hand's cost."""
    if len(text) < 126:
        return b"\x81" + len(text).to_bytes(1) + text
    return b"\x81\x7e" + len(text).to_bytes(2) + text
