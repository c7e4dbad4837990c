import pytest

from tests.support import eventually, refused, twinboard
from twinboard.server import clock
from twinboard.server.clubs.names import Roster
from twinboard.storage.clubs import Player


async def club_view(client):
    await client.request("follow")
    await client.request("ping")
    return [frame for frame in client.frames if frame["type"] == "club"][-1]


@pytest.mark.parametrize(
    ("taken", "wanted", "given"),
    [
        ("Mei", "  Ben \n Lee ", "Ben Lee"),
        ("Mei", "Mei", "Mei 2"),
        ("Mei", "MEI", "MEI 2"),
        ("Mei", "Меі", "Меі 2"),
        ("Mei", "Ｍｅｉ", "Ｍｅｉ 2"),
        ("Mei", "Me\u200bi", "Me\u200bi 2"),
        ("Ian", "lan", "lan 2"),
        ("José", "Jose\u0301", "José 2"),
        ("José", "Jose", "Jose"),
        ("美玲", "美鈴", "美鈴"),
        ("Mei", "\u202eليلى\x1b", "ليلى"),
    ],
)
def test_names_are_tidied_and_look_alikes_are_numbered(taken, wanted, given):
    assert Roster([Player("id", taken, 0)]).distinct_name(wanted) == given


@pytest.mark.parametrize("name", ["", " \t", "\u200b\u3164", "x" * 41])
def test_a_blank_or_long_name_is_refused(name):
    with refused("bad_name"):
        Roster().distinct_name(name)


async def test_a_rename_shows_at_the_table_and_keeps_the_ledger_line(hall):
    party = await hall.party(2)
    result = await party.play()
    mei, ben = party.players
    with refused("host_only"):
        await ben.request("rename", player=mei.player, name="Loser")
    await ben.request("rename", name="Benjamin")
    await party.see(lambda view: view.seats[1].name == "Benjamin")
    assert ("Benjamin", result.players[1].net) in [(line.name, line.net) for line in await mei.standings()]


async def test_a_device_link_works_once_and_expires(hall, monkeypatch):
    host = await hall.host()
    first, second = [(await host.request("link_device"))["code"] for _ in range(2)]
    assert (await (await hall.stranger(host.club)).request("claim", code=first))["player"] == host.player
    assert (await club_view(host))["notices"] == []
    stranger = await hall.stranger(host.club)
    with refused("bad_link"):
        await stranger.request("claim", code=first)
    with refused("bad_link"):
        await stranger.request("claim", code=second[:-30] + "x" + second[-29:] + "x")
    tomorrow = clock.now() + 25 * 3_600_000
    monkeypatch.setattr(clock, "now", lambda: tomorrow)
    with refused("bad_link"):
        await stranger.request("claim", code=second)


async def test_the_club_is_told_when_the_host_or_the_console_issues_a_link(hall):
    host = await hall.host()
    ben = await hall.friend(host, "Ben")
    with refused("host_only"):
        await ben.request("link_device", player=host.player)
    await host.request("link_device", player=ben.player)
    code = twinboard("recover", *hall.flags).stdout.split("/")[-1].strip()
    assert (await (await hall.stranger(host.club)).request("claim", code=code))["player"] == host.player
    notices = [(n["kind"], n["actor"], n["player"]) for n in (await club_view(ben))["notices"]]
    assert notices == [("link", host.player, ben.player), ("link", None, host.player)]


async def test_removal_revokes_tokens_links_and_the_invite_but_settles_the_hand(hall):
    party = await hall.party(2)
    mei, ben = party.players
    code = (await ben.request("link_device"))["code"]
    await party.deal()
    await party.commit(mei)
    await mei.request("remove", player=ben.player)
    await eventually(lambda: ben.socket.close_code == 4001)
    assert len((await mei.until(party.table, lambda view: view.result)).seats) == 1
    assert len(await mei.standings()) == 2
    with refused("bad_token"):
        await hall.again(ben)
    with refused("bad_invite"):
        await hall.friend(ben, "Ben again")
    with refused("unknown_player"):
        await (await hall.stranger(mei.club)).request("claim", code=code)


async def test_hosting_passes_on_and_survives_a_restart(hall):
    mei = await hall.host()
    ben = await hall.friend(mei, "Ben")
    with refused("is_host"):
        await mei.request("remove", player=mei.player)
    await mei.request("make_host", player=ben.player)
    await hall.restart()
    with refused("host_only"):
        await (await hall.again(mei)).request("rotate_invite")
    assert (await (await hall.again(ben)).request("rotate_invite"))["invite"] != mei.invite


async def test_a_new_invite_disconnects_shared_screens_and_no_players(hall):
    host = await hall.host()
    screen = await hall.stranger(host.club)
    await screen.request("screen", invite=host.invite)
    with refused("members_only"):
        await screen.open_table()
    await host.request("rotate_invite")
    await eventually(lambda: screen.socket.close_code == 4001)
    assert (await club_view(host))["players"][0]["online"]


async def test_a_table_closes_between_hands_and_stays_closed(hall):
    party = await hall.party(2)
    await party.deal()
    with refused("hand_in_play"):
        await party.host.request("close_table", table=party.table)
    for player in party.players:
        await party.host.request("unseat", table=party.table, player=player.player)
    await party.host.request("close_table", table=party.table)
    await party.see(lambda view: view.closed)
    await hall.restart()
    host = await hall.again(party.host)
    assert (await club_view(host))["tables"] == []
    assert (await host.request("result", table=party.table, hand=1))["result"]["hand"] == 1
