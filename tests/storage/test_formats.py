"""Data written in each storage format: every kind of record, every profile, and a hand in play."""

import gzip
import json
from pathlib import Path

import pytest

from tests.support import Hall, Party, twinboard
from twinboard.server.settings import Settings
from twinboard.storage.sqlite.database import FILE_NAME

SAMPLES = sorted(Path(__file__).with_name("formats").glob("*.json"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
async def test_stored_data_opens_whole_and_play_goes_on(sample, tmp_path):
    facts = json.loads(sample.read_text("utf-8"))
    for name, suffix in [(FILE_NAME, ".sqlite3.gz"), ("export", ".jsonl.gz")]:
        (tmp_path / name).write_bytes(gzip.decompress(sample.with_suffix(suffix).read_bytes()))
    async with Hall(Settings(data=tmp_path)) as hall:
        party = Party(facts["table"], [await hall.stranger(facts["club"]) for _ in facts["tokens"]])
        for player, token, cards in zip(party.players, facts["tokens"], facts["cards"], strict=True):
            await player.resume(token)
            assert list((await player.watch(party.table)).cards) == cards
        assert [[line.name, line.net, line.period] for line in await party.host.standings()] == facts[
            "standings"
        ]
        await party.finish(hall)
    assert [twinboard("verify", source).returncode for source in (tmp_path, tmp_path / "export")] == [0, 0]
