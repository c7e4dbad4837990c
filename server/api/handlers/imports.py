"""Importing a file of results."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.clubs.calendars import checked_zone
from twinboard.server.clubs.importing.importer import Known, changed_since_preview
from twinboard.server.clubs.importing.plan import Plan, plan_import
from twinboard.server.protocol import replies, requests
from twinboard.server.protocol.errors import RefusedError


@handles(Access.HOST)
async def upload(session: Session, request: requests.Upload) -> replies.Uploaded:
    sender = session.club.store.id, session.player
    return replies.Uploaded(
        received=session.site.uploads.add(sender, request.file, request.size, request.offset, request.data)
    )


@handles(Access.HOST, slow=True, cost=5)
async def preview_import(session: Session, request: requests.PreviewImport) -> replies.ImportPreview:
    plan, _ = await _planned(session, request)
    listed = plan.problems if request.problems_only else plan.games
    nights = [game.night for game in plan.new]
    return replies.ImportPreview(
        shape=plan.sheet.shape,
        questions=plan.sheet.questions,
        remarks=plan.sheet.remarks,
        names=plan.names,
        games=listed[request.offset : request.offset + request.limit],
        listed=len(listed),
        counts=dict(Counter(game.status for game in plan.games)),
        totals=plan.totals,
        first_night=min(nights, default=None),
        last_night=max(nights, default=None),
        digest=plan.digest,
    )


@handles(Access.HOST, cost=20)
async def import_results(session: Session, request: requests.ImportResults) -> replies.Imported:
    club = session.club
    if not (made := await club.importer.earlier(request.key)):
        plan, known = await _planned(session, request)
        async with club.change() as change:
            if not (made := await club.importer.earlier(request.key)):
                _check_ready(plan, request.digest)
                if not plan.new:
                    return replies.Imported(seq=None, games=0)
                made = await club.importer.write(
                    change, session.player, request.name, request.key, plan, known
                )
                _, event = made
                session.quota.spend("new players", len(event.added))
    seq, event = made
    return replies.Imported(seq=seq, games=event.games)


@handles(Access.MEMBER, cost=5)
async def imports(session: Session, request: requests.Imports) -> replies.ImportList:
    return replies.ImportList(imports=await session.club.importer.listed())


@handles(Access.HOST, cost=20)
async def undo_import(session: Session, request: requests.UndoImport) -> replies.ImportUndone:
    async with session.club.change() as change:
        games = await session.club.importer.undo(change, session.player, request.reason, request.seq)
    return replies.ImportUndone(games=games)


async def _planned(session: Session, request: requests.AboutUpload) -> tuple[Plan, Known]:
    club, answers = session.club, request.choices.answers
    data = session.site.uploads.whole((club.store.id, session.player), request.file)
    zone = checked_zone(answers.zone) if answers.zone else club.bookkeeping.timeline.calendar.zone
    choices = replace(request.choices, answers=replace(answers, zone=zone))
    known = await club.importer.known()
    return await session.in_worker(partial(plan_import, data, choices, known.people, known.nights)), known


def _check_ready(plan: Plan, previewed: str | None) -> None:
    if plan.sheet.questions or plan.problems:
        raise RefusedError(
            "bad_import", "The preview has a question or a problem that is still open.", why="unsettled"
        )
    if previewed and previewed != plan.digest:
        raise changed_since_preview()
