"""Committing under a fence, over a connection that may drop."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from itertools import count, groupby, zip_longest
from operator import attrgetter
from typing import NamedTuple

import asyncpg

from twinboard.storage.errors import ClubElsewhereError, StorageError
from twinboard.storage.postgres.connections import (
    FAILURES,
    Connector,
    Reconnecting,
    cause_of,
    database_away,
    is_refusal,
)
from twinboard.storage.postgres.dialect import translated
from twinboard.storage.postgres.lease import RETRY_SECONDS, Claim, Lease
from twinboard.storage.sql.database import Statement
from twinboard.storage.sql.writer import Group, GroupWriter, not_saved
from twinboard.storage.store import Health

log = logging.getLogger(__name__)
STATEMENT_SECONDS = 10
# What `fence` raises.
_CLAIM_IS_GONE = "TB001"
_COMMITS_ARE_GONE = "TB002"
_sql_of = attrgetter("sql")


class _Write(NamedTuple):
    claim: Claim
    statements: Sequence[Statement]


class PostgresWriter(GroupWriter[_Write]):
    """A write whose reply is lost is answered only once the database has said what became of it."""

    def __init__(self, connector: Connector, health: Health, lease: Lease) -> None:
        super().__init__(health)
        self._name = connector.name
        self._lease = lease
        # A plan that was made while a table was small would otherwise be used all through a large import.
        self._connection = Reconnecting(connector, STATEMENT_SECONDS, enable_seqscan="off")
        self._numbers = count(1)
        self._acknowledged = 0
        self._is_closing = False

    async def write(self, claim: Claim, statements: Sequence[Statement]) -> None:
        """All or nothing, as `ClubStore.commit` says."""
        if not self.health.working:
            self.health.failures += 1
            raise database_away("not_saved")
        if statements:
            await self._submit(_Write(claim, statements))

    async def close(self) -> None:
        self._is_closing = True
        await super().close()
        self._connection.drop()

    async def _settle(self, group: Group[_Write]) -> None:
        try:
            connection = await self._connection.get()
        except FAILURES as error:
            self._lease.note_failure(error)
            self._fail(group, database_away("not_saved"))
            return
        if not (group := self._without_the_lost(group)):
            return
        number, pid = next(self._numbers), connection.get_server_pid()
        try:
            await self._commit(connection, number, group.values())
        except Exception as error:
            if is_refusal(error):
                await self._refused(group, error)
            else:
                log.error(
                    "The connection failed during a commit. Waiting for the database to say what it kept."
                )
                await self._find_out(group, number, pid)
        else:
            self._acknowledge(group, number)

    def _acknowledge(self, group: Group[_Write], number: int) -> None:
        self._acknowledged = number
        self._succeed(group)

    def _without_the_lost(self, group: Group[_Write]) -> Group[_Write]:
        """The database may not have heard yet that a claim was given up while its write waited."""
        lost = {done: write for done, write in group.items() if not write.claim.stands}
        self._fail(lost, ClubElsewhereError())
        return {done: write for done, write in group.items() if write.claim.stands}

    async def _commit(self, connection: asyncpg.Connection, number: int, writes: Iterable[_Write]) -> None:
        claims = list({write.claim.number for write in writes})
        first, *rest = _interleaved(write.statements for write in writes)
        # The fence rides on the first statement, so a lone one is a transaction in one round trip.
        sql, values = translated(
            f"WITH written AS ({first.sql}) SELECT fence(?, ?, ?, ?)",
            (*first.values, self._name, number, self._acknowledged, claims),
        )
        if not rest:
            await connection.execute(sql, *values)
            return
        async with connection.transaction():
            await connection.execute(sql, *values)
            for shared_sql, run in groupby(rest, _sql_of):
                await connection.executemany(translated(shared_sql, ())[0], [each.values for each in run])

    async def _refused(self, group: Group[_Write], error: Exception) -> None:
        state = getattr(error, "sqlstate", None)
        if state == _COMMITS_ARE_GONE:
            # What is in memory is now ahead of what is stored, and would leave a gap in the ledger.
            log.error("The database has lost commits, as after a restore. Every club will be loaded again.")
            self._acknowledged = 0
            self._lease.lose_all()
            self._fail(group, ClubElsewhereError())
        elif state == _CLAIM_IS_GONE:
            if len(group) == 1:
                (write,) = group.values()
                self._lease.lose(write.claim)
            await self._fail_only_the_culprit(group, ClubElsewhereError())
        else:
            log.error("A write failed: %s", cause_of(error))
            await self._fail_only_the_culprit(group, not_saved(cause_of(error)))

    async def _find_out(self, group: Group[_Write], number: int, pid: int) -> None:
        """For as long as it takes. Other writes are refused meanwhile."""
        while True:
            self._connection.drop()
            try:
                connection = await self._connection.get()
                happened = await connection.fetchval(
                    "SELECT close_commit($1, $2, $3)", self._name, number, pid
                )
                break
            except FAILURES as error:
                self._lease.note_failure(error)
                self._fail(self._take_waiting(), database_away("not_saved"))
            if self._is_closing:
                message = "The database was lost while saving that, so it may or may not have been kept."
                self._fail(group, StorageError("outcome_unknown", message))
                return
            await asyncio.sleep(RETRY_SECONDS)
        if happened:
            self._acknowledge(group, number)
        else:
            self._fail(group, database_away("not_saved"))


def _interleaved(writes: Iterable[Sequence[Statement]]) -> list[Statement]:
    """Each write's statements stay in order, and like ones of different writes come together, to share a trip."""
    return [
        statement for step in zip_longest(*writes) for statement in sorted(filter(None, step), key=_sql_of)
    ]
