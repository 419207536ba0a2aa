"""Rules about the instructions at a repository's root."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from opencode_report.analysis.result import Analysis, Gap
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import decode_lossless, detect_line_ending, encode_lossless
from opencode_report.editing.references import build_symlink, resolve_parent
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Coverage, Kind, RuleFamily, Severity, Version
from opencode_report.loaders.opencode.instructions import AGENTS, CLAUDE, CONTEXT
from opencode_report.loaders.opencode.names import CONFIG_NAMES
from opencode_report.messages import Message, join_messages, join_with_conjunction, public
from opencode_report.rules.examples import INSTRUCTIONS, ROOT_INSTRUCTIONS
from opencode_report.rules.rule import rule
from opencode_report.rules.tools_in_use import format_subject, select_gaps
from opencode_report.settings import Settings
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import Create, Edit, Move
from opencode_report.vfs.tree import Node

ORDER = 600
_TOOL_ROOT_FILE = compile_lazily(r"[^/]+|\.[^/]+/.+", re.DOTALL)


@rule(
    id="no-instructions",
    severity=Severity.WARNING,
    title="The root has no instructions",
    family=RuleFamily.COVERAGE,
    advice="Add an AGENTS.md at the root. OpenCode's `/init` drafts one.",
    fires={"main.py": ""},
    quiet=ROOT_INSTRUCTIONS,
)
def check_missing_instructions(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The agent starts without knowing how to build and test the project, or which conventions to follow."""
    at_root = {row.path for row in repo.instructions if row.folder == "."}
    is_explained = "AGENTS.md" in at_root or any(row.should_be == "AGENTS.md" for row in repo.unread)
    if repo.repos and repo.repos[0].root_state == Coverage.NONE and not is_explained:
        yield _report_missing_instructions(repo, "CLAUDE.md" in at_root)


def _report_missing_instructions(repo: Analysis, has_claude_file: bool) -> Diagnostic:
    if has_claude_file:
        message = public("The root has no AGENTS.md, and OpenCode does not load its CLAUDE.md.")
        return Diagnostic(
            "CLAUDE.md", None, message, advice=public("Rename it to AGENTS.md, and make CLAUDE.md a symlink to that.")
        )
    unread = (row.path for row in repo.unread if row.kind == Kind.INSTRUCTION)
    existing = sorted(filter(_TOOL_ROOT_FILE.fullmatch, unread), key=lambda path: (path.count("/"), path))
    if not existing:
        return Diagnostic(".", None, public("The root has no AGENTS.md, so the agent starts with no instructions."))
    names = join_with_conjunction((public(f"`{path}`") for path in existing), max_count=3)
    message = public(f"The root has no AGENTS.md, so OpenCode starts with no instructions. It does not read {names}.")
    first = existing[0]
    fix = public(f"List `{first}` under `instructions` in opencode.json.")
    if len(existing) == 1 and first.count("/") <= 1 and not first.endswith((".local.md", ".override.md")):
        target = "../AGENTS.md" if "/" in first else "AGENTS.md"
        fix = public(f"Move `{first}` to AGENTS.md, and leave a symlink to `{target}` in its place.")
    elif len(existing) > 1:
        fix = public(
            "List these files under `instructions` in opencode.json, or merge them into an AGENTS.md at the root."
        )
    return Diagnostic(".", None, message, advice=fix, related=first)


@rule(
    id="fallback-only",
    severity=Severity.WARNING,
    title="The root has only a fallback file",
    family=RuleFamily.COVERAGE,
    versions=[Version.V1],
    advice="Rename it to AGENTS.md, and leave the old name as a symlink to that.",
    fires={"CLAUDE.md": INSTRUCTIONS},
    quiet={**ROOT_INSTRUCTIONS, "CLAUDE.md": "-> AGENTS.md"},
)
def check_fallback_only(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """V1 reads CLAUDE.md and CONTEXT.md only if no AGENTS.md applies. V2 never reads them."""
    for row in repo.coverage[:1]:
        is_listed = any(i.path == row.nearest and i.listed for i in repo.instructions)
        if row.state == Coverage.FALLBACK and row.nearest and not is_listed:
            message = public(f"The root has no AGENTS.md. V1 falls back to {row.nearest}, and V2 does not.")
            tools = [gap.reader for gap in select_gaps(repo, Gap.INSTRUCTIONS_MISSING) if gap.path == row.nearest]
            also = [public(f"{format_subject(tools, 'does', 'do')} not read it either.")] if tools else []
            yield Diagnostic(row.nearest, None, join_messages(" ", [message, *also]))


@check_fallback_only.fixer
def rename_fallback_file(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Rename the file and each CLAUDE.md below it, because an AGENTS.md makes V1 skip those at startup."""
    top = state.get_node(diagnostic.path)
    if top.name not in (CLAUDE, CONTEXT) or top.directory.get_child(AGENTS).exists:
        return
    files = {
        resolve_parent(file): file
        for setup in state.get_setups(Version.V1).values()
        for file in setup.find_named_instructions()
        if file.name != AGENTS and top.directory.path in [directory.path for directory in file.list_ancestors()]
    }
    by_directory = {
        file.directory.real.path: state.get_node(path) for path, file in files.items() if file.name in (CLAUDE, CONTEXT)
    }
    by_directory[top.directory.real.path] = top
    edits = [edit for file in by_directory.values() for edit in _build_rename_edits(file, state)]
    advice = check_fallback_only.fix
    if not state.tree.supports_symlinks():
        advice = public(f"Rename it to AGENTS.md, and leave {top.name} as a file that contains `@AGENTS.md`.")
    if len(by_directory) > 1:
        advice = Message(
            "{advice} Do the same in subdirectories that have no {agents}, or V1 stops reading their files at start.",
            advice=advice,
            agents=public(AGENTS),
        )
    yield Fix(edits, advice)
    guess = (
        public("the file is then sent with every prompt, and not only in its own directory")
        if top.directory.path
        else None
    )
    yield _add_to_config(top, state)._replace(guess=guess)


def _add_to_config(file: Node, state: RepositoryState) -> Fix:
    """Return a fix that lists `file` in a config, for a directory where AGENTS.md is unusable, such as git-ignored."""
    configs = [
        config.node
        for config in next(state.iter_own_setups()).configs
        if not config.node.display_path.startswith("../")
    ]
    if not configs:
        text = json.dumps({"$schema": "https://opencode.ai/config.json", "instructions": [file.path]}, indent=2)
        name = CONFIG_NAMES[0]
        return Fix([Create(name, encode_lossless(text + "\n"))], public(f"List it under `instructions` in {name}."))
    editor = state.open_editor(configs[0].path)
    entries = editor.get(("instructions",))
    if isinstance(entries, list):
        editor.set(("instructions", str(len(entries))), file.path)
    else:
        editor.set(("instructions",), [file.path])
    return Fix([editor.to_edit()], public(f"List it under `instructions` in `{configs[0].path}`."))


def _build_rename_edits(file: Node, state: RepositoryState) -> list[Edit]:
    """Return the edits that move `file` to AGENTS.md and keep the old name pointing to it."""
    path, destination = resolve_parent(file), resolve_parent(file.directory.get_child(AGENTS))
    if file.is_link:
        return [build_symlink(destination, file.real.path)]
    if state.tree.supports_symlinks():
        return [Move(path, destination), build_symlink(path, destination)]
    return [
        Move(path, destination),
        Create(path, encode_lossless(f"@{AGENTS}{detect_line_ending(decode_lossless(state.read(path)))}")),
    ]
