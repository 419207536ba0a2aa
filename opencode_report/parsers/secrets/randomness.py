"""Tells generated strings, such as keys and tokens, from words and identifiers."""

from __future__ import annotations

from opencode_report.utils.lazy_regex import compile_lazily

_RUN = compile_lazily(rb"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
_ALPHANUMERIC = compile_lazily(rb"[A-Za-z0-9]+")
_HEXADECIMAL = compile_lazily(rb"[0-9a-f]+|[0-9A-F]+")
_UUID = compile_lazily(rb"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_CAMEL_CASE = compile_lazily(rb"[A-Za-z]+[0-9]*")
_VOWEL = compile_lazily(rb"[aeiouy]")
_UNPRONOUNCEABLE = compile_lazily(rb"[^aeiouy]{5}|q[^ul]|[jvz][^aeiouyslz]|[^aeiouynbdz][jxz]")
_MIN_PIECE_LENGTH = 8
_LONG_PIECE_LENGTH = 16
_MIN_WORD_LENGTH = 4
_MIN_MEAN_WORD_LENGTH = 2.3
_WORD_RATIO = 0.6  # the share of its characters that may happen to form words


def is_random(value: bytes) -> bool:
    """Return True if `value` looks like the output of a random generator or a hash function."""
    if _UUID.search(value):
        return True
    return any(map(_is_irregular, _ALPHANUMERIC.findall(value))) and not is_mostly_words(value)


def is_mostly_words(value: bytes) -> bool:
    pieces = _ALPHANUMERIC.findall(value)
    return sum(map(_count_word_letters, pieces)) >= _WORD_RATIO * sum(map(len, pieces))


def is_hexadecimal(value: bytes) -> bool:
    return len(value) >= _MIN_PIECE_LENGTH and bool(_HEXADECIMAL.fullmatch(value))


def _is_irregular(piece: bytes) -> bool:
    """Return True if `piece` is long, or switches between digits and letter cases more often than a name does."""
    if len(piece) < _MIN_PIECE_LENGTH:
        return False
    return len(piece) >= _LONG_PIECE_LENGTH or len(_RUN.findall(piece)) >= max(4, len(piece) / 4)


def _count_word_letters(piece: bytes) -> int:
    """Count the letters of `piece` that form words. Short words occur by chance, so they count only in camelCase."""
    if is_hexadecimal(piece):
        return 0
    runs = _RUN.findall(piece)
    words = [run for run in map(bytes.lower, runs) if _VOWEL.search(run) and not _UNPRONOUNCEABLE.search(run)]
    in_words = sum(map(len, words))
    if _CAMEL_CASE.fullmatch(piece) and in_words >= _MIN_MEAN_WORD_LENGTH * len(runs):
        return in_words
    return sum(len(word) for word in words if len(word) >= _MIN_WORD_LENGTH)
