"""Every request type, from every kind of sender."""

import contextlib

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.databases import sql
from tests.engine.test_notation import TEXT
from tests.support import eventually
from twinboard.server.api.routing import ROUTES
from twinboard.server.client import RefusedError

OPEN = {"ping", "games", "score", "appraise", "solve", "practice", "chances", "position", "rank"}
OPEN |= {"drill", "withdraw_return", "show_keys", "list_clubs", "recover_host"}
ENTRIES = {"create", "join", "resume", "claim", "screen", "ask_to_return", "return_with_passphrase"}
SCREEN = {"follow", "watch", "unwatch", "standings", "qr", "find_player"}
HOST = {
    "remove",
    "make_host",
    "rotate_invite",
    "rename_club",
    "set_game",
    "set_timer",
    "close_table",
    "unseat",
}
HOST |= {"void", "adjust", "merge", "close_period", "rename", "link_device", "devices", "set_deputy", "pause"}
HOST |= {
    "set_zone",
    "save_season",
    "remove_season",
    "upload",
    "preview_import",
    "import_results",
    "undo_import",
}
SEATED = {"sit_out", "ready", "countdown", "add_bot", "move", "draft", "suggest"}
GATES = {"not_signed_in", "members_only", "host_only", "signed_in", "not_seated", "not_in_hand"}


def fields(party):
    """One bag of fields that makes a well-formed request of any type, aimed at the host."""
    cards = party.host.tables[party.table].cards
    return {
        **dict.fromkeys(
            ["name", "invite", "token", "code", "reason", "passphrase", "request", "device"], "Nope"
        ),
        **dict.fromkeys(["endpoint", "p256dh", "auth", "origin"], "Nope"),
        **dict.fromkeys(["key", "file", "season", "zone", "topic"], "Nope"),
        **{"night": "2026-01-02", "first": "2026-01-02", "nets": [], "size": 0, "offset": 0, "data": ""},
        **{"new_token": "n" * 32, "allow": True, "deputy": True, "paused": False},
        **{
            "table": party.table,
            "player": party.host.player,
            "opponent": party.players[1].player,
            "into": None,
        },
        **{
            "hand": 1,
            "seq": 1,
            "seqs": [1],
            "points": 1,
            "timer": 0,
            "away": False,
            "samples": 2,
            "format": "csv",
        },
        **{
            "game": "taiwanese",
            "text": TEXT,
            "rules": {"family": "taiwanese"},
            "rows": {},
            "sets": [],
            "boards": [],
        },
        **{"top": cards[:1], "middle": cards[1:3], "bottom": cards[3:], "cards": []},
    }


async def gated(client, party):
    found = set()
    for kind in sorted(ROUTES.keys() - {"sit", "leave"} if client.player else ROUTES):
        try:
            await client.request(kind, **fields(party))
        except RefusedError as error:
            found |= {kind} if error.code in GATES else set()
    return found


@pytest.fixture
async def party(hall):
    party = await hall.party(2)
    await party.deal()
    await party.host.request("book", text=TEXT)
    return party


def everything(hall):
    return [
        sql(hall.data, f"SELECT * FROM {table}")
        for table in (
            "clubs",
            "players",
            "devices",
            "deputies",
            "passphrases",
            "tables",
            "records",
            "calendars",
        )
    ]


async def test_a_stranger_and_a_removed_player_can_do_nothing(hall, party):
    gone = await hall.friend(party.host, "Zoe")
    await party.host.request("remove", player=gone.player)
    await eventually(lambda: gone.socket.close_code)
    before, returning = everything(hall), await hall.stranger(party.host.club)
    with contextlib.suppress(RefusedError):
        await returning.resume(gone.token)
    for client in (await hall.stranger(party.host.club), returning):
        assert await gated(client, party) == ROUTES.keys() - OPEN - ENTRIES
    assert everything(hall) == before


async def test_another_clubs_host_cannot_reach_this_club(hall, party):
    outsider = await hall.host("Eve")
    before = [[row for row in rows if party.host.club in row] for rows in everything(hall)]
    await gated(outsider, party)
    assert [[row for row in rows if party.host.club in row] for rows in everything(hall)] == before
    assert not [frame for frame in outsider.frames if frame["type"] in ("table", "chat")]


async def test_a_shared_screen_only_watches(hall, party):
    screen = await hall.stranger(party.host.club)
    await screen.request("screen", invite=party.host.invite)
    assert await gated(screen, party) == ROUTES.keys() - OPEN - SCREEN


async def test_a_spectator_cannot_play_or_host(hall, party):
    assert await gated(await hall.friend(party.host, "Zoe"), party) == ENTRIES | HOST | SEATED


async def test_a_player_cannot_host_or_hurry_the_host(party):
    assert await gated(party.players[1], party) == ENTRIES | HOST


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text(max_size=6)
    | st.sampled_from(["As", "X1", "chinese"]),
    lambda inner: (
        st.lists(inner, max_size=6)
        | st.dictionaries(st.sampled_from(["family", "top", "boards", "scoring"]), inner)
    ),
    max_leaves=8,
)


async def test_no_request_however_odd_is_an_internal_error(hall, party):
    frames, bag = [], fields(party)

    @given(st.data())
    def gather(data):
        for kind in data.draw(st.lists(st.sampled_from(sorted(ROUTES)), min_size=12, max_size=12)):
            names = ROUTES[kind].request.__struct_fields__ or ["id"]
            frame = msgspec.json.encode(
                {**bag, "id": 10**6, "type": kind, data.draw(st.sampled_from(names)): data.draw(JSON)}
            )
            cut = data.draw(st.integers(0, 8 * len(frame)))
            frames.append(
                frame[:cut] + data.draw(st.binary(max_size=2)) * (cut < len(frame)) + frame[cut + 1 :]
            )

    gather()
    party.host.frames.clear()
    for count, frame in enumerate(frames, start=1):
        await party.host.socket.send(frame)
        await eventually(
            lambda count=count: sum(f["type"] in ("ok", "error") for f in party.host.frames) == count, 0
        )
    assert "internal" not in {frame.get("code") for frame in party.host.frames}
