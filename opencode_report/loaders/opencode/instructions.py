"""Instruction files: those in the prompt from the start, and those added when the agent reads a file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from opencode_report.enums import Kind
from opencode_report.errors import UnreadableError
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog, read_content
from opencode_report.loaders.opencode.config import Config, ConfigEntry
from opencode_report.loaders.opencode.launch_context import NO_CLAUDE, NO_CLAUDE_PROMPT, LaunchContext
from opencode_report.loaders.opencode.names import BOUNDARIES, INSTRUCTION_NAMES
from opencode_report.loaders.opencode.unmatched_entries import check_entry
from opencode_report.messages import Message, public
from opencode_report.parsers.codes import EntryCode
from opencode_report.vfs.search import find_glob_matches
from opencode_report.vfs.tree import DIRECTORY, FILE, OUTSIDE, Node, is_absolute

AGENTS, CLAUDE, CONTEXT = INSTRUCTION_NAMES
FILESYSTEM_ROOT = BOUNDARIES[1]


class SearchOptions(NamedTuple):
    """The options of the proposed configurable search. With neither set, the search is OpenCode's own."""

    boundary: str | None = None
    file_types: tuple[str, ...] | None = None

    def with_config_defaults(self, configs: list[Config]) -> SearchOptions:
        """Return these options, with each unset one taken from `configs`."""
        configured = {key: value for config in configs for key, value in config.get_section("instructions").items()}
        types = configured.get("fileTypes")
        valid = [name for name in types if name in INSTRUCTION_NAMES] if isinstance(types, list) else []
        return SearchOptions(self.boundary or configured.get("searchBoundary"), self.file_types or tuple(valid) or None)


@dataclass(frozen=True)
class InstructionStrategy:
    """The functions with which one version finds instruction files. `V1` and `V2` below are its two instances."""

    get_names: Callable[[LaunchContext, SearchOptions], Sequence[str]]  # The file names that it looks for.
    find_global: Callable[[LaunchContext], list[Node]]  # The files in the home directory.
    find_by_name: Callable[[LaunchContext, SearchOptions], list[Node]]  # In the start directory and its parents.
    find_in_directory: Callable[[LaunchContext, SearchOptions, Node], list[Node]]  # Added by a read there.
    list_entries: Callable[[LaunchContext, list[Config]], list[ConfigEntry]]  # The effective `instructions` entries.
    match_rooted: Callable[[Node, str], list[Node]]  # Matches an entry that starts with `~/` or `/`.
    match_relative: Callable[[Node, str], list[Node]]  # Matches any other. OpenCode fails on a matched directory.
    sort_matches: Callable[[list[Node]], list[Node]]  # Orders one entry's matches, which come nearest first.
    filter_sent: Callable[[list[Node]], list[Node]]  # Keeps the files that enter the prompt.
    find_on_read: Callable[[LaunchContext, SearchOptions, Node, list[Node]], list[Node]]  # Added by reading a file.
    list_bases: Callable[[LaunchContext], list[Node]]  # The directories in which a relative entry is tried.

    def resolve_entries(self, start: LaunchContext, configs: list[Config], log: FaultLog) -> dict[Node, ConfigEntry]:
        """Map each file that the configs' `instructions` match to the first entry that matches it."""
        files: dict[Node, ConfigEntry] = {}
        for entry in self.list_entries(start, configs):
            if entry.check_resolvable(log):
                try:
                    matches = self._match_entry(entry, start)
                except UnreadableError as error:
                    code = EntryCode.NOT_FOLLOWED.format(code=error.code)
                    problem = Message("was not followed: {cause}", cause=public(error))
                    fault = entry.build_fault("entry:too-broad", code, problem)
                    fault = fault._replace(read_failure=EntryCode.UNREADABLE.format(code=code))
                    log.add(LoadOutcome.UNREADABLE, entry.config.node, Kind.CONFIG, fault)
                    continue
                if link := next((match for match in matches if match.kind == DIRECTORY), None):
                    log.add(LoadOutcome.BLOCKS, entry.config.node, Kind.CONFIG, _describe_directory_link(entry, link))
                check_entry(entry, matches, lambda other: self._match_entry(other, start), start, log)
                for file in self.sort_matches([match for match in matches if match.kind == FILE]):
                    files.setdefault(file, entry)
        return files

    def _match_entry(self, entry: ConfigEntry, start: LaunchContext) -> list[Node]:
        base, pattern = start.split_base(entry.value, entry.config.node, start.directory)
        if base.kind == OUTSIDE:
            return [base]
        if pattern != entry.value or is_absolute(pattern):
            return self.match_rooted(base, pattern)
        directories = self.list_bases(start) if start.has_project_config else [start.config_directory]
        return [match for directory in directories if directory for match in self.match_relative(directory, pattern)]


def _describe_directory_link(entry: ConfigEntry, link: Node) -> Fault:
    problem = Message(
        "matches `{path}`, a symlink to a directory, on which every request fails", path=public(link.display_path)
    )
    return entry.build_fault("entry:directory-link", EntryCode.DIRECTORY_LINK, problem)


def _get_names_v1(start: LaunchContext, search: SearchOptions) -> Sequence[str]:
    names = search.file_types or INSTRUCTION_NAMES
    return [name for name in names if name != CLAUDE] if _is_claude_disabled(start) else names


def _is_claude_disabled(start: LaunchContext) -> bool:
    return start.has_strict_flag(NO_CLAUDE, NO_CLAUDE_PROMPT)


def _find_named(directories: list[Node], names: Iterable[str], search: SearchOptions) -> list[Node]:
    """Return every file with the first of `names` that exists, or with any of them if `search.file_types` is set."""
    files = []
    for name in names:
        files += [file for directory in directories if (file := directory.get_child(name)).exists]
        if files and not search.file_types:
            break
    return files


def _find_global_v1(start: LaunchContext) -> list[Node]:
    claude = None if _is_claude_disabled(start) else start.get_home_child(".claude")
    files = [
        directory.get_child(name)
        for directory, name in ((start.config_directory, AGENTS), (claude, CLAUDE))
        if directory
    ]
    return [file for file in files if file.exists][:1]


def _find_by_name_v1(start: LaunchContext, search: SearchOptions) -> list[Node]:
    directories = start.directories if search.boundary == FILESYSTEM_ROOT else start.project_chain
    return _find_named(directories, _get_names_v1(start, search), search) if start.has_project_config else []


def _find_in_directory_v1(start: LaunchContext, search: SearchOptions, directory: Node) -> list[Node]:
    return _find_named([directory], _get_names_v1(start, search), search)


def _list_entries_v1(start: LaunchContext, configs: list[Config]) -> list[ConfigEntry]:
    """Concatenate the `instructions` of `configs`. Among the global configs, only the last list counts."""
    with_list = [config for config in configs if "instructions" in config.data]
    replaced = [config for config in with_list if config.node.parent is start.global_directory][:-1]
    return [entry for config in with_list if config not in replaced for entry in config.list_entries("instructions")]


def _match_rooted_v1(base: Node, pattern: str) -> list[Node]:
    """Return the matches of `pattern` under `base`. Only its last component is a glob, which skips hidden files."""
    path, slash, name = pattern.rpartition("/")
    directory = base.join(path + slash or ".")
    matches = [directory] if directory.kind == OUTSIDE else find_glob_matches(directory, name)
    return [match for match in matches if match is directory or name[:1] == "." or match.name[0] != "."]


def _filter_sent_v1(files: list[Node]) -> list[Node]:
    return [file for file in dict.fromkeys(files) if file.kind != DIRECTORY and not is_empty(file)]


def _find_on_read_v1(start: LaunchContext, search: SearchOptions, file: Node, discovered: list[Node]) -> list[Node]:
    # V1 compares the paths as text, so `api-client` counts as lying within `api`.
    below = [
        f for f in file.list_ancestors()[1:] if f.path.startswith(start.directory.path) and f is not start.directory
    ]
    matches = [matches for directory in below for matches in _find_in_directory_v1(start, search, directory)]
    return _filter_sent_v1([node for node in matches if node is not file and node not in discovered])


def _find_global_v2(start: LaunchContext) -> list[Node]:
    return _find_agents_md([start.config_directory] if start.config_directory else [])


def _find_by_name_v2(start: LaunchContext, search: SearchOptions) -> list[Node]:
    in_home = [f for f in start.directories if start.home_path and f"{f.identity}/".startswith(f"{start.home_path}/")]
    directories = in_home or _list_bases_v2(start)
    return _find_agents_md(directories) if start.has_project_config else []


def _list_bases_v2(start: LaunchContext) -> list[Node]:
    return start.project_chain if start.git_root else [start.directory]


def _find_agents_md(directories: list[Node]) -> list[Node]:
    return [file for directory in directories if (file := directory.get_child(AGENTS)).kind in (FILE, OUTSIDE)]


def _filter_sent_v2(files: list[Node]) -> list[Node]:
    first = {file.identity: file for file in reversed(files)}
    return [file for file in dict.fromkeys(files) if first[file.identity] is file]


def _find_on_read_v2(start: LaunchContext, search: SearchOptions, file: Node, discovered: list[Node]) -> list[Node]:
    directories = file.real.list_ancestors()[1:]
    if _list_bases_v2(start)[-1].real not in directories:
        return []
    matches = _find_agents_md([directory for directory in directories if directory not in start.directories])
    return _filter_sent_v2(
        [node for node in matches if node.real is not file.real and node.real.directory not in start.directories]
    )


def is_empty(file: Node) -> bool:
    return read_content(file) in (b"", b"\xef\xbb\xbf")


V1 = InstructionStrategy(
    get_names=_get_names_v1,
    find_global=_find_global_v1,
    find_by_name=_find_by_name_v1,
    find_in_directory=_find_in_directory_v1,
    list_entries=_list_entries_v1,
    match_rooted=_match_rooted_v1,
    match_relative=find_glob_matches,
    sort_matches=list,
    filter_sent=_filter_sent_v1,
    find_on_read=_find_on_read_v1,
    list_bases=lambda start: start.project_chain,
)
V2 = InstructionStrategy(
    get_names=lambda start, search: [AGENTS],
    find_global=_find_global_v2,
    find_by_name=_find_by_name_v2,
    find_in_directory=lambda start, search, directory: _find_agents_md([directory]),
    list_entries=lambda start, configs: [entry for config in configs for entry in config.list_entries("instructions")],
    match_rooted=partial(find_glob_matches, with_directory_links=True),
    match_relative=partial(find_glob_matches, with_directory_links=True),
    sort_matches=lambda files: sorted(files, key=lambda file: file.path),
    filter_sent=_filter_sent_v2,
    find_on_read=_find_on_read_v2,
    list_bases=_list_bases_v2,
)
