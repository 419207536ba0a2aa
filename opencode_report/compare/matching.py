"""Matches the items of two collections by key functions. Every comparison of load results uses it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from opencode_report.loaders.files import read_normalized
from opencode_report.utils.grouping import group_by

_MIN_RENAME_SIMILARITY = 0.5  # git's default

T = TypeVar("T")
KeyFunction = Callable[[T], Hashable]  # An item whose key is None matches nothing.


class Matcher(Generic[T]):
    """Finds the first of `candidates` with a given key. The index for each key function is built on first use."""

    def __init__(self, candidates: Iterable[T]) -> None:
        self._candidates = list(candidates)
        self._indexes: dict[KeyFunction[T], dict[Hashable, T]] = {}

    def lookup(self, get_key: KeyFunction[T], key: Hashable) -> T | None:
        """Return the first candidate for which `get_key` returns `key`, or None."""
        if get_key not in self._indexes:
            self._indexes[get_key] = index_first(self._candidates, get_key)
        return None if key is None else self._indexes[get_key].get(key)

    def find(self, item: T, *key_functions: KeyFunction[T]) -> T | None:
        """Return the counterpart of `item` under the first of `key_functions` that gives one, or None."""
        for get_key in key_functions:
            if (match := self.lookup(get_key, get_key(item))) is not None:
                return match
        return None


def match_items(old: list[T], new: list[T], *key_functions: KeyFunction[T]) -> Iterator[tuple[T | None, T | None]]:
    """Yield each of `old` with its counterpart in `new` or None, then `(None, item)` for each of `new` without one.

    Several items can share a counterpart, as copies do. To detect renames, match the unmatched items again.
    """
    old_matcher, new_matcher = Matcher(old), Matcher(new)
    yield from ((item, new_matcher.find(item, *key_functions)) for item in old)
    yield from ((None, item) for item in new if old_matcher.find(item, *key_functions) is None)


def match_values(old: Mapping[str, T], new: Mapping[str, T]) -> Iterator[tuple[T | None, T | None]]:
    """Like `match_items`, for items that are already indexed by a unique key. The pairs are in key order."""
    return ((old.get(key), new.get(key)) for key in sorted(old.keys() | new.keys()))


def pair_by_similarity(
    items: Iterable[T], candidates: Iterable[T], get_key: KeyFunction[T], compute_score: Callable[[T, T], float]
) -> Iterator[tuple[T, T]]:
    """Yield each of `items` with the unpaired candidate of equal key that has the highest score above 0, if any."""
    unpaired = group_by(candidates, get_key)
    for item in items:
        group = unpaired.get(get_key(item), [])
        scores = [compute_score(item, candidate) for candidate in group]
        if any(scores):
            yield item, group.pop(scores.index(max(scores)))


def score_rename(old_lines: set[bytes], new_lines: set[bytes]) -> float:
    """Return the share of the larger set of lines that is in both, or 0 if it is too small for a rename."""
    share = len(old_lines & new_lines) / max(len(old_lines), len(new_lines), 1)
    return share if share >= _MIN_RENAME_SIMILARITY else 0


def index_first(items: Iterable[T], get_key: KeyFunction[T]) -> dict[Any, T]:
    """Map each key to the first of `items` that has it."""
    index: dict[Hashable, T] = {}
    for item in items:
        index.setdefault(get_key(item), item)
    return index


# Key functions for any item with `kind`, `name` and `node` attributes.


def get_name_key(item: Any) -> Hashable:
    return item.kind, item.name


def get_real_path_key(item: Any) -> Hashable:
    return item.kind, item.node.real


def get_content_key(item: Any) -> Hashable:
    return item.kind, read_normalized(item.node)
