"""From a frame to its handler, and from the outcome to exactly one reply."""

import re
from collections.abc import Awaitable, Callable, Mapping
from enum import Enum, auto
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias, TypeVar, get_type_hints

import msgspec

from twinboard.engine.errors import TwinboardError, quoted
from twinboard.server import limits
from twinboard.server.errors import RefusedError, log_fault
from twinboard.server.peer import encode
from twinboard.server.requests import Request
from twinboard.server.session import Session

AnyRequest = TypeVar("AnyRequest", bound=Request)
Decoded = TypeVar("Decoded")
Reply: TypeAlias = Mapping[str, object]
Handler: TypeAlias = Callable[[Session, AnyRequest], Awaitable[Reply | None]]


class Access(Enum):
    """Who may send a request. A viewer is a member or a shared screen."""

    ANYONE = auto()
    STRANGER = auto()
    VIEWER = auto()
    MEMBER = auto()
    HOST = auto()


class Route(NamedTuple):
    access: Access
    slow: bool
    cost: int
    decoder: msgspec.json.Decoder[Any]
    handler: Handler[Any]


class _Envelope(msgspec.Struct):
    id: Any = None
    type: Any = None


ROUTES: dict[str, Route] = {}
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)
_decode_envelope = msgspec.json.Decoder(_Envelope).decode


def handles(
    access: Access, *, slow: bool = False, cost: int = 1
) -> Callable[[Handler[AnyRequest]], Handler[AnyRequest]]:
    """Route the request type that annotates a handler's `request` argument to that handler.

    A slow handler does not hold up the socket's later requests, and is cancelled if the socket closes.
    `cost` is how many ordinary requests it counts as.
    """

    def register(handler: Handler[AnyRequest]) -> Handler[AnyRequest]:
        kind = get_type_hints(handler)["request"]
        ROUTES[kind.__struct_config__.tag] = Route(access, slow, cost, msgspec.json.Decoder(kind), handler)
        return handler

    return register


async def answer(session: Session, frame: str | bytes) -> None:
    request_id, kind = None, ""
    try:
        try:
            envelope = _envelope_of(frame)
            request_id = envelope.id
        finally:
            session.charge(1)
        if not isinstance(envelope.type, str) or envelope.type not in ROUTES:
            raise RefusedError("unknown_type", f"There is no request type {quoted(str(envelope.type))}.")
        route = ROUTES[kind := envelope.type]
        session.charge(route.cost - 1)
        _check_access(session, route.access)
        request = _decoded(route.decoder.decode, frame, "bad_request", f"That is not a valid '{kind}'")
        if route.slow:
            session.begin_search(partial(_run, session, envelope.id, kind, request))
            return
    except RefusedError as error:
        _refuse(session, request_id, kind, error)
    else:
        await _run(session, envelope.id, kind, request)


async def _run(session: Session, request_id: int, kind: str, request: Request) -> None:
    try:
        reply = await ROUTES[kind].handler(session, request)
        session.peer.reply(encode({"type": "ok", "id": request_id, **(reply or {})}))
        session.site.replies[kind, "ok"] += 1
    except TwinboardError as error:
        _refuse(session, request_id, kind, error)
    except Exception as error:
        log_fault(f"A request failed: {kind}", error)
        _refuse(
            session,
            request_id,
            kind,
            RefusedError("internal", "The server hit a fault of its own. Its log has more."),
        )


def _refuse(session: Session, request_id: int | None, kind: str, error: TwinboardError) -> None:
    session.peer.send(
        encode({"type": "error", "id": request_id, "code": error.code, "message": error.message})
    )
    session.site.replies[kind, error.code] += 1


def _envelope_of(frame: str | bytes) -> _Envelope:
    text = frame if isinstance(frame, str) else frame.decode("latin-1")
    if text.count("[") + text.count("{") > limits.NESTING:
        depths = accumulate(1 if mark in "[{" else -1 for mark in _NOT_BRACKETS.sub("", text))
        if max(depths, default=0) > limits.NESTING:
            raise RefusedError("bad_json", f"A request can be nested at most {limits.NESTING} deep.")
    envelope = _decoded(_decode_envelope, frame, "bad_json", "That is not a JSON object")
    if type(envelope.id) is not int:
        raise RefusedError("bad_request", "A request needs an integer 'id'.")
    return envelope


def _decoded(decode: Callable[[str | bytes], Decoded], frame: str | bytes, code: str, lead: str) -> Decoded:
    try:
        return decode(frame)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusedError(code, f"{lead}: {error}.") from error


def _check_access(session: Session, access: Access) -> None:
    match access:
        case Access.STRANGER if session.peer.admitted or session.peer.player:
            raise RefusedError("signed_in", "This connection is already signed in. Open another.")
        case Access.VIEWER:
            session.require_club()
        case Access.MEMBER:
            session.require_player()
        case Access.HOST:
            session.club.members.require_host(session.player)
