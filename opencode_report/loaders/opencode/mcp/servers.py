"""MCP servers: which entries each version accepts, how it merges them, and how it handles invalid ones."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from opencode_report.enums import ExtensionKind, Kind, Version
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog
from opencode_report.loaders.opencode.config import Config, describe_unresolved
from opencode_report.loaders.opencode.diagnosis import diagnose_type_mismatch
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.loaders.opencode.mcp import schemas
from opencode_report.loaders.opencode.mcp.entries import (
    FOREIGN_SECTIONS,
    ServerDeclaration,
    analyze_server,
    iter_declarations,
    list_startable_servers,
)
from opencode_report.loaders.opencode.mcp.normalization import Deviation, normalize_entry
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.parsers.command_sources.command_lines import UNKNOWN
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE, Mismatch, Schema


def load_servers_v1(configs: list[Config], log: FaultLog) -> list[Extension]:
    """Merge the entries of each name key by key. An invalid entry contributes only a boolean `enabled`."""
    merged: dict[str, dict[str, Any]] = {}
    defined: dict[str, ServerDeclaration] = {}
    for config in configs:
        for entry in iter_declarations(config):
            if entry.is_native and entry.name in config.get_section("mcp"):
                continue
            settings = _read_entry_v1(entry, log)
            previous = merged.get(entry.name, {})
            if isinstance(previous.get("environment"), dict) and isinstance(settings.get("environment"), dict):
                settings["environment"] = previous["environment"] | settings["environment"]
            merged[entry.name] = previous | settings
            if "type" in settings:
                defined[entry.name] = entry
    return [
        _build_extension(entry, merged[name], merged[name].get("enabled") is not False)
        for name, entry in defined.items()
    ]


def _read_entry_v1(entry: ServerDeclaration, log: FaultLog) -> dict[str, Any]:
    toggle = {"enabled": entry.get("enabled")} if isinstance(entry.get("enabled"), bool) else {}
    settings = dict(entry.raw_value) if isinstance(entry.raw_value, dict) else {"type": None}
    is_only_native = entry.is_native and (not toggle or "disabled" in settings)
    has_native_keys = "disabled" in settings or "codemode" in settings or isinstance(settings.get("timeout"), dict)
    is_translated = is_only_native or (
        has_native_keys and not entry.is_native and entry.matches_schema(schemas.V1_NATIVE_SERVER)
    )
    schema = schemas.V1_NATIVE_SERVER if is_translated else schemas.V1_SERVER
    on_error = LoadOutcome.BLOCKS
    if toggle or is_only_native:
        # V1 still turns the server off, as its author wanted. V2 would start one of that name from another config.
        on_error = LoadOutcome.FRAGILE_SERVER if entry.is_disabled else LoadOutcome.SKIPPED
    if _is_toggle_only(entry):
        log.add(LoadOutcome.FRAGILE_SERVER, entry.config.node, Kind.CONFIG, _describe_switch(entry))
    elif _validate_entry(entry, schema, Version.V1, on_error, log):
        return {"enabled": entry.get("disabled") is not True} | settings if is_translated else settings
    return {} if is_only_native else toggle


def load_servers_v2(configs: list[Config], log: FaultLog) -> list[Extension]:
    """Return the last valid entry of each name."""
    servers: dict[str, Extension] = {}
    for entry in (entry for config in configs for entry in iter_declarations(config)):
        schema = schemas.V2_NATIVE_SERVER if entry.is_native else schemas.V2_SERVER
        if entry.key == ("mcp", "timeout") and isinstance(entry.raw_value, int):
            continue  # V2 takes this for the default timeout of all servers.
        if _is_toggle_only(entry):
            log.add(LoadOutcome.MISREAD_SERVER, entry.config.node, Kind.CONFIG, _describe_switch(entry))
        elif _validate_entry(entry, schema, Version.V2, LoadOutcome.SKIPPED, log):
            settings = entry.raw_value if isinstance(entry.raw_value, dict) else {}
            servers[entry.name] = _build_extension(entry, settings, not entry.is_disabled)
    return list(servers.values())


def _build_extension(entry: ServerDeclaration, settings: dict[str, Any], is_enabled: bool) -> Extension:
    as_json = json.dumps({key: value for key, value in settings.items() if key != "enabled"}, sort_keys=True)
    return Extension(
        ExtensionKind.MCP, entry.name, entry.config.node, analyze_server(settings), entry.line, is_enabled, as_json
    )


def _is_toggle_only(entry: ServerDeclaration) -> bool:
    """Return True for an entry such as `{"enabled": false}`, with which V1 toggles another config's server."""
    return isinstance(entry.get("enabled"), bool) and len(entry.raw_value) == 1


def _validate_entry(
    entry: ServerDeclaration, schema: Schema, version: Version, on_error: LoadOutcome, log: FaultLog
) -> bool:
    """Return whether `entry` fits `schema`. All its deviations are logged as one fault."""
    config, mismatches = entry.config, entry.list_mismatches(schema)
    for mismatch in mismatches:
        if mismatch.is_unresolved:
            log.add(
                LoadOutcome.UNDECIDED, config.node, Kind.CONFIG, describe_unresolved(config.get_line(mismatch.path))
            )
    normalized, deviations = normalize_entry(
        entry.raw_value if isinstance(entry.raw_value, dict) else {}, entry.is_native
    )
    if invalid := next((mismatch for mismatch in mismatches if not mismatch.is_unresolved), None):
        fault = _describe_mismatch(entry, invalid, normalized)
        if deviations and not schema.validate(normalized):
            fault = _describe_deviations(entry, deviations)._replace(code=fault.code, line=fault.line)
        log.add(on_error, config.node, Kind.CONFIG, fault)
    elif deviations:
        affects_version = not entry.is_disabled and any(version in deviation.versions for deviation in deviations)
        effect = LoadOutcome.MISREAD_SERVER if affects_version else LoadOutcome.FRAGILE_SERVER
        log.add(effect, config.node, Kind.CONFIG, _describe_deviations(entry, deviations))
    return not invalid


def _describe_mismatch(entry: ServerDeclaration, mismatch: Mismatch, normalized: dict[str, Any]) -> Fault:
    config, name = entry.config, public(entry.name)
    fault = diagnose_type_mismatch(config.redact_mismatch(mismatch), config.get_line(mismatch.path))._replace(
        written=entry.name
    )
    if entry.name in FOREIGN_SECTIONS and (nested := list_startable_servers(normalized)):
        cause = Message("`mcp.{name}` is taken for one server, and is not a valid one", name=name)
        return fault._replace(cause=cause, variant="mcp:nested", subject=name, parts=tuple(nested))
    return fault._replace(variant="mcp:incomplete") if mismatch.is_missing else fault


def _describe_deviations(entry: ServerDeclaration, deviations: list[Deviation]) -> Fault:
    clauses = (d.problem if len(d.versions) > 1 else f"on {d.versions[0].upper()} {d.problem}" for d in deviations)
    problems = join_with_conjunction(map(public, clauses), max_count=9)
    cause = Message("in the MCP server `{name}`, {problems}", name=public(entry.name), problems=problems)
    parts = tuple(deviation.code for deviation in deviations)
    return Fault(f"mcp:{entry.name}", cause, entry.line, "mcp", written=entry.name, parts=parts)


def _describe_switch(entry: ServerDeclaration) -> Fault:
    cause = Message(
        "V2 ignores an entry that has only `enabled`, so it cannot turn the MCP server `{name}` on or off",
        name=public(entry.name),
    )
    return Fault("mcp:switch", cause, entry.line, written=entry.name)


def iter_unresolved_servers(configs: list[Config]) -> Iterator[Extension]:
    """Yield a placeholder for each `mcp` section that is one `{env:}` or `{file:}`, and so may hold any server."""
    for config in configs:
        if isinstance(section := config.data.get("mcp"), str) and UNRESOLVED_VARIABLE.search(section):
            yield Extension(ExtensionKind.MCP, "…", config.node, UNKNOWN, config.get_line(("mcp",)))
