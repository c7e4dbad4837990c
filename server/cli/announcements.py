"""What `twinboard serve` tells its host. Addresses to share go to standard output, and all else to standard error."""

import io
import sys
from contextlib import suppress
from typing import TextIO

import segno

from twinboard.server.app import App
from twinboard.server.cli.terminal import printable
from twinboard.server.net.tunnel_programs import TunnelProgram
from twinboard.server.net.visitors import is_loopback_url


def announce_start(app: App, lan: bool) -> None:
    settings, lan_addresses = app.settings, app.site.lan_addresses
    is_public = bool(settings.tunnel or settings.public_url)
    if lan and lan_addresses and not is_public:
        _show(f"Twinboard is ready at {lan_addresses[0]}\n{_qr_code(lan_addresses[0])}")
    else:
        _show(f"Twinboard is ready at {app.url}")
        if lan and lan_addresses:
            _show(f"Phones on this Wi-Fi can also use {lan_addresses[0]}")
    if lan and lan_addresses[1:]:
        _show(f"If a phone cannot open that, try {' or '.join(lan_addresses[1:])}")
    if settings.public_url:
        _show(f"Invites use {settings.public_url}")
    for caution in _cautions(app, lan):
        tell(caution)
    if is_loopback_url(app.url):
        tell(f"Signed out as host? On this computer, open {app.url}/#/owner/{app.site.owner_key}")
    tell(f"Data is kept in {settings.location}. Press Ctrl-C to stop.")


def _cautions(app: App, lan: bool) -> list[str]:
    settings, on_a_network = app.settings, bool(app.site.lan_addresses)
    proxied = bool(settings.trusted_proxies or settings.public_url)
    cautions = []
    if lan and not on_a_network:
        cautions.append("No network was found, so phones on your Wi-Fi cannot connect.")
    elif not (on_a_network or proxied or settings.tunnel):
        cautions.append(
            "Only this computer can connect. Add --lan for friends on your Wi-Fi, or --share for friends far away."
        )
    if (proxied or (on_a_network and not lan)) and not (settings.create_key or settings.tunnel):
        cautions.append("Anyone who can connect can start a club. Set --create-key to prevent that.")
    if settings.public_url and not settings.trusted_proxies:
        cautions.append("Everyone behind your proxy shares one set of limits. Name it with --trusted-proxy.")
    return cautions


class TunnelAnnouncer:
    """A `TunnelListener` that tells the open pages and the terminal, and does not repeat itself."""

    def __init__(self, app: App, program: TunnelProgram, has_clubs: bool) -> None:
        self._has_clubs = has_clubs
        self._app = app
        self._program = program
        self._last_address = ""
        self._last_reason = ""

    def opened(self, address: str) -> None:
        if address == self._app.site.public_address:
            return
        self._app.site.change_public_address(address)
        if not self._last_address:
            _show(f"\nFriends anywhere can reach it at {address}\n{_qr_code(address)}")
            _show(self._terms())
            _show(self._next_step())
        elif address == self._last_address:
            _show(f"The public address works again: {address}")
        else:
            _show(f"\nThe public address has changed to {address}\n{_qr_code(address)}")
            _show("Old links no longer work. Send friends the new invite link, which your table now shows.")
        self._last_address, self._last_reason = address, ""

    def closed(self, reason: str) -> None:
        self._app.site.change_public_address(None)
        if reason != self._last_reason:
            self._last_reason = reason
            state = (
                "The public address is not working"
                if self._last_address
                else "There is no public address yet"
            )
            tell(f"{state}, and Twinboard keeps trying. {printable(reason)}")

    def _next_step(self) -> str:
        first = "Open your club" if self._has_clubs else "Start a table"
        return (
            f"{first} at {self._app.url} on this computer, and send friends the invite link that it shows.\n"
            "The address above lets nobody into a club by itself."
        )

    def _terms(self) -> str:
        carrier = self._program.carrier
        if self._program.address_lasts:
            return f"{carrier} carries the traffic. The address stays the same, and works whenever this is running."
        return (
            f"{carrier} carries the traffic, and can read it. The address will change when you restart.\n"
            "For one that lasts, use --tunnel tailscale."
        )


def tell(text: str) -> None:
    _write(text, sys.stderr)


def _show(text: str) -> None:
    _write(text, sys.stdout)


def _write(text: str, stream: TextIO) -> None:
    """A terminal that has been closed is no reason to stop a game."""
    with suppress(OSError):
        print(text, file=stream, flush=True)


def _qr_code(address: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True, border=2)
    return drawing.getvalue().removesuffix("\n")
