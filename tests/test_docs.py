import asyncio
import doctest
import re

import pytest

from tests.engine.test_notation import TEXT
from tests.support import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
LIBRARY = (ROOT / "docs/library.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", LIBRARY, re.DOTALL)


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: block[:50])
def test_the_library_examples_run(block):
    outcome = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(block, {}, "library.md", None, 0)
    )
    assert (outcome.failed, bool(outcome.attempted)) == (0, True)


async def test_the_example_bot_plays(hall):
    example = {}
    exec(blocks("python")[0], example)
    party = await hall.party(1)
    bot = asyncio.create_task(example["bot"](hall.url, party.host.club, party.table, party.host.invite, 2))
    results = [await party.play() for _ in range(2)]
    await bot
    assert [result.players[1].name for result in results] == ["Solver"] * 2


async def test_the_pandas_example_reads_a_ledger(hall):
    example, host = {}, await hall.host()
    exec(blocks("python")[1], example)
    await host.request("book", text=TEXT, add=True)
    nets = [{"name": "Mei", "points": -9}, {"name": "Ana", "points": 9}]
    await host.request("enter_results", night="2025-03-07", nets=nets, key="key")
    by_season = example["points_by_season"](hall.data)
    assert by_season["2025"].to_dict() == {"Ana": 9, "Ben": 0, "Mei": -9}
    assert by_season.sum(axis="columns").to_dict() == {"Ana": 9, "Ben": -4, "Mei": -5}
    assert example["points_by_top_card"](hall.data, "Mei").to_dict() == {"2": 4}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
