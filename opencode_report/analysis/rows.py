"""Turns the loaders' objects into rows of the tables."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from opencode_report.advice import get_unread_advice
from opencode_report.analysis.skill_files import get_file_digest, get_masked_digest
from opencode_report.analysis.texts import build_inline_columns, get_text_columns
from opencode_report.enums import Kind, Scope, Status
from opencode_report.loaders.files import read_content
from opencode_report.loaders.lock_files import find_install_origin
from opencode_report.loaders.opencode import load_status
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.config_masking import mask_config_value
from opencode_report.loaders.opencode.definitions.commands import ARGUMENT, CommandSource, find_shell_substitutions
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.extensions import plugins
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.loaders.opencode.load_status import LoadStatus
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.mcp import entries
from opencode_report.loaders.opencode.models import get_default_models
from opencode_report.loaders.opencode.names import LOADABLE_PATH, TOOL_DIRECTORIES
from opencode_report.loaders.opencode.unread_files import UnreadFile
from opencode_report.messages import format_sentence, public
from opencode_report.permissions.tools import EDIT, SHELL
from opencode_report.storage import schema
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.definitions import AgentRow, CommandRow, DefinitionRow, SkillRow
from opencode_report.storage.schema.extensions import ExtensionRow
from opencode_report.storage.schema.files import ConfigRow, InstructionRow, UnreadRow
from opencode_report.utils.hashing import compute_fingerprint, join_digests
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.tree import Node, escape_filename

_MAX_POINTER_BYTES = 300
_MENTION = compile_lazily(rb"(?:[\w.-]+/)*[\w.-]+\.md\b")
_IMPORT = compile_lazily(rb"@(?<!\S@)(?:\./)?(AGENTS\.md)\b")
_BODY_KEY = {Kind.AGENT: "prompt", Kind.COMMAND: "template"}


def get_scope(node: Node) -> Scope:
    if isinstance(node.tree, RepositoryTree):
        return Scope.REPO
    return Scope.ABOVE if node.tree.is_confined else Scope.HOME


def _get_location_columns(node: Node, directory: str) -> dict[str, Any]:
    tree, real = node.tree, node.real
    state = tree.get_git_state(real.path) if isinstance(tree, RepositoryTree) else None
    scope = get_scope(node)
    return {
        "path": node.display_path,
        "scope": scope,
        "folder": "~" if scope == Scope.HOME else directory,
        "link_target": None if real is node else real.display_path,
        "tracked": state and state == "tracked",
        "git_ignored": state == "ignored",
    }


def build_instruction_row(
    node: Node, load_result: LoadStatus, directory: str, *, loads_on_read: bool, is_listed: bool
) -> InstructionRow:
    return InstructionRow(
        name=node.name,
        status=load_result.status,
        reason=format_sentence(load_result.reason),
        loads_on_read=loads_on_read,
        listed=is_listed,
        points_to=_find_pointer_target(node),
        **_get_location_columns(node, directory),
        **get_text_columns(node),
    )


def _find_pointer_target(node: Node) -> str | None:
    """Return the file that `node` merely refers to, by importing AGENTS.md or in one short remark, or None."""
    data = read_content(node) or b""
    if node.name == "CLAUDE.md" and (imported := _IMPORT.search(data)):
        return imported[1].decode()
    if len(data) > _MAX_POINTER_BYTES:
        return None
    lines = [line for line in data.splitlines() if line.strip() and not line.startswith((b"#", b"<!--"))]
    names = (name.decode() for line in lines for name in _MENTION.findall(line))
    target = next((name for name in names if name != node.name and node.directory.join(name).exists), None)
    return target.removeprefix("./") if target and len(lines) <= 2 else None


def build_config_row(config: Config, setup: LoadedConfiguration, directory: str) -> ConfigRow:
    models = {
        key: choice.model for key, choice in get_default_models(setup.configs).items() if choice.node is config.node
    }
    return ConfigRow(
        model=models.get("model"),
        small_model=models.get("small_model"),
        status=config.status,
        reason=format_sentence(config.reason),
        keys=to_json(list(config.data)),
        mcp_servers=to_json(entries.list_enabled_servers(config)),
        plugins=to_json(plugins.list_plugin_names(config)),
        **_get_location_columns(config.node, directory),
    )


def build_unread_row(file: UnreadFile) -> UnreadRow:
    return UnreadRow(
        path=file.node.display_path,
        reason=file.reason,
        tool=file.tool,
        should_be=file.expected_node.display_path if file.expected_node else None,
        kind=file.kind,
        cause=file.cause,
        fix=get_unread_advice(file),
    )


def build_definition_row(definition: Definition, setup: LoadedConfiguration, directory: str) -> DefinitionRow:
    if definition.config:
        body = definition.get_string(_BODY_KEY[definition.kind]) or ""
        front_matter = to_json(
            {key: value for key, value in definition.settings.items() if key != _BODY_KEY[definition.kind]}
        )
        text = definition.node.tree.memoize(build_inline_columns)(body, front_matter)
    else:
        front_matter, text = to_json(definition.raw_values), get_text_columns(definition.node)
    row_type, get_columns = _ROW_BUILDERS[definition.kind]
    return row_type(
        name=definition.name,
        path_name=definition.path_name,
        declared_name=definition.get_string("name"),
        status=definition.status,
        reason=format_sentence(load_status.get_definition_reason(definition, setup)),
        description=definition.get_string("description"),
        line=definition.get_line("name"),
        inline=definition.config is not None,
        overrides_builtin=load_status.overrides_built_in(definition, setup),
        front_matter=front_matter,
        **_get_location_columns(definition.node, directory),
        **text,
        **get_columns(definition, setup),
    )


def _get_skill_columns(skill: Definition, setup: LoadedConfiguration) -> dict[str, Any]:
    command = setup.commands.get(skill.name)
    is_command = skill.is_loaded and command is not None and command.source == CommandSource.SKILL
    origins = (find_install_origin(file, skill.name) for file in dict.fromkeys((skill.node, skill.node.real)))
    origin = next(filter(None, origins), None)
    return {
        "origin": origin and origin.source,
        "lock_file": origin and origin.lock_file.display_path,
        "advertised": skill.is_loaded and skill.is_advertised,
        "slash_command": is_command if setup.profile.skills_are_commands else None,
    }


def _get_agent_columns(part: Definition, setup: LoadedConfiguration) -> dict[str, Any]:
    columns = {
        "model": part.get_string("model"),
        "permissions": to_json([rule.without_origin() for rule in part.rules]),
    }
    agent = setup.agents.get(part.name)
    if not agent or part not in agent.parts:
        return columns | {"mode": part.settings.get("mode")}
    edit, shell = map(setup.get_policy(agent).find_rule, (EDIT, SHELL))
    sources = {
        key: other.node.real.display_path for other in agent.parts for key in ("mode", "model") if key in other.settings
    } | {"edit_permission": edit.path, "shell_permission": shell.path}
    sources = {column: path for column, path in sources.items() if path not in (None, part.node.real.display_path)}
    return columns | {
        "mode": agent.mode,
        "model": agent.settings.get("model"),
        "edit_permission": edit.effect,
        "shell_permission": shell.effect,
        "value_sources": to_json(sources) if sources else None,
    }


def _get_command_columns(command: Definition, setup: LoadedConfiguration) -> dict[str, Any]:
    template = command.get_string("template") or (command.document.body if command.document else "")
    return {
        "agent": command.get_string("agent"),
        "model": command.get_string("model"),
        "subtask": flag if isinstance(flag := command.settings.get("subtask"), bool) else None,
        "arguments": to_json(sorted(set(ARGUMENT.findall(template)))),
        "shell_substitutions": to_json(find_shell_substitutions(template)),
    }


_ROW_BUILDERS: dict[Kind, tuple[type[DefinitionRow], Callable[[Definition, LoadedConfiguration], dict[str, Any]]]] = {
    Kind.SKILL: (SkillRow, _get_skill_columns),
    Kind.AGENT: (AgentRow, _get_agent_columns),
    Kind.COMMAND: (CommandRow, _get_command_columns),
}


def add_excluded(tables: Tables, file: Node) -> None:
    """Add a row for the excluded `file` from its path alone, without reading it."""
    match = LOADABLE_PATH.fullmatch(escape_filename(file.path))
    if match and (table := match.lastgroup):
        row_type = schema.TABLES[table]
        named: dict[str, str] = {
            key: match[table] for key in ("name", "path_name") if key in row_type.__struct_fields__
        }
        owner = next((node for node in file.list_ancestors() if node.name in TOOL_DIRECTORIES), file).directory
        reason = public("An exclusion pattern marks it as a fixture or as vendored code.")
        fields = {
            "status": Status.EXCLUDED,
            "reason": reason,
            **named,
            **_get_location_columns(file, owner.display_path),
        }
        tables.get_rows(table).append(row_type(**fields))


def build_extension_row(extension: Extension, directory: str) -> ExtensionRow:
    sources, scope = extension.launch.sources, get_scope(extension.node)
    row = ExtensionRow(
        kind=extension.kind,
        name=extension.name,
        path=extension.node.display_path,
        pinned=extension.launch.is_pinned,
        enabled=extension.is_enabled,
        other_sources=to_json([f"{source.kind}:{source.name}" for source in sources[1:]]),
        opaque=extension.launch.is_opaque,
        line=extension.line,
        scope=scope,
        folder="~" if scope == Scope.HOME else directory,
        content_hash=_hash_extension(extension),
    )
    if sources:
        row.source, row.source_kind, row.version = sources[0].name, sources[0].kind, sources[0].version
    return row


def _mask_entry(entry: str, kind: str) -> str:
    return json.dumps(mask_config_value(json.loads(entry), (kind,)), sort_keys=True)


def _hash_extension(extension: Extension) -> str:
    entry, code = extension.entry, extension.code
    masked_entry = entry and extension.node.tree.memoize(_mask_entry)(entry, extension.kind)
    masked_digest = compute_fingerprint(masked_entry, code and get_masked_digest(code))
    return join_digests(masked_digest, compute_fingerprint(entry, code and get_file_digest(code)))
