"""From a frame to its handler, and from the outcome to exactly one reply."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from types import NoneType
from typing import Any, NamedTuple, TypeAlias, TypeVar, get_type_hints

import msgspec

from twinboard.engine.errors import TwinboardError, quoted
from twinboard.server.api.session import Session
from twinboard.server.net.peer import encode
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import INTERNAL_FAULT, RefusedError, log_fault
from twinboard.server.protocol.replies import ErrorReply, Reply
from twinboard.server.protocol.requests import Request

AnyRequest = TypeVar("AnyRequest", bound=Request)
Decoded = TypeVar("Decoded")
Handler: TypeAlias = Callable[[Session, AnyRequest], Awaitable[Reply | None]]


class Access(Enum):
    """Who may send a request. A viewer is a member or a shared screen, and a deputy counts as the host."""

    ANYONE = auto()
    STRANGER = auto()
    VIEWER = auto()
    MEMBER = auto()
    HOST = auto()


class Route(NamedTuple):
    """How one type of request is admitted, read and answered."""

    access: Access
    slow: bool
    cost: int
    request: type[Request]
    decoder: msgspec.json.Decoder[Any]
    reply: type[Reply]
    handler: Handler[Any]


class _Envelope(msgspec.Struct):
    """Left raw, so that nothing is built from a huge value in the wrong place."""

    id: msgspec.Raw = msgspec.Raw(b"null")
    type: msgspec.Raw = msgspec.Raw(b"null")


ROUTES: dict[str, Route] = {}
_ACTING = (Access.MEMBER, Access.HOST)
_BRACES_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_encode_into = msgspec.json.Encoder().encode_into
_decode_envelope = msgspec.json.Decoder(_Envelope).decode
_decode_id = msgspec.json.Decoder(int).decode
_decode_type = msgspec.json.Decoder(str).decode


def handles(
    access: Access, *, slow: bool = False, cost: int = 1
) -> Callable[[Handler[AnyRequest]], Handler[AnyRequest]]:
    """Route the request type that annotates a handler's `request` argument to that handler.

    Its return type is the reply's, with `None` for an `ok` that adds nothing.
    A slow handler does not hold up the socket's later requests, and is cancelled if the socket closes.
    `cost` is how many ordinary requests it counts as.
    """

    def register(handler: Handler[AnyRequest]) -> Handler[AnyRequest]:
        hints = get_type_hints(handler)
        kind, reply = hints["request"], Reply if hints["return"] is NoneType else hints["return"]
        ROUTES[kind.__struct_config__.tag] = Route(
            access, slow, cost, kind, msgspec.json.Decoder(kind), reply, handler
        )
        return handler

    return register


async def answer(session: Session, frame: str | bytes) -> None:
    text = frame.encode() if isinstance(frame, str) else frame
    request_id, kind = None, ""
    try:
        try:
            envelope = _envelope_of(text)
        except RefusedError:
            request_id = _id_in_unreadable(text)
            raise
        else:
            request_id = _id_in(envelope)
        finally:
            session.charge(1)
        route = ROUTES[kind := _type_in(envelope)]
        session.charge(route.cost - 1)
        _check_access(session, route.access)
        request = _decoded(route.decoder.decode, text, "bad_request", f"That is not a valid '{kind}'")
        if route.slow:
            session.begin_search(partial(_run, session, request_id, kind, request))
            return
    except RefusedError as error:
        _refuse(session, request_id, kind, error)
    else:
        await _run(session, request_id, kind, request)


async def _run(session: Session, request_id: int, kind: str, request: Request) -> None:
    try:
        route = ROUTES[kind]
        # Some requests are acknowledged with no write, which would have shown that the club has been lost.
        if route.access in _ACTING:
            await session.slot.store.confirm()
        reply = await route.handler(session, request)
        session.peer.reply(_ok_frame(request_id, reply))
        session.site.replies[kind, "ok"] += 1
    except TwinboardError as error:
        _refuse(session, request_id, kind, error)
    except Exception as error:
        log_fault(f"A request failed: {kind}", error)
        _refuse(session, request_id, kind, RefusedError("internal", INTERNAL_FAULT))


def _ok_frame(request_id: int, reply: Reply | None) -> bytes | bytearray:
    start = b'{"type":"ok","id":%d' % request_id
    if not reply:
        return start + b"}"
    # A reply may have megabytes, so it is encoded in place, and its opening brace is then made a comma.
    frame = bytearray(start)
    _encode_into(reply, frame, len(start))
    frame[len(start)] = ord(",")
    return frame


def _refuse(session: Session, request_id: int | None, kind: str, error: TwinboardError) -> None:
    session.peer.send(encode(ErrorReply(request_id, error.code, error.message, error.why, error.values)))
    session.site.replies[kind, error.code] += 1


def _envelope_of(text: bytes) -> _Envelope:
    if _is_too_deep(text):
        raise RefusedError("bad_json", f"A request can be nested at most {limits.NESTING} deep.")
    return _decoded(_decode_envelope, text, "bad_json", "That is not a JSON object")


def _is_too_deep(text: bytes) -> bool:
    if text.count(b"[") + text.count(b"{") <= limits.NESTING:
        return False
    unescaped = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = b"".join(unescaped.split(b'"')[::2])
    brackets = outside_strings.translate(_BRACES_AS_BRACKETS, _NOT_BRACKETS)
    # Each pass takes away the innermost level.
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or brackets.count(b"[") > limits.NESTING


def _id_in(envelope: _Envelope) -> int:
    try:
        return _decode_id(envelope.id)
    except (msgspec.DecodeError, UnicodeError):
        raise RefusedError("bad_request", "A request needs an integer 'id'.") from None


def _type_in(envelope: _Envelope) -> str:
    with suppress(msgspec.DecodeError, UnicodeError):
        if (kind := _decode_type(envelope.type)) in ROUTES:
            return kind
    given = bytes(envelope.type).decode(errors="replace").strip('"')
    raise RefusedError("unknown_type", f"There is no request type {quoted(given)}.")


def _id_in_unreadable(text: bytes) -> int | None:
    """The standard library reads what msgspec will not, such as a lone surrogate, so the error can still be matched."""
    try:
        message = json.loads(text.decode(errors="replace"))
    except (ValueError, RecursionError):
        return None
    found = message.get("id") if isinstance(message, dict) else None
    return found if type(found) is int else None


def _decoded(decode: Callable[[bytes], Decoded], text: bytes, code: str, lead: str) -> Decoded:
    try:
        return decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusedError(code, f"{lead}: {error}.") from error


def _check_access(session: Session, access: Access) -> None:
    match access:
        case Access.STRANGER:
            session.require_stranger()
        case Access.VIEWER:
            session.require_club()
        case Access.MEMBER:
            session.require_player()
        case Access.HOST:
            session.club.members.require_host_or_deputy(session.player)
