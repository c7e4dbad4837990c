"""What a client may ask. A class's name in snake case is its `type` on the wire."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from twinboard.engine.games import DEFAULT_PROFILE

Key = Annotated[str, Meta(max_length=256)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Seconds = Annotated[int, Meta(ge=0, le=7 * 24 * 3600)]
Row = Annotated[tuple[Key, ...], Meta(max_length=54)]


def _snake_case(name: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", name).lower()


class Request(Struct, frozen=True, tag=_snake_case):
    pass


class Ping(Request, frozen=True):
    pass


class Create(Request, frozen=True):
    name: str


class Join(Request, frozen=True):
    name: str
    invite: Key


class Resume(Request, frozen=True):
    token: Key


class Claim(Request, frozen=True):
    code: Key


class Screen(Request, frozen=True):
    invite: Key


class Follow(Request, frozen=True):
    pass


class Standings(Request, frozen=True):
    pass


class Rename(Request, frozen=True):
    name: str
    player: Key | None = None


class RenameClub(Request, frozen=True):
    name: str


class LinkDevice(Request, frozen=True):
    player: Key | None = None


class Remove(Request, frozen=True):
    player: Key


class MakeHost(Request, frozen=True):
    player: Key


class RotateInvite(Request, frozen=True):
    pass


class Qr(Request, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


class Away(Request, frozen=True):
    away: bool


class OpenTable(Request, frozen=True):
    game: Key = DEFAULT_PROFILE
    timer: Seconds = 0


class AtTable(Request, frozen=True):
    table: Key


class Watch(AtTable, frozen=True):
    pass


class Unwatch(AtTable, frozen=True):
    pass


class Sit(AtTable, frozen=True):
    pass


class SitOut(AtTable, frozen=True):
    pass


class Leave(AtTable, frozen=True):
    pass


class Ready(AtTable, frozen=True):
    entropy: Key | None = None
    commitment: Key | None = None


class Placement(AtTable, frozen=True):
    hand: Count
    top: Row = ()
    middle: Row = ()
    bottom: Row = ()


class Move(Placement, frozen=True):
    pass


class Draft(Placement, frozen=True):
    pass


class Result(AtTable, frozen=True):
    hand: Count


class Chat(AtTable, frozen=True):
    text: str
    reaction: bool = False


class ChatLog(AtTable, frozen=True):
    pass


class Countdown(AtTable, frozen=True):
    player: Key


class Unseat(AtTable, frozen=True):
    player: Key


class SetTimer(AtTable, frozen=True):
    timer: Seconds


class CloseTable(AtTable, frozen=True):
    pass
