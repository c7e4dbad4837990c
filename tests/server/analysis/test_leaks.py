import pytest

from tests.databases import sql
from tests.engine.test_notation import TEXT
from tests.support import eventually, refused

pytestmark = pytest.mark.slow
WEAK_TOP, SPLIT_PAIR, BEST = (
    "2s / 9c 9d / Ah Kh Qh Jh",
    "9d / 2s 9c / Ah Kh Qh Jh",
    "Ah / 9c 9d / 2s Kh Qh Jh",
)


async def test_leaks_follow_merges_and_voids_and_agree_with_the_solver(hall):
    mei = await hall.host()
    for line in (f"Mei: {WEAK_TOP}", f"Mei: {BEST}", f"May: {SPLIT_PAIR}"):
        await mei.request("book", text=TEXT.replace(f"Mei: {WEAK_TOP}", line), add=True)
    assert (await mei.request("leaks"))["pending"] == 3
    await eventually(lambda: len(sql(hall.data, "SELECT 1 FROM reviews")) == 3)

    async def kinds():
        return [hand["leak"] for hand in (await mei.request("leaks"))["hands"]]

    report = await mei.request("leaks")
    (example,) = report["examples"]
    assert (example["leak"], example["played"]["top"], example["best"]["top"]) == ("weak_top", ["2s"], ["Ah"])
    assert example["lost"] == pytest.approx(example["cost"])
    solved = await mei.request("solve", cards=BEST.replace("/", "").split())
    place = next(at for at, each in enumerate(solved["sets"]) if each["top"] == ["2s"])
    assert (solved["leaks"][0], solved["leaks"][place]) == (None, "weak_top")
    assert [hand["cost"] for hand in report["hands"]] == pytest.approx(
        [solved["sets"][place]["gap"], 0], abs=0.15
    )

    ((may,),) = sql(hall.data, "SELECT id FROM players WHERE name = 'May'")
    await mei.request("merge", player=may, into=mei.player, reason="One person")
    assert await kinds() == ["weak_top", None, "split_pair"]
    await mei.request("void", seq=1, reason="Misdeal")
    assert await kinds() == [None, "split_pair"]


async def test_anyone_can_drill_a_topic_that_exists(hall):
    client = await hall.stranger()
    hand, again = [await client.request("drill", topic="joker", seed=1) for _ in range(2)]
    assert (hand["game"], hand["cards"]) == ("taiwanese-jokers", again["cards"])
    assert {"X1", "X2"} & set(hand["cards"])
    with refused("unknown_topic"):
        await client.request("drill", topic="other")
