"""From a file's games to the ledger. Reading the file itself is tested with the reader."""

import asyncio

import pytest

from tests.engine.test_notation import TEXT
from tests.support import Hall, refused, settings_for, upload
from twinboard.server.clubs.verify import verify_store
from twinboard.server.protocol import limits
from twinboard.storage.opening import read_store

FILE = "Date,Mei,Benn,Raj\n2025-01-03,5,-5,\n2025-01-10,-2,9,-7\n"


@pytest.fixture(scope="module")
async def hall(module_location):
    """One server, and so one worker, for all of these."""
    async with Hall(settings_for(module_location, rate_limits=False)) as hall:
        yield hall
    async with read_store(hall.data) as store:
        await verify_store(store, None, lambda done, total: None)


@pytest.fixture
async def host(hall):
    host = await hall.host()
    host.ben = (await hall.friend(host, "Ben")).player
    return host


async def preview(host, text, **choices):
    await upload(host, text)
    return await host.request("preview_import", file="file", choices=choices)


async def imported(host, text, key="key", **choices):
    digest = (await preview(host, text, **choices))["digest"]
    return await host.request(
        "import_results", file="file", key=key, digest=digest, choices=choices, name="a.csv"
    )


async def nets(host):
    return {line.name: line.net for line in await host.standings()}


async def figures(host):
    report, nights = (await host.request("report"))["report"], await host.request("nights")
    del nights["id"]
    return (
        await host.standings(),
        report["lines"],
        report["pairs"],
        nights,
        (await host.request("periods"))["seasons"],
    )


async def test_a_misspelt_name_is_suggested_and_then_remembered(host):
    names = {each["written"]: each for each in (await preview(host, FILE))["names"]}
    assert [names[each]["match"] for each in ("Mei", "Benn", "Raj")] == ["name", "new", "new"]
    assert (names["Benn"]["similar"]["player"], names["Raj"]["similar"]) == (host.ben, None)
    await imported(host, FILE, names={"Benn": {"player": host.ben}})
    await host.request("rename", name="Meiling")
    assert (await imported(host, FILE, "again"))["games"] == 0
    assert (await imported(host, FILE + "2025-01-17,1,-1,\n", "grown"))["games"] == 1
    assert await nets(host) == {"Meiling": 4, "Ben": 3, "Raj": -7}


async def test_the_matches_of_an_undone_import_are_suggested_and_not_assumed(host):
    await imported(host, FILE, names={"Benn": {"player": host.ben}})
    await host.request("rename", name="The host")
    (made,) = (await host.request("imports"))["imports"]
    await host.request("undo_import", seq=made["seq"], reason="Wrong file")
    names = (await preview(host, FILE))["names"]
    assert {each["match"] for each in names} == {"new"}
    suggested = {each["written"]: each["similar"] and each["similar"]["player"] for each in names}
    assert suggested == {"Mei": host.player, "Benn": host.ben, "Raj": None}


async def test_two_spellings_in_one_file_can_be_one_newcomer(host):
    text = "Date,Name,Net\n" + "".join(
        f"2025-01-0{day},{name},3\n2025-01-0{day},Mei,-3\n"
        for day, name in enumerate(["Jonas", "Jonas", "Jonsa"], 1)
    )
    assert (await preview(host, text))["names"][-1]["similar"] == {"same_as": "Jonas"}
    with refused("bad_import"):
        await preview(host, text, names={"Jonsa": {"same_as": "Jonas"}, "Jonas": {"same_as": "Jonsa"}})
    await imported(host, text, names={"Jonsa": {"same_as": "Jonas"}, "Jonas": {"name": "Jon"}})
    assert await nets(host) == {"Jon": 9, "Ben": 0, "Mei": -9}


async def test_undoing_restores_every_figure_and_the_file_can_come_again(host):
    await host.request("book", text=TEXT)
    before = await figures(host)
    seq = (await imported(host, FILE))["seq"]
    after = await nets(host)
    assert [(await host.request("undo_import", seq=seq, reason="Wrong"))["games"] for _ in range(2)] == [2, 0]
    assert await figures(host) == before
    assert [each["match"] for each in (await preview(host, FILE))["names"]] == ["name", "new", "new"]
    await imported(host, FILE, "again")
    assert await nets(host) == after
    assert [each["standing"] for each in (await host.request("imports"))["imports"]] == [2, 0]


async def test_problems_stop_the_whole_import_until_each_is_settled(host):
    tonight = (await host.request("periods"))["tonight"]
    await host.request("book", text=TEXT)
    totals = [{"name": "Mei", "points": 1}, {"name": "Ben", "points": -1}]
    for night in ("2025-01-10", "2025-01-17"):
        await host.request("enter_results", night=night, nets=totals, key=night)
    lines = [
        "2025-01-03,5,-4",
        "2025-01-10,1,-1",
        "2025-01-17,2,-2",
        "2025-01-24,0,",
        f"{tonight},3,-3",
        "2099-01-02,6,-6",
    ]
    text, before = "\n".join(["Date,Mei,Ben", *lines]), await nets(host)
    assert [
        (game["status"], game["off"], game["clash"]) for game in (await preview(host, text))["games"]
    ] == [
        ("unbalanced", 1, None),
        ("duplicate", 0, None),
        ("clash", 0, "results"),
        ("alone", 0, None),
        ("clash", 0, "hands"),
        ("future", 0, None),
    ]
    with refused("bad_import"):
        await imported(host, text)
    assert await nets(host) == before
    changes = [
        {"index": 0, "points": {"Ben": -5}},
        {"index": 2, "action": "add"},
        {"index": 5, "night": "2025-02-07"},
    ]
    await imported(host, text, changes=changes, on_clash="skip", skip_unbalanced=True)
    assert (await nets(host))["Mei"] == before["Mei"] + 5 + 2 + 6
    assert (await preview(host, text))["counts"] == {"duplicate": 4, "alone": 1, "clash": 1}


async def test_a_game_that_was_voided_does_not_come_back_unasked(host):
    seq = (await imported(host, FILE))["seq"]
    await host.request("void", seq=seq + 1, reason="Not ours")
    assert [game["clash"] for game in (await preview(host, FILE))["games"]] == ["voided", None]


async def test_two_devices_that_import_at_once_import_once(hall, host):
    await upload(host, FILE)
    other = await hall.again(host)
    requests = [
        each.request("import_results", file="file", key=key) for each, key in [(host, "a"), (other, "b")]
    ]
    await asyncio.gather(*requests, return_exceptions=True)
    assert await nets(host) == {"Benn": 4, "Mei": 3, "Ben": 0, "Raj": -7}


async def test_a_repeat_after_a_lost_reply_needs_no_file(host):
    first = await imported(host, FILE)
    repeat = await host.request("import_results", file="forgotten", key="key")
    assert (repeat["seq"], repeat["games"]) == (first["seq"], 2)


async def test_what_was_not_previewed_is_not_imported(host):
    digest = (await preview(host, FILE))["digest"]
    await host.request("add_player", name="Raj")
    with refused("bad_import") as caught:
        await host.request("import_results", file="file", key="key", digest=digest)
    assert caught.value.why == "changed"


async def test_a_file_comes_in_pieces_and_within_limits(hall, host, monkeypatch):
    data = FILE.encode()
    for offset in (0, 20, 20, 40):
        with refused("unknown_upload"):
            await host.request("preview_import", file="file")
        await host.request(
            "upload", file="file", size=len(data), offset=offset, data=data[offset : offset + 20]
        )
    assert (await host.request("preview_import", file="file"))["counts"] == {"new": 2}
    with refused("bad_import"):
        await host.request("upload", file="huge", size=2**30, offset=0, data=b"")
    monkeypatch.setattr(limits, "UPLOADED_BYTES", len(data))
    await upload(await hall.host(), FILE)
    with refused("unknown_upload"):
        await host.request("preview_import", file="file")


async def test_a_corrected_game_is_still_part_of_its_import(host):
    seq = (await imported(host, FILE))["seq"]
    nets_now = [{"name": "Mei", "points": 6}, {"name": "Benn", "points": -6}]
    await host.request("enter_results", night="2025-01-04", nets=nets_now, key="right", replaces=seq + 1)
    assert (await preview(host, FILE))["counts"] == {"duplicate": 2}
    assert (await host.request("imports"))["imports"][0]["standing"] == 2
    await host.request("undo_import", seq=seq, reason="Wrong file")
    assert await nets(host) == {"Mei": 0, "Ben": 0}


async def test_a_closed_period_says_that_its_import_was_undone(host):
    seq = (await imported(host, FILE))["seq"]
    closing = (await host.request("close_period", name="The past"))["seq"]
    await host.request("undo_import", seq=seq, reason="Wrong file")
    reports = [(await host.request("report", period=period))["report"] for period in (0, closing)]
    assert [(len(each["lines"]), each["results_voided_later"], each["backdated"]) for each in reports] == [
        (3, 2, 0),
        (0, 0, 0),
    ]
