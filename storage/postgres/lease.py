"""This server's lease, and the clubs that it holds under it. PostgreSQL's clock decides when it has run out."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from twinboard.storage.errors import ClubElsewhereError
from twinboard.storage.postgres.connections import (
    FAILURES,
    Connector,
    Reconnecting,
    cause_of,
    database_away,
)
from twinboard.storage.store import Health

log = logging.getLogger(__name__)
LEASE_SECONDS = 4.0
RENEWAL_SECONDS = 1.0
RETRY_SECONDS = 0.25

_RENEW = """
WITH released AS (DELETE FROM claims WHERE server = $1 AND number = ANY ($2))
INSERT INTO servers (name, leased_until) VALUES ($1, clock_timestamp() + make_interval(secs => $3))
ON CONFLICT (name) DO UPDATE SET leased_until = excluded.leased_until
RETURNING term
"""
_RESIGN = "WITH forgotten AS (DELETE FROM last_commits WHERE server = $1) DELETE FROM servers WHERE name = $1"


@dataclass
class Claim:
    """The right to write one club. Once it no longer `stands`, it never will again."""

    club: str
    number: int
    stands: bool = True
    on_lost: Callable[[], None] | None = None


class Lease:
    """Its renewals are also what tells `health` that the database is there."""

    def __init__(self, connector: Connector, health: Health) -> None:
        self.claims: dict[str, Claim] = {}
        self._name = connector.name
        self._health = health
        self._for_renewals = Reconnecting(connector, LEASE_SECONDS)
        # A claim may wait for a lock, and must not hold up a renewal.
        self._for_claims = Reconnecting(connector, LEASE_SECONDS)
        self._renewing, self._claiming = asyncio.Lock(), asyncio.Lock()
        self._numbers = count(1)
        self._released: list[int] = []
        self._term: int | None = None
        self._good_until = 0.0
        self._keeper: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self._renew()
        self._keeper = asyncio.create_task(self._keep())

    async def resign(self) -> None:
        """Let other servers have every club at once, and not only when the lease has run out."""
        if self._keeper:
            # Not in the middle of a renewal, which could land after the resignation.
            async with self._renewing:
                self._keeper.cancel()
            await asyncio.wait([self._keeper])
            with suppress(*FAILURES):
                await (await self._for_renewals.get()).execute(_RESIGN, self._name)
        self._for_renewals.drop()
        self._for_claims.drop()

    async def confirm(self) -> None:
        """After a pause this asks the database first, so that `claims` holds none that another has taken."""
        if self._health.working and time.monotonic() >= self._good_until:
            async with self._renewing:
                if self._health.working and time.monotonic() >= self._good_until:
                    await self._try_to_renew()
        if not self._health.working:
            raise database_away("not_saved")

    async def claim(self, club: str) -> Claim:
        async with self._claiming:
            await self.confirm()
            if club not in self.claims:
                self.claims[club] = await self._new_claim(club)
            return self.claims[club]

    def release(self, claim: Claim) -> None:
        """The database hears of it with the next renewal that succeeds."""
        if claim.stands:
            claim.stands = False
            del self.claims[claim.club]
            self._released.append(claim.number)

    def lose(self, claim: Claim) -> None:
        if claim.stands:
            self.release(claim)
            if claim.on_lost:
                claim.on_lost()

    def lose_all(self) -> None:
        for claim in list(self.claims.values()):
            self.lose(claim)

    def note_failure(self, error: BaseException) -> None:
        if self._health.working:
            log.error("The database cannot be reached: %s", cause_of(error))
            self._health.working = False

    async def _new_claim(self, club: str) -> Claim:
        number, term = next(self._numbers), self._term
        try:
            connection = await self._for_claims.get()
            won = await connection.fetchval("SELECT claim_club($1, $2, $3)", club, self._name, number)
        except FAILURES as error:
            log.error("A club could not be claimed: %s", cause_of(error))
            self._for_claims.drop()
            self._released.append(number)
            raise database_away("not_saved") from error
        if not won or term != self._term:
            self._released.append(number)
            raise ClubElsewhereError
        return Claim(club, number)

    async def _keep(self) -> None:
        while True:
            await asyncio.sleep(RENEWAL_SECONDS if self._health.working else RETRY_SECONDS)
            async with self._renewing:
                await self._try_to_renew()

    async def _try_to_renew(self) -> None:
        try:
            await self._renew()
        except FAILURES as error:
            self._for_renewals.drop()
            self.note_failure(error)

    async def _renew(self) -> None:
        connection = await self._for_renewals.get()
        # The database starts the lease later than this, so here it ends first.
        asked_at, released = time.monotonic(), list(self._released)
        term = await connection.fetchval(_RENEW, self._name, released, LEASE_SECONDS)
        del self._released[: len(released)]
        if term != self._term and self.claims:
            log.warning("This server's lease ran out, and its clubs are now free for any server to take.")
            self.lose_all()
        self._term, self._good_until = term, asked_at + LEASE_SECONDS
        if not self._health.working:
            log.warning("The database can be reached again.")
            self._health.working, self._health.reconnected_at = True, time.time_ns() // 1_000_000
