"""What can be checked of a record without the others. It is nearly all of an audit's work, so any core may do it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import Struct
from msgspec.structs import astuple

from twinboard.engine.errors import RulesError
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.storage.ledger.events import Entry, Event, HandPlayed, Scored, entries_of
from twinboard.storage.ledger.records import Body, signed_message, unseal

STRANGER = "it names someone who is not among the club's players"
_UNREADABLE = (msgspec.DecodeError, ValueError, IndexError, RulesError)
_BY_PAIR = attrgetter("player", "opponent")


class StoredRecord(NamedTuple):
    """A record and the entries beside it, as yet unchecked. What could not be read is `None`."""

    text: bytes | None
    hash: str
    signature: str
    entries: list[Entry] | None


class CheckedRecord(Struct):
    """A record's own faults, and what the audit needs to place it in the chain.

    The faults are kept apart because the audit has checks of its own between them, and names the first of all.
    """

    text_fault: str | None = None
    seq: int = 0
    at: int = 0
    prev: str = ""
    hash: str = ""
    version: int = 1
    is_signed: bool = False
    # A dealt hand is large, so unless it is voided later, only `table`, `hand` and `seats` are kept of it.
    event: Event | None = None
    table: str | None = None
    hand: int = 0
    # Each player's id, name and Fantasyland, and the Fantasyland that each earned.
    seats: list[tuple[str, str, int]] = []
    earned: tuple[int, ...] = ()
    deal_fault: str | None = None
    score_fault: str | None = None
    stored_fault: str | None = None


class Contents(NamedTuple):
    """What a record that holds says."""

    body: Body
    entries: list[Entry]


class RecordChecker(Struct, frozen=True):
    """What an audit knows of a club before it reads a record."""

    club: str
    public_key: str
    players: frozenset[str]
    voided: frozenset[int]

    def check(self, records: Iterable[StoredRecord]) -> tuple[list[CheckedRecord], list[Contents]]:
        """The records up to the first with a fault, and the contents of those before it.

        Each step is done for all the records before the next begins, which keeps it in the processor's cache.
        """
        signed: list[tuple[StoredRecord, CheckedRecord, Body]] = []
        unsigned = []
        for stored in records:
            checked, body = self._read(stored)
            if not body:
                unsigned.append(checked)
                break
            signed.append((stored, checked, body))
        for _, checked, body in signed:
            if isinstance(body.event, HandPlayed):
                checked.deal_fault = _deal_fault(body.event)
        for _, checked, body in signed:
            if isinstance(body.event, Scored) and not checked.deal_fault:
                checked.score_fault, checked.earned = _score(body.event)
        found: list[CheckedRecord] = []
        contents: list[Contents] = []
        for stored, checked, body in signed:
            found.append(checked)
            try:
                entries = entries_of(body.event)
            except _UNREADABLE as error:
                checked.deal_fault = _cause_of(error)
                return found, contents
            checked.stored_fault = self._entries_fault(entries, stored.entries)
            if checked.deal_fault or checked.score_fault or checked.stored_fault:
                return found, contents
            contents.append(Contents(body, entries))
        return found + unsigned, contents

    def _read(self, stored: StoredRecord) -> tuple[CheckedRecord, Body | None]:
        """There is a body only if the club signed it."""
        text, digest, signature, _ = stored
        if text is None:
            return CheckedRecord("it cannot be read"), None
        try:
            body = unseal(text, digest, signature).body
        except _UNREADABLE as error:
            return CheckedRecord(_cause_of(error)), None
        if sha256(text).hexdigest() != digest:
            return CheckedRecord("it was changed after it was signed"), None
        checked = CheckedRecord(None, body.seq, body.at, body.prev, digest, body.version)
        message = signed_message(self.club, body.seq, digest)
        if body.club != self.club or not is_signed(self.public_key, message, signature):
            return checked, None
        checked.is_signed, event = True, body.event
        if isinstance(event, Scored):
            checked.seats = [(entrant.player, entrant.name, entrant.carry) for entrant in event.players]
        if isinstance(event, HandPlayed):
            checked.table, checked.hand = event.table, event.hand
        if not isinstance(event, HandPlayed) or body.seq in self.voided:
            checked.event = event
        return checked, body

    def _entries_fault(self, entries: list[Entry], stored: list[Entry] | None) -> str | None:
        # Stores keep entries in this order, and sorting is quicker than making two sets.
        if stored != sorted(entries, key=_BY_PAIR) and (
            stored is None or len(stored) != len(entries) or set(stored) != set(entries)
        ):
            return "its ledger entries differ from its signed result"
        # Standings are drawn from the list of players, so the points of anyone not on it would vanish.
        return None if self.players.issuperset([entry.player for entry in entries]) else STRANGER


def is_signed(public_key: str, message: bytes, signature: str) -> bool:
    try:
        key_of(public_key).verify(bytes.fromhex(signature), message)
    except (InvalidSignature, ValueError):
        return False
    return True


@lru_cache(maxsize=1)
def key_of(public_key: str) -> Ed25519PublicKey:
    return Ed25519PublicKey.from_public_bytes(bytes.fromhex(public_key))


def totals_of(records: Iterable[Contents]) -> list[Entry]:
    """Their entries added up by player and opponent, a column at a time, which is quicker than `Totals`."""
    by_pair: defaultdict[tuple[str, str], list[tuple[Any, ...]]] = defaultdict(list)
    for record in records:
        for entry in record.entries:
            by_pair[entry.player, entry.opponent].append(astuple(entry))
    totals = []
    for pair, rows in by_pair.items():
        _, _, *figures = zip(*rows, strict=True)
        totals.append(Entry(*pair, *map(sum, figures)))
    return totals


def _deal_fault(event: HandPlayed) -> str | None:
    try:
        dealt = event.replayed().showdown()
    except _UNREADABLE as error:
        return _cause_of(error)
    return None if dealt == event.deal else "its boards are not the ones that its shuffle deals"


def _score(event: Scored) -> tuple[str | None, tuple[int, ...]]:
    """What is wrong with a hand's points, and the Fantasyland that each seat earned."""
    earned: tuple[int, ...] = ()
    try:
        if isinstance(event.rules, Taiwanese):
            pairs = event.rules.pairs_of(event.deal)
        else:
            result = event.rules.score(event.deal)
            pairs, earned = result.pairs, result.carry
    except _UNREADABLE as error:
        return _cause_of(error), ()
    return None if pairs == event.pairs else "its points are not what its cards score", earned


def _cause_of(error: Exception) -> str:
    if isinstance(error, RulesError):
        return f"its cards do not follow from the shuffle and the rules ({error})"
    return f"it cannot be read ({error})"
