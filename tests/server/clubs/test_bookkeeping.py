import asyncio
import csv
import io

import pytest

from tests.engine.test_notation import TEXT
from tests.support import refused, twinboard
from twinboard.engine import parse_deals


@pytest.fixture
async def pair(hall):
    mei = await hall.host()
    return mei, await hall.friend(mei, "Ben")


async def nets(client, field="net"):
    return {line.name: getattr(line, field) for line in await client.standings()}


async def test_a_hand_booked_twice_books_once_until_it_is_voided(pair):
    mei, ben = pair
    retyped = TEXT.lower().replace("9c 9d", "9d 9c")
    replies = await asyncio.gather(mei.request("book", text=TEXT), ben.request("book", text=retyped))
    assert sorted((reply["seq"], reply["new"]) for reply in replies) == [(1, False), (1, True)]
    assert await nets(mei) == {"Mei": 4, "Ben": -4}

    assert [(await mei.request("void", seq=1, reason="Wrong board"))["seq"] for _ in range(2)] == [2, 2]
    assert await nets(mei) == {"Mei": 0, "Ben": 0}
    assert (await mei.request("book", text=TEXT))["seq"] == 3
    records = (await ben.request("history"))["records"]
    assert [(r["kind"], r["voided_by"]) for r in records] == [("booked", None), ("void", None), ("booked", 2)]
    assert records[1]["details"]["reason"] == "Wrong board"
    assert (await mei.request("report"))["report"]["lines"][0]["hands"] == 1


async def test_bad_corrections_are_refused(pair):
    mei, ben = pair
    between = {"player": mei.player, "opponent": ben.player, "points": 5, "reason": "Tea"}
    await mei.request("adjust", **between)
    for client, kind, fields, code in [
        (ben, "adjust", between, "host_only"),
        (mei, "adjust", {**between, "reason": " "}, "bad_reason"),
        (mei, "adjust", {**between, "points": 0}, "bad_request"),
        (mei, "adjust", {**between, "opponent": mei.player}, "same_player"),
        (mei, "adjust", {**between, "opponent": "nobody"}, "unknown_player"),
        (mei, "void", {"seq": 1, "reason": "Oops"}, "not_a_hand"),
        (mei, "void", {"seq": 9, "reason": "Oops"}, "unknown_hand"),
        (mei, "merge", {"player": ben.player, "into": None, "reason": "Oops"}, "bad_merge"),
        (mei, "book", {"text": TEXT.replace("Ben", "Zed")}, "unknown_player"),
        (mei, "book", {"text": TEXT.replace("Ben", "MEI")}, "wrong_players"),
        (mei, "book", {"text": TEXT.replace("Ben", "# Ben")}, "wrong_players"),
        (mei, "book", {"text": f"{TEXT}---\n{TEXT}"}, "many_deals"),
    ]:
        with refused(code):
            await client.request(kind, **fields)
    assert await nets(mei) == {"Mei": 5, "Ben": -5}


async def test_a_merge_gives_one_line_and_can_be_undone(hall, pair):
    mei, ben = pair
    again = await hall.friend(mei, "Benny")
    await mei.request("book", text=TEXT)
    for _ in range(2):
        await mei.request(
            "adjust", player=again.player, opponent=mei.player, points=10, reason="Tea", key="same"
        )
    await mei.request("merge", player=again.player, into=ben.player, reason="New phone")
    with refused("same_player"):
        await mei.request("merge", player=ben.player, into=again.player, reason="A circle")
    await hall.restart()
    mei = await hall.again(mei)
    assert await nets(mei) == {"Ben": 6, "Mei": -6}
    assert [r["share"][0] for r in (await mei.request("history", player=ben.player))["records"]] == [10, -4]
    await mei.request("merge", player=again.player, into=None, reason="Two people after all")
    assert await nets(mei) == {"Benny": 10, "Ben": -4, "Mei": -6}


async def test_a_closing_starts_a_period_from_zero_and_keeps_all_time(hall, pair):
    mei, ben = pair
    await mei.request("book", text=TEXT)
    closing = (await mei.request("close_period", name="Spring"))["seq"]
    with refused("empty_period"):
        await mei.request("close_period", name="Spring again")
    await mei.request("adjust", player=ben.player, opponent=mei.player, points=1, reason="Tea")
    await hall.restart()
    mei = await hall.again(mei)
    assert (await nets(mei), await nets(mei, "period")) == ({"Mei": 3, "Ben": -3}, {"Mei": -1, "Ben": 1})
    transfers = (await mei.request("report", through=closing))["report"]["transfers"]
    assert transfers == [{"a": mei.player, "b": ben.player, "points": 4}]


async def test_a_guest_claims_their_line_once(hall):
    mei = await hall.host()
    guest = (await mei.request("add_player", name="Ben"))["player"]
    await mei.request("book", text=TEXT)
    ben, impostor = await hall.stranger(mei.club), await hall.stranger(mei.club)
    assert (await ben.request("join", name="", invite=mei.invite, guest=guest))["player"] == guest
    with refused("not_a_guest"):
        await impostor.request("join", name="", invite=mei.invite, guest=guest)
    assert await nets(ben) == {"Mei": 4, "Ben": -4}


async def test_a_hand_copied_as_text_scores_as_it_was_settled(hall):
    party = await hall.party(4)
    await party.host.request("rename", name="#1: board")
    result = await party.play()
    (deal,) = parse_deals((await party.host.request("record", seq=1))["text"])
    assert list(zip(deal.names, deal.score().nets, strict=True)) == [(p.name, p.net) for p in result.players]


async def test_the_command_line_exports_verifies_and_prints_a_live_folder(hall, tmp_path):
    party = await hall.party(2)
    for player, name in zip(party.players, ["=1+1", '美玲, "[b]"'], strict=True):
        await player.request("rename", name=name)
    result = await party.play()

    def run(*arguments):
        done = twinboard(*arguments, *hall.flags)
        assert done.returncode == 0, done.stderr
        return done.stdout

    sheet = run("export", "--format", "csv")
    assert sheet == (await party.host.request("export", format="csv"))["text"]
    assert sheet.startswith("\ufeff")
    rows = {row["player"]: int(row["points"]) for row in csv.DictReader(io.StringIO(sheet))}
    assert rows == {"'=1+1": result.players[0].net, '美玲, "[b]"': result.players[1].net}

    run("export", tmp_path / "ledger.jsonl")
    key = hall.app.registry.slots[party.host.club].club.members.club.private_key.hex()
    assert not any(
        secret in (tmp_path / "ledger.jsonl").read_text()
        for secret in (party.host.token, party.host.invite, key)
    )
    assert "(1 in all)" in run("verify", tmp_path / "ledger.jsonl")
    assert "(1 in all)" in run("verify")
    assert '美玲, "[b]"' in run("history", "--player", "=1+1")
    assert "No hands" in run("history", "--until", "2001-01-01")


async def test_a_void_after_a_closing_takes_back_points_but_no_hand_of_the_new_period(pair):
    mei, _ = pair
    await mei.request("book", text=TEXT)
    await mei.request("close_period", name="Spring")
    await mei.request("void", seq=1, reason="Misdeal")
    await mei.request("book", text=TEXT)
    report = (await mei.request("report", after=2))["report"]
    assert (report["late_voids"], {(line["net"], line["hands"]) for line in report["lines"]}) == (1, {(0, 1)})


async def test_a_duplicate_booking_adds_nobody(pair):
    mei, _ = pair
    await mei.request("book", text=TEXT)
    assert not (await mei.request("book", text=TEXT.replace("Ben", "Benn"), add=True))["new"]
    assert set(await nets(mei)) == {"Mei", "Ben"}


@pytest.mark.parametrize(
    ("member", "typed"),
    [("Ian", "Lan"), ("Amie", "Arnie"), ("Mei", "Меі"), ("Mei", "Zo\x01e")],
)
async def test_booking_a_name_again_finds_the_same_player_everywhere(hall, member, typed):
    host = await hall.host(member)
    text = TEXT.replace("Mei", member).replace("Ben", typed)
    for river in ("2c", "2d", "2h"):
        await host.request("book", text=text.replace("2c", river), add=True)
    (guest,) = (line.player for line in await host.standings() if line.player != host.player)
    assert (await host.request("score", text=text))["result"]["players"][1]["player"] == guest
    assert (await host.request("find_player", name=typed))["player"] == guest
    assert twinboard("history", *hall.flags, "--player", typed).returncode == 0


async def test_two_names_for_one_new_player_are_refused_and_harm_nothing(hall):
    ian = await hall.host("Ian")
    with refused("wrong_players"):
        await ian.request("book", text=TEXT.replace("Mei", "Lan").replace("Ben", "Lan 2"), add=True)
    assert (set(await nets(ian)), hall.app.store.health.working) == ({"Ian"}, True)


async def test_a_dealt_hand_with_a_bot_is_not_booked_again_and_comes_back_as_it_was(hall):
    party = await hall.party(2)
    mei, ben = party.players
    await mei.request("add_bot", table=party.table, level="easy")
    await party.play()
    text, standings = (await ben.request("record", seq=1))["text"], await ben.standings()
    reply = await ben.request("book", text=text, add=True)
    assert (reply["seq"], reply["new"]) == (1, False)
    await mei.request("void", seq=1, reason="Misdeal")
    await mei.request("book", text=text, add=True)
    assert await ben.standings() == standings


async def test_a_removed_players_name_is_refused_once_a_namesake_has_joined(hall, pair):
    mei, ben = pair
    await mei.request("remove", player=ben.player)
    await mei.request("book", text=TEXT)
    await mei.request("add_player", name="Ben")
    with refused("unknown_player") as caught:
        await mei.request("book", text=TEXT.replace("2c", "2d"), add=True)
    assert "Ben was removed from this club, and Ben 2 is in it" in caught.value.message
