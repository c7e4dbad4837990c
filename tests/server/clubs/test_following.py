"""A follower who asks for changes always ends with the view that the others are sent whole."""

import asyncio

from tests.support import eventually, hang_up, latest
from twinboard.server.net.broadcast import SOCKETS_A_TURN


def view_of(follower):
    view = None
    for frame in follower.frames:
        if frame["type"] == "club":
            view = frame
        elif frame["type"] == "club_change":
            players = {each["player"]: each for each in view["players"] + frame["players"]}
            tables = {each["table"]: each for each in view["tables"] + frame["tables"]}
            still_open = [each for table, each in tables.items() if table not in frame["closed"]]
            view = {**view, **(frame["facts"] or {}), "players": list(players.values()), "tables": still_open}
    return view


def kinds(client):
    return [frame["type"] for frame in client.frames if frame["type"].startswith("club")]


async def test_changes_add_up_to_the_whole_view(hall):
    party = await hall.party(3)
    mei, ben, ana = party.players
    page = await hall.again(mei)
    await page.request("follow", changes=True)
    guest = (await mei.request("add_player", name="Raj"))["player"]
    spare = await mei.open_table()
    for step in [
        lambda: hall.friend(mei, "Kim"),
        party.play,
        lambda: ben.request("rename", name="Benjamin"),
        lambda: mei.request("set_deputy", player=ben.player, deputy=True),
        lambda: mei.request("merge", player=guest, into=ben.player, reason="One person"),
        lambda: mei.request("merge", player=guest, into=None, reason="Two after all"),
        lambda: mei.request("close_table", table=spare),
        lambda: mei.request("close_period", name="Spring"),
        lambda: mei.request("set_zone", zone="Asia/Taipei"),
        lambda: hang_up(hall, ben),
        lambda: mei.request("remove", player=ana.player),
        lambda: mei.request("rename_club", name="Fridays"),
    ]:
        before = view_of(page)
        await step()
        await mei.request("follow")
        whole = await latest(mei, "club")
        await page.request("ping")
        assert view_of(page) == whole
        assert whole != before or step == party.play
    assert kinds(page).count("club") == 1
    assert [(each["name"], each["online"], each["deputy"], each["removed"]) for each in whole["players"]] == [
        ("Mei", True, False, False),
        ("Benjamin", False, True, False),
        ("Ana", False, False, True),
        ("Raj", False, False, False),
        ("Kim", True, False, False),
    ]


async def test_an_arrival_sends_one_player_and_a_second_socket_nothing(hall):
    mei = await hall.host()
    await mei.request("follow", changes=True)
    ben = await hall.friend(mei, "Ben")
    change = await latest(mei, "club_change")
    assert ([each["name"] for each in change["players"]], change["facts"]) == (["Ben"], None)
    await hang_up(hall, await hall.again(ben))
    await mei.request("follow", changes=True)
    await mei.request("ping")
    assert kinds(mei) == ["club", "club_change", "club"]


async def test_changes_that_cancel_out_are_not_sent(hall):
    mei = await hall.host()
    await hall.friend(mei, "Ben")
    await mei.request("follow", changes=True)
    await mei.request("ping")
    club = hall.club_of(mei)
    (ben,) = (peer for peer in club.peers if peer.player != mei.player)
    club.dismiss(ben)
    club.admit(ben, ben.device)
    await mei.request("ping")
    assert kinds(mei) == ["club"]


async def test_a_crowd_that_arrives_at_once_ends_with_one_view(hall):
    host, size = await hall.host(), 2 * SOCKETS_A_TURN + 3

    async def arrive(number):
        friend = await hall.friend(host, f"Friend {number}")
        await friend.request("follow", changes=number % 5 > 0)
        return friend

    crowd = await asyncio.gather(*map(arrive, range(size)))
    await hang_up(hall, *crowd[:2])
    await host.request("rename_club", name="Crowded")
    await eventually(lambda: all((view_of(friend) or {}).get("name") == "Crowded" for friend in crowd[2:]))
    first, *others = map(view_of, crowd[2:])
    assert all(view == first for view in others)
    assert (len(first["players"]), sum(each["online"] for each in first["players"])) == (size + 1, size - 1)
