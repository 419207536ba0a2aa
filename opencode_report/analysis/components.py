"""The rows of `components`: every source of every extension, and of the entries that OpenCode skips."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from opencode_report.enums import ExtensionKind, RunState, SourceKind
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.loaders.opencode.extensions.plugins import iter_plugin_entries
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.mcp.entries import (
    FOREIGN_SECTIONS,
    ServerDeclaration,
    analyze_server,
    iter_declarations,
)
from opencode_report.loaders.opencode.mcp.normalization import normalize_entry
from opencode_report.storage.schema.extensions import ComponentRow


def get_run_state(extension: Extension, can_start: bool | None) -> RunState:
    if not extension.is_enabled:
        return RunState.DISABLED
    return RunState.BLOCKED if can_start is False else RunState.RUNNING


def build_component_rows(extension: Extension, state: RunState, directory: str) -> list[ComponentRow]:
    """Return one row for each source of `extension`, or one row with no source if it names none."""
    if extension.kind == ExtensionKind.SCRIPT:
        return []  # It is a file of the repository, and names no source.
    shared: dict[str, Any] = {
        "state": state,
        "opaque": extension.launch.is_opaque,
        "kind": extension.kind,
        "name": extension.name,
        "path": extension.node.display_path,
        "line": extension.line,
        "folder": directory,
    }
    columns: list[dict[str, Any]] = [
        {"source": s.name, "source_kind": s.kind, "ecosystem": s.ecosystem, "version": s.version, "pinned": s.is_pinned}
        for s in extension.launch.sources
    ]
    return [ComponentRow(**shared, **source) for source in columns or [{}]]


def iter_skipped_extensions(setup: LoadedConfiguration, config: Config) -> Iterator[Extension]:
    """Yield the MCP and plugin entries of `config` with those of their sources that `setup` does not use."""
    used = {(item.name, s.name, s.version) for item in setup.extensions for s in item.launch.sources}
    plugins = (
        entry.to_extension() for entry in iter_plugin_entries(config, "plugin", "plugins") if not entry.is_selector
    )
    for extension in (*_iter_declared_servers(config), *plugins):
        named = (source for source in extension.launch.sources if source.kind != SourceKind.FILE)
        if unused := tuple(source for source in named if (extension.name, source.name, source.version) not in used):
            yield extension._replace(launch=extension.launch._replace(sources=unused))


def _iter_declared_servers(config: Config) -> Iterator[Extension]:
    """Yield each MCP entry as its author meant it, also one in another tool's form."""
    entries = list(iter_declarations(config))
    for key in FOREIGN_SECTIONS:
        for parent, section in (((key,), config.get_section(key)), (("mcp", key), config.get_section("mcp").get(key))):
            if isinstance(section, dict) and parent != ("mcp", "servers"):
                entries += (ServerDeclaration(config, (*parent, name), value) for name, value in section.items())
    for entry in entries:
        if isinstance(entry.raw_value, dict):
            launch = analyze_server(normalize_entry(entry.raw_value).entry)
            yield Extension(ExtensionKind.MCP, entry.name, config.node, launch, entry.line)
