"""Bots in every profile, Suggest, and solo credits."""

import json
import re

import pytest

from tests.server.tables.test_bots import add_bots
from tests.support import refused, twinboard
from twinboard.engine import PROFILES, Rows
from twinboard.server.clubs import club as club_module

pytestmark = pytest.mark.slow
LAST_STREET = "Me: Qs Qh / Kc Kd 7h 7s / Ad Jd 9d 5d 4d\nhand: Qd 2c 3c"


async def play_with_bots(party, hall):
    number = (await party.deal())[0].hand
    while not (view := (await party.see(lambda view: view.result or not view.seats[0].committed))[0]).result:
        await party.host.move(party.table, number, party.hand(hall).state.fallback(0))
        await party.see(lambda now, before=view: now.turn > before.turn)
    return view


@pytest.mark.parametrize("game", [game for game in PROFILES if game not in ("taiwanese", "taiwanese-jokers")])
async def test_bots_fill_seats_in_every_profile_and_history_reviews_the_moves(hall, game, caplog):
    party = await hall.party(1, game=game)
    await add_bots(party, "medium", "hard")
    result = (await play_with_bots(party, hall)).result
    review = (await party.host.request("review", seq=1))["review"]
    assert [len(review["decisions"][p.player]) for p in result.players] == [
        len(p.moves) or 1 for p in result.players
    ]
    assert not caplog.records


async def test_credits_follow_the_points_and_stop_at_zero(hall, monkeypatch):
    monkeypatch.setattr(club_module, "SOLO_CREDITS", 30)
    party = await hall.party(1, game="pineapple", solo=True)
    await add_bots(party, "medium", "medium")
    with refused("solo_table"):
        await (await hall.friend(party.host, "Ben")).sit(party.table)
    credits, total = 30, 0
    while credits:
        view = await play_with_bots(party, hall)
        credits, total = max(0, credits + 10 * view.result.players[0].net), total + view.result.players[0].net
        assert (view.credits, sum(seat.points for seat in view.seats[1:])) == (credits, -total)
    with refused("no_credits"):
        await party.host.ready(party.table)
    assert (await party.host.standings())[0].bots == total


async def test_suggest_is_for_hands_against_bots_only(hall):
    alone, together = await hall.party(1, game="pineapple"), await hall.party(2, game="pineapple")
    await add_bots(alone, "easy")
    for party in (alone, together):
        await party.deal()
    best = (await alone.host.request("suggest", table=alone.table))["moves"][0]
    await alone.host.move(alone.table, 1, Rows(best["top"], best["middle"], best["bottom"]))
    for kind, fields in [("suggest", {"table": together.table}), ("rank", {"text": LAST_STREET})]:
        with refused("in_live_hand"):
            await together.host.request(kind, **fields)


def test_the_command_ranks_positions_of_each_kind():
    thirteen = "Kc Js 9s 2d 3h 4c 5s 6h Ad Jd 9d 5d 4d"
    chinese, fantasy = (
        f"game: chinese\nMe: / /\nhand: {thirteen}",
        f"Me (fantasyland): / /\nhand: {thirteen} Kh",
    )
    text = "\n---\n".join([LAST_STREET, chinese, fantasy])
    done = twinboard("suggest", "-", "--json", "--ms", 50, stdin=text.encode())
    last, chinese, fantasy = (json.loads(line)["moves"] for line in done.stdout.splitlines())
    assert (last[0]["top"] != ["Qd"], last[0]["foul"], last[0]["fantasyland"], last[-1]["foul"]) == (
        True,
        0,
        1,
        1,
    )
    assert [len(moves[0]["discard"]) for moves in (chinese, fantasy)] == [0, 1]
    assert all(moves == sorted(moves, key=lambda move: -move["ev"]) for moves in (last, chinese, fantasy))
    assert "Fantasyland" in twinboard("suggest", "-", stdin=LAST_STREET.encode()).stdout


def test_the_commands_table_has_one_line_for_moves_that_differ_by_an_idle_suit():
    position = b"Me: Qs / 3c 4d / 9h 9s\nhand: 2c 2d Kd"
    _, headings, *lines = twinboard("suggest", "-", "--ms", 50, stdin=position).stdout.strip().splitlines()
    figures = headings.index("Points")
    without_suits = {re.sub("[cd]", " ", line[:figures]) for line in lines}
    assert len(without_suits) == len(lines) == 8
