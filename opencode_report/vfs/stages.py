"""Memoizes computations on a tree by what they read, so that an edit recomputes only those that it affects.

A dependency is a string: a path (for the kind of node there), a path followed by `LISTING` or `CONTENT`, `ANY_PATH`, or
`ANY_PATH` followed by a name (for all paths with that last component).
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
LISTING = "/"
CONTENT = "\0"
ANY_PATH = "//"  # Changes whenever a path is added or removed.


class _Result(NamedTuple):
    value: Any
    dependencies: set[str]
    differences: dict[str, Hashable]  # those of the tree that computed `value`, restricted to `dependencies`


class StageCache:
    """One tree's view of the `results` that an unedited tree and all its edited trees share.

    `differences` maps each dependency that differs from the unedited tree to a value that identifies its state.
    """

    def __init__(self, results: dict[Any, list[_Result]], differences: Mapping[str, Hashable]) -> None:
        self.results = results
        self.differences = differences
        self.reads: set[str] | None = None  # the dependencies of the running computation, if there is one

    def record(self, dependency: str) -> None:
        if self.reads is not None:
            self.reads.add(dependency)

    def read_by_name(self, name: str, lookup: Callable[[], T]) -> T:
        """Return `lookup()`, whose result must depend only on the paths whose last component is `name`."""
        self.record(ANY_PATH + name)
        reads, self.reads = self.reads, None
        try:
            return lookup()
        finally:
            self.reads = reads

    def memoize(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Return `compute()`, or an earlier result for `key` whose dependencies have the same state in this tree.

        `key` must identify every input that `compute` does not read through a `Node`. The result is shared between
        trees, so it must not be mutated or contain a `Node`. `compute` may call `memoize`, but no other cache that
        reads the tree, because a hit there records no dependency.
        """
        results = self.results.setdefault(key, [])
        for result in reversed(results):
            if result.differences == self._select_differences(result.dependencies):
                if self.reads is not None:
                    self.reads |= result.dependencies
                return result.value  # type: ignore[no-any-return]
        outer_reads, reads = self.reads, set[str]()
        self.reads = reads
        try:
            value = compute()
        finally:
            self.reads = outer_reads
            if outer_reads is not None:
                outer_reads |= reads
        results.append(_Result(value, reads, self._select_differences(reads)))
        return value

    def _select_differences(self, dependencies: set[str]) -> dict[str, Hashable]:
        return {dependency: self.differences[dependency] for dependency in self.differences.keys() & dependencies}
