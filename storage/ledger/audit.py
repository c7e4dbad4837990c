"""Checking a club's chain one record at a time, wherever the records come from. Memory does not grow with it."""

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import TypeAlias

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import Struct

from twinboard.engine.errors import RulesError, TwinboardError
from twinboard.storage.ledger.events import (
    Entry,
    HandBooked,
    HandPlayed,
    Merge,
    Results,
    ResultsVoid,
    Scored,
    Void,
    entries_of,
)
from twinboard.storage.ledger.export import Header
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.records import Body, Head, Receipt, signed_message, unseal
from twinboard.storage.ledger.totals import Totals

Progress: TypeAlias = Callable[[int, int], None]


class AuditError(TwinboardError):
    """The first thing that does not hold."""

    def __init__(self, message: str) -> None:
        super().__init__("audit_failed", message)


class SavedReceipts(Struct, frozen=True):
    """The file that a player's browser saves."""

    club: str
    public_key: str
    receipts: list[Receipt]


class Audit:
    """`notes` are what a reader should know although nothing is wrong, such as what could not be checked.

    `signed_names` has each player's name in their last hand.
    """

    def __init__(self, header: Header, saved: SavedReceipts | None) -> None:
        self.header = header
        self.head = Head()
        self.totals = Totals()
        self._receipts = saved.receipts if saved and saved.club == header.club else []
        self._receipts_at: dict[int, list[Receipt]] = {}
        self.notes: list[str] = []
        self._names = {player.id: player.name for player in header.players}
        self.signed_names: dict[str, str] = {}
        self._people = Identities()
        self._version = 1
        self._voided = set(header.voided)
        self._voidable: dict[int, Scored | Results] = {}
        self._restorable: dict[int, str] = {}
        self._voids: list[int] = []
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
        self._version = max(self._version, body.version)
        self.head = Head(seq, body.at, digest)
        return body

    def check_totals(self, stored: Sequence[Entry]) -> None:
        difference = Counter(stored)
        difference.subtract(self.totals)
        if wrong := [(entry.player, entry.opponent) for entry, surplus in difference.items() if surplus]:
            pair = " against ".join(self._names.get(player, player) for player in min(wrong))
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
        if sorted(self.header.voided) != sorted(self._voids):
            raise self.fault("its list of voided records is not what its voids say")
        if len(self._names) != len(self.header.players):
            raise self.fault("it lists a player twice")

    def check_signed_head(self) -> None:
        """For an export. Each record vouches for those before it, so only this shows that none came after."""
        if not (head := self.header.head):
            if self._version > 1:
                raise self.fault(
                    "the export's signed head has been removed, so records may have been cut from it"
                )
            self.notes.append(
                "This export has no signed head, as older Twinboards wrote none. So it cannot be known whether "
                "records were cut from its end, or names changed. Export it again to find out."
            )
        elif head.hash != self.head.hash or not self._is_signed(
            self.header.signed_message(head.ledger_records, head.hash), head.signature
        ):
            raise self.fault(
                "the export is not the one that the club signed, so records were cut from its end, "
                "or its first line was changed"
            )
        elif head.ledger_records > self.head.seq:
            self.notes.append(
                f"This export was asked to stop at record {self.head.seq}. The ledger had {head.ledger_records}."
            )

    @property
    def tables(self) -> set[str]:
        return set(self._last_hands)

    @property
    def receipts_checked(self) -> int:
        return len(self._receipts)

    def _signed(self, receipt: Receipt) -> bool:
        return self._is_signed(signed_message(self.header.club, receipt.seq, receipt.hash), receipt.signature)

    def _is_signed(self, message: bytes, signature: str) -> bool:
        try:
            self._key.verify(bytes.fromhex(signature), message)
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
        if body.prev != self.head.hash:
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
        match event:
            case HandPlayed():
                cause = self._deal_fault(event) or self._hand_fault(event, body.seq)
            case HandBooked():
                cause = self._restoring_fault(event) or self._hand_fault(event, body.seq)
            case Void():
                cause = self._void_fault(event)
            case Results():
                cause = self._results_fault(event, body.seq)
            case ResultsVoid():
                cause = self._results_void_fault(event)
            case Merge():
                cause = self._merge_fault(event)
            case _:
                cause = None
        if cause:
            return cause
        if len(entries) != len(expected) or set(entries) != set(expected):
            return "its ledger entries differ from its signed result"
        return self._stranger_fault({entry.player for entry in expected})

    def _deal_fault(self, event: HandPlayed) -> str | None:
        if event.replayed().showdown() != event.deal:
            return "its boards are not the ones that its shuffle deals"
        if event.hand != self._last_hands.get(event.table, 0) + 1:
            return f"it is hand {event.hand} of its table, so a hand was left out or settled twice"
        self._last_hands[event.table] = event.hand
        return None

    def _hand_fault(self, event: Scored, seq: int) -> str | None:
        result = event.rules.score(event.deal)
        if result.pairs != event.pairs:
            return "its points are not what its cards score"
        if isinstance(event, HandPlayed) and not self._carry_was_earned(event, result.carry):
            return "it gives a player a Fantasyland that they had not earned"
        if seq in self._voided:
            self._voidable[seq] = event
        self.signed_names.update((entrant.player, entrant.name) for entrant in event.players)
        return None

    def _void_fault(self, event: Void) -> str | None:
        hand = self._voidable.pop(event.target, None)
        if (
            not isinstance(hand, Scored)
            or tuple(entry.reversed() for entry in entries_of(hand)) != event.entries
        ):
            return f"it does not reverse record {event.target}, exactly and once"
        self._voids.append(event.target)
        self._restorable[event.target] = hand.cards_digest
        return None

    def _results_fault(self, event: Results, seq: int) -> str | None:
        nets = dict(event.nets)
        if len(nets) < max(len(event.nets), 2) or sum(nets.values()) != 0:
            return "its results are not those of two or more players that sum to zero"
        if seq in self._voided:
            self._voidable[seq] = event
        return None

    def _results_void_fault(self, event: ResultsVoid) -> str | None:
        results = self._voidable.pop(event.target, None)
        if not isinstance(results, Results) or (results.night, results.nets) != (event.night, event.nets):
            return f"it does not reverse record {event.target}, exactly and once"
        self._voids.append(event.target)
        return None

    def _restoring_fault(self, event: HandBooked) -> str | None:
        if (
            isinstance(event.restores, int)
            and self._restorable.pop(event.restores, None) != event.cards_digest
        ):
            return f"it does not bring back the cards of a voided record {event.restores}, exactly and once"
        return None

    def _merge_fault(self, event: Merge) -> str | None:
        if event.into and event.player in self._people.ids_of(event.into):
            return "it merges a player into themselves"
        self._people.apply(event)
        return self._stranger_fault({event.player, event.into or event.player})

    def _stranger_fault(self, players: set[str]) -> str | None:
        """Standings are drawn from the list of players, so the points of anyone not on it would vanish."""
        return (
            None if players <= self._names.keys() else "it names someone who is not among the club's players"
        )
