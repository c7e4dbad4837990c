"""What the clients were told, held against what is on disk."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec

from twinboard.engine.deal import Rows
from twinboard.engine.entrants import Entrant
from twinboard.engine.games.pineapple import Pineapple
from twinboard.server.tables.machine.state import Table
from twinboard.storage.ledger.events import HandPlayed
from twinboard.storage.ledger.reader import Filter
from twinboard.storage.ledger.totals import Span
from twinboard.storage.store import (
    ClubStore,
)

_CARD = re.compile(rb'"([2-9TJQKA][cdhs]|X[12])"')
_SEED = re.compile(rb'"([0-9a-f]{64})"')
_ALL = 2**31
_STREET_ENDS = (0, 5, 8, 11, 14, 17, 17)


class Witness:
    def __init__(self) -> None:
        self.moves: list[tuple[str, int, str, Rows]] = []
        self.receipts: dict[tuple[str, int], str] = {}
        self.tokens: dict[str, str] = {}
        self._hex_elsewhere: set[bytes] = set()
        self._versions: dict[str, int] = {}
        # The cards in each frame of a live hand, with its table, hand and viewer, and the turn of that viewer.
        self._shown: list[tuple[str, int, str | None, set[bytes], int]] = []
        self._hex: dict[tuple[str, int], set[bytes]] = {}

    def see(self, viewer: str | None, view: dict[str, Any], frame: bytes) -> None:
        table, hand = view["table"], view["hand"]
        assert view["version"] >= self._versions.get(table, 0), "a table went back in time"
        self._versions[table] = view["version"]
        if result := view.get("result"):
            receipt = result["receipt"]["hash"]
            assert self.receipts.setdefault((table, hand), receipt) == receipt, "a hand was settled twice"
            self._hex.setdefault((table, hand + 1), set()).update(_SEED.findall(frame))
        elif view["phase"] != "settled":
            self._hex.setdefault((table, hand), set()).update(_SEED.findall(frame))
            self._shown.append((table, hand, viewer, set(_CARD.findall(frame)), view.get("turn", 0)))

    def overhear(self, own_token: str, frame: bytes) -> None:
        """A reply or a club's view, neither of which may hold a card, a seed or someone else's token."""
        assert not _CARD.search(frame), "a secret card was shown"
        self._hex_elsewhere.update(_SEED.findall(frame))
        leaked = [token for token in self.tokens.values() if token != own_token and token.encode() in frame]
        assert not leaked, "a token was shown"

    async def check(self, clubs: Sequence[ClubStore]) -> int:
        """Call once every hand is over. Returns how many there were."""
        hands: dict[tuple[str, int], HandPlayed] = {}
        for club in clubs:
            for record in await club.ledger.history_page(Span(0, _ALL), Filter(kind="hand"), _ALL):
                event = record.body.event
                assert isinstance(event, HandPlayed)
                assert hands.setdefault(key := (event.table, event.hand), event) is event, (
                    "a hand was settled twice"
                )
                assert self.receipts.get(key, record.receipt.hash) == record.receipt.hash, (
                    "a result was replaced"
                )
                seed = event.seed.encode()
                assert seed not in self._hex.get(key, ()), "a seed was shown early"
                assert seed not in self._hex_elsewhere, "a seed was shown early"
        assert hands.keys() >= self.receipts.keys(), "a result that was shown is lost"
        for table, hand, player, move in self.moves:
            assert (table, hand) in hands, "an acknowledged move is lost"
            assert any(move.same_as(made) for made in _entrant(hands[table, hand], player).moves), (
                "an acknowledged move is lost"
            )
        self._check_secrets(hands)
        for club in clubs:
            for row in await club.tables.saved():
                stored = msgspec.json.decode(row.state, type=Table)
                assert not stored.live_hand, "a table stalled"
                assert not stored.hand or (stored.id, stored.hand.number) in hands, (
                    "a finished hand was never settled"
                )
            _, totals = await club.ledger.current_totals()
            assert sum(entry.points for entry in totals) == 0, "the ledger is not zero-sum"
        return len(hands)

    def _check_secrets(self, hands: dict[tuple[str, int], HandPlayed]) -> None:
        states = {key: event.replayed() for key, event in hands.items()}
        for table, hand, viewer, cards, turn in self._shown:
            if not cards:
                continue
            event, allowed = hands[table, hand], set[str]()
            for seat, entrant in enumerate(event.players):
                gradual = isinstance(event.rules, Pineapple) and not entrant.carry
                if entrant.player == viewer:
                    allowed.update(
                        states[table, hand].dealt_to(seat)[: _STREET_ENDS[turn + 1] if gradual else None]
                    )
                elif gradual:
                    # Nobody is more than a street ahead of a player in the hand. A watcher has no turn to go by.
                    playing = any(each.player == viewer and not each.carry for each in event.players)
                    allowed.update(
                        card for move in entrant.moves[: turn + 1 if playing else None] for card in move.cards
                    )
            assert {card.decode() for card in cards} <= allowed, "a secret card was shown"


def _entrant(event: HandPlayed, player: str) -> Entrant:
    return next(entrant for entrant in event.players if entrant.player == player)
