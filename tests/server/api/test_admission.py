"""Strangers, members, the host's own browser and the owner's link, on a server that is shared."""

import pytest

from tests.support import Guests, Hall, refused, twinboard
from twinboard.server.api.routing import ROUTES, Access
from twinboard.server.protocol import limits
from twinboard.server.settings import Settings

FORWARDED = {"X-Forwarded-For": "203.0.113.5"}
SEARCHES = {
    "solve": {"cards": ["2c", "3c", "4c", "5c", "6c", "7c", "8c"], "samples": 2},
    "practice": {},
    "drill": {"topic": "weak_top"},
    "chances": {"rules": {"family": "taiwanese"}, "sets": [], "boards": []},
    "position": {},
    "rank": {"text": ""},
}


def key_of(member):
    return f"{member.club}.{member.token}"


@pytest.fixture
async def far_away(hall):
    """Visitors as a tunnel forwards them. No tunnel runs."""
    await hall.restart(tunnel="cloudflared")
    async with Guests(hall.url, additional_headers=FORWARDED) as guests:
        yield guests


async def test_a_stranger_can_neither_start_a_club_nor_search(far_away):
    stranger = await far_away.stranger()
    for key in ("", "guess", "some.guess"):
        with refused("invite_only"):
            await stranger.create("Eve", key)
        with refused("bad_token"):
            await stranger.request("show_keys", keys=[key])
    assert SEARCHES.keys() == {
        kind for kind, route in ROUTES.items() if route.slow and route.access is Access.ANYONE
    }
    for kind, fields in SEARCHES.items():
        with refused("invite_only"):
            await stranger.request(kind, **fields)


async def test_the_host_needs_no_key_and_a_member_can_practise_and_play_bots(hall, far_away):
    await (await hall.stranger()).request("practice")
    member = await far_away.friend(await hall.host(), "Ben")
    await member.request("practice")
    desk, solo = await far_away.stranger(), await far_away.stranger()
    await desk.request("show_keys", keys=["stale", key_of(member)])
    await desk.request("practice")
    await solo.create("Ben", key_of(member))


async def test_an_invite_and_a_removed_or_signed_out_token_are_no_keys(hall, far_away):
    host = await hall.host()
    removed, signed_out = await far_away.friend(host, "Ben"), await far_away.friend(host, "Ana")
    (device,) = (await host.request("devices", player=signed_out.player))["devices"]
    await host.request("sign_out", device=device["device"])
    await host.request("remove", player=removed.player)
    for key in (key_of(removed), key_of(signed_out), f"{host.club}.{host.invite}"):
        with refused("invite_only"):
            await (await far_away.stranger()).create("Eve", key)


async def test_clubs_started_by_members_are_bounded_however_they_are_chained(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CLUBS_BY_MEMBERS", (0, 2))
    async with (
        Hall(Settings(data=tmp_path, tunnel="tailscale", create_key="sesame")) as hall,
        Guests(hall.url, additional_headers=FORWARDED) as far_away,
    ):
        member = await hall.host()
        for _ in range(2):
            key, member = key_of(member), await far_away.stranger()
            await member.create("Ben", key)
        last = await far_away.stranger()
        with refused("rate_limited"):
            await last.create("Ben", key_of(member))
        with refused("key_needed"):
            await last.create("Ben")
        await last.create("Ben", "sesame")
        await hall.host()


async def test_behind_ones_own_proxy_looking_local_is_worth_nothing(hall):
    await hall.restart(public_url="https://poker.example.com", create_key="sesame")
    visitor = await hall.stranger()
    with refused("key_needed"):
        await visitor.create("Eve")
    with refused("invite_only"):
        await visitor.request("practice")
    await visitor.request("show_keys", keys=["sesame"])
    await visitor.request("practice")


async def test_a_key_alone_keeps_the_solver_open_and_admits_no_member(hall):
    member = await hall.host()
    await hall.restart(create_key="sesame")
    visitor = await hall.stranger()
    await visitor.request("practice")
    with refused("key_needed"):
        await visitor.create("Mei", key_of(member))


async def test_the_owner_sees_real_clubs_first_and_becomes_a_host(hall, monkeypatch):
    party, _ = await hall.party(2), await hall.host("Solo")
    owner, key = await hall.stranger(party.host.club), hall.app.site.owner_key
    listing = await owner.request("list_clubs", key=key)
    assert [(club["host_name"], club["people"]) for club in listing["clubs"]] == [("Mei", 2), ("Solo", 1)]
    monkeypatch.setattr(limits, "CLUBS_LISTED", 1)
    shorter = await owner.request("list_clubs", key=key)
    assert (listing["more"], shorter["more"], shorter["clubs"]) == (False, True, listing["clubs"][:1])
    with refused("unknown_club"):
        await owner.request("recover_host", key=key, club="none")
    code = (await owner.request("recover_host", key=key, club=party.host.club))["code"]
    assert (await owner.request("claim", code=code))["player"] == party.host.player


@pytest.mark.parametrize("kind", ["list_clubs", "recover_host"])
async def test_the_owners_link_takes_this_runs_key_and_a_local_socket(hall, kind):
    club, earlier_key = (await hall.host()).club, hall.app.site.owner_key
    await hall.restart()
    async with Guests(hall.url, additional_headers=FORWARDED) as far_away:
        for guests, key in [(hall, ""), (hall, earlier_key), (far_away, hall.app.site.owner_key)]:
            with refused("bad_link"):
                await (await guests.stranger()).request(kind, key=key, club=club)


async def test_a_club_that_has_moved_is_not_listed_and_its_members_are_strangers(hall, tmp_path):
    host = await hall.host()
    await hall.stop()
    assert twinboard("move", tmp_path / "other", *hall.flags).returncode == 0
    await hall.restart(tunnel="cloudflared")
    owner, key = await hall.stranger(), hall.app.site.owner_key
    assert (await owner.request("list_clubs", key=key))["clubs"] == []
    with refused("unknown_club"):
        await owner.request("recover_host", key=key, club=host.club)
    with refused("bad_token"):
        await owner.request("show_keys", keys=[key_of(host)])
