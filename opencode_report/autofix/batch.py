"""Fixes that are laid over a tree together, and verified together."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.state import RepositoryState
from opencode_report.vfs.edits import Edit, Move, Replace, iter_edited_paths, iter_path_prefixes


@dataclass(eq=False)
class Proposal:
    """A fix for a problem, and the further fixes for the problems that it uncovers."""

    diagnostic: Diagnostic
    state: RepositoryState  # The one that the first fix was made for.
    fixes: tuple[Fix, ...] = ()
    origins: frozenset[str] = frozenset()  # The paths and files that they touch, as they were before any edit.
    removes: frozenset[str] = frozenset()
    awaits_unsafe: bool = False  # One of the further fixes is unsafe, and was left out.
    tolerated: str | None = None  # An objection that only `--unsafe` overrides.

    @property
    def guess(self) -> str | None:
        guesses = dict.fromkeys([*(fix.guess for fix in self.fixes), self.tolerated])
        return ", and ".join(filter(None, guesses)) or None

    def extend(self, fix: Fix, state: RepositoryState) -> Proposal:
        paths = list(iter_edited_paths(fix.edits))
        files = [*paths, *(file for path in paths for file in state.tree.iter_files(path))]
        self.fixes += (fix,)
        self.origins |= {self.diagnostic.key.origin, *map(state.tree.get_original_path, files)}
        self.removes |= set(map(state.get_origin, fix.removes))
        return self


class Batch:
    """Collects fixes whose edits do not conflict. The others are proposed again in a later round."""

    def __init__(self) -> None:
        self.edits: list[Edit] = []
        self._spans: dict[str, list[Replace]] = defaultdict(list)
        self._rearranged: set[str] = set()
        self._around_rearranged: set[str] = set()
        self._replaced: set[str] = set()  # What is deleted or created, and not just moved.

    def add(self, fix: Fix) -> bool:
        if any(map(self._has_conflict, fix.edits)):
            return False
        self.edits += fix.edits
        for edit in fix.edits:
            if isinstance(edit, Replace):
                self._spans[edit.path].append(edit)
                continue
            self._rearranged.update(iter_edited_paths([edit]))
            self._around_rearranged.update(
                step for path in iter_edited_paths([edit]) for step in iter_path_prefixes(path)
            )
            if not isinstance(edit, Move):
                self._replaced.add(edit.path)
        return True

    def _has_conflict(self, edit: Edit) -> bool:
        if isinstance(edit, Replace):
            return not self._replaced.isdisjoint(iter_path_prefixes(edit.path)) or any(
                other.start == edit.start or (other.start < edit.end and edit.start < other.end)
                for other in self._spans[edit.path]
            )
        return any(
            path in self._around_rearranged or not self._rearranged.isdisjoint(iter_path_prefixes(path))
            for path in iter_edited_paths([edit])
        )
