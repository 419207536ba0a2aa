"""The line diff behind patches, reports and review summaries."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import AnyStr, Generic, NamedTuple


class Hunk(NamedTuple, Generic[AnyStr]):
    """Adjacent changes with their context. Each line has the sign `-`, `+` or a space. Indexes start at 0."""

    old_index: int
    new_index: int
    lines: list[tuple[str, AnyStr]]


def compute_hunks(old: Sequence[AnyStr], new: Sequence[AnyStr], context: int) -> list[Hunk[AnyStr]]:
    """Return the hunks that turn `old` into `new`, with `context` unchanged lines around each change."""
    hunks: list[Hunk[AnyStr]] = []
    previous_end = 0
    for old_start, old_end, new_start, new_end in _find_changed_ranges(old, new):
        if hunks and old_start - previous_end <= 2 * context:
            first_index = previous_end
        else:
            if hunks:
                hunks[-1].lines.extend((" ", line) for line in old[previous_end : previous_end + context])
            first_index = max(old_start - context, 0)
            hunks.append(Hunk(first_index, new_start - (old_start - first_index), []))
        parts = {" ": old[first_index:old_start], "-": old[old_start:old_end], "+": new[new_start:new_end]}
        hunks[-1].lines.extend((sign, line) for sign, lines in parts.items() for line in lines)
        previous_end = old_end
    if hunks:
        hunks[-1].lines.extend((" ", line) for line in old[previous_end : previous_end + context])
    return hunks


def _find_changed_ranges(old: Sequence[AnyStr], new: Sequence[AnyStr]) -> Iterator[tuple[int, int, int, int]]:
    """Yield the start and end in `old`, then in `new`, of each run of differing lines."""
    from rapidfuzz.distance import Levenshtein  # difflib can take minutes on repetitive text.

    old_start = new_start = 0
    for old_end, new_end, equal_count in Levenshtein.editops(old, new).as_matching_blocks():
        if old_end > old_start or new_end > new_start:
            yield old_start, old_end, new_start, new_end
        old_start, new_start = old_end + equal_count, new_end + equal_count
