"""Measures the similarity of two texts, in any language."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from opencode_report.utils.hashing import hash_bytes
from opencode_report.utils.lazy_regex import compile_lazily

if TYPE_CHECKING:
    from opencode_report.drift.sketches import Sketch, SketchPool

_UNSPACED = compile_lazily(rb"[\xe0\xe3-\xed]")  # Thai, Chinese, Japanese and their neighbours, in UTF-8
_WORD = compile_lazily(rb"[\xe0\xe3-\xed][\x80-\xbf]{2}|[^\s\xe0\xe3-\xed]+")
_CODE_SPAN = compile_lazily(rb"`([^`\n]{4,})`")
_MIN_CODE_SPANS = 5
_HASHED_LINES = 4
_MIN_LINE_BYTES = 40


class Text:
    """A text that is prepared for comparing with others."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.lines = set(data.splitlines())
        self.size = _count_bytes(self.lines)

    def hash_longest_lines(self) -> list[int]:
        """Return the hashes of the longest lines. A near copy almost certainly keeps one of them."""
        lines = sorted(self.lines, key=len)
        shortest = max(min(map(len, lines[-_HASHED_LINES:]), default=0), _MIN_LINE_BYTES)
        longest = sorted((len(line), line) for line in lines[bisect_left(lines, shortest, key=len) :])
        return [int(hash_bytes(line), 16) for _, line in longest[-_HASHED_LINES:]]  # `hash` differs by process.

    def may_be_translation(self) -> bool:
        """Return True if the text has enough code spans for `is_translation_of`."""
        return b"`" in self._data and len(self._code_spans) >= _MIN_CODE_SPANS

    def is_translation_of(self, other: Text) -> bool:
        """Return True if most code spans are common. A translation keeps commands and file names, but little prose."""
        left, right = self._code_spans, other._code_spans
        return min(len(left), len(right)) >= _MIN_CODE_SPANS and len(left & right) >= 0.6 * max(len(left), len(right))

    def measure_line_overlap(self, other: Text) -> float:
        """Return the fraction of both texts that is in common lines. It is a fast lower bound on the similarity."""
        return _compute_ratio(self.size - _count_bytes(self.lines - other.lines), self.size + other.size)

    def measure_similarity(self, other: Text) -> float:
        """Return the similarity from 0 to 1. Common lines count in full, and the rest by its common word pairs."""
        left, right = self.lines - other.lines, other.lines - self.lines
        shared = _compute_ratio(self.size - _count_bytes(left), self.size + other.size)
        if not left or not right:
            return shared
        return shared + (1 - shared) * _compute_dice(set(_hash_word_pairs(left)), set(_hash_word_pairs(right)))

    def measure_word_overlap(self, other: Text) -> float:
        """Return the fraction of common word pairs, which reflowing preserves. The pairs of each text are cached."""
        return _compute_dice(self._word_pairs, other._word_pairs)

    @cached_property
    def sketch(self) -> Sketch:
        from opencode_report.drift.sketches import Sketch

        return Sketch(_join_words(self.lines))

    @cached_property
    def _code_spans(self) -> set[bytes]:
        return set(_CODE_SPAN.findall(b"\n".join(self.lines)))

    @cached_property
    def _word_pairs(self) -> set[int]:
        return set(_hash_word_pairs(self.lines))


class TextPool:
    """One or more texts. Most texts under a common name are unrelated, and this rules them all out in one step."""

    def __init__(self, texts: Iterable[Text]) -> None:
        self.texts = list(texts)
        self._lines = set[bytes]().union(*(text.lines for text in self.texts))
        self._smallest = min(text.size for text in self.texts)

    def bound_line_overlap(self, text: Text) -> float:
        """Return an upper bound on the line overlap of `text` with any text in the pool."""
        return _compute_ratio(_count_bytes(text.lines & self._lines), text.size + self._smallest)

    def bound_word_overlap(self, text: Text) -> float:
        """Return an upper bound on the word overlap of `text` with any text in the pool."""
        return self._sketches.bound_overlap(text.sketch)

    @cached_property
    def _sketches(self) -> SketchPool:
        from opencode_report.drift.sketches import SketchPool

        return SketchPool([text.sketch for text in self.texts])


def _count_bytes(lines: set[bytes]) -> int:
    return sum(map(len, lines))


def _compute_ratio(common: int, total: int) -> float:
    return 2 * common / total if total else 1.0


def _compute_dice(left: set[int], right: set[int]) -> float:
    return 2 * len(left & right) / (len(left) + len(right) or 1)


def _hash_word_pairs(lines: set[bytes]) -> Iterator[int]:
    """Return the hash of each pair of adjacent words. Sets of tuples made clustering a fifth slower."""
    return map(hash, pairwise(_join_words(lines).split()))


def _join_words(lines: set[bytes]) -> bytes:
    """Join `lines` with white space between all words. In a script without spaces, each character is a word."""
    text = b" ".join(sorted(lines))
    return text if text.isascii() or not _UNSPACED.search(text) else b" ".join(_WORD.findall(text))
