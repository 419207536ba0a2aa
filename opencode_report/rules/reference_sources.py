"""The texts that can hold references, and the wording that makes a reference doubtful."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple, TypeVar

from opencode_report import limits
from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.analysis.result import Analysis
from opencode_report.enums import Kind
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import create_unreadable_fault, read_markdown
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.parsers.references import MarkdownText, ReferenceContext, ReferenceSyntax
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

T = TypeVar("T")
PLACEHOLDER = compile_lazily(
    r"(?i)path/to|\.\.\.|\b(?:foo|bar|baz|xx+|nn+|yyyy|your|my|some)\b|(?<![\w-])(?:name|file|filename)(?![\w-])"
)
# Words that make a reference an example, a prohibition, something optional, or something yet to be made.
_EXAMPLE = compile_lazily(r"(?i)\b(?:e\.g|examples?|such as|like|whether|if (?:there|present|available))\b")
_NOT_A_REQUEST = compile_lazily(
    r"(?i)\b(?:no|not|never|don't|instead of|if|adds?|creat\w+|writ\w+|sav\w+|generat\w+|outputs?|removed|deleted)\b"
)
CONDITION = r"(?i)\b(?:if|when|where)\b.{0,25}\b(?:available|present|exists?|defined|applicable|configured)\b"
_OPTIONAL = compile_lazily(
    CONDITION
    + r"|\b(?:equivalent|similar|optional|would|removed|no longer|not exist)\b|--if-present|--prefix|\s-[Cf]\s"
)
_CHANGE_OF_DIRECTORY = compile_lazily(r"(?<![\w-])cd +([^\s`;&]+)")
_OTHER_REPOSITORY = compile_lazily(r"\b(?:from|in|inside) (?:the|a|your) \S+ (?:checkout|clone)\b")


class Source(NamedTuple):
    """A text that the agent follows."""

    file: Node
    kind: Kind
    text: MarkdownText
    project: ProjectFiles
    inline: Definition | None = None  # the command, if `file` is a config that holds its template

    @property
    def path(self) -> str:
        """The real path of `file`, relative to the repository's root."""
        return self.file.real.get_path_from(self.project.root)

    def list_base_directories(self, form: ReferenceSyntax) -> list[Node]:
        """Return the directories that a path may be relative to.

        OpenCode resolves a command's `@path` from the root.
        """
        if self.kind == Kind.COMMAND and form == ReferenceSyntax.MENTION:
            return [self.project.root]
        return self.project.directories_around(self.file)

    def create_fault(self, fault: Fault, effect: LoadOutcome = LoadOutcome.DEAD_REFERENCE) -> Fault:
        if self.inline:
            fault = fault._replace(line=self.inline.get_line("template"), entry=self.inline.path_name)
        return fault.locate(effect, self.file, self.kind)

    def memoize(self, compute: Callable[[], T], stage: Hashable) -> T:
        """Return `compute()`, cached for this text and `stage` until an edit changes a path that it reads."""
        return self.file.tree.stages.memoize((stage, self.file.path, self.kind, self.text), compute)


def list_sources(repo: Analysis) -> list[Source]:
    """Return the instructions, skills, commands and agent files that load from the repository itself."""
    return repo.memoize(_collect_sources)


def _collect_sources(repo: Analysis) -> list[Source]:
    return list(_iter_sources(repo))


def _iter_sources(repo: Analysis) -> Iterator[Source]:
    if not (project := repo.loaded.project):
        return
    for file, _setup in repo.loaded.instructions:
        if project.contains(file.real):
            yield Source(
                file, Kind.SKILL if file.name == SKILL_FILE else Kind.INSTRUCTION, read_markdown(file), project
            )
    for definition in repo.loaded.definitions:
        file, kind = definition.node, definition.kind
        if not definition.is_loaded or not project.contains(file.real):
            continue
        if not definition.config:
            yield Source(file, kind, read_markdown(file), project)
        elif template := definition.get_string("template"):
            yield Source(file, kind, file.tree.memoize(MarkdownText)(template.encode()), project, definition)


def iter_reference_limit_faults(repo: Analysis) -> Iterator[Fault]:
    """Yield a fault for each text with more references than the rules check."""
    for source in list_sources(repo):
        if source.text.has_too_many_references():
            cause = f"it has more than the limit of {limits.REFERENCES:,} references of one form"
            error = UnreadableError(cause, ReadFailure.MARKDOWN_REFERENCES)
            yield create_unreadable_fault(source.file, source.kind, error)


def is_example(passage: ReferenceContext) -> bool:
    return bool(_EXAMPLE.search(re.split(r"(?<!e\.g)[.!?] ", passage.before)[-1]))


def is_optional_or_example(passage: ReferenceContext) -> bool:
    clause = re.split(r"[,;:] |(?<!e\.g)[.!?] ", passage.before)[-1]
    return is_example(passage) or bool(_NOT_A_REQUEST.search(clause) or _OPTIONAL.search(passage.after))


def is_outside_project(passage: ReferenceContext, source: Source) -> bool:
    """Return whether the text before the reference changes to a directory that the repository does not have."""
    text = passage.lines_above + passage.before
    is_elsewhere = any(
        not source.project.has_directory(path, source.file) for path in _CHANGE_OF_DIRECTORY.findall(text)
    )
    return is_elsewhere or bool(_OTHER_REPOSITORY.search(text))
