"""The solver's requests. They run beside a socket's other requests, and end when it closes."""

import random
from functools import partial

from twinboard.engine.cards import parse_cards
from twinboard.engine.deal import Deal, check_drawn_from
from twinboard.engine.games import PROFILES, profile
from twinboard.engine.games.thirteen import check_room
from twinboard.engine.practice import fill, format_typed, medium_sets, read_typed
from twinboard.engine.strategy import advice
from twinboard.engine.strategy.grading import grade_scale
from twinboard.engine.strategy.leaks import leaks_in
from twinboard.server.analysis.reviewer import SPLIT_GAMES, worst_of
from twinboard.server.analysis.workers import stop_if_abandoned
from twinboard.server.api.admission import check_keys
from twinboard.server.api.catalogue import describe_games
from twinboard.server.api.handlers.ledger_queries import selection_asked
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.protocol import replies, requests
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables.views import house_options
from twinboard.storage.ledger.report import read_sums
from twinboard.storage.ledger.skill import skill_lines
from twinboard.storage.ledger.totals import Span
from twinboard.storage.reviews import SkillSum

MISTAKES_SHOWN = 10
MISTAKES_SOUGHT_IN = 200


@handles(Access.ANYONE)
async def games(session: Session, request: requests.Games) -> replies.Profiles:
    return describe_games()


@handles(Access.ANYONE, cost=3)
async def show_keys(session: Session, request: requests.ShowKeys) -> None:
    if session.site.invite_only:
        await check_keys(session, request.keys)
        session.has_shown_key = True


@handles(Access.ANYONE, cost=3)
async def appraise(session: Session, request: requests.Appraise) -> replies.Appraised:
    """This only reads the rules aloud, so it is allowed in a live hand."""
    check_drawn_from(request.rows.cards, request.rules.deck, "this game's deck")
    check_room(request.rows)
    appraisal = await session.site.workers.in_thread(
        partial(request.rules.appraise, request.rows, request.gone)
    )
    return replies.Appraised(appraisal=appraisal)


@handles(Access.ANYONE, slow=True)
async def solve(session: Session, request: requests.Solve) -> replies.Solved:
    refuse_in_live_hand(session)
    rules = request.rules or profile(request.game)
    search = partial(
        advice.solve,
        request.cards,
        rules,
        request.players,
        request.policy,
        request.samples,
        request.seed,
        stop_if_abandoned,
        request.dead,
    )
    solution = await session.in_worker(search)
    leaks = await session.site.workers.in_thread(partial(leaks_in, solution))
    return replies.Solved(solution.samples, solution.sets, leaks)


@handles(Access.ANYONE, slow=True)
async def practice(session: Session, request: requests.Practice) -> replies.PracticeDeal:
    typed = await session.site.workers.in_thread(
        partial(read_typed, request.cards, request.game, request.options, override=request.override)
    )
    rules, dead = typed.rules, parse_cards(request.dead)
    players = request.players or max(2, len(typed.opponents) + 1)
    filled = fill(typed, players, dead, random.getrandbits(32) if request.seed is None else request.seed)
    set_by_bots = await session.in_worker(partial(medium_sets, rules, filled.unset, players))
    return replies.PracticeDeal(
        rules=rules,
        cards=filled.cards,
        opponents=[*filled.opponents, *set_by_bots],
        boards=filled.boards,
        game=typed.game,
        options=house_options(typed.game, rules),
        played=typed.played,
        names=typed.names[: players - 1],
        button=filled.button,
        dead=dead,
        grade_scale=grade_scale(rules, players),
        text=format_typed(typed),
    )


@handles(Access.ANYONE, slow=True)
async def chances(session: Session, request: requests.Chances) -> replies.WinOdds:
    rules, deal = advice.only_taiwanese(request.rules), Deal(request.sets, request.boards)
    rules.check_deal(deal)
    return replies.WinOdds(
        chances=await session.in_worker(partial(advice.row_chances, deal, rules), repr(request))
    )


@handles(Access.MEMBER, slow=True)
async def review(session: Session, request: requests.Review) -> replies.Reviewed:
    return replies.Reviewed(review=await session.club.reviewer.review(request.seq))


@handles(Access.MEMBER)
async def skill(session: Session, request: requests.Skill) -> replies.SkillReport:
    club = session.club
    selection, people = await selection_asked(club, request), club.bookkeeping.people
    pending = await club.reviewer.catch_up(selection.spans, SPLIT_GAMES)
    sums = await read_sums(club.store.ledger, people, selection, request.bots)
    rated: list[SkillSum] = []
    for span in selection.spans:
        rated += await club.store.reviews.skill(span, request.bots, without=sums.voided)
    return replies.SkillReport(pending=pending, players=skill_lines(sums, rated, people, request.bots))


@handles(Access.MEMBER)
async def mistakes(session: Session, request: requests.Mistakes) -> replies.WorstMistakes:
    club, last = session.club, session.club.chain.head.seq
    pending = await club.reviewer.catch_up([Span(max(0, last - MISTAKES_SOUGHT_IN), last)], list(PROFILES))
    found = []
    for seq, player in await club.store.reviews.worst_hands(
        club.bookkeeping.people.ids_of(session.player), MISTAKES_SHOWN
    ):
        judged = await club.reviewer.review(seq)
        worst = worst_of(judged.decisions[player])
        found.append(
            replies.Mistake(
                seq, judged.game, worst.text, worst.verdict.lost, judged.options, len(judged.decisions)
            )
        )
    return replies.WorstMistakes(pending=pending, mistakes=found)


def refuse_in_live_hand(session: Session) -> None:
    if session.peer.player and session.club.is_playing_people(session.peer.player):
        raise RefusedError("in_live_hand", "The solver is closed while you are in a hand against people.")
