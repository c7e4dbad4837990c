"""`twinboard serve`"""

import asyncio
import logging
import signal
import sys
from typing import Annotated

import segno
import typer

from twinboard.server.app import DEFAULT_PORT, App, Settings, running
from twinboard.server.cli.options import DataOption, data_folder

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. By default, this computer only.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = DEFAULT_PORT,
    data: DataOption = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network connect, and show a QR code.")
    ] = False,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="Lift rate limits, for load tests.")
    ] = False,
) -> None:
    """Start the server."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    run(_serve(Settings(host, port, data_folder(data), rate_limits=not no_rate_limits), lan))


async def _serve(settings: Settings, lan: bool) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running(settings) as app:
        _announce(app, lan)
        await stop.wait()
    print("Stopped. Every hand is saved.", file=sys.stderr)


def _announce(app: App, lan: bool) -> None:
    shared = app.site.lan_address
    print(f"Twinboard is ready at {shared if lan and shared else app.url}", flush=True)
    if lan and shared:
        segno.make_qr(shared).terminal(compact=True, border=2)
        sys.stdout.flush()
    elif lan:
        print("No network was found, so only this computer can connect.", file=sys.stderr)
    elif not shared:
        print("Only this computer can connect. Add --lan to let friends on your Wi-Fi in.", file=sys.stderr)
    print(f"Data is kept in {app.settings.data}. Press Ctrl-C to stop.", file=sys.stderr)
