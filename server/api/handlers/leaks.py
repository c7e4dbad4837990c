"""A player's kinds of mistake, and hands to drill them on."""

from functools import partial

from twinboard.engine.strategy.drills import deal_drill, topic_named
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.protocol import replies, requests


@handles(Access.ANYONE, slow=True)
async def drill(session: Session, request: requests.Drill) -> replies.DrillHand:
    game = topic_named(request.topic).game
    cards = await session.in_worker(partial(deal_drill, request.topic, request.seed))
    return replies.DrillHand(game=game, cards=cards)
