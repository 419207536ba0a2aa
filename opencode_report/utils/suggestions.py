"""Validates a user-supplied value against a set of choices, and suggests the closest match."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from opencode_report.errors import UsageError


def find_closest_match(word: str, choices: Collection[str], cutoff: float = 0.6) -> str | None:
    return _find_closest_match(word, tuple(choices), cutoff)


@lru_cache(256)  # One misspelling tends to recur, in file after file and in each trial of a fix.
def _find_closest_match(word: str, choices: tuple[str, ...], cutoff: float) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, choices, n=1, cutoff=cutoff)), None)


def validate_choice(word: str, choices: Collection[str], label: str) -> str:
    """Return `word` if it is in `choices`. Otherwise raise a `UsageError` that names `label` and lists the choices."""
    if word in choices:
        return word
    suggestion = find_closest_match(word, choices)
    hint = f" Did you mean '{suggestion}'?" if suggestion else ""
    raise UsageError(f"Unknown {label} '{word}'.{hint} Valid: {', '.join(choices)}.")


def find_typo_correction(word: str, choices: Collection[str], cutoff: float = 0.6) -> str | None:
    """Return the closest of `choices` with the first letter of `word` and a length within 1 of it, or None."""
    similar = [other for other in choices if other[0] == word[:1] and abs(len(other) - len(word)) <= 1]
    return find_closest_match(word, similar, cutoff) if similar else None
