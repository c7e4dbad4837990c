"""A request that gives a token can be sent again after its reply was lost."""

import asyncio

import pytest

from tests.databases import sql
from tests.support import refused
from twinboard.server.protocol import limits

TOKEN = "picked-by-the-sender-0123456789abcdef"


@pytest.fixture(params=["create", "join", "guest", "claim"])
async def enrolment(request, hall):
    """A club's id, and a request's type and fields."""
    if request.param == "create":
        return "a-club-that-is-new", "create", {"name": "Ana"}
    host = await hall.host()
    if request.param == "join":
        return host.club, "join", {"name": "Ana", "invite": host.invite}
    guest = (await host.request("add_player", name="Ana"))["player"]
    if request.param == "guest":
        return host.club, "join", {"name": "", "invite": host.invite, "guest": guest}
    return host.club, "claim", {"code": (await host.request("link_device", player=guest))["code"]}


async def test_a_repeat_gives_the_same_player_at_once_later_and_after_a_restart(hall, enrolment, monkeypatch):
    club, kind, fields = enrolment

    async def send(client):
        return {**await client.request(kind, **fields, new_token=TOKEN), "id": None}

    racers = [await hall.stranger(club) for _ in range(2)]
    replies = [*await asyncio.gather(*map(send, racers)), await send(racers[0])]
    for allowance in ("new players", "new clubs"):
        monkeypatch.setitem(limits.AN_ADDRESS, allowance, (0, 0))
    await hall.restart(rate_limits=True)
    replies.append(await send(await hall.stranger(club)))

    assert replies == replies[:1] * 4
    assert replies[0]["token"] == TOKEN
    assert sql(hall.data, "SELECT name FROM players WHERE name LIKE 'Ana%'") == [("Ana",)]
    assert (await (await hall.stranger(club)).request("resume", token=TOKEN))["player"] == replies[0][
        "player"
    ]


async def test_another_token_is_no_repeat(hall):
    host, other = await hall.stranger(), TOKEN.upper()
    await host.create("Mei", new_token=TOKEN)
    stranger = await hall.stranger(host.club)
    with refused("club_exists"):
        await stranger.create("Mei", new_token=other)
    with refused("signed_in"):
        await host.join("Mei", host.invite, new_token=other)
    await stranger.join("Mei", host.invite, new_token=other)
    assert stranger.player != host.player
    with refused("signed_in"):
        await stranger.join("Mei", host.invite, new_token=TOKEN)


async def test_a_token_must_be_long_and_new(hall):
    await (await hall.stranger()).create("Mei", new_token=TOKEN)
    for token in ("short", TOKEN):
        with refused("bad_request"):
            await (await hall.stranger()).create("Ben", new_token=token)


async def test_a_removed_player_cannot_come_back_by_repeating_their_join(hall):
    host = await hall.host()
    ben = await hall.stranger(host.club)
    await ben.join("Ben", host.invite, new_token=TOKEN)
    await host.request("remove", player=ben.player)
    with refused("bad_invite"):
        await (await hall.stranger(host.club)).join("Ben", host.invite, new_token=TOKEN)
