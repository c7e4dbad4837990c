"""From a frame to its handler, and from the outcome to exactly one reply."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias, TypeVar, get_type_hints

import msgspec

from twinboard.engine.errors import TwinboardError, quoted
from twinboard.server.errors import RefusedError
from twinboard.server.limits import SEARCHES_A_SOCKET, Bucket
from twinboard.server.peer import encode
from twinboard.server.requests import Request
from twinboard.server.session import Session

log = logging.getLogger(__name__)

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
    decoder: msgspec.json.Decoder[Any]
    handler: Handler[Any]


class _Envelope(msgspec.Struct):
    id: Any = None
    type: Any = None


ROUTES: dict[str, Route] = {}
_decode_envelope = msgspec.json.Decoder(_Envelope).decode


def handles(access: Access, *, slow: bool = False) -> Callable[[Handler[AnyRequest]], Handler[AnyRequest]]:
    """Route the request type that annotates a handler's `request` argument to that handler.

    A slow handler does not hold up the socket's later requests, and is cancelled if the socket closes.
    """

    def register(handler: Handler[AnyRequest]) -> Handler[AnyRequest]:
        kind = get_type_hints(handler)["request"]
        ROUTES[kind.__struct_config__.tag] = Route(access, slow, msgspec.json.Decoder(kind), handler)
        return handler

    return register


async def answer(session: Session, frame: str | bytes, allowance: Bucket | None) -> None:
    request_id = None
    try:
        envelope = _decoded(_decode_envelope, frame, "bad_json", "That is not a JSON object")
        if type(envelope.id) is not int:
            raise RefusedError("bad_request", "A request needs an integer 'id'.")
        request_id = envelope.id
        if allowance and not allowance.take():
            raise RefusedError("rate_limited", "Too many requests. Slow down and try again.")
        route = ROUTES.get(envelope.type) if isinstance(envelope.type, str) else None
        if not route:
            raise RefusedError("unknown_type", f"There is no request type {quoted(str(envelope.type))}.")
        _check_access(session, route.access)
        request = _decoded(
            route.decoder.decode, frame, "bad_request", f"That is not a valid '{envelope.type}'"
        )
        if route.slow and len(session.searches) >= SEARCHES_A_SOCKET:
            raise RefusedError("solver_busy", "Wait for the solver's earlier answers first.")
    except RefusedError as error:
        _refuse(session, request_id, error)
        return
    if route.slow:
        task = asyncio.create_task(_run(session, envelope.id, route, request))
        session.searches.add(task)
        task.add_done_callback(session.searches.discard)
    else:
        await _run(session, envelope.id, route, request)


async def _run(session: Session, request_id: int, route: Route, request: Request) -> None:
    try:
        session.peer.send(
            encode({"type": "ok", "id": request_id, **(await route.handler(session, request) or {})})
        )
    except TwinboardError as error:
        _refuse(session, request_id, error)
    except Exception:
        log.exception("A request failed")
        _refuse(
            session,
            request_id,
            RefusedError("internal", "The server hit a fault of its own. Its log has more."),
        )


def _refuse(session: Session, request_id: int | None, error: TwinboardError) -> None:
    session.peer.send(
        encode({"type": "error", "id": request_id, "code": error.code, "message": error.message})
    )


def _decoded(decode: Callable[[str | bytes], Decoded], frame: str | bytes, code: str, lead: str) -> Decoded:
    try:
        return decode(frame)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusedError(code, f"{lead}: {error}.") from error
    except RecursionError:
        raise RefusedError(code, f"{lead}: it is nested too deeply.") from None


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
