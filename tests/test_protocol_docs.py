"""The manual's tables and examples, held against the structs."""

import json
import re

import msgspec
import pytest

from tests.support import ROOT
from twinboard.engine.games.protocol import Layout
from twinboard.server.api.routing import ROUTES
from twinboard.server.clubs.notifier import Notification
from twinboard.server.protocol import pushes, replies
from twinboard.storage.ledger import nights, report, seasons, skill

PROTOCOL, MESSAGES = ((ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("protocol", "messages"))
SECTIONS = {
    "Table view": pushes.TableView,
    "Seat": pushes.ShownSeat,
    "Result": pushes.ShownResult,
    "Player in a result": pushes.ShownPlayer,
    "Holding": pushes.ShownHolding,
    "Pair": pushes.ShownPair,
    "Club view": pushes.ClubView,
    "Player in a club": pushes.ClubPlayer,
    "Table in a club": pushes.ClubTable,
    "Site": pushes.SiteChanged,
    "Return requests": pushes.ShownReturn,
    "Device": replies.ShownDevice,
    "Notification": Notification,
    "Chat line": pushes.ChatLine,
    "Standing": pushes.Standing,
    "Report": report.Report,
    "Line of a report": report.Line,
    "Nights": replies.NightsReport,
    "Night": nights.Night,
    "Line of a season": seasons.SeasonLine,
    "Line of skill": skill.Skill,
    "Import preview": replies.ImportPreview,
    "Summary of a record": replies.Summary,
    "Profile": replies.Profile,
    "Layout": Layout,
}
# The text above a table gives these for all its rows, or a table of their own does.
SHARED_FIELDS = {"table", "after", "through", "since", "until", "first_night", "last_night", "period"}


def rows_of(text):
    return [re.split(r"(?<!\\)\|", line)[1:-1] for line in text.splitlines() if line.startswith("| `")]


def names_in(cell):
    return set(re.findall(r"`(\w+)\??`", cell))


def section(text, heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", text, re.DOTALL | re.MULTILINE)[1]


@pytest.mark.parametrize("kind", ROUTES)
def test_a_request_has_a_row_with_its_fields_and_its_replys(kind):
    tables = re.findall(r"^\| Request \|.*?\n\n", PROTOCOL, re.DOTALL | re.MULTILINE)
    ((_, fields, reply, *_),) = (row for row in rows_of("".join(tables)) if kind in names_in(row[0]))
    if kind == "history":
        fields += section(PROTOCOL, "Filters of the history")
    assert set(ROUTES[kind].request.__struct_fields__) - SHARED_FIELDS <= names_in(fields)
    assert set(ROUTES[kind].reply.__struct_fields__) <= names_in(reply)


@pytest.mark.parametrize("heading", SECTIONS)
def test_a_shape_lists_exactly_its_fields(heading):
    listed = set().union(*(names_in(row[0]) for row in rows_of(section(MESSAGES, heading))))
    assert listed == set(SECTIONS[heading].__struct_fields__)


def test_every_error_that_a_socket_can_get_is_listed():
    sources = [
        path
        for folder in ("engine", "server")
        for path in (ROOT / folder).rglob("*.py")
        if "cli" not in path.parts
    ]
    text = "".join(path.read_text("utf-8") for path in sources)
    codes = set(re.findall(r'(?:Refused|Rules|Notation)Error\(\s*"(\w+)"', text))
    # These come only from Python: a socket's request cannot reach them.
    assert codes - names_in(section(PROTOCOL, "Errors")) <= {"wrong_samples", "hand_not_over"}


def test_the_example_conversation_is_well_formed():
    lines = re.findall(r"^([→←]) (.*(?:\n {2,}.*)*)", PROTOCOL, re.MULTILINE)
    assert len(lines) > 10
    asked = {}
    for direction, text in lines:
        message = json.loads(text)
        fields = {name: value for name, value in message.items() if name not in ("id", "type")}
        if direction == "→":
            asked[message["id"]] = route = ROUTES[message["type"]]
            shape = route.request
        else:
            shape = asked[message["id"]].reply if message["type"] == "ok" else replies.ErrorReply
        msgspec.convert(message, shape)
        assert fields.keys() <= set(shape.__struct_fields__)


def test_the_example_view_is_well_formed():
    (text,) = re.findall(r"```json\n(.*?)```", MESSAGES, re.DOTALL)
    assert json.loads(msgspec.json.encode(msgspec.json.decode(text, type=pushes.TableView))) == json.loads(
        text
    )
