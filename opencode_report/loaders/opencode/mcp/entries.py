"""The unmerged MCP entries of one config."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.mcp import schemas
from opencode_report.loaders.opencode.mcp.normalization import normalize_entry
from opencode_report.parsers.command_sources.command_lines import UNKNOWN, CommandSources, analyze_command
from opencode_report.parsers.command_sources.packages import parse_host
from opencode_report.parsers.validation import Mismatch, Schema
from opencode_report.parsers.yaml_values import KeyPath

FOREIGN_SECTIONS = ("mcpServers", "mcp_servers", "servers")  # the keys under which other tools have their entries


class ServerDeclaration(NamedTuple):
    """One MCP server's entry in one config."""

    config: Config
    key: KeyPath
    raw_value: Any

    @property
    def name(self) -> str:
        return self.key[-1]

    @property
    def is_native(self) -> bool:
        """Whether it is under V2's `mcp.servers`, and not directly under `mcp`."""
        return len(self.key) == 3

    @property
    def is_disabled(self) -> bool:
        return self.get("disabled") is True if self.is_native else self.get("enabled") is False

    @property
    def line(self) -> int:
        return self.config.get_line(self.key)

    def get(self, key: str) -> Any:
        return self.raw_value.get(key) if isinstance(self.raw_value, dict) else None

    def list_mismatches(self, schema: Schema) -> list[Mismatch]:
        return list(schema.iter_mismatches(self.config.get_resolved(self.key) or self.raw_value, self.key))

    def matches_schema(self, schema: Schema) -> bool:
        return all(mismatch.is_unresolved for mismatch in self.list_mismatches(schema))


def iter_declarations(config: Config) -> Iterator[ServerDeclaration]:
    """Yield the entries directly under `mcp`, then those under `mcp.servers`."""
    entries = dict(config.get_section("mcp"))
    groups = {key: entries.pop(key) for key in ("servers", "timeout") if schemas.is_server_group(entries.get(key))}
    for name, raw_value in entries.items():
        yield ServerDeclaration(config, ("mcp", name), raw_value)
    for name, raw_value in groups.get("servers", {}).items():
        yield ServerDeclaration(config, ("mcp", "servers", name), raw_value)


def list_startable_servers(entries: dict[str, Any]) -> list[str]:
    """Return the names in `entries`, which may have another tool's form, that have a command or a URL."""
    normalized = {name: normalize_entry(entry).entry for name, entry in entries.items() if isinstance(entry, dict)}
    return [name for name, entry in normalized.items() if "command" in entry or "url" in entry]


def list_enabled_servers(config: Config) -> list[str]:
    """Return the names of the servers that `config` declares and does not disable."""
    entries = (entry for entry in iter_declarations(config) if isinstance(entry.raw_value, dict))
    return list({e.name: None for e in entries if e.get("enabled") is not False and e.get("disabled") is not True})


def analyze_server(settings: dict[str, Any]) -> CommandSources:
    """Return the code sources of a server. In valid `settings`, a mistyped value is an unresolved variable."""
    command, environment = settings.get("command"), settings.get("environment", {})
    if settings.get("type") == "remote":
        return CommandSources.from_sources(parse_host(str(settings.get("url"))))
    if settings.get("type") != "local" or not isinstance(command, list):
        return UNKNOWN
    words = [str(word) for word in command]
    if not isinstance(environment, dict):
        return analyze_command(words, {}).merge(UNKNOWN)
    return analyze_command(words, {name: str(value) for name, value in environment.items()})
