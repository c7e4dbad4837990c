import asyncio
import json

from tests.databases import refusing, sql
from tests.support import Party, as_dealt, eventually, refused
from twinboard.engine import DECK, Deal, Rows, commitment, profile, shuffled
from twinboard.server.clubs import registry


async def test_a_hand_is_dealt_from_the_promised_seed_and_settled_by_the_rules(hall):
    party = await hall.party(3)
    promise = party.host.tables[party.table].commitment
    result = await party.play()
    assert commitment(result.seed) == promise
    deck = shuffled(DECK, result.seed, [player.entropy for player in result.players])
    deal = Deal(tuple(as_dealt(deck[at : at + 7]) for at in (0, 7, 14)), (deck[21:26], deck[26:31]))
    assert [Rows(p.top, p.middle, p.bottom) for p in result.players] == list(deal.sets)
    assert result.boards == deal.boards
    assert tuple(player.net for player in result.players) == profile("taiwanese").score(deal).nets
    assert {line.player: line.net for line in await party.host.standings()} == {
        p.player: p.net for p in result.players
    }


async def test_no_frame_shows_a_secret_before_the_last_commit(hall):
    party = await hall.party(6)
    spectator, screen = await hall.friend(party.host, "Zoe"), await hall.stranger(party.host.club)
    await screen.request("screen", invite=party.host.invite)
    for client in (spectator, screen):
        await client.request("follow")
        await client.watch(party.table)
    views = await party.deal()
    for player in party.players[:-1]:
        await party.commit(player)
    returner = await hall.again(party.host)
    await returner.watch(party.table)
    with refused("unknown_hand"):
        await spectator.request("result", table=party.table, hand=1)
    clients = [*party.players, spectator, screen, returner]
    for client in clients:
        await client.standings()
    heard = [json.dumps(client.frames) for client in clients]

    await party.commit(party.players[-1])
    seed = (await spectator.until(party.table, lambda view: view.result)).result.seed
    for text, own in zip(heard, [*(view.cards for view in views), (), (), views[0].cards], strict=True):
        assert {card for card in DECK if f'"{card}"' in text} == set(own)
        assert seed not in text
    (next_seed,) = (json.loads(state)["next_seed"] for (state,) in sql(hall.data, "SELECT state FROM tables"))
    assert next_seed not in json.dumps([client.frames for client in clients])


async def test_six_simultaneous_commits_and_repeats_settle_once(hall):
    party = await hall.party(6)
    await party.deal()
    second_tab = await hall.again(party.host)
    await second_tab.watch(party.table)
    await asyncio.gather(*map(party.commit, [*party.players, second_tab, *party.players]))
    await party.see(lambda view: view.phase == "settled")
    await party.commit(party.host)
    assert sql(hall.data, "SELECT count(DISTINCT record), count(*), sum(points) FROM entries") == [(1, 30, 0)]


async def test_a_repeated_ready_does_not_deal_again(hall):
    party = await hall.party(2)
    first = await party.deal()
    for player in party.players:
        await player.ready(party.table)
    await asyncio.gather(*map(party.commit, party.players))
    views = await party.see(lambda view: view.phase == "settled")
    assert [(view.hand, view.cards) for view in views] == [(1, view.cards) for view in first]
    assert not any(seat.ready for seat in views[0].seats)


async def test_someone_who_arrives_mid_hand_joins_the_next(hall):
    party = await hall.party(2)
    await party.deal()
    late = await hall.friend(party.host, "Ana")
    assert (await late.sit(party.table)).cards == ()
    await late.ready(party.table)
    with refused("not_in_hand"):
        await late.move(party.table, 1, as_dealt(DECK[:7]))
    await asyncio.gather(*map(party.commit, party.players))
    assert len((await party.see(lambda view: view.result))[0].result.players) == 2
    await party.deal()
    assert len((await late.until(party.table, lambda view: view.hand == 2)).cards) == 7


async def test_someone_who_leaves_mid_hand_is_still_settled(hall):
    party = await hall.party(3)
    await party.deal()
    mei, ben, ana = party.players
    await party.commit(ben)
    await ben.leave(party.table)
    await ana.leave(party.table)
    await party.commit(mei)
    view = await mei.until(party.table, lambda view: view.result)
    assert [(player.name, player.auto) for player in view.result.players] == [
        ("Mei", False),
        ("Ben", False),
        ("Ana", True),
    ]
    assert [seat.name for seat in view.seats] == ["Mei"]


async def test_a_result_is_shown_even_if_the_next_hand_follows_at_once(hall):
    party = await hall.party(2)
    await party.deal()
    waiting = Party(party.table, [await hall.friend(party.host, name) for name in ("Ana", "Raj")])
    for player in waiting.players:
        await player.sit(party.table)
        await player.ready(party.table)
    for player in party.players:
        await player.leave(party.table)
    await waiting.see(lambda view: view.hand == 2)
    assert "settled" in [frame.get("phase") for frame in waiting.host.frames]


async def test_tables_of_one_club_play_apart_into_one_ledger(hall):
    first = await hall.party(2)
    second = Party(await first.host.open_table(), first.players)
    for player in second.players:
        await player.sit(second.table)
    results = await asyncio.gather(first.play(), second.play())
    assert {result.receipt.seq for result in results} == {1, 2}
    nets = {line.player: line.net for line in await first.host.standings()}
    assert nets[first.host.player] == sum(result.players[0].net for result in results)


async def test_a_restart_keeps_the_same_hand_cards_commits_and_result(hall):
    party = await hall.party(3)
    before = await party.deal()
    await party.commit(party.host)
    await hall.restart()
    party = await hall.reseat(party)
    after = await party.see(lambda view: True)
    assert [view.cards for view in after] == [view.cards for view in before]
    assert [seat.committed for seat in after[0].seats] == [True, False, False]
    await asyncio.gather(*map(party.commit, party.players[1:]))
    settled = await party.see(lambda view: view.result)
    await hall.restart()
    party = await hall.reseat(party)
    assert await party.see(lambda view: True) == settled
    assert (await party.play()).receipt.seq == 2


async def test_a_refresh_may_overlap_the_old_socket(hall):
    party = await hall.party(2)
    views = await party.deal()
    fresh = await hall.again(party.host)
    assert (await fresh.watch(party.table)).cards == views[0].cards
    await party.host.close()
    await asyncio.gather(party.commit(fresh), party.commit(party.players[1]))
    assert (await fresh.until(party.table, lambda view: view.result)).result.players[0].auto is False


async def test_a_move_that_cannot_be_saved_did_not_happen(hall):
    party = await hall.party(2)
    await party.deal()
    await party.commit(party.host)
    with refusing(hall.data, "INSERT", "entries"), refused("not_saved"):
        await party.commit(party.players[1])
    assert [seat.committed for seat in (await party.host.watch(party.table)).seats] == [True, False]
    assert sql(hall.data, "SELECT count(*) FROM records") == [(0,)]
    await party.commit(party.players[1])
    assert (await party.see(lambda view: view.result))[0].result.receipt.seq == 1


async def test_an_idle_club_is_unloaded_and_comes_back_whole(hall, monkeypatch):
    monkeypatch.setattr(registry, "IDLE_SECONDS", 0)
    party = await hall.party(2)
    before = await party.deal()
    for player in party.players:
        await player.close()
    await eventually(lambda: not hall.app.registry.slots)
    assert await (await hall.reseat(party)).see(lambda view: True) == before
