"""What Claude Code loads."""

from __future__ import annotations

import posixpath

from opencode_report import limits
from opencode_report.enums import Kind, Tool
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.faults import Fault
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.loaders.other_tools.claude_markdown import find_imports, read_memory
from opencode_report.loaders.other_tools.load_result import FileOutcome, ToolLoadResult, is_file
from opencode_report.messages import Message
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import FILE, Node

RELEASE = "2.1.358"
MARKER_PATHS = ("CLAUDE.md", "CLAUDE.local.md", ".claude")

_SHARED_FILES = ("CLAUDE.md", ".claude/CLAUDE.md")
_LOCAL_FILE = "CLAUDE.local.md"
_FALLBACK_FILES = ("AGENTS.md", ".claude/AGENTS.md")
_MAX_IMPORT_DEPTH = 4
_MAX_SKILL_BYTES = 1024 * 1024
_RESERVED_NAME = compile_lazily(r"claude-api|(?i:synced|anthropic-skills(?::.*)?)")
_TEXT_EXTENSIONS = frozenset(
    """adoc asciidoc astro bash bat c cc cfg cjs clj cljc cljs cmake cmd conf config cpp cs css csv cts cxx dart diff
    edn ejs elm env erb erl ex exs f f90 f95 fish for go gql gradle graphql h hbs hpp hrl hs htm html hxx ini jade java
    js json jsx kt kts latex less lhs lock log lua make makefile md mjs ml mli mts org patch php pl pm properties proto
    ps1 pug py pyi pyw r rake rb rs rst sass sbt scala scss sh sql svelte swift tex text toml ts tsx txt vue xml yaml
    yml zsh""".split()  # noqa: SIM905
)
_SCOPED = Message("its `paths` key limits it to certain files")
_OUTSIDE_START = Message("it is outside the directory that Claude Code starts in")
_NOT_TEXT = Message("Claude Code does not treat files with this extension as text")
_NESTED = Fault("depth", Message("it is not exactly one directory below `.claude/skills`"), variant="depth:claude")
_RESERVED = Fault("reserved", Message("Claude Code reserves that name"))
_TOO_LARGE = Fault("size", Message("it is larger than 1 MiB"), variant="size:skill")


def load_claude(start: LaunchContext) -> ToolLoadResult:
    result = ToolLoadResult(Tool.CLAUDE, start)
    _InstructionLoader(result).load()
    _load_skills(result)
    return result


class _InstructionLoader:
    """Loads instruction files. Claude Code visits each file once, so the first path to it decides its outcome."""

    def __init__(self, result: ToolLoadResult) -> None:
        self.result, self.start = result, result.start
        self._visited: set[Node] = set()
        self._import_count = 0

    def load(self) -> None:
        directories = self.start.directories[::-1]
        own_files = (
            directory.join(name) for directory in self.start.directories for name in (*_SHARED_FILES, _LOCAL_FILE)
        )
        override = next((file for file in own_files if is_file(file) and not _is_blank(file)), None)
        for directory in directories:
            for name in _SHARED_FILES if override else _FALLBACK_FILES + _SHARED_FILES:
                self._visit(directory.join(name))
            self._visit_rules(directory.join(".claude/rules"))
            self._visit(directory.get_child(_LOCAL_FILE))
        if override:
            self._record_shadowed(
                [directory.join(name) for directory in directories for name in _FALLBACK_FILES], override
            )

    def _record_shadowed(self, fallbacks: list[Node], override: Node) -> None:
        outcome = FileOutcome.REPLACED if override.kind == FILE else FileOutcome.UNKNOWN
        for file in fallbacks:
            if is_file(file) and file.real not in self._visited:
                self.result.add_hidden_instruction(file, override, outcome)

    def _visit_rules(self, root: Node) -> None:
        for file in self.result.find_files(Kind.INSTRUCTION, root, lambda name: name.endswith(".md"), lambda *_: True):
            if file.real is not file and not file.real.is_within(self.start.directory):
                self.result.add_instruction(file, FileOutcome.DROPPED, _OUTSIDE_START)
            elif not _has_text_extension(file.real):
                self.result.add_instruction(file, FileOutcome.DROPPED, _NOT_TEXT)
            else:
                self._visit(file, is_from_rule=True)

    def _visit(self, file: Node, depth: int = 0, is_from_rule: bool = False) -> None:
        if file.real in self._visited or self.result.read(Kind.INSTRUCTION, file) is None:
            return
        self._visited.add(file.real)
        try:
            memory = read_memory(file)
            if memory.is_blank:
                self.result.add_instruction(
                    file, FileOutcome.BLANK, Message("it has no text besides comments and front matter")
                )
            elif is_from_rule and memory.is_scoped:
                self.result.add_instruction(file, FileOutcome.ON_DEMAND, _SCOPED)
            else:
                self.result.add_instruction(file, FileOutcome.SENT)
            if depth < _MAX_IMPORT_DEPTH:
                for path in find_imports(file):
                    self._visit_import(file.real.directory.join(path), depth + 1, is_from_rule)
        except UnreadableError as error:
            self.result.add_unreadable(Kind.INSTRUCTION, file, error)

    def _visit_import(self, target: Node, depth: int, is_from_rule: bool) -> None:
        if target.kind != FILE or target.real in self._visited:
            return
        self._import_count += 1
        if self._import_count > limits.IMPORTED_FILES:
            raise UnreadableError(
                f"its imports go past the limit of {limits.IMPORTED_FILES:,} files", ReadFailure.IMPORT_COUNT
            )
        if not (target.is_within(self.start.directory) and target.real.is_within(self.start.directory)):
            self.result.add_instruction(target, FileOutcome.DROPPED, _OUTSIDE_START)
        elif not _has_text_extension(target):
            self.result.add_instruction(target, FileOutcome.DROPPED, _NOT_TEXT)
        else:
            self._visit(target, depth, is_from_rule)


def _is_blank(file: Node) -> bool:
    """Return True if `file` has no text besides comments and front matter, and False if it is unreadable."""
    try:
        return read_content(file) is not None and read_memory(file).is_blank
    except UnreadableError:
        return False


def _has_text_extension(file: Node) -> bool:
    extension = posixpath.splitext(file.name)[1].lower()
    return not extension or extension[1:] in _TEXT_EXTENSIONS


def _load_skills(result: ToolLoadResult) -> None:
    listed: dict[str, Node] = {}
    visited: set[Node] = set()
    for directory in result.start.project_chain:
        root = directory.join(".claude/skills")
        for file in sorted(
            result.find_files(Kind.SKILL, root, SKILL_FILE.__eq__, _may_contain_skill), key=_get_sort_key
        ):
            if file.directory.parent is not root:
                result.add_invalid(Kind.SKILL, file, _NESTED)
            elif file.real not in visited:
                visited.add(file.real)
                _load_skill(result, file, listed)


def _may_contain_skill(directory: Node, depth: int) -> bool:
    """Return True to search `directory`. Claude Code stops at depth 1; deeper skills are found to report them."""
    return depth == 1 or (directory.name[0] != "." and not is_file(directory.directory.get_child(SKILL_FILE)))


def _get_sort_key(file: Node) -> str:
    """Return a key that mimics JavaScript's locale order: case-insensitive, with `_` before `-`."""
    return file.directory.name.lower().replace("_", " ")


def _load_skill(result: ToolLoadResult, file: Node, listed: dict[str, Node]) -> None:
    name, data = file.directory.name, result.read(Kind.SKILL, file)
    if data is None:
        return
    try:
        memory = read_memory(file)
    except UnreadableError as error:
        result.add_unreadable(Kind.SKILL, file, error)
        return
    if _RESERVED_NAME.fullmatch(name):
        result.add_invalid(Kind.SKILL, file, _RESERVED)
    elif len(data) > _MAX_SKILL_BYTES:
        result.add_invalid(Kind.SKILL, file, _TOO_LARGE)
    elif memory.is_manual:
        result.add_skill(name, file, FileOutcome.ON_DEMAND, Message("it sets `disable-model-invocation`"))
    elif memory.is_scoped:
        result.add_skill(name, file, FileOutcome.ON_DEMAND, _SCOPED)
    elif name in listed:
        result.add_shadowed_skill(name, file, listed[name])
    else:
        listed[name] = file
        result.add_skill(name, file, FileOutcome.SENT)
