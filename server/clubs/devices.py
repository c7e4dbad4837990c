"""The devices that are signed in to a club. Methods add to a `Change` that holds the club's lock."""

from msgspec.structs import replace

from twinboard.server.clubs import device_links
from twinboard.server.clubs.members import Members
from twinboard.server.clubs.tokens import NewDevice
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.change import Change
from twinboard.storage.clubs import Device
from twinboard.storage.store import (
    AddDevice,
    MembershipReader,
    SavePassphrase,
    SignOutDevice,
    SignOutDevicesSince,
)


class Devices:
    """They are read from the store as they are needed, since a player gains one with each new address."""

    def __init__(self, stored: MembershipReader, members: Members) -> None:
        self._stored = stored
        self._members = members

    async def signed_in_with(self, token_hash: bytes) -> Device | None:
        device = await self._stored.device(token_hash)
        if not device or device.signed_out or self._members.players[device.player].removed:
            return None
        return device

    async def listed_for(self, actor: str, player: str) -> list[Device]:
        self._members.require_self_or_authority(actor, player)
        return await self._stored.devices_of(player, limits.DEVICES_SHOWN)

    def add(self, change: Change, device: Device) -> Device:
        """Sign a device in as a player who is already in the club."""
        if (player := self._members.current(device.player)).guest:
            self._members.save_player(change, replace(player, guest=False))
        change.write(AddDevice(device))
        return device

    def join(self, change: Change, name: str, new: NewDevice, *, bot: bool) -> Device:
        device = new.of(self._members.add_member(change, name, bot=bot).id, "join")
        change.write(AddDevice(device))
        return device

    def take_over(self, change: Change, guest: str, new: NewDevice) -> Device:
        """Give a device the line of a player who was added by name."""
        if not self._members.current(guest).guest:
            raise RefusedError("not_a_guest", "That player has a device already. Ask to be let back in.")
        if guest == self._members.club.host:
            raise RefusedError(
                "is_host",
                "An invite cannot sign anyone in as the host. Ask whoever runs the server for a link "
                "from 'twinboard recover'.",
                why="invite",
            )
        self._members.announce(change, "claim", guest, guest)
        return self.add(change, new.of(guest, "guest"))

    async def make_link(self, change: Change, actor: str, player: str) -> str:
        """A sign-in code. One that is made for someone else is announced."""
        self._members.require_self_or_authority(actor, player)
        if actor != player:
            self._members.announce(change, "link", actor, player)
        maker: device_links.Maker = "player" if actor == player else "host"
        return await device_links.issue(self._stored, self._members.club, player, maker)

    async def claim(self, change: Change, code: str, new: NewDevice) -> Device:
        """Spend a sign-in code."""
        link = device_links.read(self._members.club, code)
        self._members.current(link.player)
        await device_links.check_still_good(self._stored, link)
        device = self.add(change, new.of(link.player, "link", link.nonce))
        if link.from_console:
            self._members.announce(change, "link", None, link.player)
        return device

    async def find(self, device_id: str) -> Device:
        try:
            device = await self._stored.device(bytes.fromhex(device_id))
        except ValueError:
            device = None
        if not device:
            raise RefusedError("unknown_device", "This club has no such device.")
        return device

    async def sign_out(self, change: Change, actor: str, device: Device) -> None:
        self._members.require_self_or_authority(actor, device.player)
        if device.signed_out:
            return
        if device.player == self._members.club.host and len(await self._stored.devices_of(actor, 2)) < 2:
            raise RefusedError(
                "is_host",
                "This is the host's last device. Add another, or make someone else the host first.",
                why="last_device",
            )
        change.write(SignOutDevice(device.token_hash))
        if actor != device.player:
            self._members.announce(change, "sign_out", actor, device.player)

    async def undo_claim(self, change: Change, asker: Device, wrong: Device) -> None:
        """Take back all that a wrong device could have left behind: later devices, links and a passphrase."""
        player = wrong.player
        self._members.require_self_or_authority(asker.player, player)
        if wrong.way in (None, "create", "join"):
            raise RefusedError("not_a_claim", "That device made no claim to undo. Sign it out instead.")
        if asker.player == player and asker.added >= wrong.added:
            raise RefusedError(
                "not_a_claim",
                "Only the host, or an older device of yours, can undo that.",
                why="newer_device",
            )
        if wrong.signed_out:
            return
        change.write(SignOutDevicesSince(player, wrong.added))
        passphrase = await self._stored.passphrase(player)
        if passphrase and (passphrase.set_at >= wrong.added or wrong.way == "passphrase"):
            change.write(SavePassphrase(player, None))
        if wrong.way == "guest":
            self._members.revert_to_guest(change, player)
        self._members.announce(change, "undo_claim", asker.player, player)
