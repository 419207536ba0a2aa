"""A CI job, and the reading of its files that GitHub and GitLab share."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from opencode_report.loaders.ci.usage import Usage
from opencode_report.loaders.files import read_text
from opencode_report.parsers.yaml_dialects import BUN
from opencode_report.parsers.yaml_values import KeyPath, parse_yaml
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

DERIVED_KEYS = ("workflow", "needed jobs", "called files", "files")  # what `Job.definition` adds to the job's own keys
YAML_SUFFIXES = (".yml", ".yaml")
_DIALECT = BUN._replace(resolve_scalar=str)  # Every scalar stays text, so the version `1.10` keeps its zero.
# A GitLab file can begin with a document that only declares its inputs.
_SPEC_HEADER = compile_lazily(r"\A(?>(?:#.*|---)?\r?\n)*+spec:(?s:.*?)\n---")


@dataclass
class Job:
    """A job that runs OpenCode, or that may. It holds no `Node` and nothing in it is masked."""

    path: str
    key: str
    line: int | None
    usage: Usage
    definition: dict[str, Any]  # everything that decides what the job does, to tell when that changes
    triggers: list[str] = field(default_factory=list)
    write_permissions: list[str] | None = None  # None if the forge's settings decide
    is_enabled: bool = True

    @property
    def name(self) -> str:
        return f"{self.path.removeprefix('.github/workflows/')}:{self.key}"


def parse_mapping(file: Node) -> tuple[dict[str, Any], dict[KeyPath, int]]:
    """Return the top-level mapping of `file` and its keys' lines. Raise `YamlError` or `UnreadableError`."""
    value, lines = parse_yaml(_SPEC_HEADER.sub(lambda match: "\n" * match[0].count("\n"), read_text(file)), _DIALECT)
    return as_mapping(value), lines


def as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    """Return the items of a list, the keys of a mapping, or a non-empty scalar as a list of one."""
    return list(value) if isinstance(value, list | dict) else [value] if value else []


def select_strings(value: Any) -> dict[str, str]:
    return {key: item for key, item in as_mapping(value).items() if isinstance(item, str)}


def restrict_names(names: list[Any], known: str) -> list[str]:
    """Return the distinct `names`, with `other` for each that `known` lacks, so that they can be published."""
    return list(dict.fromkeys(name if name in known.split() else "other" for name in names))
