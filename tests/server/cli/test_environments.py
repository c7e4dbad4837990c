"""Huge files, old libraries and other systems."""

import asyncio
import sqlite3
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import urlsplit

import pytest

from tests.support import COMMAND, Hall, failure, refused, twinboard
from twinboard.server.cli import serve
from twinboard.server.net.static import StaticFiles
from twinboard.server.settings import Settings
from twinboard.storage.sqlite import database

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no resource limits.")


@posix_only
@pytest.mark.parametrize("command", [["score"], ["suggest"], ["verify"], ["verify", "--receipts"], ["solve"]])
def test_a_huge_file_under_a_memory_cap_gets_a_stated_limit(tmp_path, command):
    huge = tmp_path / "huge"
    with huge.open("wb") as file:
        file.truncate(2 * 2**30)
    with huge.open("rb") as stdin:
        arguments = [*COMMAND, *command] + [str(huge)] * (command != ["solve"])
        capped = ["sh", "-c", 'ulimit -v 1500000; exec "$@"', "sh", *arguments]
        done = subprocess.run(capped, stdin=stdin, capture_output=True, text=True, check=False)
    assert " MiB, the most that is read" in failure(done)


async def test_an_old_sqlite_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with refused("old_sqlite") as caught:
        async with database.open_database(tmp_path):
            pass
    assert "needs SQLite 3.35 or later, and this Python has 3.34.1" in caught.value.message


@pytest.mark.parametrize(
    ("path", "in_uri"),
    [
        (PureWindowsPath(r"\\nas\games\twin board.db"), "//nas/games/twin%20board.db"),
        (PureWindowsPath(r"C:\Users\美\100%.db"), "/C:/Users/%E7%BE%8E/100%25.db"),
        (PurePosixPath("/srv/what?#.db"), "/srv/what%3F%23.db"),
    ],
)
def test_a_path_becomes_a_uri_with_no_authority(path, in_uri):
    uri = urlsplit(database.uri_of(path))
    assert (uri.netloc, uri.path) == ("", in_uri)


@posix_only
def test_sqlite_accepts_the_uri_of_a_share(tmp_path):
    sqlite3.connect(database.uri_of(PureWindowsPath(f"/{tmp_path}/shared.db")), uri=True).close()
    assert (tmp_path / "shared.db").exists()


@posix_only
def test_the_open_files_limit_is_raised_where_the_hard_one_is_refused(monkeypatch):
    unlimited, granted = 2**63 - 1, []

    def set_as_macos_does(kind, limits):
        if limits[0] > 24_576:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits[0])

    monkeypatch.setattr(serve.resource, "getrlimit", lambda kind: (256, unlimited))
    monkeypatch.setattr(serve.resource, "setrlimit", set_as_macos_does)
    serve.allow_many_sockets()
    assert granted == [10_240]


@pytest.mark.parametrize("restored", [False, True])
@pytest.mark.only_on("sqlite")
async def test_a_database_is_not_overwritten_where_the_lock_file_has_been_deleted(hall, tmp_path, restored):
    await hall.host()
    await hall.stop()
    twinboard("backup", tmp_path / "copy", "--data", hall.data)
    if restored:
        twinboard("restore", tmp_path / "copy", "--force", "--data", hall.data)
    (hall.data / "twinboard.lock").unlink(missing_ok=True)
    target = hall.data / database.FILE_NAME
    assert "data folder" in failure(twinboard("export", target, "--force", "--data", tmp_path / "copy"))


async def test_a_fault_in_serving_a_page_is_logged(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(StaticFiles, "respond", lambda self, request: 1 / 0)
    async with Hall(Settings(data=tmp_path)) as hall:
        with pytest.raises(urllib.error.HTTPError, match="500") as caught:
            await asyncio.to_thread(urllib.request.urlopen, hall.url)
        caught.value.close()
    assert "An HTTP request failed: ZeroDivisionError" in caplog.text
