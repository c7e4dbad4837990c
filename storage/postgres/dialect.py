"""The shared SQL, as PostgreSQL spells it."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from twinboard.storage.sql.database import Values

_PLACEHOLDER = re.compile(r"\?(?P<number>\d*)|:(?P<name>[a-z_]+)")
# SQLite reads both as orders to its planner.
_INDEX_HINT = re.compile(r" INDEXED BY \w+")
_JOIN_ORDER_HINT = re.compile(r"CROSS (?=JOIN)")
_FUNCTIONS = {
    "instr": "strpos",
    "json_array": "json_build_array",
    "json_each": "json_array_elements_text",
    "json_group_array": "json_agg",
    "json_group_object": "json_object_agg",
}
_CALL = re.compile(rf"\b({'|'.join(_FUNCTIONS)})(?=\()")


def translated(sql: str, values: Values) -> tuple[str, Sequence[object]]:
    text, names = _translated(sql)
    return text, [values[name] for name in names] if isinstance(values, Mapping) else values


@lru_cache(256)
def _translated(sql: str) -> tuple[str, list[str]]:
    """With the names of its placeholders, in the order of their numbers."""
    names: list[str] = []
    count = 0

    def numbered(placeholder: re.Match[str]) -> str:
        nonlocal count
        if name := placeholder["name"]:
            if name not in names:
                names.append(name)
            return f"${names.index(name) + 1}"
        if not placeholder["number"]:
            count += 1
        return f"${placeholder['number'] or count}"

    text = _JOIN_ORDER_HINT.sub("", _INDEX_HINT.sub("", sql))
    text = _CALL.sub(lambda call: _FUNCTIONS[call[1]], text)
    return _PLACEHOLDER.sub(numbered, text), names
