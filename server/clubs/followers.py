"""The sockets that follow a club or its ledger, and telling them what has changed."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from twinboard.server.clubs.bookkeeping import Bookkeeping
from twinboard.server.clubs.returns import Returns
from twinboard.server.clubs.view import ShownClub
from twinboard.server.net.broadcast import Broadcast, Delivery
from twinboard.server.net.peer import Peer, encode
from twinboard.server.protocol.pushes import LedgerChanged
from twinboard.storage.chain import Chain


class Followers:
    """Who is online, and who is sent the club's view. It is true if anyone follows."""

    def __init__(self, shown: ShownClub, returns: Returns) -> None:
        self._shown = shown
        self._returns = returns
        self._sockets_of: dict[str, set[Peer]] = {}
        self._came_or_went: dict[str, None] = {}
        self._takes_changes: dict[Peer, bool] = {}
        self._owed_a_view: set[Peer] = set()
        self._broadcast = Broadcast(self._deliveries)

    def __bool__(self) -> bool:
        return bool(self._takes_changes)

    def add(self, peer: Peer, *, changes: bool) -> None:
        """The next that it is sent is a whole view."""
        self._takes_changes[peer] = changes
        self._owed_a_view.add(peer)
        self.changed()

    def arrived(self, peer: Peer) -> None:
        if peer.player:
            self._sockets_of.setdefault(peer.player, set()).add(peer)
            self._came_or_went[peer.player] = None
        self.changed()

    def left(self, peer: Peer) -> None:
        self._takes_changes.pop(peer, None)
        self._owed_a_view.discard(peer)
        if peer.player:
            self._sockets_of[peer.player].remove(peer)
            if not self._sockets_of[peer.player]:
                del self._sockets_of[peer.player]
            self._came_or_went[peer.player] = None
        self.changed()

    def any_elsewhere(self, players: Iterable[str], watchers: Collection[Peer]) -> bool:
        """Whether any of these players follows from a socket that is not among a table's watchers."""
        sockets = (peer for player in players for peer in self._sockets_of.get(player, ()))
        return any(peer in self._takes_changes and peer not in watchers for peer in sockets)

    def changed(self) -> None:
        """Tell them soon, once however many changes come meanwhile, and only if the view differs."""
        if self:
            self._broadcast.send_soon()

    def _deliveries(self) -> Iterator[Delivery]:
        change = self._shown.update(self._sockets_of, self._came_or_went)
        self._came_or_went.clear()
        owed, self._owed_a_view = self._owed_a_view, set()
        whole, difference = cache(lambda: encode(self._shown.whole())), encode(change)
        for peer in [peer for peer in self._takes_changes if change or peer in owed]:
            # Between turns, a socket may have left or have followed afresh.
            if peer in self._takes_changes and peer not in self._owed_a_view:
                yield peer, difference if self._takes_changes[peer] and peer not in owed else whole()
        self._returns.show(self._takes_changes)


class LedgerFollowers:
    """Those who are told when the ledger grows, or its calendar changes."""

    def __init__(self, chain: Chain, bookkeeping: Bookkeeping) -> None:
        self._chain = chain
        self._bookkeeping = bookkeeping
        self._peers: dict[Peer, None] = {}
        self._as_told = chain.head.seq, bookkeeping.timeline.calendar
        self._broadcast = Broadcast(self._deliveries)

    def add(self, peer: Peer) -> None:
        self._peers[peer] = None

    def discard(self, peer: Peer) -> None:
        self._peers.pop(peer, None)

    def tell(self) -> None:
        """If there is anything to tell."""
        as_it_is = self._chain.head.seq, self._bookkeeping.timeline.calendar
        if as_it_is != self._as_told:
            self._as_told = as_it_is
            if self._peers:
                self._broadcast.send_soon()

    def _deliveries(self) -> Iterator[Delivery]:
        frame = encode(LedgerChanged(self._chain.head.seq))
        return ((peer, frame) for peer in list(self._peers) if peer in self._peers)
