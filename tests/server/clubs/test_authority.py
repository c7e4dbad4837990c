"""Authority ends when it should."""

import asyncio

import pytest

from tests.databases import tamper
from tests.engine.test_notation import TEXT
from tests.support import refused, twinboard
from twinboard.server import clock
from twinboard.server.clubs import device_links
from twinboard.server.protocol import limits


@pytest.fixture
async def pair(hall):
    mei = await hall.host()
    return mei, await hall.friend(mei, "Ben")


async def claim(hall, member, code):
    return (await (await hall.stranger(member.club)).request("claim", code=code))["player"]


@pytest.mark.parametrize("then", ["removed", "host again"])
async def test_a_hosts_link_for_someone_else_dies_when_the_host_changes(hall, pair, then):
    mei, ben = pair
    hosts_code = (await mei.request("link_device", player=ben.player))["code"]
    own_code = (await ben.request("link_device"))["code"]
    await mei.request("make_host", player=ben.player)
    await ben.request("remove" if then == "removed" else "make_host", player=mei.player)
    with refused("bad_link"):
        await claim(hall, ben, hosts_code)
    assert await claim(hall, ben, own_code) == ben.player


async def test_a_link_that_does_not_name_its_issuer_works_until_the_host_changes(hall, pair):
    mei, ben = pair
    club, expires = hall.club_of(mei).members.club, clock.now() // 1000 + 24 * 3600
    claims = [f"{ben.player}.{expires}.{nonce}.0" for nonce in ("first", "second")]
    first, second = (f"{each}.{device_links._tag(club, each)}" for each in claims)
    assert await claim(hall, ben, first) == ben.player
    await mei.request("make_host", player=ben.player)
    with refused("bad_link"):
        await claim(hall, ben, second)


async def test_a_guest_cannot_be_made_host_until_they_have_a_device(hall, pair):
    mei, _ = pair
    guest = (await mei.request("add_player", name="Ana"))["player"]
    with refused("no_device"):
        await mei.request("make_host", player=guest)
    await claim(hall, mei, (await mei.request("link_device", player=guest))["code"])
    await mei.request("make_host", player=guest)


async def test_a_guest_who_is_already_host_is_signed_in_by_the_console_and_not_by_the_invite(hall, pair):
    mei, _ = pair
    guest = (await mei.request("add_player", name="Ana"))["player"]
    await hall.stop()
    tamper(hall.data, f"UPDATE clubs SET host = '{guest}'")
    await hall.start()
    with refused("is_host"):
        await (await hall.stranger(mei.club)).request("join", name="", invite=mei.invite, guest=guest)
    assert await claim(hall, mei, twinboard("recover", *hall.flags).stdout.split("/")[-1].strip()) == guest


async def test_a_guest_line_that_was_merged_into_a_member_cannot_be_taken_over(hall, pair):
    mei, ben = pair
    guest = (await mei.request("add_player", name="Benny"))["player"]
    await mei.request("merge", player=guest, into=ben.player, reason="One person")
    with refused("not_a_guest"):
        await (await hall.stranger(mei.club)).request("join", name="", invite=mei.invite, guest=guest)


async def test_a_guest_line_can_be_taken_over_only_while_no_member_is_merged_into_it(hall, pair):
    mei, ben = pair
    guest, other = [(await mei.request("add_player", name=name))["player"] for name in ("Benjamin", "Benny")]
    await mei.request("merge", player=other, into=guest, reason="One person")
    await mei.request("merge", player=ben.player, into=other, reason="One person")
    stranger = await hall.stranger(mei.club)
    with refused("not_a_guest"):
        await stranger.request("join", name="", invite=mei.invite, guest=guest)
    await mei.request("merge", player=ben.player, into=None, reason="Two people")
    assert (await stranger.request("join", name="", invite=mei.invite, guest=guest))["player"] == guest


async def test_a_correction_is_not_recorded_after_its_maker_has_handed_over(hall, pair):
    mei, ben = pair
    other_tab, between = await hall.again(mei), {"player": mei.player, "opponent": ben.player}
    await asyncio.gather(
        mei.request("make_host", player=ben.player),
        other_tab.request("adjust", **between, points=5, reason="Tea"),
        return_exceptions=True,
    )
    assert hall.club_of(mei).members.notices[-1].kind == "host"


@pytest.mark.parametrize("dealt", [False, True], ids=["booked", "dealt"])
async def test_only_the_host_brings_back_a_voided_hand_once_and_the_records_link(hall, dealt):
    party = await hall.party(2)
    mei, ben = party.players
    await (party.play() if dealt else ben.request("book", text=TEXT))
    text, standings = (await ben.request("record", seq=1))["text"], await ben.standings()
    await mei.request("void", seq=1, reason="Misdeal")
    await hall.restart()
    mei, ben = (await hall.reseat(party)).players
    with refused("host_only"):
        await ben.request("book", text=text)

    replies = [await client.request("book", text=text) for client in (mei, mei, ben)]
    assert [(reply["seq"], reply["new"]) for reply in replies] == [(3, True), (3, False), (3, False)]
    assert await ben.standings() == standings
    assert (await ben.request("record", seq=1))["restored_by"] == 3
    assert (await ben.request("record", seq=3))["record"]["details"]["restores"] == 1
    assert hall.club_of(mei).members.notices[-1].kind == "restore"

    await mei.request("void", seq=3, reason="A misdeal after all")
    await mei.request("book", text=text)
    assert [(await ben.request("record", seq=seq))["restored_by"] for seq in (1, 3, 5)] == [3, 5, None]
    assert twinboard("verify", *hall.flags).returncode == 0


async def test_every_way_of_adding_players_spends_one_allowance(hall, monkeypatch):
    monkeypatch.setitem(limits.AN_ADDRESS, "new players", (0, 3))
    await hall.restart(rate_limits=True)
    mei = await hall.host()
    await hall.friend(mei, "Ben")
    await mei.request("add_player", name="Ana")
    with refused("rate_limited"):
        await mei.request("book", text=TEXT.replace("Mei", "Raj").replace("Ben", "Kim"), add=True)
    await mei.request("book", text=TEXT.replace("Ben", "Kim"), add=True)
    with refused("rate_limited"):
        await mei.request("add_player", name="Lou")
    with refused("rate_limited"):
        nets = [{"name": "Mei", "points": 1}, {"name": "Lou", "points": -1}]
        await mei.request("enter_results", night="2025-03-07", nets=nets, key="key")
    assert len(await mei.standings()) == 4


async def test_removed_players_and_bots_take_no_place_in_a_full_club(hall, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_IN_CLUB", 2)
    party = await hall.party(1)
    guest = (await party.host.request("add_player", name="Ana"))["player"]
    with refused("club_full"):
        await party.host.request("add_player", name="Raj")
    await party.host.request("remove", player=guest)
    await party.host.request("add_bot", table=party.table)
    await party.host.request("add_player", name="Raj")
