"""Checking a club's chain one record at a time, wherever the records come from. Memory does not grow with it."""

from collections.abc import Sequence
from hashlib import sha256

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import Struct

from twinboard.engine.errors import RulesError, TwinboardError
from twinboard.storage.events import Entry, HandPlayed, Scored, Void, entries_of
from twinboard.storage.export import Header
from twinboard.storage.ledger import Head
from twinboard.storage.records import Body, Receipt, signed_message, unseal
from twinboard.storage.totals import Totals


class AuditError(TwinboardError):
    def __init__(self, message: str) -> None:
        super().__init__("audit_failed", message)


class SavedReceipts(Struct, frozen=True):
    """The file that a player's browser saves."""

    club: str
    public_key: str
    receipts: list[Receipt]


class Audit:
    def __init__(self, header: Header, saved: SavedReceipts | None) -> None:
        self.header = header
        self.head = Head()
        self.totals = Totals()
        self._receipts = saved.receipts if saved and saved.club == header.club else []
        self._receipts_at: dict[int, list[Receipt]] = {}
        self._voidable: dict[int, list[Entry]] = {}
        self._voided = set(header.voided)
        self._last_hands: dict[str, int] = {}
        self._earned: dict[tuple[str, str], int] = {}
        try:
            self._key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(header.public_key))
        except ValueError:
            raise self.fault("its public key is damaged") from None
        if saved and saved.club == header.club and saved.public_key != header.public_key:
            raise self.fault("its key is not the one that signed your receipts")
        for receipt in self._receipts:
            if not self._signed(receipt):
                raise self.fault(
                    f"your receipt for record {receipt.seq} is not validly signed, so it proves nothing"
                )
            self._receipts_at.setdefault(receipt.seq, []).append(receipt)

    def fault(self, cause: str, seq: int | None = None) -> AuditError:
        return AuditError(f"{self.header.name}{f', record {seq}' if seq else ''}: {cause}.")

    def check(self, text: bytes, digest: str, signature: str, entries: Sequence[Entry]) -> Body:
        """Check the next record, and the entries stored beside it."""
        seq = self.head.seq + 1
        try:
            record = unseal(text, digest, signature)
            body = record.body
            cause = self._link_fault(body, text, record.receipt) or self._content_fault(body, entries)
        except (msgspec.DecodeError, ValueError, IndexError) as error:
            raise self.fault(f"it cannot be read ({error})", seq) from error
        except RulesError as error:
            raise self.fault(
                f"its cards do not follow from the shuffle and the rules ({error})", seq
            ) from error
        if cause:
            raise self.fault(cause, seq)
        self.totals.add(entries)
        self.head = Head(seq, body.at, digest)
        return body

    def check_totals(self, stored: Sequence[Entry]) -> None:
        if wrong := set(stored) ^ set(self.totals):
            entry = min(wrong, key=lambda entry: (entry.player, entry.opponent))
            names = {player.id: player.name for player in self.header.players}
            pair = " against ".join(names.get(player, player) for player in (entry.player, entry.opponent))
            raise self.fault(
                f"the stored total of {pair} after record {self.head.seq} is not the sum of the entries"
            )

    def check_end(self) -> None:
        if self.head.seq != self.header.records:
            raise self.fault(f"it should have {self.header.records} records, but has {self.head.seq}")
        if missing := [receipt.seq for receipt in self._receipts if receipt.seq > self.head.seq]:
            raise self.fault(
                f"you hold a receipt for it, but this history ends at record {self.head.seq}", min(missing)
            )

    @property
    def receipts_checked(self) -> int:
        return len(self._receipts)

    def _signed(self, receipt: Receipt) -> bool:
        try:
            self._key.verify(
                bytes.fromhex(receipt.signature), signed_message(self.header.club, receipt.seq, receipt.hash)
            )
        except (InvalidSignature, ValueError):
            return False
        return True

    def _link_fault(self, body: Body, text: bytes, receipt: Receipt) -> str | None:
        if sha256(text).hexdigest() != receipt.hash:
            return "it was changed after it was signed"
        if body.seq != self.head.seq + 1:
            return f"it is missing or out of order; record {body.seq} is in its place"
        if body.club != self.header.club or not self._signed(receipt):
            return "its signature is not this club's"
        if body.prev != self.head.hash or body.at < self.head.at:
            return "it does not follow from the record before it"
        if any(kept.hash != receipt.hash for kept in self._receipts_at.get(body.seq, ())):
            return "it is not the record that your receipt is for, so the history was rewritten"
        return None

    def _carry_was_earned(self, event: HandPlayed, earned: Sequence[int]) -> bool:
        """A player who leaves the table gives theirs up, so having none is always allowed."""
        seats = [(event.table, entrant.player) for entrant in event.players]
        owed = [self._earned.pop(seat, 0) for seat in seats]
        self._earned.update((seat, cards) for seat, cards in zip(seats, earned, strict=False) if cards)
        return all(entrant.carry in (0, cards) for entrant, cards in zip(event.players, owed, strict=True))

    def _content_fault(self, body: Body, entries: Sequence[Entry]) -> str | None:
        event, expected = body.event, entries_of(body.event)
        if isinstance(event, HandPlayed):
            if event.replayed().showdown() != event.deal:
                return "its boards are not the ones that its shuffle deals"
            if event.hand != self._last_hands.get(event.table, 0) + 1:
                return f"it is hand {event.hand} of its table, so a hand was left out or settled twice"
            self._last_hands[event.table] = event.hand
        if isinstance(event, Scored):
            result = event.rules.score(event.deal)
            if result.pairs != event.pairs:
                return "its points are not what its cards score"
            if isinstance(event, HandPlayed) and not self._carry_was_earned(event, result.carry):
                return "it gives a player a Fantasyland that they had not earned"
            if body.seq in self._voided:
                self._voidable[body.seq] = [entry.reversed() for entry in expected]
        if isinstance(event, Void) and self._voidable.pop(event.target, None) != expected:
            return f"it does not reverse record {event.target}, exactly and once"
        if len(entries) != len(expected) or set(entries) != set(expected):
            return "its ledger entries differ from its signed result"
        return None
