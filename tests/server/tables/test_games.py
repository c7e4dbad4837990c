"""Every profile through the real table, ledger and audit."""

import json

import pytest

from tests.support import refused, twinboard
from twinboard.engine import DECK, PROFILES, entrants, parse_cards, parse_deals
from twinboard.server.tables.machine import deadlines

# The first seat's seventeen: queens, kings and aces, then cards that keep them in order.
FANTASY = "Qs Qh Kc Kd As  Ah 2c 3d  7h 7s 4d  Ad 8c 5d  9h 3c 6d"
FANTASY_MOVES = ["Qs Qh / Kc Kd / As", "2c / / Ah", "/ 7h 7s /", "/ / Ad 8c", "/ 3c / 9h"]


def deal_first(monkeypatch, text):
    cards = parse_cards(text)
    monkeypatch.setattr(
        entrants, "shuffled", lambda *_: cards + tuple(card for card in DECK if card not in cards)
    )


@pytest.mark.parametrize("game", PROFILES)
async def test_a_profile_survives_a_restart_and_is_recorded_and_verified(hall, game):
    party = await hall.party(3, game=game)
    await party.deal()
    await party.step(hall)
    before = await party.see(lambda view: any(seat.committed for seat in view.seats))
    await hall.restart()
    party = await hall.reseat(party)
    assert (await party.see(lambda view: True))[0].hand == before[0].hand
    first = await party.finish(hall)
    await party.deal()
    await party.finish(hall)
    (deal,) = parse_deals((await party.host.request("record", seq=1))["text"])
    assert list(deal.score().nets) == [player.net for player in first.players]
    assert (await party.host.request("fairness"))["hands"] == 2
    assert twinboard("verify", *hall.flags).returncode == 0


async def test_the_button_moves_and_nobody_sees_anothers_discards_or_next_cards(hall):
    party = await hall.party(3, game="pineapple")
    firsts = []
    for _ in range(3):
        views = await party.deal()
        firsts += [seat.name for seat in views[0].seats if not seat.committed]
        for player in party.players:
            player.frames.clear()
        result = await party.finish(hall)
    assert firsts == ["Mei", "Ben", "Ana"]
    placed = {card for player in result.players for card in player.top + player.middle + player.bottom}
    for player in party.players:
        heard = {card for card in DECK if f'"{card}"' in json.dumps(player.frames)}
        assert heard - placed == set(player.tables[party.table].discards)


async def test_fantasyland_is_owed_through_a_sit_out_and_a_restart_and_holds_the_game(hall, monkeypatch):
    deal_first(monkeypatch, FANTASY)
    party = await hall.party(3, game="pineapple")
    await party.deal()
    assert (await party.finish(hall, FANTASY_MOVES)).players[0].marks["fantasyland"] == 14
    with refused("fantasyland_owed"):
        await party.host.request("set_game", table=party.table, game="chinese")
    await party.host.request("sit_out", table=party.table)
    for player in party.players[1:]:
        await player.ready(party.table)
    await party.see(lambda view: view.hand == 2)
    await party.finish(hall)
    await hall.restart()
    party = await hall.reseat(party)
    mine, theirs, _ = await party.deal()
    assert (len(mine.cards), mine.to_place, theirs.seats[0].open.hidden) == (14, 13, True)


async def test_one_timeout_finishes_a_pineapple_hand_for_the_absent_player(hall, monkeypatch):
    monkeypatch.setattr(deadlines, "COUNTDOWN", 1)
    party = await hall.party(2, game="pineapple")
    mei, ben = party.players
    await party.deal()
    with refused("out_of_turn"):
        await ben.request("move", table=party.table, hand=1, top=["As"])
    with refused("stale_turn"):
        await mei.request("move", table=party.table, hand=1, turn=3, top=["As"])
    await party.step(hall)
    await ben.request("away", away=True)
    await mei.request("countdown", table=party.table, player=ben.player)
    for turn in range(1, 5):
        await mei.until(party.table, lambda view, turn=turn: view.to_place and view.turn == turn)
        await party.step(hall)
    assert [
        player.auto for player in (await mei.until(party.table, lambda view: view.result)).result.players
    ] == [False, True]


async def test_the_host_changes_game_and_options_between_hands(hall):
    party = await hall.party(4)
    change = {"table": party.table, "game": "chinese", "options": {"scoring": "1-6"}}
    await party.players[1].ready(party.table)
    for fields, code in [
        ({"game": "pineapple", "options": {}}, "table_full"),
        ({"options": {"boards": 1}}, "bad_option"),
    ]:
        with refused(code):
            await party.host.request("set_game", **change | fields)
    await party.host.request("set_game", **change)
    views = await party.see(lambda view: view.options == {"scoring": "1-6"})
    assert not any(seat.ready for seat in views[0].seats)
    await party.deal()
    with refused("hand_in_play"):
        await party.host.request("set_game", table=party.table, game="taiwanese")
    assert (await party.finish(hall)).rules.scoring == "1-6"
    assert "options: scoring=1-6" in (await party.host.request("record", seq=1))["text"]


def test_score_reports_fouls_royalties_and_fantasyland():
    text = """game: pineapple
    Mei: Qs Qh 2c / Kc Kd 7h 7s 3c / Ad Jd 9d 5d 4d
    Ben: Ah Ac 3h / Ks Kh 6d 5c 4s / 8d 7d 6h 5h 4h"""
    assert json.loads(twinboard("score", "-", "--json", stdin=text.encode()).stdout)["players"] == [
        {"name": "Mei", "net": 17, "foul": False, "royalties": 11, "fantasyland": 14},
        {"name": "Ben", "net": -17, "foul": True, "royalties": 0, "fantasyland": 0},
    ]
    assert "+6 (Foul) +11 (Royalties) = +17" in twinboard("score", "-", stdin=text.encode()).stdout
