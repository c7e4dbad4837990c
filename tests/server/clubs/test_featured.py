"""What a page asks of a large club is part of the whole reply."""

import pytest


@pytest.fixture
async def host(hall):
    """Mei is sixth of nine, each of whom has won from all those below."""
    mei = await hall.host()
    ids = [(await mei.request("add_player", name=f"Guest {number}"))["player"] for number in range(8)]
    ids.insert(5, mei.player)
    for place, player in enumerate(ids):
        for opponent in ids[place + 1 :]:
            await mei.request("adjust", player=player, opponent=opponent, points=3, reason="Tea")
    mei.ranked = ids
    return mei


async def test_a_report_keeps_the_ends_of_the_standings_and_the_sender(host):
    async def report(**fields):
        return (await host.request("report", **fields))["report"]

    whole, part, shown = (
        await report(),
        await report(featured=4),
        {*host.ranked[:2], host.player, *host.ranked[-2:]},
    )
    assert part == whole | {
        "pairs": [pair for pair in whole["pairs"] if {pair["a"], pair["b"]} <= shown],
        "chart": [
            point | {"nets": {player: net for player, net in point["nets"].items() if player in shown}}
            for point in whole["chart"]
        ],
    }
    assert await report(featured=9) == await report(featured=500) == whole
    assert await report(featured=0, chart=False) == whole | {"pairs": [], "chart": []}
    third = host.ranked[2]
    assert (await report(player=third))["pairs"] == [pair for pair in whole["pairs"] if pair["a"] == third]
    assert (await report(player="nobody"))["pairs"] == []


async def test_nights_chart_the_ends_the_sender_and_the_player(host):
    part = await host.request("nights", featured=2, player=host.ranked[2], lines=False)
    shown = {host.ranked[0], host.ranked[2], host.player, host.ranked[-1]}
    assert set(part["chart"][-1]["nets"]) == set(part["chart_by_time"][-1]["nets"]) == shown
    assert (part["lines"], part["listed"]) == ([], 1)
