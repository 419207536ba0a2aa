"""The record that all kinds of extension share."""

from __future__ import annotations

from typing import Any, NamedTuple

from opencode_report.enums import ExtensionKind, SourceKind
from opencode_report.loaders.opencode.config import Config
from opencode_report.parsers.command_sources.command_lines import CommandSources
from opencode_report.parsers.command_sources.packages import CodeSource
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE
from opencode_report.parsers.yaml_values import KeyPath, merge_recursively
from opencode_report.vfs.tree import Node


class Extension(NamedTuple):
    """Code that OpenCode runs or connects to, after all configs are merged."""

    kind: ExtensionKind
    name: str
    node: Node  # the config that declares it, or else its own file
    launch: CommandSources
    line: int | None = None
    is_enabled: bool = True
    entry: str = ""  # its config entry as JSON, only to tell when it changes
    code: Node | None = None  # the file that runs, if it is in the tree


def create_file_extension(kind: ExtensionKind, name: str, file: Node) -> Extension:
    return Extension(kind, name, file, CommandSources.from_sources(CodeSource(SourceKind.FILE, file.name)), code=file)


class MergedEntry(NamedTuple):
    config: Config  # the last one that sets the entry
    key: KeyPath
    settings: dict[str, Any] | str  # A string has an `{env:}` or `{file:}` reference, and may stand for anything.


def merge_entries(configs: list[Config], *keys: str) -> dict[str, MergedEntry]:
    """Merge the entries under `keys` by name, key by key. A boolean in place of the entries discards earlier ones."""
    merged: dict[str, MergedEntry] = {}
    for config, key in ((config, key) for config in configs for key in keys):
        section = config.data.get(key)
        if isinstance(section, bool) and key in ("formatter", "lsp"):
            merged.clear()
        elif isinstance(section, str) and UNRESOLVED_VARIABLE.search(section):
            merged["…"] = MergedEntry(config, (key,), section)
        for name, value in config.get_section(key).items():
            previous = merged[name].settings if name in merged else {}
            if isinstance(value, str) and UNRESOLVED_VARIABLE.search(value):
                merged[name] = MergedEntry(config, (key, name), value)
            elif isinstance(value, dict) and isinstance(previous, dict):
                merged[name] = MergedEntry(config, (key, name), merge_recursively(previous, value))
    return merged
