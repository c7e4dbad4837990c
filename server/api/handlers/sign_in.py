"""Ways into a club.

Most give a device a token. A sender that picks the token itself can repeat the request after a lost reply,
and is then signed in as the player that the first one made.
"""

from twinboard.server import clock, randomness
from twinboard.server.api.admission import require_may_create
from twinboard.server.api.routing import Access, handles
from twinboard.server.api.session import Session
from twinboard.server.clubs import names
from twinboard.server.clubs.club import Club
from twinboard.server.clubs.tokens import NewDevice, hashed
from twinboard.server.protocol import replies, requests
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.clubs import Device
from twinboard.storage.ledger.calendar import Calendar, is_known_zone


@handles(Access.ANYONE)
async def ping(session: Session, request: requests.Ping) -> replies.Pong:
    return replies.Pong(now=clock.now(), build=session.site.build)


@handles(Access.ANYONE)
async def create(session: Session, request: requests.Create) -> replies.Created:
    club, (token, new) = await session.slot.find(), _new_device(request)
    if not (device := await _earlier_device(session, club, request)) or not club:
        await _refuse_if_taken(session, new)
        await require_may_create(session, request.key)
        session.quota.spend("new clubs")
        calendar = Calendar(request.zone if is_known_zone(request.zone) else None)
        club, device = await session.slot.create(request.name, new, calendar)
    club.admit(session.peer, device)
    return replies.Created(player=device.player, token=token, invite=club.members.club.invite)


@handles(Access.ANYONE)
async def join(session: Session, request: requests.Join) -> replies.Joined:
    club, (token, new) = await session.slot.open(), _new_device(request)
    async with club.change() as change:
        if not (device := await _earlier_device(session, club, request)):
            _check_invite(session, club, request.invite)
            await _refuse_if_taken(session, new)
            session.quota.spend("new players")
            if request.guest:
                _refuse_if_merged(club, request.guest)
                device = club.devices.take_over(change, request.guest, new)
            else:
                device = club.devices.join(change, request.name, new, bot=request.bot)
    club.admit(session.peer, device)
    return replies.Joined(player=device.player, token=token, name=club.members.players[device.player].name)


@handles(Access.STRANGER)
async def resume(session: Session, request: requests.Resume) -> replies.Resumed:
    club = await session.slot.open()
    # The club is held so that a sign-out cannot come between the check and the admission.
    async with club.change():
        with session.quota.guessing():
            if not (device := await club.devices.signed_in_with(hashed(request.token))):
                raise RefusedError("bad_token", "This device is not signed in to this club.")
    club.admit(session.peer, device)
    return replies.Resumed(player=device.player)


@handles(Access.ANYONE)
async def claim(session: Session, request: requests.Claim) -> replies.Claimed:
    club, (token, new) = await session.slot.open(), _new_device(request)
    async with club.change() as change:
        if not (device := await _earlier_device(session, club, request)):
            with session.quota.guessing():
                device = await club.devices.claim(change, request.code, new)
            await _refuse_if_taken(session, new)
    return _let_back_in(session, club, device, token)


@handles(Access.STRANGER)
async def ask_to_return(session: Session, request: requests.AskToReturn) -> replies.ReturnAsked:
    club, player = await session.slot.open(), request.player
    new = NewDevice(hashed(request.new_token), names.label(request.device))
    async with club.change():
        if (device := await club.store.membership.device(new.token_hash)) and device.player == player:
            return replies.ReturnAsked(status="refused" if device.signed_out else "allowed")
        _check_invite(session, club, request.invite)
        club.members.current(player)
        await _refuse_if_taken(session, new)
        has_passphrase = await club.store.membership.passphrase(player) is not None
        if not (asked := club.returns.made_with(new, player)):
            session.quota.spend("requests to return")
            asked = club.returns.open(session.peer, player, new)
        asked.asker = session.peer
    return replies.ReturnAsked(
        status=asked.status,
        request=asked.id,
        code=asked.code,
        expires=asked.expires,
        needs_player=club.is_at_a_table(player),
        passphrase=has_passphrase,
    )


@handles(Access.ANYONE)
async def withdraw_return(session: Session, request: requests.WithdrawReturn) -> None:
    club = await session.slot.open()
    async with club.change():
        club.returns.withdraw(hashed(request.new_token))


@handles(Access.ANYONE)
async def return_with_passphrase(session: Session, request: requests.ReturnWithPassphrase) -> replies.Claimed:
    club, (token, new), player = await session.slot.open(), _new_device(request), request.player
    if device := await _earlier_device(session, club, request):
        return _let_back_in(session, club, device, token)
    _check_invite(session, club, request.invite)
    club.returns.refuse_if_present(club.members.current(player).id)
    session.quota.spend("passphrases")
    # The hash is slow, so the club is not held for it, and what it rests on is checked again afterwards.
    matched = await club.passphrases.check(player, request.passphrase)
    async with club.change() as change:
        if not (device := await _earlier_device(session, club, request)):
            if await club.store.membership.passphrase(player) != matched:
                raise RefusedError("bad_passphrase", "That is not the passphrase.")
            club.returns.refuse_if_present(player)
            await _refuse_if_taken(session, new)
            device = club.devices.add(change, new.of(player, "passphrase"))
            club.members.announce(change, "passphrase", player, player)
    return _let_back_in(session, club, device, token)


@handles(Access.STRANGER)
async def screen(session: Session, request: requests.Screen) -> None:
    club = await session.slot.open()
    _check_invite(session, club, request.invite)
    club.admit(session.peer, None)


def _new_device(request: requests.Enrolment) -> tuple[str, NewDevice]:
    token = request.new_token or randomness.new_secret()
    return token, NewDevice(hashed(token), names.label(request.device))


def _let_back_in(session: Session, club: Club, device: Device, token: str) -> replies.Claimed:
    club.admit(session.peer, device)
    seated_at = (table for table, runner in club.runners.items() if runner.table.seat_of(device.player))
    return replies.Claimed(player=device.player, token=token, table=next(seated_at, None))


async def _earlier_device(session: Session, club: Club | None, request: requests.Enrolment) -> Device | None:
    """The device that this request has already given its token to. Only such a repeat may follow a sign-in."""
    device = (
        await club.devices.signed_in_with(hashed(request.new_token)) if club and request.new_token else None
    )
    if not device or device.player != session.peer.player:
        session.require_stranger()
    return device


async def _refuse_if_taken(session: Session, new: NewDevice) -> None:
    if await session.site.store.token_is_taken(new.token_hash):
        raise RefusedError("bad_request", "That 'new_token' has been used before. Pick a new one.")


def _check_invite(session: Session, club: Club, invite: str) -> None:
    with session.quota.guessing():
        club.members.check_invite(invite)


def _refuse_if_merged(club: Club, guest: str) -> None:
    """Whoever took over such a line would be playing for someone else's points."""
    people = club.bookkeeping.people
    others = (club.members.players[other] for other in people.ids_of(guest) if other != guest)
    if guest in people.merged or any(not other.guest and not other.removed for other in others):
        raise RefusedError(
            "not_a_guest",
            "That line is merged with another player's. Ask the host for a sign-in link.",
            why="merged",
        )
