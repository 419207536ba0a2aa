"""Slash commands: how each version reads and merges them, and which substitutions their templates use."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from opencode_report.enums import Status
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.files import FaultLog
from opencode_report.loaders.opencode import schemas
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.definitions.definition import (
    Definition,
    Updates,
    apply_front_matter,
    apply_front_matter_v1,
    find_file_definitions,
    iter_inline_definitions,
    mark_merged,
    mark_shadowed,
    pick_settings,
    read_definition,
)
from opencode_report.loaders.opencode.definitions.parsers import ParsedFile, Parser
from opencode_report.messages import Message
from opencode_report.utils.grouping import group_by
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

ARGUMENT = compile_lazily(r"\$(?:ARGUMENTS|[1-9]\d*)")
_SHELL = compile_lazily(r"!`([^`]+)`")
_KEYS = ("template", "description", "agent", "model", "subtask")


class CommandSource(StrEnum):
    """What provides a slash command."""

    BUILT_IN = "built-in"
    COMMAND = "command"
    SKILL = "skill"


class Command(Struct, frozen=True):
    """A slash command after OpenCode has merged all of its definitions, which are its `parts`."""

    source: CommandSource
    settings: dict[str, Any] = {}
    parts: list[Definition] = []


def find_shell_substitutions(template: str) -> list[str]:
    """Return the commands that `template` runs with `` !`…` ``. A code span such as `` `panic!` `` is not one."""
    if "!`" not in template:
        return []
    return [
        match[1]
        for match in _SHELL.finditer(template)
        if not re.search(r"`[^`\s]*\w$", template[max(0, match.start() - 80) : match.start()])
    ]


def read_files_v1(directory: Node, parse: Parser, log: FaultLog) -> list[Definition]:
    blanks = find_file_definitions(directory, "command", log)
    return mark_shadowed([read_definition(blank, _read_file_v1, parse, log) for blank in blanks], is_certain=False)


def _read_file_v1(command: Definition, parsed: ParsedFile, log: FaultLog) -> Definition:
    command, values = apply_front_matter_v1(command, parsed, log), {**parsed.data, "template": parsed.body}
    return command if parsed.is_dropped else _read_classic(command, values, LoadOutcome.BLOCKS, log)


def read_inline_v1(config: Config, log: FaultLog) -> Iterator[Definition]:
    for command, value in iter_inline_definitions(config, "command"):
        yield _read_classic(command, value, None, log)
    for command, value in iter_inline_definitions(config, "commands"):
        if command.name in config.get_section("command"):
            yield command.with_status(Status.IGNORED, Message("the entry of that name under `command` is read instead"))
        else:
            yield _read_native(command, value, log)


def read_files_v2(directory: Node, parse: Parser, log: FaultLog) -> list[Definition]:
    blanks = find_file_definitions(directory, "command", log)
    return [read_definition(blank, _read_file_v2, parse, log) for blank in blanks]


def _read_file_v2(command: Definition, parsed: ParsedFile, log: FaultLog) -> Definition:
    command = apply_front_matter(command, parsed, log)
    return command if parsed.is_dropped else _read_native(command, {**parsed.data, "template": parsed.body}, log)


def read_inline_v2(config: Config, log: FaultLog) -> Iterator[Definition]:
    for command, value in iter_inline_definitions(config, "command"):
        yield _read_classic(command, value, LoadOutcome.DROPPED, log)
    for command, value in iter_inline_definitions(config, "commands"):
        yield _read_native(command, value, log)


def _read_classic(command: Definition, values: Any, effect: LoadOutcome | None, log: FaultLog) -> Definition:
    rejected = command.reject_invalid(schemas.CLASSIC_COMMAND, values, effect, log)
    return rejected or replace(command, settings=pick_settings(values, *_KEYS))


def _read_native(command: Definition, values: Any, log: FaultLog) -> Definition:
    if rejected := command.reject_invalid(schemas.NATIVE_COMMAND, values, LoadOutcome.DROPPED, log):
        return rejected
    renamed = {"subtask": values["subagent"]} if "subagent" in values else {}
    return replace(command, settings=pick_settings(values, *_KEYS) | renamed)


def merge_commands_v1(definitions: list[Definition]) -> tuple[dict[str, Command], Updates]:
    commands, updates = {}, Updates()
    for name, parts in group_by((part for part in definitions if part.is_loaded), lambda part: part.name).items():
        settings = {key: value for part in parts for key, value in part.settings.items()}
        commands[name] = Command(CommandSource.COMMAND, settings, mark_merged(parts))
        updates.update(zip(parts, commands[name].parts, strict=True))
    return commands, updates


def merge_commands_v2(definitions: list[Definition]) -> tuple[dict[str, Command], Updates]:
    marked = mark_shadowed(definitions)
    commands = {part.name: Command(CommandSource.COMMAND, part.settings, [part]) for part in marked if part.is_loaded}
    return commands, dict(zip(definitions, marked, strict=True))
