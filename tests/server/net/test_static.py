import asyncio
import gzip
import json
import re
import struct
from base64 import b64encode
from hashlib import sha256
from http.client import HTTPConnection

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from twinboard.server.net import client_files
from twinboard.server.net.static import StaticFiles


@pytest.fixture
def fetch(hall):
    def request(path, method="GET", **headers):
        connection = HTTPConnection("127.0.0.1", hall.port, timeout=10)
        connection.request(
            method, path, headers={name.replace("_", "-"): value for name, value in headers.items()}
        )
        response = connection.getresponse()
        return response.status, response.headers, response.read()

    return lambda *arguments, **headers: asyncio.to_thread(request, *arguments, **headers)


async def test_the_page_is_revalidated_and_its_files_are_compressed_and_cached_for_good(fetch):
    status, headers, page = await fetch("/?from=chat")
    assert (status, headers["Cache-Control"]) == (200, "no-cache")
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "; img-src 'self' data:; " in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (await fetch("/", If_None_Match=headers["ETag"]))[0] == 304

    script = "/" + re.search(r'src="(static/\w+/main.js)"', page.decode())[1]
    _, _, plain = await fetch(script, Accept_Encoding="gzip;q=0")
    _, headers, packed = await fetch(script, Accept_Encoding="br, gzip")
    assert gzip.decompress(packed) == plain
    assert "immutable" in headers["Cache-Control"]
    assert headers["Content-Type"].startswith("text/javascript")


@pytest.mark.parametrize(
    ("path", "method", "status"),
    [
        ("/", "HEAD", 200),
        ("/", "DELETE", 405),
        ("/sign-ins", "OPTIONS", 405),
        ("/../pyproject.toml", "GET", 404),
        ("/static/old/main.js", "GET", 404),
    ],
)
async def test_only_the_fixed_files_are_served(fetch, path, method, status):
    assert (await fetch(path, method))[0] == status


def size_of_png(body):
    assert body.startswith(b"\x89PNG\r\n")
    return "{}x{}".format(*struct.unpack(">II", body[16:24]))


async def test_the_apps_files_keep_their_addresses_and_its_pictures_are_whole(fetch):
    for path, kind in [
        ("/push-worker.js?a=b", "text/javascript"),
        ("/app.webmanifest", "application/manifest"),
    ]:
        _, headers, body = await fetch(path)
        assert (headers["Cache-Control"], headers["Content-Type"].startswith(kind)) == ("no-cache", True)

    sizes = {icon["src"]: icon["sizes"] for icon in json.loads(body)["icons"]}
    sizes |= {"icons/apple-touch-icon.png": "180x180", "icons/badge.png": "96x96", "preview.png": "1200x630"}
    for name, size in sizes.items():
        _, headers, body = await fetch(f"/{name}", Accept_Encoding="gzip")
        assert (headers["Content-Type"], size_of_png(body)) == ("image/png", size)


@pytest.mark.parametrize(
    ("headers", "origin"),
    [
        ({"Host": "192.168.1.20:8000"}, "http://192.168.1.20:8000"),
        ({"Host": "[::1]:8000"}, "http://[::1]:8000"),
        ({"Host": "poker.test", "X_Forwarded_Proto": "https, http"}, "https://poker.test"),
        ({"Host": "poker.test", "X_Forwarded_Proto": "javascript"}, "http://poker.test"),
        ({"Host": 'poker.test"><b>'}, ""),
        ({"Host": "name@poker.test/path"}, ""),
    ],
)
async def test_the_preview_picture_is_at_the_address_that_was_asked_for(fetch, headers, origin):
    _, _, page = await fetch("/", **headers)
    assert f'<meta property="og:image" content="{origin}/preview.png">' in page.decode()


def test_changing_any_file_changes_the_address_of_all(tmp_path):
    (tmp_path / "index.html").write_text("")
    builds = set()
    for colour in ("red", "green"):
        (tmp_path / "theme.css").write_text(colour)
        builds.add(StaticFiles(tmp_path).build)
    assert len(builds) == 2


def served(static, name=None):
    return static.respond(Request(f"/static/{static.build}/{name}" if name else "/", Headers()))


def test_a_script_is_served_as_it_was_written(tmp_path):
    script = b'load("cards/**"); run(); /** x */ go();\nshow(`\n  // not a comment\n`);\n'
    (tmp_path / "index.html").write_text("")
    (tmp_path / "main.js").write_bytes(script)
    assert served(StaticFiles(tmp_path), "main.js").body == script


@pytest.fixture
def client(tmp_path):
    """A tiny client with a bundle that is up to date."""
    (tmp_path / "dist").mkdir()
    (tmp_path / "index.html").write_bytes(b"<p>\n")
    (tmp_path / "main.js").write_bytes(b"source();\n")
    (tmp_path / "dist/index.html").write_bytes(b"<style>p{color:red}</style>\n")
    (tmp_path / "dist/main.js").write_bytes(b"bundle();\n")
    (tmp_path / "dist/manifest.json").write_bytes(client_files.manifest_of(tmp_path))
    return tmp_path


def test_the_bundle_is_served_until_a_source_changes(client):
    bundled = StaticFiles(client)
    assert served(bundled, "main.js").body == b"bundle();\n"

    (client / "main.js").write_bytes(b"edited();\n")
    edited = StaticFiles(client)
    assert served(edited, "main.js").body == b"edited();\n"
    assert served(edited, "dist/main.js").status_code == 404
    assert edited.build != bundled.build


def test_public_files_are_served_from_the_root_beside_the_bundle(client):
    (client / "public").mkdir()
    (client / "public/picture.png").write_bytes(b"\x89PNG\r\n")
    (client / "dist/manifest.json").write_bytes(client_files.manifest_of(client))
    static = StaticFiles(client)
    assert served(static, "main.js").body == b"bundle();\n"
    assert static.respond(Request("/picture.png", Headers())).body == b"\x89PNG\r\n"


def test_windows_line_endings_do_not_make_the_bundle_stale(client):
    build = StaticFiles(client).build
    for file in client.rglob("*.*"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert StaticFiles(client).build == build


def test_the_policy_allows_only_the_styles_in_the_page(client):
    digest = b64encode(sha256(b"p{color:red}").digest()).decode()
    policy = served(StaticFiles(client)).headers["Content-Security-Policy"]
    assert f"script-src 'self'; style-src 'self' 'sha256-{digest}';" in policy
