"""A club's ledger as a file: JSON Lines to verify, or CSV for a spreadsheet.

A file is written in pieces, so that the command line and the browser get the same bytes and neither holds it all.
"""

import csv
import io
import re
from datetime import UTC, datetime
from typing import Literal, TypeAlias

import msgspec
from msgspec import Raw, Struct

from twinboard.storage import clubs
from twinboard.storage.clubs import ClubRow, Player
from twinboard.storage.database import Reader
from twinboard.storage.events import Correction, Entry, HandPlayed, Scored, Void
from twinboard.storage.identities import Identities
from twinboard.storage.ledger import read_kind, read_records
from twinboard.storage.records import Record, public_key_of
from twinboard.storage.totals import Span, entries_over, totals_at

Format: TypeAlias = Literal["csv", "jsonl"]
FORMAT_VERSION = 1
PIECE = 40
_COLUMNS = (
    "record,time_utc,kind,game,table,hand,player,opponent,"
    "points,top,middle,bottom,reason,voids,player_id,opponent_id"
)


class Header(Struct, frozen=True, tag="club"):
    """`voided` tells a reader which records to keep in mind, so that one pass is enough."""

    format: int
    club: str
    name: str
    public_key: str
    records: int
    players: list[Player]
    voided: list[int]


class RecordLine(Struct, frozen=True, tag="record"):
    body: Raw
    hash: str
    signature: str
    entries: list[Entry]


class Footer(Struct, frozen=True, tag="totals"):
    totals: list[Entry]


async def header_of(db: Reader, club: ClubRow, through: int) -> Header:
    voids = [record.body for record in await read_kind(db, club.id, "void") if record.body.seq <= through]
    voided = [body.event.target for body in voids if isinstance(body.event, Void)]
    players = list((await clubs.read_players(db, club.id)).values())
    return Header(
        FORMAT_VERSION, club.id, club.name, public_key_of(club.private_key), through, players, voided
    )


async def next_piece(db: Reader, club: ClubRow, form: Format, rest: Span) -> tuple[str, int]:
    """The text for the first records of `rest`, and the number of the last of them."""
    span = Span(rest.after, min(rest.after + PIECE, rest.through))
    records = await read_records(db, club.id, "seq > ? AND seq <= ? ORDER BY seq", *span)
    entries = await entries_over(db, club.id, span)
    if form == "csv":
        # The byte-order mark is how Excel knows that the file is UTF-8.
        start = f"\ufeff{_COLUMNS}\r\n" if span.after == 0 else ""
        return start + await _csv_rows(db, club.id, records, entries), span.through
    lines: list[Header | RecordLine | Footer] = (
        [await header_of(db, club, rest.through)] if span.after == 0 else []
    )
    lines += (
        RecordLine(Raw(r.text), r.receipt.hash, r.receipt.signature, entries.get(r.body.seq, []))
        for r in records
    )
    if span.through == rest.through:
        lines.append(Footer(list(await totals_at(db, club.id, rest.through))))
    return msgspec.json.Encoder().encode_lines(lines).decode(), span.through


async def _csv_rows(db: Reader, club: str, records: list[Record], entries: dict[int, list[Entry]]) -> str:
    players, people = await clubs.read_players(db, club), await Identities.load(db, club)
    names = {player: as_text(players[people.person(player)].name) for player in players}
    out = io.StringIO()
    rows = csv.writer(out)
    for body in (record.body for record in records):
        event = body.event
        time = datetime.fromtimestamp(body.at // 1000, UTC).strftime("%Y-%m-%d %H:%M:%S")
        place = (event.table, event.hand) if isinstance(event, HandPlayed) else ("", "")
        lead = (body.seq, time, event.kind, event.game if isinstance(event, Scored) else "", *place)
        reason = as_text(event.reason) if isinstance(event, Correction) else ""
        rows.writerows(
            (
                *lead,
                names[e.player],
                names[e.opponent],
                e.points,
                e.top,
                e.middle,
                e.bottom,
                reason,
                event.target if isinstance(event, Void) else "",
                e.player,
                e.opponent,
            )
            for e in entries.get(body.seq, [])
        )
    return out.getvalue()


def as_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula, or turn into a number or a date."""
    risky = re.match(r"[=+\-@＝＋－＠]|[\d\s.,:/%$()eE-]*\d[\d\s.,:/%$()eE-]*$|(?i:true|false)$", text)
    # Where the list separator is a semicolon, one inside a name starts a new cell.
    return ("'" if risky else "") + re.sub(r";(?=[\s\"]*[=+\-@])", ";'", text)
