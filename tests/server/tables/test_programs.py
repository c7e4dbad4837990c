"""A program that plays at a table through `Client.play`."""

import asyncio

import pytest

from twinboard.engine.strategy.advice import bot_move


def easy(rules, view):
    return bot_move(rules, view, "easy", 0)


async def join(hall, party, name="Program"):
    program = await hall.stranger(party.host.club)
    await program.join(name, party.host.invite, bot=True)
    return program


async def see_it_ready(party):
    await party.see(lambda view: len(view.seats) == 2 and view.seats[1].ready)


@pytest.mark.parametrize("game", ["taiwanese-jokers", "chinese", "pineapple"])
async def test_a_bot_is_shown_what_it_would_be_offline_and_leaves_after_its_hands(hall, game):
    party, shown, expected = await hall.party(1, game=game), [], []
    program = await join(hall, party)

    def checked(rules, view):
        hand = party.hand(hall)
        shown.append(view)
        expected.append(hand.state.view(hand.seat_of(program.player)))
        return easy(rules, view)

    async with asyncio.timeout(30):
        await asyncio.gather(party.host.play(party.table, easy, 1), program.play(party.table, checked, 1))
    assert shown == expected
    assert len(shown) == (5 if game == "pineapple" else 1)
    (view,) = await party.see(lambda view: not view.seats)
    assert (view.hand, [player.auto for player in view.result.players]) == (1, [False, False])


async def test_a_bot_gets_ready_again_when_the_game_is_changed(hall):
    party = await hall.party(1)
    playing = asyncio.create_task((await join(hall, party)).play(party.table, easy, 1))
    await see_it_ready(party)
    await party.host.request("set_game", table=party.table, game="taiwanese-wsop")
    assert (await party.play()).game == "taiwanese-wsop"
    await asyncio.wait_for(playing, 20)


@pytest.mark.parametrize("kind", ["unseat", "close_table"])
async def test_a_bot_stops_when_it_has_no_seat(hall, kind):
    party = await hall.party(1)
    program = await join(hall, party)
    playing = asyncio.create_task(program.play(party.table, easy, 1))
    await see_it_ready(party)
    whom = {"player": program.player} if kind == "unseat" else {}
    await party.host.request(kind, table=party.table, **whom)
    await asyncio.wait_for(playing, 20)
    assert program.tables[party.table].hand == 0


async def test_a_bot_plays_on_at_a_slow_table_and_adds_to_each_shuffle(hall):
    party = await hall.party(1, slow=True, timer=3600)
    program = await join(hall, party)
    async with asyncio.timeout(30):
        await asyncio.gather(party.host.play(party.table, easy, 2), program.play(party.table, easy, 2))
    for seq in (1, 2):
        players = (await party.host.request("record", seq=seq))["result"]["players"]
        assert [(bool(each["entropy"]), each["auto"]) for each in players] == [(True, False)] * 2
