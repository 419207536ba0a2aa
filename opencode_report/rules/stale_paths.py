"""Paths in loaded text that name a file or directory which has been deleted or moved.

Most missing paths are examples or outputs, so one is reported only on evidence: from git, or else from the tree.
"""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from operator import itemgetter

from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Kind, RuleFamily, Severity
from opencode_report.faults import Fault
from opencode_report.messages import Message, public
from opencode_report.parsers.references import Markup
from opencode_report.rules.builders import report_reference
from opencode_report.rules.dead_references import list_missing_files
from opencode_report.rules.missing_paths import CODE_FILE, FILE_SUFFIX, MissingPath, is_bare_name, list_missing_paths
from opencode_report.rules.moved_paths import TracedRemoval, find_removed_paths, replace_moved_path, trace_removals
from opencode_report.rules.path_wording import Wording, classify_mentions, is_expected, list_literal_paths
from opencode_report.rules.reference_sources import Source, is_example, is_optional_or_example, list_sources
from opencode_report.rules.rule import rule
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import iter_path_prefixes

ORDER = 720
_ROUTING = {"broker/core/dispatch.py": "", "broker/main.py": ""}
# A hidden directory that holds no tool's configuration holds a workflow's state.
_STATE_DIRECTORY = compile_lazily(r"\.(?!github/|opencode/|claude/|agents?/|codex/|cursor/|gemini/)\w[^/]*/")
_TOOL_DIRECTORY = compile_lazily(r"\.\w+/(?:(?:skill|agent|command)s?/?)?")  # Any project may have one.
_NON_ASCII_LETTER = compile_lazily(r"[^\W\x00-\x7f]")
_Key = tuple[Source, int, str]  # a text, a line of it, and a path as it is written there


@rule(
    id="stale-path",
    severity=Severity.WARNING,
    title="Instructions name a path that was deleted or moved",
    family=RuleFamily.COVERAGE,
    advice="Update the path, or remove the reference.",
    fires={"AGENTS.md": "Change routing in `broker/dispatch.py`.\n", **_ROUTING},
    quiet={"AGENTS.md": "Change routing in `broker/core/dispatch.py`.\n", **_ROUTING},
    fixers=[replace_moved_path],
)
def check_stale_path(repo: Analysis, _settings: Settings) -> Iterator[Diagnostic[Fault]]:
    """The text describes code that is gone, so the agent searches for it or creates it again. A path is reported if
    git shows its removal, or if the only file of that name is elsewhere in the same top-level directory. Documents and
    data that a workflow writes are not reported.
    """
    if not (project := repo.loaded.project):
        return
    sources = list_sources(repo)
    removed = find_removed_paths(project, sources)
    suspects = {
        (source, line, missing.written): missing
        for source in sources
        for missing, line in list_literal_paths(source)
        if missing.only_match or any(reading.path in removed for reading in missing.readings)
        if is_expected(missing, source)
        if source.kind == Kind.AGENT or all(fault.written != missing.written for fault in list_missing_files(source))
    }
    optional, outputs = _find_run_time_paths({missing.path for missing in suspects.values()}, sources)
    suspects = {key: missing for key, missing in suspects.items() if missing.path not in optional}
    removals = trace_removals(project, {key: (missing.written, missing.readings) for key, missing in suspects.items()})
    doubtful = _find_doubtful_mentions(project, suspects, removals)
    for key, missing in suspects.items():
        source, line, _ = key
        if key not in doubtful and _is_certain(missing, source, removals.get(key), missing.path in outputs):
            fault = source.create_fault(_build_fault(missing, removals.get(key), line))
            yield report_reference(fault, "{n} paths name something that was deleted or moved.")


def _find_run_time_paths(paths: set[str], sources: list[Source]) -> tuple[set[str], set[str]]:
    """Return those of `paths` that any text creates or tests for, and those that may be the output of a workflow.

    A path may be an output if any text writes or creates it, or a missing parent or child of it.
    """
    by_prefix = group_by(((prefix, path) for path in paths for prefix in iter_path_prefixes(path)), itemgetter(0))
    optional, outputs = set[str](), set[str]()
    for source in sources if paths else ():
        for missing in list_missing_paths(source):
            related = paths.intersection(iter_path_prefixes(missing.path))
            related.update(path for _, path in by_prefix.get(missing.path, ()))
            wordings = classify_mentions(missing, source) if related else set()
            if Wording.OPTIONAL in wordings:
                optional.add(missing.path)
            if wordings & {Wording.OPTIONAL, Wording.OUTPUT}:
                outputs |= related
    return optional, outputs


def _is_certain(missing: MissingPath, source: Source, removal: TracedRemoval | None, is_output: bool) -> bool:
    """Return True if the text is wrong, and `missing` is neither an example nor an output that is yet to be written."""
    passages = [source.text.get_context(mention) for mention in missing.mentions]
    if not removal:
        is_in_span = any(passage.markup == Markup.CODE_SPAN for passage in passages)  # A block may be sample output.
        is_optional = is_output or any(map(is_optional_or_example, passages))
        return is_in_span and not is_optional and not _has_unknown_sibling(missing, source)
    if removal.replacement:
        return True
    if all(map(is_example, passages)) or (_TOOL_DIRECTORY.fullmatch(missing.written) and not removal.destination):
        return False
    has_code = any(map(CODE_FILE.search, removal.files or [missing.path]))
    is_file = FILE_SUFFIX.search(missing.path) or any(reading.path in removal.files for reading in missing.readings)
    # Workflows write documents and data, but no code. Git drops a directory of outputs whenever it is emptied.
    is_described = source.kind == Kind.INSTRUCTION and not _STATE_DIRECTORY.match(missing.written)
    return has_code or (bool(is_file or is_described) and not is_output)


def _has_unknown_sibling(missing: MissingPath, source: Source) -> bool:
    """Return True if `source` names a file beside `missing` that exists nowhere, as a planned or sample layout does."""
    directory = posixpath.dirname(missing.path)
    siblings = (other for other in list_missing_paths(source) if posixpath.dirname(other.path) == directory)
    return not all(source.project.find_by_suffix(posixpath.basename(other.path)) for other in siblings)


def _find_doubtful_mentions(
    project: ProjectFiles, suspects: dict[_Key, MissingPath], removals: dict[_Key, TracedRemoval]
) -> set[_Key]:
    """Return the keys of `removals` whose text may mean another path, or may say that the path is gone.

    The wording decides neither for a path that has other meanings, nor for a language other than English. Git does:
    a line that is unchanged since before the removal was written about the old path.
    """
    doubtful, undecided = set[_Key](), {}
    for key, removal in removals.items():
        source, missing, text = key[0], suspects[key], key[0].text.decode()
        lines = {line.strip() for line in text.splitlines() if missing.written in line}
        matches = [] if is_bare_name(missing.written) else project.find_by_suffix(missing.path)
        is_ambiguous = bool(matches) or ("/" not in missing.path and not removal.replacement)
        if any(match.get_path_from(project.root).removesuffix(missing.path) in text for match in matches):
            doubtful.add(key)  # The path is relative to a directory that the text names.
        elif is_ambiguous or any(map(_NON_ASCII_LETTER.search, lines)):
            undecided[key] = (removal.commit, source.path), lines, is_ambiguous
    old_texts = project.history.read_before([file for file, _, _ in undecided.values()]) if project.history else {}
    for key, (file, lines, is_ambiguous) in undecided.items():
        if (old_texts[file] or is_ambiguous) and lines.difference(map(str.strip, old_texts[file].splitlines())):
            doubtful.add(key)
    return doubtful


def _build_fault(missing: MissingPath, removal: TracedRemoval | None, line: int) -> Fault:
    path, replacement = missing.written, removal.replacement if removal else None
    cause = Message("`{path}` does not exist, and only one file has that name", path=path)
    advice: str = Message("Use `{path}`, if that is the file that you mean.", path=public(missing.only_match or ""))
    if removal:
        cause = Message("`{path}` was {change}", path=path, change=removal.description)
        advice = advice if missing.only_match and not removal.destination else removal.advice
    return Fault("path", cause, line, written=path, replacement=replacement, advice=advice)
