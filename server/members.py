"""Who belongs to a club. Each change is on disk before it is in memory."""

import asyncio
from collections import deque
from collections.abc import Iterable

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from twinboard.server import device_links, limits, names, world
from twinboard.server.errors import RefusedError
from twinboard.storage import clubs
from twinboard.storage.clubs import ClubRow, Notice, Player
from twinboard.storage.database import Database
from twinboard.storage.events import is_bot
from twinboard.storage.writer import Statement

INVITE_BYTES = 12


async def found_club(db: Database, club_id: str, host_name: str) -> str:
    """Write a new club with its host, and return the host's token."""
    now, token = world.now(), world.new_secret()
    host = Player(world.new_id(), names.distinct_name(host_name, ()), now)
    key = Ed25519PrivateKey.generate().private_bytes_raw()
    club = ClubRow(club_id, f"{host.name}’s club", host.id, world.new_secret(INVITE_BYTES), key, now)
    await db.write(
        clubs.insert_club(club), clubs.save_player(club_id, host), clubs.add_device(club_id, host.id, token)
    )
    return token


class Members:
    def __init__(
        self, db: Database, club: ClubRow, players: dict[str, Player], notices: Iterable[Notice]
    ) -> None:
        self.club = club
        self.players = players
        self.notices = deque(notices, maxlen=limits.NOTICES_SHOWN)
        self._db = db
        self._turn = asyncio.Lock()

    @classmethod
    async def load(cls, db: Database, club_id: str) -> "Members | None":
        if not (club := await clubs.read_club(db, club_id)):
            return None
        notices = await clubs.read_notices(db, club_id, limits.NOTICES_SHOWN)
        return cls(db, club, await clubs.read_players(db, club_id), notices)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players.values() if not is_bot(player.id)]

    def current(self, player: str) -> Player:
        found = self.players.get(player)
        if not found or found.removed or is_bot(player):
            raise RefusedError("unknown_player", "That player is not in this club.")
        return found

    def require_host(self, player: str) -> None:
        if player != self.club.host:
            raise RefusedError("host_only", "Only the club's host can do that.")

    def check_invite(self, invite: str) -> None:
        if not world.same_secret(invite, self.club.invite):
            raise RefusedError("bad_invite", "This invite is wrong or has been replaced. Ask for a new link.")

    async def join(self, name: str, invite: str, guest: str | None = None) -> tuple[str, str]:
        """Add a player, or take over a guest's line. Returns their id and token."""
        async with self._turn:
            self.check_invite(invite)
            if guest and not self.current(guest).guest:
                raise RefusedError(
                    "not_a_guest", "That player has a device already. Ask the host for a sign-in link."
                )
            player = replace(self.players[guest], guest=False) if guest else self._newcomer(name)
            token = world.new_secret()
            notice = Notice(world.now(), "claim", player.id, player.id) if guest else None
            await self._save(clubs.add_device(self.club.id, player.id, token), player=player, notice=notice)
        return player.id, token

    async def add_guest(self, name: str) -> Player:
        async with self._turn:
            player = replace(self._newcomer(name), guest=True)
            await self._save(player=player)
        return player

    async def bot(self, bot_id: str, name: str) -> Player:
        """A bot's line in the club, made the first time that it plays."""
        async with self._turn:
            if bot_id not in self.players:
                await self._save(player=replace(self._newcomer(name), id=bot_id))
        return self.players[bot_id]

    async def resume(self, token: str) -> str:
        player = await clubs.player_with_token(self._db, self.club.id, token)
        if player not in self.players or self.players[player].removed:
            raise RefusedError("bad_token", "This device is not signed in to this club.")
        return player

    async def link_device(self, actor: str, player: str) -> str:
        """A sign-in code. The whole club is told of one that is made for someone else."""
        async with self._turn:
            self._require_self_or_host(actor, player)
            if actor != player:
                await self._save(notice=Notice(world.now(), "link", actor, player))
            return device_links.issue(self.club, player, world.now())

    async def claim(self, code: str) -> tuple[str, str]:
        """Spend a sign-in code, and return its player's id and a new token."""
        async with self._turn:
            link = device_links.read(self.club, code, world.now())
            player = replace(self.current(link.player), guest=False)
            if await clubs.link_is_spent(self._db, link.nonce):
                raise RefusedError("bad_link", "This sign-in link has been used. Ask for a new one.")
            token = world.new_secret()
            notice = Notice(world.now(), "link", None, link.player) if link.from_console else None
            await self._save(
                clubs.add_device(self.club.id, link.player, token, link.nonce), player=player, notice=notice
            )
        return link.player, token

    async def rename(self, actor: str, player: str, name: str) -> str:
        async with self._turn:
            self._require_self_or_host(actor, player)
            name = names.distinct_name(
                name, (other.name for other in self.players.values() if other.id != player)
            )
            notice = Notice(world.now(), "rename", actor, player) if actor != player else None
            await self._save(player=replace(self.players[player], name=name), notice=notice)
        return name

    async def remove(self, actor: str, player: str) -> None:
        """Revoke the player's devices, and replace the invite, which they know. Their ledger line stays."""
        async with self._turn:
            self.require_host(actor)
            if player == actor:
                raise RefusedError("is_host", "Make someone else the host first.")
            await self._save(
                clubs.revoke_devices(self.club.id, player),
                club=replace(self.club, invite=world.new_secret(INVITE_BYTES)),
                player=replace(self.current(player), removed=True),
                notice=Notice(world.now(), "remove", actor, player),
            )

    async def make_host(self, actor: str, player: str) -> None:
        async with self._turn:
            self.require_host(actor)
            club = replace(self.club, host=self.current(player).id)
            await self._save(club=club, notice=Notice(world.now(), "host", actor, player))

    async def rotate_invite(self, actor: str) -> None:
        async with self._turn:
            self.require_host(actor)
            await self._save(club=replace(self.club, invite=world.new_secret(INVITE_BYTES)))

    async def rename_club(self, actor: str, name: str) -> None:
        async with self._turn:
            self.require_host(actor)
            await self._save(club=replace(self.club, name=names.clean(name, "name", limits.NAME_LENGTH + 10)))

    def _newcomer(self, name: str) -> Player:
        if len(self.players) >= limits.PLAYERS_IN_CLUB:
            raise RefusedError("club_full", f"A club can have {limits.PLAYERS_IN_CLUB} players.")
        return Player(
            world.new_id(), names.distinct_name(name, (p.name for p in self.players.values())), world.now()
        )

    def _require_self_or_host(self, actor: str, player: str) -> None:
        if actor != player:
            self.require_host(actor)
        self.current(player)

    async def _save(
        self,
        *also: Statement,
        club: ClubRow | None = None,
        player: Player | None = None,
        notice: Notice | None = None,
    ) -> None:
        await self._db.write(
            *([clubs.update_club(club)] if club else []),
            *([clubs.save_player(self.club.id, player)] if player else []),
            *([clubs.add_notice(self.club.id, notice)] if notice else []),
            *also,
        )
        self.club = club or self.club
        if player:
            self.players[player.id] = player
        if notice:
            self.notices.append(notice)
