"""A random history, over both changes of daylight saving. Every way of reading it must give the same points."""

import csv
import json
import random
from collections import Counter
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.storage.books import played
from tests.support import upload
from twinboard.engine.notation import NamedDeal, format_deal
from twinboard.server import clock
from twinboard.server.client import RefusedError
from twinboard.server.clubs.standings import Standings
from twinboard.storage.ledger.verify_export import verify_export
from twinboard.storage.readonly import Ledger

ZONE = ZoneInfo("America/New_York")
MINUTE, HOUR = 60_000, 3_600_000
STEPS = 170
HARMLESS_REFUSALS = ("not_a_hand", "same_player", "bad_merge", "empty_period", "wrong_players", "bad_results")


class History:
    """Does things to a club at random, on a clock of its own."""

    def __init__(self, hall, host, players, rng, start):
        self.club, self.host, self.players, self.rng = hall.club_of(host), host, players, rng
        self.now = int(start.replace(tzinfo=ZONE).timestamp() * 1000)
        self.count = self.hands = 0
        self.imports = []

    async def step(self):
        self.count += 1
        self.now += self.rng.choices(
            [4 * MINUTE, 50 * MINUTE, 110 * MINUTE, 9 * HOUR, -30 * HOUR], [8, 8, 4, 2, 0.3]
        )[0]
        weights = {self.deal: 14, self.book: 2, self.enter: 3, self.void: 3, self.adjust: 2, self.merge: 1}
        weights |= {self.close: 1, self.import_file: 1, self.undo: 1}
        try:
            await self.rng.choices(list(weights), weights.values())[0]()
        except RefusedError as error:
            if error.code not in HARMLESS_REFUSALS:
                raise

    def some(self, least=2):
        return self.rng.sample(list(self.players), self.rng.randint(least, 4))

    def past_night(self):
        return str(
            datetime.fromtimestamp(self.now / 1000, ZONE).date()
            - timedelta(self.rng.choice([1, 2, 3, 9, 200]))
        )

    def nets(self):
        first, *others = self.some()
        nets = {player: self.rng.randint(-9, 9) for player in others}
        return {first: -sum(nets.values()), **nets}

    async def deal(self):
        self.hands += 1
        seats = [*self.some(1), "bot-easy"] if self.rng.random() < 0.3 else self.some()
        async with self.club.change() as change:
            self.club.members.bot(change, "bot-easy", "Easy bot")
            await self.club.chain.append(change, played(self.hands, seats), self.now)

    async def book(self):
        seats = self.some()
        deal = NamedDeal("taiwanese", tuple(map(self.players.get, seats)), played(-self.count, seats).deal)
        await self.host.request("book", text=format_deal(deal))

    async def enter(self):
        nets = [{"player": player, "points": points} for player, points in self.nets().items()]
        await self.host.request("enter_results", night=self.past_night(), nets=nets, key=str(self.count))

    async def import_file(self):
        games = [(self.past_night(), self.nets()) for _ in range(3)]
        rows = [[night, *(str(nets.get(player, "")) for player in self.players)] for night, nets in games]
        await upload(self.host, "\n".join(map(",".join, [["Date", *self.players.values()], *rows])))
        choices = {"on_clash": "add", "skip_unbalanced": True}
        reply = await self.host.request("import_results", file="file", key=str(self.count), choices=choices)
        self.imports += filter(None, [reply["seq"]])

    async def undo(self):
        if self.imports:
            await self.host.request("undo_import", seq=self.rng.choice(self.imports), reason="Wrong file")

    async def void(self):
        if last := self.club.chain.head.seq:
            await self.host.request("void", seq=self.rng.randint(max(1, last - 25), last), reason="Wrong")

    async def adjust(self):
        player, opponent, *_ = self.some()
        await self.host.request("adjust", player=player, opponent=opponent, points=self.count, reason="Tea")

    async def merge(self):
        player, into, *_ = self.some()
        merged = self.club.bookkeeping.people.merged
        await self.host.request(
            "merge", player=min(merged, default=player), into=None if merged else into, reason="One"
        )

    async def close(self):
        await self.host.request("close_period", name=f"Week of {self.count} steps")


async def export(client, form, **period):
    text, cursor = "", {}
    while not cursor or cursor["after"] < cursor["through"]:
        piece = await client.request("export", format=form, **period, **cursor)
        text, cursor = text + piece["text"], {"after": piece["after"], "through": piece["through"]}
    return text


async def table(client, form, **period):
    return list(csv.DictReader((await export(client, form, **period)).lstrip("\ufeff").splitlines()))


async def every_summary(client, **period):
    found, page = [], {"more": True}
    while page["more"]:
        through = found[-1]["seq"] - 1 if found else None
        page = await client.request("history", limit=100, through=through, **period)
        found += page["records"]
    return found


def with_nights(lines):
    """Each record of a signed export with its night, worked out from the manual's rule alone."""
    night = last = None
    for line in lines:
        at, own = line["body"]["at"], line["body"]["event"].get("night")
        if not own:
            wall = datetime.fromtimestamp(at / 1000, ZONE).replace(tzinfo=None)
            goes_on = night and abs(at - last) < 2 * HOUR and (wall - timedelta(hours=12)).date() <= night
            night, last = night if goes_on else (wall - timedelta(hours=6)).date(), at
        yield {**line["body"], "entries": line["entries"], "night": own or str(night)}


def holds(period, record, records):
    if "period" not in period:
        return period.get("first_night", "0") <= record["night"] <= (period.get("last_night") or "9")
    opening = period["period"]
    closings = [
        each["seq"] for each in records if each["event"]["kind"] == "closing" and each["seq"] > opening
    ]
    if not opening < record["seq"] <= min(closings, default=len(records)):
        return False
    return not (opening and "night" in record["event"] and record["night"] < records[opening - 1]["night"])


def summed(pairs):
    totals = Counter()
    for player, points in pairs:
        totals[player] += int(points)
    return {player: points for player, points in totals.items() if points}


async def check_period(host, period, records, person, bots):
    inside = [record for record in records if holds(period, record, records)]
    entries = [(each, e) for each in inside for e in each["entries"] if ("bot-" in e[0] + e[1]) == bots]
    expected = summed((person(entry[0]), entry[2]) for _, entry in entries)
    report = (await host.request("report", bots=bots, **period))["report"]
    nights = await host.request("nights", bots=bots, limit=400, **period)
    skill = (await host.request("skill", bots=bots, **period))["players"]
    rows = [row for row in await table(host, "csv", **period) if row["bot"] == str(int(bots))]
    parts = ("top", "middle", "bottom", "bonus", "adjusted", "entered")
    causes = ("cards", "sets", "mistakes", "luck", "unrated", "corrections", "entered")
    readings = {
        "standings": [(line["player"], line["net"]) for line in report["lines"]],
        "their parts": [(line["player"], line[part]) for line in report["lines"] for part in parts],
        "pairs": [(p["a"], p["points"]) for p in report["pairs"]]
        + [(e["player"], e["entered"]) for e in report["lines"]],
        "transfers": [
            pair for t in report["transfers"] for pair in [(t["a"], t["points"]), (t["b"], -t["points"])]
        ],
        "chart": report["chart"][-1]["nets"].items(),
        "nights": [pair for night in nights["nights"] for pair in night["nets"].items()],
        "season": [(line["player"], line["net"]) for line in nights["lines"]],
        "season's chart": [pair for point in nights["chart"][-1:] for pair in point["nets"].items()],
        "skill": [(line["player"], line["net"]) for line in skill],
        "its parts": [(line["player"], round(sum(line[cause] for cause in causes))) for line in skill],
        "csv": [(person(row["player_id"]), row["points"]) for row in rows],
    }
    assert {name: summed(pairs) for name, pairs in readings.items()} == dict.fromkeys(readings, expected), (
        period
    )
    by_night = summed(((each["night"], person(entry[0])), entry[2]) for each, entry in entries)
    assert (
        summed(((n["night"], p), net) for n in nights["nights"] for p, net in n["nets"].items()) == by_night
    )
    assert summed(((row["night"], person(row["player_id"])), row["points"]) for row in rows) == by_night
    hands = [(each, entry) for each, entry in entries if "pairs" in each["event"]]
    in_hands = await table(host, "hands", **period)
    assert summed((row["player_id"], row["bot_points" if bots else "points"]) for row in in_hands) == summed(
        (entry[0], entry[2]) for _, entry in hands
    )
    voided = {each["event"].get("target") for each in records}
    standing = summed(
        ((each["seq"], entry[0]), entry[2]) for each, entry in hands if each["seq"] not in voided
    )
    assert (nights["biggest_hand"] or {}).get("value", 0) == max([0, *standing.values()])
    summaries = await every_summary(host, **period)
    assert [(each["seq"], each["night"]) for each in summaries] == [
        (r["seq"], r["night"]) for r in reversed(inside)
    ]
    return expected


@pytest.mark.parametrize(("seed", "start"), [(1, datetime(2026, 3, 5, 19)), (2, datetime(2026, 10, 29, 19))])
async def test_every_reading_of_a_random_history_agrees(hall, monkeypatch, seed, start):
    host, rng = await hall.host(), random.Random(seed)
    players = {host.player: "Mei"}
    for name in ("Ben", "Ana", "Raj", "Kim"):
        players[(await host.request("add_player", name=name))["player"]] = name
    history = History(hall, host, players, rng, start)
    monkeypatch.setattr(clock, "now", lambda: history.now)
    monkeypatch.setattr(
        history.club.reviewer, "_work_through", lambda seqs: history.club.reviewer.review(seqs[0])
    )
    await host.request("set_zone", zone=ZONE.key)
    await host.request("save_season", season="a", name="League", first=str(start.date() + timedelta(4)))
    for _ in range(STEPS):
        await history.step()
    assert datetime.fromtimestamp(history.now / 1000, ZONE).utcoffset() != ZONE.utcoffset(start)

    signed = (await export(host, "jsonl")).encode().splitlines()
    header, *lines, _ = map(json.loads, signed)
    records, person = list(with_nights(lines)), history.club.bookkeeping.people.person
    assert verify_export(signed, None, lambda done, total: None).head.seq == len(records)
    assert len({record["event"]["kind"] for record in records}) == 9
    assert [
        next(night for through, night, _ in header["nights"] if through >= r["seq"]) for r in records
    ] == [record["night"] for record in records]
    for bots in (False, True):
        expected = await check_period(host, {}, records, person, bots)
        people = {player: net for player, net in expected.items() if player != "bot-easy"}
        assert (
            summed((line.player, line.bots if bots else line.net) for line in await host.standings())
            == people
        )
    periods = await host.request("periods")
    for opening in [0, *(closing["seq"] for closing in periods["closings"])]:
        expected = await check_period(host, {"period": opening}, records, person, bots=False)
    in_open_period = [row for row in await table(host, "csv") if (row["period"], row["bot"]) == ("", "0")]
    assert summed((person(row["player_id"]), row["points"]) for row in in_open_period) == expected
    assert summed((line.player, line.period) for line in await host.standings()) == expected
    club = hall.club_of(host)
    from_disk = Standings(club.members, club.bookkeeping.people)
    await from_disk.load(club.bookkeeping.timeline, club.bookkeeping.period_start)
    assert from_disk.lines() == await host.standings()
    for night in rng.sample(sorted({record["night"] for record in records}), 6):
        await check_period(host, {"first_night": night, "last_night": night}, records, person, bots=False)
    for season in periods["seasons"]:
        dates = {"first_night": season["first"], "last_night": season["last"]}
        expected, ledger = await check_period(host, dates, records, person, bots=False), Ledger(hall.flags[1])
        assert {row["season"] for row in await table(host, "csv", **dates)} <= {season["name"]}
        for read in (ledger.standings, ledger.nights):
            assert summed((row.player_id, row.net) for row in read(season=season["name"])) == expected
