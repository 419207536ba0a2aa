"""Instructions, skills and commands that send the agent to a file, package script or make target that does not exist.

Much of what looks like a reference is an example or a placeholder, so whatever is doubtful passes.
"""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator
from itertools import chain
from urllib.parse import unquote

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Kind, RuleFamily, Severity
from opencode_report.faults import Fault
from opencode_report.messages import Message, public
from opencode_report.parsers.references import MarkdownText, Markup, Reference, ReferenceContext, ReferenceSyntax
from opencode_report.rules.builders import report_reference
from opencode_report.rules.missing_paths import list_readings
from opencode_report.rules.moved_paths import find_removed_paths, replace_moved_path, trace_removals
from opencode_report.rules.reference_sources import (
    PLACEHOLDER,
    Source,
    is_optional_or_example,
    is_outside_project,
    list_sources,
)
from opencode_report.rules.rule import rule
from opencode_report.settings import Settings
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.suggestions import find_closest_match

ORDER = 710
_PACKAGE = {"package.json": '{"scripts": {"test:unit": "vitest"}}\n'}
_NOUNS = {"file": "file", "script": "script", "target": "make target"}  # by code
_PATH = compile_lazily(r"(?!/|[\w-]+\.(?:com|org|net|io|dev)\b)[\w./ +-]+(?:\.[A-Za-z]\w{0,7}|/)")
_SCOPED_PACKAGE = compile_lazily(r"[\w-]+/[\w-]+\.(?:js|io|css)")  # such as `@solana/web3.js`
_MAX_SUGGESTIONS = 500
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_DOCUMENT_SUFFIXES = (".md", ".mdc", ".txt", ".json", ".yaml", ".yml", ".toml")
_PATH_BEFORE = compile_lazily(
    r"(?:^|[\s`\"'(=*])(?P<start>(?:\./)?(?:\.\w+/skills?/[\w/-]+/)?(?:scripts|references|assets))$"
)
_CONVENTIONAL_NAME = compile_lazily(
    r"(?:all|build|check|clean|coverage|deploy|dev|e2e|fmt|format|install|lint|preview|run|serve|start|test|"
    r"type-?check|watch)(?:[:-].*)?"
)


_Checkers = dict[ReferenceSyntax, Callable[[Reference, Source], Fault | None]]


@rule(
    id="dead-reference",
    severity=Severity.WARNING,
    title="A referenced file, script or make target does not exist",
    family=RuleFamily.COVERAGE,
    advice="Correct the reference, or add what it names.",
    fires={"AGENTS.md": "Run `npm run test:units` before each commit.\n", **_PACKAGE},
    quiet={"AGENTS.md": "Run `npm run test:unit` before each commit.\n", **_PACKAGE},
    fixers=[replace_moved_path],
)
def check_dead_reference(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The agent follows the reference and fails, and then guesses or skips the step. The rule covers relative links,
    `@file` mentions, a skill's bundled files, package scripts and make targets. It skips examples, placeholders
    and git-ignored paths.
    """
    if not (project := repo.loaded.project):
        return
    sources = list_sources(repo)
    faults = [(source, fault) for source in sources for fault in _find_faults(source)]
    files = {
        index: (fault.written, list_readings(fault.written, source))
        for index, (source, fault) in enumerate(faults)
        if fault.code == "file" and fault.written
    }
    if files:  # This lets `stale-path` share the search.
        find_removed_paths(project, sources, (reading for _, readings in files.values() for reading in readings))
    removals = trace_removals(project, files)
    for index, (source, fault) in enumerate(faults):
        if (removal := removals.get(index)) and removal.destination:
            fault = fault._replace(advice=removal.advice, replacement=removal.replacement)
        summary = f"{{n}} references name a {_NOUNS[fault.code]} that does not exist."
        yield report_reference(source.create_fault(fault), summary, fault.code)


def _find_faults(source: Source) -> Iterator[Fault]:
    """Yield one fault for each missing target, however often `source` names it."""
    if source.kind == Kind.AGENT:
        return
    reported: set[tuple[str, str]] = set()
    for fault in chain(list_missing_files(source), _check_references(source, _COMMAND_CHECKERS)):
        if (missing := (fault.code, posixpath.normpath(fault.written or ""))) not in reported:
            reported.add(missing)
            yield fault


def list_missing_files(source: Source) -> list[Fault]:
    """Return the faults of the links, mentions and bundled files in `source`."""
    return source.memoize(lambda: list(_check_references(source, _FILE_CHECKERS)), list_missing_files)


def _check_references(source: Source, checkers: _Checkers) -> Iterator[Fault]:
    for form, checker in checkers.items():
        if form != ReferenceSyntax.BUNDLED or source.kind == Kind.SKILL:
            for reference in source.text.find_references(form):
                if fault := checker(reference, source):
                    yield fault


def _check_link(reference: Reference, source: Source) -> Fault | None:
    path = unquote(reference.target)
    passage = _find_missing_file_passage(path, reference, source)
    if not passage or passage.markup != Markup.PROSE or "[" not in passage.before or path.endswith(_IMAGE_SUFFIXES):
        return None
    return _describe_missing_file(
        reference, Message("the link to `{path}` leads to no file", path=path), passage, source
    )


def _check_mention(reference: Reference, source: Source) -> Fault | None:
    path = reference.target
    if _SCOPED_PACKAGE.fullmatch(path) and not source.project.has_directory(path.partition("/")[0], source.file):
        return None
    passage = (
        _find_missing_file_passage(path, reference, source)
        if "/" in path or path.endswith(_DOCUMENT_SUFFIXES)
        else None
    )
    if not passage or passage.markup != Markup.PROSE:
        return None
    return _describe_missing_file(
        reference, Message("`@{path}` names a file that does not exist", path=path), passage, source
    )


def _check_bundled_file(reference: Reference, source: Source) -> Fault | None:
    """Check an unlinked path in a skill's `scripts`, `references` or `assets` directory."""
    before = _PATH_BEFORE.search(source.text.get_preceding_text(reference).rpartition(" ")[2])
    if not before:
        return None
    path = f"{before['start']}/{reference.target}"
    passage = _find_missing_file_passage(path, reference, source)
    if not passage or passage.before.endswith(f"]({before['start']}"):
        return None
    # Many projects have an `assets` directory of their own, and a skill may use the files of another skill.
    is_project_asset = before["start"].endswith("assets") and not source.file.directory.get_child("assets").exists
    if is_project_asset or source.project.list_paths_ending_in(path) or is_outside_project(passage, source):
        return None
    cause = Message("`{path}` is neither in the skill's directory nor in the repository", path=path)
    return Fault(
        "file", cause, passage.line, written=path, advice=Message("Add the file to the skill, or remove the reference.")
    )


def _check_script(reference: Reference, source: Source) -> Fault | None:
    name = reference.target
    # Yarn and Bun run an installed program or a file if there is no script of that name.
    runs_anything = source.text.get_preceding_text(reference).endswith(("yarn ", "bun "))
    if runs_anything and ":" not in name and not _CONVENTIONAL_NAME.fullmatch(name):
        return None
    passage = None if source.project.has_script_near(name, source.file) else _find_command_passage(reference, source)
    if not passage or (known := source.project.scripts) is None or name in known:
        return None
    cause = Message("no package.json defines the script `{name}`", name=name)
    return Fault("script", cause, passage.line, written=name, advice=_format_command_advice("script", name, known))


def _check_target(reference: Reference, source: Source) -> Fault | None:
    name = reference.target
    starts_command = source.text.get_preceding_text(reference).rstrip(" \t").endswith(("`", "\n", "$", "&&", ";"))
    if not starts_command or "." in name or source.project.has_target_near(name, source.file):
        return None
    passage = _find_command_passage(reference, source)
    if not passage or (known := source.project.targets) is None or name in known:
        return None
    cause = Message("no Makefile defines the target `{name}`", name=name)
    return Fault("target", cause, passage.line, written=name, advice=_format_command_advice("target", name, known))


_FILE_CHECKERS: _Checkers = {
    ReferenceSyntax.LINK: _check_link,
    ReferenceSyntax.MENTION: _check_mention,
    ReferenceSyntax.BUNDLED: _check_bundled_file,
}
_COMMAND_CHECKERS: _Checkers = {ReferenceSyntax.SCRIPT: _check_script, ReferenceSyntax.TARGET: _check_target}


def _find_missing_file_passage(path: str, reference: Reference, source: Source) -> ReferenceContext | None:
    """Return the passage around `reference` if it requests a file that is certainly missing, or None."""
    bases = source.list_base_directories(reference.form)
    if bases[0].join(path).exists:
        return None
    passage = source.file.tree.memoize(_find_request_passage)(path, reference, source.text)
    return passage if passage and source.project.lacks_file(path, bases) else None


def _find_request_passage(path: str, reference: Reference, text: MarkdownText) -> ReferenceContext | None:
    """Return the passage around `reference`, or None if it is a placeholder or an example."""
    if not _PATH.fullmatch(path) or PLACEHOLDER.search(path):
        return None
    passage = text.get_context(reference)
    is_sample = passage.markup in (Markup.TEXT_BLOCK, Markup.OTHER_BLOCK)
    return None if is_sample or is_optional_or_example(passage) else passage


def _describe_missing_file(reference: Reference, cause: str, passage: ReferenceContext, source: Source) -> Fault:
    fix = Message("Add the file, correct the path, or remove the reference.")
    moved = source.project.list_paths_ending_in(reference.target)
    if len(moved) == 1:
        file, base = source.project.root.get_descendant(moved[0]), source.list_base_directories(reference.form)[0]
        fix = Message("Use `{path}`, if that is the file that you mean.", path=public(file.get_path_from(base)))
    return Fault("file", cause, passage.line, written=reference.target, advice=fix)


def _find_command_passage(reference: Reference, source: Source) -> ReferenceContext | None:
    """Return the passage around `reference` if it tells the agent to run it in this repository, or None."""
    name = reference.target
    # Skills are shared between projects, so in a skill a usual name such as `lint` is only an example.
    is_example = (source.kind == Kind.SKILL and _CONVENTIONAL_NAME.fullmatch(name)) or PLACEHOLDER.fullmatch(name)
    if is_example or not name[-1].isalnum():
        return None
    passage = source.text.get_context(reference)
    if passage.markup not in (Markup.CODE_SPAN, Markup.SHELL_BLOCK) or passage.before.lstrip().startswith("#"):
        return None
    return None if is_optional_or_example(passage) or is_outside_project(passage, source) else passage


def _format_command_advice(noun: str, name: str, known: frozenset[str]) -> str:
    suggestion = find_closest_match(name, sorted(known)[:_MAX_SUGGESTIONS])
    example = Message(", such as `{guess}`", guess=suggestion) if suggestion else Message("")
    return Message("Add the {noun}, or name one that exists{example}.", noun=public(noun), example=example)
