"""Why an entry of a config's `instructions` or `skills` finds nothing, and which path would work."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress

from opencode_report.enums import Kind
from opencode_report.errors import UnreadableError
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog, describe_missing_local_file
from opencode_report.loaders.opencode.config import ConfigEntry
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.messages import Message, public
from opencode_report.parsers.codes import EntryCode
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.text_format import truncate_text
from opencode_report.vfs.gitignore import is_gitignored
from opencode_report.vfs.tree import OUTSIDE, Node

Find = Callable[[ConfigEntry], list[Node]]  # What OpenCode finds for an entry.
_LONGEST_PATH = 200
_ENDS_LIKE_A_PATH = compile_lazily(r"(?:\.[a-z]{1,8}|[*/}])$")
_FILE_REFERENCE = compile_lazily(r"\{file:([^{}]+)\}")
_SKILL_TAIL = compile_lazily(r"(?:/\*\*?){0,2}(?:/SKILL\.md)?/?$")


def check_entry(entry: ConfigEntry, found: list[Node], find: Find, start: LaunchContext, log: FaultLog) -> None:
    """Log a fault if `found`, the matches of `entry`, is empty or leads out of the repository."""
    is_outside = any(node.kind == OUTSIDE for node in found)
    if found and not is_outside:
        return
    is_partly_found = any(node.kind != OUTSIDE for node in found)
    if not is_partly_found and (fault := _find_working_path(entry, find, start)):
        effect = LoadOutcome.NO_MATCH
    elif is_outside:
        effect = LoadOutcome.OUTSIDE
        fault = entry.build_fault("entry:outside", EntryCode.OUTSIDE, Message("leaves the repository"))
    elif _is_prose(entry.value):
        effect = LoadOutcome.NO_MATCH
        cause = Message(
            "an entry of `{key}` is a piece of text, but OpenCode takes every entry for a path", key=public(entry.key)
        )
        fault = _create_no_match_fault(entry, cause, "entry:prose")
    elif _is_local_file(entry):
        effect = LoadOutcome.LOCAL_FILE
        fault = describe_missing_local_file(_describe_entry(entry), entry.line)
    else:
        effect, fault = LoadOutcome.NO_MATCH, _describe_missing_path(entry, start)
    log.add(effect, entry.config.node, Kind.CONFIG, fault)


def _find_working_path(entry: ConfigEntry, find: Find, start: LaunchContext) -> Fault | None:
    for path, reason in _iter_candidate_paths(entry, start):
        with suppress(UnreadableError):
            found = find(entry._replace(value=path)) if path not in ("", entry.value) else []
            if found and all(node.kind != OUTSIDE for node in found):
                cause = Message("{problem}, because {why}", problem=_describe_no_match(entry), why=public(reason))
                return _create_no_match_fault(entry, cause, "entry:wrong-path")._replace(
                    written=entry.raw_value, replacement=path
                )
    return None


def _iter_candidate_paths(entry: ConfigEntry, start: LaunchContext) -> Iterator[tuple[str, str]]:
    """Yield each path that may be intended, with the reason why `entry` fails as written."""
    written = entry.raw_value
    if reference := _FILE_REFERENCE.fullmatch(written):
        yield _rebase_on_config(entry, reference[1], start), "`{file:}` inserts the file's text where a path belongs"
    if "{env:" in written or "{file:" in written or len(written) > _LONGEST_PATH:
        return  # A suggestion must never hold the value of a variable.
    base_label = "in the project" if _is_personal(entry, start) else "where OpenCode starts"
    from_config = _rebase_on_config(entry, written, start)
    wrong_base = f"paths start {base_label}, not in the config's directory"
    if not written.startswith(("/", "~")):
        yield from_config, wrong_base
    yield written.lstrip("/"), "a leading slash means the root of the file system"
    yield written.replace("\\", "/"), "a backslash does not separate directories"
    for path in (written, from_config):
        if entry.key == "skills":
            yield _SKILL_TAIL.sub("", path), "an entry must name a directory, not a file or a pattern"
        else:
            yield f"{path.rstrip('/')}/*.md", "an entry must match files, not a directory"


def _rebase_on_config(entry: ConfigEntry, path: str, start: LaunchContext) -> str:
    """Return `path`, which is relative to the config's directory, relative to where OpenCode looks."""
    directory = entry.config.node.directory
    if start.home and _is_personal(entry, start):
        prefix = "~/" + directory.get_path_from(start.home)
    else:
        prefix = "." if directory is _get_project_directory(entry) else directory.name
    return posixpath.normpath(posixpath.join(prefix, path))


def _is_personal(entry: ConfigEntry, start: LaunchContext) -> bool:
    return _get_project_directory(entry) not in start.project_chain


def _get_project_directory(entry: ConfigEntry) -> Node:
    """Return the directory that the config of `entry` applies to."""
    directory = entry.config.node.directory
    return directory.directory if directory.name == ".opencode" else directory


def _describe_missing_path(entry: ConfigEntry, start: LaunchContext) -> Fault:
    project = _get_project_directory(entry)
    if entry.key == "skills" and project in start.project_chain[1:] and project.join(entry.value).exists:
        cause = Message(
            "{problem} when OpenCode starts in `{directory}`, because paths start there",
            problem=_describe_no_match(entry),
            directory=public(start.directory.display_path),
        )
        return _create_no_match_fault(entry, cause, "entry:start-directory")
    return _create_no_match_fault(entry, _describe_no_match(entry), "entry:missing")._replace(written=entry.raw_value)


def _is_local_file(entry: ConfigEntry) -> bool:
    """Return whether `entry` names a git-ignored path, in a config that is not git-ignored."""
    is_ignored = is_gitignored(_get_project_directory(entry).join(entry.value), is_directory=entry.key == "skills")
    return is_ignored and not is_gitignored(entry.config.node, is_directory=False)


def _is_prose(value: str) -> bool:
    if len(value) > _LONGEST_PATH or "\n" in value:
        return True
    if len(value.split()) > 4:
        return not ("/" in value.split()[0] and _ENDS_LIKE_A_PATH.search(value))
    has_words = " " in value or not value.isascii()
    return has_words and "/" not in value and not _ENDS_LIKE_A_PATH.search(value)


def _create_no_match_fault(entry: ConfigEntry, cause: Message, variant: str) -> Fault:
    return Fault(f"{entry.key}:{EntryCode.NO_MATCH}", cause, entry.line, variant)


def _describe_no_match(entry: ConfigEntry) -> Message:
    noun = public("directory" if entry.key == "skills" else "file")
    return Message("{entry} matches no {noun}", entry=_describe_entry(entry), noun=noun)


def _describe_entry(entry: ConfigEntry) -> Message:
    return Message("`{value}` in `{key}`", value=truncate_text(entry.raw_value, _LONGEST_PATH), key=public(entry.key))
