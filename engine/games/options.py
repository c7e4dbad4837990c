"""House options as a form needs them. Kinds and bounds are read from the annotations that check the values."""

from functools import lru_cache
from typing import TypeAlias, get_args, get_type_hints

from msgspec import Struct, inspect

from twinboard.engine.games.protocol import Game


class _Option(Struct, frozen=True, tag_field="kind"):
    name: str


class FlagOption(_Option, frozen=True, tag="flag"):
    """A house option that is true or false."""


class ChoiceOption(_Option, frozen=True, tag="choice"):
    """A house option that is one of a few words."""

    choices: tuple[str, ...]


class NumberOption(_Option, frozen=True, tag="number"):
    """A house option that is a whole number."""

    minimum: int
    maximum: int


class RowNumbersOption(_Option, frozen=True, tag="row_numbers"):
    """A house option that is a whole number for each row."""

    minimum: int
    maximum: int


class RowTableOption(_Option, frozen=True, tag="row_table"):
    """A house option that is `columns` whole numbers for each row, or null.

    The last column may be left out, and is then the same as the one before it.
    """

    minimum: int
    maximum: int
    columns: int


HouseOption: TypeAlias = FlagOption | ChoiceOption | NumberOption | RowNumbersOption | RowTableOption


# Every page asks on connecting, and reading annotations is slow.
@lru_cache(maxsize=64)
def describe_options(rules: Game) -> tuple[HouseOption, ...]:
    """The options that a host may change in these rules."""
    annotations = get_type_hints(type(rules), include_extras=True)
    return tuple(_describe(name, annotations[name]) for name in rules.house_options)


def _describe(name: str, annotation: object) -> HouseOption:
    match kind := inspect.type_info(annotation):
        case inspect.BoolType():
            return FlagOption(name)
        case inspect.LiteralType():
            # msgspec sorts the values, and a form wants them as they were written.
            return ChoiceOption(name, get_args(annotation))
        case inspect.IntType():
            return NumberOption(name, *_bounds(kind))
        case inspect.TupleType(item_types=(number, _, _)):
            return RowNumbersOption(name, *_bounds(number))
        case inspect.UnionType(
            types=(
                inspect.TupleType(
                    item_types=(inspect.VarTupleType(item_type=number, max_length=int(columns)), _, _)
                ),
                inspect.NoneType(),
            )
        ):
            return RowTableOption(name, *_bounds(number), columns=columns)
    raise TypeError(f"No kind of field fits the house option {name}.")


def _bounds(number: inspect.Type) -> tuple[int, int]:
    match number:
        case inspect.IntType(ge=int(minimum), le=int(maximum)):
            return minimum, maximum
    raise TypeError("A house option's numbers need Meta(ge=…, le=…).")
