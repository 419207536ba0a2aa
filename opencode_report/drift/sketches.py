"""A quick upper bound on how many pairs of neighbouring words two texts have in common.

Each pair is reduced to a small number. Equal pairs get equal numbers, and a few unequal ones do too, so the bound can
be too high but never too low. It only decides which texts are worth comparing exactly.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np

_BITS = 19
_IS_IN_WORD = bytes(not bytes([byte]).isspace() for byte in range(256))
_PREFIX_BYTES = 8  # A word is known by its first bytes, which are read as one integer.
_PREFIX_MASKS = np.array([(1 << 8 * length) - 1 for length in range(_PREFIX_BYTES + 1)], np.uint64)
_FIRST_FACTOR, _PAIR_FACTOR = np.uint64(0xC2B2AE3D27D4EB4F), np.uint64(0x9E3779B97F4A7C15)  # odd, with well-mixed bits


class Sketch:
    """The hash of each pair of adjacent words in a text."""

    def __init__(self, text: bytes) -> None:
        padded = b" " + text + b" " * _PREFIX_BYTES
        in_word = np.frombuffer(padded.translate(_IS_IN_WORD), bool)
        (edges,) = (in_word[1:] != in_word[:-1]).nonzero()
        starts, ends = edges[::2], edges[1::2]
        prefix_at = np.ndarray(len(text), "<u8", padded, offset=1, strides=1)
        words = prefix_at[starts] & _PREFIX_MASKS.take(ends - starts, mode="clip")
        pairs = (words[:-1] * _FIRST_FACTOR + words[1:]) * _PAIR_FACTOR
        self.hashes = (pairs >> (64 - _BITS)).astype(np.intp)

    @cached_property
    def min_pair_count(self) -> int:
        """A lower bound on the number of distinct pairs."""
        hashes = np.sort(self.hashes)
        return int(np.count_nonzero(hashes[1:] != hashes[:-1]))


class SketchPool:
    """The pairs of several texts."""

    def __init__(self, sketches: list[Sketch]) -> None:
        self._has_pair = np.zeros(1 << _BITS, bool)
        self._has_pair[np.concatenate([sketch.hashes for sketch in sketches])] = True
        self._min_pair_count = min(sketch.min_pair_count for sketch in sketches)

    def bound_overlap(self, sketch: Sketch) -> float:
        """Return an upper bound on the fraction of pairs that `sketch` has in common with any text in the pool."""
        common = int(np.count_nonzero(self._has_pair[sketch.hashes]))
        return 2 * common / (common + self._min_pair_count) if common else 0.0
