"""The goals of `fix --for v2`: OpenCode V2 loads what V1 does, under the same names."""

from __future__ import annotations

import re
from collections.abc import Iterator

from opencode_report.analysis.what_if import compare_setups
from opencode_report.compare.difference import LoadDifference
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.references import build_move_edits, resolve_parent
from opencode_report.editing.state import Goal, RepositoryState
from opencode_report.enums import DifferenceKind, Kind, Version
from opencode_report.loaders.opencode.names import SKILL_FILE, SKILL_NAME
from opencode_report.messages import Message, public
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.rules.skill_names import format_rename_advice
from opencode_report.vfs.edits import Create, EditError


def find_v2_diagnostics(state: RepositoryState) -> Iterator[Diagnostic]:
    """Yield a diagnostic for each difference between V1 and V2 that a fix or its author should remove."""
    for _, change in compare_setups(*map(state.get_setups, Version)):
        if not state.exclusions.match_path(change.node.display_path) and (classified := _classify_change(change)):
            goal, message = classified
            entry = change.name if change.node.name.endswith((".json", ".jsonc")) else ""
            yield Diagnostic(
                change.node.display_path,
                None,
                mask_secrets(message),
                cause=change.kind,
                advice=change.fix,
                item=entry,
                entry=entry,
                rule=goal,
            )


def _classify_change(change: LoadDifference) -> tuple[Goal, str] | None:
    kind, name = change.kind, change.name
    match change.change:
        case DifferenceKind.LOST if kind == Kind.INSTRUCTION:
            return Goal.V2_INSTRUCTIONS, public("OpenCode V2 does not read this file.")
        case DifferenceKind.LOST if kind == Kind.COMMAND and change.node.name == SKILL_FILE:
            return Goal.V2_COMMAND, public(f"OpenCode V2 has no command `/{name}`, which the instructions call.")
        case DifferenceKind.LOST:
            return Goal.V2_LOST, public(f"OpenCode V2 loses the {kind} `{name}`.")
        case DifferenceKind.RENAMED:
            return Goal.V2_NAME, public(f"OpenCode V2 renames the {kind} `{name}` to `{change.after}`.")
        case DifferenceKind.UNVERIFIED:
            return Goal.V2_PLUGIN, public(f"OpenCode V2 runs the plugin `{name}` only if it uses V2's plugin API.")
        case DifferenceKind.MODE:
            return Goal.V2_MODE, public(
                f"OpenCode V2 changes the mode of `{name}` from `{change.before}` to `{change.after}`."
            )
        case DifferenceKind.UNRESTRICTED if kind == Kind.MCP:
            return Goal.V2_SERVER, public(f"OpenCode V2 starts the MCP server `{name}`, which is turned off.")
        case DifferenceKind.UNRESTRICTED:
            return Goal.V2_PERMISSIONS, public(f"OpenCode V2 loses restrictions of the agent `{name}`.")
    return None


def rename_definition_file(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Rename the file to the name that V1 uses, so that config entries, commands and prompts still refer to it."""
    found = state.find_definition(diagnostic, Version.V1)
    if not found or found[0].kind == Kind.SKILL or found[0].config:
        return
    definition = found[0]
    file = definition.node.real
    is_file_name = re.fullmatch(r"[\w -]+(/[\w -]+)*", definition.name)
    if not is_file_name or not file.path.endswith(f"/{definition.path_name}.md"):
        raise EditError(public("its name cannot be the name of its file"))
    destination = f"{file.path.removesuffix(f'{definition.path_name}.md')}{definition.name}.md"
    edits = build_move_edits(file.path, destination, state)
    yield Fix(
        edits, format_rename_advice(Message("rename the file to `{path}`", path=public(destination)), len(edits) - 1)
    )


def add_skill_command(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    found = state.find_definition(diagnostic, Version.V1)
    if found and SKILL_NAME.fullmatch(name := found[0].name):
        owner = state.get_node(found[1].start.directory.path).get_child(".opencode")
        directory = owner.get_child("command") if owner.get_child("command").exists else owner.get_child("commands")
        text = f"---\ndescription: Run the {name} skill.\n---\nLoad the `{name}` skill and follow it.\n\n$ARGUMENTS\n"
        path = resolve_parent(directory.get_child(f"{name}.md"))
        yield Fix([Create(path, text.encode())], public(f"Add `{path}`, which tells the agent to use the skill."))


def set_v1_mode(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    found = state.find_definition(diagnostic, Version.V1)
    if found and (agent := found[1].agents.get(found[0].name)):
        key = found[0].key if found[0].config else ()
        edit = state.open_editor(diagnostic.path).set((*key, "mode"), agent.mode).to_edit()
        yield Fix([edit], public(f"Set `mode` to `{agent.mode}`, as it is in V1."))
