"""The programs that a config makes OpenCode run with no permission check: formatters, language servers, the shell."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from opencode_report.enums import ExtensionKind, SourceKind
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.extensions.extension import Extension, merge_entries
from opencode_report.loaders.opencode.schemas import STRING_MAP
from opencode_report.parsers.command_sources.command_lines import (
    UNKNOWN,
    CommandSources,
    analyze_command,
    get_program_name,
)
from opencode_report.parsers.command_sources.packages import CodeSource, parse_local_file
from opencode_report.parsers.validation import STRING_LIST, UNRESOLVED_VARIABLE

_ENVIRONMENT_KEYS = {ExtensionKind.FORMATTER: "environment", ExtensionKind.LSP: "env"}


def iter_programs(configs: list[Config], runs_language_servers: bool) -> Iterator[Extension]:
    """Yield each formatter and language server that sets a command or an environment, and then the shell."""
    for kind, environment_key in _ENVIRONMENT_KEYS.items():
        is_supported = runs_language_servers or kind != ExtensionKind.LSP
        for name, (config, key, settings) in merge_entries(configs, kind.value).items():
            if isinstance(settings, str):
                yield Extension(kind, name, config.node, UNKNOWN, config.get_line(key), is_supported)
            elif "command" in settings or settings.get(environment_key):
                # An entry with no command changes the built-in formatter of that name.
                launch = _analyze_entry(settings.get("command", [name]), settings.get(environment_key, {}))
                entry = json.dumps({k: v for k, v in settings.items() if k != "disabled"}, sort_keys=True)
                is_enabled = is_supported and settings.get("disabled") is not True
                yield Extension(kind, name, config.node, launch, config.get_line(key), is_enabled, entry)
    shells = [config for config in configs if isinstance(config.data.get("shell"), str)]
    if shells and (path := shells[-1].data["shell"]):
        yield _build_shell(path, shells[-1])


def _analyze_entry(command: Any, environment: Any) -> CommandSources:
    is_valid = isinstance(command, list) and isinstance(environment, dict)
    if not is_valid or STRING_LIST.validate(command) or STRING_MAP.validate(environment):
        return UNKNOWN
    return analyze_command(command, environment)


def _build_shell(path: str, config: Config) -> Extension:
    program = get_program_name(path)
    source = CodeSource(SourceKind.PROGRAM, program) if program else parse_local_file(path)
    launch = UNKNOWN if UNRESOLVED_VARIABLE.search(path) else CommandSources.from_sources(source)
    name = launch.sources[0].name if launch.sources else "…"
    entry = json.dumps({"command": [path]})
    return Extension(ExtensionKind.SHELL, name, config.node, launch, config.get_line(("shell",)), entry=entry)
