"""A limit on everything that a client controls. docs/protocol.md lists them."""

import time

FRAME_BYTES = 64 * 1024
UNREAD_BYTES = 4 * 1024 * 1024
NAME_LENGTH = 40
REASON_LENGTH = 200
DEAL_LENGTH = 4000
CHAT_LENGTH = 300
REACTION_LENGTH = 12
CHAT_KEPT = 50
NOTICES_SHOWN = 30
PLAYERS_IN_CLUB = 1000
TABLES_IN_CLUB = 200
SOLVER_SAMPLES = 1_000_000
SEARCHES_A_SOCKET = 3
SEARCHES_WAITING = 64
REQUESTS_A_SECOND = 50
REQUESTS_IN_BURST = 200


class Bucket:
    """Allows `burst` events at once, and `rate` a second after that."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._level, self._at = float(burst), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._level, self._at = min(self._burst, self._level + (now - self._at) * self._rate), now
        allowed = self._level >= 1
        self._level -= allowed
        return allowed
