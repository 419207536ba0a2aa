"""Keeps a scan linear in a repository that has many skills at its root and many packages with skills of their own.

OpenCode loads the root's skills again in each package. A scan has recorded them at the root already, so in a
package it loads only those that share a name with something there.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from opencode_report.errors import UnreadableError
from opencode_report.loaders.files import read_document
from opencode_report.loaders.opencode.names import SKILL_DIRECTORIES, SKILL_FILE
from opencode_report.parsers.yaml_values import to_js_string
from opencode_report.vfs.search import walk_files
from opencode_report.vfs.tree import Node

# For a skills directory, the only files in it that need loading. A directory that is not listed is loaded whole.
SkillSelection = dict[Node, set[Node]]


class AncestorSkillIndex:
    """A per-repository index of skill files by every name that either version of OpenCode could give them."""

    def __init__(self) -> None:
        self._get_index = cache(_index_by_name)

    def select(self, directories: list[Node], command_names: Iterable[str]) -> SkillSelection:
        """Return the ancestors' skills that can affect a start in the first of `directories`."""
        try:
            local = [self._get_index(root) for root in _list_skill_roots(directories[:1])]
            inherited = {root: self._get_index(root) for root in _list_skill_roots(directories[1:])}
        except UnreadableError:
            return {}
        selected: SkillSelection = {root: set() for root in inherited}
        names = {*command_names, *(name for index in local for name in index)}
        stack = list(names)
        while stack:
            name = stack.pop()
            for root, index in inherited.items():
                for file in index.get(name, ()):
                    selected[root].add(file)
                    # Under its other names, this skill competes with further ones.
                    stack += _get_candidate_names(file) - names
                    names |= _get_candidate_names(file)
        return selected


def _list_skill_roots(directories: list[Node]) -> list[Node]:
    return [root for directory in directories for path in SKILL_DIRECTORIES if (root := directory.join(path)).exists]


def _index_by_name(root: Node) -> dict[str, list[Node]]:
    nested = walk_files(root, SKILL_FILE.__eq__, lambda directory, depth: True)
    flat = [root.get_child(name) for name in root.list_entries() if name.endswith(".md")]
    index = defaultdict(list)
    for file in nested + flat:
        for name in _get_candidate_names(file):
            index[name].append(file)
    return index


def _get_candidate_names(file: Node) -> set[str]:
    if file.name != SKILL_FILE:
        return {file.name.removesuffix(".md")}
    declared = read_document(file).data.get("name", file.directory.name)
    return {file.directory.name, file.directory.real.name, to_js_string(declared)}
