"""The catalogues, held against each other, the client's sources and the server's errors."""

import ast
import json
import re

import pytest

from tests.support import ROOT
from twinboard.engine import PROFILES
from twinboard.engine.ranking import Category
from twinboard.server.net.languages import LATER_AREAS

CLIENT = ROOT / "client_web"
CATALOGUES = {
    file.stem: json.loads(file.read_text("utf-8")) for file in (CLIENT / "languages").glob("*.json")
}
ENGLISH = CATALOGUES["en"]
TRANSLATIONS = sorted(CATALOGUES.keys() - {"en"})
ERROR_CLASSES = {"RefusedError", "RulesError", "NotationError", "SheetError"}
# A storage error can reach a socket only with these codes, and routing passes these on as variables.
OTHER_CODES = ["not_saved", "not_saved.database", "outcome_unknown", "unreadable", "unreadable.database"]
VARIABLE_CODES = {
    "bad_{what}": ["bad_name", "bad_message", "bad_reason"],
    "code": ["bad_json", "bad_request"],
}


def forms_of(message):
    return [message] if isinstance(message, str) else list(message.values())


def values_in(message):
    return set(re.findall(r"\{(\w+)\}", "".join(forms_of(message))))


def errors_raised():
    """The message key of each place that raises an error for a socket, with the values that it gives."""
    sources = [path for folder in ("engine", "storage", "server") for path in (ROOT / folder).rglob("*.py")]
    for path in sources:
        if "cli" in path.parts or path.name == "client.py":
            continue
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if not isinstance(call, ast.Call) or getattr(call.func, "id", "") not in ERROR_CLASSES:
                continue
            code = ast.unparse(call.args[0]).removeprefix("f'").strip("'")
            keywords = {keyword.arg: keyword.value for keyword in call.keywords}
            why = f".{keywords.pop('why').value}" if "why" in keywords else ""
            if code != "error.code":
                yield from (
                    (f"error.{each}{why}", set(keywords)) for each in VARIABLE_CODES.get(code, [code])
                )
    yield from ((f"error.{code}", set()) for code in OTHER_CODES)


def remarks_made():
    """The message key of each remark on a file of results, with the values that it gives."""
    for path in (ROOT / "storage/spreadsheets").glob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Remark":
                kind, _, *values = call.args
                yield f"import.remark.{kind.value}", {key.value for each in values for key in each.keys}


@pytest.mark.parametrize("tag", TRANSLATIONS)
def test_a_language_has_exactly_the_english_messages(tag):
    assert sorted(CATALOGUES[tag].keys() ^ ENGLISH.keys()) == []


@pytest.mark.parametrize("tag", TRANSLATIONS)
def test_a_message_names_the_same_values_in_every_language(tag):
    assert [
        key for key, message in CATALOGUES[tag].items() if values_in(message) != values_in(ENGLISH[key])
    ] == []


@pytest.mark.parametrize("tag", CATALOGUES)
def test_messages_are_well_formed(tag):
    for key, message in CATALOGUES[tag].items():
        assert isinstance(message, str) or "other" in message, key
        for form in forms_of(message):
            assert form == form.strip() != "", key
            assert not re.search("[{}]", re.sub(r"\{\w+\}", "", form)), key


def test_every_error_has_wording_whose_values_the_server_gives():
    raised = list(errors_raised())
    assert len(raised) > 150
    assert [key for key, _ in raised if key not in ENGLISH] == []
    assert [key for key, given in raised if not values_in(ENGLISH[key]) <= given] == []


def test_every_remark_has_wording_with_exactly_its_values():
    made = list(remarks_made())
    assert len(made) > 15
    assert [key for key, given in made if key not in ENGLISH or values_in(ENGLISH[key]) != given] == []


def test_every_game_and_kind_of_hand_has_a_name():
    keys = [f"game.title.{name}" for name in PROFILES] + [
        f"hand.name.{each.name.lower()}" for each in Category
    ]
    assert [key for key in keys if key not in ENGLISH] == []


def test_messages_that_are_fetched_later_are_used_only_by_screens_that_wait_for_them():
    waiting = (CLIENT / "screens/ledger", CLIENT / "screens/desk", CLIENT / "dist")
    early = [path for path in CLIENT.rglob("*.js") if not any(map(path.is_relative_to, waiting))]
    late_key = re.compile("|".join(f'["`]{re.escape(area)}' for area in LATER_AREAS))
    assert [path.name for path in early if late_key.search(path.read_text("utf-8"))] == []


def test_every_message_is_used():
    """The type check finds a key that is missing. A key that is built, as in `row.${name}`, covers its prefix."""
    sources = [
        path for path in CLIENT.rglob("*") if path.suffix in (".js", ".html") and "dist" not in path.parts
    ]
    text = "".join(path.read_text("utf-8") for path in [*sources, ROOT / "server/net/languages.py"])
    used = set(re.findall(r'(?:"|\{\{)([a-z_]+(?:\.[\w-]+)+)(?:"|\}\})', text)) | {
        key for key, _ in [*errors_raised(), *remarks_made()]
    }
    prefixes = tuple(set(re.findall(r"`([a-z_]+(?:\.[\w-]+)*\.)\$\{", text)) - {"error."})
    assert [key for key in ENGLISH if key not in used and not key.startswith(prefixes)] == []
