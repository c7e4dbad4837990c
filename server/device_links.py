"""One-use codes that sign a new device in as an existing player.

A code is authenticated with the club's key instead of being stored, so the console can issue one
from a read-only connection while the server runs.
"""

import base64
import hmac
from typing import NamedTuple

from twinboard.server import world
from twinboard.server.errors import RefusedError
from twinboard.storage.clubs import ClubRow

LIFETIME_HOURS = 24


class DeviceLink(NamedTuple):
    player: str
    nonce: str
    from_console: bool


def issue(club: ClubRow, player: str, now: int, *, from_console: bool = False) -> str:
    claim = f"{player}.{now // 1000 + LIFETIME_HOURS * 3600}.{world.new_id()}.{int(from_console)}"
    return f"{claim}.{_tag(club, claim)}"


def read(club: ClubRow, code: str, now: int) -> DeviceLink:
    claim, _, tag = code.rpartition(".")
    if not world.same_secret(tag, _tag(club, claim)):
        raise RefusedError("bad_link", "This sign-in link is not valid. Check that all of it was copied.")
    player, expires, nonce, from_console = claim.split(".")
    if int(expires) * 1000 < now:
        raise RefusedError("bad_link", "This sign-in link has expired. Ask for a new one.")
    return DeviceLink(player, nonce, from_console == "1")


def _tag(club: ClubRow, claim: str) -> str:
    key = hmac.digest(club.private_key, b"twinboard-device-link-1", "sha256")
    return base64.urlsafe_b64encode(hmac.digest(key, claim.encode(), "sha256")[:18]).decode()
