"""The `twinboard` command."""

import gc
import io
import os
import re
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from twinboard.engine.errors import TwinboardError
from twinboard.server.cli import (
    backup,
    export,
    grade,
    history,
    import_results,
    move,
    recover,
    score,
    serve,
    solve,
    suggest,
    verify,
)
from twinboard.server.cli.terminal import printable

app = typer.Typer(
    help="Taiwanese poker for friends, played for points.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    serve.serve,
    score.score,
    solve.solve,
    grade.grade,
    suggest.suggest,
    history.history,
    verify.verify,
    export.export,
    backup.backup,
    backup.restore,
    move.move,
    recover.recover,
):
    app.command()(command)
app.command("import")(import_results.import_results)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"twinboard {version('twinboard')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # All that is imported stays to the end, and collecting it then would take a sixth of a second.
    gc.freeze()
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise use a code page that lacks most names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], prog_name="twinboard", standalone_mode=False))
    except typer.TyperException as error:
        message = _without_passwords(error.format_message())
        _fail(f"{message}{'' if message.endswith(('.', '?', ')')) else '.'} See 'twinboard --help'.", 2)
    except TwinboardError as error:
        _fail(error.message)
    except MemoryError:
        _fail("There is not enough memory for that. Try a smaller file.")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        _fail(_without_passwords(f"{error.filename}: {error.strerror}" if error.filename else str(error)))


def _without_passwords(message: str) -> str:
    """A database's address may have been given in the wrong place, and so be quoted."""
    return re.sub(r"(\w\w:/+).*(@|password=\S*)", r"\1…", message)


def _fail(message: str, status: int = 1) -> None:
    print(f"twinboard: {printable(message)}", file=sys.stderr)
    sys.exit(status)
