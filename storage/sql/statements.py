"""Each of the store's writes as SQL."""

from typing import assert_never

import msgspec
from msgspec.structs import astuple

from twinboard.storage import store
from twinboard.storage.clubs import Subscription
from twinboard.storage.sql.clubs import DEVICE_COLUMNS
from twinboard.storage.sql.database import Statement
from twinboard.storage.sql.ledger import statements_for

_SAVE_PLAYER = (
    "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (club, id) DO UPDATE SET name = excluded.name, removed = excluded.removed, guest = excluded.guest"
)
_SAVE_TABLE = (
    "INSERT INTO tables (club, id, closed, due, state) VALUES (?, ?, ?, ?, ?)"
    " ON CONFLICT (club, id) DO UPDATE SET closed = excluded.closed, due = excluded.due, state = excluded.state"
)
_ADD_DEPUTY = "INSERT INTO deputies VALUES (?, ?) ON CONFLICT DO NOTHING"
_DROP_DEPUTY = "DELETE FROM deputies WHERE club = ? AND player = ?"
_SAVE_PASSPHRASE = (
    "INSERT INTO passphrases VALUES (?, ?, ?, ?)"
    " ON CONFLICT (club, player) DO UPDATE SET hash = excluded.hash, set_at = excluded.set_at"
)
_ADD_DEVICE = f"INSERT INTO devices (club, {DEVICE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
_SAVE_SUBSCRIPTION = "UPDATE devices SET subscription = ? WHERE club = ? AND token_hash = ?"
_SIGN_OUT = "UPDATE devices SET signed_out = true, subscription = NULL WHERE club = ?"
_UPDATE_CLUB = "UPDATE clubs SET name = ?, host = ?, invite = ? WHERE id = ?"
_SAVE_CALENDAR = (
    "INSERT INTO calendars VALUES (?, ?) ON CONFLICT (club) DO UPDATE SET calendar = excluded.calendar"
)
_ADD_NOTICE = "INSERT INTO notices (club, at, kind, actor, player) VALUES (?, ?, ?, ?, ?)"
_SAVE_REVIEW = (
    "INSERT INTO reviews VALUES (?, ?, ?) ON CONFLICT (club, seq) DO UPDATE SET review = excluded.review"
)
_ADD_SKILL = "INSERT INTO skill VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


def statements_of(club: str, write: store.Write) -> list[Statement]:
    match write:
        case store.SaveTable(table):
            return [Statement(_SAVE_TABLE, (club, table.id, table.closed, table.due, table.state))]
        case store.AppendRecord(record):
            return statements_for(record)
        case store.AddClub(row):
            return [Statement("INSERT INTO clubs VALUES (?, ?, ?, ?, ?, ?)", astuple(row))]
        case store.UpdateClub(row):
            return [Statement(_UPDATE_CLUB, (row.name, row.host, row.invite, club))]
        case store.SaveCalendar(calendar):
            return [Statement(_SAVE_CALENDAR, (club, msgspec.json.encode(calendar)))]
        case store.SavePlayer(player):
            return [Statement(_SAVE_PLAYER, (club, *astuple(player)))]
        case store.SaveDeputy(player_id, deputy):
            return [Statement(_ADD_DEPUTY if deputy else _DROP_DEPUTY, (club, player_id))]
        case store.SavePassphrase(player_id, passphrase):
            if passphrase:
                return [Statement(_SAVE_PASSPHRASE, (club, player_id, *astuple(passphrase)))]
            return [Statement("DELETE FROM passphrases WHERE club = ? AND player = ?", (club, player_id))]
        case store.AddDevice(device):
            *fields, subscription = astuple(device)
            return [Statement(_ADD_DEVICE, (club, *fields, _as_json(subscription)))]
        case store.SaveSubscription(token_hash, subscription):
            return [Statement(_SAVE_SUBSCRIPTION, (_as_json(subscription), club, token_hash))]
        case store.SignOutDevice(token_hash):
            return [Statement(f"{_SIGN_OUT} AND token_hash = ?", (club, token_hash))]
        case store.SignOutDevicesSince(player_id, added):
            return [Statement(f"{_SIGN_OUT} AND player = ? AND added >= ?", (club, player_id, added))]
        case store.AddNotice(notice):
            return [Statement(_ADD_NOTICE, (club, *astuple(notice)))]
        case store.SaveReview(seq, review, skill):
            return [
                Statement(_SAVE_REVIEW, (club, seq, review)),
                Statement("DELETE FROM skill WHERE club = ? AND seq = ?", (club, seq)),
                *(Statement(_ADD_SKILL, (club, seq, *row)) for row in skill),
            ]
        case _:
            assert_never(write)


def _as_json(subscription: Subscription | None) -> bytes | None:
    return msgspec.json.encode(subscription) if subscription else None
