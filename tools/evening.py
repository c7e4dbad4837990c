"""Two friends at several tables of one club, who remember all that the server has told them."""

import asyncio
import time
from collections.abc import Awaitable, Iterable
from functools import partial

import msgspec

from twinboard.engine import Rows
from twinboard.engine.cards import Cards
from twinboard.engine.games.open_face import quick_move
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.protocol import SeatView
from twinboard.server.client import Client, RefusedError, TableView, connect
from twinboard.server.tables.machine.state import Table
from twinboard.storage.ledger.events import HandPlayed
from twinboard.storage.ledger.totals import Span
from twinboard.storage.store import Store

_RETRY_SECONDS = 0.25


class Evening:
    """`served_at` is when each seat, by token and table, sent its latest request that was acknowledged."""

    def __init__(self, club: str, pause: float = 0) -> None:
        self.club = club
        self.tokens: list[str] = []
        self.tables: list[str] = []
        self.moves: list[tuple[str, int, str, Rows]] = []
        self.served_at: dict[tuple[str, str], float] = {}
        self._pause = pause
        self._receipts: set[str] = set()
        self._versions: dict[tuple[str, str], int] = {}
        self._cards: dict[tuple[str, str, int, int], Cards] = {}

    async def begin(self, url: str, games: Iterable[str]) -> None:
        async with connect(url, self.club) as mei:
            await mei.create("Mei")
            async with connect(url, self.club) as ben:
                await ben.join("Ben", mei.invite)
            self.tokens = [mei.token, ben.token]
            self.tables = [await mei.open_table(game) for game in games]
        self.served_at = {(token, table): 0.0 for token in self.tokens for table in self.tables}

    async def play_until_cut_off(self, client: Client, token: str) -> None:
        try:
            await client.resume(token)
            async with asyncio.TaskGroup() as seats:
                for table in self.tables:
                    seats.create_task(self._play(client, table))
        except* ConnectionError:
            pass

    async def check(self, store: Store) -> int:
        """Returns the number of hands settled."""
        club = store.club(self.club)
        records = await club.ledger.records(Span(0, (await club.ledger.head()).seq))
        tables = [msgspec.json.decode(row.state, type=Table) for row in await club.tables.saved()]
        hands = {(table.id, table.hand.number): table.hand.players for table in tables if table.hand}
        for event in (record.body.event for record in records):
            if isinstance(event, HandPlayed):
                hands[event.table, event.hand] = event.players
        assert self._receipts <= {record.receipt.hash for record in records}, (
            "A result that was shown is lost."
        )
        for table, hand, player, move in self.moves:
            is_kept = any(each.player == player and move in each.moves for each in hands[table, hand])
            assert is_kept, "A move is lost."
        return len(records)

    async def _play(self, client: Client, table: str) -> None:
        while True:
            try:
                view = await client.sit(table)
                while True:
                    await self._act(client, view)
                    await asyncio.sleep(self._pause)
                    view = client.tables[table]
            except RefusedError as error:
                if error.why != "database":
                    raise
                await asyncio.sleep(_RETRY_SECONDS)

    async def _act(self, client: Client, view: TableView) -> None:
        """Do what the view asks for, and wait for a newer one."""
        self._witness(client.player, view)
        seat = next(seat for seat in view.seats if seat.player == client.player)
        if view.to_place and not seat.committed:
            move = _any_move(view)
            await self._served(client, view.table, client.move(view.table, view.hand, move))
            self.moves.append((view.table, view.hand, client.player, move))
            await client.until(view.table, partial(_moved_since, view))
            return
        if view.phase != "playing" and not seat.ready:
            await self._served(client, view.table, client.ready(view.table))
        await client.until(view.table, partial(_changed_since, view))

    async def _served(self, client: Client, table: str, request: Awaitable[None]) -> None:
        asked_at = time.monotonic()
        await request
        self.served_at[client.token, table] = asked_at

    def _witness(self, player: str, view: TableView) -> None:
        assert view.version >= self._versions.get((player, view.table), 0), "A table has gone back in time."
        self._versions[player, view.table] = view.version
        if view.to_place:
            shown = self._cards.setdefault((player, view.table, view.hand, view.turn), view.cards)
            assert view.cards == shown, "A hand has been dealt again."
        if view.result and view.result.receipt:
            self._receipts.add(view.result.receipt.hash)


def _changed_since(old: TableView, now: TableView) -> bool:
    return now.version > old.version


def _moved_since(old: TableView, now: TableView) -> bool:
    return (now.hand, now.turn) > (old.hand, old.turn)


def _any_move(view: TableView) -> Rows:
    if isinstance(view.rules, Pineapple):
        return quick_move(view.rules, SeatView(view.cards, view.placed, view.to_place))
    return view.rules.quick_set(view.cards)
