"""Checking a club's chain one record at a time, wherever the records come from. Memory does not grow with it.

`record_checks` has first checked each record alone. What is left for the audit depends on the records before.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from twinboard.engine.errors import TwinboardError
from twinboard.storage.ledger.events import (
    Entry,
    HandBooked,
    Merge,
    Results,
    ResultsVoid,
    Scored,
    Void,
    entries_of,
)
from twinboard.storage.ledger.export import Header
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.record_checks import STRANGER, CheckedRecord, RecordChecker, is_signed, key_of
from twinboard.storage.ledger.records import Head, Receipt, signed_message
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

    `signed_names` has each player's name in their last hand. The caller adds the records' entries to `totals`.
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
        self.checker = RecordChecker(
            header.club, header.public_key, frozenset(self._names), frozenset(header.voided)
        )
        self._voidable: dict[int, Scored | Results] = {}
        self._restorable: dict[int, str] = {}
        self._voids: list[int] = []
        self._last_hands: dict[str, int] = {}
        self._earned: dict[tuple[str, str], int] = {}
        try:
            key_of(header.public_key)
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

    def follow(self, record: CheckedRecord) -> None:
        """Take the next record, as `checker` found it."""
        if cause := self._link_fault(record) or self._content_fault(record):
            raise self.fault(cause, self.head.seq + 1)
        self._version = max(self._version, record.version)
        self.head = Head(record.seq, record.at, record.hash)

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
        return is_signed(self.header.public_key, message, signature)

    def _link_fault(self, record: CheckedRecord) -> str | None:
        if record.text_fault:
            return record.text_fault
        if record.seq != self.head.seq + 1:
            return f"it is missing or out of order; record {record.seq} is in its place"
        if not record.is_signed:
            return "its signature is not this club's"
        if record.prev != self.head.hash:
            return "it does not follow from the record before it"
        if any(kept.hash != record.hash for kept in self._receipts_at.get(record.seq, ())):
            return "it is not the record that your receipt is for, so the history was rewritten"
        return None

    def _content_fault(self, record: CheckedRecord) -> str | None:
        if cause := record.deal_fault or self._event_fault(record) or record.stored_fault:
            return cause
        if record.seq in self.checker.voided and isinstance(record.event, Scored | Results):
            self._voidable[record.seq] = record.event
        self.signed_names.update([(player, name) for player, name, _ in record.seats])
        return None

    def _event_fault(self, record: CheckedRecord) -> str | None:
        if record.table is not None:
            return self._dealt_hand_fault(record, record.table)
        match event := record.event:
            case HandBooked():
                return self._restoring_fault(event) or record.score_fault
            case Void():
                return self._void_fault(event)
            case Results():
                return self._results_fault(event)
            case ResultsVoid():
                return self._results_void_fault(event)
            case Merge():
                return self._merge_fault(event)
        return None

    def _dealt_hand_fault(self, record: CheckedRecord, table: str) -> str | None:
        if record.hand != self._last_hands.get(table, 0) + 1:
            return f"it is hand {record.hand} of its table, so a hand was left out or settled twice"
        self._last_hands[table] = record.hand
        if record.score_fault:
            return record.score_fault
        if not self._carry_was_earned(record, table):
            return "it gives a player a Fantasyland that they had not earned"
        return None

    def _carry_was_earned(self, record: CheckedRecord, table: str) -> bool:
        """A player who leaves the table gives theirs up, so having none is always allowed."""
        was_earned = True
        for player, _, carry in record.seats:
            was_earned &= carry in (0, self._earned.pop((table, player), 0))
        for (player, _, _), cards in zip(record.seats, record.earned, strict=False):
            if cards:
                self._earned[table, player] = cards
        return was_earned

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

    def _results_fault(self, event: Results) -> str | None:
        nets = dict(event.nets)
        if len(nets) < max(len(event.nets), 2) or sum(nets.values()) != 0:
            return "its results are not those of two or more players that sum to zero"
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
        return None if {event.player, event.into or event.player} <= self.checker.players else STRANGER
