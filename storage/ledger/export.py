"""A club's whole ledger as JSON Lines, which anyone can verify.

A file is written in pieces, so that the command line and the browser get the same bytes and neither holds it all.
"""

from collections.abc import Mapping
from datetime import date
from hashlib import sha256
from itertools import groupby

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Raw, Struct
from msgspec.structs import replace

from twinboard.storage.clubs import ClubRow, Player
from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.records import NO_HASH, public_key_of
from twinboard.storage.ledger.timeline import Period, Timeline
from twinboard.storage.ledger.totals import Span
from twinboard.storage.turns import in_turns

FORMAT_VERSION = 1
PIECE = 40


class NightRun(Struct, frozen=True, array_like=True):
    """The night and season of the records after the run before, up to and including `through`."""

    through: int
    night: date
    season: str


class SignedHead(Struct, frozen=True):
    """The club's word that the export ends at this `hash`, and that its ledger had `ledger_records` at the time."""

    ledger_records: int
    hash: str
    signature: str


class Header(Struct, frozen=True, tag="club", omit_defaults=True):
    """`voided` tells a reader which records to keep in mind, so that one pass is enough."""

    format: int
    club: str
    name: str
    public_key: str
    records: int
    players: list[Player]
    voided: list[int]
    head: SignedHead | None = None
    zone: str = ""
    nights: list[NightRun] = []

    def signed_message(self, ledger_records: int, last_hash: str) -> bytes:
        dates = [self.zone, self.nights] if self.zone or self.nights else []
        labels = sha256(msgspec.json.encode([self.name, self.players, self.voided, *dates])).hexdigest()
        return f"twinboard-export-1 {self.club} {self.records} {ledger_records} {last_hash} {labels}".encode()


class RecordLine(Struct, frozen=True, tag="record"):
    """`body` is the exact text that was hashed."""

    body: Raw
    hash: str
    signature: str
    entries: list[Entry]


class Footer(Struct, frozen=True, tag="totals"):
    """The entries, summed by player and opponent."""

    totals: list[Entry]


async def header_of(
    ledger: LedgerReader, club: ClubRow, players: Mapping[str, Player], through: int
) -> Header:
    voided = [*await ledger.voided(through), *await ledger.voided(through, "results_void")]
    public_key = public_key_of(club.private_key)
    return Header(FORMAT_VERSION, club.id, club.name, public_key, through, list(players.values()), voided)


class Exporter:
    """`ledger_records` is how many the ledger has. `players` must have been read after that."""

    def __init__(
        self, timeline: Timeline, club: ClubRow, players: Mapping[str, Player], ledger_records: int
    ) -> None:
        self._timeline = timeline
        self._ledger = timeline.ledger
        self._club = club
        self._players = players
        self._ledger_records = ledger_records

    async def next_piece(self, rest: Span) -> tuple[str, int]:
        """The text for the first records of `rest`, and the number of the last of them."""
        span = Span(rest.after, min(rest.after + PIECE, rest.through))
        records, entries = await self._ledger.records(span), await self._ledger.entries(span)
        lines: list[Header | RecordLine] = []
        if span.after == 0:
            lines.append(await self._signed_header(rest.through))
        for record in records:
            receipt = record.receipt
            lines.append(
                RecordLine(Raw(record.text), receipt.hash, receipt.signature, entries.get(receipt.seq, []))
            )
        texts = [msgspec.json.Encoder().encode_lines(lines).decode()]
        if span.through == rest.through:
            texts += await self._footer(rest.through)
        return "".join(texts), span.through

    async def _footer(self, through: int) -> list[str]:
        """The line of a `Footer`, in parts. A large club's has megabytes."""
        totals = await self._ledger.totals_at(through)
        start, _, end = msgspec.json.encode(Footer([])).decode().partition("[]")
        parts: list[str] = []
        async for entries in in_turns(map(totals.of, totals.players)):
            parts.append(("," if parts else "") + msgspec.json.encode(entries)[1:-1].decode())
        return [f"{start}[", *parts, f"]{end}\n"]

    async def _night_runs(self, through: int) -> list[NightRun]:
        selection, calendar = await self._timeline.select(Period(through=through)), self._timeline.calendar
        return [
            NightRun(list(parts)[-1].span.through, night, calendar.season_of(night).name)
            for night, parts in groupby(selection.parts, key=lambda part: part.night)
        ]

    async def _signed_header(self, through: int) -> Header:
        header = await header_of(self._ledger, self._club, self._players, through)
        header = replace(header, zone=self._timeline.calendar.zone, nights=await self._night_runs(through))
        last_hash = (await self._ledger.hashes([through]))[0] or NO_HASH
        key = Ed25519PrivateKey.from_private_bytes(self._club.private_key)
        signature = key.sign(header.signed_message(self._ledger_records, last_hash)).hex()
        return replace(header, head=SignedHead(self._ledger_records, last_hash, signature))
