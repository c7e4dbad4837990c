"""A way back in for a player, and none for an impostor who has the invite."""

import asyncio
import secrets

import pytest

from tests.databases import sql
from tests.support import hang_up, latest, refused
from twinboard.server.client import RefusedError

PASSPHRASE = "red bean 十三張"


class Visitor:
    """A browser that has the invite, and says that it is this player."""

    async def arrive(self, hall, player):
        self.hall, self.token = hall, secrets.token_hex(24)
        self.client = await hall.stranger(player.club)
        self.fields = {
            "invite": player.invite,
            "player": player.player,
            "new_token": self.token,
            "device": "iPhone",
        }
        return self

    async def reconnect(self):
        await self.client.close()
        self.client = await self.hall.stranger(self.client.club)

    async def ask(self, **changes):
        self.asked = await self.client.request("ask_to_return", **self.fields | changes)
        return self.asked

    async def answered_by(self, approver, allow=True):
        await approver.request("answer_return", request=self.asked["request"], allow=allow)

    async def guess(self, passphrase):
        return await self.client.request("return_with_passphrase", **self.fields, passphrase=passphrase)

    async def is_nobody(self):
        with refused("bad_token"):
            await (await self.hall.stranger(self.client.club)).resume(self.token)
        return True


async def asking(hall, player):
    visitor = await Visitor().arrive(hall, player)
    await visitor.ask()
    return visitor


async def let_in(hall, player, approver):
    visitor = await asking(hall, player)
    await visitor.answered_by(approver)
    await visitor.client.resume(visitor.token)
    visitor.client.invite = player.invite
    return visitor


async def shown_to(client):
    push = await latest(client, "returns")
    return push["requests"] if push else []


async def last_notice(client):
    notice = (await latest(client, "club"))["notices"][-1]
    return notice["kind"], notice["actor"], notice["player"]


async def devices_of(client, player=None):
    return (await client.request("devices", player=player))["devices"]


@pytest.fixture
async def club(hall):
    """Mei hosts, and Ben and Ana are members. Each has the club's page open."""
    mei = await hall.host()
    members = [mei, await hall.friend(mei, "Ben"), await hall.friend(mei, "Ana")]
    for member in members:
        await member.request("follow")
    return members


@pytest.mark.parametrize("approver", [0, 1], ids=["the host", "the other device"])
async def test_one_tap_lets_a_player_back_in_and_the_club_is_told(hall, club, approver):
    mei, ben, ana = club
    visitor = await asking(hall, ben)
    assert (visitor.asked["status"], await visitor.is_nobody()) == ("waiting", True)
    for member in (mei, ben):
        (shown,) = await shown_to(member)
        assert (shown["code"], shown["player"], shown["device"]) == (
            visitor.asked["code"],
            ben.player,
            "iPhone",
        )
    assert await shown_to(ana) == []

    for _ in range(2):
        await visitor.answered_by(club[approver])
    assert (await latest(visitor.client, "return_answered"))["status"] == "allowed"
    await visitor.client.resume(visitor.token)
    assert visitor.client.player == ben.player
    assert await last_notice(ana) == ("return", club[approver].player, ben.player)
    assert [await shown_to(mei), await shown_to(ben)] == [[], []]
    assert [device["way"] for device in await devices_of(ben)] == ["join", "approval"]


async def test_a_request_outlives_its_socket_and_its_answer_a_restart(hall, club):
    mei, ben, _ = club
    visitor = await asking(hall, ben)
    first = visitor.asked
    await visitor.reconnect()
    assert await visitor.ask() | {"id": 0} == first | {"id": 0}
    await visitor.client.close()
    latecomer = await hall.again(mei)
    await latecomer.request("follow")
    assert len(await shown_to(latecomer)) == 1
    await visitor.answered_by(latecomer)
    await hall.restart()
    await visitor.reconnect()
    assert (await visitor.ask())["status"] == "allowed"


async def test_an_impostor_cannot_approve_themselves_or_outlast_a_refusal(hall, club):
    mei, ben, _ = club
    visitor, accomplice = await asking(hall, ben), await hall.friend(mei, "Eve")
    screen = await hall.stranger(mei.club)
    await screen.request("screen", invite=mei.invite)
    await screen.request("follow")
    assert await shown_to(screen) == []
    for sender, code in [
        (visitor.client, "not_signed_in"),
        (screen, "members_only"),
        (accomplice, "host_only"),
    ]:
        with refused(code):
            await visitor.answered_by(sender)
    with refused("not_a_guest"):
        await visitor.client.request("join", name="", invite=mei.invite, guest=ben.player)

    await visitor.answered_by(ben, allow=False)
    with refused("unknown_request"):
        await visitor.answered_by(mei)
    assert ((await visitor.ask())["status"], await visitor.is_nobody()) == ("refused", True)


async def test_an_approval_is_only_for_the_player_that_was_shown(hall, club):
    mei, ben, _ = club
    visitor = await asking(hall, ben)
    shown = visitor.asked["request"]
    await visitor.ask(player=mei.player)
    with refused("unknown_request"):
        await mei.request("answer_return", request=shown, allow=True)
    assert await visitor.is_nobody()


async def test_asking_takes_the_invite_and_a_player_who_is_in_the_club(hall, club):
    mei, ben, ana = club
    visitor = await Visitor().arrive(hall, ben)
    with refused("bad_invite"):
        await visitor.ask(invite="a guess")
    with refused("bad_request"):
        await visitor.ask(new_token=ana.token)
    await mei.request("remove", player=ben.player)
    with refused("unknown_player"):
        await visitor.ask(invite=(await latest(mei, "club"))["invite"])


@pytest.mark.parametrize("how", ["time", "a new invite", "withdrawn"])
async def test_a_request_lapses(hall, club, skip_time, how):
    mei, ben, _ = club
    visitor = await asking(hall, ben)
    if how == "time":
        skip_time(15 * 60)
    else:
        await mei.request(
            "rotate_invite" if how == "a new invite" else "withdraw_return", new_token=visitor.token
        )
    with refused("unknown_request"):
        await visitor.answered_by(mei)


async def test_waiting_requests_are_few_and_their_codes_differ(hall, club):
    mei, ben, ana = club
    visitors = [await asking(hall, ben) for _ in range(5)]
    with refused("too_many_returns"):
        await asking(hall, ben)
    await asking(hall, ana)
    assert len({request["code"] for request in await shown_to(mei)}) == 6
    await visitors[0].answered_by(mei, allow=False)
    await asking(hall, ben)


async def test_only_a_player_who_is_at_a_table_can_let_another_device_be_them(hall, club):
    mei, ben, _ = club
    await ben.request("set_passphrase", passphrase=PASSPHRASE)
    visitor = await asking(hall, ben)
    await ben.sit(await mei.open_table())
    assert [(await shown_to(member))[0]["needs_player"] for member in (mei, ben)] == [True, False]
    with refused("player_present"):
        await visitor.answered_by(mei)
    with refused("player_present"):
        await visitor.guess(PASSPHRASE)
    await visitor.answered_by(ben)

    # His phone's battery dies in mid-hand.
    await hang_up(hall, ben)
    assert (await let_in(hall, ben, mei)).client.player == ben.player


async def test_a_passphrase_works_with_nobody_there_and_only_its_slow_hash_is_kept(hall, club):
    _, ben, ana = club
    await ben.request("set_passphrase", passphrase=PASSPHRASE)
    ((stored,),) = sql(hall.data, "SELECT hash FROM passphrases")
    assert stored.startswith("scrypt$32768$8$3$")
    await hall.restart()
    visitor = await asking(hall, ben)
    assert visitor.asked["passphrase"]
    for _ in range(2):
        assert (await visitor.guess(" Ｒｅｄ  bean 十三張 "))["player"] == ben.player
    await visitor.client.request("follow")
    assert await shown_to(visitor.client) == []
    assert await last_notice(visitor.client) == ("passphrase", ben.player, ben.player)
    assert len(await devices_of(visitor.client)) == 2
    with refused("bad_passphrase"):
        await (await Visitor().arrive(hall, ana)).guess(PASSPHRASE)

    await visitor.client.request("set_passphrase", passphrase=None)
    with refused("bad_passphrase"):
        await (await Visitor().arrive(hall, ben)).guess(PASSPHRASE)


async def test_guesses_are_limited_however_many_sockets_make_them(hall, club, skip_time):
    _, ben, _ = club
    await ben.request("set_passphrase", passphrase=PASSPHRASE)
    visitors = [await Visitor().arrive(hall, ben) for _ in range(8)]
    errors = await asyncio.gather(*(each.guess("a wrong guess") for each in visitors), return_exceptions=True)
    assert all(isinstance(error, RefusedError) for error in errors)
    assert sorted(error.code for error in errors) == ["bad_passphrase"] * 5 + ["too_many_guesses"] * 3
    with refused("too_many_guesses"):
        await visitors[0].guess(PASSPHRASE)
    assert hall.club_of(ben).busy
    skip_time(15 * 60)
    assert (await visitors[0].guess(PASSPHRASE))["player"] == ben.player


@pytest.mark.parametrize("weak", ["", "seven77", "a      b", "BENJAMIN"])
async def test_a_weak_passphrase_is_refused(club, weak):
    await club[1].request("rename", name="Benjamin")
    with refused("weak_passphrase"):
        await club[1].request("set_passphrase", passphrase=weak)


async def test_a_device_that_is_signed_out_is_cut_off_and_its_links_die(hall, club):
    mei, ben, ana = club
    spent = (await ben.request("link_device"))["code"]
    lost = await hall.stranger(mei.club)
    token = (await lost.request("claim", code=spent, device="Pixel\n" + "x" * 99))["token"]
    spare = (await lost.request("link_device"))["code"]
    own, other = await devices_of(ben)
    assert (own["current"], other["current"], other["online"], len(other["label"])) == (True, False, True, 40)
    with refused("host_only"):
        await ana.request("sign_out", device=other["device"])
    with refused("unknown_device"):
        await ben.request("sign_out", device="no such")

    for _ in range(2):
        await ben.request("sign_out", device=other["device"])
    await lost.socket.wait_closed()
    assert (lost.socket.close_code, await devices_of(ben)) == (4001, [own])
    finder = await hall.stranger(mei.club)
    with refused("bad_token"):
        await finder.resume(token)
    for code in (spent, spare):
        with refused("bad_link"):
            await finder.request("claim", code=code)
    await finder.request("claim", code=(await ben.request("link_device"))["code"])


async def test_the_host_keeps_a_device_and_nobody_without_one_becomes_host(hall, club):
    mei, ben, _ = club
    with refused("is_host"):
        await mei.request("sign_out", device=(await devices_of(mei))[0]["device"])
    await mei.request("sign_out", device=(await devices_of(mei, ben.player))[0]["device"])
    assert await last_notice(mei) == ("sign_out", mei.player, ben.player)
    with refused("no_device"):
        await mei.request("make_host", player=ben.player)
    assert (await let_in(hall, ben, mei)).client.player == ben.player


async def test_undoing_a_wrong_claim_takes_back_all_that_the_impostor_left_behind(hall, club, skip_time):
    mei, ben, _ = club
    skip_time(1)
    impostor = await let_in(hall, ben, mei)
    await impostor.client.request("set_passphrase", passphrase=PASSPHRASE)
    second, link = await let_in(hall, ben, impostor.client), await impostor.client.request("link_device")
    real, wrong, _ = await devices_of(mei, ben.player)
    with refused("not_a_claim"):
        await impostor.client.request("undo_claim", device=real["device"])

    await mei.request("undo_claim", device=wrong["device"])
    assert await last_notice(ben) == ("undo_claim", mei.player, ben.player)
    for visitor in (impostor, second):
        await visitor.client.socket.wait_closed()
        assert await visitor.is_nobody()
    with refused("bad_link"):
        await (await hall.stranger(mei.club)).request("claim", code=link["code"])
    with refused("bad_passphrase"):
        await (await Visitor().arrive(hall, ben)).guess(PASSPHRASE)

    # A late repeat must not catch the real player's next device.
    rightful = await let_in(hall, ben, mei)
    await mei.request("undo_claim", device=wrong["device"])
    assert len(await devices_of(rightful.client)) == 2


async def test_a_guests_line_that_the_wrong_person_claimed_can_be_claimed_again(hall, club):
    mei = club[0]
    guest = (await mei.request("add_player", name="Raj"))["player"]
    await (await hall.stranger(mei.club)).request("join", name="", invite=mei.invite, guest=guest)
    await mei.request("set_deputy", player=guest, deputy=True)
    await mei.request("undo_claim", device=(await devices_of(mei, guest))[0]["device"])
    line = (await latest(mei, "club"))["players"][-1]
    assert (line["guest"], line["deputy"], line["online"]) == (True, False, False)
    await (await hall.stranger(mei.club)).request("join", name="", invite=mei.invite, guest=guest)
