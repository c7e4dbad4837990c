"""Suggest, at a table of bots and at the practice desk."""

import json
import random
from functools import partial

from twinboard.engine.games import profile
from twinboard.engine.games.open_face import check_move
from twinboard.engine.position import Position, format_position, parse_position
from twinboard.engine.strategy import advice
from twinboard.engine.strategy.grading import SHOWN, rank_moves
from twinboard.server.api.handlers.solver import refuse_in_live_hand
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.protocol import replies, requests
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.tables.views import house_options

THINKING_MS = 300


@handles(Access.MEMBER, slow=True)
async def suggest(session: Session, request: requests.Suggest) -> replies.Suggested:
    refuse_in_live_hand(session)
    hand = session.club.runner(request.table).table.live_hand
    seat = hand.seat_of(session.player) if hand else None
    if not hand or seat is None or not (view := hand.state.view(seat)).to_place:
        raise RefusedError("not_in_hand", "You have no cards to place.", why="no_cards")
    moves = await session.in_worker(
        partial(advice.suggest, hand.rules, view, THINKING_MS, players=len(hand.players))
    )
    return replies.Suggested(moves=moves[:SHOWN])


@handles(Access.ANYONE, slow=True)
async def position(session: Session, request: requests.Position) -> replies.PracticePosition:
    """A typed position, or one from a random hand between bots."""
    if request.text:
        found = parse_position(request.text, request.game)
    else:
        rules = profile(request.game, request.options)
        deck = tuple(random.sample(rules.deck, len(rules.deck)))
        view = await session.in_worker(partial(advice.decision_from, rules, deck, random.getrandbits(32)))
        found = parse_position(_position_text(Position(request.game, rules, view)))
    return replies.PracticePosition(
        game=found.game,
        rules=found.rules,
        view=found.view,
        text=_position_text(found),
        options=house_options(found.game, found.rules),
    )


@handles(Access.ANYONE, slow=True)
async def rank(session: Session, request: requests.Rank) -> replies.Ranked:
    """The best moves of a position, and `played` among or after them with its place."""
    refuse_in_live_hand(session)
    found, played = parse_position(request.text), request.played
    if played:
        check_move(found.view, played)
    ranked = await session.in_worker(partial(rank_moves, found.rules, found.view, played))
    return replies.Ranked(moves=ranked.moves, played=ranked.played, margin=ranked.margin)


def _position_text(position: Position) -> str:
    options = house_options(position.game, position.rules)
    pairs = " ".join(f"{name}={json.dumps(value)}" for name, value in options.items())
    return format_position(position.game, position.view) + (f"options: {pairs}\n" if pairs else "")
