"""Requests to be let back in as an existing player. They are kept in memory, and outlive the socket that asked."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from twinboard.server import clock, randomness
from twinboard.server.clubs.members import Members
from twinboard.server.clubs.tokens import NewDevice
from twinboard.server.net.peer import Peer, encode
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.protocol.pushes import ReturnAnswered, ReturnRequests, ReturnStatus, ShownReturn

LIFETIME = 15 * 60_000


@dataclass
class ReturnRequest:
    """`code` is no secret. It only shows both sides that they are looking at the same request."""

    id: str
    player: str
    device: NewDevice
    code: str
    invite: str
    expires: int
    asker: Peer
    status: ReturnStatus = "waiting"

    def settle(self, status: ReturnStatus) -> None:
        self.status = status
        self.asker.send(encode(ReturnAnswered(self.id, status)))


class Returns:
    """One club's requests, and what each approver has been shown of them."""

    def __init__(self, members: Members, is_at_a_table: Callable[[str], bool]) -> None:
        self._members = members
        self._is_at_a_table = is_at_a_table
        self._by_token: dict[bytes, ReturnRequest] = {}
        self._shown: dict[Peer, list[ShownReturn]] = {}

    @property
    def waiting(self) -> list[ReturnRequest]:
        self._forget_lapsed()
        return [request for request in self._by_token.values() if request.status == "waiting"]

    def made_with(self, device: NewDevice, player: str) -> ReturnRequest | None:
        self._forget_lapsed()
        request = self._by_token.get(device.token_hash)
        return request if request and request.player == player else None

    def open(self, asker: Peer, player: str, device: NewDevice) -> ReturnRequest:
        """This takes the place of any request that the device has made as another player."""
        waiting = self.waiting
        for_player = sum(request.player == player for request in waiting)
        if for_player >= limits.RETURNS_A_PLAYER or len(waiting) >= limits.RETURNS_IN_CLUB:
            raise RefusedError(
                "too_many_returns", "Too many devices are waiting to be let in. Ask the host to answer them."
            )
        taken = {request.code for request in waiting}
        while (code := randomness.new_matching_code()) in taken:
            continue
        request = ReturnRequest(
            randomness.new_id(),
            player,
            device,
            code,
            self._members.club.invite,
            clock.now() + LIFETIME,
            asker,
        )
        self._by_token[device.token_hash] = request
        return request

    def withdraw(self, token_hash: bytes) -> None:
        if (request := self._by_token.get(token_hash)) and request.status == "waiting":
            del self._by_token[token_hash]

    def to_answer(self, actor: str, request_id: str, answer: ReturnStatus) -> ReturnRequest | None:
        """The request, once it is known that the actor may answer it so. `None` if it has that answer already."""
        self._forget_lapsed()
        request = next((each for each in self._by_token.values() if each.id == request_id), None)
        if not request:
            raise RefusedError("unknown_request", "That request has lapsed. They can ask again.")
        self._members.require_self_or_authority(actor, request.player)
        if request.status == answer:
            return None
        if request.status != "waiting":
            raise RefusedError(
                "unknown_request", "Someone has already answered that request.", why="answered"
            )
        if answer == "allowed" and actor != request.player:
            self.refuse_if_present(request.player)
        return request

    def refuse_if_present(self, player: str) -> None:
        if self._is_at_a_table(player):
            name = self._members.players[player].name
            raise RefusedError(
                "player_present",
                f"{name} is at a table now, so only {name} can let another device in.",
                why="at_table",
                name=name,
            )

    def show(self, followers: Iterable[Peer]) -> None:
        """Send each follower the requests that they may answer, if those have changed."""
        waiting = self.waiting
        if not waiting and not self._shown:
            return
        before, self._shown = self._shown, {}
        approvers = self._members.host_and_deputies.union(request.player for request in waiting)
        for peer in followers:
            shown = self._shown_to(peer.player, waiting) if peer.player and peer.player in approvers else []
            if shown != before.get(peer, []):
                peer.send(encode(ReturnRequests(shown)))
            if shown:
                self._shown[peer] = shown

    def _shown_to(self, actor: str, waiting: list[ReturnRequest]) -> list[ShownReturn]:
        return [
            ShownReturn(
                request=request.id,
                player=request.player,
                code=request.code,
                device=request.device.label,
                expires=request.expires,
                needs_player=actor != request.player and self._is_at_a_table(request.player),
            )
            for request in waiting
            if actor == request.player or self._members.has_authority(actor, request.player)
        ]

    def _forget_lapsed(self) -> None:
        """Replacing the invite, as a removal does, ends the requests that were made with it."""
        now, invite = clock.now(), self._members.club.invite
        self._by_token = {
            token: each
            for token, each in self._by_token.items()
            if each.expires > now and each.invite == invite
        }
