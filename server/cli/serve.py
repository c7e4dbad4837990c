"""`twinboard serve`"""

import asyncio
import gc
import logging
import re
import signal
import sys
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from ipaddress import ip_network
from typing import Annotated, Any

import typer

from twinboard.server.analysis.workers import default_size
from twinboard.server.cli.options import DatabaseOption, DataOption, chosen_location
from twinboard.server.net.tunnel import Tunnel
from twinboard.server.net.tunnel_programs import InstalledProgram, find_program
from twinboard.server.protocol import limits
from twinboard.server.protocol.pushes import TunnelName
from twinboard.server.settings import DEFAULT_PORT, Settings
from twinboard.storage.location import DatabaseUrl

if sys.platform == "win32":
    from asyncio import run
else:
    import resource

    from uvloop import run

_MACOS_OPEN_FILES = 10_240
_PUBLIC_URL = re.compile(
    r"(?P<origin>https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?)(?P<path>(/[\w.~%-]+)*)",
    re.ASCII | re.IGNORECASE,
)


def _option(name: str, text: str, **details: Any) -> Any:  # noqa: ANN401
    """Every flag is also an environment variable."""
    return typer.Option(
        f"--{name}", envvar=f"TWINBOARD_{name.upper().replace('-', '_')}", help=text, **details
    )


def serve(
    context: typer.Context,
    host: Annotated[
        str | None, _option("host", "The address to listen on. By default, this computer only.")
    ] = None,
    port: Annotated[int, _option("port", "0 picks a free port.", min=0, max=65535)] = DEFAULT_PORT,
    data: DataOption = None,
    database: DatabaseOption = None,
    lan: Annotated[bool, _option("lan", "Let phones on this network connect, and show a QR code.")] = False,
    share: Annotated[
        bool, _option("share", "Let friends anywhere connect, through cloudflared or Tailscale.")
    ] = False,
    tunnel: Annotated[
        TunnelName | None,
        _option("tunnel", "The program for --share. By default, the first that is installed."),
    ] = None,
    public_url: Annotated[
        str | None,
        _option("public-url", "The address to put in invites, for a proxy of your own.", metavar="URL"),
    ] = None,
    no_rate_limits: Annotated[
        bool, _option("no-rate-limits", "Lift rates and counts, for load tests.")
    ] = False,
    create_key: Annotated[str | None, _option("create-key", "A key that is needed to start a club.")] = None,
    trusted_proxy: Annotated[
        list[str] | None, _option("trusted-proxy", "A proxy's address or network.")
    ] = None,
    workers: Annotated[
        int | None, _option("workers", "Processes for the solver and bots.", min=1, max=64)
    ] = None,
    metrics_port: Annotated[
        int | None, _option("metrics-port", "Serve Prometheus metrics.", min=1, max=65535)
    ] = None,
    metrics_host: Annotated[str, _option("metrics-host", "The address for metrics.")] = "127.0.0.1",
) -> None:
    """Start the server."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    try:
        proxies = tuple(
            ip_network(proxy, strict=False)
            for proxy in " ".join(trusted_proxy or ()).replace(",", " ").split()
        )
    except ValueError as error:
        raise typer.BadParameter(f"{error}.", param_hint="--trusted-proxy") from error
    if create_key and len(create_key) > limits.KEY_LENGTH:
        raise typer.BadParameter(
            f"It can have at most {limits.KEY_LENGTH} characters.", param_hint="--create-key"
        )
    _check_sharing(share, tunnel, host, public_url)
    location = chosen_location(context, data, database)
    installed = find_program(tunnel) if share else None
    settings = Settings(
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        rate_limits=not no_rate_limits,
        workers=workers or default_size(),
        create_key=create_key,
        trusted_proxies=proxies,
        metrics_host=metrics_host,
        metrics_port=metrics_port,
        tunnel=installed.program.name if installed else None,
        public_url=_checked_public_url(public_url) if public_url else None,
    )
    if isinstance(location, DatabaseUrl):
        settings = replace(settings, database=location)
    else:
        settings = replace(settings, data=location)
    allow_many_sockets()
    run(_serve(settings, lan, installed))


def allow_many_sockets() -> None:
    """The usual soft limit is 1,024 open files, which is fewer players than one process can hold."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, and then refuses a soft one above its own maximum.
        for wanted in (hard, max(soft, _MACOS_OPEN_FILES)):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def _checked_public_url(text: str) -> str:
    """As a browser would write it, since it is compared with a page's origin."""
    found = _PUBLIC_URL.fullmatch(text.rstrip("/"))
    if not found:
        raise typer.BadParameter("It must look like https://poker.example.com.", param_hint="--public-url")
    origin = found["origin"].lower()
    return origin.removesuffix(":443" if origin.startswith("https") else ":80") + found["path"]


def _check_sharing(share: bool, tunnel: TunnelName | None, host: str | None, public_url: str | None) -> None:
    if tunnel and not share:
        raise typer.BadParameter("It goes with --share.", param_hint="--tunnel")
    if share and public_url:
        raise typer.BadParameter(
            "--share gets an address of its own, so give only one of them.", param_hint="--public-url"
        )
    if share and host not in (None, "127.0.0.1", "0.0.0.0"):
        raise typer.BadParameter(
            "With --share it must be 127.0.0.1 or 0.0.0.0, where the tunnel connects.", param_hint="--host"
        )


def tune_garbage_collector() -> None:
    """Hands and sockets leave few cycles, so frequent collections would only add pauses."""
    gc.freeze()
    gc.set_threshold(200_000, 2, 2)


async def _serve(settings: Settings, lan: bool, installed: InstalledProgram | None) -> None:
    # These are a third of every other command's start-up.
    from twinboard.server.app import running
    from twinboard.server.cli.announcements import TunnelAnnouncer, announce_start, tell

    stop = _event_set_by(_stop_signals())
    # The tunnel closes last, so that distant players hear that the server is stopping.
    async with AsyncExitStack() as tunnels, running(settings) as app:
        tune_garbage_collector()
        clubs = await app.store.count_clubs()
        announce_start(app, lan)
        if clubs.arriving:
            tell("A club’s move to here is not finished. If it was cut short, run that move again.")
        elif clubs.moved and not clubs.live:
            tell("Every club that was here has been moved away. To serve them, use --database or --data.")
        if installed:
            tell(f"Asking {installed.program.carrier} for a public address…")
            announcer = TunnelAnnouncer(app, installed.program, has_clubs=clubs.live > 0)
            tunnel = Tunnel(installed, app.port, announcer)
            await tunnels.enter_async_context(tunnel.kept_open())
        await stop.wait()
    tell("Stopped. Every hand is saved.")


def _event_set_by(numbers: list[signal.Signals]) -> asyncio.Event:
    event, loop = asyncio.Event(), asyncio.get_running_loop()

    def handle(*_: object) -> None:
        # A second Ctrl-C can come while the process exits.
        if not loop.is_closed():
            loop.call_soon_threadsafe(event.set)

    for number in numbers:
        signal.signal(number, handle)
    return event


def _stop_signals() -> list[signal.Signals]:
    numbers = [signal.SIGINT, signal.SIGTERM]
    # Closing the terminal stops the server, unless it was started with nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    return numbers
