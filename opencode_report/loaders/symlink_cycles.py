"""Detects symlink cycles that make a search without cycle detection, such as OpenCode's, run out of memory."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from opencode_report import limits
from opencode_report.faults import Fault
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.vfs.tree import DIRECTORY, FILE, Node

# One cycle is harmless, because the OS rejects a path with more than 40 symlinks in it. With two cycles,
# the number of paths doubles at each level.
_MAX_VISITS = 100_000


def check_symlink_cycles(root: Node, should_enter: Callable[[Node, int], bool], cycles: list[Node]) -> Fault | None:
    """Return a fault if searching `root` would not terminate. `cycles` are the symlinks to an ancestor directory."""
    if not _is_over_visit_limit(root.real, _build_graph(root.real, should_enter)):
        return None
    paths = sorted({f"`{link.directory.real.get_child(link.name).display_path}`" for link in cycles})
    links = join_with_conjunction(map(public, paths))
    cause = Message("it follows the symlink cycles through {links} until it runs out of memory", links=links)
    return Fault("symlink-cycle", cause, subject=links)


def _build_graph(root: Node, should_enter: Callable[[Node, int], bool]) -> dict[Node, list[Node]]:
    """Map each real directory reachable from `root` to the subdirectories and symlinks that the search enters."""
    graph: dict[Node, list[Node]] = {}
    stack = [root]
    while stack and len(graph) < limits.LINKED_REVISITS:
        if (directory := stack.pop()) not in graph:
            children = (directory.get_child(name) for name, kind in directory.list_entries().items() if kind != FILE)
            graph[directory] = [child for child in children if child.kind == DIRECTORY and should_enter(child, 1)]
            stack += [child.real for child in graph[directory]]
    return graph


def _is_over_visit_limit(root: Node, graph: dict[Node, list[Node]]) -> bool:
    """Return True if any directory is reached by over `_MAX_VISITS` paths with the same number of symlinks."""
    parents_first = sorted(graph, key=lambda directory: len(directory.path))
    paths = Counter({root: 1})
    for _ in range(limits.LINK_DEPTH):
        through_links: Counter[Node] = Counter()
        for directory in parents_first:
            for child in graph[directory]:
                (through_links if child.is_link else paths)[child.real] += paths[directory]
        if max(through_links.values(), default=0) > _MAX_VISITS:
            return True
        paths = through_links
    return False
