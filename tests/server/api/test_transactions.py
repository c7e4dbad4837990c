"""Every request is one transaction: whichever of its reads or statements fails, nothing is left half done."""

import asyncio
import copy
from itertools import count

import pytest

from tests.databases import contents, refusing, sql
from tests.engine.test_notation import DEAL, TEXT
from tests.push_service import Browser
from tests.support import Party, as_dealt, eventually, refused, upload
from twinboard.engine import profile
from twinboard.server.api.routing import ROUTES
from twinboard.server.client import RefusedError
from twinboard.server.clubs import passphrases
from twinboard.server.tables import runner
from twinboard.server.tables.machine import deadlines
from twinboard.storage.sql.database import Statement

BROKEN = Statement("SELECT no_such_function()", ())


class Fault:
    """Fails the nth thing that is asked of the database: a read, a statement or a commit."""

    def __init__(self, store, monkeypatch):
        self.calls_left = None
        club_class = type(store.club(""))
        read, write = store.db.rows, club_class.write

        async def failing_read(*arguments):
            return await (read(BROKEN.sql) if self._strikes() else read(*arguments))

        async def failing_write(club, *statements):
            for done in range(len(statements) + 1):
                if self._strikes():
                    return await write(club, *statements[:done], BROKEN)
            return await write(club, *statements)

        monkeypatch.setattr(store.db, "rows", failing_read)
        monkeypatch.setattr(club_class, "write", failing_write)

    @property
    def struck(self):
        return self.calls_left < 0

    def _strikes(self):
        if self.calls_left is not None:
            self.calls_left -= 1
        return self.calls_left == -1


def in_memory(hall):
    clubs = [slot.club for slot in hall.app.registry.slots.values() if slot.club]
    return [
        (
            club.members.club,
            dict(club.members.players),
            club.members.deputies,
            list(club.members.notices),
            [request.id for request in club.returns.waiting],
            dict(club.notifier._subscribed),
            club.chain.head,
            copy.copy(club.bookkeeping.people.merged),
            club.bookkeeping.period_start,
            club.bookkeeping.revision,
            club.bookkeeping.timeline.calendar,
            [each.table for each in club.runners.values()],
            {(peer, peer.player) for peer in club.peers},
        )
        for club in clubs
    ]


class Scene:
    """Mei hosts. At two timed tables she has committed and Ben has not, and a third is between hands."""

    async def arrange(self, hall):
        self.hall, self.live = hall, await hall.party(2, timer=10_000)
        self.mei, self.ben = self.live.players
        self.also_live, self.idle = [
            Party(await self.mei.open_table(timer=10_000), self.live.players) for _ in "ab"
        ]
        for party in (self.also_live, self.idle):
            for player in party.players:
                await player.sit(party.table)
        await self.idle.play()
        await self.mei.ready(self.idle.table)
        for party in (self.live, self.also_live):
            await party.deal()
            await party.commit(self.mei)
        self.guest = (await self.mei.request("add_player", name="Ana"))["player"]
        self.code = (await self.mei.request("link_device", player=self.guest))["code"]
        self.zoe = await hall.friend(self.mei, "Zoe")
        self.stranger, self.founder = await hall.stranger(self.mei.club), await hall.stranger()
        await self.zoe.request("set_passphrase", passphrase="correct horse")
        await self.zoe.request("subscribe", **Browser().subscription)
        self.asked = await self.stranger.request("ask_to_return", **self.as_zoe(), new_token="z" * 32)
        tablet = await hall.stranger(self.mei.club)
        await tablet.request("claim", code=(await self.zoe.request("link_device"))["code"])
        self.tablet = (await self.zoe.request("devices"))["devices"][-1]["device"]
        self.slow = (await self.mei.request("open_table", slow=True, timer=3600))["table"]
        self.returner = await hall.again(self.ben)
        await self.ben.request("away", away=True)
        return self

    async def add_history(self, kind):
        """Only where it is needed, since it starts a worker."""
        await self.mei.request("save_season", season="spring", name="Spring", first="2026-03-01")
        if kind in ("preview_import", "import_results", "undo_import"):
            await upload(self.mei, "Date,Mei,Lou\n2026-01-09,4,-4\n")
        if kind == "undo_import":
            await self.mei.request("import_results", file="file", key="k")

    def as_zoe(self):
        return {"invite": self.mei.invite, "player": self.zoe.player}

    def requests(self):
        """For each type, a sender and fields with which it does as much writing as it can."""
        mei, ben, stranger = self.mei, self.ben, self.stranger
        live, idle = {"table": self.live.table}, {"table": self.idle.table}
        rows = as_dealt(ben.tables[self.live.table].cards)
        move = {**live, "hand": 1, "top": rows.top, "middle": rows.middle, "bottom": rows.bottom}
        owner_key = self.hall.app.site.owner_key
        nets = [{"player": ben.player, "points": 3}, {"name": "Raj", "points": -3}]
        rules, cards = profile("taiwanese"), DEAL.deal.sets[0].cards
        return {
            "create": (self.founder, {"name": "Kim"}),
            "join": (stranger, {"name": "", "invite": mei.invite, "guest": self.guest}),
            "claim": (stranger, {"code": self.code}),
            "resume": (stranger, {"token": ben.token}),
            "screen": (stranger, {"invite": mei.invite}),
            "ask_to_return": (stranger, {**self.as_zoe(), "new_token": "y" * 32}),
            "return_with_passphrase": (stranger, {**self.as_zoe(), "passphrase": "correct horse"}),
            "show_keys": (stranger, {"keys": [f"{mei.club}.{mei.token}"]}),
            **dict.fromkeys(["list_clubs", "recover_host"], (stranger, {"key": owner_key, "club": mei.club})),
            "withdraw_return": (stranger, {"new_token": "z" * 32}),
            "answer_return": (mei, {"request": self.asked["request"], "allow": True}),
            "set_passphrase": (ben, {"passphrase": "battery staple"}),
            "set_deputy": (mei, {"player": ben.player, "deputy": True}),
            "subscribe": (ben, Browser().subscription),
            "unsubscribe": (self.zoe, {}),
            "pause": (mei, {"table": self.slow, "paused": True}),
            **dict.fromkeys(["sign_out", "undo_claim"], (mei, {"device": self.tablet})),
            "rename": (mei, {"player": ben.player, "name": "Benjamin"}),
            "rename_club": (mei, {"name": "Fridays"}),
            "link_device": (mei, {"player": ben.player}),
            "remove": (mei, {"player": ben.player}),
            "make_host": (mei, {"player": ben.player}),
            "add_player": (ben, {"name": "Raj"}),
            "find_player": (ben, {"name": "Ana"}),
            "book": (ben, {"text": TEXT.replace("Mei", "Raj").replace("Ben", "Kim"), "add": True}),
            "void": (mei, {"seq": 1, "reason": "Misdeal"}),
            "adjust": (mei, {"player": mei.player, "opponent": ben.player, "points": 1, "reason": "Tea"}),
            "merge": (mei, {"player": self.guest, "into": ben.player, "reason": "One person"}),
            "close_period": (mei, {"name": "Friday"}),
            "enter_results": (ben, {"night": "2026-01-02", "key": "k", "nets": nets}),
            "set_zone": (mei, {"zone": "Asia/Taipei"}),
            "save_season": (mei, {"season": "summer", "name": "Summer", "first": "2026-06-01"}),
            "remove_season": (mei, {"season": "spring"}),
            "upload": (mei, {"file": "other", "size": 1, "offset": 0, "data": b"x"}),
            **dict.fromkeys(["preview_import", "import_results"], (mei, {"file": "file", "key": "k"})),
            "undo_import": (mei, {"seq": 2, "reason": "Wrong file"}),
            "watch": (self.returner, live),
            "away": (ben, {"away": False}),
            "sit": (self.zoe, live),
            "leave": (ben, live),
            "move": (ben, move),
            "draft": (ben, move),
            "countdown": (mei, {**live, "player": ben.player}),
            "unseat": (mei, {**live, "player": ben.player}),
            "set_game": (mei, {**idle, "game": "chinese"}),
            "set_timer": (mei, {**idle, "timer": 5}),
            "chat": (mei, {**idle, "text": "Hello"}),
            "result": (mei, {**idle, "hand": 1}),
            "qr": (mei, {"text": "link"}),
            "hashes": (mei, {"seqs": [1]}),
            "export": (mei, {"format": "jsonl"}),
            "score": (mei, {"text": TEXT}),
            "appraise": (mei, {"rules": rules, "rows": {}}),
            "solve": (stranger, {"cards": cards, "samples": 2}),
            "chances": (stranger, {"rules": rules, "sets": DEAL.deal.sets, "boards": DEAL.deal.boards}),
            "drill": (stranger, {"topic": "weak_top"}),
            "position": (stranger, {"text": "2c 3c 4c 5c 6c"}),
            "rank": (stranger, {"text": "Me: 2c 3c / 4c 5c 6c 7c / 8c 9c Tc Jc Qc\nhand: Ad Kd Qd"}),
            **dict.fromkeys(["record", "review"], (mei, {"seq": 1})),
            **dict.fromkeys(["ready", "sit_out", "add_bot", "unwatch", "chat_log"], (ben, idle)),
            "close_table": (mei, idle),
        }


# These only start reviews in the background, each of which is the transaction of `review`. Suggest needs no database.
ELSEWHERE = {"skill", "mistakes", "leaks", "suggest"}


@pytest.mark.parametrize("kind", sorted(ROUTES.keys() - ELSEWHERE))
async def test_a_request_that_fails_at_any_point_changes_nothing(hall, monkeypatch, kind):
    monkeypatch.setattr(deadlines, "GRACE_ON_RETURN", 20_000_000)
    monkeypatch.setattr(passphrases, "_COST", (2, 1, 1))
    # Its reads would take a failure that is meant for the request.
    hall.app.registry._timekeeper.cancel()
    scene = await Scene().arrange(hall)
    await scene.add_history(kind)
    client, fields = scene.requests().get(kind, (scene.mei, {}))
    health, before = hall.app.store.health, (contents(hall.data), in_memory(hall))
    fault = Fault(hall.app.store, monkeypatch)
    for calls in count():
        fault.calls_left, commits = calls, health.commits
        (outcome,) = await asyncio.gather(client.request(kind, **fields), return_exceptions=True)
        if not fault.struck:
            break
        assert (contents(hall.data), in_memory(hall)) == before
        if kind in ("watch", "away"):
            # Only the extra time for returning is lost.
            await client.request("unwatch" if kind == "watch" else "away", table=scene.live.table, away=True)
        else:
            assert isinstance(outcome, RefusedError)
            assert outcome.code in ("not_saved", "unreadable")
    fault.calls_left = None
    assert isinstance(outcome, dict), outcome
    assert health.commits - commits == (contents(hall.data) != before[0])


async def test_a_removal_settles_every_hand_that_it_ends_in_one_chain(hall):
    scene = await Scene().arrange(hall)
    await scene.mei.request("remove", player=scene.ben.player)
    results = [
        (await scene.mei.until(party.table, lambda v: v.result)).result
        for party in (scene.live, scene.also_live)
    ]
    assert [result.receipt.seq for result in results] == [2, 3]


async def test_a_booking_with_one_bad_name_adds_nobody(hall):
    host = await hall.host()
    with refused("bad_name"):
        await host.request("book", text=TEXT.replace("Mei", "Ana").replace("Ben", "B" * 41), add=True)
    assert [line.name for line in await host.standings()] == ["Mei"]


async def test_a_bot_that_finds_no_seat_is_not_added(hall):
    party = await hall.party(6)
    with refused("table_full"):
        await party.host.request("add_bot", table=party.table)
    assert sql(hall.data, "SELECT count(*) FROM players") == [(6,)]


@pytest.mark.parametrize("closing_first", [True, False])
async def test_a_rename_is_whole_although_another_table_closes(hall, closing_first):
    first = await hall.party(2)
    mei, ben = first.players
    second = await mei.open_table()
    await ben.sit(second)
    requests = [mei.request("close_table", table=first.table), ben.request("rename", name="Benjamin")]
    await asyncio.gather(*(requests if closing_first else requests[::-1]))
    assert (await ben.until(second, lambda view: view.seats[0].name != "Ben")).seats[0].name == "Benjamin"


async def test_nobody_sits_down_while_being_removed(hall):
    party = await hall.party(1)
    for name in "ABCDEF":
        friend = await hall.friend(party.host, name)
        requests = (
            party.host.request("remove", player=friend.player),
            friend.request("sit", table=party.table),
        )
        await asyncio.gather(*requests, return_exceptions=True)
        party.host.invite = (await party.host.request("rotate_invite"))["invite"]
    assert len((await party.host.watch(party.table)).seats) == 1


async def test_clocks_wait_while_moves_cannot_be_saved(hall, monkeypatch):
    monkeypatch.setattr(runner, "RETRY_MS", 50)
    party = await hall.party(2, timer=2)
    await party.deal()
    with refusing(hall.data, "UPDATE", "tables"):
        with refused("not_saved"):
            await party.commit(party.host)
        await eventually(lambda: hall.app.store.health.failures > 2)
        version = party.host.tables[party.table].version

    view, _ = await party.see(lambda view: view.version > version)
    assert view.phase == "playing"
    await asyncio.gather(*map(party.commit, party.players))
    assert not any(player.auto for player in (await party.see(lambda view: view.result))[0].result.players)
