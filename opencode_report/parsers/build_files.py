"""Extracts the scripts of a package.json and the targets of a Makefile."""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from opencode_report.utils.lazy_regex import compile_lazily

_RULE = compile_lazily(r"^(?![\t#])([^:=#\n]++)::?(?!:?=)", re.M)
_INCLUDE = compile_lazily(r"^ *+[-s]?include +(.+)", re.M)


def parse_package_scripts(data: bytes) -> frozenset[str] | None:
    """Return the names under `scripts`, or None if `data` is not a valid package.json."""
    try:
        scripts = json.loads(data).get("scripts", {})
    except (ValueError, AttributeError, RecursionError):
        return None
    return frozenset(scripts) if isinstance(scripts, dict) else None


class Makefile(NamedTuple):
    targets: frozenset[str]
    includes: list[str]
    has_dynamic_targets: bool  # Some target names are computed at run time.


def parse_makefile(data: bytes) -> Makefile:
    text = data.decode("utf-8", "replace").replace("\r\n", "\n").replace("\\\n", " ")
    targets = frozenset(name for rule in _RULE.findall(text) for name in rule.split())
    is_computed = any(_is_dynamic_target(name) for name in targets)
    includes = [path for line in _INCLUDE.findall(text) for path in line.split()]
    return Makefile(targets, includes, is_computed or "$(eval" in text)


def _is_dynamic_target(target: str) -> bool:
    """Return True for `test-%` or `$(TOOLS)`, and False for `%.o` or `$(BUILD)/app`, which can only be files."""
    is_pattern = "%" in target or "$" in target
    return target == ".DEFAULT" or (is_pattern and "/" not in target and "." not in target)
