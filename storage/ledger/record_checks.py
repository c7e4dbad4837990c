"""What can be checked of a record without the others. It is nearly all of an audit's work, so any core may do it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import Struct
from msgspec.structs import astuple

from twinboard.engine.deal import Deal
from twinboard.engine.errors import RulesError
from twinboard.engine.games import Rules
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.settlement import Pair
from twinboard.storage.ledger.events import Entry, Event, HandPlayed, Scored, entries_of
from twinboard.storage.ledger.records import Body, signed_message, unseal

STRANGER = "it names someone who is not among the club's players"
_UNREADABLE = (msgspec.DecodeError, ValueError, IndexError, RulesError)


class CheckedRecord(Struct):
    """A record's own faults, and what the audit needs to place it in the chain.

    The faults are kept apart because the audit has checks of its own between them, and names the first of all.
    Nothing is filled in after a fault.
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

    @property
    def holds(self) -> bool:
        return self.is_signed and not (self.deal_fault or self.score_fault or self.stored_fault)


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

    def check(
        self, text: bytes, digest: str, signature: str, stored: Sequence[Entry] | None
    ) -> tuple[CheckedRecord, Contents | None]:
        """`stored` are the entries beside the record, or `None` if they could not be read."""
        try:
            body = unseal(text, digest, signature).body
        except _UNREADABLE as error:
            return CheckedRecord(_cause_of(error)), None
        if sha256(text).hexdigest() != digest:
            return CheckedRecord("it was changed after it was signed"), None
        checked = CheckedRecord(None, body.seq, body.at, body.prev, digest, body.version)
        checked.is_signed = body.club == self.club and is_signed(
            self.public_key, signed_message(self.club, body.seq, digest), signature
        )
        if not checked.is_signed:
            return checked, None
        if not isinstance(body.event, HandPlayed) or body.seq in self.voided:
            checked.event = body.event
        try:
            entries = entries_of(body.event)
            if isinstance(body.event, Scored):
                _check_hand(body.event, checked)
        except _UNREADABLE as error:
            checked.deal_fault = _cause_of(error)
            return checked, None
        checked.stored_fault = self._entries_fault(entries, stored)
        return checked, Contents(body, entries) if checked.holds else None

    def _entries_fault(self, entries: list[Entry], stored: Sequence[Entry] | None) -> str | None:
        if stored is None or len(stored) != len(entries) or set(stored) != set(entries):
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


def _check_hand(event: Scored, checked: CheckedRecord) -> None:
    deal = event.deal
    checked.seats = [(entrant.player, entrant.name, entrant.carry) for entrant in event.players]
    if isinstance(event, HandPlayed):
        checked.table, checked.hand = event.table, event.hand
        if event.replayed().showdown() != deal:
            checked.deal_fault = "its boards are not the ones that its shuffle deals"
            return
    try:
        pairs, checked.earned = _settled(event.rules, deal)
    except _UNREADABLE as error:
        checked.score_fault = _cause_of(error)
    else:
        checked.score_fault = None if pairs == event.pairs else "its points are not what its cards score"


def _settled(rules: Rules, deal: Deal) -> tuple[tuple[Pair, ...], tuple[int, ...]]:
    """The pairs, and the Fantasyland that each seat earned."""
    if isinstance(rules, Taiwanese):
        return rules.pairs_of(deal), ()
    result = rules.score(deal)
    return result.pairs, result.carry


def _cause_of(error: Exception) -> str:
    if isinstance(error, RulesError):
        return f"its cards do not follow from the shuffle and the rules ({error})"
    return f"it cannot be read ({error})"
