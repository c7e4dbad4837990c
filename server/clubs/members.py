"""Who belongs to a club. Methods add to a `Change` that holds the club's lock, and alter nothing themselves."""

from collections import deque
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from twinboard.engine.entrants import PROGRAM_PREFIX, is_bot, is_built_in
from twinboard.server import clock, randomness
from twinboard.server.clubs import names
from twinboard.server.clubs.names import Roster
from twinboard.server.clubs.tokens import NewDevice, same_secret
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.change import Change
from twinboard.storage.clubs import ClubRow, Device, Notice, Player
from twinboard.storage.ledger.calendar import Calendar
from twinboard.storage.store import (
    AddClub,
    AddDevice,
    AddNotice,
    ClubStore,
    MembershipReader,
    SaveCalendar,
    SaveDeputy,
    SavePassphrase,
    SavePlayer,
    SignOutDevicesSince,
    UpdateClub,
)

INVITE_BYTES = 12


class Members:
    """A club's row, its players, its deputies and its latest notices, as they are saved.

    `altered` has the ids of the players who were saved since the club's view last took them, in that order.
    """

    def __init__(
        self, club: ClubRow, players: dict[str, Player], deputies: Iterable[str], notices: Iterable[Notice]
    ) -> None:
        self.club = club
        self.players = players
        self.altered = dict.fromkeys(players)
        self.deputies = frozenset(deputies)
        self.notices = deque(notices, maxlen=limits.NOTICES_SHOWN)

    @classmethod
    async def load(cls, stored: MembershipReader) -> "Members | None":
        if not (club := await stored.club()):
            return None
        notices = await stored.notices(limits.NOTICES_SHOWN)
        return cls(club, await stored.players(), await stored.deputies(), notices)

    @classmethod
    async def found(
        cls, store: ClubStore, host_name: str, new: NewDevice, calendar: Calendar
    ) -> tuple["Members", Device]:
        """Write a new club with its host."""
        now = clock.now()
        host = Player(randomness.new_id(), Roster().distinct_name(host_name), now)
        key = randomness.new_signing_key()
        club = ClubRow(
            store.id,
            names.default_club_name(host.name),
            host.id,
            randomness.new_secret(INVITE_BYTES),
            key,
            now,
        )
        device = new.of(host.id, "create")
        await store.commit(AddClub(club), SaveCalendar(calendar), SavePlayer(host), AddDevice(device))
        return cls(club, {host.id: host}, (), ()), device

    @property
    def host_and_deputies(self) -> frozenset[str]:
        return self.deputies | {self.club.host}

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players.values() if not is_bot(player.id)]

    @property
    def roster(self) -> Roster:
        return Roster(self.players.values())

    def current(self, player: str) -> Player:
        found = self.players.get(player)
        if not found or found.removed or is_built_in(player):
            raise unknown_player()
        return found

    def has_authority(self, actor: str, player: str) -> bool:
        """Whether one may act on the other's membership. A deputy must have no way to become the host."""
        return actor == self.club.host or (actor in self.deputies and player not in self.host_and_deputies)

    def require_host_or_deputy(self, player: str) -> None:
        if player not in self.host_and_deputies:
            raise RefusedError("host_only", "Only the club's host or a deputy can do that.", why="or_deputy")

    def require_self_or_authority(self, actor: str, player: str) -> None:
        if actor != player and not self.has_authority(actor, player):
            self.require_host_or_deputy(actor)
            self._require_host(actor)
        self.current(player)

    def check_invite(self, invite: str) -> None:
        if not same_secret(invite, self.club.invite):
            raise RefusedError("bad_invite", "This invite is wrong or has been replaced. Ask for a new link.")

    def add_member(self, change: Change, name: str, *, bot: bool) -> Player:
        player = _newcomer(name, self.roster)
        if bot:
            player = replace(player, id=PROGRAM_PREFIX + player.id)
        self.add_people(change, [player])
        return player

    def add_guest(self, change: Change, name: str) -> Player:
        guest = _newcomer(name, self.roster, guest=True)
        self.add_people(change, [guest])
        return guest

    def players_named(self, typed: Iterable[str]) -> list[Player]:
        """Whom each name means. One that is new to the club gets a guest, to be passed to `add_people`."""
        roster, found = self.roster, []
        for name in typed:
            if not (player := roster.player_named(name)):
                roster.add(player := _newcomer(name, roster, guest=True))
            elif player.removed and (namesake := roster.player_named(name, removed_too=False)):
                raise RefusedError(
                    "unknown_player",
                    f"{player.name} was removed from this club, and {namesake.name} is in it. Type the second name, "
                    "or rename that player first if it was the other who played.",
                    why="namesake",
                    removed=player.name,
                    namesake=namesake.name,
                )
            found.append(player)
        return found

    def add_people(self, change: Change, newcomers: Sequence[Player]) -> None:
        current = sum(not each.removed and not is_built_in(each.id) for each in self.players.values())
        if newcomers and current + len(newcomers) > limits.PLAYERS_IN_CLUB:
            raise RefusedError(
                "club_full", f"A club can have {limits.PLAYERS_IN_CLUB} players.", most=limits.PLAYERS_IN_CLUB
            )
        for player in newcomers:
            self.save_player(change, player)

    def bot(self, change: Change, bot_id: str, name: str) -> Player:
        """A bot's line in the club, made the first time that it plays."""
        if not (bot := self.players.get(bot_id)):
            self.save_player(change, bot := replace(_newcomer(name, self.roster), id=bot_id))
        return bot

    def rename(self, change: Change, actor: str, player: str, name: str) -> str:
        self.require_self_or_authority(actor, player)
        name = Roster(other for other in self.players.values() if other.id != player).distinct_name(name)
        if name != self.players[player].name:
            self.save_player(change, replace(self.players[player], name=name))
            if actor != player:
                self.announce(change, "rename", actor, player)
        return name

    def remove(self, change: Change, actor: str, player: str) -> None:
        """Sign out the player's devices, and replace the invite, which they know. Their ledger line stays."""
        self.require_host_or_deputy(actor)
        if player == actor == self.club.host:
            raise RefusedError("is_host", "Make someone else the host first.")
        if not self.has_authority(actor, player):
            self._require_host(actor)
        self.save_player(change, replace(self.current(player), removed=True))
        self._save_deputy(change, actor, player, deputy=False)
        change.write(SignOutDevicesSince(player, 0), SavePassphrase(player, None))
        self.rotate_invite(change, actor)
        self.announce(change, "remove", actor, player)

    def revert_to_guest(self, change: Change, player: str) -> None:
        """Anyone with the invite can claim a guest, so a guest is never a deputy."""
        self.save_player(change, replace(self.current(player), guest=True))
        self._save_deputy(change, self.club.host, player, deputy=False)

    def make_host(self, change: Change, actor: str, player: str, *, has_device: bool) -> None:
        self._require_host(actor)
        self._require_person_with_device(player, has_device)
        if player != actor:
            self._save_deputy(change, None, player, deputy=False)
            self._save_club(change, replace(self.club, host=player))
            self.announce(change, "host", actor, player)

    def set_deputy(self, change: Change, actor: str, player: str, *, deputy: bool, has_device: bool) -> None:
        self._require_host(actor)
        if self.current(player).id == actor:
            raise RefusedError("is_host", "The host cannot also be a deputy.", why="deputy")
        if deputy:
            self._require_person_with_device(player, has_device)
        self._save_deputy(change, actor, player, deputy=deputy)

    def rotate_invite(self, change: Change, actor: str) -> None:
        self.require_host_or_deputy(actor)
        self._save_club(change, replace(self.club, invite=randomness.new_secret(INVITE_BYTES)))

    def rename_club(self, change: Change, actor: str, name: str) -> None:
        self.require_host_or_deputy(actor)
        self._save_club(change, replace(self.club, name=names.clean(name, "name", limits.NAME_LENGTH + 10)))

    def announce(self, change: Change, kind: str, actor: str | None, player: str) -> None:
        notice = Notice(clock.now(), kind, actor, player)
        change.write(AddNotice(notice))
        change.once_saved(lambda: self.notices.append(notice))

    def save_player(self, change: Change, player: Player) -> None:
        def adopt() -> None:
            self.players[player.id] = player
            self.altered[player.id] = None

        change.write(SavePlayer(player))
        change.once_saved(adopt)

    def _require_host(self, player: str) -> None:
        if player != self.club.host:
            raise RefusedError("host_only", "Only the club's host can do that.")

    def _require_person_with_device(self, player: str, has_device: bool) -> None:
        name = self.current(player).name
        if is_bot(player):
            raise RefusedError("is_bot", f"{name} is a bot, so it cannot run the club.", name=name)
        if not has_device:
            raise RefusedError(
                "no_device",
                f"{name} has no device yet. Make them a sign-in link, and wait until they use it.",
                name=name,
            )

    def _save_deputy(self, change: Change, announced_by: str | None, player: str, *, deputy: bool) -> None:
        def adopt() -> None:
            self.deputies = self.deputies | {player} if deputy else self.deputies - {player}
            self.altered[player] = None

        if deputy != (player in self.deputies):
            change.write(SaveDeputy(player, deputy))
            change.once_saved(adopt)
            if announced_by:
                self.announce(change, "deputy" if deputy else "undeputy", announced_by, player)

    def _save_club(self, change: Change, club: ClubRow) -> None:
        def adopt() -> None:
            self.club = club

        change.write(UpdateClub(club))
        change.once_saved(adopt)


def unknown_player() -> RefusedError:
    return RefusedError("unknown_player", "That player is not in this club.")


def _newcomer(name: str, roster: Roster, *, guest: bool = False) -> Player:
    return Player(randomness.new_id(), roster.distinct_name(name), clock.now(), guest=guest)
