"""Finding files below a node, by walking or by glob, within the limits."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator

from opencode_report import limits
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.patterns import expand_braces
from opencode_report.vfs.tree import DIRECTORY, FILE, LINK, OUTSIDE, Node, is_absolute

_MAGIC = compile_lazily(r"[*?\[\\]|[!@+]\(")
_REPEATED_GROUP = compile_lazily(r"[*+]\([^)]*[|*?(]")


def walk_files(
    root: Node,
    matches_name: Callable[[str], bool],
    should_enter: Callable[[Node, int], bool],
    cycles: list[Node] | None = None,
) -> list[Node]:
    """Return the files under `root` that satisfy `matches_name`, and the broken symlinks, sorted by path.

    Symlinks are followed, except those to an ancestor directory, which are appended to `cycles`.
    `should_enter` receives a directory and its depth.
    """
    matches: list[Node] = []
    seen: set[Node] = set()
    revisits = 0
    stack: list[tuple[Node, tuple[Node, ...]]] = [(root, (root.real,))]  # with resolved ancestors
    while stack:
        directory, ancestors = stack.pop()
        entries = directory.list_entries()
        revisits += len(entries) if directory.real in seen else 0
        _check_walk_limits(revisits, len(ancestors))
        seen.add(directory.real)
        for name, kind in entries.items():
            if kind == FILE:
                if matches_name(name):
                    matches.append(directory.get_child(name))
            elif name != ".git":
                node = directory.get_child(name)
                if node.kind == DIRECTORY:
                    if not should_enter(node, len(ancestors)):
                        continue
                    if node.real not in ancestors:
                        stack.append((node, (*ancestors, node.real)))
                    elif cycles is not None:
                        cycles.append(node)
                elif matches_name(name) or (kind == LINK and node.kind != FILE and "." not in name):
                    matches.append(node)
    return sorted(matches, key=lambda node: node.path)


def _check_walk_limits(revisits: int, depth: int) -> None:
    if revisits > limits.LINKED_REVISITS:
        raise UnreadableError(
            f"its symlinks repeat more than the limit of {limits.LINKED_REVISITS:,} paths", ReadFailure.LINKED_REVISITS
        )
    if depth > limits.DIRECTORY_DEPTH:
        raise UnreadableError(
            f"its directories nest deeper than the limit of {limits.DIRECTORY_DEPTH}", ReadFailure.DIRECTORY_DEPTH
        )


def find_glob_matches(directory: Node, pattern: str, with_directory_links: bool = False) -> list[Node]:
    """Return the files that match `pattern`, sorted by path, with a placeholder where it leaves the tree.

    `with_directory_links` also returns symlinks to directories, which OpenCode's glob library takes for files.
    """
    budget = iter(range(limits.GLOB_STEPS))

    def count_step(node: Node) -> Node:
        if next(budget, None) is None:
            raise UnreadableError(
                f"it searches more than the limit of {limits.GLOB_STEPS:,} paths", ReadFailure.GLOB_STEPS
            )
        return node

    matches: set[Node] = set()
    for alternative in expand_braces(pattern):
        if alternative.endswith("/"):
            continue
        anchor = alternative[: alternative.index("/") + 1] if is_absolute(alternative) and "/" in alternative else ""
        parts = posixpath.normpath(alternative.removeprefix(anchor)).split("/")
        if parts[-1] == "**":
            parts.append("*")
        nodes = {directory.join(anchor or ".")}
        for index, part in enumerate(parts):
            matches |= {node for node in nodes if node.kind == OUTSIDE and not _MAGIC.search("".join(parts[:index]))}
            nodes = {
                count_step(match)
                for node in nodes
                if node.kind == DIRECTORY
                for match in _match_part(node, part, index)
            }
        matches |= {node for node in nodes if node.kind in (FILE, OUTSIDE) and node.name != ".git"}
        matches |= {node for node in nodes if with_directory_links and node.kind == DIRECTORY and node.is_link}
    return sorted(matches, key=lambda node: node.path)


def _match_part(directory: Node, part: str, index: int) -> Iterator[Node]:
    if part == "**":
        yield from _expand_globstar(directory, with_links=index > 0)
    elif not _MAGIC.search(part):
        yield directory.join(part)
    elif part.count("*") + part.count("(") > limits.GLOB_WILDCARDS or _REPEATED_GROUP.search(part):
        raise UnreadableError(
            f"one name in it is past the limit of {limits.GLOB_WILDCARDS} wildcards", ReadFailure.GLOB_WILDCARDS
        )
    else:
        from wcmatch import fnmatch

        flags = fnmatch.EXTMATCH | fnmatch.DOTMATCH | fnmatch.FORCEUNIX
        yield from map(directory.get_child, fnmatch.filter(list(directory.list_entries()), part, flags=flags))


def _expand_globstar(root: Node, with_links: bool) -> Iterator[Node]:
    """Yield the directories that `**` matches. Symlinks are never entered, and are yielded only if `with_links`."""
    directories = [root]
    for directory in directories:
        yield directory
        for name, kind in directory.list_entries().items():
            if kind == LINK and with_links:
                yield directory.get_child(name)
            elif kind == DIRECTORY and name != ".git" and not root.tree.is_ignored(directory.get_child(name).path):
                directories.append(directory.get_child(name))
