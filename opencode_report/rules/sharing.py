"""The goals of `fix --for TOOL`: each tool gets the instructions and skills that OpenCode gets, from one copy."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.analysis.result import Gap
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.references import build_move_edits, build_symlink, resolve_parent
from opencode_report.editing.state import Goal, RepositoryState
from opencode_report.enums import Tool
from opencode_report.loaders.opencode.instructions import AGENTS, CLAUDE
from opencode_report.loaders.opencode.names import INSTRUCTION_NAMES, SKILL_FILE
from opencode_report.messages import public
from opencode_report.rules.hidden_instructions import add_import
from opencode_report.vfs.edits import EditError
from opencode_report.vfs.tree import Node

_SKILL_DIRECTORIES = {Tool.CLAUDE: ".claude/skills", Tool.CODEX: ".agents/skills", Tool.COPILOT: ".agents/skills"}
_RULES_DIRECTORY = ".claude/rules"  # Copilot reads it too.


def find_tool_diagnostics(state: RepositoryState) -> Iterator[Diagnostic]:
    """Yield a diagnostic for each instruction file and skill that a tool named by `--for` misses."""
    for row in state.tables.gaps:
        if not isinstance(row.reader, Tool) or row.reader not in state.request.tools:
            continue
        if row.gap == Gap.SKILL_MISSING:
            goal, message = Goal.TOOL_SKILL, public(f"{row.reader.label} does not get the skill `{row.name}`.")
        elif row.gap in (Gap.INSTRUCTIONS_HIDDEN, Gap.INSTRUCTIONS_MISSING):
            goal, message = Goal.TOOL_INSTRUCTIONS, public(f"{row.reader.label} does not get these instructions.")
        else:
            continue
        yield Diagnostic(row.path, None, message, cause=row.reader, related=row.instead, rule=goal)


def share_skill(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Add a symlink to the skill, which preserves all paths, or move the skill if a symlink is impossible."""
    file = state.get_node(diagnostic.path).real
    shared_directory = state.get_node(_SKILL_DIRECTORIES[Tool(diagnostic.cause)])
    if file.name != SKILL_FILE:
        return
    directory = file.directory
    location = shared_directory.get_child(directory.name)
    if not state.tree.supports_symlinks():
        yield Fix(
            build_move_edits(directory.path, resolve_parent(location), state),
            public(f"Move `{directory.path}` to `{location.path}`."),
        )
        return
    skills_directories = {state.get_node(row.path).real.directory.directory for row in state.tables.skills}
    if (
        not shared_directory.exists
        and skills_directories == {directory.directory}
        and directory.directory.name in ("skill", "skills")
    ):
        yield _add_symlink(shared_directory, directory.directory)
    yield _add_symlink(location, directory)


def _add_symlink(link: Node, target: Node) -> Fix:
    edit = build_symlink(resolve_parent(link), target.real.path)
    return Fix([edit], public(f"Add `{link.path}` as a symlink to `{target.real.path}`."))


def share_instructions(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    file = state.get_node(diagnostic.path)
    if (
        diagnostic.related
        and (hiding_file := state.get_node(diagnostic.related)).name == CLAUDE
        and file.name == AGENTS
    ):
        yield add_import(hiding_file, file, state)
    elif file.name not in INSTRUCTION_NAMES:
        if diagnostic.cause == Tool.CODEX:
            raise EditError(public(f"Codex reads only {AGENTS}, so the text would have to be merged into that"))
        name = file.name if file.name.endswith(".md") else f"{file.name}.md"
        yield _add_symlink(state.get_node(_RULES_DIRECTORY).get_child(name), file)
        yield _add_symlink(
            state.get_node(_RULES_DIRECTORY).get_child(f"{file.directory.name.lstrip('.')}-{name}"), file
        )
