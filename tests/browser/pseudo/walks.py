"""Walks through every screen and sheet. For a new one, add a step to a walk, or a function marked `@walk`.

A walk only has to make things appear. Whatever appears is checked, however briefly it stays.
"""

import asyncio
import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.phones import DESKTOP
from tests.browser.pseudo.language import TAG, PseudoGuests, PseudoPhone, PseudoPhones, pseudo
from tests.browser.secure import AS_IPHONE, profile, sign_in, soon
from tests.browser.test_relatives import place, until_my_turn
from tests.engine.test_notation import DEAL, TEXT
from tests.server.tables.test_games import FANTASY, FANTASY_MOVES, deal_first
from tests.support import Hall, rows
from twinboard.engine import PROFILES

DAY = 24 * 3600
TYPED_DEAL = re.sub("Mei|Ben", lambda name: pseudo(name[0]), TEXT)
AS_BROWSER_TAB = """
const { matchMedia } = window;
window.matchMedia = (query) => matchMedia(query.replace("standalone", "browser-tab"));
addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
"""
WALKS = []


@dataclass
class Scene:
    phones: PseudoPhones
    guests: PseudoGuests
    hall: Hall
    monkeypatch: pytest.MonkeyPatch
    https: str
    folder: Path


def walk(steps):
    WALKS.append(steps)
    return steps


def invite_to(party, screen="t"):
    return f"#/{screen}/{party.host.club}/{party.table}/{party.host.invite}"


async def read_results(phone):
    """Waits for a reveal to end, and asks why a row went as it did."""
    await phone.locator(".cell").first.tap()
    await expect(phone.locator(".why")).to_be_visible()


@walk
async def home_and_a_first_table(scene):
    phone = await scene.phones.open()
    await phone.look_into("How to play", "Settings", "Keep score for real cards")
    await phone.get_by_text("House options").tap()
    for game in PROFILES:
        await phone.get_by_label("Game", exact=True).select_option(game)
    await phone.get_by_label("Game", exact=True).select_option("taiwanese")
    await phone.type("Your name", "Mei")
    await phone.tap("New table", "Copy link", "Club", "Home")
    await phone.look_into("Start another club", "New table")
    for route, text in [
        ("#/nowhere", "Nothing here"),
        (f"#/c/{'x' * 20}/invite", "There is no such club"),
        (f"#/c/{(await scene.guests.host()).club}", "Members only"),
    ]:
        await phone.visit(route)
        await phone.sees(text)


@walk
async def games_against_bots(scene):
    phone = await scene.phones.open(speed="fast")
    await phone.tap("Play against bots")
    await phone.commit()
    await read_results(phone)
    await phone.tap("Home", "Solo Pineapple")
    await phone.choose("Strength", "Easy")
    await phone.tap("Deal", "Suggest")
    await phone.locator(".move").first.tap()
    await phone.tap("Set", "Home")
    await phone.sees("Carry on with")

    party = await scene.guests.party(1, game="pineapple", solo=True)
    await scene.hall.club_of(party.host).runners[party.table].apply(lambda table: replace(table, credits=0))
    await expect((await scene.phones.at(party)).button("Start again")).to_be_visible()


@walk
async def a_live_table_and_its_big_screen(scene):
    party = await scene.guests.party(3, timer=600)
    _, ben, ana = party.players
    screen = await scene.phones.open(invite_to(party, "tv"), size=DESKTOP, speed="fast")
    phone = await scene.phones.at(party, speed="fast")
    await ben.request("chat", table=party.table, text=pseudo("Hello"))
    await phone.look_into("Invite friends", "Standings", "Chat", "Ben")
    in_menu = ["Change the game", "Big screen", "Move timer", "Slow table", "Add a device", "Players"]
    await phone.look_into(*(f"Menu > {name}" for name in [*in_menu, "Close the table", "How to play"]))
    await phone.tap("Menu", "Add a bot", "Easy")
    await phone.look_into("Easy bot")

    await phone.tap("Ready")
    await asyncio.gather(ben.ready(party.table), ana.ready(party.table))
    await phone.commit()
    await phone.sees("Waiting for")
    await phone.look_into("Menu > Leave my seat")
    await phone.tap("Menu", "Change the game")
    await phone.get_by_label("Game", exact=True).select_option("taiwanese-single")
    await phone.tap("Change")
    await phone.sees("Change the game once it is settled")
    await phone.close_sheet()
    await asyncio.gather(party.commit(ben), party.commit(ana))
    await phone.look_into("Shuffle checked")
    await read_results(phone)
    await screen.sees("Best hands")
    await phone.resize(DESKTOP)
    await phone.tap("Menu", "Sit out")
    await phone.sees("You are sitting out")
    await phone.tap("Menu", "Close the table", "Close table")
    await phone.sees("This table is closed")


@walk
async def every_games_rules_and_results(scene):
    party = await scene.guests.party(2)
    phone = await scene.phones.at(party)
    for game in PROFILES:
        # A Fantasyland that was earned by chance would keep the table from changing its game.
        if any(seat.carry for seat in party.host.tables[party.table].seats):
            party = await scene.guests.party(2)
            phone = await scene.phones.at(party)
        await party.host.request("set_game", table=party.table, game=game)
        await party.deal()
        await expect(phone.locator(".setter")).to_be_visible()
        await phone.look_into("Menu > How to play")
        await party.finish(scene.hall)
        await read_results(phone)


@walk
async def chinese_poker_with_a_foul(scene):
    deal_first(scene.monkeypatch, "Kc Js 9s 2d 3h 4c 5s 6h Ad Jd 9d 5d 4d")
    party = await scene.guests.party(3, game="chinese")
    phone = await scene.phones.at(party, speed="fast")
    await party.deal()
    await place(phone, rows("Kc Js 9s / Ad Jd 9d 5d 4d / 2d 3h 4c 5s 6h"))
    await phone.tap("Swap middle and bottom", "Commit")
    await party.see(lambda view: view.seats[0].committed)
    await party.finish(scene.hall)
    await phone.tap("I have read this")  # The stacked deck is rightly caught.
    await read_results(phone)


@walk
async def pineapple_into_fantasyland_and_into_a_foul(scene):
    deal_first(scene.monkeypatch, FANTASY)
    party = await scene.guests.party(2, game="pineapple")
    phone = await scene.phones.at(party, speed="fast")
    await party.deal()
    await phone.look_into("Cards out")
    await party.finish(scene.hall, FANTASY_MOVES)
    await phone.tap("I have read this")
    await read_results(phone)
    await party.deal()
    await phone.sees("You are in Fantasyland")

    party = await scene.guests.party(2, game="pineapple")
    phone = await scene.phones.at(party)
    await party.deal()
    for move in ["Qs Qh / / Kc Kd As", "/ 2c 3d /", "/ 7h 4d /"]:
        await party.step(scene.hall, rows(move))
        await until_my_turn(party, scene.hall)
    await place(phone, rows("/ 8c / Ad"))
    await phone.tap("Set", "Set anyway")
    await party.host.until(party.table, lambda view: view.turn == 4)
    await party.finish(scene.hall)
    await phone.sees("Fouled")


@walk
async def a_slow_table(scene):
    party = await scene.guests.party(2, slow=True, timer=DAY)
    await party.deal()
    screen = await scene.phones.open(invite_to(party, "tv"), size=DESKTOP)
    await screen.sees("Next deadline")
    phone = await scene.phones.of(party.host, "#/")
    await phone.locator(".calls a").tap()
    await phone.commit()
    await phone.sees("You can leave")
    await phone.look_into("Menu > Slow table")
    await phone.tap("Menu", "Change the game", "Pause after this hand")
    await phone.sees("The table pauses after this hand.")
    await party.commit(party.players[1])
    await phone.sees("The table is paused.")


@walk
async def a_hand_that_is_played_for_someone(scene):
    party = await scene.guests.party(2)
    await party.deal()
    await party.commit(party.host)
    await party.players[1].leave(party.table)
    await party.host.until(party.table, lambda view: view.result)
    await party.players[1].sit(party.table)
    phone = await scene.phones.at(party, seat=1)
    await phone.sees("While you were away")


@walk
async def joining_and_returning(scene):
    party = await scene.guests.party(2)
    mei, ben = party.players
    await mei.request("add_player", name=pseudo("Gus"))
    await ben.request("set_passphrase", passphrase=pseudo("two boards"))
    host = await scene.phones.of(mei, f"#/c/{mei.club}")
    phone = await scene.phones.open(invite_to(party))
    await phone.look_into("That’s me: Gus")
    await phone.type("Your name", "Ben")
    await phone.tap("Join")
    await phone.sees("Ben is already here")
    await phone.tap("That’s me")
    await phone.sees("only that device can let you in")
    await ben.request("unwatch", table=party.table)
    await host.tap("Turn away")
    await phone.tap("Ask again")
    await host.tap("Let in")
    await expect(phone.locator(".felt")).to_be_visible()
    await host.tap("Wrong person?", "Undo this sign-in", "Undo the sign-in")
    await phone.sees("This device has been signed out.")

    await phone.tap("Sign in again", "That’s me: Ben")
    await phone.type("Your passphrase", "a lucky guess")
    await phone.tap("Sign in")
    await phone.sees("not the passphrase")
    await phone.visit(f"#/claim/{mei.club}/wrong")
    await phone.tap("Sign in")
    await phone.sees("This link does not work")
    await phone.goto(f"{scene.hall.url}/#/owner/{scene.hall.app.site.owner_key}")
    await phone.sees("Hosted by")


@walk
async def running_a_club(scene):
    party = await scene.guests.party(3)
    await party.play()
    phone = await scene.phones.of(party.host, f"#/c/{party.host.club}")
    await phone.look_into("Replace the invite", "Rename the club", "Passphrase", "Devices")
    await phone.look_into("Ben > Make host", "Ben > Make a sign-in link", "Ben > Devices > Sign out")
    await phone.tap("Ben", "Make deputy", "Ben", "Rename")
    await phone.type("Name", " ")
    await phone.tap("Save")
    await phone.sees("cannot be empty")
    await phone.type("Name", "Benny")
    await phone.tap("Save", "Ana", "Remove from the club", "Remove")
    await phone.sees("removed Ana")


@walk
async def the_ledger_and_its_records(scene):
    party = await scene.guests.party(3)
    await party.play()
    await party.host.request("book", text=TYPED_DEAL)
    club = party.host.club
    phone = await scene.phones.of(party.host, f"#/l/{club}")
    period = phone.get_by_label("Period")
    for index in reversed(range(await period.locator("option").count())):
        await period.select_option(index=index)
    await phone.tap("Skill")
    await expect(phone.locator(".lines tbody tr")).to_have_count(3)
    await phone.tap("Tools", "Fairness")
    await phone.sees("Too few hands")

    await phone.visit(f"#/h/{club}/1")
    await phone.look_into("Shuffle repeated")
    await phone.visit(f"#/h/{club}/2")
    await phone.tap("Review")
    await expect(phone.locator(".verdict").first).to_be_visible()
    await phone.close_sheet()
    await read_results(phone)
    await phone.tap("Entries", "Copy as text", "Void this hand")
    await give_reason(phone, "Void")
    await phone.look_into("Entries")

    await phone.visit(f"#/l/{club}")
    await phone.tap("Tools", "Adjust points")
    await phone.type("Points", "3")
    await phone.pick(opponent=pseudo("Ana"), player=pseudo("Mei"))
    await give_reason(phone, "Adjust")
    await phone.tap("Tools", "Merge two lines")
    await phone.pick(player=pseudo("Ana"), into=pseudo("Mei"))
    await give_reason(phone, "Merge")
    await phone.tap("Tools", "Undo the merge")
    await give_reason(phone, "Undo")
    await phone.tap("Tools", "Export for a spreadsheet")
    await phone.sees("in your downloads")
    await phone.tap("Close this period")
    await phone.type("Its name", "Spring")
    await phone.tap("Close the period")
    await expect(phone.locator("dialog")).to_have_count(0)
    await phone.visit(f"#/l/{club}/hands/span=all")
    await expect(phone.locator(".record")).to_have_count(7)
    for seq in range(3, 8):
        await phone.visit(f"#/h/{club}/{seq}")
        await phone.sees(f"Record {seq}")


async def give_reason(phone, verb):
    await phone.get_by_label("Reason").fill(pseudo("Misdeal"))
    await phone.tap(verb)
    await expect(phone.locator("dialog")).to_have_count(0)


@walk
async def pictures_to_share(scene):
    party = await scene.guests.party(2)
    await party.host.request("book", text=TYPED_DEAL)
    club = party.host.club
    phone = await scene.phones.of(party.host, f"#/l/{club}")
    await phone.tap("Share", "Copy as text")
    await phone.close_sheet()
    await phone.visit(f"#/h/{club}/1")
    await phone.tap("Share", "Copy as text")


@walk
async def nights_seasons_and_a_player(scene):
    party = await scene.guests.party(2)
    phone = await scene.phones.of(party.host, f"#/l/{party.host.club}/nights")
    await phone.sees("No nights yet")
    await party.play()
    await phone.tap("The latest night")
    await phone.sees("In the ledger")
    await phone.tap("Mei")
    await phone.sees("Head to head")
    await phone.tap("Tools", "Seasons", "Add a season")
    await phone.type("Season’s name", "Spring")
    await phone.tap("Save", "Spring", "Remove", "Cancel")
    await phone.close_sheet()
    await phone.look_into("Tools > Time zone")


@walk
async def the_scorekeeper(scene):
    host = await scene.guests.host()
    phone = await scene.phones.of(host, f"#/k/{host.club}")
    await phone.tap("Mei", "Add by name")
    await phone.type("Name", "Ben")
    await phone.tap("Add")
    for card in DEAL.deal.cards:
        await phone.locator(f".pad [data-card='{card}']").dispatch_event("click")
    await phone.tap("Score", "Book in the ledger")
    await phone.sees("Booked as record 1.")
    await phone.choose("Enter the cards by", "Typing")
    await phone.get_by_role("textbox").fill(TYPED_DEAL.replace("Kd", "Ah"))
    await phone.tap("Score")
    await expect(phone.get_by_text("line 3")).to_be_visible()
    await phone.get_by_role("textbox").fill(TYPED_DEAL)
    await phone.tap("Score", "Book in the ledger")
    await phone.sees("already booked")
    await phone.get_by_role("textbox").fill(TYPED_DEAL.replace("2s", "3s"))
    await phone.tap("Score", "Book in the ledger", "Replace record 1")
    await expect(phone.locator(".booking")).to_have_count(2)
    await phone.choose("Enter the cards by", "Tapping")
    await phone.tap("Correct")
    await phone.locator(".owner").first.tap()
    await phone.close_sheet()
    await phone.visit(f"#/k/{host.club}/1")
    await phone.sees("booked again already")
    await phone.visit("#/")
    await phone.sees("Keep score for real cards")


@walk
async def keeping_score_for_one_of_two_clubs(scene):
    hosts = [await scene.guests.host(), await scene.guests.host()]
    clubs = {host.club: {"token": host.token, "name": pseudo("Club")} for host in hosts}
    phone = await scene.phones.open(storage={"clubs": clubs})
    await phone.look_into("Keep score for real cards")


@walk
async def the_practice_desk(scene):
    phone = await scene.phones.open("#/p")
    lessons = phone.locator("a[href^='#/p/lesson/']")
    await expect(lessons.first).to_be_visible()
    for route in await lessons.evaluate_all("all => all.map((link) => link.hash)"):
        await phone.visit(route)
        await phone.tap("Reveal")
        await read_results(phone)
        await phone.tap("Practice desk")

    await phone.tap("Type a hand")
    await phone.get_by_role("textbox").fill("Ah Ah")
    await phone.tap("Open")
    await expect(phone.get_by_role("alert").first).to_be_visible()
    await phone.visit("#/p/taiwanese/Ah Kh Qh Jh 9c 9d 2s")
    await phone.tap_cards("9d", "2s", "9c")
    await phone.tap("Save this hand", "Reveal", "Best on average")
    await expect(phone.locator(".grade")).to_be_visible()
    await phone.tap("Practice desk")
    await phone.sees("over your last")
    await phone.get_by_label("Game", exact=True).select_option("chinese")
    await phone.tap("Random hand", "Suggest")
    await phone.locator(".move").first.tap()
    await phone.tap("Grade")
    await expect(phone.locator(".grade")).to_be_visible()


@walk
async def house_rules_at_the_desk(scene):
    phone = await scene.phones.open("#/p/taiwanese/Ah Ah")
    await phone.get_by_role("textbox").fill("Ah / 9c 9d / Kh Qh Jh 2s")
    await phone.tap("Open", "Rules")
    await phone.get_by_label("Game", exact=True).select_option("taiwanese-single")
    await phone.get_by_label("Dead cards", exact=True).fill("As")
    await phone.tap("Apply")
    await expect(phone.locator(".dead-cards")).to_be_visible()
    await phone.tap("Reveal", "Best on average")
    await phone.locator(".advanced summary").tap()
    await expect(phone.locator(".reasons")).to_be_visible()


@walk
async def the_library(scene):
    party = await scene.guests.party(2, game="chinese")
    await party.deal()
    while party.hand(scene.hall).to_act:
        await party.step(scene.hall)
    [record] = (await party.host.request("history"))["records"]
    phone = await scene.phones.of(party.host, f"#/h/{party.host.club}/{record['seq']}")
    await phone.tap("Save this hand")
    await phone.locator("dialog a").first.tap()
    await phone.type("Tags", "hard")
    await phone.tap("Save")
    await phone.sees("Saved in")
    await phone.visit("#/p/library")
    for text, outcome in ((TYPED_DEAL, "Imported"), ("{}", "Nothing was imported")):
        file = {"name": "hands", "mimeType": "text/plain", "buffer": text.encode()}
        await phone.get_by_label("Import").set_input_files(file)
        await phone.sees(outcome)
    await phone.look_into("Note and tags")
    await phone.tap("hard", "Remove", "Undo", "Export")


@walk
async def leaks_and_a_drill(scene):
    party = await scene.guests.party(2)
    await party.play()
    phone = await scene.phones.of(party.host, f"#/h/{party.host.club}/1/{party.table}")
    await expect(phone.locator(".verdict").first).to_be_visible()
    await phone.visit("#/p/taiwanese/9d %2F 2s 9c %2F Ah Kh Qh Jh")
    await phone.tap("Reveal", "Best on average")
    await phone.sees("Splitting a pair")
    # The set is counted only once the solver has finished.
    await soon(lambda: phone.evaluate("localStorage.getItem('twinboard:practice-sets')"))
    await phone.visit("#/p/leaks")
    await phone.locator(".leak a[href*=split_pair]").tap()
    await phone.set_hand()
    await phone.tap("Reveal")
    await phone.sees("right so far")


@walk
async def the_strategy_guide(scene):
    phone = await scene.phones.open("#/p/guide")
    await phone.locator(".guide-rule a").first.tap()
    await phone.set_hand()
    await phone.tap("Reveal")
    await expect(phone.locator(".guide-reminder")).to_be_visible()


@walk
async def an_installed_app_and_notifications(scene):
    party = await scene.guests.party(2, slow=True, timer=DAY)
    await party.deal()
    await party.commit(party.host)
    async with profile(scene.phones.browser, scene.folder, scene.https, installed=True) as window:
        app = PseudoPhone(window.page)
        await scene.phones.sightings.watch(app)
        await app.goto(f"/?language={TAG}")
        await app.tap("Open an invite link")
        for text in ("hello", "https://moved.test/#/p/taiwanese"):
            await app.get_by_label("Link", exact=True).fill(text)
            await app.keyboard.press("Enter")
        await app.sees("Another address")
        await app.context.grant_permissions([], origin=scene.https)
        await sign_in(app, party.host, invite_to(party))
        await app.look_into("Menu > Notifications")

        await app.add_init_script(AS_IPHONE)
        await app.add_init_script(AS_BROWSER_TAB)
        await app.reload()
        await app.sees("Get a notification")
        await app.look_into("Menu > Notifications", "Menu > Settings > Install")


@walk
async def importing_and_entering_totals(scene):
    host = await scene.guests.host()
    phone = await scene.phones.of(host, f"#/l/{host.club}/import")
    cells = pseudo("Mei,Ben,Benn")
    await phone.get_by_label("Or paste cells").fill(f"Date,{cells}\n3/6/2025,2,-2,\n4/6/2025,5,,-4")
    await phone.tap("Read these cells")
    await phone.get_by_label("Day first").tap()
    await phone.look_into("Benn", "Edit")
    await phone.tap("Same person", "Skip", "Import 1 game")
    await phone.look_into("Undo")

    await phone.visit(f"#/l/{host.club}/totals/night=2025-06-03")
    await phone.type("Mei", "2")
    await phone.look_into("Add a player", "Start again")
    await phone.tap("−2, the rest", "Save")
    await phone.sees("already in the ledger")
    [game] = (await host.request("history", kind="results"))["records"]
    await phone.close_sheet()
    await phone.visit(f"#/h/{host.club}/{game['seq']}")
    await phone.look_into("Void these totals")


@walk
async def a_server_that_is_guarded_or_away(scene):
    phone = await scene.phones.open()
    await phone.type("Your name", "Mei")
    scene.hall.app.site.invite_only = True
    await phone.tap("New table")
    await phone.sees("You need an invite")
    await phone.close_sheet()
    await scene.hall.restart(create_key="sesame")
    await phone.tap("New table")
    await phone.type("Key", "wrong")
    await phone.tap("Continue")
    await expect(phone.locator(".toast")).to_be_visible()
    await phone.get_by_label("Key", exact=True).fill("sesame")
    await phone.tap("Continue")
    await phone.sees("Invite your friends")
    await scene.hall.stop()
    await phone.sees("Offline")
    await scene.hall.restart(create_key=None)
