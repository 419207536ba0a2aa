"""Schema combinators for the types that OpenCode accepts. A mismatch has a key path and the expected type."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from opencode_report.messages import join_with_conjunction
from opencode_report.parsers.yaml_values import Date, KeyPath
from opencode_report.utils.lazy_regex import compile_lazily

UNRESOLVED_VARIABLE = compile_lazily(r"\{(?:env|file):[^{}]+\}")


class Mismatch(NamedTuple):
    """A value that does not match the schema of its key."""

    path: KeyPath
    schema: Schema
    value: Any
    is_missing: bool = False

    @property
    def expected(self) -> str:
        return self.schema.expected

    @property
    def is_unresolved(self) -> bool:
        """Whether the value has an unresolved `{env:}` or `{file:}` reference, and so may be valid."""
        return isinstance(self.value, str) and bool(UNRESOLVED_VARIABLE.search(self.value))


class Schema(NamedTuple):
    """A required type. `expected` describes it in messages, and `accepts` tests the top level of a value."""

    expected: str
    accepts: Callable[[Any], object]
    fields: Mapping[str, Schema] = {}
    item_schema: Schema | None = None  # of list items, and of keys that `fields` does not name
    required: tuple[str, ...] = ()
    select_variant: Callable[[Any], Schema] | None = None  # picks a union member by the value

    @property
    def is_plain_text(self) -> bool:
        """Whether the schema accepts any string and is not a union."""
        return bool(self.accepts("")) and not self.select_variant

    def iter_mismatches(self, value: Any, path: KeyPath = ()) -> Iterator[Mismatch]:
        if not self.accepts(value):
            yield Mismatch(path, self, value)
        elif self.select_variant:
            yield from self.select_variant(value).iter_mismatches(value, path)
        elif isinstance(value, (dict, list)):
            for key in self.required:
                if key not in value:
                    yield Mismatch((*path, key), self.fields.get(key, _ANY_VALUE), None, is_missing=True)
            for name, item in value.items() if isinstance(value, dict) else enumerate(value):
                schema = self.fields.get(str(name), self.item_schema)
                # Most values are valid scalars, for which a generator would cost more than the test.
                if schema and (schema.select_variant or isinstance(item, (dict, list)) or not schema.accepts(item)):
                    yield from schema.iter_mismatches(item, (*path, str(name)))

    def validate(self, value: Any) -> list[Mismatch]:
        """Return the mismatches in `value`, except those that depend on an unresolved variable."""
        return [mismatch for mismatch in self.iter_mismatches(value) if not mismatch.is_unresolved]


_ANY_VALUE = Schema("a value", lambda _: True)  # for a required key that has no entry in `fields`


def _is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def define_enum(*choices: object) -> Schema:
    names = (f"`{str(choice).lower() if isinstance(choice, bool) else choice}`" for choice in choices)
    return Schema(join_with_conjunction(names, 9, "or"), lambda value: type(value) in (str, bool) and value in choices)


def define_pattern(expected: str, pattern: str) -> Schema:
    return Schema(expected, lambda value: isinstance(value, str) and re.fullmatch(pattern, value))


def define_list(item: Schema, expected: str = "a list") -> Schema:
    return Schema(expected, lambda value: isinstance(value, list), item_schema=item)


def define_map(item: Schema | None, expected: str = "a map", /, *required: str, **fields: Schema) -> Schema:
    return Schema(expected, lambda value: isinstance(value, dict), fields, item, required)


def define_record(*required: str, **fields: Schema) -> Schema:
    return define_map(None, "a map", *required, **fields)


def define_union(first: Schema, second: Schema) -> Schema:
    return Schema(
        f"{first.expected}, or {second.expected}",
        lambda value: first.accepts(value) or second.accepts(value),
        select_variant=lambda value: first if first.accepts(value) else second,
    )


def describe_type(value: Any) -> str:
    names: dict[type, str] = {str: "text", bool: "a boolean", list: "a list", dict: "a map", Date: "a date"}
    return "empty" if value is None else names.get(type(value), "a number")


STRING = Schema("text", lambda value: isinstance(value, str))
STRING_LIST = define_list(STRING, "a list of strings")
BOOLEAN = define_enum(True, False)
NUMBER = Schema("a number", _is_number)
POSITIVE_INT = Schema("a whole number above 0", lambda value: _is_number(value) and value > 0 and value % 1 == 0)
NON_NEGATIVE_INT = Schema("a whole number", lambda value: _is_number(value) and value >= 0 and value % 1 == 0)
