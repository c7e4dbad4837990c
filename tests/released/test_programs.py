"""What was written against a release keeps working. Nothing that is played or run here may be edited to make it pass.

conversation.jsonl.gz was recorded from commit 095217e in a `FixedWorld`. Each line has the `sender`, the `request`,
its `reply`, and the last view of each kind that each socket was then sent.
"""

import asyncio
import csv
import gzip
import json
import subprocess
import sys
from pathlib import Path

from tests.released.fixed_world import FixedWorld
from twinboard.server import clock, randomness

HERE = Path(__file__).parent
STEPS = [
    json.loads(line) for line in gzip.decompress((HERE / "conversation.jsonl.gz").read_bytes()).splitlines()
]
# A record may gain fields, and a sign-in code parts. Wording may be improved.
FREE_TO_CHANGE = {"hash", "hashes", "prev", "signature", "code", "build", "message"}
# Their figures are estimates, or their cards are random.
ESTIMATES = {"solve", "practice", "chances", "position", "rank", "suggest", "review", "skill", "mistakes"}

# The release refused the solver here, to a player who had already committed. That was a fault.
NO_LONGER_REFUSED = {32}


def assert_holds(actual, recorded, where, exact=True):
    """Everything that the release sent is still sent. Objects may have gained fields."""
    if isinstance(recorded, dict):
        for key, value in recorded.items():
            assert key in actual, f"{where}: {key} is missing"
            assert_holds(actual[key], value, f"{where}.{key}", exact and key not in FREE_TO_CHANGE)
    elif isinstance(recorded, list):
        assert isinstance(actual, list), where
        assert len(actual) == len(recorded) or not exact, where
        for index, (item, value) in enumerate(zip(actual, recorded, strict=False)):
            assert_holds(item, value, f"{where}[{index}]", exact)
    elif exact:
        assert actual == recorded, where
    else:
        assert isinstance(actual, str) == isinstance(recorded, str), where


def comparable(request, reply):
    if request["type"] == "games":
        # A profile may have gained house options, after those that it had.
        games = {
            name: {**game, "options": dict(enumerate(game["options"]))}
            for name, game in reply["games"].items()
        }
        return {**reply, "games": games}
    if request["type"] == "export" and request["format"] == "jsonl":
        return {**reply, "text": [json.loads(line) for line in reply["text"].splitlines()]}
    if request["type"] == "export":
        # A row may have gained columns, after those that it had.
        return {**reply, "text": [dict(enumerate(row)) for row in csv.reader(reply["text"].splitlines())]}
    return reply


async def test_a_recorded_conversation_with_every_request_gets_the_same_answers(hall, monkeypatch):
    world = FixedWorld()
    monkeypatch.setattr(clock, "now", world.now)
    for name in ("new_seed", "new_id", "new_secret", "new_signing_key"):
        monkeypatch.setattr(randomness, name, getattr(world, name))
    sockets = {
        name: await hall.stranger("a-recorded-conversation") for name in {step["sender"] for step in STEPS}
    }
    for world.step, step in enumerate(STEPS):
        request, recorded, sender = step["request"], step["reply"], sockets[step["sender"]]
        fields = {name: value for name, value in request.items() if name != "type"}
        where = f"step {world.step}, {request['type']}"
        await asyncio.gather(sender.request(request["type"], **fields), return_exceptions=True)
        reply = next(frame for frame in reversed(sender.frames) if frame["type"] in ("ok", "error"))
        if world.step in NO_LONGER_REFUSED:
            recorded = {"type": "ok"}
        assert reply["type"] == recorded["type"], (where, reply)
        assert reply["type"] == "ok" or reply["code"] == recorded["code"], (where, reply)
        assert_holds(
            comparable(request, reply), comparable(request, recorded), where, request["type"] not in ESTIMATES
        )
        for name, views in step["views"].items():
            await sockets[name].request("ping")
            latest = {frame["type"]: frame for frame in sockets[name].frames}
            assert_holds(latest, views, f"{where}, as {name} saw it")
    assert len({step["request"]["type"] for step in STEPS if step["reply"]["type"] == "ok"}) == 59


def test_a_program_using_the_documented_names_commands_and_flags_runs(tmp_path):
    done = subprocess.run(
        [sys.executable, HERE / "program.py"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=280,
        check=False,
    )
    assert (done.returncode, done.stdout) == (0, "library\nclient\ncommands\n"), done.stderr
