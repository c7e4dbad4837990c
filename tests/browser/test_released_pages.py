"""What the first release's pages stored, and the links that they made, written out here as they were."""

import json
from urllib.parse import quote

from playwright.async_api import expect

from twinboard.engine import commitment

PREFS = {
    "theme": "dark",
    "deck": "four",
    "speed": "instant",
    "sort": "suit",
    "sound": False,
    "autoNext": False,
    "name": "Mei",
}


async def released_phone(phones, client, route, stored=()):
    club = {"token": client.token, "solo": False, "name": "Mei’s club", "visited": 1_790_000_000_000}
    storage = {"prefs": PREFS, "clubs": {client.club: club}, "reloaded-for": "0123456789ab", **dict(stored)}
    return await phones.open(route, storage=storage)


async def test_settings_a_draft_and_a_share_of_the_shuffle_carry_on(phones, hall):
    party = await hall.party(2)
    mei, ben = party.players
    await mei.request("ready", table=party.table, entropy="5e" * 16)
    await ben.ready(party.table)
    cards = (await party.see(lambda view: view.hand))[0].cards
    notes = {
        "commitment": commitment(party.hand(hall).seed),
        "entropy": "5e" * 16,
        "unsure": False,
        "cards": cards,
    }
    stored = {
        f"draft:{party.table}": {"move": "1 undefined", "slots": [cards[4], cards[2], *[None] * 5]},
        f"witness:{party.table}": {"1": notes},
        f"seen:{party.table}": 0,
    }
    phone = await released_phone(phones, mei, f"#/t/{mei.club}/{party.table}/{mei.invite}", stored)
    await phone.dealt()
    assert await phone.rows() == [[cards[4]], [cards[2]], []]
    await expect(phone.locator("html[data-theme=dark][data-deck=four]")).to_be_attached()
    await expect(phone.button("Sort by rank")).to_be_visible()
    await phone.tap_cards(cards[0])
    await phone.tap("Commit")
    await party.commit(ben)
    await expect(phone.button("Shuffle checked")).to_be_visible()


async def test_a_hand_that_was_seen_is_not_revealed_again(phones, hall):
    party = await hall.party(2)
    await party.play()
    stored = {f"seen:{party.table}": 1, "prefs": {**PREFS, "speed": "slow"}}
    phone = await released_phone(phones, party.host, f"#/t/{party.host.club}/{party.table}", stored)
    await expect(phone.locator(".showdown")).to_be_visible()
    assert await phone.locator(".summary").count() == 1


async def test_receipts_and_alarms_carry_on(phones, hall):
    party = await hall.party(2)
    await party.play()
    club, receipt = party.host.club, (await party.host.request("record", seq=1))["receipt"]
    stored = {
        f"receipts:{club}": {"club": club, "public_key": "00" * 32, "receipts": [receipt], "known": []},
        f"alarms:{club}": [{"text": "An old warning.", "read": True}, {"text": "An unread warning."}],
    }
    phone = await released_phone(phones, party.host, f"#/l/{club}/fairness/", stored)
    await expect(phone.locator(".alarm")).to_contain_text("An unread warning.")
    await phone.tap("I have read this")
    await phone.sees("holds 1 signed receipt for hands that it saw. The history still has them all.")
    await phone.sees("An old warning.")


def labelled_cards(name, text):
    return [
        [f"{name}, {row} card {number}", card]
        for row, cards in zip(("top", "middle", "bottom"), text.split("/"), strict=True)
        for number, card in enumerate(cards.split(), start=1)
    ]


async def keeper_of(phones, hall, game, options, cards, in_fantasyland=False):
    mei = await hall.host()
    ben = await hall.friend(mei, "Ben")
    form = {
        "players": [mei.player, ben.player],
        "typing": False,
        "text": "",
        "cards": cards,
        "game": game,
        "options": options,
        "dreaming": [mei.player] * in_fantasyland,
    }
    return await released_phone(phones, mei, f"#/k/{mei.club}", {f"keeper:{mei.club}": form})


async def test_the_scorekeepers_fantasyland_carries_on(phones, hall):
    cards = [
        *labelled_cards("Mei", "Qs Qh 2c / Kc Kd 7h 7s 3c / Ad Jd 9d 5d 4d"),
        *labelled_cards("Ben", "Jc 8c 3d / 9c 9h 6s 4c 2d / Ts Tc Th 8s 2h"),
    ]
    phone = await keeper_of(phones, hall, "pineapple", {}, cards, in_fantasyland=True)
    await expect(phone.get_by_label("In Fantasyland").first).to_be_checked()
    await phone.reload()
    await expect(phone.get_by_label("In Fantasyland").first).to_be_checked()
    await phone.tap("Score")
    assert await phone.net() == 17


async def test_the_scorekeepers_boards_and_house_options_carry_on(phones, hall):
    cards = [
        *labelled_cards("Mei", "2s / 9c 9d / Ah Kh Qh Jh"),
        *labelled_cards("Ben", "Ad / Kc Kd / Qc Jc Tc 8c"),
        *(
            [f"Board 1, card {number}", card]
            for number, card in enumerate(["Th", "8h", "3h", "4s", "6d"], start=1)
        ),
    ]
    phone = await keeper_of(phones, hall, "taiwanese", {"boards": 1, "row_points": [1, 2, 30]}, cards)
    await phone.tap("Score")
    assert await phone.net() == 30 - 2 - 1


async def test_the_desks_progress_carries_on(phones, hall):
    position = "game: pineapple\nMe:  / 9c 9d / Ah Kh Qh\nRival 1: Ks / 4c 5c / 8d 8s\nhand: Qs Qd 2h\n"
    stored = {
        "grades": [0, 0.5, 1],
        "library": [
            {"game": "pineapple", "cards": position},
            {"game": "taiwanese", "cards": "Ah Kh Qh Jh 9c 9d 2s"},
        ],
        "desk-game": "chinese-27",
        "desk-text": "Ah Kh",
    }
    phone = await released_phone(phones, await hall.host(), "#/p", stored)
    await phone.sees("0.50 points given up a hand, over your last 3 hands.")
    await expect(phone.get_by_label("Game", exact=True)).to_have_value("chinese-27")
    await phone.tap("Type a hand")
    await expect(phone.locator("textarea")).to_have_value("Ah Kh")
    await phone.tap("Close")
    await phone.locator(".shelf").first.tap()
    assert await phone.dealt() == ["Qs", "2h", "Qd"]
    await expect(phone.button("Save this hand")).to_have_attribute("aria-pressed", "true")


async def test_the_servers_key_and_the_solo_club_carry_on(phones, hall):
    mei = await hall.host()
    table = await mei.open_table("pineapple")
    await mei.request("sit", table=table)
    await hall.restart(create_key="sesame")
    solo = {mei.club: {"token": mei.token, "solo": True, "name": "Solo games", "visited": 1}}
    phone = await released_phone(phones, mei, "#/", {"clubs": solo, "create-key": "sesame"})
    await phone.tap("Play against bots")
    await expect(phone.get_by_role("heading", name="Pineapple")).to_be_visible()
    await phone.tap("Home", "New table")
    await phone.sees("Invite your friends")
    assert len(json.loads(await phone.evaluate("localStorage['twinboard:clubs']"))) == 2


async def test_every_kind_of_link_opens(phones, hall):
    party = await hall.party(2)
    await party.play()
    mei, ben = party.players
    await mei.request("close_period", name="Spring")
    club, table, invite = mei.club, party.table, mei.invite
    code = (await mei.request("link_device", player=ben.player))["code"]
    hands = (
        f"span=all&player={mei.player}&opponent={ben.player}&where={table}&game=taiwanese&row=top&before=2"
    )
    phone = await released_phone(phones, mei, "#/")
    for route, shown in [
        (f"t/{club}/{table}/{invite}", "Next hand"),
        (f"tv/{club}/{table}/{invite}", "Scan to join"),
        (f"t/{club}/{table}/{invite}).", "Next hand"),
        (f"c/{club}/{invite}", "Replace the invite"),
        (f"l/{club}", "Nothing has been played in this period."),
        (f"l/{club}/standings/span=0-2", "Who won from whom"),
        (f"l/{club}/hands/{hands}", "Table 1, hand 1"),
        (f"l/{club}/skill/bots=1", "Where the points came from"),
        (f"h/{club}/1", "Entries"),
        (f"h/{club}/2", "Mei closed “Spring”"),
        (f"k/{club}/1", "Board 2"),
        ("p/lesson/hearts", "Only two of four hearts play"),
        ("p/chinese", "Grade"),
        (f"p/taiwanese/{quote('Ah Kh Qh Jh 9c 9d 2s')}", "Reveal"),
        (f"claim/{club}/{code}", "Sign in on this device"),
    ]:
        await phone.goto(f"{phones.url}/#/{route}")
        await phone.sees(shown)
    await phone.tap("Sign in")
    await phone.sees("This device is signed in.")
