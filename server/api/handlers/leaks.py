"""A player's kinds of mistake, and hands to drill them on."""

import random
from functools import partial

from twinboard.engine.strategy.drills import deal_drill, topic_named
from twinboard.server.analysis.reviewer import SPLIT_GAMES
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.protocol import replies, requests
from twinboard.storage.ledger.totals import Span

HANDS_LISTED = 300
RECORDS_REVIEWED = 400


@handles(Access.MEMBER)
async def leaks(session: Session, request: requests.Leaks) -> replies.LeakReport:
    club, last = session.club, session.club.chain.head.seq
    pending = await club.reviewer.catch_up([Span(max(0, last - RECORDS_REVIEWED), last)], SPLIT_GAMES)
    chosen = await club.store.reviews.chosen_sets(
        club.bookkeeping.people.ids_of(session.player), HANDS_LISTED
    )
    costliest = {each.leak: each for each in sorted(chosen, key=lambda each: each.cost) if each.leak}
    examples = []
    for leak, each in costliest.items():
        review = await club.reviewer.review(each.seq)
        verdict = review.decisions[each.player][0].verdict
        players = len(review.decisions)
        examples.append(
            replies.LeakExample(
                leak,
                each.cost,
                verdict.lost * (players - 1),
                review.game,
                review.options,
                players,
                verdict.played,
                verdict.best,
            )
        )
    hands = [replies.GradedHand(each.at, each.leak, round(each.cost, 3)) for each in reversed(chosen)]
    return replies.LeakReport(pending=pending, hands=hands, examples=examples)


@handles(Access.ANYONE, slow=True)
async def drill(session: Session, request: requests.Drill) -> replies.DrillHand:
    game = topic_named(request.topic).game
    seed = random.getrandbits(32) if request.seed is None else request.seed
    cards = await session.in_worker(partial(deal_drill, request.topic, seed))
    return replies.DrillHand(game=game, cards=cards)
