import asyncio
import multiprocessing
import os
import time
from functools import partial

import pytest

from tests.databases import sql
from tests.engine.test_notation import DEAL, TEXT
from tests.support import eventually, refused
from twinboard.engine import profile
from twinboard.server.analysis import reviewer
from twinboard.server.analysis.workers import Urgency, Workers
from twinboard.server.protocol import limits

pytestmark = pytest.mark.slow
CARDS = DEAL.deal.sets[0].cards


async def test_anyone_can_solve_and_bad_requests_are_explained(hall):
    client = await hall.stranger()
    best, *rest = (await client.request("solve", cards=CARDS))["sets"]
    assert (best["top"], len(rest)) == (["Ah"], 104)
    for kind, fields, code in [
        ("solve", {"cards": CARDS, "samples": 10**9}, "bad_request"),
        ("solve", {"cards": (*CARDS[1:], "9c")}, "duplicate_card"),
        ("solve", {"cards": CARDS, "rules": {"family": "taiwanese", "boards": 9}}, "bad_request"),
        ("practice", {"cards": "Ah Kh"}, "wrong_hand_size"),
        ("chances", {"rules": profile("taiwanese"), "sets": [], "boards": []}, "wrong_players"),
    ]:
        with refused(code):
            await client.request(kind, **fields)


async def test_there_is_no_help_in_a_hand_against_people(hall):
    party = await hall.party(2)
    cards = (await party.deal())[0].cards
    with refused("in_live_hand"):
        await (await hall.again(party.host)).request("solve", cards=cards)
    await party.commit(party.host)
    assert (await party.host.request("solve", cards=cards, samples=100))["samples"] == 100

    alone = await hall.party(1)
    await alone.host.request("add_bot", table=alone.table)
    assert (await alone.host.request("solve", cards=(await alone.deal())[0].cards, samples=100))["sets"]


async def test_searches_are_bounded_let_play_go_on_and_end_with_their_socket(hall):
    workers, party = hall.app.workers, await hall.party(2)
    hogs = [
        asyncio.create_task(workers.run(Urgency.BOT, partial(time.sleep, 1.5)))
        for _ in range(hall.settings.workers)
    ]
    client = await hall.stranger()
    searches = [
        asyncio.create_task(client.request("solve", cards=CARDS)) for _ in range(limits.SEARCHES_A_SOCKET)
    ]
    await eventually(lambda: workers.waiting[Urgency.PLAYER] == len(searches))
    with refused("solver_busy"):
        await client.request("solve", cards=CARDS)
    await client.close()
    await eventually(lambda: not workers.waiting[Urgency.PLAYER])
    assert (await party.play()).hand == 1
    outcomes = await asyncio.gather(*searches, *hogs, return_exceptions=True)
    assert all(isinstance(outcome, ConnectionError) for outcome in outcomes[: len(searches)])


async def test_a_second_worker_starts_only_when_the_first_is_busy():
    workers = Workers(3)

    def process():
        return workers.run(Urgency.PLAYER, os.getpid)

    try:
        (first,) = {await process() for _ in range(4)}
        assert len(set(await asyncio.gather(process(), process()))) == 2
        assert await process() == first
    finally:
        await workers.stop()
    assert first not in [child.pid for child in multiprocessing.active_children()]


async def test_a_killed_worker_fails_one_request_and_is_replaced(hall):
    job = asyncio.create_task(hall.app.workers.run(Urgency.PLAYER, partial(time.sleep, 30)))
    await eventually(multiprocessing.active_children)
    for worker in multiprocessing.active_children():
        worker.kill()
    with refused("solver_failed"):
        await job
    assert (await (await hall.stranger()).request("solve", cards=CARDS, samples=100))["sets"]


async def test_no_hand_is_passed_over_because_later_or_earlier_ones_have_been_reviewed(hall, monkeypatch):
    async def stay_unreviewed(*_):
        pass

    monkeypatch.setattr(reviewer.Reviewer, "_work_through", stay_unreviewed)
    monkeypatch.setattr(reviewer, "BATCH", 3)
    party = await hall.party(2)
    for _ in range(4):
        await party.play()

    async def pending(**period):
        return (await party.host.request("skill", **period))["pending"]

    assert [await pending(), await pending(after=3), await pending(through=1)] == [3, 1, 1]
    for seq, left in [(4, 3), (1, 2), (3, 1), (2, 0)]:
        await party.host.request("review", seq=seq)
        assert [await pending(after=3), await pending(), await pending()] == [0, left, left]
    await party.play()
    assert [await pending(through=2), await pending()] == [0, 1]


async def test_points_split_into_cards_sets_and_luck_outside_the_signed_record(hall):
    mei = await hall.host()
    await mei.request(
        "book", text=TEXT.replace("2s / 9c 9d / Ah Kh Qh Jh", "9d / 2s 9c / Ah Kh Qh Jh"), add=True
    )
    signed = sql(hall.data, "SELECT * FROM records")
    assert (await mei.request("skill"))["pending"] == 1
    await eventually(lambda: sql(hall.data, "SELECT 1 FROM skill"))

    review = (await mei.request("review", seq=1))["review"]
    verdict, theirs = (moves[0]["verdict"] for moves in review["decisions"].values())
    assert (verdict["best"]["top"], verdict["lost"] > 1) == (["Ah"], True)
    reply = await mei.request("skill")
    (mine,) = (line for line in reply["players"] if line["player"] == mei.player)
    assert (reply["pending"], mine["sets"], mine["mistakes"], mine["luck"]) == pytest.approx(
        (0, -verdict["lost"], theirs["lost"], mine["net"] - review["expected"][0])
    )
    assert [each["seq"] for each in (await mei.request("mistakes"))["mistakes"]] == [1]
    assert sql(hall.data, "SELECT * FROM records") == signed
    await mei.request("void", seq=1, reason="Misdeal")
    assert {
        (line["hands"], line["net"], line["luck"]) for line in (await mei.request("skill"))["players"]
    } == {(0, 0, 0)}
