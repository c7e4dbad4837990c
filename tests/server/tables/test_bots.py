import pytest

from tests.support import refused, twinboard
from twinboard.engine import commitment
from twinboard.server.tables import bots

pytestmark = pytest.mark.slow


async def add_bots(party, *levels):
    return [
        (await party.host.request("add_bot", table=party.table, level=level))["player"] for level in levels
    ]


@pytest.mark.parametrize("game", ["taiwanese", "taiwanese-jokers"])
async def test_bots_of_every_strength_play_and_add_nothing_to_the_shuffle(hall, game):
    party = await hall.party(1, game=game)
    await add_bots(party, "easy", "medium", "hard", "hard")
    promise = party.host.tables[party.table].commitment
    result = await party.play()
    assert commitment(result.seed) == promise
    assert [(p.name, p.entropy, p.auto) for p in result.players[1:]] == [
        (name, "", False) for name in ("Easy bot", "Medium bot", "Hard bot", "Hard bot 2")
    ]
    assert (await party.play()).hand == 2
    assert twinboard("verify", *hall.flags).returncode == 0


async def test_points_against_bots_are_kept_apart(hall):
    party = await hall.party(2)
    await add_bots(party, "easy")
    friendly, against_bot, _ = (pair.points for pair in (await party.play()).pairs)
    lines = {line.name: (line.net, line.bots) for line in await party.host.standings()}
    assert (set(lines), lines["Mei"]) == ({"Mei", "Ben"}, (friendly, against_bot))
    for with_bots, net, count in [(False, friendly, 2), (True, against_bot, 3)]:
        report = (await party.host.request("report", bots=with_bots))["report"]
        assert len(report["lines"]) == count
        assert [
            (each["net"], each["hands"]) for each in report["lines"] if each["player"] == party.host.player
        ] == [(net, 1)]
        assert (await party.host.request("history", player=party.host.player, bots=with_bots))["records"][0][
            "share"
        ][0] == net


async def test_history_among_friends_leaves_out_hands_alone_with_bots(hall):
    party = await hall.party(2)
    await party.play()
    await add_bots(party, "easy", "easy")
    await party.play()
    await party.players.pop().leave(party.table)
    await party.play()
    await party.host.request("close_period", name="Friday")
    for wanted, seqs in [({}, [4, 3, 2, 1]), ({"bots": False}, [4, 2, 1]), ({"bots": True}, [3, 2])]:
        assert [each["seq"] for each in (await party.host.request("history", **wanted))["records"]] == seqs


async def test_a_friend_takes_a_bots_seat_and_a_bot_is_no_member(hall):
    party = await hall.party(1)
    first, *_ = await add_bots(party, *["easy"] * 5)
    with refused("table_full"):
        await add_bots(party, "easy")
    with refused("unknown_player"):
        await party.host.request("make_host", player=first)
    ben = await hall.friend(party.host, "Ben")
    with refused("not_seated"):
        await ben.request("unseat", table=party.table, player=first)
    assert [seat.name for seat in (await ben.sit(party.table)).seats][-2:] == ["Easy bot 4", "Ben"]


async def test_a_late_bot_plays_a_quick_move_and_bots_alone_deal_nothing(hall, monkeypatch):
    monkeypatch.setattr(bots, "THINKING_SECONDS", 0)
    party = await hall.party(1)
    await add_bots(party, "hard", "hard")
    assert len((await party.play()).pairs) == 3
    await party.host.leave(party.table)
    assert (await party.see(lambda view: len(view.seats) == 2))[0].hand == 1


async def test_a_program_that_joins_as_a_bot_plays_for_itself_and_stays_out_of_the_standings(hall):
    party = await hall.party(2)
    program = await hall.stranger(party.host.club)
    await program.join("High Card", party.host.invite, bot=True)
    await program.sit(party.table)
    party.players.append(program)
    result = await party.play()
    assert [(each.name, each.auto) for each in result.players][2] == ("High Card", False)
    (among_people,) = (pair.points for pair in result.pairs if program.player not in (pair.a, pair.b))
    standings = {line.name: (line.net, line.net + line.bots) for line in await party.host.standings()}
    assert standings == {
        "Mei": (among_people, result.players[0].net),
        "Ben": (-among_people, result.players[1].net),
    }
    with refused("unknown_player"):
        nets = [{"name": "High Card", "points": 1}, {"name": "Mei", "points": -1}]
        await party.host.request("enter_results", night="2026-01-02", nets=nets, key="key")
    for kind, fields in [("make_host", {}), ("set_deputy", {"deputy": True})]:
        with refused("is_bot"):
            await party.host.request(kind, player=program.player, **fields)
    await (await hall.again(program)).request("rename", name="Low Card")
    await party.host.request("remove", player=program.player)
    assert len((await party.host.watch(party.table)).seats) == 2
