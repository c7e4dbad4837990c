import asyncio

import pytest
import websockets

from tests.databases import contents, sql
from tests.support import as_dealt, eventually, refused
from twinboard.engine import Rows
from twinboard.server.client import connect
from twinboard.server.protocol import limits


@pytest.mark.parametrize(
    ("frame", "request_id", "code"),
    [
        ("{not json", None, "bad_json"),
        ("", None, "bad_json"),
        ("[1, 2]", None, "bad_json"),
        (b"\xff\x00", None, "bad_json"),
        ('{"id": 91, "type": "ping", "x": ' + "[" * 30_000, None, "bad_json"),
        ('{"id": 91, "type": "ping", "x": ' + "[" * 20 + "]" * 20 + "}", 91, "bad_json"),
        ('{"type": "rename", "name": "\\ud800", "id": 91}', 91, "bad_json"),
        ('{"id": 91, "type": "sit", "x": "\\\\", "y": "\\"' + "[" * 20 + '"}', 91, "bad_request"),
        ('{"type": "ping"}', None, "bad_request"),
        ('{"id": true, "type": "ping"}', None, "bad_request"),
        ('{"id": 91, "type": "dance"}', 91, "unknown_type"),
        ('{"id": 91, "type": ["sit"]}', 91, "unknown_type"),
        ('{"id": 91, "type": "sit"}', 91, "bad_request"),
        ('{"id": 91, "type": "move", "table": "x", "hand": 1, "top": "As"}', 91, "bad_request"),
        ('{"id": 91, "type": "result", "table": "x", "hand": 99999999999999999999}', 91, "bad_request"),
        ('{"id": 91, "type": "open_table", "game": "holdem"}', 91, "unknown_game"),
        ('{"id": 91, "type": "open_table", "timer": -1}', 91, "bad_request"),
        ('{"id": 91, "type": "sit", "table": "nowhere"}', 91, "unknown_table"),
        ('{"id": 91, "type": "create", "name": "Mei"}', 91, "signed_in"),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_a_bad_frame_gets_one_coded_error_and_the_socket_lives(hall, frame, request_id, code):
    host = await hall.host()
    host.frames.clear()
    await host.socket.send(frame)
    await host.request("ping")
    error, _ = host.frames
    assert (error["type"], error["id"], error["code"]) == ("error", request_id, code)
    assert error["message"]


async def test_bad_moves_change_nothing_and_disturb_nobody(hall):
    party = await hall.party(6)
    await party.play()
    mine, theirs, *_ = (view.cards for view in await party.deal())
    mei, ben, *_ = party.players
    await party.commit(ben)
    seventh = await hall.friend(mei, "Zoe")
    await party.see(lambda view: view.seats[1].committed)
    saved, heard = sql(hall.data, "SELECT * FROM tables"), len(party.players[2].frames)

    for player, hand, rows, code in [
        (mei, 2, as_dealt(theirs), "card_not_held"),
        (mei, 2, as_dealt(("\x1b[2J", *mine[1:])), "card_not_held"),
        (mei, 2, as_dealt((mine[1], *mine[1:])), "duplicate_card"),
        (mei, 2, Rows(mine[:2], mine[2:3], mine[3:]), "wrong_row_size"),
        (mei, 1, as_dealt(mine), "stale_hand"),
        (mei, 3, as_dealt(mine), "stale_hand"),
        (ben, 2, as_dealt(theirs[::-1]), "already_committed"),
        (seventh, 2, as_dealt(mine), "not_in_hand"),
    ]:
        with refused(code):
            await player.move(party.table, hand, rows)
    with refused("table_full"):
        await seventh.sit(party.table)
    with refused("not_seated"):
        await seventh.ready(party.table)

    await party.players[2].request("ping")
    assert len(party.players[2].frames) == heard + 1
    assert sql(hall.data, "SELECT * FROM tables") == saved


async def test_a_wrong_token_or_invite_lets_nobody_in(hall):
    host, elsewhere = await hall.host(), await hall.host()
    stranger = await hall.stranger(host.club)
    for kind, fields, code in [
        ("resume", {"token": "guess"}, "bad_token"),
        ("resume", {"token": elsewhere.token}, "bad_token"),
        ("join", {"name": "Eve", "invite": "猜"}, "bad_invite"),
        ("join", {"name": "Eve", "invite": elsewhere.invite}, "bad_invite"),
        ("screen", {"invite": ""}, "bad_invite"),
        ("claim", {"code": "a.b.c"}, "bad_link"),
        ("create", {"name": "Eve"}, "club_exists"),
        ("standings", {}, "not_signed_in"),
    ]:
        with refused(code):
            await stranger.request(kind, **fields)
    with refused("unknown_club"):
        await (await hall.stranger()).join("Eve", host.invite)
    assert sql(hall.data, "SELECT count(*) FROM players") == [(2,)]


async def test_two_founders_of_one_club_cannot_both_win(hall):
    first = await hall.stranger()
    second = await hall.stranger(first.club)
    outcomes = await asyncio.gather(first.create("Mei"), second.create("Ben"), return_exceptions=True)
    assert {outcome and outcome.code for outcome in outcomes} == {None, "club_exists"}


async def test_tokens_are_stored_only_as_hashes(hall):
    host = await hall.host()
    stored = str(contents(hall.data))
    assert (host.invite in stored, host.token in stored) == (True, False)


@pytest.mark.parametrize(
    ("club", "origin", "status"), [("short", None, 404), (None, "http://elsewhere.test", 403)]
)
async def test_a_bad_club_id_or_a_foreign_page_cannot_connect(hall, club, origin, status):
    with pytest.raises(websockets.InvalidStatus) as caught:
        async with connect(hall.url, club, origin=origin):
            pass
    assert caught.value.response.status_code == status


async def test_a_flood_is_refused_unless_limits_are_lifted(hall):
    async def flood():
        client = await hall.stranger()
        # Enough to be refused, and too few to be dropped, which could discard the refusals unread.
        count = limits.REQUESTS_IN_BURST + limits.REFUSALS_BEFORE_DROP - 1
        pings = (client.request("ping") for _ in range(count))
        return {
            getattr(reply, "code", "ok") for reply in await asyncio.gather(*pings, return_exceptions=True)
        }

    assert await flood() == {"ok"}
    await hall.restart(rate_limits=True)
    assert await flood() == {"ok", "rate_limited"}


@pytest.mark.parametrize("size", [2, 125, 126, 65_535, 65_536, 300_000])
async def test_a_frame_of_any_size_arrives_whole(hall, size):
    host = await hall.host()
    (peer,) = hall.app.registry.slots[host.club].club.peers
    received = []
    host._receive = received.append
    peer.reply(b'"' + b"r" * (size - 2) + b'"')
    peer.send(b'"' + b"s" * (size - 2) + b'"')
    await eventually(lambda: len(received) == 2)
    assert received == ["r" * (size - 2), "s" * (size - 2)]
