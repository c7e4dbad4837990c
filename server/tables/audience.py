"""The sockets that watch a table, and what each is sent."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from msgspec import Raw

from twinboard.server.net.peer import Peer, encode
from twinboard.server.protocol.pushes import ShownResult, Standing
from twinboard.server.tables import views
from twinboard.server.tables.machine.state import Table
from twinboard.storage.chain import Chain

# A lean watcher hears of changes that ask nothing of anyone at most this often.
LEAN_INTERVAL_SECONDS = 0.5
# Another table's points come with this one's next view, or else after about as long as their reveal takes.
OTHER_TABLES_SECONDS = 20


class Wishes(NamedTuple):
    """What a watcher has asked for, beyond whole views."""

    lean: bool = False
    odds: bool = False


class Connected:
    """The players who are attending a table. Most of its steps never ask, so they are found only when one does."""

    def __init__(self, peers: Iterable[Peer], now: int) -> None:
        self._peers = peers
        self._now = now
        self._players: set[str | None] | None = None

    def __contains__(self, player: object) -> bool:
        if self._players is None:
            self._players = {peer.player for peer in self._peers if peer.is_attended(self._now)}
        return player in self._players


class Ledger(Protocol):
    """What an audience needs of its club."""

    chain: Chain

    def standings_changed_after(self, seq: int) -> list[Standing]:
        """The lines of those who are in a later record."""


class _Told(NamedTuple):
    """A lean watcher has had the result of this `hand`, and the standings as of so many `records`."""

    hand: int
    records: int


class Audience:
    """It is given each table that its runner adopts."""

    def __init__(self, table: Table, last_result: ShownResult | None, ledger: Ledger) -> None:
        self.peers: set[Peer] = set()
        self._table = table
        self._last_result = Raw(encode(last_result))
        self._ledger = ledger
        self._loop = asyncio.get_running_loop()
        self._lean: dict[Peer, _Told] = {}
        self._want_odds: set[Peer] = set()
        self._lean_shown_at = -LEAN_INTERVAL_SECONDS
        self._owed_to_lean: asyncio.TimerHandle | None = None
        self._owed_standings: asyncio.TimerHandle | None = None

    @property
    def awaiting_odds(self) -> list[Peer]:
        return [peer for peer in self._want_odds if not peer.away]

    def add(self, peer: Peer, wishes: Wishes) -> None:
        """A wish stands until the peer is removed."""
        self.peers.add(peer)
        if wishes.lean:
            self._lean.setdefault(peer, _Told(0, self._ledger.chain.head.seq))
        if wishes.odds:
            self._want_odds.add(peer)
        self._loop.call_soon(self._show, [peer])

    def remove(self, peer: Peer) -> None:
        self.peers.discard(peer)
        self._lean.pop(peer, None)
        self._want_odds.discard(peer)

    def adopt(self, table: Table, result: Raw | None, *, announce: bool) -> None:
        """Views go out after this turn of the loop, so that whoever caused the change has their reply first."""
        before, self._table = self._table, table
        self._last_result = result or self._last_result
        if not announce:
            return
        lean_due = self._lean_shown_at + LEAN_INTERVAL_SECONDS
        if not self._lean or lean_due <= self._loop.time() or _cannot_wait(before, table):
            self._loop.call_soon(self._show_all)
            return
        if len(self._lean) < len(self.peers):
            self._loop.call_soon(self._show, self.peers.difference(self._lean))
        self._owed_to_lean = self._owed_to_lean or self._loop.call_at(lean_due, self._show_lean)

    def another_table_settled(self) -> None:
        if self._lean and not self._owed_standings:
            self._owed_standings = self._loop.call_later(OTHER_TABLES_SECONDS, self._show_lean)

    def _show_all(self) -> None:
        self._restart_interval()
        self._show(self.peers)

    def _show_lean(self) -> None:
        self._restart_interval()
        self._show(self._lean)

    def _restart_interval(self) -> None:
        for timer in (self._owed_to_lean, self._owed_standings):
            if timer:
                timer.cancel()
        self._owed_to_lean = self._owed_standings = None
        self._lean_shown_at = self._loop.time()

    def _show(self, peers: Iterable[Peer]) -> None:
        frames = views.Frames(self._table, self._last_result, self._ledger.standings_changed_after)
        settled = self._table.settled_hand
        latest = _Told(settled.number if settled else 0, self._ledger.chain.head.seq)
        for peer in peers:
            if not (told := self._lean.get(peer)):
                peer.send(frames.of(peer.player, result=bool(settled)))
                continue
            self._lean[peer] = latest
            result = bool(settled) and told.hand != latest.hand
            standings_after = told.records if told.records != latest.records else None
            peer.send(frames.of(peer.player, result=result, standings_after=standings_after))


def _cannot_wait(before: Table, table: Table) -> bool:
    """A commit that leaves others to act can wait, and so can what happens between hands."""
    was, hand = before.live_hand, table.live_hand
    if was and hand:
        return not set(hand.to_act) < set(was.to_act)
    return was is not hand or table.closed
