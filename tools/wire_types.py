"""Writes the web client's types for everything that crosses the wire, from the server's structs.

python -m tools.wire_types

A JSON Schema would call every field with a default optional, although the server always sends most of them.
"""

import json
from inspect import cleandoc
from pathlib import Path
from typing import get_args

from msgspec import Struct, UnsetType, inspect, structs

import twinboard.server.api.handlers  # noqa: F401 - registers the routes
from twinboard.engine.games import Rules
from twinboard.engine.strategy.leaks import Leak
from twinboard.server.api.routing import ROUTES
from twinboard.server.protocol.imports import GameChange, ImportChoices, Who
from twinboard.server.protocol.pushes import HouseOptions, Push
from twinboard.server.protocol.replies import ErrorReply
from twinboard.server.protocol.requests import EnteredNet
from twinboard.storage.spreadsheets.sheet import Answers

TARGET = Path(__file__).parent.parent / "client_web/net/wire.d.ts"
_HEADING = "// Generated from the structs in server/protocol/ by `make wire-types`. Do not edit."
_ALIASES = {"Rules": Rules, "HouseOptions": HouseOptions, "Push": Push, "Leak": Leak}
# These are parts of requests, where a field with a default may be left out.
_SENT_BY_CLIENTS = (Answers, EnteredNet, GameChange, ImportChoices, Who)
_SCALARS: dict[type[inspect.Type], str] = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.BytesType: "string",
    inspect.DateType: "string",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Declarations:
    """Spells types, and gathers a declaration for each struct that it meets."""

    def __init__(self) -> None:
        self.of_structs: dict[str, str] = {}
        self._classes: dict[str, type] = {}
        self.of_aliases: dict[str, str] = {}
        for name, alias in _ALIASES.items():
            self.of_aliases[name] = self.spell(inspect.type_info(alias))

    def spell(self, kind: inspect.Type) -> str:
        spelling = self._spell_in_full(kind)
        for name, full in self.of_aliases.items():
            spelling = spelling.replace(full, name)
        return spelling

    def request_fields(self, request: type[Struct]) -> str:
        fields = [
            f"{field.name}{'' if field.required else '?'}: {self.spell(field.type)}"
            for field in _struct_info(request).fields
        ]
        return f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"

    def _spell_in_full(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType():
                return self._declare(kind)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self.spell, kind.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.DictType():
                return f"Record<string, {self.spell(kind.value_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, kind.item_types))}]"
            case inspect.ListType() | inspect.VarTupleType():
                item = self.spell(kind.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
        return _SCALARS[type(kind)]

    def _declare(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__
        if name not in self._classes:
            self._classes[name] = struct.cls
            self.of_structs[name] = _comment(struct.cls.__doc__) + self._declaration(name, struct)
        assert self._classes[name] is struct.cls, f"Two structs on the wire are called {name}."
        return name

    def _declaration(self, name: str, struct: inspect.StructType) -> str:
        if struct.array_like:
            items = ", ".join(f"{field.name}: {self.spell(field.type)}" for field in struct.fields)
            return f"export type {name} = [{items}];"
        lines = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag_field else []
        for field in struct.fields:
            spelling = self.spell(field.type)
            if _may_be_left_out(struct.cls, field):
                # A default of null is never sent, since that is when the field is left out.
                lines.append(
                    f"{field.name}?: {spelling.removesuffix(' | null') if field.default is None else spelling}"
                )
            else:
                lines.append(f"{field.name}: {spelling}")
        return _interface(name, lines)


def generate() -> str:
    declarations = Declarations()
    declarations.spell(inspect.type_info(ErrorReply))
    routes = sorted(ROUTES.items())
    requests = [f"{kind}: {declarations.request_fields(route.request)}" for kind, route in routes]
    replies = [f"{kind}: {declarations.spell(inspect.type_info(route.reply))}" for kind, route in routes]
    parts = [
        _HEADING,
        _comment("The fields of each request, by its type.") + _interface("Requests", requests),
        _comment("What each request's `ok` adds.") + _interface("Replies", replies),
        *(f"export type {name} = {spelling};" for name, spelling in declarations.of_aliases.items()),
        *(declaration for _, declaration in sorted(declarations.of_structs.items())),
    ]
    return "\n\n".join(parts) + "\n"


def _struct_info(struct: type[Struct]) -> inspect.StructType:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return info


def _may_be_left_out(struct: type[Struct], field: inspect.Field) -> bool:
    """A field is always sent if a base requires it, as a table's view is sent in two parts."""
    bases = [base for base in struct.__mro__ if issubclass(base, Struct) and base is not Struct]
    declared = [each for base in bases for each in structs.fields(base) if each.name == field.name]
    unset_by_default = UnsetType in get_args(declared[0].type)
    return (
        unset_by_default
        or (struct in _SENT_BY_CLIENTS and not field.required)
        or (struct.__struct_config__.omit_defaults and not any(each.required for each in declared))
    )


def _interface(name: str, lines: list[str]) -> str:
    return "\n".join([f"export interface {name} {{", *(f"  {line};" for line in lines), "}"])


def _comment(text: str | None) -> str:
    lines = cleandoc(text or "").splitlines()
    if len(lines) <= 1:
        return "".join(f"/** {line} */\n" for line in lines)
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */\n"])


if __name__ == "__main__":
    TARGET.write_text(generate(), "utf-8", newline="\n")
