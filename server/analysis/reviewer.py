"""Reviews a club's hands in the background, once somebody has asked to see them."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from twinboard.engine.deal import Rows
from twinboard.engine.entrants import is_bot, state_of
from twinboard.engine.errors import RulesError, TwinboardError
from twinboard.engine.games import PROFILES, SeatView, options_of
from twinboard.engine.games.pineapple import Pineapple
from twinboard.engine.games.replay import steps
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.position import format_position
from twinboard.engine.strategy.advice import Verdict, expected_points, judge
from twinboard.engine.strategy.grading import grade_scale
from twinboard.server.analysis.workers import Urgency, Workers, stop_if_abandoned
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.protocol.pushes import HouseOptions
from twinboard.server.protocol.replies import Decision, Review
from twinboard.storage import reviews
from twinboard.storage.ledger.events import HandPlayed, Scored
from twinboard.storage.ledger.totals import Span
from twinboard.storage.store import ClubStore, SaveReview

# Only these have one decision a hand whose value is the whole of a player's expectation.
SPLIT_GAMES = [name for name, rules in PROFILES.items() if isinstance(rules, Taiwanese)]
BATCH = 200


class _Meeting(NamedTuple):
    """What a seat won from the `other`, and what it could have expected to before the boards came."""

    other: int
    points: int
    expected: float


def review_of(event: Scored) -> Review:
    """This runs in a worker."""
    decisions: dict[str, list[Decision]] = {}
    try:
        for seat, view, move in _moves_of(event):
            stop_if_abandoned()
            text = " ".join(view.cards) if event.game in SPLIT_GAMES else format_position(event.game, view)
            decision = Decision(
                judge(event.rules, view, move, len(event.players)), view.placed or Rows(), text
            )
            decisions.setdefault(event.players[seat].player, []).append(decision)
    except RulesError as error:
        return Review(event.game, {}, error.message, error.why)
    options = msgspec.convert(options_of(event.game, event.rules), HouseOptions)
    expected = expected_points(event.deal, event.rules) if event.game in SPLIT_GAMES else []
    auto = [entrant.player for entrant in event.players if entrant.auto]
    return Review(event.game, decisions, expected=expected, options=options, auto=auto)


def _moves_of(event: Scored) -> Iterator[tuple[int, SeatView, Rows]]:
    if isinstance(event, HandPlayed):
        start = state_of(
            event.rules, event.seed, tuple(replace(p, moves=()) for p in event.players), event.button
        )
        for state, seat, move, _ in steps(start, [entrant.moves for entrant in event.players]):
            yield seat, state.view(seat), move
    elif isinstance(event.rules, Pineapple):
        raise RulesError(
            "cannot_model", "A hand entered by hand does not say in what order its cards came.", why="booked"
        )
    else:
        for seat, rows in enumerate(event.deal.sets):
            yield seat, SeatView(rows.cards, to_place=len(rows.cards)), rows


class Reviewer:
    """Gets one club's hands reviewed, and caches the reviews."""

    def __init__(self, store: ClubStore, workers: Workers) -> None:
        self._store = store
        self._workers = workers
        self._task: asyncio.Task[None] | None = None
        # By games, the record up to which every hand has its review, so that years of them are searched only once.
        self._reviewed_through: dict[tuple[str, ...], int] = {}

    async def review(self, seq: int, urgency: Urgency = Urgency.PLAYER) -> Review:
        if cached := await self._store.reviews.review(seq):
            return msgspec.json.decode(cached, type=Review)
        record = await self._store.ledger.record(seq)
        if not record or not isinstance(event := record.body.event, Scored):
            raise RefusedError("unknown_hand", "There is no such settled hand.")
        review = await self._workers.run(urgency, partial(review_of, event))
        await self._store.commit(
            SaveReview(seq, msgspec.json.encode(review), list(skill_rows(event, review)))
        )
        return review

    async def catch_up(self, spans: Sequence[Span], games: list[str]) -> int:
        """Start on the spans' unreviewed hands, and return how many there are, up to a batch."""
        waiting: list[int] = []
        for span in reversed(spans):
            waiting += await self._unreviewed(span, tuple(games), BATCH - len(waiting))
        if waiting and (not self._task or self._task.done()):
            self._task = asyncio.create_task(self._work_through(waiting))
        return len(waiting)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _unreviewed(self, span: Span, games: tuple[str, ...], limit: int) -> list[int]:
        """Newest first."""
        done = self._reviewed_through.get(games, 0)
        found = await self._store.reviews.unreviewed(Span(max(span.after, done), span.through), games, limit)
        if span.after <= done and len(found) < limit:
            self._reviewed_through[games] = max(done, found[-1] - 1 if found else span.through)
        return found

    async def _work_through(self, seqs: list[int]) -> None:
        # The next request starts again from wherever a busy solver or a full disk stopped this one.
        with suppress(TwinboardError):
            for seq in seqs:
                await self.review(seq, Urgency.BACKGROUND)


def skill_rows(event: Scored, review: Review) -> Iterator[reviews.SkillRow]:
    """What one player's set gives up against each opponent is what that opponent gains by their mistake."""
    if not review.decisions:
        return
    ids = [entrant.player for entrant in event.players]
    gave_up = [review.decisions[player][0].verdict.lost for player in ids]
    expected = review.expected or [0.0] * len(event.pairs)
    for seat, entrant in enumerate(event.players):
        worst = worst_of(review.decisions[entrant.player]).verdict
        leak_cost = None if entrant.auto else _leak_cost(event, worst)
        meetings = [
            _Meeting(other, sign * pair.points, sign * mean)
            for pair, mean in zip(event.pairs, expected, strict=True)
            for own, other, sign in ((pair.a, pair.b, 1), (pair.b, pair.a, -1))
            if own == seat
        ]
        for bots in (False, True):
            if mine := [each for each in meetings if (is_bot(ids[seat]) or is_bot(ids[each.other])) == bots]:
                sets, mistakes = -gave_up[seat] * len(mine), sum(gave_up[each.other] for each in mine)
                yield reviews.SkillRow(
                    player=entrant.player,
                    bots=bots,
                    split=event.game in SPLIT_GAMES,
                    cards=sum(each.expected for each in mine) - sets - mistakes,
                    sets=sets,
                    net=sum(each.points for each in mine),
                    lost=0 if worst.too_close or entrant.auto else worst.lost,
                    mistakes=mistakes,
                    leak=worst.leak,
                    leak_cost=leak_cost,
                )


def _leak_cost(event: Scored, verdict: Verdict) -> float | None:
    """On the desk's scale, so that tables with other points and other seats can be counted together."""
    if not isinstance(event.rules, Taiwanese):
        return None
    seats = max(len(event.players), 2)
    return verdict.lost * (seats - 1) / grade_scale(event.rules, seats) if verdict.leak else 0


def worst_of(decisions: list[Decision]) -> Decision:
    return max(decisions, key=lambda decision: decision.verdict.lost)
