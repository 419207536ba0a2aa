"""Text that looks like a command, a substitution or a symlink, but that no tool treats as one."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import ExtensionKind, Kind, RuleFamily, Scope, Severity
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.definitions.commands import ARGUMENT
from opencode_report.messages import Message, public
from opencode_report.parsers.references import Markup, Reference, ReferenceSyntax
from opencode_report.rules.builders import report_reference
from opencode_report.rules.examples import build_markdown, build_skill
from opencode_report.rules.reference_sources import PLACEHOLDER, Source, is_optional_or_example, list_sources
from opencode_report.rules.rule import rule
from opencode_report.settings import Settings
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.suggestions import find_closest_match
from opencode_report.vfs.edits import Delete, Symlink
from opencode_report.vfs.tree import DIRECTORY, FILE, Node

ORDER = 730
_COMMAND = ".opencode/commands/recap.md"
_RELEASE_SKILL = {".agents/skills/release/SKILL.md": build_skill("release", "Then run `/recap`.")}
# The terminal interfaces of both versions, and of Claude Code, provide these without any file.
_INTERFACE_COMMANDS = compile_lazily(
    "agents|btw|cd|clear|compact|connect|continue|copy|debug|details|diff|editor|effort|exit|export|fork|goal|help"
    "|init|mcps|models|move|new|open|org|pair|plugins|quit|redo|reload|rename|restart|resume|review|sessions|settings"
    "|share|skills|stats|status|summarize|terminal|themes|thinking|timeline|timestamps|undo|unshare|update|variants"
    "|warp|workspaces|worktrees|add-dir|batch|code-review|config|context|cost|doctor|hooks|login|loop|mcp|memory|model"
    "|permissions|plan|plugin|reload-plugins|rewind|schedule|security-review|simplify|tasks|usage"
)
_INVOKED_BEFORE = compile_lazily(r"(?i)\b(?:(?:run|invoke|type)|(?P<is_vague>use|with)):? (?:the )?\**$")
_INVOKED_AFTER = compile_lazily(r"[^`\n]*`\** (?:slash|command|skill)\b")
_SHARED_DIRECTORIES = (".agents", ".claude", ".codex", ".opencode")
_LINK_TARGET = compile_lazily(rb"[\w./ -]{1,200}")


@rule(
    id="dead-slash-command",
    severity=Severity.NOTE,
    title="A slash command is named, but nothing defines it",
    family=RuleFamily.COVERAGE,
    advice="Add the command or skill, or name one that exists.",
    fires=_RELEASE_SKILL,
    quiet={**_RELEASE_SKILL, _COMMAND: build_markdown("description: Sums up.")},
)
def check_slash_commands(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The next step of the workflow cannot be run, often because only part of a set of skills was copied. A plugin can
    add any command, so a repository that loads one gets no finding.
    """
    setups = repo.loaded.setups
    if any(code.kind == ExtensionKind.PLUGIN and code.is_enabled for setup in setups for code in setup.extensions):
        return
    defined = {name for found in repo.loaded.definitions for name in (found.name, found.path_name)}
    for source in list_sources(repo):
        references = source.text.find_references(ReferenceSyntax.SLASH_COMMAND)
        unknown = (found for found in references if found.target not in defined)
        for name, reference in {r.target: r for r in reversed(list(unknown)) if _is_dead_command(r, source)}.items():
            suggestion = find_closest_match(name, sorted(defined))
            advice = Message("Add the command or skill, or name one that exists.")
            if suggestion:
                advice = Message("Use `/{name}`, if that is the command that you mean.", name=public(suggestion))
            cause = Message("no command or skill in the repository defines `/{name}`", name=name)
            fault = Fault("command", cause, source.text.get_context(reference).line, written=name, advice=advice)
            yield report_reference(source.create_fault(fault), "{n} references name a slash command that is undefined.")


def _is_dead_command(reference: Reference, source: Source) -> bool:
    """Return True if the text tells the agent to run `reference`, and no file of any tool can define it."""
    name = reference.target
    if _INTERFACE_COMMANDS.fullmatch(name) or PLACEHOLDER.search(name) or name.endswith("-name"):
        return False
    preceding = _INVOKED_BEFORE.search(source.text.get_preceding_text(reference))
    following = _INVOKED_AFTER.match(source.text.get_following_text(reference))
    # "Use `/health`" can be about a route.
    if not following and (not preceding or (preceding["is_vague"] and name.isalnum())):
        return False
    passage = source.text.get_context(reference)
    if passage.markup != Markup.PROSE or is_optional_or_example(passage):
        return False
    path = name.replace(":", "/")
    paths = (f"{path}.md", f"{path}.prompt.md", f"{path}.toml", f"{path.rpartition('/')[2]}/SKILL.md")
    return not any(map(source.project.find_by_suffix, paths))


@rule(
    id="template-syntax",
    severity=Severity.NOTE,
    title="A command's template has syntax that OpenCode does not expand",
    family=RuleFamily.LOADING,
    advice="Write `$ARGUMENTS` for the arguments, and put `!` before the backticks of a shell command.",
    fires={_COMMAND: build_markdown("description: Sums up.", "Sum up `!git log -5` for {argument}.")},
    quiet={_COMMAND: build_markdown("description: Sums up.", "Sum up !`git log -5` for $ARGUMENTS.")},
)
def check_template_syntax(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode expands only `$ARGUMENTS`, `$1`, `@file` and a `!` that comes before backticks. The model gets anything
    else as literal text.
    """
    for source in list_sources(repo):
        faults = _find_inert_syntax(source) if source.kind == Kind.COMMAND else ()
        for fault in {fault.written: fault for fault in reversed(list(faults))}.values():
            fault = source.create_fault(fault, LoadOutcome.LITERAL_VARIABLE)
            yield report_reference(fault, "OpenCode does not expand {n} parts of templates.", fault.code)


def _find_inert_syntax(source: Source) -> Iterator[Fault]:
    text = source.text
    for reference in text.find_references(ReferenceSyntax.SHELL_SUBSTITUTION):
        if (passage := text.get_context(reference)).markup == Markup.PROSE:
            cause = Message(
                "`!{command}` does not run, because the `!` is inside the backticks", command=reference.target
            )
            advice = Message("Move the `!` in front of the opening backtick.")
            yield Fault("shell", cause, passage.line, written=reference.target, advice=advice)
    for reference in text.find_references(ReferenceSyntax.PLACEHOLDER):
        name, passage = reference.target, text.get_context(reference)
        # Beside a placeholder that works, a word in braces is for the model to fill in.
        is_for_model = not name.startswith("$") and ARGUMENT.search(text.decode())
        if passage.markup != Markup.OTHER_BLOCK and not is_for_model:
            cause = Message("`{name}` is not a placeholder of OpenCode, so it stays as text", name=name)
            advice = Message("Write `$ARGUMENTS` for all the arguments, or `$1` for the first.")
            if "CLAUDE_" in name:
                advice = Message("Write a path from the repository's root.")
            yield Fault("placeholder", cause, passage.line, written=name, advice=advice)


@rule(
    id="symlink-as-text",
    severity=Severity.WARNING,
    title="A symlink was replaced by a text file",
    family=RuleFamily.LOADING,
    advice="Replace the file with a symlink, and commit it from a clone that has `core.symlinks` on.",
    fires={".claude/skills": "../.agents/skills", ".agents/skills/release/SKILL.md": build_skill("release")},
    quiet={".claude/skills": "-> ../.agents/skills", ".agents/skills/release/SKILL.md": build_skill("release")},
)
def check_text_symlinks(repo: Analysis, _: Settings) -> Iterator[Diagnostic[Fault]]:
    """Where symlinks are off, git writes each one as a file that holds the target's path. Once that file is copied or
    committed, a tool gets the path as text, or finds no directory.
    """
    if not (project := repo.loaded.project):
        return
    files = [project.root.get_descendant(row.path) for row in repo.instructions if row.scope == Scope.REPO]
    files += [found.node for found in repo.loaded.definitions if not found.config]
    files += _list_extensionless_files(project.root)
    for file in dict.fromkeys(files):
        data = read_content(file) if file.kind == FILE and file.real is file and project.contains(file) else None
        if data and _LINK_TARGET.fullmatch(data):
            target = file.directory.join(data.decode())
            if target.kind in (FILE, DIRECTORY) and project.contains(target) and not file.is_within(target.real):
                path = public(target.display_path)
                cause = Message("this file holds only the path of `{path}`, and is not a symlink to it", path=path)
                fault = Fault("text", cause, replacement=data.decode(), advice=check_text_symlinks.fix)
                fault = fault.locate(LoadOutcome.RULE, file)
                yield report_reference(fault, "{n} files hold the target of a symlink as text.")


def _list_extensionless_files(root: Node) -> list[Node]:
    """Return the files that are where a tool's directory, one of its subdirectories or a skill's would be."""
    nodes = [root.get_child(name) for name in _SHARED_DIRECTORIES]
    for directory in [*nodes, *(node.get_child(name) for node in nodes for name in ("skill", "skills"))]:
        entries = directory.list_entries().items()
        nodes += [directory.get_child(name) for name, kind in entries if kind == FILE and "." not in name]
    return nodes


@check_text_symlinks.fixer
def restore_symlink(diagnostic: Diagnostic[Fault], state: RepositoryState) -> Iterator[Fix]:
    path, target = diagnostic.data.node.path, diagnostic.data.replacement
    if target and state.tree.supports_symlinks():
        yield Fix([Delete(path), Symlink(path, target)], Message("Replace the file with a symlink."))
