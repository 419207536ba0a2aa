"""Asks git what became of the paths that a text names, and rewrites those that it saw renamed."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from opencode_report import limits
from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import encode_lossless
from opencode_report.editing.state import RepositoryState
from opencode_report.faults import Fault
from opencode_report.messages import Message, public
from opencode_report.rules.missing_paths import Reading
from opencode_report.rules.path_wording import list_literal_paths
from opencode_report.rules.reference_sources import Source
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import compute_replacement
from opencode_report.vfs.repository import History
from opencode_report.vfs.tree import Node

K = TypeVar("K")
_SHORT_COMMIT_LENGTH = 10
_PLAIN_PATH = compile_lazily(r"[\w.+@/-]+")  # It needs no quoting in a command or a link.
_WORD = compile_lazily(r"[a-z]+")
# A move that adds one of these words to a path retires the file.
_ARCHIVE_WORD = compile_lazily(
    "archiv(?:e[ds]?|o)|attic|backups?|bak|completed|deprecated|disabled|done|inactive|legacy|obsolete|old|retired|trash"
    "|unused"
)


class TracedRemoval(NamedTuple):
    commit: str  # empty if the removal is not committed yet
    destination: str | None  # the current path, relative to the same directory as the old one
    replacement: str | None  # `destination`, unless it is in an archive or a disabled directory
    files: list[str]  # those that the commit removed at or below the path

    @property
    def description(self) -> str:
        """What happened, as a phrase that can follow "was"."""
        change = Message("moved to `{path}`", path=public(self.destination)) if self.destination else Message("removed")
        if self.commit:
            return Message(
                "{change} in commit {commit}", change=change, commit=public(self.commit[:_SHORT_COMMIT_LENGTH])
            )
        return Message("{change} since the last commit", change=change)

    @property
    def advice(self) -> str:
        if self.replacement:
            return Message("Change the path to `{path}`.", path=public(self.replacement))
        return Message("Name what replaced it, or remove the reference.")


def find_removed_paths(
    project: ProjectFiles, sources: list[Source], readings: Iterable[Reading] = ()
) -> Container[str]:
    """Return the paths that git saw removed, among `readings` and the literal paths in `sources`.

    The answers are cached, so the first call starts the only git process that a repository without removals needs.
    """
    paths, texts = [reading.path for reading in readings], dict[str, None]()
    for source in sources:
        for missing, _ in list_literal_paths(source):
            paths += (reading.path for reading in missing.readings)
            texts[source.path] = None
    return project.history.find_removing_commits(paths, texts) if project.history else ()


def trace_removals(project: ProjectFiles, paths: Mapping[K, tuple[str, list[Reading]]]) -> dict[K, TracedRemoval]:
    """Return the removals that git knows. `paths` holds missing paths as they are written, with their readings."""
    if not project.history:
        return {}
    removals = project.history.find_removals([reading.path for _, readings in paths.values() for reading in readings])
    destinations = _follow_renames({path: r.destination for path, r in removals.items()}, project.root, project.history)
    traced: dict[K, TracedRemoval] = {}
    for key, (written, readings) in paths.items():
        if reading := next((reading for reading in readings if reading.path in removals), None):
            removal, new = removals[reading.path], destinations.get(reading.path)
            destination = _format_path(new, project.root.join(reading.base), written) if new else None
            added_words = set(_WORD.findall((destination or "").lower())) - set(_WORD.findall(written.lower()))
            replacement = None if any(map(_ARCHIVE_WORD.fullmatch, added_words)) else destination
            traced[key] = TracedRemoval(removal.commit, destination, replacement, removal.files)
    return traced


def _follow_renames(destinations: dict[str, str | None], root: Node, history: History) -> dict[str, Node]:
    """Return the current node for each path in `destinations` whose chain of renames ends at one."""
    current: dict[str, Node] = {}
    for _ in range(limits.RENAME_CHAIN):
        nodes = {path: root.get_descendant(new) for path, new in destinations.items() if new}
        current |= {path: node for path, node in nodes.items() if node.exists}
        missing = {path: node.get_path_from(root) for path, node in nodes.items() if not node.exists}
        removals = history.find_removals(missing.values())
        destinations = {path: removals[new].destination for path, new in missing.items() if new in removals}
    return current


def _format_path(node: Node, base: Node, old_path: str) -> str:
    """Return the path of `node` from `base`, with the leading `./` and trailing `/` of `old_path`."""
    prefix, suffix = "./" * old_path.startswith("./"), "/" * old_path.endswith("/")
    return f"{prefix}{node.get_path_from(base)}{suffix}"


def replace_moved_path(diagnostic: Diagnostic[Fault], state: RepositoryState) -> Iterator[Fix]:
    """Replace each whole occurrence of the old path in a Markdown file."""
    fault = diagnostic.data
    if fault.written and fault.replacement and _PLAIN_PATH.fullmatch(fault.replacement) and not fault.entry:
        old = encode_lossless(fault.written)
        new = encode_lossless(fault.replacement)
        data = state.read(diagnostic.path)
        end = rb"(?![\w/-]|\.\w|(?<!/)[*<{$])"  # A wildcard may follow a directory.
        edited = re.sub(rb"(?<![\w./-])" + re.escape(old) + end, lambda _: new, data)
        yield Fix([compute_replacement(state.get_node(diagnostic.path).real.path, data, edited)])
